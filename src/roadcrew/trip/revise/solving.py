"""Solves the trip again for a changed brief. Each day then goes back to how it was, unless a wish objects."""

import datetime as dt
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from math import ceil

from roadcrew.errors import InputError
from roadcrew.trip.brief import Brief, Change, Request
from roadcrew.trip.brief import wishes as w
from roadcrew.trip.brief.edits import Refusal
from roadcrew.trip.check.wishes import is_ruled_out
from roadcrew.trip.plan import Day, Item, Plan
from roadcrew.trip.propose import planned
from roadcrew.trip.redating import shifted
from roadcrew.trip.revise.carrying import carried_over, retitled
from roadcrew.trip.revise.fitting import new_problems
from roadcrew.trip.revise.keeping import frame_of, hotel_of, stops_of
from roadcrew.trip.revise.retiming import DayChange
from roadcrew.trip.revise.working import WorkingPlan
from roadcrew.trip.schedule.visits import may_be_shut
from roadcrew.trip.understand.framing import framed
from roadcrew.world.money import Cost, Money
from roadcrew.world.place import Place
from roadcrew.world.travel import TAXI_SEATS

# Wishes that the checker may not miss in days that were made without them.
FRAMING = w.Booking | w.FreeHours | w.TransportWish | w.TimeWish


async def solve(
    work: WorkingPlan, change: Change, beds: Mapping[str, Place] = {}, always: bool = False
) -> None:
    """`beds` are hotels to move to, by city id. Raises Refusal if what is locked cannot stay.

    Days that already keep to the new brief are not solved again, unless `always`.
    """
    await work.settle()
    was = work.plan.brief
    work.plan = work.plan.but(brief=_rebriefed(work.plan, change, work.atlas.today))
    brief = work.plan.brief
    wishes = [wish for wish in (*brief.wishes, *was.wishes) if (wish in brief.wishes) != (wish in was.wishes)]
    added = [wish for wish in wishes if wish in brief.wishes]
    if added:
        await work.survey()
    if brief.start != was.start:
        same_length = work.plan.but(brief=brief.but(days=was.days, stay_days=was.stay_days))
        work.plan = (await shifted(same_length, work.shortlists(), work.atlas)).but(brief=brief)
    old = work.plan
    is_new_party = (brief.travellers, brief.rooms) != (was.travellers, was.rooms)
    is_sweeping = any(map(_is_sweeping, wishes))
    is_reframed = (brief.days, brief.stay_days, brief.origin) != (was.days, was.stay_days, was.origin)
    is_reframed |= any(isinstance(one, FRAMING) or getattr(one, "near", "") for one in wishes)
    if not (is_sweeping or is_new_party or is_reframed or beds or always) and await _will_do(work, added):
        return
    repriced = {"sight", "meal"} if is_new_party else set()
    repriced |= {"hotel"} if any(map(_is_about_beds, wishes)) else set()
    repriced |= {"meal"} if any(isinstance(one, w.Cap | w.StyleWish) for one in added) else set()
    shortlists = [
        replace(one, booked_hotel=bed)
        if (bed := beds.get(one.city.id) or _kept_bed(old, one.city.id, added))
        else one
        for one in work.shortlists()
    ]
    previous = old.but(days=tuple(_loosened(day, old, added) for day in old.days), brief=was)
    try:
        new = await planned(old.but(days=()), shortlists, work.atlas, previous)
    except InputError as error:
        raise Refusal(str(error)) from None
    pairs = _paired(new, old)
    work.put_days(list(_carried(pairs, work, repriced | {"journey", "fixed"})))
    for day, before in pairs:
        if before:
            await _recover(
                work,
                work.on(day.date),
                before,
                may_lose=any(isinstance(one, w.PaceWish | w.AvoidWish) for one in added),
            )
    work.plan = work.plan.but(rates=new.rates, credits=tuple(dict.fromkeys((*old.credits, *new.credits))))
    await _restore(work, pairs, old, is_sweeping, is_new_party)
    _require_locks(work, old)


def _rebriefed(plan: Plan, change: Change, today: dt.date) -> Brief:
    """Days come and go at the end of the trip, and a stop that was given a day moves with the trip."""
    was, brief = plan.brief, plan.brief.changed(change)
    if any(isinstance(one, w.BookedJourney | w.BookedStay | w.TimeWish) and one.must for one in change.add):
        brief = framed(brief, today)
    shares = [len(list(days)) for _, days in groupby(plan.days, key=lambda day: day.city.id)]
    shares[-1] += (brief.days or 0) - len(plan.days)
    if brief.days != was.days and len(shares) > 1 and shares[-1] > 0 and not change.stay_days:
        brief = brief.but(stay_days=tuple(shares))

    def moved(wish: w.AnyWish) -> w.AnyWish:
        if not isinstance(wish, w.DatedWish) or isinstance(wish, w.Booking) or wish in change.add:
            return wish
        day = (
            (wish.date - plan.request.start).days + 1 if wish.date and brief.start != was.start else wish.day
        )
        is_cut_off = isinstance(wish, w.VisitWish | w.EatWish) and (day or 0) > (brief.days or 0)
        return wish.but(day=None if is_cut_off else day, date=None) if day and day > 0 else wish

    return brief.but(wishes=tuple(map(moved, brief.wishes)))


