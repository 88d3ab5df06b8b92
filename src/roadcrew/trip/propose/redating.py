"""Moves a finished plan to its request's new start date."""

import asyncio
import datetime as dt
from collections.abc import Sequence

from roadcrew.trip.plan import Day, Item, Plan
from roadcrew.trip.present.compose import composed
from roadcrew.trip.propose import planned as planned_again
from roadcrew.trip.research.shortlist import Shortlist, shortlist
from roadcrew.trip.schedule.visits import may_be_shut
from roadcrew.trip.words import Words
from roadcrew.world.atlas import Atlas
from roadcrew.world.calendar import occasions
from roadcrew.world.categories import is_outdoor
from roadcrew.world.survey import Weather


async def shifted(plan: Plan, shortlists: Sequence[Shortlist], atlas: Atlas) -> Plan:
    """The same timetable, with the weather, holidays, links and rates of its new dates. It is not checked."""
    request = plan.request
    moves = list(zip(plan.days, request.dates, strict=True))
    weather: dict[dt.date, Weather] = {}
    for places in shortlists:
        weather |= await atlas.weather(places.city, [date for day, date in moves if day.city == places.city])
    events = [(day.city, one) for day in plan.days for one in day.occasions if one.kind == "event"]
    days = tuple(
        day.but(
            date=date,
            weather=weather.get(date),
            items=tuple(_relinked(item, day.date.isoformat(), date.isoformat()) for item in day.items),
            occasions=(
                *occasions(day.city, [date], request.language),
                *(one for city, one in events if (city, one.date) == (day.city, date)),
            ),
        )
        for day, date in moves
    )
    rates = tuple([await atlas.rate(rate.base, rate.quote) for rate in plan.rates])
    return await asyncio.to_thread(composed, plan.but(days=days, rates=rates), shortlists, atlas.gaps)


def is_spoiled(moved: Plan, old: Plan) -> bool:
    """Whether a plan that still passes on its new dates is worse than a new schedule would be."""
    left_out = any(unmet.wish in old.request.must_see for unmet in old.unmet)
    return _troubles(moved) > _troubles(old) or (left_out and moved.request.start != old.request.start)


async def rescheduled(plan: Plan, shortlists: Sequence[Shortlist], atlas: Atlas) -> Plan:
    """New days that favour the old sights, keeping each sentence that is still true. It is not checked."""
    old = {item.place.key: item for _, item in plan.walk("sight") if item.place}
    locked = tuple(item.place.name for item in old.values() if item.locked and item.place)
    if locked:
        insistent = plan.request.but(must_see=(*plan.request.must_see, *locked))
        shortlists = [shortlist(insistent, one.survey) for one in shortlists]
    fresh = await planned_again(
        plan.but(days=(), summary=""), [one.favouring(old) for one in shortlists], atlas
    )
    words = Words(plan.request.language)
    names = {key: words.short_name(item.place) for key, item in old.items() if item.place}
    summaries = {_sights(day): day.summary for day in plan.days}

    def with_old_words(item: Item) -> Item:
        before = old.get(item.place.key) if item.place else None
        if item.place is None or before is None or before.place is None:
            return item
        names_a_neighbour = any(name in before.why for key, name in names.items() if key != item.place.key)
        is_stale = not before.edited and (
            names_a_neighbour or abs(item.start.minutes - before.start.minutes) > 120
        )
        place = item.place.but(photo=item.place.photo or before.place.photo)
        return item.but(why=item.why if is_stale else before.why, locked=before.locked, place=place)

    days = (
        day.but(summary=summaries.get(_sights(day), ""), items=tuple(map(with_old_words, day.items)))
        for day in fresh.days
    )
    planned = {words.name(item.place) for _, item in fresh.walk("sight") if item.place}
    guides = (g.but(also_see=tuple(name for name in g.also_see if name not in planned)) for g in fresh.guides)
    return fresh.but(days=tuple(days), guides=tuple(guides))


def _relinked(item: Item, old_date: str, new_date: str) -> Item:
    return item.but(leg=item.leg.but(link=item.leg.link.replace(old_date, new_date))) if item.leg else item


def _troubles(plan: Plan) -> int:
    return sum(
        may_be_shut(item.place, day.date)
        or bool(day.weather and day.weather.is_wet and is_outdoor(item.place))
        for day, item in plan.walk("sight")
        if item.place
    )


def _sights(day: Day) -> tuple[object, ...]:
    """What a day's summary rests on."""
    return tuple((item.place.key, item.start) for item in day.items if item.place and item.kind != "hotel")
