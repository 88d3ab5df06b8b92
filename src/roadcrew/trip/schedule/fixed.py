"""Puts a brief's appointments and kept hours into the frames of its days."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from roadcrew.trip.brief import Request
from roadcrew.trip.brief.journeys import day_trips, is_near, mode_of, towns_of
from roadcrew.trip.brief.wishes import Appointment, FreeHours
from roadcrew.trip.plan import Item
from roadcrew.trip.research.shortlist import Shortlist
from roadcrew.trip.schedule.frame import EARLY_FOR_APPOINTMENTS, Frame
from roadcrew.trip.schedule.moves import Moves
from roadcrew.trip.schedule.pricing import booked_cost
from roadcrew.trip.schedule.rhythm import tidy
from roadcrew.trip.schedule.visits import may_be_shut
from roadcrew.trip.words import Words
from roadcrew.world.categories import serves
from roadcrew.world.clock import Clock
from roadcrew.world.costs import usual_prices
from roadcrew.world.money import Cost, Money
from roadcrew.world.place import Place
from roadcrew.world.travel import journeys, terminal
from roadcrew.world.travel.ticketed import terminal_named

EVENING_IN = 21 * 60  # hours that are kept free until then end the day
SHORTEST_KEPT = 30
PARK_UNTIL = 17 * 60


def with_fixed(
    frame: Frame, request: Request, shortlist: Shortlist, moves: Moves, pinned: Collection[str] = ()
) -> Frame:
    """What the day's journeys leave no time for stays out, and the checker says so.

    A ticket for a known sight is a visit like any other, unless its wish's id is `pinned`.
    """
    if not frame.free_minutes:
        return frame
    appointments = sorted(
        (*_appointments(frame, request, shortlist, pinned), *_day_trips(frame, request, shortlist)),
        key=lambda item: item.start,
    )
    fixed: list[Item] = []
    for item in appointments:
        way = move.minutes if item.place and (move := moves.between(frame.start, item.place)) else 0
        begin = item.start.minutes - way - EARLY_FOR_APPOINTMENTS
        end = item.end.minutes + frame.way_back_minutes(item.place, moves)
        is_too_early = frame.arrival and begin + EARLY_FOR_APPOINTMENTS < frame.free_from
        if (
            is_too_early
            or (frame.departure and end > frame.free_until)
            or (fixed and item.start < fixed[-1].end)
        ):
            continue
        begin = frame.free_from if frame.arrival else max(0, min(frame.free_from, begin))
        frame = replace(frame, free_from=begin, free_until=max(frame.free_until, end))
        fixed.append(item)
    for item in _kept_hours(frame, request, moves):
        start, end = item.start.minutes, item.end.minutes
        for other in fixed:  # Kept hours give way to an appointment, and to the ride there and back.
            way = move.minutes if item.place and (move := moves.between(other.place, item.place)) else 0
            first, last = (
                other.start.minutes - way - EARLY_FOR_APPOINTMENTS * bool(way),
                other.end.minutes + way,
            )
            if first < end and start < last:
                start, end = (start, first) if first - start > end - last else (last, end)
        if end - start >= SHORTEST_KEPT:
            fixed.append(item.but(start=Clock.at(start), end=Clock.at(end)))
    return replace(frame, fixed=tuple(sorted(fixed, key=lambda item: item.start)))


def _appointments(
    frame: Frame, request: Request, shortlist: Shortlist, pinned: Collection[str]
) -> Iterator[Item]:
    words, city = Words(request.language), frame.city
    tickets = {wish.id: pick.place for pick in shortlist.sights for wish in pick.tickets}
    for wish in request.wishes:
        if not isinstance(wish, Appointment) or (wish.id in tickets and wish.id not in pinned):
            continue
        if (wish.falls_on(request.start) or request.start) != frame.date:
            continue
        known, end = tickets.get(wish.id) or shortlist.venues.get(wish.id), wish.end.minutes
        if known and wish.id in tickets and serves(known, "theme_park") and not frame.departure:
            end = max(end, PARK_UNTIL)
        named = dict.fromkeys(filter(None, ("" if wish.meal and wish.place else wish.title, wish.place)))
        title, middle = " · ".join(named) or words("appointment"), frame.hotel or city
        is_shut = known and wish.id in tickets and may_be_shut(known, frame.date)
        place = known or Place(
            name=wish.place or title,
            lat=middle.lat,
            lon=middle.lon,
            source="request",
            kind="sight",
            standing="unverified",
        )
        cost = Cost.times(wish.price or Money.of(0, city.currency), 1, "person", "estimate")
        if wish.meal and not wish.price:
            price = (known and known.price) or Money.of(usual_prices(city).meal.usual, city.currency)
            cost = Cost.times(price, request.people, "person", "estimate")
        yield Item(
            id="",
            kind="fixed",
            start=wish.start,
            end=Clock.at(max(end, wish.start.minutes + 5)),
            title=title,
            place=place.but(kind="sight"),
            cost=cost.but(paid=wish.paid),
            meal=wish.meal,
            tips=(words("ticket_when_shut"),) if is_shut else () if known else (words("place_unknown"),),
            wish=wish.id,
        )


def _day_trips(frame: Frame, request: Request, shortlist: Shortlist) -> Iterator[Item]:
    """Fixed items for return journeys booked within one day. The hours away are not planned."""
    words, city, places = Words(request.language), frame.city, shortlist.survey.places
    for out, back in day_trips(request.wishes):
        start, away = towns_of(out, request.language)
        if not (start and away and out.departs and back.departs) or not is_near(start, city, out):
            continue
        if out.falls_on(request.start) != frame.date or frame.arrival:
            continue
        mode = mode_of(out) or "train"
        place = terminal_named(out.origin, mode, city, places, words.language)
        place = place or terminal(city, mode, places, away, words.language)
        minutes = journeys(away, city, frame.date, words.language)[0].minutes
        home = back.arrives or Clock.at(back.departs.minutes + minutes)
        for wish, key, times in (
            (out, "day_trip", (out.departs, back.departs)),
            (back, "day_trip_back", (back.departs, home)),
        ):
            yield Item(
                id="",
                kind="fixed",
                start=times[0],
                end=times[1],
                title=f"{wish.number} {words(key, city=away.name)}".strip(),
                place=place,
                cost=booked_cost(
                    wish.price or Money.of(0, city.currency), request.people, "person", wish.paid
                ),
                wish=wish.id,
            )


def _kept_hours(frame: Frame, request: Request, moves: Moves) -> Iterator[Item]:
    """Fixed items for the hours to be kept free, cut to the hours that the day has."""
    words = Words(request.language)
    for wish in request.wishes:
        if not isinstance(wish, FreeHours) or wish.falls_on(request.start) not in (None, frame.date):
            continue
        is_in = wish.at_hotel or (wish.end.minutes >= EVENING_IN and frame.stays_the_night)
        place = frame.hotel if is_in else None
        way = move.minutes if place and (move := moves.between(frame.start, place)) else 0
        start = tidy(max(wish.start.minutes, frame.free_from + way))
        end = min(
            wish.end.minutes,
            frame.free_until - frame.way_back_minutes(place or frame.hotel or frame.start, moves),
        )
        if end - start >= SHORTEST_KEPT:
            yield Item(
                id="",
                kind="fixed",
                start=Clock.at(start),
                end=Clock.at(end),
                title=words("kept_at_hotel" if wish.at_hotel else "kept_free"),
                place=place,
                cost=Cost.times(Money.of(0, frame.city.currency), 1, "person", "estimate"),
                wish=wish.id,
            )
