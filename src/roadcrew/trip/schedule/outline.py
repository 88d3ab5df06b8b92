"""The skeleton of a trip: which city on which date, the journeys, and each day's free hours."""

import datetime as dt
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from roadcrew.errors import InputError
from roadcrew.trip.brief import Request
from roadcrew.trip.clock import DAY
from roadcrew.trip.plan import Item
from roadcrew.trip.research.shortlist import Shortlist
from roadcrew.trip.schedule.frame import Frame
from roadcrew.trip.schedule.hops import Hop, hop
from roadcrew.trip.schedule.items import transfer
from roadcrew.trip.schedule.moves import Moves
from roadcrew.trip.schedule.rhythm import rhythm_of, tidy
from roadcrew.trip.words import Words
from roadcrew.world.place import City, Place
from roadcrew.world.survey import Weather
from roadcrew.world.travel import CHECK_IN_MINUTES, terminal


@dataclass(frozen=True)
class Stay:
    """The dates in one city. The day of moving on belongs to the next."""

    shortlist: Shortlist
    dates: tuple[dt.date, ...]
    way_in: Hop | None
    way_home: Hop | None

    @property
    def city(self) -> City:
        return self.shortlist.city


@dataclass(frozen=True)
class Base:
    """Where a stay sleeps, and how it gets about."""

    hotel: Place | None
    moves: Moves


def stays(request: Request, shortlists: Sequence[Shortlist], least_saving: float = 1.0) -> list[Stay]:
    """A slower way to travel is taken if it saves more than `least_saving`, as a share of the fare."""
    terminals = [p for one in shortlists for p in one.survey.places if p.kind in ("station", "airport")]

    def between(start: City | None, end: City | None, date: dt.date) -> Hop | None:
        if start is None or end is None or (start.lat, start.lon) == (end.lat, end.lon):
            return None
        way = "home" if end is request.origin else "out" if start is request.origin else "onward"
        liked = (
            one for one in request.wishes if one.type == "journey" and not one.must and one.direction == way
        )
        mode = next((one.mode for one in liked if one.destination in ("", end.name)), request.transport)
        return hop(request.but(transport=mode), start, end, date, terminals, least_saving)

    result, previous = [], request.origin
    for shortlist, dates in zip(shortlists, stay_dates(request, len(shortlists)), strict=True):
        way_home = between(shortlist.city, request.origin, dates[-1]) if shortlist is shortlists[-1] else None
        result.append(Stay(shortlist, dates, between(previous, shortlist.city, dates[0]), way_home))
        previous = shortlist.city
    return result


def stay_dates(request: Request, cities: int) -> list[tuple[dt.date, ...]]:
    """As the user shared the days out, or else evenly, the earlier cities taking what is over."""
    days, shares = len(request.dates), request.stay_days
    if days < cities:
        raise InputError(Words(request.language)("too_many_cities", cities=cities, days=days))
    if len(shares) != cities or sum(shares) != days or not all(shares):
        shares = tuple(days // cities + (n < days % cities) for n in range(cities))
    dates = iter(request.dates)
    return [tuple(islice(dates, share)) for share in shares]


def frames(
    request: Request, stay: Stay, base: Base, last_base: Base | None, weather: Mapping[dt.date, Weather]
) -> list[Frame]:
    rhythm, hotel = rhythm_of(request), base.hotel
    days = [
        Frame(
            date,
            stay.city,
            start=hotel,
            free_from=rhythm.set_out,
            free_until=rhythm.back_by,
            hotel=hotel,
            way_back=(hotel,) if hotel and date != request.dates[-1] else (),
            stays_the_night=date != request.dates[-1],
            weather=weather.get(date),
        )
        for date in stay.dates
    ]
    _arrive(days, request, stay, last_base)
    if stay.dates[-1] == request.dates[-1]:
        days[-1] = _depart(days[-1], request, stay, base.moves)
    return days


def _arrive(days: list[Frame], request: Request, stay: Stay, last_base: Base | None) -> None:
    fixed = request.arrival.minutes if request.arrival and stay.dates[0] == request.start else None
    before: list[Item] = []
    if way := stay.way_in:
        move = last_base.moves.between(last_base.hotel, way.start) if last_base else None
        ready = rhythm_of(request).set_out + move.minutes + way.check_in if move else 0
        departs = way.earliest(ready)
        if fixed is not None:
            departs = (departs + fixed - way.arrives(departs)) % DAY
        if move:
            before.append(transfer(move, departs - way.check_in, Words(request.language), way.origin))
        before.append(way.item(departs))
        place, free_from = way.end, tidy(way.arrives(departs) + way.getting_out)
        nights_aboard = max(0, way.arrives(departs) - 4 * 60) // DAY
    elif fixed is not None:
        place, free_from, nights_aboard = _own_terminal(request, stay), fixed, 0
    else:
        return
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
        follows_a_night_aboard=nights_aboard > 0,
    )


def _depart(day: Frame, request: Request, stay: Stay, moves: Moves) -> Frame:
    fixed = request.departure.minutes if request.departure else None
    after: tuple[Item, ...] = ()
    if way := stay.way_home:
        departs = way.latest() if fixed is None else fixed
        place, free_until, after = way.start, departs - way.check_in, (way.item(departs),)
    elif fixed is not None:
        place = _own_terminal(request, stay)
        free_until = fixed - CHECK_IN_MINUTES[request.transport or "train"]
    else:
        return day
    if day.arrival and free_until < day.free_from + 60:
        raise _no_time(request, stay)
    bags = (day.hotel,) if day.hotel and not day.arrival else ()
    if bags and (ride := moves.between(day.hotel, place)):  # An early departure means an early start.
        day = replace(day, free_from=max(0, min(day.free_from, free_until - ride.minutes)))
    return replace(day, free_until=free_until, way_back=(*bags, place), departure=True, after=after)


def _own_terminal(request: Request, stay: Stay) -> Place:
    """For a traveller who gave a time of arrival or departure, but no origin."""
    places = stay.shortlist.survey.places
    return terminal(stay.city, request.transport or "train", places, stay.city, request.language)


def _no_time(request: Request, stay: Stay) -> InputError:
    words = Words(request.language)
    return InputError(words("no_time_left", city=words.name(stay.city), days=len(request.dates) + 1))
