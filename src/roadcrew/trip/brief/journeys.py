"""Tells which journey of a trip each booking is for."""

import datetime as dt
from collections.abc import Iterable, Sequence
from itertools import pairwise
from zoneinfo import ZoneInfo

from roadcrew.trip.brief import Request
from roadcrew.trip.brief.wishes import AnyWish, BookedJourney, TimeWish
from roadcrew.world.clock import DAY
from roadcrew.world.geo import distance_km
from roadcrew.world.leg import JourneyMode
from roadcrew.world.place import City
from roadcrew.world.travel.ticketed import mode_at, town_served
from roadcrew.world.value import Language

FLIGHT_REACH_KM, GROUND_REACH_KM = 250, 60  # from a terminal to a town that it may stand for
SMALL_HOURS = 5 * 60  # a journey home before this leaves in the night after the last day
FIRST_DEPARTURE = 6 * 60
TO_AN_APPOINTMENT = 90  # minutes from a terminal, or back to one
LAST_BEDTIME = 4 * 60  # whoever arrives later has spent the night aboard


def mode_of(wish: BookedJourney) -> JourneyMode | None:
    return wish.mode or mode_at(wish.origin) or mode_at(wish.destination)


def towns_of(wish: BookedJourney, language: Language = "en") -> tuple[City | None, City | None]:
    mode = mode_of(wish)
    return town_served(wish.origin, mode, language), town_served(wish.destination, mode, language)


def is_near(town: City, other: City, wish: BookedJourney) -> bool:
    return distance_km(town, other) <= (FLIGHT_REACH_KM if mode_of(wish) == "flight" else GROUND_REACH_KM)


def minutes_between(date: dt.date, departs: int, start: City, arrives: int, end: City) -> int:
    """Each time is on its own town's clock, counted from the midnight that began `date` there."""
    leaves, lands = (
        (dt.datetime.combine(date, dt.time(), ZoneInfo(town.zone)) + dt.timedelta(minutes=time)).timestamp()
        for time, town in ((departs, start), (arrives, end))
    )
    return round((lands - leaves) / 60)


def arrival_of(wish: BookedJourney, date: dt.date, start: City, end: City) -> int | None:
    """People write the time of a landing on the next day as if it were on this one."""
    if not (wish.arrives and wish.departs):
        return wish.arrives.minutes if wish.arrives else None
    minutes = minutes_between(date, wish.departs.minutes, start, wish.arrives.minutes, end)
    return wish.arrives.minutes + DAY * (-minutes // DAY + 1 if minutes <= 0 else 0)


def by_hop(
    wishes: Iterable[AnyWish],
    origin: City | None,
    cities: Sequence[City],
    start: dt.date | None,
    days: int | None,
) -> list[BookedJourney | None]:
    """The booking, if any, for the way out, for each move on, and for the way home."""
    hops = list(pairwise([origin, *cities, origin]))
    found: list[BookedJourney | None] = [None] * len(hops)
    journeys = [wish for wish in wishes if isinstance(wish, BookedJourney) and wish.must]
    bare = next((wish for wish in journeys if is_for_both_ways(wish)), None)
    journeys = [wish for wish in journeys if not is_for_both_ways(wish)]
    for wish in sorted(journeys, key=lambda one: (not any(towns_of(one)), one.date or dt.date.max)):
        date = wish.falls_on(start) if start else None
        day = (date - start).days if date and start else None
        misfits = [
            (misfit, n)
            for n, hop in enumerate(hops)
            if not found[n] and (misfit := _misfit(wish, hop, n / (len(hops) - 1), day, days)) is not None
        ]
        if misfits:
            found[min(misfits)[1]] = wish
    return [found[0] or bare, *found[1:-1], found[-1] or bare]


def is_for_both_ways(wish: BookedJourney) -> bool:
    """Whether it tells of no one journey, as in "the flights are paid"."""
    told = (
        wish.direction,
        wish.origin,
        wish.destination,
        wish.departs,
        wish.arrives,
        wish.date,
        wish.day,
        wish.number,
    )
    return not any(told)


def day_trips(wishes: Iterable[AnyWish]) -> list[tuple[BookedJourney, BookedJourney]]:
    """The pairs that go to a town and back on one day."""
    timed = [
        wish
        for wish in wishes
        if isinstance(wish, BookedJourney) and (wish.date or wish.day) and wish.departs
    ]
    return [
        (out, back)
        for out, back in pairwise(sorted(timed, key=lambda one: (str(one.date), one.day or 0, one.departs)))
        if (out.date, out.day) == (back.date, back.day)
        and all(ends := towns_of(out))
        and towns_of(back) in (ends[::-1], (ends[1], None))
    ]


def bookings_for(request: Request, cities: Sequence[City]) -> list[BookedJourney | None]:
    return by_hop(request.wishes, request.origin, cities, request.start, request.days)


def with_stated_time(
    booked: BookedJourney | None, wishes: Iterable[AnyWish], moment: str
) -> BookedJourney | None:
    """All that is known of the way there ("arrival") or home ("departure")."""
    stated = stated_times(wishes, moment)
    if not (booked and stated):
        return booked or stated
    told = ("origin", "destination", "departs", "arrives")
    return booked.but(**{name: getattr(booked, name) or getattr(stated, name) for name in told})


def _misfit(
    wish: BookedJourney, hop: tuple[City | None, City | None], along: float, day: int | None, days: int | None
) -> tuple[float, float] | None:
    """How far its ends and its date are from a hop that lies `along` the trip, or None if it is another's."""
    direction = "out" if along == 0 else "home" if along == 1 else "onward"
    if wish.direction not in (None, direction) and not all(towns_of(wish)):
        return None
    km = 0.0
    for town, planned, is_home in zip(towns_of(wish), hop, (along == 0, along == 1), strict=True):
        if town and planned and is_near(town, planned, wish):
            km += distance_km(town, planned)
        # Some fly home to another town.
        elif town and planned and not (is_home and all(towns_of(wish)) and mode_of(wish) == "flight"):
            return None
        elif town:
            km += FLIGHT_REACH_KM
    return km, abs(day / max(1, (days or day + 1) - 1) - along) if day is not None else 0


def stated_times(wishes: Iterable[AnyWish], moment: str) -> BookedJourney | None:
    """A time of arrival or departure, as the journey that it tells of."""
    for wish in wishes:
        if isinstance(wish, TimeWish) and wish.moment == moment == "arrival":
            return BookedJourney(destination=wish.terminal, arrives=wish.at, paid=False, must=False)
        if isinstance(wish, TimeWish) and wish.moment == moment == "departure":
            return BookedJourney(origin=wish.terminal, departs=wish.at, paid=False, must=False)
    return None
