"""Decides which job a user's words call for, from what has been said so far."""

import datetime as dt
from collections.abc import Mapping, Sequence
from typing import Any

from roadcrew.lunch import LunchOrder
from roadcrew.store import Database
from roadcrew.story.story import StoryOrder
from roadcrew.trip.brief.edits import Edit, Reframe, Remark
from roadcrew.trip.order import Order
from roadcrew.trip.plan import Settings
from roadcrew.trip.plan.store import PlanStore
from roadcrew.trip.understand.rules import add_answer
from roadcrew.web.configuration import Options, preferences, server_settings
from roadcrew.web.conversations import Conversations, CrewName
from roadcrew.web.jobs import Job, JobStore
from roadcrew.web.jobs.arguments import Planning, Revising
from roadcrew.web.jobs.job import Turn
from roadcrew.web.limits import LIMITS
from roadcrew.web.refusals import Refused
from roadcrew.web.uploads import Uploads
from roadcrew.world.value import Value

REFRAMED = ("budget", "pace", "start", "days")
PLACE_WISHES = ("must_see", "avoid_places")
QUOTED_CHARACTERS = 100


class Dialogue:
    """Each method stores a job, for a runner to start."""

    def __init__(self, database: Database, options: Options, owner: str, conversation: str) -> None:
        self.head = Conversations(database, owner).head(conversation)
        self._database, self._options, self._owner = database, options, owner
        self._jobs = JobStore(database)
        self._settings = server_settings(database, options)

    def say(self, text: str, today: dt.date | None) -> Job:
        """A request, the answer to a question, or a comment on what was made."""
        if self.head.crew == "story":
            if self._settings.model.is_none:
                raise Refused(409, "needs_model")
            earlier_story = self._last_done()
            return self._add(
                "story", StoryOrder(text=text, revises=earlier_story.id if earlier_story else None), text
            )
        if self.head.crew == "lunch":
            return self.lunch(self._lunch_with(text), text, today)
        asked = self._open_question()
        if self.head.current and not (asked and asked.kind == "trip"):
            return self._comment(asked, text)
        if not asked:
            return self._plan(text, {}, today, text)
        earlier = self._order_of(asked)
        return self._plan(add_answer(earlier.text, text), earlier.corrections, today, text)

    def correct(self, fields: Mapping[str, Any], said: str, today: dt.date | None) -> Job:
        """What a revision can change is revised, which keeps the user's edits. The rest is planned anew."""
        self._expect("trip")
        if self.head.current and fields and all(name in REFRAMED and fields[name] for name in fields):
            return self.revise(self.head.current, said, edits=[Reframe.model_validate(fields)])
        asked = self._open_question()
        if self.head.current and not (asked and asked.kind == "trip"):
            text, kept = self._request_in_force(keeps_places="destinations" not in fields)
        else:
            text, kept = self._last_request()
        return self._plan(text, {**kept, **fields}, today, said)

    def revise(
        self,
        version: int,
        said: str,
        *,
        remarks: Sequence[Remark] = (),
        edits: Sequence[Edit] = (),
        marked: str = "",
        comment: str = "",
    ) -> Job:
        if version != self.version():
            raise Refused(409, "stale")
        if not (remarks or edits or marked):
            raise Refused(400, "nothing_to_do")
        asked = Revising(
            version=version, remarks=tuple(remarks), edits=tuple(edits), marked=marked, comment=comment
        )
        return self._add("revise", asked, said)

    def lunch(self, order: LunchOrder, said: str, today: dt.date | None) -> Job:
        self._expect("lunch")
        where = self._where(today)
        return self._add("lunch", order.but(data=where.data, offline=where.offline, today=where.today), said)

    def repeat(self, job: Job) -> Job:
        """The same again, with the model that is set now."""
        return self._jobs.add(
            self._owner, self.head.id, job.kind, job.arguments, self._settings.model, job.said
        )

    def version(self) -> int:
        if self.head.current is None:
            raise Refused(409, "no_plan")
        return self.head.current

    def _plan(self, text: str, corrections: Mapping[str, Any], today: dt.date | None, said: str) -> Job:
        liked = preferences(self._database, self._owner)
        order = Order(
            plan_id=self.head.id,
            text=text,
            corrections=dict(corrections),
            home=liked.home,
            currency=liked.currency,
            fresh=self.head.current is not None,
            settings=self._where(today),
        )
        return self._add("trip", Planning(order=order, replaces=self.head.current), said)

    def _last_request(self) -> tuple[str, dict[str, Any]]:
        """The text and the corrections that the receptionist last accepted."""
        for turn in reversed(self._jobs.turns(self.head.id)):
            if turn.kind == "trip" and not (turn.outcome and turn.outcome.kind == "refused"):
                order = self._order_of(turn)
                return order.text, order.corrections
        raise Refused(409, "no_plan")

    def _request_in_force(self, keeps_places: bool) -> tuple[str, dict[str, Any]]:
        """Those behind the current version, with what revisions have changed. What was undone is left out."""
        store = PlanStore(self._database, self._owner)
        parents = {one.version: one.parent for one in store.versions(self.head.id)}
        turns = self._jobs.turns(self.head.id)
        plannings = {turn.outcome.version: turn for turn in turns if turn.kind == "trip" and turn.outcome}
        planned = self.version()
        while planned not in plannings and (parent := parents[planned]):
            planned = parent
        # A trip from the command line has no turn.
        kept = self._order_of(plannings[planned]).corrections if planned in plannings else {}
        first, now = (store.load(self.head.id, version).request for version in (planned, None))
        carried = (*REFRAMED, *PLACE_WISHES) if keeps_places else REFRAMED
        revised = {name for name in carried if getattr(first, name) != getattr(now, name)}
        # The start is always kept: "next Friday" may mean another day by now.
        return now.text, {**kept, **now.model_dump(mode="json", include={"start", *revised})}

    def _order_of(self, turn: Turn) -> Order:
        return Planning.model_validate(self._jobs.get(turn.id, self._owner).arguments).order

    def _where(self, today: dt.date | None) -> Settings:
        return Settings(
            data=(*Uploads(self._database, self.head.id).data(), *self._options.data),
            model=self._settings.model.name,
            offline=self._settings.offline,
            today=self._options.today or today or dt.date.today(),
        )

    def _comment(self, asked: Job | None, text: str) -> Job:
        """An answer to the editor's question goes with the remark, or the marked file, that raised it."""
        version = self.version()
        earlier = Revising.model_validate(asked.arguments) if asked else None
        if not (asked and earlier and earlier.version == version and (earlier.marked or earlier.remarks)):
            return self.revise(version, text, remarks=[Remark(comment=text)])
        if earlier.marked:
            return self.revise(version, text, marked=earlier.marked, comment=text)
        *others, last = earlier.remarks
        comment = text if _is_quoted(last.comment, asked) else add_answer(last.comment, text)
        answered = last.but(comment=comment[-LIMITS.message_characters :])
        return self.revise(version, text, remarks=[*others, answered])

    def _open_question(self) -> Job | None:
        """The job that asked it. An answer that the receptionist refused leaves it open."""
        for turn in reversed(self._jobs.turns(self.head.id)):
            ending = turn.outcome.kind if turn.outcome else None
            if ending == "question":
                return self._jobs.get(turn.id, self._owner)
            if (turn.kind, ending) != ("trip", "refused"):
                break
        return None

    def _last_done(self) -> Job | None:
        done = [
            turn for turn in self._jobs.turns(self.head.id) if turn.outcome and turn.outcome.kind == "done"
        ]
        return self._jobs.get(done[-1].id, self._owner) if done else None

    def _lunch_with(self, text: str) -> LunchOrder:
        """The first words name the workplace, and later ones add wishes."""
        if (job := self._last_done()) is None:
            return LunchOrder(near=text)
        earlier = LunchOrder.model_validate(job.arguments)
        return earlier.but(wishes=add_answer(earlier.wishes, text).strip(), liked=(), disliked=())

    def _expect(self, crew: CrewName) -> None:
        if self.head.crew != crew:
            raise Refused(409, "other_crew")

    def _add(self, kind: str, arguments: Value, said: str) -> Job:
        stored = arguments.model_dump(mode="json")
        return self._jobs.add(self._owner, self.head.id, kind, stored, self._settings.model, said)


def _is_quoted(comment: str, asked: Job) -> bool:
    """The editor quotes a comment that it could not read. The answer then stands in its place."""
    quoted = " ".join(comment.split())[:QUOTED_CHARACTERS]
    return bool(asked.outcome and f"“{quoted}" in asked.outcome.text)
