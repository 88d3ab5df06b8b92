"""The plan being revised, with what the sources know of its cities."""

import asyncio
import datetime as dt
from dataclasses import dataclass, field, replace
from typing import Self

from roadcrew.aptitude import is_capable
from roadcrew.models import Model
from roadcrew.tables import Phrases
from roadcrew.trip.brief import Change
from roadcrew.trip.brief.edits import Refusal, Remark
from roadcrew.trip.check import check
from roadcrew.trip.plan import Day, Item, Plan
from roadcrew.trip.present.compose import composed
from roadcrew.trip.research.expert import with_places_of
from roadcrew.trip.research.gather import survey_for
from roadcrew.trip.research.shortlist import Shortlist, shortlist
from roadcrew.trip.revise.carrying import retitled
from roadcrew.trip.revise.keeping import stops_of
from roadcrew.trip.revise.phrases import phrases
from roadcrew.trip.revise.retiming import DayChange, retimed
from roadcrew.trip.schedule.items import ID_LETTERS, numbered
from roadcrew.trip.words import Words
from roadcrew.world.atlas import Atlas
from roadcrew.world.place import City, Place
from roadcrew.world.survey import Survey


@dataclass
class WorkingPlan:
    plan: Plan
    atlas: Atlas
    model: Model | None  # a capable one
    surveys: dict[str, Survey] = field(default_factory=dict)  # by city id, in the order of travel
    notes: list[str] = field(default_factory=list)  # for the user, beside the differences
    is_saving: bool = False  # changed days choose cheaper meals and rides, to stay within the budget
    lifted: dict[str, tuple[Day, Item]] = field(default_factory=dict)  # out of their days, by id
    untimed: set[dt.date] = field(default_factory=set)  # days that have lost a stop since they were timed
    recorded: set[str] = field(default_factory=set)  # the ids of the wishes that edits added or dropped
    unwritten: list[str] = field(default_factory=list)  # the ids of stops that a model has not described
    _last_number: int = 0
    _shortlists: tuple[object, list[Shortlist]] = field(default_factory=lambda: (None, []))

    @classmethod
    async def open(cls, plan: Plan, atlas: Atlas, model: Model | None) -> Self:
        # A small model's wrong guess would cost the user a stop, where a question costs a moment.
        work = cls(plan, atlas, model if is_capable(model) else None)
        work._last_number = work._highest_number()
        await work.survey()
        return work

    def copy(self) -> Self:
        lists = {
            name: getattr(self, name).copy() for name in ("surveys", "notes", "lifted", "untimed", "recorded")
        }
        return replace(self, **lists)

    async def survey(self) -> None:
        """With the places that the brief and the days name now."""
        plan, self.surveys = self.plan, {}
        for city in {day.city.id: day.city for day in plan.days}.values():
            found = await survey_for(plan.request, city, self.atlas)
            self.surveys[city.id] = await with_places_of(plan, found, self.atlas)
        for day, item in plan.walk("sight", "meal"):
            if item.place and item.place.source == "user":
                self.learn(item.place, day.city)

    @property
    def words(self) -> Words:
        return Words(self.plan.request.language)

    @property
    def say(self) -> Phrases:
        return phrases(self.plan.request.language)

    def refusal(self, key: str, **fields: object) -> Refusal:
        return Refusal(self.say(key, **fields))

    def shortlists(self) -> list[Shortlist]:
        request = self.plan.request
        if self._shortlists[0] != (key := (request, *self.surveys.values())):
            self._shortlists = key, [shortlist(request, survey) for survey in self.surveys.values()]
        return self._shortlists[1]

    def shortlist(self, city: City) -> Shortlist:
        return next(one for one in self.shortlists() if one.city.id == city.id)

    def learn(self, place: Place, city: City) -> None:
        survey = self.surveys[city.id]
        if place not in survey.places:
            self.surveys[city.id] = survey.but(places=(*survey.places, place))

    def record(self, change: Change) -> None:
        """Writes what an edit means into the brief, so that the checker and later versions keep to it."""
        before = {wish.id for wish in self.plan.brief.wishes}
        self.plan = self.plan.but(brief=self.plan.brief.changed(change))
        self.recorded |= before ^ {wish.id for wish in self.plan.brief.wishes}

    async def checked(self, plan: Plan) -> Plan:
        """With all that follows from its days, and its verdict."""

        def compose_and_check() -> Plan:
            whole = composed(plan, self.shortlists(), self.atlas.gaps)
            return whole.but(verdict=check(whole, list(self.surveys.values())))

        return await asyncio.to_thread(compose_and_check)

    def find(self, item_id: str) -> tuple[Day, Item]:
        """Either half of a visit with a meal inside stands for the whole."""
        for day, item in self.plan.walk():
            if item.id == item_id:
                is_split = item.kind == "sight" and any(other.resumes for other in day.items)
                return day, next(one for one in day.visits if one.end >= item.end) if is_split else item
        if item_id in self.lifted:
            return self.lifted[item_id]
        raise self.refusal("no_item", id=item_id)

    def require_targets(self, remark: Remark) -> None:
        for target in remark.targets:
            if target[:1].isalpha() and not target.startswith("passage:"):
                self.find(target)

    def day(self, number: int) -> Day:
        if not 1 <= number <= len(self.plan.days):
            raise self.refusal("no_day", number=number, days=len(self.plan.days))
        return self.plan.days[number - 1]

    def on(self, date: dt.date) -> Day:
        return next(day for day in self.plan.days if day.date == date)

    def number_of(self, day: Day) -> int:
        return (day.date - self.plan.days[0].date).days + 1

    def name_of(self, item: Item) -> str:
        return item.title or (
            self.words.short_name(item.place) if item.place else self.say(f"kind_{item.kind}")
        )

    def new_id(self, kind: str) -> str:
        self._last_number = self._highest_number() + 1
        return f"{ID_LETTERS[kind]}{self._last_number}"

    def _highest_number(self) -> int:
        return max([self._last_number, *(int(item.id[1:]) for _, item in self.plan.walk() if item.id)])

    def put_item(self, item: Item) -> None:
        day, _ = self.find(item.id)
        items = (item.but(end=other.end) if other.id == item.id else other for other in day.items)
        self._set(day.but(items=tuple(items)))

    def lift(self, item: Item) -> None:
        """Takes a sight out. Its day is timed again once all the edits are made."""
        day, _ = self.lifted[item.id] = self.find(item.id)
        day = self.on(day.date)
        rest = (one for one in day.items if one.leg or not item.start <= one.start < item.end)
        self.put_day(day.but(items=tuple(rest)))
        self.untimed.add(day.date)

    def put_day(self, day: Day) -> None:
        self.untimed.discard(day.date)
        day = retitled(day, self.on(day.date))
        self.put_days([day if one.date == day.date else one for one in self.plan.days])

    def put_days(self, days: list[Day]) -> None:
        """No new item takes the id of one that has gone."""
        self._last_number = self._highest_number()
        self.plan = self.plan.but(days=numbered(days, after=self._last_number))

    def _set(self, day: Day) -> None:
        self.plan = self.plan.but(days=tuple(day if d.date == day.date else d for d in self.plan.days))

    async def retime(self, day: Day, change: DayChange) -> Day | None:
        """The day as it would be; nothing is changed yet."""
        change = change.saving(self.plan, day) if self.is_saving else change
        return await asyncio.to_thread(lambda: retimed(self.plan, day, change, self.shortlist(day.city)))

    async def settle(self) -> None:
        for day in map(self.on, sorted(self.untimed)):
            change = DayChange(stops_of(day))
            new = await self.retime(day, change.keeping_all()) or await self.retime(day, change)
            if new is None:
                raise self.refusal("locks_in_the_way", date=self.words.date(day.date))
            self.put_day(new)
