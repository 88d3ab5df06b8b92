"""Applies one turn to a plan, all or nothing, and lets the checker decide."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import suppress
from math import ceil
from typing import Any

from roadcrew.trip.brief import MAX_DAYS, Change
from roadcrew.trip.brief.edits import Add, Edit, Lock, Move, Reframe, Refusal, Remove, Replace, SwapDays
from roadcrew.trip.brief.wishes import AvoidWish, Booking, Cap, VisitWish
from roadcrew.trip.plan import Item, Plan
from roadcrew.trip.plan.budget import against_budget
from roadcrew.trip.revise import days, moving, stops, wording
from roadcrew.trip.revise.choosing import UnknownPlace
from roadcrew.trip.revise.finishing import finish, side_effects
from roadcrew.trip.revise.fitting import NoRoom, editable, new_problems
from roadcrew.trip.revise.hearing import Heard, merged
from roadcrew.trip.revise.offering import Offer
from roadcrew.trip.revise.reframing import is_rerouted, require_possible, reroute
from roadcrew.trip.revise.solving import solve
from roadcrew.trip.revise.translating import edits_for, require_a_way, sorted_out
from roadcrew.trip.revise.working import WorkingPlan
from roadcrew.trip.understand.reading import Option
from roadcrew.world.categories import EMBLEM_FAME
from roadcrew.world.money import Money

MOST_OPTIONS, MOST_TRIED = 3, 5
DOERS: dict[str, Callable[[WorkingPlan, Any], Awaitable[None]]] = {
    "replace": stops.replace_stop,
    "add": stops.add,
    "remove": stops.remove,
    "move": moving.move,
    "lighten": days.lighten,
    "swap_days": days.swap,
    "lock": moving.lock,
    "resize": moving.resize,
    "rewrite": wording.rewrite,
    "photo": wording.rephoto,
    "tone": wording.retone,
}


async def applied(start: WorkingPlan, heard: Heard) -> WorkingPlan:
    """`start` is left as it was. Raises Refusal, which is an Offer if there is a way forward."""
    try:
        work = await _keeping_the_emblems(start, heard)
    except NoRoom as full:
        options = await _ways_to_make_room(start, heard, full)
        text = start.say("day_is_full", name=full.name, day=start.number_of(full.day))
        raise Offer.of(start, text, options) if options else Refusal(str(full)) from None
    except UnknownPlace as unknown:
        raise Offer.of(start, str(unknown), list(_ways_to_name_it(start, heard, unknown))) from None
    if any(start.plan.walk("sight")) and not any(work.plan.walk("sight")):
        raise work.refusal("no_sight_left")
    if (problems := new_problems(start.plan, work.plan)) and not heard.now:
        date = work.words.date(problems[0].date) if problems[0].date else ""
        raise work.refusal(
            "would_fail" if date else "would_fail_whole", date=date, problem=problems[0].message
        )
    await finish(work, start.plan, heard.now)
    work.notes += side_effects(start.plan, work, heard.now)
    work.notes += (work.say("not_acted_on", text=text) for text in heard.doubts)
    return work


async def _attempt(start: WorkingPlan, heard: Heard, is_saving: bool = False) -> WorkingPlan:
    """What takes stops away comes first, then what changes the whole trip, then what needs room."""
    work = start.copy()
    work.is_saving = is_saving
    change, edits = sorted_out(work, merged(heard.changes), heard.edits)
    require_possible(work, change, heard)
    require_a_way(work, change)
    work.plan = work.plan.but(brief=work.plan.brief.changed(Change(), heard.said))
    named = [getattr(edit, "item", "") for edit in edits]
    first = [
        edit
        for edit in edits
        if _makes_way(edit, change) or (isinstance(edit, Lock) and named.count(edit.item) == 1)
    ]
    await _make(work, first)
    if is_rerouted(work.plan, change):
        await reroute(work, change)
    else:
        has_room = (change.days or 0) > len(work.plan.days)
        local = [wish for wish in change.add if not has_room and edits_for(work, wish) is not None]
        await solve(
            work, change.but(add=tuple(wish for wish in change.add if wish not in local), destinations=())
        )
        own = [edit for wish in local for edit in edits_for(work, wish) or ()]
        work.plan = work.plan.but(brief=work.plan.brief.changed(Change(add=tuple(local))))
        edits += own
    await _make(work, [edit for edit in edits if edit not in first])
    await work.settle()
    if heard.now:
        await days.catch_up(work, heard.now)
    work.unwritten = [item.id for _, item in work.plan.walk("sight", "meal") if not item.why]
    work.plan = await work.checked(work.plan)
    return work


def _makes_way(edit: Edit, change: Change) -> bool:
    """Whether it frees room, or prepares for a wish that would take its stop or book its day."""
    if isinstance(edit, Remove):
        return True
    if isinstance(edit, Replace):
        return any(isinstance(wish, AvoidWish) for wish in change.add)
    return (
        isinstance(edit, SwapDays) and not change.days and any(isinstance(one, Booking) for one in change.add)
    )


async def _make(work: WorkingPlan, edits: Sequence[Edit]) -> None:
    """Sights that change days leave theirs first, so that each makes room for the others."""
    unlocked = {edit.item for edit in edits if isinstance(edit, Lock)}
    for move in (edit for edit in edits if isinstance(edit, Move) and edit.day and edit.item not in unlocked):
        day, item = work.find(move.item)
        if item.kind == "sight" and move.day != work.number_of(day) and not (move.before or move.after):
            work.lift(editable(work, item.id)[1])
    for edit in edits:
        await DOERS[edit.op](work, edit)


async def _keeping_the_emblems(start: WorkingPlan, heard: Heard) -> WorkingPlan:
    """If a comment takes the hours of one of a city's greatest sights, its day trades places with another."""

    def emblems(plan: Plan) -> dict[str, int]:
        visits = ((number, item.place) for number, day in enumerate(plan.days, 1) for item in day.visits)
        return {place.key: number for number, place in visits if place and place.fame >= EMBLEM_FAME}

    work, held = await _within_budget(start, heard), emblems(start.plan)
    lost = [number for key, number in held.items() if key not in emblems(work.plan)]
    wishes = merged(heard.changes).add
    takes_hours = wishes and all(one.type in ("free", "appointment") for one in wishes)
    if (
        not (lost and heard.said and takes_hours)
        or heard.edits
        or len(work.plan.days) != len(start.plan.days)
    ):
        return work
    others = sorted(range(1, len(start.plan.days) + 1), key=list(held.values()).count)
    for other in [number for number in others if number != lost[0]][:MOST_OPTIONS]:
        with suppress(Refusal):
            swapped = start.copy()
            await days.swap(swapped, SwapDays(day=lost[0], other=other))
            swapped.lifted.clear()
            trial = await _within_budget(swapped, heard)
            if held.keys() <= emblems(trial.plan).keys() and not new_problems(start.plan, trial.plan):
                return trial
    return work


