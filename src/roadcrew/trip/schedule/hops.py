"""The journeys between cities: by what, from where, and at what time."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from zoneinfo import ZoneInfo

from roadcrew.trip.brief import Request
from roadcrew.trip.clock import DAY, Clock
from roadcrew.trip.plan import Item
from roadcrew.trip.words import Words
from roadcrew.world.geo import distance_km
from roadcrew.world.leg import Leg, Stop
from roadcrew.world.money import Cost
from roadcrew.world.place import City, Place
from roadcrew.world.travel import CHECK_IN_MINUTES, TAXI_SEATS, Journey, journeys, terminal

HALF_HOURS = range(7 * 60 + 30, DAY, 30)
MORNING_START = {"flight": 8 * 60 + 30, "train": 8 * 60}
HOME_BY = 23 * 60
AFTER_DINNER, BEFORE_DINNER = 20 * 60, 17 * 60
BORDER_MINUTES = 45
BAGGAGE_CLAIM_MINUTES = 30


@dataclass(frozen=True)
class Hop:
    origin: City
    destination: City
    date: dt.date
    journey: Journey
    start: Place
    end: Place
    request: Request

    @property
    def check_in(self) -> int:
        return CHECK_IN_MINUTES[self.journey.mode] + self._border

    @property
    def getting_out(self) -> int:
        """Minutes from arriving to standing in the street."""
        return BAGGAGE_CLAIM_MINUTES + self._border if self.journey.mode == "flight" else 5

    @property
    def _border(self) -> int:
        return BORDER_MINUTES * (
            self.journey.mode == "flight" and self.origin.country != self.destination.country
        )

    @property
    def cost(self) -> Cost:
        people = self.request.people
        if self.journey.mode == "car":
            return Cost.times(self.journey.fare, ceil(people / (TAXI_SEATS + 1)), "vehicle", "estimate")
        return Cost.times(self.journey.fare, people, "person", "estimate")

    def arrives(self, departs: int) -> int:
        """On the destination's clock, counted from the midnight that began this date there."""
        midnight = dt.datetime.combine(self.date, dt.time())
        leaves = (midnight + dt.timedelta(minutes=departs)).replace(tzinfo=ZoneInfo(self.origin.zone))
        lands = leaves.astimezone(dt.UTC) + dt.timedelta(minutes=self.journey.minutes)
        local = lands.astimezone(ZoneInfo(self.destination.zone)).replace(tzinfo=None)
        return int((local - midnight).total_seconds() // 60)

    def earliest(self, not_before: int = 0) -> int:
        """The departure that arrives soonest, but not in the small hours."""
        usual = MORNING_START.get(self.journey.mode, 8 * 60) - 30 * (self.journey.minutes > 4 * 60)
        times = [time for time in HALF_HOURS if time >= max(usual, not_before)] or [not_before]
        return next((time for time in times if self._is_bearable(time)), times[0])

    def latest(self) -> int:
        """The departure that leaves most of the day and is home that night, or else overnight."""
        if deadline := self.request.home_by:
            in_time = [
                t for t in range(6 * 60, AFTER_DINNER + 1, 15) if 0 <= self.arrives(t) <= deadline.minutes
            ]
            if in_time:
                return in_time[-1]
        times = [time for time in HALF_HOURS if time <= BEFORE_DINNER or time >= AFTER_DINNER]
        first = 10 * 60 if self.journey.mode == "flight" else 0
        same_day = [t for t in times if first <= t <= AFTER_DINNER and 0 <= self.arrives(t) <= HOME_BY]
        return max(same_day or [t for t in times if t <= 22 * 60 and self._is_bearable(t)] or [BEFORE_DINNER])

    def _is_bearable(self, departs: int) -> bool:
        arrives = self.arrives(departs)
        return arrives >= 0 and 6 * 60 <= arrives % DAY <= 22 * 60

    def item(self, departs: int) -> Item:
        words, journey = Words(self.request.language), self.journey
        leg = Leg(
            mode=journey.mode,
            start=Stop.at(self.start, words.name(self.start), self.origin.zone),
            end=Stop.at(self.end, words.name(self.end), self.destination.zone),
            km=journey.km,
            minutes=journey.minutes,
            link=journey.link,
        )
        return Item(
            id="",
            kind="journey",
            start=Clock.at(departs),
            end=Clock.at(self.arrives(departs)),
            leg=leg,
            cost=self.cost,
            tips=(words("check_in", minutes=self.check_in),) if self.check_in else (),
        )


def hop(
    request: Request,
    origin: City,
    destination: City,
    date: dt.date,
    places: Sequence[Place],
    least_saving: float,
) -> Hop:
    """`places` are the stations and airports that the sources know, in any city."""
    journey = _choose(request, journeys(origin, destination, date, request.language), least_saving)
    start = terminal(
        origin, journey.mode, _around(origin, destination, places), destination, request.language
    )
    end = terminal(destination, journey.mode, _around(destination, origin, places), origin, request.language)
    return Hop(origin, destination, date, journey, start, end, request)


def _choose(request: Request, options: Sequence[Journey], least_saving: float) -> Journey:
    if wished := [journey for journey in options if journey.mode == request.transport]:
        return wished[0]
    allowed = [journey for journey in options if journey.mode not in request.avoid_transport] or list(options)
    usual = allowed[0]
    # Saving money must not cost the trip itself.
    patience = {"train": min(13, 4 * (request.days or 1)) * 60, "coach": 1.5 * usual.minutes + 60}
    bearable = [journey for journey in allowed if journey.minutes <= patience.get(journey.mode, 0)]
    cheapest = min([usual, *bearable], key=lambda journey: journey.fare.amount)
    return cheapest if float(cheapest.fare.amount) < (1 - least_saving) * float(usual.fare.amount) else usual


def _around(city: City, other: City, places: Sequence[Place]) -> list[Place]:
    return [place for place in places if distance_km(place, city) < distance_km(place, other)]
