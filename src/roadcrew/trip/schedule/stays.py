"""The route of a trip: which city on which dates, the journeys between, and the nights that are booked."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

from roadcrew.errors import InputError
from roadcrew.trip.brief import Request, brief_of
from roadcrew.trip.brief.journeys import bookings_for, mode_of, with_stated_time
from roadcrew.trip.brief.wishes import BookedJourney, BookedStay, TransportWish
from roadcrew.trip.research.shortlist import Shortlist
from roadcrew.trip.schedule.hops import Hop, hop
from roadcrew.trip.schedule.sketch import AdvisedJourney, Travel
from roadcrew.trip.words import Words
from roadcrew.world.exchange import convert
from roadcrew.world.gazetteer import key_of
from roadcrew.world.geo import distance_km
from roadcrew.world.names import find_named
from roadcrew.world.place import City, Place
from roadcrew.world.travel.ticketed import town_served

ONE_DAY = dt.timedelta(1)
MIDDAY = 14 * 60  # a journey whose middle is later leaves most of its day to the city before
WORTH_A_MORNING = 12 * 60  # a booked journey on that leaves after this has a morning's sights before it
SAME_TOWN_KM, AIRPORT_KM, SAME_TERMINAL_KM = 40, 100, 2
QUICKEST, SLOWEST, CHEAPEST, DEAREST = 0.7, 4, 0.25, 3  # times the estimate


@dataclass(frozen=True)
class Stay:
    """The dates in one city. The day of moving on is the next city's, unless a ticket is for late in it."""

    shortlist: Shortlist
    dates: tuple[dt.date, ...]
    way_in: Hop | None
    way_home: Hop | None
    way_on: Hop | None = None  # the next stay's way in, if part of its day is spent here
    shares_its_first_day: bool = False  # with the stay before
    nights: tuple[dt.date, ...] = ()
    booked: tuple[tuple[dt.date, BookedStay], ...] = ()  # by night

    @property
    def city(self) -> City:
        return self.shortlist.city


def stays(
    request: Request, shortlists: Sequence[Shortlist], least_saving: float = 1.0, travel: Travel | None = None
) -> list[Stay]:
    """The trip's stays. A slower mode is taken if it saves more than `least_saving` of the fare."""
    dates = stay_dates(request, shortlists)
    tickets = bookings_for(request, [one.city for one in shortlists])
    ways: list[Hop | None] = []
    for n, usual in enumerate([*(own[0] for own in dates), request.dates[-1]]):
        booked = ticket.falls_on(request.start) if (ticket := tickets[n]) and 0 < n < len(dates) else None
        date = booked if booked in (usual - ONE_DAY, usual) else usual
        advised = travel.get(n) if travel and not tickets[n] else None
        way = _hop(_going_by(request, advised), shortlists, n, date or usual, least_saving)
        ways.append(_as_advised(way, advised, is_home=n == len(dates)) if way and advised else way)

    def is_shared(n: int) -> bool:
        way = ways[n] if 0 < n < len(dates) else None
        is_late = way and way.booking and (way.date < dates[n][0] or (way.departs or 0) >= WORTH_A_MORNING)
        return bool(is_late)

    route = []
    for n, (shortlist, (way_in, way_out)) in enumerate(zip(shortlists, pairwise(ways), strict=True)):
        first = way_in.first_night if way_in else dates[n][0]
        last = way_out.date if way_out else (*dates, request.dates[-1:])[n + 1][0]
        nights = tuple(date for date in request.dates if first <= date < last)
        home, on = way_out if n == len(dates) - 1 else None, way_out if is_shared(n + 1) else None
        route.append(Stay(shortlist, dates[n], way_in, home, on, is_shared(n), nights))
    return [replace(stay, booked=tuple(_booked(request, shortlists, stay))) for stay in route]


def _going_by(request: Request, advised: AdvisedJourney | None) -> Request:
    """The request with the expert's mode of travel, unless the traveller chose or ruled out one."""
    if not (advised and advised.mode) or advised.mode in request.avoid_transport:
        return request
    wishes = (wish.but(slow=False) if isinstance(wish, TransportWish) else wish for wish in request.wishes)
    is_a_tour = len(request.destinations) > 1 and not request.choose  # so their mode may be for one journey
    mode = advised.mode if is_a_tour else request.transport or advised.mode
    return request.but(transport=mode, wishes=tuple(wishes))