async def _will_do(work: WorkingPlan, added: Sequence[w.AnyWish]) -> bool:
    """Whether the days as they are already keep to the new brief."""
    plan = await work.checked(work.plan)
    unmet = {wish.id for wish in plan.wishes if wish.status == "unmet"}
    unmet -= {wish.id for wish in work.plan.wishes if wish.status == "unmet"}
    is_open = not any(item.place and may_be_shut(item.place, day.date) for day, item in plan.walk("sight"))
    doubtful = {wish.id for wish in plan.wishes if wish.status == "unverified"}
    may_do_better = any(wish.id in doubtful and getattr(wish, "category", "") for wish in added)
    return not (unmet or may_do_better or new_problems(work.plan, plan)) and (is_open or bool(added))


def _kept_bed(plan: Plan, city_id: str, added: Sequence[w.AnyWish]) -> Place | None:
    """The hotel stays, unless it is locked in or a new wish is about it."""
    nights = [item for day, item in plan.walk("hotel") if day.city.id == city_id]
    if len({item.place and item.place.key for item in nights}) != 1 or (hotel := nights[0].place) is None:
        return None
    is_in_question = is_ruled_out(hotel, plan.request) or any(map(_is_about_beds, added))
    return None if is_in_question and not any(item.locked for item in nights) else hotel


def _is_sweeping(wish: w.AnyWish) -> bool:
    """Whether it bears on every day, in a way that the checker cannot see."""
    if isinstance(wish, w.TransportWish):
        return wish.in_town or wish.mode == "car"
    return isinstance(wish, w.StyleWish | w.DietWish) or (
        isinstance(wish, w.PaceWish) and not (wish.day or wish.date)
    )


def _is_about_beds(wish: w.AnyWish) -> bool:
    if isinstance(wish, w.RoomWish | w.Cap):
        return not getattr(wish, "bed", None) and getattr(wish, "per", "") != "meal"
    return isinstance(wish, w.BookedStay | w.StyleWish)


def _loosened(day: Day, plan: Plan, added: Sequence[w.AnyWish]) -> Day:
    """Without the meals and the hotel that a new wish may want to choose afresh."""

    def is_in_question(item: Item, wish: w.AnyWish) -> bool:
        if item.kind == "hotel":
            return _is_about_beds(wish)
        if isinstance(wish, w.EatWish):
            is_today = wish.falls_on(plan.request.start) in (None, day.date)
            return is_today and item.meal == (wish.meal or "dinner")
        return (
            item.kind == "meal"
            and isinstance(wish, w.Cap | w.StyleWish)
            and getattr(wish, "per", "") != "night"
        )

    items = (i for i in day.items if i.locked or not any(is_in_question(i, wish) for wish in added))
    return day.but(items=tuple(items))


def _paired(new: Plan, old: Plan) -> list[tuple[Day, Day | None]]:
    """Each new day with the old one of the same date and city."""
    before = {(day.date, day.city.id): day for day in old.days}
    return [(day, before.get((day.date, day.city.id))) for day in new.days]


def _carried(pairs: Sequence[tuple[Day, Day | None]], work: WorkingPlan, repriced: set[str]) -> Iterator[Day]:
    old, used = work.plan, set[str]()
    rides = [item for _, item in old.walk("journey")]
    for day, before in pairs:
        blank = (item.but(id="", why=item.why * item.resumes) for item in day.items)
        before = before or day.but(items=(), title="")
        elsewhere = [visit for other in old.days if other is not before for visit in other.visits]
        is_last = day is pairs[-1][0] and len(rides) > 1
        own = [i for i in before.items if i.id not in used and (is_last or i not in rides[1:][-1:])]
        own += [ride for ride in rides[-1:] if is_last and ride not in own]
        stops = [stop for stop in (*stops_of(before), *elsewhere) if stop.id not in used]
        new = carried_over(
            day.but(items=tuple(blank)), before.but(items=tuple(own)), stops, work.words, repriced
        )
        used |= {item.id for item in new.items}
        events = tuple(one for one in before.occasions if one.kind == "event")
        new = new.but(occasions=tuple(dict.fromkeys((*new.occasions, *events))))
        yield retitled(new, before) if before.items else new


