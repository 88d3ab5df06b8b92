"""Schedules a trip with what the sources know of its weather, its roads and its exchange rates."""

import asyncio
import datetime as dt
from collections.abc import Sequence

from roadcrew.trip.brief import Request
from roadcrew.trip.plan import Day, Item, Plan
from roadcrew.trip.present.compose import composed
from roadcrew.trip.research.shortlist import Shortlist
from roadcrew.trip.schedule import Scheduler
from roadcrew.trip.schedule.outline import stay_dates
from roadcrew.world.atlas import Atlas
from roadcrew.world.calendar import occasions
from roadcrew.world.geo import Point
from roadcrew.world.leg import Leg
from roadcrew.world.money import Rate
from roadcrew.world.survey import Weather

Ends = tuple[Point, Point]


async def timetabled(plan: Plan, shortlists: Sequence[Shortlist], atlas: Atlas) -> Plan:
    """`plan` with new days for its request, and all that follows from them."""
    request = plan.request
    weather, rates = await asyncio.gather(
        _weather(request, shortlists, atlas), _rates(request, shortlists, atlas)
    )
    scheduler = await asyncio.to_thread(Scheduler, request, shortlists, weather, rates)
    days = await asyncio.to_thread(scheduler.schedule)
    routed = await routed_legs(days, atlas)
    if any(_overruns(item, routed) for day in days for item in day.items):
        days = await asyncio.to_thread(scheduler.schedule, routed)
        routed = await routed_legs(days, atlas)
    days = await illustrated([with_routes(day, routed) for day in days], atlas)
    dated = (day.but(occasions=occasions(day.city, [day.date], request.language)) for day in days)
    plan = plan.but(days=tuple(dated), rates=rates, credits=atlas.credits)
    return await asyncio.to_thread(composed, plan, shortlists, atlas.gaps)


async def routed_legs(days: Sequence[Day], atlas: Atlas) -> dict[Ends, Leg]:
    """The transfers about which a source had something to add."""
    routed: dict[Ends, Leg] = {}
    for city in {day.city.id: day.city for day in days}.values():
        items = (item for day in days if day.city == city for item in day.items)
        legs = [item.leg for item in items if item.leg and item.kind == "transfer"]
        legs = [leg for leg in legs if len(set(_ends(leg))) == 2]  # an area has the position of its sight
        answers = await atlas.route(legs, city)
        routed |= {
            _ends(new): new for old, new in zip(legs, answers, strict=True) if new != old or new.source
        }
    return routed


def with_routes(day: Day, routed: dict[Ends, Leg]) -> Day:
    """A time that does not fit its slot is left out: the labelled estimate stands."""

    def routed_item(item: Item) -> Item:
        leg = routed.get(_ends(item.leg)) if item.leg and item.kind == "transfer" else None
        if leg is None or item.leg is None:
            return item
        return item.but(leg=item.leg.but(via=leg.via) if _overruns(item, routed) else leg)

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


def _ends(leg: Leg) -> Ends:
    return Point(leg.start.lat, leg.start.lon), Point(leg.end.lat, leg.end.lon)


def _overruns(item: Item, routed: dict[Ends, Leg]) -> bool:
    leg = routed.get(_ends(item.leg)) if item.leg and item.kind == "transfer" else None
    return leg is not None and leg.minutes > item.end.minutes - item.start.minutes


async def _weather(request: Request, shortlists: Sequence[Shortlist], atlas: Atlas) -> dict[dt.date, Weather]:
    stays = zip(shortlists, stay_dates(request, len(shortlists)), strict=True)
    by_city = await asyncio.gather(*(atlas.weather(shortlist.city, dates) for shortlist, dates in stays))
    return {date: weather for days in by_city for date, weather in days.items()}


async def _rates(request: Request, shortlists: Sequence[Shortlist], atlas: Atlas) -> tuple[Rate, ...]:
    home = (request.budget or request.origin or shortlists[0].city).currency
    foreign = {city.currency for city in (request.origin, *(one.city for one in shortlists)) if city} - {home}
    return tuple([await atlas.rate(currency, home) for currency in sorted(foreign)])
