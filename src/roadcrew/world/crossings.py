"""Where a city's water stops a walk: by its map, and by the well-known waters of data/transit.yaml."""

from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from roadcrew.tables import table
from roadcrew.world.geo import Box, Located, Point, distance_km
from roadcrew.world.survey import Shape, Survey

if TYPE_CHECKING:
    from roadcrew.world.waters import Waters

CITY_KM = 40


class Crossings:
    def __init__(self, shapes: tuple[Shape, ...]) -> None:
        self._shapes = shapes
        self._known: dict[frozenset[Point], bool] = {}
        corners = [point for shape in shapes for point in shape.points]
        self._box = Box.holding(corners) if corners else None

    def need_a_ride(self, start: Located, end: Located) -> bool:
        """Whether water with no bridge lies between."""
        ends = sorted(Point(at.lat, at.lon) for at in (start, end))
        if self._box is None or not self._box.meets(ends):
            return False
        if (key := frozenset(ends)) not in self._known:
            self._known[key] = self._waters.block(*ends)
        return self._known[key]

    @cached_property
    def _waters(self) -> "Waters":
        from roadcrew.world.waters import Waters

        return Waters(self._shapes)


def crossings(survey: Survey) -> Crossings:
    return _crossings(Point(survey.city.lat, survey.city.lon), survey.waters)


@lru_cache(maxsize=4)
def _crossings(city: Point, mapped: tuple[Shape, ...]) -> Crossings:
    known = (
        tuple(Point(*at) for at in line) for line in table("roadcrew.world", "transit")["waters"].values()
    )
    rivers = (Shape(kind="river", points=line) for line in known if distance_km(line[0], city) < CITY_KM)
    return Crossings((*mapped, *rivers))
