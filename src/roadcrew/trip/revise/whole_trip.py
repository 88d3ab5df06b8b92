"""The edits that reach across days: the budget, the pace, the dates, the length and the journeys."""

import asyncio
import datetime as dt
from dataclasses import replace
from functools import partial
from itertools import groupby
from math import ceil

from roadcrew.trip.budget import add_up
from roadcrew.trip.check import check
from roadcrew.trip.clock import DAY, Clock
from roadcrew.trip.plan import Day, Item
from roadcrew.trip.redating import shifted
from roadcrew.trip.request import Pace
from roadcrew.trip.revise.desk import Desk
from roadcrew.trip.revise.edits import Reframe, Refusal
from roadcrew.trip.revise.keeping import frame_of, hotel_of, spending_of
from roadcrew.trip.revise.lodging import change_hotel
from roadcrew.trip.revise.retiming import DayChange, later, stops_of
from roadcrew.trip.schedule.dining import Dining, Restaurants
from roadcrew.trip.schedule.hotels import Hotels
from roadcrew.trip.schedule.items import day_of
from roadcrew.trip.schedule.moves import Moves
from roadcrew.trip.schedule.outline import Base, frames, stays
from roadcrew.trip.schedule.rhythm import RHYTHMS
from roadcrew.trip.schedule.spending import BARE, LAVISH
from roadcrew.trip.schedule.tour import Tour
from roadcrew.world.calendar import occasions
from roadcrew.world.money import Cost, Money
from roadcrew.world.names import name_key
from roadcrew.world.travel import TAXI_SEATS

WORTH_AN_UPGRADE = 1.25  # a budget this far above the total is spent on better beds and meals
LEVEL_STEP = 0.6


async def reframe(desk: Desk, edit: Reframe) -> None:
    if edit.start and edit.start != desk.plan.request.start:
        await _redate(desk, edit.start)
    if edit.days and edit.days != len(desk.plan.days):
        await _resize_trip(desk, edit.days)
    if edit.pace and edit.pace != desk.plan.request.pace:
        await _repace(desk, edit.pace)
    if edit.not_before:
        await _set_out_at(desk, edit.not_before)
    if edit.people:
        _recount(desk, edit.people)
    if edit.budget:
        await _rebudget(desk, edit.budget)


async def move_journey(desk: Desk, day: Day, journey: Item, departs: int) -> None:
    delay = departs - journey.start.minutes
    frame, moved = frame_of(desk.plan, day, hotel_of(desk.plan, day)), later(journey, delay)
    if journey in frame.after:
        desk.ask(departure=Clock.at(departs))
        frame = replace(frame, after=(moved,), free_until=frame.free_until + delay)
    elif max(journey.end, moved.end).minutes < DAY and frame.before[0].start.minutes + delay >= 0:
        if day is desk.plan.days[0]:
            desk.ask(arrival=moved.end)
        frame = replace(
            frame, before=tuple(later(i, delay) for i in frame.before), free_from=frame.free_from + delay
        )
    else:
        raise desk.refusal("overnight")
    await _retime(desk, day, DayChange(stops_of(day), frame=frame, wants_more=True))


async def _retime(desk: Desk, day: Day, change: DayChange) -> None:
    new = await desk.retime(day, change)
    if new is None:
        raise desk.refusal("locks_in_the_way", date=desk.words.date(day.date))
    desk.put_day(new)


async def _redate(desk: Desk, start: dt.date) -> None:
    """The timetable moves as it is. Only a day that no longer passes is scheduled again."""
    if start < desk.atlas.today:
        raise desk.refusal("past", date=start)
    desk.ask(
        start=start,
        assumptions=tuple(a for a in desk.plan.request.assumptions if str(desk.plan.request.start) not in a),
    )
    shortlists = [desk.shortlist(survey.city) for survey in desk.surveys.values()]
    desk.plan = await shifted(desk.plan, shortlists, desk.atlas)
    for date in sorted({f.date for f in check(desk.plan, list(desk.surveys.values())).problems if f.date}):
        day = desk.on(date)
        await _retime(desk, day, DayChange(stops_of(day), wants_more=True))


async def _repace(desk: Desk, pace: Pace) -> None:
    is_faster = RHYTHMS[pace].most_sights > RHYTHMS[desk.plan.request.pace].most_sights
    desk.ask(pace=pace)
    for day in desk.plan.days:
        # With no length of their own, visits take the one that suits the pace.
        stops = tuple(i.but(end=i.start) if i.kind == "sight" and not i.locked else i for i in stops_of(day))
        await _retime(desk, day, DayChange(stops, wants_more=is_faster))


async def _set_out_at(desk: Desk, time: Clock) -> None:
    desk.ask(not_before=time)
    for day in desk.plan.days:
        frame = frame_of(desk.plan, day, hotel_of(desk.plan, day))
        if frame.free_from < time.minutes and not (frame.arrival or frame.before):
            await _retime(desk, day, DayChange(stops_of(day), frame=replace(frame, free_from=time.minutes)))


def _recount(desk: Desk, people: int) -> None:
    """The same trip, priced for another party. Those who join or leave are taken to be adults."""
    was = desk.plan.request
    children = min(was.children, people - 1)
    desk.ask(people=people, rooms=None, children=children, seniors=min(was.seniors, people - children))

    def recounted(item: Item) -> Item:
        seats = TAXI_SEATS + bool(item.leg and item.leg.mode == "car")
        counts = {"person": people, "room": desk.plan.request.rooms_needed, "vehicle": ceil(people / seats)}
        each = Money(amount=item.cost.each, currency=item.cost.currency)
        return item.but(cost=Cost.times(each, counts[item.cost.unit], item.cost.unit, item.cost.basis))

    for day in desk.plan.days:
        desk.put_day(day.but(items=tuple(map(recounted, day.items))))


