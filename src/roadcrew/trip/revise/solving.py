"""Solves the trip again for a changed brief, starting from the last version."""

import datetime as dt
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from roadcrew.errors import InputError
from roadcrew.trip.brief import Brief, Change
from roadcrew.trip.brief import wishes as w
from roadcrew.trip.brief.edits import Refusal
from roadcrew.trip.check.wishes import is_ruled_out
from roadcrew.trip.plan import Day, Item, Plan
from roadcrew.trip.propose import planned
from roadcrew.trip.propose.redating import shifted
from roadcrew.trip.research.cravings import serves_dish
from roadcrew.trip.revise.fitting import new_problems
from roadcrew.trip.revise.restoring import Reach, near_the_last
from roadcrew.trip.revise.working import WorkingPlan
from roadcrew.trip.schedule.visits import may_be_shut
from roadcrew.trip.understand.framing import framed
from roadcrew.world.categories import serves
from roadcrew.world.names import name_key
from roadcrew.world.place import Place

# Wishes that shape the hours of a day or the journeys, whether they are added or dropped.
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
    is_about_money = any(isinstance(one, w.Cap | w.StyleWish) for one in added)
    kinds = {
        "sight": is_new_party,
        "meal": is_new_party or is_about_money,
        "hotel": any(map(_is_about_beds, wishes)),
    }
    reach = Reach(
        repriced=frozenset(("journey", "fixed", *(kind for kind, is_new in kinds.items() if is_new))),
        is_sweeping=is_sweeping,
        is_new_party=is_new_party,
        is_redated=brief.start != was.start,
        thins=any(isinstance(one, w.PaceWish) for one in added),
        bars=any(isinstance(one, w.AvoidWish) for one in added),
        saves=is_about_money,
        feeds=is_about_money or any(isinstance(one, w.EatWish | w.DietWish | w.AvoidWish) for one in added),
    )
    await near_the_last(work, new, reach)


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
    """Without the meals and the hotel that a new wish may choose afresh, or the sights that it limits."""

    def is_in_question(item: Item, wish: w.AnyWish) -> bool:
        if item.kind == "hotel":
            return _is_about_beds(wish)
        if isinstance(wish, w.AvoidWish) and wish.at_most and item.place and not item.wish:
            alike = (
                place
                for _, i in plan.walk("sight", "meal")
                if (place := i.place) and not i.resumes
                if (serves_dish(place, [name_key(wish.dish)]) if wish.dish else serves(place, wish.category))
            )
            return item.place in sorted(alike, key=lambda place: -place.fame)[wish.at_most :]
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
