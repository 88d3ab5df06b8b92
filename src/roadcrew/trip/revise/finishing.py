"""What follows once a revision's days are settled: photos, routes, words, and notes on side effects."""

from collections.abc import Iterator

from roadcrew.trip.brief.wishes import Cap
from roadcrew.trip.check.wishes import is_ruled_out
from roadcrew.trip.plan import Plan, Verdict
from roadcrew.trip.present import concierge
from roadcrew.trip.propose.timetable import illustrated, routed_legs, with_routes
from roadcrew.trip.revise.working import WorkingPlan
from roadcrew.trip.schedule.visits import may_be_shut
from roadcrew.trip.understand.reading import Whereabouts
from roadcrew.world.money import Money


async def finish(work: WorkingPlan, old: Plan, now: Whereabouts | None) -> None:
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


def side_effects(old: Plan, work: WorkingPlan, now: Whereabouts | None) -> Iterator[str]:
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
    asks_for_less = any(
        one.type in ("avoid", "pace") and one.id not in work.recorded and one not in old.brief.wishes
        for one in new.brief.wishes
    )
    if crowded_out and len(new.days) >= len(old.days) and not (asks_for_less or now):
        is_saving = any(cap.per == "trip" and cap not in old.brief.wishes for cap in new.brief.of(Cap))
        yield work.say("priced_out" if is_saving else "crowded_out", names=work.words.listing(crowded_out))
    for (_, was), (_, night) in zip(old.walk("hotel"), new.walk("hotel"), strict=False):
        if night.place and night.place.standing == "area" and night.cost.each != was.cost.each:
            yield work.say(
                "room_price", price=work.words.money(Money.of(night.cost.each, night.cost.currency))
            )
    for key, (date, place) in after.items():
        if may_be_shut(place, date) and before.get(key, (None,))[0] != date:
            yield work.say("may_be_shut", name=name(place))