def _as_advised(way: Hop, advised: AdvisedJourney, is_home: bool) -> Hop:
    """The hop with the expert's details, unless its time is stated or they are far from the estimate."""
    journey = way.journey
    if way.departs is not None or advised.mode not in (None, journey.mode):
        return way
    if advised.minutes and QUICKEST <= advised.minutes / journey.minutes <= SLOWEST:
        journey = journey.but(minutes=advised.minutes)
    if advised.fare and journey.fare.amount and journey.mode != "car":
        fare = convert(advised.fare, journey.fare.currency)
        journey = (
            journey.but(fare=fare) if CHEAPEST <= fare.amount / journey.fare.amount <= DEAREST else journey
        )

    def terminal(told: Place | None, usual: Place, city: City) -> Place:
        reach = AIRPORT_KM if journey.mode == "flight" else SAME_TOWN_KM
        if told is None or distance_km(told, city) > reach:
            return usual
        is_the_same = usual.standing == "sourced" and distance_km(told, usual) < SAME_TERMINAL_KM
        return usual if is_the_same else told.but(kind="airport" if journey.mode == "flight" else "station")

    return replace(
        way,
        journey=journey,
        is_advised=True,
        departs=None if is_home and way.request.home_by else advised.departs,
        start=terminal(advised.start, way.start, way.origin),
        end=terminal(advised.end, way.end, way.destination),
    )


def stay_dates(request: Request, shortlists: Sequence[Shortlist]) -> list[tuple[dt.date, ...]]:
    """Each stay's dates: as booked or asked for, or else shared evenly with any extra days first."""
    days, cities = len(request.dates), len(shortlists)
    if days < cities:
        raise InputError(Words(request.language)("too_many_cities", cities=cities, days=days))
    shares = request.stay_days
    is_stated = len(shares) == cities and sum(shares) == days and all(shares)
    stated = list(accumulate(shares)) if is_stated else []
    firsts = {0: 0, cities: days}  # of each stay, counted from the start
    for n in range(1, cities):
        by_ticket, by_stay = (
            _first_by_ticket(request, shortlists, n),
            _first_by_stay(request, shortlists, n, firsts),
        )
        first = by_ticket or (stated[n - 1] if stated else by_stay)
        earlier = max(m for m in firsts if m < n)
        if first and firsts[earlier] + n - earlier <= first <= days - (cities - n):
            firsts[n] = first
    for start, end in pairwise(sorted(firsts)):
        share, over = divmod(firsts[end] - firsts[start], end - start)
        firsts |= {start + n: firsts[start] + n * share + min(n, over) for n in range(end - start)}
    return [request.dates[firsts[n] : firsts[n + 1]] for n in range(cities)]


def _hop(
    request: Request, shortlists: Sequence[Shortlist], n: int, date: dt.date, least_saving: float = 1.0
) -> Hop | None:
    """The way into stay `n`, or home from the last."""
    cities = [one.city for one in shortlists]
    start, end = [request.origin, *cities, request.origin][n : n + 2]
    booking = ticket = bookings_for(request, cities)[n]
    if n in (0, len(cities)):
        ticket = with_stated_time(booking, brief_of(request).wishes, "departure" if n else "arrival")
    if start is None or end is None or (start.lat, start.lon) == (end.lat, end.lon):
        return None
    kinds = (
        ("station", "airport", "metro") if ticket and mode_of(ticket) != "flight" else ("station", "airport")
    )
    terminals = [place for one in shortlists for place in one.survey.places if place.kind in kinds]
    direction = "out" if n == 0 else "home" if n == len(cities) else "onward"
    for wish in (wish for wish in request.wishes if isinstance(wish, BookedJourney)):
        # A journey that is not a must only sets the mode.
        if not wish.must and wish.direction == direction and wish.destination in ("", end.name):
            request = request.but(transport=wish.mode)
    way = hop(request, start, end, date, terminals, least_saving, ticket, booking)
    found = shortlists[min(n, len(cities) - 1)].connections.get((date, way.journey.mode, way.destination.id))
    return way.by(found) if found and way.departs is None else way