async def _within_budget(start: WorkingPlan, heard: Heard) -> WorkingPlan:
    work = await _attempt(start, heard)
    change = merged(heard.changes)
    is_a_fact = heard.now or any(isinstance(wish, Booking) for wish in change.add)
    if is_a_fact or is_rerouted(start.plan, change) or not (cap := _broken_cap(start.plan, work.plan)):
        return work
    with suppress(Refusal):
        thrifty = await _attempt(start, heard, is_saving=True) if heard.edits else work
        if not _broken_cap(start.plan, thrifty.plan):
            thrifty.notes.append(work.say("saved_elsewhere"))
            return thrifty
    money, total = work.words.money, against_budget(work.plan.request, work.plan.days, work.plan.rates)
    enough = Money.of(ceil(total.amount / 50) * 50, total.currency)
    label = work.say("raise_budget", budget=money(enough))
    key = "over_budget" if cap in start.plan.brief.wishes else "budget_too_low"
    option = Option(label=label, change=change, edits=(*heard.edits, Reframe(budget=enough)))
    raise Offer.of(start, work.say(key, total=money(total), budget=money(cap.amount)), [option])


def _broken_cap(old: Plan, new: Plan) -> Cap | None:
    """A plan that was short of money already may stay so."""
    was_short = any(unmet.wish == "budget" for unmet in old.unmet)
    caps = (cap for cap in new.brief.of(Cap) if cap.per == "trip" and cap.id in _unmet(new) - _unmet(old))
    return next((cap for cap in caps if not (was_short and cap in old.brief.wishes)), None)


