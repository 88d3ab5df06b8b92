"""What is known of public transport where no source says: its usual hours, and airports' trains."""

from functools import lru_cache
from typing import NamedTuple

from roadcrew.tables import table
from roadcrew.world.lines import Line, Station, Stretch
from roadcrew.world.place import City


class AirportTrain(NamedTuple):
    stretch: Stretch  # from the airport
    minutes: int  # with the wait
    fare: float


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
def airport_trains() -> tuple[AirportTrain, ...]:
    def station(en: str, zh: str, lat: float, lon: float) -> Station:
        return Station(en, lat, lon, en, zh)

    return tuple(
        AirportTrain(
            Stretch(Line(en, (), "train", en=en, zh=zh), station(*airport["at"]), station(*town)),
            minutes,
            fare,
        )
        for airport in table("roadcrew.world", "transit")["airports"]
        for (en, zh), town, minutes, fare in airport["trains"]
    )
