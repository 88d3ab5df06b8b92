"""The edits that change when a stop is, and for how long."""

from collections.abc import Sequence
from dataclasses import replace

from roadcrew.trip.brief import Change
from roadcrew.trip.brief.edits import Lock, Move, Resize
from roadcrew.trip.brief.wishes import TimeWish
from roadcrew.trip.plan import Day, Item
from roadcrew.trip.revise.fitting import NEAR_MINUTES, editable, fit, near_to, require_open, swapped
from roadcrew.trip.revise.keeping import frame_of, stops_of
from roadcrew.trip.revise.recording import want
from roadcrew.trip.revise.retiming import DayChange, later, wish_of
from roadcrew.trip.revise.working import WorkingPlan
from roadcrew.trip.schedule.rhythm import meals_in, tidy
from roadcrew.world.categories import visit_minutes
from roadcrew.world.clock import DAY, Clock
from roadcrew.world.names import find_named

CLOSE_ENOUGH = 20  # minutes
SHORTEST_MEAL = 30


async def move(work: WorkingPlan, edit: Move) -> None:
    day, item = editable(
        work, edit.item, kinds=("sight", "meal", *["journey"] * bool(edit.at or edit.around))
    )
    target, time = work.day(edit.day) if edit.day else day, edit.at or edit.around
    if item.kind == "journey" and time:
        return await _move_journey(work, day, item, time)
    if edit.before or edit.after:
        return await _reorder(work, item, edit.before or edit.after, comes_first=bool(edit.before))
    if time and not edit.day and item.kind == "sight":
        target = _day_in_town_at(work, day, time)
    _require_same_city(work, item, day, target)
    is_same_day = target.date == day.date
    if item.kind == "meal":
        meal = min(
            meals_in(target.city.country), key=lambda meal: abs(meal.ideal - (time or item.start).minutes)
        )
        if edit.at and not meal.earliest <= edit.at.minutes <= meal.latest:
            raise work.refusal("not_mealtime", earliest=Clock.at(meal.earliest), latest=Clock.at(meal.latest))
        other = next((i for i in stops_of(target) if i.meal == meal.name), None)
        if other is None:
            raise work.refusal("no_room", name=work.name_of(item), dates=work.words.date(target.date))
        if other.id != item.id:
            return await exchange(work, item, other)
    off = abs(item.start.minutes - time.minutes) if time and is_same_day else DAY * (not is_same_day)
    if item.kind == "sight":
        hour = {"at": edit.at, "part": None, "before": ""} if off or edit.at else {}
        item = want(work, item, day=work.number_of(target), date=None, **hour)
    if off <= (0 if edit.at else CLOSE_ENOUGH):
        return work.put_item(item)
    require_open(work, item.place, target)
    moved = later(item, (time.minutes if time else 0) - item.start.minutes)
    staying = [stop for stop in stops_of(target) if stop.id != item.id]
    change = DayChange((*staying, moved), [item.id], [item.id] if edit.at and item.meal else [])
    changes = [change]
    if edit.around:  # Within its own day, it has to end up nearer to that time than it was.
        starts = {item.id: near_to(edit.around, min(NEAR_MINUTES, off - 5))}
        timely = replace(change, stops=(*_making_way(staying), moved), anchored=[item.id], starts=starts)
        changes = [timely] if is_same_day else [timely, change]
    return await _arrive(work, item, day, target, changes)


async def resize(work: WorkingPlan, edit: Resize) -> None:
    day, item = editable(work, edit.item, kinds=("sight", "meal"))
    least = visit_minutes(item.place)[0] if item.kind == "sight" and item.place else SHORTEST_MEAL
    if edit.minutes < least:
        raise work.refusal("too_short", name=work.name_of(item), least=least)
    resized = item.but(end=Clock.at(item.start.minutes + tidy(edit.minutes)))
    resized = want(work, resized, minutes=tidy(edit.minutes)) if item.kind == "sight" else resized
    await fit(work, [(day, DayChange(swapped(day, item, resized), [item.id]))], item.place)


async def lock(work: WorkingPlan, edit: Lock) -> None:
    _, item = work.find(edit.item)
    if item.kind == "transfer":
        raise work.refusal("follows_the_stops")
    work.put_item(item.but(locked=edit.locked))


async def exchange(work: WorkingPlan, one: Item, other: Item) -> None:
    """Two stops change places."""
    if one.id == other.id:
        raise work.refusal("same_place", name=work.name_of(one))
    (day, one), (other_day, other) = editable(work, one.id), editable(work, other.id)
    _require_same_city(work, one, day, other_day)
    slots = {
        slot.id: want(work, _in_slot(item, slot), day=work.number_of(on), **_timing(slot))
        for item, slot, on in ((other, one, day), (one, other, other_day))
    }
    days = {each.date: tuple(slots.get(s.id, s) for s in stops_of(each)) for each in (day, other_day)}
    work.lift(other)
    for date, stops in days.items():
        arrivals = [stop for stop in stops if stop.id in slots]
        for stop in arrivals:
            require_open(work, stop.place, work.on(date))
        ids = [stop.id for stop in arrivals]
        await fit(work, [(work.on(date), DayChange(stops, ids, anchored=ids))], arrivals[0].place)


