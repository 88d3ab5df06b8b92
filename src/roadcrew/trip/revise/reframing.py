"""Changes to where, when and who: their limits, the bookings that they would break, and a new route."""

import datetime as dt

from roadcrew.trip.brief import Brief, Change
from roadcrew.trip.brief import wishes as w
from roadcrew.trip.brief.edits import Refusal
from roadcrew.trip.brief.labels import label_of
from roadcrew.trip.crew import trip_crew
from roadcrew.trip.order import Order
from roadcrew.trip.plan import Plan
from roadcrew.trip.revise.hearing import Heard, merged
from roadcrew.trip.revise.offering import Offer
from roadcrew.trip.revise.solving import solve
from roadcrew.trip.revise.working import WorkingPlan
from roadcrew.trip.understand.reading import Option, Unanswered
from roadcrew.trip.understand.settling import check_limits
from roadcrew.world.names import find_named
from roadcrew.world.place import Place


def is_rerouted(plan: Plan, change: Change) -> bool:
    route = list(dict.fromkeys(day.city.id for day in plan.days))
    return change.choose or [city.id for city in change.destinations] not in ([], route)


def require_possible(work: WorkingPlan, change: Change, heard: Heard) -> None:
    """Raises Refusal past a limit, and an Offer if a booking would be broken."""
    was, today = work.plan.brief, work.atlas.today
    brief = was.changed(change)
    try:  # A trip that has begun may still be changed.
        check_limits(brief.but(start=None) if brief.start == was.start else brief, today)
    except Unanswered as unanswered:
        raise Offer(unanswered.question, was) from None
    kept = [wish for wish in was.wishes if wish in brief.wishes and wish.id not in change.drop]
    broken = [wish for wish in kept if _is_broken(wish, work.plan, brief, change)]
    if not broken:
        return
    say, dropped = work.say, Change(drop=tuple(wish.id for wish in broken))
    options = [
        Option(label=say("drop_bookings"), change=merged([*heard.changes, dropped]), edits=heard.edits)
    ]
    if brief.days == was.days and not (change.origin or is_rerouted(work.plan, change)):
        delay = (brief.start or today) - work.plan.request.start
        moved = dropped.but(add=tuple(_later(wish, delay) for wish in broken))
        options.insert(
            0, Option(label=say("move_bookings"), change=merged([*heard.changes, moved]), edits=heard.edits)
        )
    names = say("semicolon").join(label_of(wish, was.language) for wish in broken)
    raise Offer.of(work, say("breaks_bookings", names=names), options)


async def reroute(work: WorkingPlan, change: Change) -> None:
    """The whole crew plans the new route. A city that stays on it keeps its days, as far as it has them."""
    old = work.plan
    staying = {city.id for city in change.destinations if not change.choose} & set(work.surveys)
    left = [place for id, survey in work.surveys.items() if id not in staying for place in survey.places]
    if locked := [item for day, item in old.walk() if item.locked and day.city.id not in staying]:
        raise work.refusal("locked", name=work.name_of(locked[0]))
    names = {wish.id: getattr(wish, "place", "") or getattr(wish, "near", "") for wish in old.brief.wishes}
    local = tuple(id for id, name in names.items() if name and find_named(name, left))
    work.recorded |= {wish.id for wish in old.brief.of(w.AvoidWish) if wish.id in local}
    brief = old.brief.changed(change.but(drop=(*change.drop, *local)))
    order = Order(
        plan_id=old.id,
        text="",
        brief=brief,
        settings=old.settings.but(today=min(work.atlas.today, old.request.start)),
    )
    try:
        new: Plan = (await trip_crew(order, work.atlas, work.model).kickoff_async()).value
    except Unanswered as unanswered:
        raise Refusal(str(unanswered)) from None
    kept = {(day.date, day.city.id): day for day in old.days if day.city.id in staying}
    fresh = (day.but(items=tuple(item.but(id="") for item in day.items)) for day in new.days)
    work.put_days([kept.get((day.date, day.city.id), day) for day in fresh])
    work.plan = new.but(days=work.plan.days, version=old.version, tone=old.tone, settings=old.settings)
    await work.survey()
    if kept:
        await solve(work, Change(), always=True)


def _is_broken(wish: w.AnyWish, plan: Plan, brief: Brief, change: Change) -> bool:
    if not (isinstance(wish, w.Booking) and wish.must and brief.start and brief.days):
        return False
    start, end = plan.request.start, plan.request.dates[-1]
    new_end, date = brief.start + dt.timedelta(brief.days - 1), wish.falls_on(start)
    held = [day for day, item in plan.walk() if item.wish == wish.id or _is_a_night_at(wish, item.place)]
    if is_rerouted(plan, change):
        route = {city.id for city in change.destinations}
        if isinstance(wish, w.BookedJourney) or not held or any(day.city.id not in route for day in held):
            return True
    if isinstance(wish, w.Appointment):
        is_ticketed = not wish.date and (wish.ticket or wish.paid)  # any other moves with its day of the trip
        date = wish.falls_on(brief.start) or brief.start
        return not brief.start <= date <= new_end or (is_ticketed and brief.start != start)
    if isinstance(wish, w.BookedStay):
        return brief.start != start or any(day.date >= new_end for day in held)
    is_homeward = wish.direction == "home" or date == end
    return brief.start != start or (is_homeward and new_end != end) or brief.origin != plan.brief.origin


def _is_a_night_at(wish: w.AnyWish, place: Place | None) -> bool:
    return isinstance(wish, w.BookedStay) and place is not None and bool(find_named(wish.hotel, [place]))


def _later(wish: w.AnyWish, delay: dt.timedelta) -> w.AnyWish:
    date = getattr(wish, "date", None)
    return wish.but(date=date and date + delay, paid=getattr(wish, "paid", False) and not delay)
