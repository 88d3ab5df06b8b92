"""The edits that are about a day as a whole."""

from dataclasses import replace

from roadcrew.trip.brief import Change
from roadcrew.trip.brief.edits import Lighten, SwapDays
from roadcrew.trip.brief.wishes import EatWish, VisitWish
from roadcrew.trip.plan import Day, Item
from roadcrew.trip.revise.fitting import editable, require_open
from roadcrew.trip.revise.keeping import frame_of, hotel_of, stops_of
from roadcrew.trip.revise.recording import reject
from roadcrew.trip.revise.retiming import DayChange, wish_of
from roadcrew.trip.revise.working import WorkingPlan
from roadcrew.trip.schedule.rhythm import tidy
from roadcrew.trip.understand.reading import Whereabouts
from roadcrew.world.categories import is_outdoor
from roadcrew.world.clock import Clock
from roadcrew.world.names import find_named

LIE_IN_UNTIL = 13 * 60  # whoever is at the hotel by then has not set out yet


async def lighten(work: WorkingPlan, edit: Lighten) -> None:
    day = work.day(edit.day)
    spare = [item for item in day.visits if not (item.locked or item.wish or wish_of(item, work.plan))]
    if spare:
        least = min(spare, key=lambda item: item.place.fame if item.place else 0)
        reject(work, least, edit.day)
        work.lift(least)
        await work.settle()
    if len(work.on(day.date).visits) >= len(day.visits):
        raise work.refusal("no_lighter", date=work.words.date(day.date))


async def swap(work: WorkingPlan, edit: SwapDays) -> None:
    """Each day gets all of the other's sights, or nothing changes."""
    one, other = work.day(edit.day), work.day(edit.other)
    if one.city.id != other.city.id:
        raise work.refusal("other_city", name=one.title, city=work.words.name(other.city))
    if one is other:
        return
    numbers = {one.date: edit.other, other.date: edit.day}
    dated = [wish for wish in work.plan.brief.wishes if isinstance(wish, VisitWish | EatWish)]
    moved = {
        w.id: w.but(day=numbers[on], date=None)
        for w in dated
        if (on := w.falls_on(work.plan.request.start)) in numbers and on
    }
    for item in (*stops_of(one), *stops_of(other)):
        work.lift(editable(work, item.id)[1])
    work.record(Change(drop=tuple(moved), add=tuple(moved.values())))
    for day, source in ((one, other), (other, one)):
        for item in source.visits:
            require_open(work, item.place, day)
        stops = tuple(i.but(wish=moved[i.wish].id) if i.wish in moved else i for i in stops_of(source))
        new = await work.retime(work.on(day.date), DayChange(stops).keeping_all())
        if new is None:
            names = work.words.listing(map(work.name_of, source.visits))
            raise work.refusal("no_room", name=names, dates=work.words.date(day.date))
        work.put_day(new)


async def catch_up(work: WorkingPlan, now: Whereabouts) -> None:
    """Plans the rest of a day from where the travellers are. What they have done stays as it was."""
    day, at = work.day(now.day), tidy(now.at.minutes)
    frame, past = frame_of(work.plan, day), _done_so_far(work, day, now)
    if len(past) > len(frame.before):
        here = past[-1]
        frame = replace(frame, before=tuple(past), start=here.place or frame.start, leave_bags_at=None)
        at = max(at, here.end.minutes)
    fixed = tuple(item for item in frame.fixed if item not in past and item.end.minutes > at)
    frame = replace(frame, free_from=max(at, frame.free_from), arrival=True, fixed=fixed)
    done = {item.id for item in past}
    ahead = [
        stop for stop in stops_of(day) if stop.id not in done and not (stop.locked and stop.start < now.at)
    ]
    dry = [i for i in ahead if i.locked or i.wish or not (now.raining and i.place and is_outdoor(i.place))]
    change = DayChange(tuple(dry), frame=frame, wants_more=len(dry) < len(ahead), indoors=now.raining)
    if (new := await work.retime(day, change)) is None:
        raise work.refusal("locks_in_the_way", date=work.words.date(day.date))
    work.put_day(new)


def _done_so_far(work: WorkingPlan, day: Day, now: Whereabouts) -> list[Item]:
    """Up to the stop that they name, which lasts until now; or else up to the one that the timetable has."""
    begun = [item for item in day.items if item.start < now.at and item.kind not in ("transfer", "hotel")]
    named = [
        i for i in begun if i.id == now.place or (i.place and now.place and find_named(now.place, [i.place]))
    ]
    hotel, beds = hotel_of(work.plan, day), {item.id for _, item in work.plan.walk("hotel")}
    is_in_bed = now.place in beds or (hotel and now.place and find_named(now.place, [hotel]))
    if not begun or (is_in_bed and now.at.minutes <= LIE_IN_UNTIL):
        return []
    here = (named or begun)[-1]
    is_rained_off = now.raining and here.place and is_outdoor(here.place)
    end = Clock.at(tidy(now.at.minutes))
    end = end if is_rained_off and here.end > end else max(end, here.end) if named else here.end
    return [
        *day.items[: day.items.index(here)],
        here.but(end=end) if here.kind in ("sight", "meal") else here,
    ]
