"""Finds what is wrong with the local expert's days, to send back or to prefer code's."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from roadcrew.trip.brief.wishes import Cap
from roadcrew.trip.plan import Plan
from roadcrew.trip.propose.by_code import sketch_by_code
from roadcrew.trip.propose.planning import problems_in
from roadcrew.trip.propose.prompting import Prompter, hours_of
from roadcrew.trip.propose.proposal import (
    CLAIMABLE,
    Adoption,
    is_personal,
)
from roadcrew.trip.schedule import Solver
from roadcrew.trip.schedule.sketch import Sketch
from roadcrew.trip.words import Words
from roadcrew.world.categories import visit_minutes
from roadcrew.world.clock import DAY
from roadcrew.world.geo import distance_km
from roadcrew.world.place import Place

WELL_AFTER = 30  # minutes
LONG_SIT = 120  # minutes
SMALL_LOSS = 60  # minutes: a short stop that does not fit is not worth another call
# Beside code's sketch:
LEAST_WORTH, LEAST_FULL = 0.65, 0.4
MOST_KM, KM_A_DAY = 1.6, 8  # times as far, and so much more
LEADING_A_DAY = 3


def faults_of(adoption: Adoption, plan: Plan, prompter: Prompter) -> dict[dt.date | None, list[str]]:
    """The important stops that each day lost and the checks that it failed. None keys the whole trip."""
    name, reasons = Words(plan.request.language).short_name, defaultdict[dt.date | None, list[str]](list)
    planned = {item.place.key for day in plan.days for item in day.visits if item.place}
    own_wishes = {wish.id for wish in plan.brief.wishes if isinstance(wish, CLAIMABLE | Cap)}
    cities = {day.date: day.city for day in plan.days}
    lost = [(one.date, one.place, one.reason) for one in adoption.misfits if one.reason != "twice"]
    lost += [
        (date, stop.place, "no_time") for date, day in adoption.sketch.days.items() for stop in day.stops
    ]
    for date, place, reason in lost:
        is_weighty = visit_minutes(place)[1] > SMALL_LOSS or (place.note and place.note.rank == 1)
        if place.key not in planned and is_weighty:
            hours = hours_of(place, date, cities[date]) or "any"
            reasons[date].append(prompter.say(reason, name=name(place), hours=hours))
    for date, names in adoption.unknown.items():
        reasons[date] += [prompter.say("unknown", name=one) for one in names]
    for place in (place for place in adoption.missing if place.key in planned):
        reasons[None].append(prompter.say("missing", name=name(place)))
    for date, place, start in _late(adoption.sketch, plan):
        reasons[date].append(prompter.say("late", name=name(place), start=start))
    for date, place, minutes in _hurried(adoption.sketch, plan):
        reasons[date].append(prompter.say("hurried", name=name(place), minutes=minutes))
    for wish in plan.wishes:
        if wish.must and wish.status == "unmet" and wish.id in own_wishes:
            reasons[None].append(f"{wish.id} {wish.label}: {wish.reason}")
    for finding in plan.verdict.problems if plan.verdict else ():
        reasons[finding.date].append(finding.message)
    return reasons


def _late(sketch: Sketch, plan: Plan) -> Iterator[tuple[dt.date, Place, str]]:
    """The first sight of each day that is reached well after the expert meant."""
    for day in (day for day in plan.days if day.date in sketch.days):
        meant = {stop.place.key: stop.start for stop in sketch.days[day.date].timed if stop.place}
        for item in day.visits:
            if item.place and item.start.minutes > meant.get(item.place.key, 2 * DAY) + WELL_AFTER:
                yield day.date, item.place, item.start
                break


def _hurried(sketch: Sketch, plan: Plan) -> Iterator[tuple[dt.date, Place, int]]:
    """The stops that the day's end cuts to under two thirds of what the expert meant."""
    for day in (day for day in plan.days if day.date in sketch.days):
        meant = {stop.place.key: stop.minutes for stop in sketch.days[day.date].timed if stop.place}
        for item in (*day.visits, *(item for item in day.items if item.kind == "meal")):
            minutes = item.end.minutes - item.start.minutes
            if item.place and 3 * minutes < 2 * min(meant.get(item.place.key, 0), LONG_SIT):
                yield day.date, item.place, minutes


def failings(plan: Plan) -> tuple[int, int]:
    """The number of the checker's problems, and of musts that are unmet."""
    return problems_in(plan), sum(wish.must and wish.status == "unmet" for wish in plan.wishes)


def is_clearly_worse(theirs: Sketch, solver: Solver) -> bool:
    """Whether a sketch is far emptier than code's, has far more travel, or lacks far more top sights.

    The last two are no measure for a traveller who said what they came for.
    """
    request, ours = solver.request, sketch_by_code(solver)
    picks = sorted((pick for one in solver.shortlists for pick in one.sights), key=lambda pick: -pick.worth)
    leading = {pick.place.key: pick.worth for pick in picks[: LEADING_A_DAY * len(ours.days)]}

    def measures(sketch: Sketch) -> tuple[float, float, float]:
        days = [[stop.place for stop in day.stops] for day in sketch.days.values()]
        minutes = sum(visit_minutes(place)[1] for day in days for place in day)
        minutes += sum(
            min(stop.minutes, LONG_SIT)
            for day in sketch.days.values()
            for stop in day.timed
            if stop.course in ("tea", "snack")
        )
        km = sum(distance_km(a, b) for day in days for a, b in pairwise(day))
        return minutes, km, sum(leading.get(place.key, 0) for day in days for place in day)

    (minutes, km, worth), (our_minutes, our_km, our_worth) = measures(theirs), measures(ours)
    lacks_the_best = worth < LEAST_WORTH * our_worth
    wanders = km > MOST_KM * our_km + KM_A_DAY * len(ours.days)
    return minutes < LEAST_FULL * our_minutes or ((lacks_the_best or wanders) and not is_personal(request))
