"""Sorts what was asked into wishes for the solver, and edits that one day can take on its own."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from roadcrew.trip.brief import Change
from roadcrew.trip.brief import edits as ed
from roadcrew.trip.brief import wishes as w
from roadcrew.trip.check.judging import WishJudge
from roadcrew.trip.plan import Item
from roadcrew.trip.revise.fitting import editable
from roadcrew.trip.revise.hearing import merged
from roadcrew.trip.revise.working import WorkingPlan
from roadcrew.world.categories import all_categories
from roadcrew.world.clock import Clock
from roadcrew.world.names import find_named
from roadcrew.world.travel import journeys

IN_TOWN = ("walk", "transit", "taxi")
PARTS = {
    "dawn": "06:30",
    "opening": "08:30",
    "morning": "09:30",
    "afternoon": "15:00",
    "dusk": "17:30",
    "night": "19:30",
}


def sorted_out(work: WorkingPlan, change: Change, edits: Sequence[ed.Edit]) -> tuple[Change, list[ed.Edit]]:
    changes, own = [change], list[ed.Edit]()
    for edit in edits:
        if (found := _as_change(work, edit)) is None:
            own.append(edit)
        else:
            changes.append(found)
    change = merged(changes)
    for edit in [edit for edit in own if isinstance(edit, ed.Remove)]:
        if found := _instead_of_a_meal(work, edit, change):
            change = found
            own.remove(edit)
    if any(isinstance(wish, w.TransportWish) and not wish.in_town for wish in change.add):
        chosen = (wish.id for wish in work.plan.brief.of(w.BookedJourney) if not wish.must)
        change = change.but(drop=(*change.drop, *chosen))
    return change, own


def _instead_of_a_meal(work: WorkingPlan, edit: ed.Remove, change: Change) -> Change | None:
    """If the edit gives up a meal for an appointment at its hour, the change in which that is the meal."""
    day, item = work.find(edit.item)
    for one in change.add if item.meal else ():
        is_that_day = isinstance(one, w.Appointment) and one.falls_on(work.plan.request.start) == day.date
        if isinstance(one, w.Appointment) and is_that_day and one.start < item.end and item.start < one.end:
            return change.but(add=tuple(x.but(meal=item.meal) if x is one else x for x in change.add))
    return None


def edits_for(work: WorkingPlan, wish: w.AnyWish) -> list[ed.Edit] | None:
    """None for a wish that is left to the solver."""
    start = work.plan.request.start
    date = wish.falls_on(start) if isinstance(wish, w.DatedWish) else None
    day = (date - start).days + 1 if date else None
    if day is not None and not 1 <= day <= w.MAX_DAYS:
        return None
    match wish:
        case w.VisitWish(again=False) | w.InterestWish() if WishJudge(work.plan)(wish)[0] == "met":
            return []
        case w.VisitWish(part="all_day", place=name) if day and _is_a_sight(work, name):
            return None  # They have given up that day's stops, and the solver keeps the must-sees.
        case w.VisitWish(again=False):
            return list(_visiting(work, wish, day))
        case w.InterestWish(category=category) if _has_any(work, category):
            return [ed.Add(category=category)]
        case w.PaceWish(pace=pace) if day and pace != "normal":
            return [ed.Lighten(day=day) if pace == "relaxed" else ed.Add(day=day)]
        case w.AvoidWish(at_most=0, place=name) if name and not day:
            return [ed.Remove(item=item.id) for item in _planned(work, name)[:1]]
    return None


def _visiting(work: WorkingPlan, wish: w.VisitWish, day: int | None) -> Iterator[ed.Edit]:
    around = None if wish.at else PARTS.get(wish.part or "")
    when = {"day": day, "at": wish.at, "around": around and Clock(around)}
    if not (wish.place and (found := _planned(work, wish.place))):
        yield ed.Add(place=wish.place, category=wish.category, insist=wish.own).but(**when)
        return
    if any(when.values()):
        yield ed.Move(item=found[0].id).but(**when)
    if wish.before and (others := _planned(work, wish.before)):
        yield ed.Move(item=found[0].id, before=others[0].id)
    if wish.minutes:
        yield ed.Resize(item=found[0].id, minutes=wish.minutes)


def _is_a_sight(work: WorkingPlan, name: str) -> bool:
    return bool(name and find_named(name, [pick.place for one in work.shortlists() for pick in one.sights]))


def _has_any(work: WorkingPlan, category: str) -> bool:
    return any(category in pick.place.categories for one in work.shortlists() for pick in one.sights)


def _planned(work: WorkingPlan, name: str) -> list[Item]:
    items = [i for _, i in work.plan.walk("sight", "meal", "hotel") if i.place and i.place.standing != "area"]
    place = find_named(name, [item.place for item in items if item.place])
    return [item for item in items if place and item.place == place]


def _as_change(work: WorkingPlan, edit: ed.Edit) -> Change | None:
    if isinstance(edit, ed.Avoid | ed.Diet) and edit.category not in all_categories():
        raise work.refusal("no_category", name=edit.category)
    match edit:
        case ed.Avoid():
            return Change(add=(w.AvoidWish(category=edit.category, allergy=edit.is_allergy),))
        case ed.Diet():
            return Change(add=(w.DietWish(category=edit.category),))
        case ed.KeepFree():
            return Change(add=(w.FreeHours(**edit.model_dump(exclude={"op"})),))
        case ed.Travel():
            return _travel(work, edit)
        case ed.Reframe():
            return _reframing(work, edit)
        case ed.Remove() if (item := work.find(edit.item)[1]).kind == "fixed":
            return Change(drop=(item.wish,))
    return None


def _reframing(work: WorkingPlan, edit: ed.Reframe) -> Change:
    brief = work.plan.brief
    if edit.budget and edit.budget.amount <= 0:
        raise work.refusal("no_budget")
    excludes = next((cap.excludes for cap in brief.of(w.Cap) if cap.per == "trip"), ())
    wishes = (
        edit.budget and w.Cap(amount=edit.budget, excludes=excludes),
        edit.pace and w.PaceWish(pace=edit.pace),
        edit.not_before and w.TimeWish(moment="not_before", at=edit.not_before),
    )
    return Change(
        start=edit.start,
        days=edit.days,
        travellers=brief.resized(edit.people) if edit.people else (),
        add=tuple(wish for wish in wishes if isinstance(wish, w.BaseWish)),
    )


def _travel(work: WorkingPlan, edit: ed.Travel) -> Change:
    if edit.mode in IN_TOWN:
        return Change(add=(w.TransportWish(mode=edit.mode, in_town=True, avoid=edit.avoid),))
    rides = [item for _, item in work.plan.walk("journey")]
    if not rides:
        raise work.refusal("no_journeys")
    # A car has to come home too.
    if not edit.item or edit.avoid or "car" in (edit.mode, work.plan.request.transport):
        return Change(add=(w.TransportWish(mode=edit.mode, avoid=edit.avoid),))
    if work.find(edit.item)[1].kind != "journey":
        raise work.refusal("no_journey_here")
    editable(work, edit.item, ["journey"])
    # A wish for one way to make all journeys becomes a choice for each.
    general = [
        one
        for one in work.plan.brief.of(w.TransportWish)
        if not one.in_town and (one.mode == edit.mode) == one.avoid
    ]
    chosen = []
    for day, item in work.plan.walk("journey"):
        ends = {rides[0].id: "out", rides[-1].id: "home"} if work.plan.request.origin else {}
        fields = (
            {"direction": ends[item.id]}
            if item.id in ends
            else {"direction": "onward", "destination": day.city.name}
        )
        if item.leg and (item.id == edit.item or (general and not item.wish)):
            mode = edit.mode if item.id == edit.item else item.leg.mode
            chosen.append(
                w.BookedJourney.model_validate({"mode": mode, "must": False, "paid": False, **fields})
            )
    work.recorded |= {wish.id for wish in (*chosen, *general)}
    return Change(add=tuple(chosen), drop=tuple(wish.id for wish in general))


def require_a_way(work: WorkingPlan, change: Change) -> None:
    """Refuses a way to travel that no journey of the trip offers."""
    request = work.plan.request
    cities = [*[request.origin] * bool(request.origin), *(survey.city for survey in work.surveys.values())]
    for wish in change.add:
        is_chosen = isinstance(wish, w.BookedJourney) and not wish.must
        is_wanted = isinstance(wish, w.TransportWish) and not (wish.in_town or wish.avoid)
        if (is_chosen or is_wanted) and len(cities) > 1 and not (change.origin or change.destinations):
            hops = [(a, b) for a, b in pairwise(cities) if a and b]
            ways = [[way.mode for way in journeys(a, b, request.start, request.language)] for a, b in hops]
            if not any(getattr(wish, "mode", None) in modes for modes in ways):
                start, end = map(work.words.name, hops[0])
                modes = work.words.listing(map(work.words, ways[0]), "or")
                raise work.refusal("no_such_way", start=start, end=end, modes=modes)
