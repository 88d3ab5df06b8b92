"""Brings newly solved days as near to the last version as the checker and the wishes allow."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil

from roadcrew.trip.brief import Request
from roadcrew.trip.brief import wishes as w
from roadcrew.trip.plan import Day, Item, Plan
from roadcrew.trip.revise.carrying import carried_over, retitled
from roadcrew.trip.revise.keeping import hotel_of, stops_of
from roadcrew.trip.revise.retiming import DayChange
from roadcrew.trip.revise.working import WorkingPlan
from roadcrew.trip.schedule.visits import may_be_shut
from roadcrew.world.money import Cost, Money
from roadcrew.world.travel import TAXI_SEATS

BUDGET_RULE = 10


@dataclass(frozen=True)
class Reach:
    """What a change of brief may alter."""

    repriced: frozenset[str]  # kinds of item
    is_sweeping: bool  # it bears on every day, in a way that the checker cannot see
    is_new_party: bool
    is_redated: bool
    thins: bool  # it asks for fewer sights
    bars: bool  # it rules sights out, so that others may take their time
    saves: bool  # it sets a budget or a style
    feeds: bool  # it is about the meals


async def near_the_last(work: WorkingPlan, new: Plan, reach: Reach) -> None:
    """Gives `work` the new days. Raises Refusal if what is locked cannot stay."""
    old = work.plan
    dated = {(day.date, day.city.id): day for day in old.days}
    pairs = [(day, dated.get((day.date, day.city.id))) for day in new.days]
    work.put_days(list(_carried(pairs, work, reach.repriced)))
    work.plan = work.plan.but(rates=new.rates, credits=tuple(dict.fromkeys((*old.credits, *new.credits))))
    earlier = [before for _, before in pairs if before]
    await _restore(work, earlier, old, reach)
    for before in earlier:
        await _recover(work, before, reach)
    _require_locks(work, old)


def _carried(
    pairs: Sequence[tuple[Day, Day | None]], work: WorkingPlan, repriced: frozenset[str]
) -> Iterator[Day]:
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


async def _restore(work: WorkingPlan, earlier: Sequence[Day], old: Plan, reach: Reach) -> None:
    """Puts each old day back whole, if the plan is then no worse."""
    # On new dates, a sight that is shut on its old day may have found another.
    held = _sights(old) & _sights(work.plan) if reach.is_redated else set()
    faults = _faults(await work.checked(work.plan))
    # A stop that went from one day to another can come back only once that other day has been restored.
    for before in (*earlier, *reversed(earlier)):
        day = work.on(before.date)
        is_alike = list(map(_what, day.items)) == list(map(_what, before.items))
        if _setting(work.plan, day) != _setting(old, before) or (reach.is_sweeping and not is_alike):
            continue
        if reach.is_sweeping or reach.is_new_party:
            before = _recounted(before, day, work.plan.request)
        trial = work.plan.but(days=tuple(before if one is day else one for one in work.plan.days))
        ids = [item.id for _, item in trial.walk()]
        is_possible = day != before and len(set(ids)) == len(ids) and held <= _sights(trial)
        if is_possible and (found := _faults(await work.checked(trial))) <= faults:
            work.plan, faults = trial, found


async def _recover(work: WorkingPlan, before: Day, reach: Reach) -> None:
    """Times a changed day again with the stops that the solver gave up, and with its locks."""
    day, seen = work.on(before.date), _sights(work.plan)
    taken = {item.id for other, item in work.plan.walk() if other.date != day.date}
    lost = [
        i for i in before.visits if i.place and i.place.key not in seen and not may_be_shut(i.place, day.date)
    ]
    locked = [item for item in stops_of(before) if item.locked]
    is_shifted = not set(map(_slot, locked)) <= set(map(_slot, stops_of(day)))
    meals: dict[object, Item] = {item.meal: item for item in stops_of(day) if item.meal}
    former = [
        item for item in stops_of(before) if item.meal in meals and not reach.feeds and item.id not in taken
    ]
    former = [item for item in former if _what(item) != _what(meals[item.meal]) and not meals[item.meal].wish]
    regained = [] if reach.thins or reach.bars else lost
    wants_more = bool(lost and reach.bars)
    if not (is_shifted or regained or former or wants_more):
        return
    meals |= {item.meal: item for item in (*former, *locked) if item.meal}
    sights = {item.id: item for item in (*day.visits, *regained, *locked) if not item.meal}
    change = DayChange((*sights.values(), *meals.values()), wants_more=wants_more)
    new = await work.retime(day, change.keeping_all()) or (is_shifted and await work.retime(day, change))
    if not new and not reach.saves:
        new = await _with_the_greatest(work, day, change, regained)
    if new:
        trial = work.copy()
        trial.put_day(new)
        faults = _faults(await work.checked(trial.plan)) - _faults(await work.checked(work.plan))
        # No sight goes to save money unless that was asked for. The traveller is offered a higher budget.
        if is_shifted or faults <= (_of_the_budget(work.plan) if regained and not reach.saves else set()):
            work.put_day(new)


async def _with_the_greatest(
    work: WorkingPlan, day: Day, change: DayChange, lost: Sequence[Item]
) -> Day | None:
    """If sights have to go, the lesser ones go. None if the day has its greatest already."""

    def fame(item: Item) -> float:
        return item.place.fame if item.place else 0.0

    ranked = sorted((*day.visits, *lost), key=lambda item: (not item.wish, -fame(item)))
    for count in (2, 1):
        greatest = [item.id for item in (*ranked[:count], *(one for one in day.visits if one.wish))]
        is_any_lost = any(item.id in greatest for item in lost)
        if is_any_lost and (new := await work.retime(day, replace(change, chosen=greatest))):
            return new
    return None


def _sights(plan: Plan) -> set[str]:
    return {item.place.key for _, item in plan.walk("sight") if item.place}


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


def _of_the_budget(plan: Plan) -> set[object]:
    caps = [cap.id for cap in plan.brief.of(w.Cap) if cap.per == "trip"]
    return {(BUDGET_RULE, None), *caps, *((id, "not sure") for id in caps)}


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
