"""What is fixed about a day before its sights are chosen."""

import datetime as dt
from dataclasses import dataclass

from roadcrew.trip.plan import Item
from roadcrew.world.place import City, Place
from roadcrew.world.survey import Weather


@dataclass(frozen=True)
class Frame:
    date: dt.date
    city: City
    start: Place | None  # where the free hours begin; None when the day may begin anywhere
    free_from: int
    free_until: int  # by when the end of `way_back` must be reached
    hotel: Place | None = None
    leave_bags_at: Place | None = None
    way_back: tuple[Place, ...] = ()  # the hotel, then the terminal on a day of departure
    stays_the_night: bool = False
    arrival: bool = False  # the free hours begin on getting off a train or a plane
    follows_a_night_aboard: bool = False
    departure: bool = False
    before: tuple[Item, ...] = ()  # the journey in, and the way to it from the last city's hotel
    after: tuple[Item, ...] = ()  # the journey home
    weather: Weather | None = None

    @property
    def free_minutes(self) -> int:
        return max(0, self.free_until - self.free_from)

    @property
    def is_whole(self) -> bool:
        return not (self.arrival or self.departure or self.before)

    @property
    def journey_minutes(self) -> int:
        return sum(i.leg.minutes for i in (*self.before, *self.after) if i.leg and i.kind == "journey")

    @property
    def sights_due(self) -> int:
        """How many sights the daylight that is free calls for."""
        daytime = min(self.free_until, 19 * 60) - max(self.free_from, 9 * 60)
        return 2 if daytime >= 7 * 60 else 1 if daytime >= 3.5 * 60 else 0