async def _rebudget(desk: Desk, budget: Money) -> None:
    """The sights stay if they can. The hotel, the meals and the rides follow the money."""
    if budget.amount <= 0:
        raise desk.refusal("no_budget")
    desk.ask(budget=budget, style=None)
    start, total = desk.plan, _total(desk)
    if total <= budget.amount <= WORTH_AN_UPGRADE * total:
        return
    is_richer = total <= budget.amount
    fares = _total(desk, only_journeys=True)
    now = spending_of(start, start.days[0].city).level
    level = min(LAVISH, now * (max(0.0, float(budget.amount) - fares) / max(1.0, total - fares)) ** 1.3)
    while not is_richer or level > now:
        desk.plan, level = start, max(BARE, level)
        try:
            await _spend(desk, level)
        except Refusal:
            desk.plan = start
        if _total(desk) <= budget.amount:
            return
        if level == BARE:
            least = desk.words.money(Money.of(round(min(total, _total(desk)) + 0.5), budget.currency))
            raise desk.refusal("budget_too_low", budget=desk.words.money(budget), least=least)
        level *= LEVEL_STEP
    desk.plan = start


async def _spend(desk: Desk, level: float) -> None:
    for city in [survey.city for survey in desk.surveys.values()]:
        days = [day for day in desk.plan.days if day.city.id == city.id]
        spending = replace(spending_of(desk.plan, city), level=level)
        nights = [item for day in days for item in day.items if item.kind == "hotel"]
        if nights and nights[0].place:
            is_fixed = desk.plan.request.booked_hotel or any(item.locked for item in nights)
            hotel = Hotels(desk.plan.request, desk.shortlist(city), len(days)).choose(spending)
            await change_hotel(desk, city, nights[0].place if is_fixed else hotel, spending=spending)
        else:
            await _retime(desk, days[0], DayChange(stops_of(days[0]), spending=spending))


def _total(desk: Desk, only_journeys: bool = False) -> float:
    plan = desk.plan
    days = [day.but(items=(item,)) for day, item in plan.walk("journey")] if only_journeys else plan.days
    return float(add_up(days, (plan.request.budget or plan.total).currency, plan.rates).total.amount)


async def _resize_trip(desk: Desk, length: int) -> None:
    """Days come and go at the end. Those before the earlier of the two last days are not touched."""
    old = desk.plan
    shares = [len(list(days)) for _, days in groupby(old.days, key=lambda day: day.city.id)]
    shares[-1] += length - len(old.days)
    if shares[-1] < 1:
        raise desk.refusal("city_would_go", city=desk.words.name(old.days[-1].city))
    if locked := [item for day in old.days[length:] for item in stops_of(day) if item.locked]:
        raise desk.refusal("locked", name=desk.name_of(locked[0]))
    if locked := [item for item in old.days[-1].items if item.kind == "journey" and item.locked]:
        raise desk.refusal("locked", name=desk.name_of(locked[-1]))
    pivot = old.days[min(length, len(old.days)) - 1]
    city, hotel, spending = pivot.city, hotel_of(old, pivot), spending_of(old, pivot.city)
    rides = [item for _, item in old.walk("journey") if item.leg]
    desk.ask(days=length, stay_days=tuple(shares) if len(shares) > 1 else ())
    request, places = desk.plan.request, desk.shortlist(city)
    same_way = request.but(transport=rides[-1].leg.mode) if rides and rides[-1].leg else request
    stay = stays(same_way, [desk.shortlist(survey.city) for survey in desk.surveys.values()])[-1]
    if stay.dates[0] == request.dates[-1]:
        hotel = None
    elif hotel is None:
        hotel = Hotels(request, places, len(stay.dates)).choose(spending)
    base = Base(hotel, Moves(request, city, spending, {}))
    weather = await desk.atlas.weather(city, stay.dates)
    outline = frames(request, stay, base, None, weather)
    if rides and outline[-1].after:
        outline[-1] = replace(outline[-1], after=(outline[-1].after[0].but(id=rides[-1].id),))
    first, *added = [frame for frame in outline if frame.date >= pivot.date]
    if (was := frame_of(old, pivot, hotel)).arrival:
        first = replace(first, before=was.before, start=was.start, free_from=was.free_from)

    blanks = [
        Day(date=f.date, city=city, items=(), occasions=occasions(city, [f.date], request.language))
        for f in added
    ]
    desk.reserve_ids()
    desk.plan = desk.plan.but(days=(*old.days[:length], *blanks))
    cut = tuple(i.place for day in old.days[length:] for i in stops_of(day) if i.kind == "sight" and i.place)
    await _retime(desk, pivot, DayChange(stops_of(pivot), frame=first, wants_more=True, welcome=cut))

    taken = {name_key(item.place.name) for _, item in desk.plan.walk("sight") if item.place}
    places = replace(places, sights=tuple(p for p in places.sights if name_key(p.place.name) not in taken))
    dining = Dining(Restaurants(request, places), spending, partial(desk.words.area, "food"))
    dining.note_eaten(item.place for _, item in desk.plan.walk("meal") if item.place)
    routes = await asyncio.to_thread(Tour(request, places, base.moves, dining, spending).plan, added)
    for frame, route, blank in zip(added, routes, blanks, strict=True):
        desk.put_day(day_of(frame, route, request, spending).but(occasions=blank.occasions))
