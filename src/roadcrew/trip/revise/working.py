"""The plan being revised, with what the sources know of its cities."""

import asyncio
import datetime as dt
from dataclasses import dataclass, field
from typing import Self

from roadcrew.models import Model
from roadcrew.tables import Phrases
from roadcrew.trip.brief.edits import Refusal, Remark
from roadcrew.trip.plan import Day, Item, Plan
from roadcrew.trip.research.expert import with_places_of
from roadcrew.trip.research.gather import survey_for
from roadcrew.trip.research.shortlist import Shortlist, shortlist
from roadcrew.trip.revise.phrases import phrases
from roadcrew.trip.revise.retiming import DayChange, retimed, stops_of
from roadcrew.trip.schedule.items import ID_LETTERS, numbered
from roadcrew.trip.words import Words
from roadcrew.world.atlas import Atlas
from roadcrew.world.place import City, Place
from roadcrew.world.survey import Survey


@dataclass
class WorkingPlan:
    plan: Plan
    atlas: Atlas
    model: Model | None  # one that is able to edit and to write
    surveys: dict[str, Survey]  # by city id
    notes: list[str] = field(default_factory=list)  # for the user, beside the differences
    is_saving: bool = False  # changed days choose cheaper meals and rides, to stay within the budget
    _last_number: int = 0

    @classmethod
    async def open(cls, plan: Plan, atlas: Atlas, model: Model | None) -> Self:
        surveys = {}
        for city in {day.city.id: day.city for day in plan.days}.values():
            survey = await with_places_of(plan, await survey_for(plan.request, city, atlas), atlas)
            surveys[city.id] = survey
        # A small model's wrong guess would cost the user a stop, where a question costs a moment.
        return cls(plan, atlas, model if model and not model.small else None, surveys)

    @property
    def words(self) -> Words:
        return Words(self.plan.request.language)

    @property
    def say(self) -> Phrases:
        return phrases(self.plan.request.language)

    def refusal(self, key: str, **fields: object) -> Refusal:
        return Refusal(self.say(key, **fields))

    def shortlist(self, city: City) -> Shortlist:
        return shortlist(self.plan.request, self.surveys[city.id])

    def shortlists(self) -> list[Shortlist]:
        return [self.shortlist(survey.city) for survey in self.surveys.values()]

    def learn(self, place: Place, city: City) -> None:
        survey = self.surveys[city.id]
        if place not in survey.places:
            self.surveys[city.id] = survey.but(places=(*survey.places, place))

    def ask(self, **changes: object) -> None:
        """Changes the request, so that the checker and later revisions know what is wanted now."""
        self.plan = self.plan.but(request=self.plan.request.but(**changes))

    def find(self, item_id: str) -> tuple[Day, Item]:
        for day, item in self.plan.walk():
            if item.id == item_id:
                return day, item
        raise self.refusal("no_item", id=item_id)

    def require_targets(self, remark: Remark) -> None:
        for target in remark.targets:
            if target[:1].isalpha() and not target.startswith("passage:"):
                self.find(target)

    def day(self, number: int) -> Day:
        if number > len(self.plan.days):
            raise self.refusal("no_day", number=number, days=len(self.plan.days))
        return self.plan.days[number - 1]

    def on(self, date: dt.date) -> Day:
        return next(day for day in self.plan.days if day.date == date)

    def name_of(self, item: Item) -> str:
        return self.words.short_name(item.place) if item.place else self.say(f"kind_{item.kind}")

    def new_id(self, kind: str) -> str:
        self._last_number = self._highest_number() + 1
        return f"{ID_LETTERS[kind]}{self._last_number}"

    def reserve_ids(self) -> None:
        """So that no new item takes the id of one that is about to go."""
        self._last_number = self._highest_number()

    def _highest_number(self) -> int:
        return max([self._last_number, *(int(item.id[1:]) for _, item in self.plan.walk() if item.id)])

    def put_item(self, item: Item) -> None:
        day, _ = self.find(item.id)
        self._set(day.but(items=tuple(item if other.id == item.id else other for other in day.items)))

    def put_day(self, day: Day) -> None:
        """A title or a summary that was written for other stops is left to be written again."""
        old = self.on(day.date)
        if [(i.place, i.start) for i in stops_of(old)] != [(i.place, i.start) for i in stops_of(day)]:
            is_made_of_names = any(self.name_of(item) in old.title for item in stops_of(old))
            has_sights = any(item.kind == "sight" for item in old.items)
            day = day.but(summary="", title="" if is_made_of_names or not has_sights else day.title)
        self.reserve_ids()
        self._set(numbered([day], after=self._last_number)[0])

    def _set(self, day: Day) -> None:
        self.plan = self.plan.but(days=tuple(day if d.date == day.date else d for d in self.plan.days))

    async def retime(self, day: Day, change: DayChange) -> Day | None:
        """The day as it would be; nothing is changed yet."""
        change = change.saving(self.plan, day) if self.is_saving else change
        return await asyncio.to_thread(lambda: retimed(self.plan, day, change, self.shortlist(day.city)))

    async def reschedule(self, day: Day, change: DayChange) -> None:
        """For a change that only what is locked can stand in the way of."""
        new = await self.retime(day, change)
        if new is None:
            raise self.refusal("locks_in_the_way", date=self.words.date(day.date))
        self.put_day(new)
