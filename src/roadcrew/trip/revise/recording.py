"""Writes into the brief what an edit says about a place."""

from typing import Any

from roadcrew.trip.brief import Change
from roadcrew.trip.brief.wishes import AnyWish, AvoidWish, BookedStay, EatWish, VisitWish
from roadcrew.trip.plan import Item
from roadcrew.trip.revise.retiming import wish_of
from roadcrew.trip.revise.working import WorkingPlan
from roadcrew.world.names import find_named, name_key
from roadcrew.world.place import Place


def want(work: WorkingPlan, item: Item, **details: Any) -> Item:
    """The details that are given take the place of the wish's own. The item comes back with the wish's id."""
    if item.place is None or item.place.standing == "area":
        return item
    old = wish_of(item, work.plan) if item.kind == "sight" else None
    name, is_own = _name_for(work, item.place), item.place.source == "user"
    wish: AnyWish = EatWish(place=name, **details)
    if item.kind == "sight":
        wish = (old if old and old.place else VisitWish(place=name, own=is_own)).but(**details)
    about_it = [one for one in _naming(work, item.place) if not getattr(one, "again", False) or one is old]
    work.record(Change(drop=tuple(one.id for one in about_it), add=(wish,)))
    return item.but(wish=wish.id)


def reject(work: WorkingPlan, item: Item, day: int | None = None) -> None:
    """It stays out for good, or out of that day. A place that is visited twice only loses this visit."""
    served = [w.id for w in work.plan.brief.wishes if w.id == item.wish and w.type in ("visit", "eat")]
    work.record(Change(drop=tuple(served)))
    place = item.place
    # A ban is by name, and a food street may be both a day's dinner and its evening walk.
    twins = [
        other
        for _, other in work.plan.walk("sight", "meal" if item.kind == "sight" else "sight")
        if other.place and place and other.place.name == place.name and not other.resumes
    ]
    if place is None or place.standing == "area" or any(other.id != item.id for other in twins):
        return
    naming = _naming(work, place)
    if any(isinstance(wish, BookedStay) for wish in naming):
        work.notes.append(work.say("cancel_it", name=work.name_of(item)))
    work.record(
        Change(drop=tuple(w.id for w in naming), add=(AvoidWish(place=_name_for(work, place), day=day),))
    )


def _naming(work: WorkingPlan, place: Place) -> list[AnyWish]:
    def name_in(wish: AnyWish) -> str:
        is_about_a_place = isinstance(wish, VisitWish | EatWish | AvoidWish)
        return wish.hotel if isinstance(wish, BookedStay) else getattr(wish, "place", "") * is_about_a_place

    return [wish for wish in work.plan.brief.wishes if name_in(wish) and find_named(name_in(wish), [place])]


def _name_for(work: WorkingPlan, place: Place) -> str:
    """The brief is shown to the user, so it has their language's name if that finds the same place."""
    name = work.words.short_name(place)
    if name_key(name) == name_key(place.name):
        return place.name[:200]
    known = [one for survey in work.surveys.values() for one in survey.places]
    found = find_named(name, known) if find_named(name, [place]) else None
    return (name if found and found.key == place.key else place.name)[:200]
