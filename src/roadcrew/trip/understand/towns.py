"""Finds the towns that a message names, and asks about one that is unknown or ambiguous."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from roadcrew.trip.brief import MAX_DAYS, Change
from roadcrew.trip.understand.reading import Option, Question, Reading, Situation
from roadcrew.world import gazetteer
from roadcrew.world.areas import areas_named
from roadcrew.world.cities import AmbiguousCity, UnknownCity, as_city, city_label, find_city, rank_towns
from roadcrew.world.place import City
from roadcrew.world.regions import find_region, is_region
from roadcrew.world.value import Language

MOST_LOOKED_UP = 3
CANDIDATES = 4  # of a region's towns, to choose among
UNDECIDED = City(name="?", lat=0, lon=0, country="ZZ", zone="UTC", currency="USD", id="undecided")


@dataclass
class Towns:
    situation: Situation
    known: dict[str, City] = field(default_factory=dict)  # by a name that the gazetteer could not settle

    async def settled(self, read: Callable[[], Reading]) -> Reading:
        """Reads again for each name that fails, so that the rest of the message is not lost with it."""
        trouble: UnknownCity | AmbiguousCity | None = None
        while True:
            try:
                reading = await asyncio.to_thread(read)
                break
            except (UnknownCity, AmbiguousCity) as error:
                if error.name in self.known or len(self.known) > MOST_LOOKED_UP:
                    raise
                atlas = self.situation.atlas
                found = await atlas.find_city(error.name) if atlas and type(error) is UnknownCity else None
                self.known[error.name] = found or UNDECIDED.but(name=error.name)
                trouble = trouble or (None if found else error)
        if trouble is None:
            return reading
        change = reading.change
        question = Question(
            text=str(trouble),
            about="origin" if change.origin == self.known[trouble.name] else "destinations",
            options=tuple(
                Option(label=city_label(city, self._language), change=_route_with(change, trouble.name, city))
                for city in self._candidates(trouble)
            ),
            is_refusal=isinstance(trouble, UnknownCity),
        )
        return reading.but(change=_decided(change), question=question)

    def route(self, origin: str | None, stops: Sequence[str], choose: bool, days: int | None) -> Change:
        """Raises UnknownCity or AmbiguousCity. A candidate that is unknown is merely left out."""
        brief = self.situation.brief
        near = next(iter(brief.destinations), None)
        start = self._city(origin, near or self._first_sure(stops)) if origin else None
        near, region, cities = start or brief.origin or near, "", list[City]()
        for name in stops:
            if name not in self.known and is_region(name) and not self._is_a_town(name):
                area = find_region(name, self._language, near)
                count = max(1, CANDIDATES // len(stops)) if choose else None
                cities += area.tour(MAX_DAYS if choose else (days or 1) // len(stops), count, start)
                region = area.name
            elif not choose or self._first_sure([name], near):
                cities.append(self._city(name, near))
            near = cities[-1] if cities and not choose else near
        unique = tuple({(city.id, city.name): city for city in cities}.values())
        return Change(origin=start, destinations=unique, choose=choose and len(unique) != 1, region=region)

    @property
    def _language(self) -> Language:
        return self.situation.brief.language

    def _city(self, name: str, near: City | None) -> City:
        if name in self.known:
            return self.known[name]
        if is_region(name) and not self._is_a_town(name):
            return find_region(name, self._language, near).gateway
        try:
            return find_city(name, self._language, near=near)
        except UnknownCity:
            # The gazetteer may lack the province that a model added.
            if (bare := name.replace("，", ",").partition(",")[0].strip()) == name:
                raise
            return self._city(bare, near)

    def _first_sure(self, names: Sequence[str], near: City | None = None) -> City | None:
        for name in names:
            try:
                return self._city(name, near)
            except (UnknownCity, AmbiguousCity):
                continue
        return None

    def _is_a_town(self, name: str) -> bool:
        """Beijing, Singapore and Fukuoka are regions too, but the town of that name is their largest."""
        gateway = find_region(name, self._language).gateway
        namesakes = (town for _, town in rank_towns(name, areas=areas_named(name)))
        is_the_largest = any(town.population >= gateway.population for town in namesakes)
        return is_the_largest or gazetteer.key_of(name).rstrip("市") in map(
            gazetteer.key_of, gateway.names.values()
        )

    def _candidates(self, trouble: UnknownCity | AmbiguousCity) -> Sequence[City]:
        if isinstance(trouble, AmbiguousCity):
            return trouble.candidates
        guess = gazetteer.spelled_like(trouble.name)
        return [as_city(guess, self._language)] if guess and self._language == "en" else []


def _route_with(change: Change, name: str, city: City) -> Change:
    def settle(one: City | None) -> City | None:
        return city if one == UNDECIDED.but(name=name) else one

    route = Change(choose=change.choose, stay_days=change.stay_days, origin=settle(change.origin))
    return _decided(route.but(destinations=tuple(map(settle, change.destinations))))


def _decided(change: Change) -> Change:
    return change.but(
        origin=None if change.origin and change.origin.id == UNDECIDED.id else change.origin,
        destinations=tuple(city for city in change.destinations if city.id != UNDECIDED.id),
    )
