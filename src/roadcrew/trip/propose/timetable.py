"""Schedules a trip with what the sources know of its weather, its roads and its exchange rates."""

import asyncio
import datetime as dt
from collections.abc import Sequence
from dataclasses import replace
from zoneinfo import ZoneInfo

from roadcrew.trip.brief import Request
from roadcrew.trip.plan import Day, Item, Plan
from roadcrew.trip.present.compose import composed
from roadcrew.trip.research.shortlist import Shortlist, with_wishes_shared
from roadcrew.trip.schedule import Solver
from roadcrew.trip.schedule.sketch import Sketch
from roadcrew.trip.schedule.stays import stay_dates, stays
from roadcrew.world.atlas import Atlas
from roadcrew.world.calendar import occasions
from roadcrew.world.geo import Point
from roadcrew.world.leg import Connection, Leg
from roadcrew.world.money import Rate
from roadcrew.world.place import City
from roadcrew.world.survey import Weather

DAY_TRIP_KM = 10
ONWARD_FROM = 9 * 60 + 30  # the earliest train to the next city
LONGEST_WAIT = dt.timedelta(hours=2)

Ends = tuple[Point, Point]


async def solver_for(request: Request, shortlists: Sequence[Shortlist], atlas: Atlas) -> Solver:
    weather, rates = await asyncio.gather(
        _weather(request, shortlists, atlas), _rates(request, shortlists, atlas)
    )
    shortlists = with_wishes_shared(shortlists, stay_dates(request, shortlists))
    shortlists = await _with_connections(request, shortlists, atlas)
    return await asyncio.to_thread(Solver, request, shortlists, weather, rates)


async def timetabled(
    plan: Plan, solver: Solver, sketch: Sketch, atlas: Atlas, previous: Sequence[Day] = ()
) -> Plan:
    """`plan` with the sketch's days, and all that follows from them."""
    request = plan.request
    days = await asyncio.to_thread(solver.solve, sketch, previous)
    routed = await routed_legs(days, atlas)
    if any(_overruns(item, routed) for day in days for item in day.items):
        days = await asyncio.to_thread(solver.solve, sketch, days, routed)
        routed = await routed_legs(days, atlas)
    days = await illustrated([with_routes(day, routed) for day in days], atlas)
    dated = (day.but(occasions=occasions(day.city, [day.date], request.language)) for day in days)
    plan = plan.but(days=tuple(dated), rates=tuple(solver.rates), credits=atlas.credits)
    return await asyncio.to_thread(composed, plan, solver.shortlists, atlas.gaps)


async def routed_legs(days: Sequence[Day], atlas: Atlas) -> dict[Ends, Leg]:
    """The transfers about which a source had something to add."""
    routed: dict[Ends, Leg] = {}
    for city in {day.city.id: day.city for day in days}.values():
        times = {
            item.leg: _moment(day.date, item.start.minutes, city)
            for day in days
            for item in day.items
            if day.city == city and item.leg and item.kind == "transfer"
        }
        legs = [leg for leg in times if len(set(_ends(leg))) == 2]  # an area has the position of its sight
        legs = [leg for leg in legs if not (leg.via and leg.km > DAY_TRIP_KM)]  # the notes say how to go
        answers = await atlas.route(legs, city, times)
        routed |= {
            _ends(new): new for old, new in zip(legs, answers, strict=True) if new != old or new.source
        }
    return routed


def with_routes(day: Day, routed: dict[Ends, Leg]) -> Day:
    """The day with its routed legs. Where a routed time overruns its slot, the estimate stays."""

    def routed_item(item: Item) -> Item:
        leg = routed.get(_ends(item.leg)) if item.leg and item.kind == "transfer" else None
        if leg is None or item.leg is None or leg.mode != item.leg.mode:
            return item
        if _overruns(item, routed):
            leg = item.leg if item.leg.rides else item.leg.but(via=leg.via, rides=leg.rides)
        return item.but(leg=leg)

    return day.but(items=tuple(map(routed_item, day.items)))


async def illustrated(days: Sequence[Day], atlas: Atlas) -> tuple[Day, ...]:
    bare = [i.place for day in days for i in day.items if i.kind == "sight" and i.place and not i.place.photo]
    pictured = {place.key: place for place in await atlas.illustrate(bare) if place.photo}
    return tuple(
        day.but(
            items=tuple(i.but(place=pictured.get(i.place.key, i.place)) if i.place else i for i in day.items)
        )
        for day in days
    )


async def _with_connections(
    request: Request, shortlists: Sequence[Shortlist], atlas: Atlas
) -> list[Shortlist]:
    """Real trains and coaches, near the hours at which the journeys would be suggested."""
    found = []
    for n, stay in enumerate(stays(request, shortlists)):
        connections: dict[tuple[dt.date, str, str], Connection] = {}
        for way in (stay.way_in, stay.way_home):
            if way is None or way.departs is not None or way.journey.mode not in ("train", "coach"):
                continue
            is_homeward = way is stay.way_home
            at = (
                _moment(way.date, way.arrives(way.latest()), way.destination)
                if is_homeward
                else _moment(way.date, way.earliest(ONWARD_FROM * bool(n)), way.origin)
            )
            one = await atlas.connection(way.start, way.end, way.journey.mode, at, arrive_by=is_homeward)
            if one is None or one.departs.astimezone(ZoneInfo(way.origin.zone)).date() != way.date:
                continue
            # A far slower one only shows that the timetables lack the usual train.
            wait = max(one.departs - at, at - one.arrives)
            if one.minutes <= 1.5 * way.journey.minutes + 30 and wait <= LONGEST_WAIT:
                connections[way.date, way.journey.mode, way.destination.id] = one
        found.append(replace(stay.shortlist, connections=connections) if connections else stay.shortlist)
    return found


def _moment(date: dt.date, minutes: int, city: City) -> dt.datetime:
    return dt.datetime.combine(date, dt.time(), ZoneInfo(city.zone)) + dt.timedelta(minutes=minutes)


def _ends(leg: Leg) -> Ends:
    return Point(leg.start.lat, leg.start.lon), Point(leg.end.lat, leg.end.lon)


def _overruns(item: Item, routed: dict[Ends, Leg]) -> bool:
    leg = routed.get(_ends(item.leg)) if item.leg and item.kind == "transfer" else None
    is_same = leg is not None and item.leg is not None and leg.mode == item.leg.mode
    return bool(is_same and leg and leg.minutes > item.end.minutes - item.start.minutes)


async def _weather(request: Request, shortlists: Sequence[Shortlist], atlas: Atlas) -> dict[dt.date, Weather]:
    stays = zip(shortlists, stay_dates(request, shortlists), strict=True)
    by_city = await asyncio.gather(*(atlas.weather(shortlist.city, dates) for shortlist, dates in stays))
    return {date: weather for days in by_city for date, weather in days.items()}


async def _rates(request: Request, shortlists: Sequence[Shortlist], atlas: Atlas) -> tuple[Rate, ...]:
    home = (request.budget or request.origin or shortlists[0].city).currency
    foreign = {city.currency for city in (request.origin, *(one.city for one in shortlists)) if city} - {home}
    return tuple([await atlas.rate(currency, home) for currency in sorted(foreign)])
