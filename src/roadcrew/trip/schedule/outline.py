"""Each day's free hours, between the journeys and the hotels."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from roadcrew.errors import InputError
from roadcrew.trip.brief import Request
from roadcrew.trip.brief.journeys import LAST_BEDTIME, bookings_for, mode_of, with_stated_time
from roadcrew.trip.plan import Item
from roadcrew.trip.schedule.frame import Bed, Frame
from roadcrew.trip.schedule.hops import BAGGAGE_CLAIM_MINUTES, Hop
from roadcrew.trip.schedule.items import transfer
from roadcrew.trip.schedule.moves import Moves
from roadcrew.trip.schedule.rhythm import meals_in, rhythm_of, tidy
from roadcrew.trip.schedule.stays import ONE_DAY, Stay
from roadcrew.trip.words import Words
from roadcrew.world.clock import DAY
from roadcrew.world.place import Place
from roadcrew.world.survey import Weather
from roadcrew.world.travel import CHECK_IN_MINUTES, terminal
from roadcrew.world.travel.ticketed import terminal_named

NIGHT_MINUTES = 8 * 60
DINNER_AND_HOME = 105  # minutes


@dataclass(frozen=True)
class Base:
    """Where a stay sleeps, and how it gets about."""

    hotel: Place | None
    moves: Moves
    beds: Mapping[dt.date, Bed] = field(default_factory=dict)  # for the nights that are not at `hotel`
    nights: tuple[dt.date, ...] = ()

    def on(self, date: dt.date) -> Place | None:
        """The hotel of that night, or of the stay's nearest."""
        night = min(max(date, self.nights[0]), self.nights[-1]) if self.nights else date
        return self.beds[night].place if night in self.beds else self.hotel


def frames(
    request: Request, stay: Stay, base: Base, last_base: Base | None, weather: Mapping[dt.date, Weather]
) -> list[Frame]:
    """A frame for each of the stay's dates, and for any part-day shared with another city."""
    rhythm, days = rhythm_of(request), []
    back_by = max(rhythm.back_by, meals_in(stay.city.country)[-1].ideal + DINNER_AND_HOME)
    shared = [way.date for way in (stay.way_in, stay.way_on) if way]
    last = stay.way_on.date if stay.way_on else request.dates[-1]
    for date in sorted({*stay.dates, *shared}):
        start, hotel = base.on(date - ONE_DAY), base.on(date)
        days.append(
            Frame(
                date,
                stay.city,
                start=start,
                free_from=rhythm.set_out,
                free_until=back_by,
                hotel=hotel,
                leave_bags_at=None if hotel is start else hotel,
                way_back=(hotel,) if hotel and date != last else (),
                stays_the_night=date != last,
                weather=weather.get(date),
                bed=base.beds.get(date),
            )
        )
    _arrive(days, request, stay, last_base)
    for n, day in enumerate(days[:-1]):
        if day.arrival and day.hotel and (ride := base.moves.between(day.start, day.hotel)):
            rested = tidy(day.free_from + ride.minutes + NIGHT_MINUTES - DAY)
            if rested > rhythm.early_start:
                days[n + 1] = replace(days[n + 1], free_from=max(rhythm.set_out, rested), rested_by=rested)
    if days[-1].date == last:
        days[-1] = _depart(days[-1], request, stay, base.moves)
    return days


def landing(request: Request, stay: Stay) -> tuple[Place, int] | None:
    """Where and when the party stands in the street, counted from the midnight before it set out."""
    if way := stay.way_in:
        return way.end, tidy(way.arrives(way.earliest()) + way.getting_out)
    if request.arrival and stay.dates[0] == request.start:
        place = _own_terminal(request, stay, "arrival")
        return place, request.arrival.minutes + BAGGAGE_CLAIM_MINUTES * (place.kind == "airport")
    return None


def _arrive(days: list[Frame], request: Request, stay: Stay, last_base: Base | None) -> None:
    if not (landed := landing(request, stay)):
        return
    (place, free_from), before, nights_aboard = landed, list[Item](), 0
    if way := stay.way_in:
        if not stay.shares_its_first_day:
            before = _setting_out(way, request, last_base)
        arrives = way.arrives(before[-1].start.minutes if before else way.earliest())
        free_from, nights_aboard = tidy(arrives + way.getting_out), max(0, arrives - LAST_BEDTIME) // DAY
    if nights_aboard >= len(days):
        raise _no_time(request, stay)
    for n in range(nights_aboard):
        days[n] = replace(
            days[n], start=None, free_from=DAY, free_until=0, way_back=(), stays_the_night=False
        )
    days[0] = replace(days[0], before=tuple(before))
    day = days[nights_aboard]
    days[nights_aboard] = replace(
        day,
        start=place,
        free_from=free_from - nights_aboard * DAY,
        leave_bags_at=day.hotel if day.stays_the_night else None,
        arrival=True,
    )


def _setting_out(way: Hop, request: Request, last_base: Base | None) -> list[Item]:
    """The journey, and the ride to it from the last city's hotel."""
    move = last_base.moves.between(last_base.on(way.date), way.start) if last_base else None
    if move is None:
        return [way.item(way.earliest())]
    departs = way.earliest(rhythm_of(request).set_out + move.minutes + way.check_in)
    at_terminal = max(move.minutes, departs - way.check_in)
    return [transfer(move, at_terminal, Words(request.language), way.origin), way.item(departs)]


def _depart(day: Frame, request: Request, stay: Stay, moves: Moves) -> Frame:
    after: tuple[Item, ...] = ()
    if way := stay.way_on or stay.way_home:
        departs = way.latest()
        place, free_until, after = way.start, departs - way.check_in, (way.item(departs),)
    elif request.departure:
        place = _own_terminal(request, stay, "departure")
        free_until = (
            request.departure.minutes - CHECK_IN_MINUTES["flight" if place.kind == "airport" else "train"]
        )
    else:
        return day
    if day.arrival and free_until < day.free_from + 60:
        raise _no_time(request, stay)
    bags = (day.hotel,) if day.hotel and not day.arrival else ()
    if bags and (ride := moves.between(day.hotel, place)):  # An early departure means an early start.
        day = replace(day, free_from=max(0, min(day.free_from, free_until - ride.minutes)))
    return replace(day, free_until=free_until, way_back=(*bags, place), departure=True, after=after)


def _own_terminal(request: Request, stay: Stay, moment: str) -> Place:
    """The terminal to assume when a time of arrival or departure is given, but no origin."""
    city, places = stay.city, stay.shortlist.survey.places
    booked = bookings_for(request, request.destinations)[0 if moment == "arrival" else -1]
    said = with_stated_time(booked, request.wishes, moment)
    name = (said.destination if moment == "arrival" else said.origin) if said else ""
    mode = (mode_of(said) if said else None) or request.transport
    named = terminal_named(name, mode, city, places, request.language)
    return named or terminal(city, mode or "train", places, city, request.language)


def _no_time(request: Request, stay: Stay) -> InputError:
    words = Words(request.language)
    return InputError(words("no_time_left", city=words.name(stay.city), days=len(request.dates) + 1))
