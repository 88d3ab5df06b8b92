"""What is fixed about a day before its sights are chosen."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from roadcrew.trip.brief.wishes import BookedStay
from roadcrew.trip.plan import Item
from roadcrew.trip.schedule.moves import Moves
from roadcrew.trip.schedule.rhythm import BAG_MINUTES, LUNCH, Mealtime, Rhythm, meals_in, tidy
from roadcrew.trip.schedule.visits import Visit
from roadcrew.world.geo import distance_km
from roadcrew.world.place import City, Place
from roadcrew.world.survey import Weather

EARLY_FOR_APPOINTMENTS = 10  # minutes
NIGHT_OUT = 60  # how much later than usual an evening sight may get the party back
OUT_OF_TOWN_KM = 30
LAST_RETURN = 23 * 60 + 30


@dataclass(frozen=True)
class Bed:
    """A night that is booked, or that is spent by the airport."""

    place: Place
    booking: BookedStay | None = None
    nights: int = 1  # that the booking's price is for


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
    departure: bool = False
    before: tuple[Item, ...] = ()  # the journey in, and the way to it from the last city's hotel
    after: tuple[Item, ...] = ()  # the journey home
    weather: Weather | None = None
    fixed: tuple[
        Item, ...
    ] = ()  # appointments and kept hours, in order; with no place, wherever the party is
    bed: Bed | None = None
    rested_by: int = 0  # after a late arrival, the day begins no earlier
    meals_had: int = 0  # how many were had already, in the city where the day began

    @property
    def meals(self) -> tuple[Mealtime, ...]:
        return meals_in(self.city.country)

    @property
    def free_minutes(self) -> int:
        return max(0, self.free_until - self.free_from)

    @property
    def is_whole(self) -> bool:
        return not (self.arrival or self.departure or self.before)

    @property
    def is_wet(self) -> bool:
        return bool(self.weather and self.weather.basis == "forecast" and self.weather.is_wet)

    @property
    def journey_minutes(self) -> int:
        return sum(i.leg.minutes for i in (*self.before, *self.after) if i.leg and i.kind == "journey")

    @property
    def somewhere(self) -> Place:
        city = self.city
        return self.hotel or Place(name=city.name, lat=city.lat, lon=city.lon, source="", kind="sight")

    @cached_property
    def sights_due(self) -> int:
        """How many sights the day should have, given its free daylight hours."""
        gaps = self._gaps(9 * 60, 17 * 60 if self.fixed else 19 * 60)
        return min(2, sum(2 if gap >= 7 * 60 else gap >= 3.5 * 60 for gap in gaps))

    def is_appointment(self, item: Item) -> bool:
        return item.place is not None and item.place.kind != "hotel"

    def is_past(self, meal: Mealtime) -> bool:
        eaten = (item.meal for item in (*self.before, *self.fixed))
        is_eaten = meal in self.meals[: self.meals_had] or meal.name in eaten
        return is_eaten or self.free_from > meal.latest - 10

    def has_time_for(self, meal: Mealtime) -> bool:
        if self.is_past(meal) or self.free_until < meal.early + 60:
            return False
        return not self.fixed or max(self._gaps(meal.early, meal.latest + 45)) >= meal.minutes + 25

    def way_back_minutes(self, place: Place | None, moves: Moves) -> int:
        minutes = 0
        for stop in self.way_back:
            move = moves.between(place, stop)
            minutes += move.minutes if move else 0
            place = stop
        return minutes + BAG_MINUTES * max(0, len(self.way_back) - 1)

    def hours_for(self, visits: Sequence[Visit], rhythm: Rhythm, moves: Moves) -> tuple[int, int]:
        """The free hours, begun early or ended late if the first or the last visit calls for it."""
        begin, end = self.free_from, self.free_until
        if visits and not (self.arrival or self.before):
            first = visits[0]
            way = move.minutes if (move := moves.between(self.start, first.place)) else 0
            if self.start is None and (km := distance_km(self.city, first.place)) > OUT_OF_TOWN_KM:
                begin = tidy(rhythm.early_start + (first.place.ride.minutes if first.place.ride else km + 20))
            elif first.required and first.latest_start < begin + way + 60:
                begin = min(begin, first.best[0] - way)
            elif begin + way > first.best[1] - 30 or _fills_the_morning(visits, begin, way):
                begin = min(begin, max(rhythm.early_start, first.windows[0][0] - way))
        if visits and not (self.departure or self.after):
            last = visits[-1]
            if last.part in ("night", "all_day") or last.latest_start < LAST_RETURN:
                night_out = NIGHT_OUT // 4 if rhythm.needs_rest else NIGHT_OUT
                end = max(end, LAST_RETURN if last.required else self.free_until + night_out)
        return max(self.rested_by, begin), end

    def stretched(self, visits: Sequence[Visit], rhythm: Rhythm, moves: Moves) -> "Frame":
        begin, end = self.hours_for(visits, rhythm, moves)
        return replace(self, free_from=begin, free_until=end)

    def _gaps(self, first: int, last: int) -> list[int]:
        """The lengths of the free stretches between these times."""
        starts = [self.free_from, *(item.end.minutes for item in self.fixed)]
        ends = [*(item.start.minutes for item in self.fixed), self.free_until]
        return [min(end, last) - max(start, first) for start, end in zip(starts, ends, strict=True)]


def _fills_the_morning(visits: Sequence[Visit], set_out: int, way: int) -> bool:
    """Whether a long visit, far away or second in the day, would run into lunch."""
    first, *later = visits
    is_far = way >= 60 and set_out + way + first.usual > LUNCH.ideal
    return is_far or bool(later and first.usual <= 75 and later[0].usual >= 200)