def _first_by_ticket(request: Request, shortlists: Sequence[Shortlist], n: int) -> int | None:
    ticket = bookings_for(request, [one.city for one in shortlists])[n]
    if not (ticket and (date := ticket.falls_on(request.start))):
        return None
    way, day = _hop(request, shortlists, n, date), (date - request.start).days
    is_late = way and way.departs is not None and way.departs + way.journey.minutes / 2 >= MIDDAY
    return day + bool((is_late or not day) and day + len(shortlists) - n < len(request.dates))


def _first_by_stay(
    request: Request, shortlists: Sequence[Shortlist], n: int, firsts: dict[int, int]
) -> int | None:
    """The first night that is booked in city `n`, or else the one after those in the city before."""
    here, before = (_stays_in(request, shortlists, shortlists[m].city) for m in (n, n - 1))
    if dated := [date for wish in here if (date := wish.falls_on(request.start))]:
        return (min(dated) - request.start).days
    if not before or not all(wish.nights for wish in before):
        return None
    night = request.dates[firsts[n - 1]] if n - 1 in firsts else None
    if night and (way := _hop(request, shortlists, n - 1, night)):
        night = way.first_night
    for wish in before:
        night = wish.date or max(filter(None, (night, wish.falls_on(request.start))), default=None)
        night = night and night + ONE_DAY * (wish.nights or 0)
    return (night - request.start).days if night else None


def _stays_in(request: Request, shortlists: Sequence[Shortlist], city: City) -> list[BookedStay]:
    """The booked stays in this city.

    A hotel's city is the one named with it, or the one that lists it, or else that of the hotel before.
    """
    cities, found = [one.city for one in shortlists], []
    last: City | None = cities[0]
    for wish in (wish for wish in request.wishes if isinstance(wish, BookedStay)):
        if town := town_served(wish.city, None, request.language):
            last = min(cities, key=lambda one: distance_km(one, town))
            last = last if distance_km(last, town) <= SAME_TOWN_KM else None
        elif len(cities) > 1:
            named = (
                c for c in cities if any(key_of(name) in key_of(wish.hotel) for name in c.names.values())
            )
            having = (one.city for one in shortlists if find_named(wish.hotel, one.hotels))
            last = next(named, None) or next(having, None) or _city_on(request, cities, wish) or last
        else:
            last = city
        found += [wish] * (last == city)
    return found


def _city_on(request: Request, cities: Sequence[City], wish: BookedStay) -> City | None:
    """The city that the trip is probably in on a booking's date, before the days are shared out."""
    if not (date := wish.falls_on(request.start)) or date not in request.dates:
        return None
    shares = request.stay_days if len(request.stay_days) == len(cities) else [1] * len(cities)
    along = (date - request.start).days / len(request.dates) * sum(shares)
    return next(city for city, end in zip(cities, accumulate(shares), strict=True) if along < end)


def _booked(
    request: Request, shortlists: Sequence[Shortlist], stay: Stay
) -> Iterator[tuple[dt.date, BookedStay]]:
    """Each booked night of a stay, with its booking. Dated bookings take their nights first."""
    wishes, free = _stays_in(request, shortlists, stay.city), list(stay.nights)
    firsts = {wish: wish.falls_on(request.start) for wish in wishes}
    for wish in sorted(wishes, key=lambda one: (not firsts[one], not one.nights and bool(firsts[one]))):
        first = firsts[wish]
        nights = [night for night in free if first is None or night >= first]
        if wish.nights:
            nights = [
                night
                for night in nights[: wish.nights]
                if not wish.date or (night - wish.date).days < wish.nights
            ]
        else:
            later = [date for date in firsts.values() if date and first and date > first]
            undated = [one for one in wishes[wishes.index(wish) + 1 :] if not firsts[one]]
            nights = [night for night in nights if night < min(later, default=dt.date.max)]
            nights = nights[: max(1, len(nights) - sum(one.nights or 1 for one in undated))]
        free = [night for night in free if night not in nights]
        yield from ((night, wish) for night in nights)