async def _ways_to_make_room(start: WorkingPlan, heard: Heard, full: NoRoom) -> list[Option]:
    """Each has been tried: a sight of the full day goes to the day that is being left, or out.

    To give up a must-see is offered only if nothing else is.
    """
    named, planned = {getattr(edit, "item", "") for edit in heard.edits}, {i.id for _, i in start.plan.walk()}
    spare = [item for item in full.day.visits if item.id in planned - named and not item.locked]
    spare.sort(key=lambda item: (bool(item.wish), item.place.fame if item.place else 0))
    lost = [item for item in spare if item.id in full.in_the_way]
    alone = [[item] for item in spare[:MOST_TRIED] if len(lost) <= MOST_OPTIONS]
    options: list[Option] = []
    for group in (*alone, *[lost] * (len(lost) > 1), *[spare] * (len(spare) > 1)):
        if len(options) < (MOST_OPTIONS if len(group) == 1 else 1) and group:
            for day in dict.fromkeys((full.source, None)):
                if option := await _without(start, heard, group, day):
                    options.append(option)
                    break
    musts = {Remove(item=item.id) for item in spare if item.wish} - {*heard.edits}
    harmless = [option for option in options if musts.isdisjoint(option.edits)]
    others = [] if full.source else await _for_any_day(start, heard, None if harmless else full)
    return [*harmless, *others] or options


async def _for_any_day(start: WorkingPlan, heard: Heard, full: NoRoom | None) -> list[Option]:
    """For places that may go on any day: one more day, or the full day planned afresh."""
    change = merged(heard.changes)
    adds = [edit for edit in heard.edits if isinstance(edit, Add) and edit.place]
    visits = [
        *(VisitWish(place=add.place, day=add.day, at=add.at, own=add.insist) for add in adds),
        *change.add,
    ]
    is_free = [not (one.day or one.date) for one in visits if isinstance(one, VisitWish)]
    is_free += [True for one in visits if one.type == "interest"]
    if not (is_free and all(is_free)) or change.days or len(start.plan.days) == MAX_DAYS:
        return []
    edits = tuple(edit for edit in heard.edits if edit not in adds)
    longer = change.but(days=len(start.plan.days) + 1, add=tuple(visits))
    options = [Option(label=start.say("one_more_day"), change=longer, edits=edits)]
    if full and [one.type for one in visits] == ["visit"]:
        day = start.number_of(full.day)
        given = change.but(add=(visits[0].but(day=day, part="all_day"),))
        with suppress(Refusal):
            plan = (await _attempt(start, heard.but(changes=(given,), edits=edits))).plan
            if _unmet(plan) <= _unmet(start.plan) and not new_problems(start.plan, plan):
                label = start.say("give_the_day", day=day, name=full.name)
                options.insert(0, Option(label=label, change=given, edits=edits))
    return options


def _unmet(plan: Plan) -> set[str]:
    return {wish.id for wish in plan.wishes if wish.status == "unmet"}


async def _without(
    start: WorkingPlan, heard: Heard, sights: Sequence[Item], day: int | None
) -> Option | None:
    going = (Move(item=item.id, day=day) if day else Remove(item=item.id) for item in sights)
    edits = (*heard.edits, *going)
    with suppress(Refusal):
        if not new_problems(start.plan, (await _attempt(start, heard.but(edits=edits))).plan):
            label = start.say(
                "move_to" if day else "drop", names=start.words.listing(map(start.name_of, sights)), day=day
            )
            return Option(label=label, change=merged(heard.changes), edits=edits)
    return None


def _ways_to_name_it(work: WorkingPlan, heard: Heard, unknown: UnknownPlace) -> Iterator[Option]:
    change = merged(heard.changes)
    for name in (*unknown.alike, unknown.name):
        is_own = name == unknown.name

        def renamed(one: Any, flag: str, name: str = name, is_own: bool = is_own) -> Any:
            return one.but(place=name, **{flag: is_own}) if getattr(one, "place", "") == unknown.name else one

        yield Option(
            label=work.say("own_entry", name=name) if is_own else name,
            change=change.but(add=tuple(renamed(w, "own") if w.type == "visit" else w for w in change.add)),
            edits=tuple(renamed(e, "insist") if isinstance(e, Add | Replace) else e for e in heard.edits),
        )
