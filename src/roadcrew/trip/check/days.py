"""Rules 6 and 7: each day is well used, at a sensible pace."""

from collections.abc import Iterator
from itertools import islice, pairwise

from roadcrew.trip.brief.wishes import PaceWish
from roadcrew.trip.check.case import Case, Objection, notice, problem
from roadcrew.trip.check.free_time import USUAL_CHECK_IN, WHOLE_DAY, Window, length, terminal_transfers
from roadcrew.trip.check.places import spellings, visiting_hours
from roadcrew.trip.check.wishes import is_ruled_out
from roadcrew.trip.plan import Day
from roadcrew.world.categories import visit_minutes
from roadcrew.world.clock import Clock
from roadcrew.world.geo import distance_km
from roadcrew.world.hours import meal_delays

MEAL_STARTS = {"lunch": Window(11 * 60, 13 * 60 + 30), "dinner": Window(17 * 60, 20 * 60)}
# A meal is due when this many minutes between these times are free.
MEAL_DUE = {"lunch": (90, 11 * 60, 14 * 60), "dinner": (120, 17 * 60, 21 * 60)}
PUT_OFF_BY = 75  # minutes: the local expert may have a meal wait for a sunset, or for the way into town
MEAL_MINUTES = range(30, 181)
SIGHTSEEING = Window(9 * 60, 17 * 60)
LONG_VISITS, BUSY_FOR_A_SIGHT = 4 * 60, 3 * 60
LEAST_CHECK_IN = {"flight": 60, "ferry": 20, "train": 15, "coach": 10}
MOST_SIGHTS = {"relaxed": 3, "normal": 4, "packed": 6}  # not counting short stops and evening strolls
MOST_STOPS = {"relaxed": 3, "normal": 6, "packed": 6}
SHORT_STOP, STROLL_FROM = 75, 18 * 60
FEWEST_WHEN_PACKED = 3
LONGEST_IDLE = 120

# "Too few sights" is untrue if this many are left, this well known and this near the centre.
SPARE_SIGHTS, SPARE_FAME, SPARE_KM = 3, 0.3, 20


def are_filled(case: Case) -> Iterator[Objection]:
    for day, windows in zip(case.plan.days, case.windows, strict=True):
        yield from _has_meals(day, windows, case.plan.is_designed)
        free = max((window.overlap(*SIGHTSEEING) for window in windows), default=0)
        free -= 90 * _is_due("lunch", day, windows)
        wanted = 2 if free >= 360 else 1 if free >= 150 else 0
        if not (_has_sights(day, wanted) or (case.plan.is_designed and _is_well_spent(day, wanted))):
            excused = case.declared("days") and _has_run_out(case, day, windows)
            yield notice("ran_out", day) if excused else problem("too_few_sights", day, wanted=wanted)
        for before, item in pairwise(day.items):
            least = LEAST_CHECK_IN.get(item.leg.mode, 0) if item.leg else 0
            if least and item.start.minutes - before.end.minutes < least:
                yield problem("no_check_in", day, item, least=least)


def _has_meals(day: Day, windows: list[Window], is_designed: bool) -> Iterator[Objection]:
    meals = [item for item in day.items if item.kind == "meal"]
    for meal, (earliest, usual_latest) in MEAL_STARTS.items():
        latest = usual_latest + meal_delays(day.city.country)[meal]
        eaten = [item for item in meals if item.meal == meal]
        if _is_due(meal, day, windows) and not any(item.meal == meal for item in day.items):
            yield problem(f"no_{meal}", day)
        for item in eaten:
            if not earliest <= item.start.minutes <= latest:
                is_put_off = is_designed and latest < item.start.minutes <= latest + PUT_OFF_BY
                yield (notice if is_put_off else problem)(
                    "meal_time", day, item, earliest=Clock.at(earliest), latest=Clock.at(latest)
                )
        yield from (problem("meal_again", day, item) for item in eaten[1:])
    yield from (problem("malformed", day, item) for item in meals if item.meal is None)


def _is_due(meal: str, day: Day, windows: list[Window]) -> bool:
    (minutes, start, end), delay = MEAL_DUE[meal], meal_delays(day.city.country)[meal]
    return any(window.overlap(start + delay, end + delay) >= minutes for window in windows)


def _has_sights(day: Day, wanted: int) -> bool:
    visits = [length(item) for item in day.visits]
    return len(visits) >= wanted or sum(visits) >= LONG_VISITS


