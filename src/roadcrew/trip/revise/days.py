"""The edits that are about a day as a whole."""

from dataclasses import replace

from roadcrew.trip.brief.edits import KeepFree, Lighten, Remove, SwapDays
from roadcrew.trip.revise import stops
from roadcrew.trip.revise.fitting import require_open
from roadcrew.trip.revise.keeping import frame_of, hotel_of
from roadcrew.trip.revise.retiming import DayChange, stops_of
from roadcrew.trip.revise.working import WorkingPlan
from roadcrew.world.names import find_named


async def lighten(work: WorkingPlan, edit: Lighten) -> None:
    day, musts = work.day(edit.day), work.plan.request.must_see
    sights = [item for item in day.items if item.kind == "sight"]
    spare = [i for i in sights if i.place and not (i.locked or any(find_named(m, [i.place]) for m in musts))]
    if spare:
        least = min(spare, key=lambda item: item.place.fame if item.place else 0)
        await stops.remove(work, Remove(item=least.id))
    if sum(item.kind == "sight" for item in work.on(day.date).items) >= len(sights):
        raise work.refusal("no_lighter", date=work.words.date(day.date))


async def swap(work: WorkingPlan, edit: SwapDays) -> None:
    """Each day gets all of the other's sights, or nothing changes."""
    one, other = work.day(edit.day), work.day(edit.other)
    if one.city.id != other.city.id:
        raise work.refusal("other_city", name=one.title, city=work.words.name(other.city))
    if locked := [item for item in (*stops_of(one), *stops_of(other)) if item.locked]:
        raise work.refusal("locked", name=work.name_of(locked[0]))
    work.reserve_ids()
    work.put_day(other.but(items=tuple(item for item in other.items if item.kind != "meal")))
    for day, source in ((one, other), (other, one)):
        sights = [item for item in source.items if item.kind == "sight"]
        for item in sights:
            require_open(work, item.place, day)
        new = await work.retime(day, DayChange(stops_of(source), chosen=[item.id for item in sights]))
        if new is None:
            names = work.words.listing(map(work.name_of, sights))
            raise work.refusal("no_room", name=names, dates=work.words.date(day.date))
        work.put_day(new.but(title="", summary=""))


async def keep_free(work: WorkingPlan, edit: KeepFree) -> None:
    start, end = edit.start.minutes, edit.end.minutes
    for day in [work.day(edit.day)] if edit.day else work.plan.days:
        frame = frame_of(work.plan, day, hotel_of(work.plan, day))
        busy = [item for item in day.items if item.kind == "sight"]
        if edit.at_hotel and start == 0 and not (frame.arrival or frame.before):
            frame, busy = replace(frame, free_from=end), list(day.items[:1])
        elif edit.at_hotel and start and frame.stays_the_night:
            frame, busy = replace(frame, free_until=start), list(day.items[-2:-1])
        if any(item.start.minutes < end and start < item.end.minutes for item in busy):
            await work.reschedule(day, DayChange(stops_of(day), frame=frame, free=(start, end)))
