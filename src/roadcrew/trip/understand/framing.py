"""Bookings give a trip its origin, its route and its dates. A ticket's date overrules a stated one."""

import datetime as dt

from roadcrew.trip.brief import MAX_DAYS, Brief
from roadcrew.trip.brief import wishes as w
from roadcrew.trip.brief.journeys import (
    FIRST_DEPARTURE,
    LAST_BEDTIME,
    SMALL_HOURS,
    TO_AN_APPOINTMENT,
    arrival_of,
    by_hop,
    day_trips,
    is_near,
    minutes_between,
    mode_of,
    stated_times,
    towns_of,
    with_stated_time,
)
from roadcrew.trip.understand.phrases import long_date, phrases
from roadcrew.world.clock import DAY, Clock
from roadcrew.world.geo import distance_km
from roadcrew.world.place import City
from roadcrew.world.travel import journeys
from roadcrew.world.travel.ticketed import town_served

SAME_TOWN_KM = 25
LONGEST_WAY = dt.timedelta(2)


def framed(brief: Brief, today: dt.date, home: City | None = None) -> Brief:
    """Framing it twice changes nothing more."""
    brief = _with_route(_with_origin(brief, home))
    if brief.choose or not brief.destinations:
        return brief
    brief = _with_the_night_before(_with_dates(brief, today), today)
    brief = _in_time_for_appointments(brief, today)
    return brief if brief.origin or home else _with_times(brief)


def _journeys(brief: Brief) -> list[w.BookedJourney]:
    def order(one: w.BookedJourney) -> tuple[bool, bool, dt.date, str]:
        return one.direction != "out", one.direction == "home", one.date or dt.date.min, one.departs or ""

    return sorted((one for one in brief.of(w.BookedJourney) if one.must), key=order)


def _with_origin(brief: Brief, home: City | None) -> Brief:
    tickets = _journeys(brief)
    if brief.origin or not tickets:
        return brief
    first, last = tickets[0], tickets[-1]
    for wish, town, direction in (
        (first, towns_of(first, brief.language)[0], "out"),
        (last, towns_of(last, brief.language)[1], "home"),
    ):
        is_visited = town and any(distance_km(town, city) < SAME_TOWN_KM for city in brief.destinations)
        is_the_way_back = direction == "out" and home and (end := towns_of(wish)[1]) and end.id == home.id
        if town and not (is_visited or is_the_way_back) and wish.direction in (None, direction):
            other = towns_of(wish)[direction == "out"]
            if other or not any(is_near(town, city, wish) for city in brief.destinations):
                return brief.but(origin=town)
    return brief


def _with_route(brief: Brief) -> Brief:
    """Where they sleep counts before where they land."""
    if brief.destinations or brief.choose:
        return brief
    beds = [
        (stay.date or dt.date.max, town)
        for stay in brief.of(w.BookedStay)
        if (town := town_served(stay.city, None, brief.language))
    ]
    stops = list(beds)
    tickets = _journeys(brief)
    outings = {one for pair in day_trips(tickets) for one in pair if pair[0] is not tickets[0]}
    for wish in (one for one in tickets if one not in outings):
        date = wish.date or dt.date.max
        start, end = towns_of(wish, brief.language)
        for town, passed in (
            (start, [*stops]),
            (end, [bed for bed in beds if abs((bed[0] - date).days) <= 1]),
        ):
            is_home = town and brief.origin and distance_km(town, brief.origin) < SAME_TOWN_KM
            if town and not is_home and not any(is_near(town, other, wish) for _, other in passed):
                stops.append((date, town))
    route = {town.id: town for _, town in sorted(stops, key=lambda stop: stop[0])}
    return brief.but(destinations=tuple(route.values()))


def _with_dates(brief: Brief, today: dt.date) -> Brief:
    out, *_, back = by_hop(brief.wishes, brief.origin, brief.destinations, brief.start, brief.days)
    dates = [wish.date for wish in brief.wishes if isinstance(wish, w.Booking) and wish.date and wish != back]
    last = back.date if back and back.departs else None
    if last and back and back.departs and back.departs.minutes < SMALL_HOURS:
        last -= dt.timedelta(1)
    if out and out.date and not (brief.start and out.date < today):
        nights = 0
        if (
            out.departs
            and brief.origin
            and (lands := arrival_of(out, out.date, brief.origin, brief.destinations[0]))
        ):
            nights = max(0, lands - LAST_BEDTIME) // DAY
        brief = _starting(
            brief if brief.start else brief.but(start=out.date + dt.timedelta(nights)), out.date
        )
    elif not brief.start and last and brief.days:
        brief = brief.but(start=last - dt.timedelta(brief.days - 1))
    elif not brief.start and dates:
        brief = brief.but(start=min(dates))
    ends = [one.date + dt.timedelta(one.nights) for one in brief.of(w.BookedStay) if one.date and one.nights]
    last = last or (None if brief.days else max(ends, default=None))
    if not (last and brief.start and 0 <= (last - brief.start).days < MAX_DAYS):
        return brief
    days = (last - brief.start).days + 1
    if brief.days not in (None, days):
        note = phrases(brief.language)("ends_as_booked", date=long_date(last, brief.language), days=days)
        brief = brief.but(assumptions=brief.assumptions | {"days": note}, stay_days=())
    return brief.but(days=days)


