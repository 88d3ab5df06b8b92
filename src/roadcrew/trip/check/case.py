"""A plan beside the sources' own records, and what a rule can say of it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from roadcrew.trip.check.free_time import Window, free_windows
from roadcrew.trip.plan import Day, Item, ItemKind, Plan, Unmet
from roadcrew.world.geo import distance_km
from roadcrew.world.names import display_name, find_named
from roadcrew.world.place import City, Place
from roadcrew.world.survey import Survey

SAME_SPOT_KM = 0.2


class Objection(NamedTuple):
    key: str  # in data/findings.yaml
    day: Day | None
    item: Item | None
    fields: dict[str, object]
    fails: bool


def problem(key: str, day: Day | None = None, item: Item | None = None, /, **fields: object) -> Objection:
    return Objection(key, day, item, fields, fails=True)


def notice(key: str, day: Day | None = None, item: Item | None = None, /, **fields: object) -> Objection:
    return Objection(key, day, item, fields, fails=False)


def same_city(a: City, b: City) -> bool:
    return (bool(a.id) and a.id == b.id) or distance_km(a, b) < 10


class Case:
    def __init__(self, plan: Plan, surveys: Sequence[Survey]) -> None:
        self.plan = plan
        self.request = plan.request
        self.surveys = surveys
        self.windows: list[list[Window]] = free_windows(plan)
        planned = {item.place.name for _, item in plan.walk() if item.place}
        self._records: dict[str, list[Place]] = defaultdict(list)
        for survey in surveys:
            for place in survey.places:
                if place.name in planned:
                    self._records[place.name].append(place)

    def record_of(self, place: Place) -> Place | None:
        """The source's record. A plan's own copy is not trusted for hours, prices or kind."""
        here = [record for record in self._records[place.name] if distance_km(record, place) < 0.05]
        here.sort(key=lambda record: record.kind != place.kind)  # a market is a sight, and a place to eat
        return next((record for record in here if record.source == place.source), here[0] if here else None)

    def stops(self, *kinds: ItemKind) -> Iterator[tuple[Day, Item, Place]]:
        """Items that are at a place, each with the source's record of it where there is one."""
        for day, item in self.plan.walk(*(kinds or ("sight", "meal", "hotel"))):
            if item.place:
                yield day, item, self.record_of(item.place) or item.place

    def known_in(self, city: City) -> Sequence[Place]:
        return next((survey.places for survey in self.surveys if same_city(survey.city, city)), ())

    def cities_of(self, day: Day) -> list[City]:
        """The cities that a day may be in: its own, and those of the adjacent days if it has a journey."""
        if not any(item.kind == "journey" for item in day.items):
            return [day.city]
        return [other.city for other in self.plan.days if abs((other.date - day.date).days) <= 1]

    def city_of(self, day: Day, place: Place) -> City:
        return min(self.cities_of(day), key=lambda city: distance_km(city, place))

    def declared(self, wish: str) -> Unmet | None:
        return next((unmet for unmet in self.plan.unmet if unmet.wish == wish), None)

    def name_of(self, item: Item) -> str:
        if item.title:
            return item.title
        if item.place:
            return display_name(item.place, self.request.language)
        return f"{item.leg.start.name} → {item.leg.end.name}" if item.leg else item.id

    @cached_property
    def demanded(self) -> set[str]:
        """The ids of the items that the user named or locked."""
        names = (*self.request.must_see, *self.request.must_eat)
        planned = [place for _, _, place in self.stops()]
        named = [find_named(name, planned) for name in names if name]
        return {
            item.id
            for _, item, place in self.stops()
            if item.locked or place in named or (item.kind == "hotel" and item.wish)
        }
