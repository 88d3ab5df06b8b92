"""Which places a road or a railway joins."""

from typing import Any, NamedTuple, Protocol

from roadcrew.tables import table
from roadcrew.world.geo import Located, distance_km

MAINLAND = "mainland"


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
    return Railway(**{field: line[field] for field in Railway._fields if field in line})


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
