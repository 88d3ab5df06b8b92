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
from roadcrew.trip.revise.keeping import frame_of, hotel_of
from roadcrew.trip.revise.length import resize_trip
from roadcrew.trip.revise.rebudgeting import rebudget
from roadcrew.trip.revise.retiming import DayChange, stops_of
from roadcrew.trip.revise.working import WorkingPlan
from roadcrew.trip.schedule.rhythm import RHYTHMS
from roadcrew.world.money import Cost, Money
from roadcrew.world.travel import TAXI_SEATS


async def reframe(work: WorkingPlan, edit: Reframe) -> None:
    if edit.start and edit.start != work.plan.request.start:
        await _redate(work, edit.start)
    if edit.days and edit.days != len(work.plan.days):
        await resize_trip(work, edit.days)
    if edit.pace and edit.pace != work.plan.request.pace:
        await _repace(work, edit.pace)
    if edit.not_before:
        await _set_out_at(work, edit.not_before)
    if edit.people:
        _recount(work, edit.people)
    if edit.budget:
        await rebudget(work, edit.budget)


async def _redate(work: WorkingPlan, start: dt.date) -> None:
    """The timetable moves as it is. Only a day that no longer passes is scheduled again."""
    if start < work.atlas.today:
        raise work.refusal("past", date=start)
    work.ask(
        start=start,
        assumptions=tuple(a for a in work.plan.request.assumptions if str(work.plan.request.start) not in a),
    )
    work.plan = await shifted(work.plan, work.shortlists(), work.atlas)
    for date in sorted({f.date for f in check(work.plan, list(work.surveys.values())).problems if f.date}):
        day = work.on(date)
        await work.reschedule(day, DayChange(stops_of(day), wants_more=True))


async def _repace(work: WorkingPlan, pace: Pace) -> None:
    is_faster = RHYTHMS[pace].most_sights > RHYTHMS[work.plan.request.pace].most_sights
    work.ask(pace=pace)
    for day in work.plan.days:
        # With no length of their own, visits take the one that suits the pace.
        stops = tuple(i.but(end=i.start) if i.kind == "sight" and not i.locked else i for i in stops_of(day))
        await work.reschedule(day, DayChange(stops, wants_more=is_faster))


async def _set_out_at(work: WorkingPlan, time: Clock) -> None:
    work.ask(not_before=time)
    for day in work.plan.days:
        frame = frame_of(work.plan, day, hotel_of(work.plan, day))
        if frame.free_from < time.minutes and not (frame.arrival or frame.before):
            await work.reschedule(day, DayChange(stops_of(day), frame=replace(frame, free_from=time.minutes)))


def _recount(work: WorkingPlan, people: int) -> None:
    """The same trip, priced for another party. Those who join or leave are taken to be adults."""
    was = work.plan.request
    children = min(was.children, people - 1)
    work.ask(people=people, rooms=None, children=children, seniors=min(was.seniors, people - children))

    def recounted(item: Item) -> Item:
        seats = TAXI_SEATS + bool(item.leg and item.leg.mode == "car")
        counts = {"person": people, "room": work.plan.request.rooms_needed, "vehicle": ceil(people / seats)}
        each = Money(amount=item.cost.each, currency=item.cost.currency)
        return item.but(cost=Cost.times(each, counts[item.cost.unit], item.cost.unit, item.cost.basis))

    for day in work.plan.days:
        work.put_day(day.but(items=tuple(map(recounted, day.items))))