async def _recover(work: WorkingPlan, day: Day, before: Day, may_lose: bool) -> None:
    """The solver may drop a sight or shift a locked meal that the day could have kept."""
    seen = {item.place.key for _, item in work.plan.walk("sight") if item.place}
    lost = [
        i for i in before.visits if i.place and i.place.key not in seen and not may_be_shut(i.place, day.date)
    ]
    locked = [item for item in stops_of(before) if item.locked]
    is_shifted = not {_slot(item) for item in locked} <= {_slot(item) for item in stops_of(day)}
    if is_shifted or (lost and not may_lose):
        held = {item.id for item in locked}
        elsewhere = {item.id for other, item in work.plan.walk("sight") if other.date != day.date}
        own = [i for i in before.visits if i.id not in elsewhere and not (may_lose and i in lost)]
        meals = [item for item in stops_of(day) if item.meal]
        change = DayChange(
            (*locked, *(i for i in (*own, *meals) if i.id not in held)), frame=frame_of(work.plan, day)
        )
        new = await work.retime(day, change.keeping_all()) or (is_shifted and await work.retime(day, change))
        if new:
            trial = work.copy()
            trial.put_day(new)
            if is_shifted or _faults(await work.checked(trial.plan)) <= _faults(
                await work.checked(work.plan)
            ):
                work.put_day(new)


async def _restore(
    work: WorkingPlan,
    pairs: Sequence[tuple[Day, Day | None]],
    old: Plan,
    is_sweeping: bool,
    is_new_party: bool,
) -> None:
    faults = _faults(await work.checked(work.plan))
    waiting = [before for _, before in pairs if before]
    # A stop that went from one day to another can come back only once that other day has been restored.
    for before in (*waiting, *reversed(waiting)):
        day = work.on(before.date)
        if day == before or _setting(work.plan, day) != _setting(old, before):
            continue
        if is_sweeping and list(map(_what, day.items)) != list(map(_what, before.items)):
            continue
        before = _recounted(before, day, work.plan.request) if is_sweeping or is_new_party else before
        trial = work.plan.but(days=tuple(before if one is day else one for one in work.plan.days))
        ids = [item.id for _, item in trial.walk()]
        if (
            day != before
            and len(set(ids)) == len(ids)
            and (found := _faults(await work.checked(trial))) <= faults
        ):
            work.plan, faults = trial, found


def _recounted(old: Day, new: Day, request: Request) -> Day:
    """The old day, priced for the new party."""
    costs = {(item.id, _what(item)): item.cost for item in new.items}
    counts = {
        "person": request.people,
        "room": request.rooms_needed,
        "vehicle": ceil(request.people / TAXI_SEATS),
    }

    def cost_of(item: Item) -> Cost:
        each, unit = Money(amount=item.cost.each, currency=item.cost.currency), item.cost.unit
        return costs.get((item.id, _what(item))) or Cost.times(each, counts[unit], unit, item.cost.basis)

    return old.but(items=tuple(item.but(cost=cost_of(item)) for item in old.items))


def _faults(plan: Plan) -> set[object]:
    problems = {(one.rule, one.date) for one in plan.verdict.problems} if plan.verdict else set()
    shut = {item.id for day, item in plan.walk("sight") if item.place and may_be_shut(item.place, day.date)}
    unmet = {wish.id for wish in plan.wishes if wish.status == "unmet"}
    return {
        *problems,
        *shut,
        *unmet,
        *((wish.id, "not sure") for wish in plan.wishes if wish.status != "met"),
    }


def _setting(plan: Plan, day: Day) -> object:
    """What has to be the same for one day to stand in another's place."""
    eve = [other for other in plan.days if other.date == day.date - dt.timedelta(1)]
    beds = [(bed := hotel_of(plan, one)) and bed.key for one in (*eve, day)]
    fixed = [
        (i.kind, i.wish, i.leg and i.leg.start, i.leg and i.leg.end)
        for i in day.items
        if i.kind in ("fixed", "journey")
    ]
    return beds, fixed, day is plan.days[-1]


def _what(item: Item) -> object:
    return item.kind, item.place and item.place.key, item.leg and item.leg.mode


def _slot(item: Item) -> object:
    return item.id, item.start, item.end if item.kind != "hotel" else None, _what(item)


def _require_locks(work: WorkingPlan, old: Plan) -> None:
    for number, day in enumerate(old.days):
        kept = {_slot(item) for one in work.plan.days[number : number + 1] for item in one.items}
        beds = {_what(item) for one in work.plan.days[number : number + 1] for item in one.items}
        for item in day.items:
            if item.locked and (_what(item) not in beds if item.kind == "hotel" else _slot(item) not in kept):
                raise work.refusal("locked", name=work.name_of(item))
