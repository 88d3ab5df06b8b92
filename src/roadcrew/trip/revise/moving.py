"""The edits that change when a stop is, and for how long."""

from collections.abc import Sequence
from dataclasses import replace

from roadcrew.trip.brief.edits import Lock, Move, Resize
from roadcrew.trip.clock import DAY, Clock
from roadcrew.trip.plan import Day, Item
from roadcrew.trip.revise.fitting import NEAR_MINUTES, editable, near_to, require_open, swapped, take_best
from roadcrew.trip.revise.journeys import move_journey
from roadcrew.trip.revise.retiming import DayChange, later, stops_of
from roadcrew.trip.revise.working import WorkingPlan
from roadcrew.trip.schedule.rhythm import MEALS, tidy
from roadcrew.world.categories import visit_minutes

CLOSE_ENOUGH = 20  # minutes


async def move(work: WorkingPlan, edit: Move) -> None:
    day, item = work.find(edit.item)
    if item.kind == "journey" and (edit.at or edit.around) and not item.locked:
        return await move_journey(work, day, item, (edit.at or edit.around or item.start).minutes)
    day, item = editable(work, edit.item, kinds=("sight", "meal"))
    if edit.before or edit.after:
        return await _reorder(work, item, edit.before or edit.after, comes_first=bool(edit.before))
    target, time = work.day(edit.day) if edit.day else day, edit.at or edit.around
    _require_same_city(work, item, day, target)
    if item.kind == "meal":
        meal = min(MEALS, key=lambda meal: abs(meal.ideal - (time or item.start).minutes))
        if edit.at and not meal.earliest <= edit.at.minutes <= meal.latest:
            raise work.refusal("not_mealtime", earliest=Clock.at(meal.earliest), latest=Clock.at(meal.latest))
        other = next((i for i in stops_of(target) if i.meal == meal.name), None)
        if other is None:
            raise work.refusal("no_room", name=work.name_of(item), dates=work.words.date(target.date))
        if other is not item:
            return await exchange(work, item, other)
    if target is day and time is None:
        return None
    require_open(work, item.place, target)
    moved = later(item, time.minutes - item.start.minutes) if time else item
    if item.kind == "sight" and edit.at:
        moved = moved.but(end=moved.start)  # its length may give
    staying = [stop for stop in stops_of(target) if stop is not item]
    staying = _making_way(staying) if edit.around else staying
    change = DayChange((*staying, moved), [item.id], [item.id] if edit.at else [])
    if edit.around:
        # Within its own day, it has to end up nearer to that time than it was.
        off = abs(item.start.minutes - edit.around.minutes) if target is day else DAY
        if off <= CLOSE_ENOUGH:
            return None
        change = replace(
            change, keen=[item.id], starts={item.id: near_to(edit.around, min(NEAR_MINUTES, off - 5))}
        )
    await _arrive(work, item, day, target, change)


async def _reorder(work: WorkingPlan, item: Item, other_id: str, comes_first: bool) -> None:
    (day, _), (target, other) = work.find(item.id), work.find(other_id)
    if other not in stops_of(target) or other is item:
        raise work.refusal("follows_the_stops")
    if target is day and (item.start < other.start) == comes_first:
        return
    if item.kind == "meal":
        item, other, comes_first = other, item, not comes_first
        editable(work, item.id)
        if item.kind == "meal" or target is not day:
            raise work.refusal("no_order", name=work.name_of(other), other=work.name_of(item))
    _require_same_city(work, item, day, target)
    require_open(work, item.place, target)
    # It takes the other's time, or follows on from it; the sights that are not locked make way.
    moved = later(item, (other.start if comes_first else other.end).minutes - item.start.minutes)
    first, second = (item, other) if comes_first else (other, item)
    stops = (*_making_way([stop for stop in stops_of(target) if stop is not item]), moved)
    # The scheduler knows no order, so a time is sought that the one starts before and the other after.
    times = sorted(range(9 * 60, 21 * 60, 90), key=lambda time: abs(time - other.start.minutes))[:4]
    times = [other.start.minutes] if other.kind == "meal" or other.locked else times
    starts = ({first.id: (0, time), second.id: (time, DAY)} for time in times)
    await _arrive(
        work, item, day, target, *(DayChange(stops, [item.id, other.id], starts=one) for one in starts)
    )
    if work.find(first.id)[1].start > work.find(second.id)[1].start:
        raise work.refusal("no_order", name=work.name_of(first), other=work.name_of(second))


def _require_same_city(work: WorkingPlan, item: Item, day: Day, target: Day) -> None:
    if target.city.id != day.city.id:
        raise work.refusal("other_city", name=work.name_of(item), city=work.words.name(target.city))


def _making_way(stops: Sequence[Item]) -> list[Item]:
    return [later(i, -i.start.minutes) if i.kind == "sight" and not i.locked else i for i in stops]


async def _arrive(work: WorkingPlan, item: Item, day: Day, target: Day, *changes: DayChange) -> None:
    """The day that it leaves takes in, if it can, the sights that it crowds out."""
    await take_best(work, [(target, change) for change in changes], item.place)
    if target is not day:
        stayed = {stop.id for stop in stops_of(work.on(target.date))}
        left_out = tuple(i for i in stops_of(target) if i.kind == "sight" and i.id not in stayed)
        await take_best(work, [(day, DayChange(swapped(day, item, None), welcome=left_out))], item.place)


async def resize(work: WorkingPlan, edit: Resize) -> None:
    day, item = editable(work, edit.item, kinds=("sight", "meal"))
    least = visit_minutes(item.place)[0] if item.kind == "sight" and item.place else 30
    if edit.minutes < least:
        raise work.refusal("too_short", name=work.name_of(item), least=least)
    resized = item.but(end=Clock.at(item.start.minutes + tidy(edit.minutes)))
    await take_best(
        work, [(day, DayChange(swapped(day, item, resized), [item.id], sized=[item.id]))], item.place
    )


async def lock(work: WorkingPlan, edit: Lock) -> None:
    _, item = work.find(edit.item)
    if item.kind == "transfer":
        raise work.refusal("follows_the_stops")
    work.put_item(item.but(locked=edit.locked))


async def exchange(work: WorkingPlan, one: Item, other: Item) -> None:
    """Two stops change places."""
    if one is other:
        raise work.refusal("same_place", name=work.name_of(one))
    (day, _), (other_day, _) = work.find(one.id), editable(work, other.id)
    _require_same_city(work, one, day, other_day)
    slots = {one.id: (other, one), other.id: (one, other)}
    for each in {day.date: day, other_day.date: other_day}.values():
        stops = [_in_slot(*slots[stop.id]) if stop.id in slots else stop for stop in stops_of(each)]
        arrivals = [stop for stop in stops if stop.id in slots]
        for stop in arrivals:
            require_open(work, stop.place, each)
        ids = [stop.id for stop in arrivals]
        await take_best(work, [(each, DayChange(tuple(stops), ids, keen=ids))], arrivals[0].place)


def _in_slot(item: Item, slot: Item) -> Item:
    return later(item, slot.start.minutes - item.start.minutes).but(
        meal=slot.meal, why=item.why if item.edited else ""
    )
