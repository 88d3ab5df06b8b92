"""One move from a place to another, within a city or between two."""

import datetime as dt
from math import ceil
from typing import Literal

from roadcrew.world.money import Basis
from roadcrew.world.place import Place
from roadcrew.world.value import Value

LocalMode = Literal["walk", "transit", "taxi", "car"]
JourneyMode = Literal["train", "flight", "coach", "car", "ferry"]


class Stop(Value):
    """One end of a leg."""

    name: str  # in the request's language
    lat: float
    lon: float
    zone: str = ""  # IANA; set on journeys, whose two ends may differ

    @classmethod
    def at(cls, place: Place, name: str, zone: str = "") -> "Stop":
        return cls(name=name, lat=place.lat, lon=place.lon, zone=zone)


class Ride(Value):
    """One line of public transport, from one station to another."""

    line: str
    board: str
    alight: str


class Connection(Value):
    """A way by public transport at a time of its timetable, with the walk at each end."""

    departs: dt.datetime
    arrives: dt.datetime
    rides: tuple[Ride, ...]
    walks: tuple[int, int]
    source: str

    @property
    def minutes(self) -> int:
        return ceil((self.arrives - self.departs).total_seconds() / 60)


class Leg(Value):
    mode: LocalMode | JourneyMode
    start: Stop
    end: Stop
    km: float
    minutes: int  # elapsed, whatever the zones
    basis: Basis = "estimate"  # of the time
    source: str = ""  # of the time, when it is sourced
    via: tuple[str, ...] = ()  # the metro stations or lines to use
    link: str = ""  # where to book
    rides: tuple[Ride, ...] = ()  # of public transport
    walks: tuple[int, int] | None = None  # minutes to the first ride, and from the last