async def _reorder(work: WorkingPlan, item: Item, other_id: str, comes_first: bool) -> None:
    (day, _), (target, other) = work.find(item.id), work.find(other_id)
    if other not in stops_of(target) or other.id == item.id:
        raise work.refusal("follows_the_stops")
    if target.date == day.date and (item.start < other.start) == comes_first:
        return
    if item.kind == "meal":
        item, other, comes_first = other, item, not comes_first
        editable(work, item.id)
        if item.kind == "meal" or target.date != day.date:
            raise work.refusal("no_order", name=work.name_of(other), other=work.name_of(item))
    _require_same_city(work, item, day, target)
    require_open(work, item.place, target)
    first, second = (item, other) if comes_first else (other, item)
    item = want(work, item, day=work.number_of(target), date=None, at=None, part=None, before="")
    if other.kind == "sight" and item.place and second.place:
        if (old := wish_of(other, work.plan)) and old.before and find_named(old.before, [item.place]):
            other = want(work, other, before="")  # The new order overrules the earlier one.
        asked = want(work, item if comes_first else other, before=work.words.short_name(second.place))
        item, other = (asked, other) if comes_first else (item, asked)
    # It takes the other's time, or follows on from it; the sights that are not locked make way.
    moved = later(item, (other.start if comes_first else other.end).minutes - item.start.minutes)
    stops = (*_making_way([s for s in swapped(target, other, other) if s.id != item.id]), moved)
    starts = {item.id: (0, other.start.minutes) if comes_first else (other.start.minutes, DAY)}
    change = DayChange(stops, [item.id, other.id], starts=starts if other.meal else {})
    await _arrive(work, item, day, target, [change])
    if work.find(first.id)[1].start > work.find(second.id)[1].start:
        raise work.refusal("no_order", name=work.name_of(first), other=work.name_of(second))


async def _move_journey(work: WorkingPlan, day: Day, journey: Item, departs: Clock) -> None:
    delay = departs.minutes - journey.start.minutes
    frame, moved = frame_of(work.plan, day), later(journey, delay)
    if journey in frame.after:
        work.record(Change(add=(TimeWish(moment="departure", at=departs),)))
        frame = replace(frame, after=(moved,), free_until=frame.free_until + delay)
    elif max(journey.end, moved.end).minutes < DAY and frame.before[0].start.minutes + delay >= 0:
        if work.number_of(day) == 1:
            work.record(Change(add=(TimeWish(moment="arrival", at=moved.end),)))
        before = tuple(later(item, delay) for item in frame.before)
        frame = replace(frame, before=before, free_from=frame.free_from + delay)
    else:
        raise work.refusal("overnight")
    change = DayChange(stops_of(day), frame=frame)
    new = await work.retime(day, change)
    if new is None:
        raise work.refusal("locks_in_the_way", date=work.words.date(day.date))
    work.put_day(new)


async def _arrive(work: WorkingPlan, item: Item, day: Day, target: Day, changes: Sequence[DayChange]) -> None:
    if target.date != day.date and item.id not in work.lifted:
        work.lift(work.find(item.id)[1])
    await fit(work, [(work.on(target.date), change) for change in changes], item.place)
    work.lifted.pop(item.id, None)


def _day_in_town_at(work: WorkingPlan, day: Day, time: Clock) -> Day:
    """This day or, if the party has not arrived by then or has left, the nearest that will do."""
    for other in sorted(work.plan.days, key=lambda other: abs(other.date - day.date)):
        frame = frame_of(work.plan, other)
        is_away = (frame.arrival and time.minutes < frame.free_from) or (
            frame.departure and time.minutes > frame.free_until
        )
        if other.city.id == day.city.id and not is_away:
            return other
    return day


def _require_same_city(work: WorkingPlan, item: Item, day: Day, target: Day) -> None:
    if target.city.id != day.city.id:
        raise work.refusal("other_city", name=work.name_of(item), city=work.words.name(target.city))


def _making_way(stops: Sequence[Item]) -> list[Item]:
    return [later(i, -i.start.minutes) if i.kind == "sight" and not i.locked else i for i in stops]


def _in_slot(item: Item, slot: Item) -> Item:
    return later(item, slot.start.minutes - item.start.minutes).but(
        meal=slot.meal, why=item.why * item.edited
    )


def _timing(slot: Item) -> dict[str, object]:
    return {"meal": slot.meal} if slot.meal else {"date": None, "at": None, "part": None, "before": ""}
