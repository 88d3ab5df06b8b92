"""Which places a road or a railway joins."""

from itertools import pairwise
from typing import Any, NamedTuple, Protocol

from roadcrew.tables import table
from roadcrew.world.geo import Located, Point, distance_km

MAINLAND = "mainland"
TRUNK_KM = 25


class InCountry(Located, Protocol):
    @property
    def country(self) -> str: ...


class Railway(NamedTuple):
    kmh: float
    currency: str
    fare: list[float]
    preferred_hours: float = 4.5


def facts() -> Any:
    return table("roadcrew.world", "travel")


def joined_by_road(a: InCountry, b: InCountry) -> bool:
    land = _land(a)
    if land != _land(b):
        return False
    if land in facts()["archipelagos"].split():
        return bool(distance_km(a, b) <= facts()["archipelago_km"])
    return not any(
        one.country in these.split() and other.country in those.split()
        for these, those in facts()["across_water"]
        for one, other in ((a, b), (b, a))
    )


def railway(a: InCountry, b: InCountry) -> Railway | None:
    """The slower of the two cities' lines, if a train runs between them."""
    first, second = _line(a), _line(b)
    if not (first and second and first["network"] == second["network"] and joined_by_road(a, b)):
        return None
    line = min(first, second, key=lambda line: line["kmh"])
    local = facts()["local_trains"].get(a.country)
    if local and distance_km(a, b) <= local["km"]:
        line = local
    elif trunks := [one["kmh"] for one in facts()["trunk_lines"] if _is_on(a, one) and _is_on(b, one)]:
        line = line | {"kmh": max(trunks)}
    return Railway(**{field: line[field] for field in Railway._fields if field in line})


def _is_on(city: InCountry, trunk: Any) -> bool:
    """Whether it lies beside the line, which is taken to run straight between its listed points."""
    return any(
        distance_km(city, Point(a[0] + (b[0] - a[0]) * n / 20, a[1] + (b[1] - a[1]) * n / 20)) <= TRUNK_KM
        for a, b in pairwise(trunk["through"] if city.country in trunk["countries"].split() else ())
        for n in range(21)
    )


def _line(city: InCountry) -> Any:
    if _land(city) not in (MAINLAND, city.country, *facts()["islands_with_rail"].split()):
        return None
    covering = (line for line in facts()["rail"] if _within(city, line["countries"], line.get("box")))
    return next(covering, None)


def _land(spot: InCountry) -> str:
    for name, countries, box in facts()["islands"]:
        if _within(spot, countries, box):
            return str(name)
    return spot.country if spot.country in facts()["island_countries"].split() else MAINLAND


def _within(spot: InCountry, countries: str, box: list[float] | None) -> bool:
    south, west, north, east = box or (-90, -180, 90, 180)
    return spot.country in countries.split() and south <= spot.lat <= north and west <= spot.lon <= east
