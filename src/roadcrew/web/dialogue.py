"""Decides which job a user's words call for."""

import datetime as dt
from collections.abc import Mapping
from typing import Any

from roadcrew.lunch import LunchOrder, Week
from roadcrew.lunch.store import LunchStore
from roadcrew.store import Database
from roadcrew.story.store import StoryStore
from roadcrew.story.story import StoryOrder
from roadcrew.trip.brief import Change
from roadcrew.trip.brief.edits import Remark
from roadcrew.trip.order import Order
from roadcrew.trip.plan import Settings
from roadcrew.trip.plan.store import PlanStore
from roadcrew.trip.revise.conversation import open_question
from roadcrew.trip.understand.answering import chosen
from roadcrew.trip.understand.reading import Option
from roadcrew.web.configuration import Options, preferences, server_settings
from roadcrew.web.conversations import Conversations, CrewName
from roadcrew.web.jobs import Job, JobStore
from roadcrew.web.jobs.arguments import Confirming, Planning, Revising
from roadcrew.web.refusals import Refused, phrases
from roadcrew.web.uploads import Uploads
from roadcrew.world.value import Language, Value


class Dialogue:
    """Each method stores a job, for a runner to start."""

    def __init__(self, database: Database, options: Options, owner: str, conversation: str) -> None:
        self.head = Conversations(database, owner).head(conversation)
        self._database, self._options, self._owner = database, options, owner
        self._jobs = JobStore(database)
        self._settings = server_settings(database, options)

    def say(self, text: str, today: dt.date | None, said: str = "") -> Job:
        """A request, an answer, a question or a comment. `said` shows in its place, as for a button."""
        said = said or text
        if self.head.crew == "story":
            if self._settings.model.is_none:
                raise Refused(409, "needs_model")
            earlier_story = self._last_done()
            return self._add(
                "story", StoryOrder(text=text, revises=earlier_story.id if earlier_story else None), text
            )
        if self.head.crew == "lunch":
            return self._add_lunch(self._lunch_with(text), said, today)
        if self.head.current is None:
            return self._plan(said, today, text=text)
        if marked := self._marked_without_comment():
            return self.revise(self.head.current, said, marked=marked, comment=text)
        return self.revise(self.head.current, said, remarks=(Remark(comment=text),))

    def correct(
        self, fields: Mapping[str, Any], change: Change, text: str, said: str, today: dt.date | None
    ) -> Job:
        """With nothing to correct, it plans again from the files that there are now."""
        self._expect("trip")
        is_empty = not (fields or text) and change.is_empty
        if is_empty and self.head.current is None and not self._jobs.turns(self.head.id):
            raise Refused(409, "no_plan")
        if is_empty or self.head.current is None:
            return self._plan(said, today, text=text, corrections=fields, change=change)
        remarks = (Remark(comment=text),) if text else ()
        return self.revise(self.head.current, said, remarks=remarks, fields=fields, change=change)

    def revise(self, version: int, said: str, **what: Any) -> Job:
        """`what` is any of Revising's fields."""
        if version != self.version():
            raise Refused(409, "stale")
        if (asked := Revising(version=version, **what)) == Revising(version=version):
            raise Refused(400, "nothing_to_do")
        return self._add("revise", asked, said)

    def confirm(self, upload: str, name: str, language: Language, today: dt.date | None) -> Job:
        """Reads a booking's confirmation. With no name, it was pasted."""
        self._expect("trip")
        asked = Confirming(
            upload=upload,
            name=name,
            language=language,
            settings=self._where(today),
            version=self.head.current,
        )
        return self._add("booking", asked, name or phrases(language)("pasted_booking"))

    def lunch(self, fields: Mapping[str, Any], said: str, today: dt.date | None) -> Job:
        """`fields` are an order's. Any that is left out stays as it is in the last week."""
        self._expect("lunch")
        week = self._last_week()
        order = week.revision(**fields) if week else LunchOrder.model_validate({"near": "", **fields})
        return self._add_lunch(order, said or order.near, today)

    def restore_story(self, id: str, said: str) -> Job:
        self._expect("story")
        story = StoryStore(self._database, self._owner).load(id)
        return self._add("story", StoryOrder(text=story.idea, restores=id), said or story.title)

    def repeat(self, job: Job) -> Job:
        """The same again, with the model that is set now."""
        return self._jobs.add(
            self._owner, self.head.id, job.kind, job.arguments, self._settings.model, job.said
        )

    def version(self) -> int:
        if self.head.current is None:
            raise Refused(409, "no_plan")
        return self.head.current

    def _plan(self, said: str, today: dt.date | None, **what: Any) -> Job:
        liked = preferences(self._database, self._owner)
        order = Order(
            plan_id=self.head.id,
            home=liked.home,
            currency=liked.currency,
            fresh=self.head.current is not None,
            settings=self._where(today),
            **what,
        )
        return self._add("trip", Planning(order=order, replaces=self.head.current, goes_on=True), said)

    def _where(self, today: dt.date | None) -> Settings:
        return Settings(
            data=(*Uploads(self._database, self.head.id).data(), *self._options.data),
            model=self._settings.model.name,
            offline=self._settings.offline,
            today=self._options.today or today or dt.date.today(),
        )

    def _marked_without_comment(self) -> str:
        """The upload of which the last turn had to ask what should change."""
        last = next(reversed(self._jobs.turns(self.head.id)), None)
        if not (last and last.kind == "revise" and last.outcome and last.outcome.kind == "question"):
            return ""
        asked = Revising.model_validate(self._jobs.get(last.id, self._owner).arguments)
        is_about_plan = open_question(PlanStore(self._database, self._owner), self.head.id)
        return "" if asked.comment or is_about_plan or asked.version != self.head.current else asked.marked

    def _last_done(self) -> Job | None:
        done = [
            turn for turn in self._jobs.turns(self.head.id) if turn.outcome and turn.outcome.kind == "done"
        ]
        return self._jobs.get(done[-1].id, self._owner) if done else None

    def _last_week(self) -> Week | None:
        job = self._last_done()
        return LunchStore(self._database, self._owner).load(job.id) if job else None

    def _lunch_with(self, text: str) -> LunchOrder:
        """The words name the workplace while that is wanted, and the rest of that order stands."""
        week, last = self._last_week(), next(reversed(self._jobs.turns(self.head.id)), None)
        if last and last.outcome and (last.outcome.kind == "question" or not week):
            pending = LunchOrder.model_validate(self._jobs.get(last.id, self._owner).arguments)
            if last.outcome.kind in ("cancelled", "failed"):
                return pending.but(wishes=f"{pending.wishes}\n{text}")
            offered = chosen(tuple(Option(label=label) for label in last.outcome.options), text)
            return pending.but(near=offered.label if offered else text)
        return week.revision(comment=text) if week else LunchOrder(near=text)

    def _add_lunch(self, order: LunchOrder, said: str, today: dt.date | None) -> Job:
        where, currency = self._where(today), preferences(self._database, self._owner).currency
        order = order.but(data=where.data, offline=where.offline, today=where.today, currency=currency)
        return self._add("lunch", order, said)

    def _expect(self, crew: CrewName) -> None:
        if self.head.crew != crew:
            raise Refused(409, "other_crew")

    def _add(self, kind: str, arguments: Value, said: str) -> Job:
        stored = arguments.model_dump(mode="json")
        return self._jobs.add(self._owner, self.head.id, kind, stored, self._settings.model, said)
