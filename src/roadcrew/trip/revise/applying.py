"""Applies edits to a plan, all or none, and lets the checker decide."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from math import ceil
from typing import Any

from roadcrew.trip.brief.edits import Refusal
from roadcrew.trip.check import check
from roadcrew.trip.check.wishes import is_ruled_out
from roadcrew.trip.plan import Finding, Plan
from roadcrew.trip.present import concierge
from roadcrew.trip.present.compose import composed
from roadcrew.trip.redating import rescheduled
from roadcrew.trip.revise import days, journeys, moving, stops, whole_trip, wording
from roadcrew.trip.revise.hearing import Heard, merged
from roadcrew.trip.revise.working import WorkingPlan
from roadcrew.trip.schedule.timetable import illustrated, routed_legs, with_routes
from roadcrew.trip.schedule.visits import may_be_shut
from roadcrew.world.money import Money

DOERS: dict[str, Callable[[WorkingPlan, Any], Awaitable[None]]] = {
    "replace": stops.replace_stop,
    "add": stops.add,
    "remove": stops.remove,
    "avoid": stops.avoid,
    "diet": stops.diet,
    "move": moving.move,
    "lighten": days.lighten,
    "swap_days": days.swap,
    "lock": moving.lock,
    "resize": moving.resize,
    "keep_free": days.keep_free,
    "travel": journeys.travel,
    "reframe": whole_trip.reframe,
    "rewrite": wording.rewrite,
    "photo": wording.rephoto,
    "tone": wording.retone,
}


async def applied(start: WorkingPlan, heard: Heard) -> WorkingPlan:
    """`start` is left as it was."""
    work = await _attempt(start, heard, is_saving=False)
    if _breaks_the_budget(start.plan, work.plan):
        wanted = work.plan.total
        try:
            work = await _attempt(start, heard, is_saving=True)
        except Refusal:
            raise _over_budget(work, wanted) from None
        if _breaks_the_budget(start.plan, work.plan):
            raise _over_budget(work, wanted)
        work.notes.append(work.say("saved_elsewhere"))
    if any(start.plan.walk("sight")) and not any(work.plan.walk("sight")):
        raise work.refusal("no_sight_left")
    if problems := _new_problems(start.plan, work.plan):
        date = work.words.date(problems[0].date) if problems[0].date else ""
        raise work.refusal(
            "would_fail" if date else "would_fail_whole", date=date, problem=problems[0].message
        )
    work.notes += _side_effects(start.plan, work)
    return work


async def _attempt(start: WorkingPlan, heard: Heard, is_saving: bool) -> WorkingPlan:
    work = replace(start, surveys=dict(start.surveys), notes=list(start.notes), is_saving=is_saving)
    work.notes += (work.say("not_acted_on", text=text) for text in heard.doubts)
    edits, brief = heard.edits, work.plan.brief.changed(merged(heard.changes), heard.said)
    work.plan = work.plan.but(brief=brief)
    if not merged(heard.changes).is_empty:
        work.plan = await rescheduled(work.plan, work.shortlists(), work.atlas)
    for edit in edits:
        try:
            await DOERS[edit.op](work, edit)
        except Refusal as refusal:
            if len(edits) == 1:
                raise
            raise Refusal(work.words.sentences(str(refusal), work.say("none_made"))) from None
    await _finish_changed_days(work, start.plan)
    surveys = list(work.surveys.values())

    def compose_and_check() -> Plan:
        plan = composed(work.plan, work.shortlists(), work.atlas.gaps)
        return plan.but(verdict=check(plan, surveys))

    unwritten = [item.id for _, item in work.plan.walk("sight", "meal") if not item.why]
    plan = await asyncio.to_thread(compose_and_check)
    if plan.request.start == start.plan.request.start:
        plan = plan.but(warnings=tuple(dict.fromkeys((*start.plan.warnings, *plan.warnings))))
    written = await concierge.write(plan, work.model if unwritten else None, only=unwritten)
    work.plan = written.but(answered_by=plan.answered_by)
    return work


async def _finish_changed_days(work: WorkingPlan, old: Plan) -> None:
    """New stops get their photos, and new transfers their sourced times."""
    known = {item.place.key for _, item in old.walk() if item.place}
    changed = [day for day in work.plan.days if day not in old.days]
    routed = await routed_legs(changed, work.atlas)
    for day, pictured in zip(changed, await illustrated(changed, work.atlas), strict=True):
        pairs = zip(day.items, pictured.items, strict=True)
        items = tuple(plain if plain.place and plain.place.key in known else new for plain, new in pairs)
        work.put_day(with_routes(day.but(items=items), routed))
    planned = {item.place.key for _, item in work.plan.walk("sight") if item.place}
    gone = (item for _, item in old.walk("sight") if item.place and item.place.key not in planned)
    if any(work.name_of(item) in work.plan.summary for item in gone):
        work.plan = work.plan.but(summary="")
    if len(old.days) != len(work.plan.days) and str(len(old.days) if len(old.days) > 1 else "") in old.title:
        work.plan = work.plan.but(title="")


def _side_effects(old: Plan, work: WorkingPlan) -> Iterator[str]:
    """What the user did not ask for, and would not want to find out on the day."""
    new, name = work.plan, work.words.short_name
    before = {item.place.key: (day.date, item.place) for day, item in old.walk("sight") if item.place}
    after = {item.place.key: (day.date, item.place) for day, item in new.walk("sight") if item.place}
    gone = (place for key, (_, place) in before.items() if key not in after)
    crowded_out = [name(place) for place in gone if not is_ruled_out(place, new.request)]
    if crowded_out and len(new.days) >= len(old.days):
        yield work.say("crowded_out", names=work.words.listing(crowded_out))
    for key, (date, place) in after.items():
        if may_be_shut(place, date) and before.get(key, (None,))[0] != date:
            yield work.say("may_be_shut", name=name(place))


def _breaks_the_budget(old: Plan, new: Plan) -> bool:
    """A plan that was short of money already may stay so, if the checker finds it thrifty still."""
    budget = new.request.budget
    if budget is None or new.total.amount <= budget.amount:
        return False
    was_short = any(unmet.wish == "budget" for unmet in old.unmet)
    return not was_short or any(problem.rule == 10 for problem in _new_problems(old, new))


def _over_budget(work: WorkingPlan, total: Money) -> Refusal:
    money, budget = work.words.money, work.plan.request.budget or total
    enough = Money.of(ceil(total.amount / 10) * 10, total.currency)
    return work.refusal("over_budget", total=money(total), budget=money(budget), enough=money(enough))


def _new_problems(old: Plan, new: Plan) -> list[Finding]:
    before = old.verdict.problems if old.verdict else ()
    return [problem for problem in (new.verdict.problems if new.verdict else ()) if problem not in before]
