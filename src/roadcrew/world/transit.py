"""What is known of public transport where no source says: its hours, airports' trains, islands' ferries."""

from functools import lru_cache
from typing import NamedTuple

from roadcrew.tables import table
from roadcrew.world.lines import Line, Station, Stretch
from roadcrew.world.place import City


class Shuttle(NamedTuple):
    """An airport's train, or an island's ferry."""

    stretch: Stretch  # towards town
    minutes: int  # with the wait
    fare: float
    island_km: float = 0  # all that lies so near its first stop has no other way to town


class ServiceHours(NamedTuple):
    """Minutes since midnight."""

    first: int
    last: int

    def cover(self, departs: int) -> bool:
        return (departs - self.first) % (24 * 60) <= self.last - self.first


def service_hours(city: City) -> ServiceHours:
    """When one can usually set out by public transport. No source is asked."""
    hours = table("roadcrew.world", "transit")["hours"]
    return ServiceHours(*(round(60 * hour) for hour in hours.get(city.country, hours["default"])))


@lru_cache(maxsize=1)
def shuttles() -> tuple[Shuttle, ...]:
    def station(en: str, zh: str, lat: float, lon: float) -> Station:
        return Station(en, lat, lon, en, zh)

    return tuple(
        Shuttle(
            Stretch(
                Line(en, (), "ferry" if "km" in row else "train", en=en, zh=zh),
                station(*row["at"]),
                station(*town),
            ),
            minutes,
            fare,
            row.get("km", 0),
        )
        for kind in ("airports", "islands")
        for row in table("roadcrew.world", "transit")[kind]
        for (en, zh), town, minutes, fare in row["rides"]
    )


def is_ridden(city: City) -> bool:
    """Whether visitors get about by public transport there, though no source names its lines."""
    known = table("roadcrew.world", "transit")["ridden"]
    is_large = city.population >= known["population"] and city.country not in known["not_in"].split()
    return is_large or city.names.get("en", city.name) in known["also"]