def _with_the_night_before(brief: Brief, today: dt.date) -> Brief:
    """To land at 07:55 on the 10th, they leave on the 9th."""
    origin, city, start = brief.origin, brief.destinations[0], brief.start
    booked = by_hop(brief.wishes, origin, brief.destinations, start, brief.days)[0]
    way = with_stated_time(booked, brief.wishes, "arrival")
    if not (origin and start and way and way.arrives) or way.departs or start <= today:
        return brief
    if distance_km(origin, city) < SAME_TOWN_KM:
        return brief
    wished = [one.mode for one in brief.of(w.TransportWish) if not (one.avoid or one.in_town)]
    options = journeys(origin, city, start, brief.language)
    usual = next(
        (one for one in options if one.mode in ([mode_of(way)] if mode_of(way) else wished)), options[0]
    )
    short = usual.minutes - minutes_between(start, 0, origin, way.arrives.minutes, city)
    if short <= 0:
        return brief
    earlier = -(-short // DAY)
    brief, at = _starting(brief, start - dt.timedelta(earlier)), Clock.at(way.arrives.minutes + earlier * DAY)

    def later(wish: w.AnyWish) -> w.AnyWish:
        if isinstance(wish, w.BookedJourney) and booked and wish.subject == booked.subject:
            dated = wish.but(date=wish.date and brief.start, day=wish.day and 1)
            return dated.but(arrives=at, direction="out") if wish.arrives else dated
        return wish.but(at=at) if isinstance(wish, w.TimeWish) and wish.moment == "arrival" else wish

    return brief.but(wishes=tuple(map(later, brief.wishes)))


def _in_time_for_appointments(brief: Brief, today: dt.date) -> Brief:
    """They come the day before, if no journey of the first day would be there in time."""
    origin, city, start = brief.origin, brief.destinations[0], brief.start
    booked = by_hop(brief.wishes, origin, brief.destinations, start, brief.days)[0]
    way = with_stated_time(booked, brief.wishes, "arrival")
    due = [one for one in brief.of(w.Appointment) if start and one.falls_on(start) == start]
    if not (origin and start and due) or start <= today or (way and (way.departs or way.arrives or way.date)):
        return brief
    if distance_km(origin, city) < SAME_TOWN_KM or (brief.days or 1) >= MAX_DAYS:
        return brief
    first = min(due, key=lambda one: one.start)
    minutes = minutes_between(start, FIRST_DEPARTURE, origin, first.start.minutes, city)
    if journeys(origin, city, start, brief.language)[0].minutes + TO_AN_APPOINTMENT <= minutes:
        return brief
    earlier = start - dt.timedelta(1)
    note = phrases(brief.language)(
        "comes_a_day_early", date=long_date(earlier, brief.language), words=first.quote
    )
    brief = _starting(brief, earlier)
    return brief.but(assumptions=brief.assumptions | {"start": note})


def _with_times(brief: Brief) -> Brief:
    """With no origin there is no journey to plan, but the days still begin and end with the tickets."""
    out, *_, back = by_hop(brief.wishes, None, brief.destinations, brief.start, brief.days)
    times = []
    for ticket, moment, time, terminal in (
        (out, "arrival", out and out.arrives, out and out.destination),
        (back, "departure", back and back.departs, back and back.origin),
    ):
        if ticket and time and not stated_times(brief.wishes, moment):
            at = Clock.at(time.minutes + DAY * (moment == "departure" and time.minutes < SMALL_HOURS))
            if not terminal and mode_of(ticket) == "flight":
                terminal = phrases(brief.language)("the_airport")
            times.append(w.TimeWish.model_validate({"moment": moment, "at": at, "terminal": terminal or ""}))
    return brief.but(wishes=(*brief.wishes, *times))


def _starting(brief: Brief, start: dt.date) -> Brief:
    """A start that is only earlier by the way there leaves every other day on its date."""
    if brief.start is None or start == brief.start:
        return brief.but(start=start)
    gained, say = brief.start - start, phrases(brief.language)
    note = say("starts_as_booked", date=long_date(start, brief.language))
    brief = brief.but(start=start, assumptions=brief.assumptions | {"start": note})
    if not dt.timedelta(0) < gained <= LONGEST_WAY:
        return brief
    shares = brief.stay_days
    return brief.but(
        days=brief.days and brief.days + gained.days,
        stay_days=shares and (shares[0] + gained.days, *shares[1:]),
        wishes=tuple(
            wish.but(day=min(MAX_DAYS, wish.day + gained.days))
            if isinstance(wish, w.DatedWish) and wish.day
            else wish
            for wish in brief.wishes
        ),
    )