def _is_well_spent(day: Day, wanted: int) -> bool:
    """Whether a day that is one sight short is filled by its visits, meals and transfers."""
    busy = sum(length(item) for item in day.items if item.kind in ("sight", "meal", "transfer"))
    return len(day.visits) >= wanted - 1 and busy >= wanted * BUSY_FOR_A_SIGHT


def _has_run_out(case: Case, day: Day, windows: list[Window]) -> bool:
    visited = [place for _, _, place in case.stops("sight")]
    names = set().union(*map(spellings, visited))
    spare = (
        place
        for place in case.known_in(day.city)
        if place.kind == "sight"
        and place.fame >= SPARE_FAME
        and distance_km(place, day.city) <= SPARE_KM
        and not (spellings(place) & names or is_ruled_out(place, case.request))
        and all(distance_km(place, other) > 0.15 for other in visited)  # else a part of that one
        and any(
            window.overlap(max(opens, SIGHTSEEING.start), min(closes, SIGHTSEEING.end))
            >= visit_minutes(place)[0] + 60
            for opens, closes in visiting_hours(place, day)
            for window in windows
        )
    )
    return len(list(islice(spare, SPARE_SIGHTS))) < SPARE_SIGHTS


def are_well_paced(case: Case) -> Iterator[Objection]:
    visits = ((day, item, item.place) for day in case.plan.days for item in day.visits if item.place)
    for day, item, place in visits:
        floor, usual = visit_minutes(case.record_of(place) or place)
        if length(item) < floor:
            yield problem("visit_too_short", day, item, minutes=length(item), least=floor)
        elif length(item) > max(3 * usual, LONG_VISITS) and not (item.locked or item.wish):
            yield problem("visit_too_long", day, item, minutes=length(item))
    for day, item in case.plan.walk("meal"):
        if length(item) not in MEAL_MINUTES:
            yield problem("meal_length", day, item, minutes=length(item))
    for_journeys = terminal_transfers(case.plan)
    for day, windows in zip(case.plan.days, case.windows, strict=True):
        yield from _keeps_the_pace(case, day, windows)
        yield from _is_not_spent_in_transit(day, for_journeys)
        for before, item in pairwise(day.items):
            idle = item.start.minutes - before.end.minutes
            check_in = USUAL_CHECK_IN.get(item.leg.mode, 0) if item.leg else 0
            if idle - check_in > LONGEST_IDLE and not item.pause:
                yield problem("idle", day, item, minutes=idle)


def _keeps_the_pace(case: Case, day: Day, windows: list[Window]) -> Iterator[Objection]:
    sights, request = day.visits, case.request
    wished = (
        w.pace for w in request.wishes if isinstance(w, PaceWish) and w.falls_on(request.start) == day.date
    )
    pace = next(wished, request.pace)
    major = [item for item in sights if length(item) > SHORT_STOP and item.start.minutes < STROLL_FROM]
    for counted, most in ((sights, MOST_STOPS[pace]), (major, MOST_SIGHTS[pace])):
        if len(counted) > most:
            insisted = case.declared("pace") and all(item.id in case.demanded for item in counted)
            yield (notice if insisted else problem)("too_many_sights", day, count=len(counted), most=most)
            break
    if pace == "packed" and windows == WHOLE_DAY and not _has_sights(day, FEWEST_WHEN_PACKED):
        declared = case.declared("pace") or case.declared("days")
        excused = declared and _has_run_out(case, day, windows)
        yield (notice if excused else problem)("not_packed", day, count=len(sights))


def _is_not_spent_in_transit(day: Day, for_journeys: set[str]) -> Iterator[Objection]:
    moving = active = 0
    previous_end = None
    for item in day.items:
        if item.kind in ("journey", "hotel") or item.id in for_journeys:
            previous_end = None
            continue
        active += item.end.minutes - (item.start.minutes if previous_end is None else previous_end)
        moving += length(item) if item.kind == "transfer" else 0
        previous_end = item.end.minutes
    # An evening's dinner, with the way there and back, is too short for a share to mean anything.
    if 3 * moving > max(active, LONG_VISITS):
        # A day trip that the notes know, or that was asked for, is worth up to half of its day on the road.
        is_chosen = any(
            item.kind == "fixed" or (item.place and item.place.ride) or (item.kind == "sight" and item.wish)
            for item in day.items
        )
        remark = notice if is_chosen and 2 * moving <= active else problem
        yield remark("too_much_transit", day, moving=moving, active=active)
