"""Applies one turn to a plan, all or nothing, and lets the checker decide."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import suppress
from math import ceil
from typing import Any

from roadcrew.trip.brief import Change
from roadcrew.trip.brief.edits import Add, Edit, Lock, Move, Reframe, Refusal, Remove, Replace
from roadcrew.trip.brief.wishes import Booking, Cap
from roadcrew.trip.check.wishes import is_ruled_out
from roadcrew.trip.plan import Item, Plan, Verdict
from roadcrew.trip.present import concierge
from roadcrew.trip.revise import days, moving, stops, wording
from roadcrew.trip.revise.choosing import UnknownPlace
from roadcrew.trip.revise.fitting import NoRoom, editable, new_problems
from roadcrew.trip.revise.hearing import Heard, merged
from roadcrew.trip.revise.offering import Offer
from roadcrew.trip.revise.reframing import is_rerouted, require_possible, reroute
from roadcrew.trip.revise.solving import solve
from roadcrew.trip.revise.translating import edits_for, require_a_way, sorted_out
from roadcrew.trip.revise.working import WorkingPlan
from roadcrew.trip.schedule.timetable import illustrated, routed_legs, with_routes
from roadcrew.trip.schedule.visits import may_be_shut
from roadcrew.trip.understand.reading import Option, Whereabouts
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
        work = await _within_budget(start, heard)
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
    await _finish(work, start.plan, heard.now)
    work.notes += _side_effects(start.plan, work)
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
    first = [e for e in edits if isinstance(e, Remove) or (isinstance(e, Lock) and named.count(e.item) == 1)]
    await _make(work, first)
    if is_rerouted(work.plan, change):
        await reroute(work, change)
    else:
        local = [wish for wish in change.add if edits_for(work, wish) is not None]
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


async def _make(work: WorkingPlan, edits: Sequence[Edit]) -> None:
    """Sights that change days leave theirs first, so that each makes room for the others."""
    unlocked = {edit.item for edit in edits if isinstance(edit, Lock)}
    for move in (edit for edit in edits if isinstance(edit, Move) and edit.day and edit.item not in unlocked):
        day, item = work.find(move.item)
        if item.kind == "sight" and move.day != work.number_of(day) and not (move.before or move.after):
            work.lift(editable(work, item.id)[1])
    for edit in edits:
        await DOERS[edit.op](work, edit)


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
    money, total = work.words.money, work.plan.total
    enough = Money.of(ceil(total.amount / 50) * 50, total.currency)
    label = work.say("raise_budget", budget=money(enough))
    key = "over_budget" if cap in start.plan.brief.wishes else "budget_too_low"
    option = Option(label=label, change=change, edits=(*heard.edits, Reframe(budget=enough)))
    raise Offer.of(start, work.say(key, total=money(total), budget=money(cap.amount)), [option])


def _broken_cap(old: Plan, new: Plan) -> Cap | None:
    """A plan that was short of money already may stay so."""
    before, after = ({wish.id for wish in plan.wishes if wish.status == "unmet"} for plan in (old, new))
    was_short = any(unmet.wish == "budget" for unmet in old.unmet)
    caps = (cap for cap in new.brief.of(Cap) if cap.per == "trip" and cap.id in after - before)
    return next((cap for cap in caps if not (was_short and cap in old.brief.wishes)), None)


async def _ways_to_make_room(start: WorkingPlan, heard: Heard, full: NoRoom) -> list[Option]:
    """Each has been tried: a sight of the full day goes to the day that is being left, or out."""
    moves = [edit for edit in heard.edits if isinstance(edit, Move) and edit.day]
    sources = [start.number_of(start.find(move.item)[0]) for move in moves]
    named, planned = {getattr(edit, "item", "") for edit in heard.edits}, {i.id for _, i in start.plan.walk()}
    spare = [item for item in full.day.visits if item.id in planned - named and not item.locked]
    spare.sort(key=lambda item: (item not in full.in_the_way, item.place.fame if item.place else 0))
    lost = [item for item in spare if item in full.in_the_way]
    options: list[Option] = []
    for group in (*([item] for item in spare[:MOST_TRIED]), *[lost] * (len(lost) > 1), spare):
        if len(options) < (MOST_OPTIONS if len(group) == 1 else 1) and group:
            for day in (*sources[:1], None):
                if option := await _without(start, heard, group, day):
                    options.append(option)
                    break
    return options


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


async def _finish(work: WorkingPlan, old: Plan, now: Whereabouts | None) -> None:
    """New stops get their photos and their words, and new transfers their sourced times."""
    known = {item.place.key for _, item in old.walk() if item.place}
    changed = [day for day in work.plan.days if day not in old.days]
    routed, finished = await routed_legs(changed, work.atlas), {}
    for day, pictured in zip(changed, await illustrated(changed, work.atlas), strict=True):
        pairs = zip(day.items, pictured.items, strict=True)
        items = tuple(plain if plain.place and plain.place.key in known else new for plain, new in pairs)
        finished[day.date] = with_routes(day.but(items=items), routed)
    plan = work.plan.but(days=tuple(finished.get(day.date, day) for day in work.plan.days))
    planned = {item.place.key for _, item in plan.walk("sight") if item.place}
    gone = [
        work.name_of(item) for _, item in old.walk("sight") if item.place and item.place.key not in planned
    ]
    if any(name in plan.summary for name in gone):
        plan = plan.but(summary="")
    if len(old.days) != len(plan.days) and plan.title == old.title:
        plan = plan.but(title="") if str(len(old.days) if len(old.days) > 1 else "") in old.title else plan
    plan = await work.checked(plan.but(advice=tuple(a for a in plan.advice if not any(n in a for n in gone))))
    if (plan.request.start, plan.guides) == (old.request.start, old.guides):
        plan = plan.but(warnings=tuple(dict.fromkeys((*old.warnings, *plan.warnings))))
    written = await concierge.write(plan, work.model if work.unwritten else None, only=work.unwritten)
    work.plan = written.but(answered_by=plan.answered_by, verdict=_excusing_the_past(plan, old, now))


def _excusing_the_past(plan: Plan, old: Plan, now: Whereabouts | None) -> Verdict:
    """What the travellers have already done is no fault of the plan: it becomes a notice, and stays one."""
    verdict = plan.verdict or Verdict()
    today = plan.days[now.day - 1] if now else None
    ahead = {item.id for item in today.items if item.start >= now.at} if now and today else set()
    excused = old.verdict.notices if old.verdict else ()
    past = [
        one
        for one in verdict.problems
        if one in excused or (today and one.date == today.date and one.item not in ahead)
    ]
    return Verdict(
        problems=tuple(p for p in verdict.problems if p not in past), notices=(*verdict.notices, *past)
    )


def _side_effects(old: Plan, work: WorkingPlan) -> Iterator[str]:
    """What the user did not ask for, and would not want to find out on the day."""
    new, name = work.plan, work.words.short_name
    before, after = (
        {
            i.place.key: (day.date, i.place)
            for day, i in plan.walk("sight")
            if i.place and day.city.id in work.surveys
        }
        for plan in (old, new)
    )
    lifted = {item.place.key for _, item in work.lifted.values() if item.place}
    gone = (place for key, (_, place) in before.items() if key not in after and key not in lifted)
    crowded_out = [name(place) for place in gone if not is_ruled_out(place, new.request)]
    if crowded_out and len(new.days) >= len(old.days):
        yield work.say("crowded_out", names=work.words.listing(crowded_out))
    for key, (date, place) in after.items():
        if may_be_shut(place, date) and before.get(key, (None,))[0] != date:
            yield work.say("may_be_shut", name=name(place))
