"""The edits that reach across days: the dates, the pace, the mornings and the party."""

import datetime as dt
from dataclasses import replace
from math import ceil

from roadcrew.trip.brief import Pace
from roadcrew.trip.brief.edits import Reframe
from roadcrew.trip.check import check
from roadcrew.trip.clock import Clock
from roadcrew.trip.plan import Item
from roadcrew.trip.redating import shifted
from roadcrew.trip.revise.desk import Desk
from roadcrew.trip.revise.keeping import frame_of, hotel_of
from roadcrew.trip.revise.length import resize_trip
from roadcrew.trip.revise.rebudgeting import rebudget
from roadcrew.trip.revise.retiming import DayChange, stops_of
from roadcrew.trip.schedule.rhythm import RHYTHMS
from roadcrew.world.money import Cost, Money
from roadcrew.world.travel import TAXI_SEATS


async def reframe(desk: Desk, edit: Reframe) -> None:
    if edit.start and edit.start != desk.plan.request.start:
        await _redate(desk, edit.start)
    if edit.days and edit.days != len(desk.plan.days):
        await resize_trip(desk, edit.days)
    if edit.pace and edit.pace != desk.plan.request.pace:
        await _repace(desk, edit.pace)
    if edit.not_before:
        await _set_out_at(desk, edit.not_before)
    if edit.people:
        _recount(desk, edit.people)
    if edit.budget:
        await rebudget(desk, edit.budget)


async def _redate(desk: Desk, start: dt.date) -> None:
    """The timetable moves as it is. Only a day that no longer passes is scheduled again."""
    if start < desk.atlas.today:
        raise desk.refusal("past", date=start)
    desk.ask(
        start=start,
        assumptions=tuple(a for a in desk.plan.request.assumptions if str(desk.plan.request.start) not in a),
    )
    desk.plan = await shifted(desk.plan, desk.shortlists(), desk.atlas)
    for date in sorted({f.date for f in check(desk.plan, list(desk.surveys.values())).problems if f.date}):
        day = desk.on(date)
        await desk.reschedule(day, DayChange(stops_of(day), wants_more=True))


async def _repace(desk: Desk, pace: Pace) -> None:
    is_faster = RHYTHMS[pace].most_sights > RHYTHMS[desk.plan.request.pace].most_sights
    desk.ask(pace=pace)
    for day in desk.plan.days:
        # With no length of their own, visits take the one that suits the pace.
        stops = tuple(i.but(end=i.start) if i.kind == "sight" and not i.locked else i for i in stops_of(day))
        await desk.reschedule(day, DayChange(stops, wants_more=is_faster))


async def _set_out_at(desk: Desk, time: Clock) -> None:
    desk.ask(not_before=time)
    for day in desk.plan.days:
        frame = frame_of(desk.plan, day, hotel_of(desk.plan, day))
        if frame.free_from < time.minutes and not (frame.arrival or frame.before):
            await desk.reschedule(day, DayChange(stops_of(day), frame=replace(frame, free_from=time.minutes)))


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
