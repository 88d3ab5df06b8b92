"""The lines and the shuttles that a party can reach on foot."""

from functools import cached_property
from typing import TYPE_CHECKING

from roadcrew.world.crossings import crossings
from roadcrew.world.geo import Located, distance_km
from roadcrew.world.lines import Stretch
from roadcrew.world.place import Place
from roadcrew.world.survey import Survey
from roadcrew.world.transit import Shuttle, shuttles

if TYPE_CHECKING:
    from roadcrew.world.travel.metro import Entrance, Metro, Way

AIRPORT_KM = 3  # from its pin to its station
TERMINAL_WALK = 8  # minutes, however far from the pin the station is
TOWN_KM = 60
LINK_KM = 15  # from an airport train's other end


class Town:
    """`reach` is how far the party will walk to a station, in km of straight line."""

    def __init__(self, survey: Survey, reach: float) -> None:
        self._survey, self._reach = survey, reach
        near = [one for one in shuttles() if distance_km(one.stretch.alight, survey.city) < TOWN_KM]
        self._trains = [one for one in near if not one.island_km]
        self._ferries = [one for one in near if one.island_km]
        self.is_cut_off = crossings(survey).need_a_ride
        self._entrances: dict[tuple[float, float], list[Entrance]] = {}

    @property
    def has_lines(self) -> bool:
        return bool(self._survey.lines)

    def way(self, start: Place, end: Place) -> "Way | None":
        return self._metro.way(self._near(start), self._near(end)) if self.has_lines else None

    def stretches(self, way: "Way") -> list[Stretch]:
        return self._metro.stretches(way)

    def airport_train(self, airport: Located, other: Located) -> Shuttle | None:
        """The airport's train that ends nearest to `other`."""
        trains = [
            (km, train)
            for train in self._trains
            if distance_km(train.stretch.board, airport) <= AIRPORT_KM
            and (km := distance_km(train.stretch.alight, other)) <= LINK_KM
            and km < distance_km(airport, other) / 2
        ]
        return min(trains)[1] if trains else None

    def ferry(self, island: Located, other: Located) -> Shuttle | None:
        """The ferry to take, if the first place is on an island and the other is not."""
        for one in self._ferries:
            pier = one.stretch.board
            if distance_km(pier, island) <= one.island_km < distance_km(pier, other):
                return one
        return None

    def _near(self, place: Place) -> "list[Entrance]":
        key = place.lat, place.lon
        if key not in self._entrances:
            km = AIRPORT_KM if place.kind == "airport" else self._reach
            found = self._metro.entrances(place, km, self.is_cut_off)
            if place.kind == "airport":
                found = [one._replace(minutes=min(one.minutes, TERMINAL_WALK)) for one in found[:1]]
            self._entrances[key] = found
        return self._entrances[key]

    @cached_property
    def _metro(self) -> "Metro":
        from roadcrew.world.travel.metro import metro_of

        return metro_of(self._survey.lines)
