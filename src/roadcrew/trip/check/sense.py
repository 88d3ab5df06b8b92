"""Rule 12: the days make sense to someone who knows the city."""

from collections import Counter
from collections.abc import Iterator

from roadcrew.trip.check.case import Case, Objection, notice, problem, same_city
from roadcrew.trip.check.free_time import WHOLE_DAY, length
from roadcrew.trip.check.places import visiting_hours
from roadcrew.trip.check.wishes import is_ruled_out
from roadcrew.trip.plan import Day, Item
from roadcrew.world.categories import label
from roadcrew.world.geo import distance_km
from roadcrew.world.hours import dusk, is_usually_shut
from roadcrew.world.names import display_name
from roadcrew.world.place import Place

NOON, EVENING, LATE_DUSK = 12 * 60, 17 * 60, 20 * 60
SAME_SPOT_KM, FAR_KM = 1.0, 5.0
ONE_IS_ENOUGH = ("show", "cruise", "great_wall", "aquarium")
EMPTY_DAY = 90  # minutes of sights
IN_TOWN_KM = 20


def is_kept(case: Case) -> Iterator[Objection]:
    for survey in case.surveys:
        days = [day for day in case.plan.days if same_city(day.city, survey.city)]
        yield from _essentials(case, days, [p for p in survey.places if p.note and p.note.rank == 1])
        yield from _one_of_a_kind(case, days)
    for day in case.plan.days:
        visits = [(item, case.record_of(item.place) or item.place) for item in day.visits if item.place]
        for item, place in visits:
            remark = notice if item.id in case.demanded or item.wish else problem
            if is_usually_shut(place, day.date):
                yield (notice if item.locked else problem)("usually_shut", day, item)
            if _misses_the_night(day, item, place):
                yield remark("best_at_night", day, item)
            elif (
                place.note
                and place.note.when in ("dawn", "opening")
                and item.start.minutes >= NOON
                and not item.wish
            ):
                yield notice("best_early", day, item)
        daytime = [(item, place) for item, place in visits if item.end.minutes <= EVENING + 60]
        for (_, first), (item, away), (_, back) in zip(daytime, daytime[1:], daytime[2:], strict=False):
            if distance_km(first, back) < SAME_SPOT_KM and distance_km(first, away) > FAR_KM:
                is_asked = any(one.id in case.demanded or one.wish for one, _ in daytime)
                yield (notice if is_asked else problem)("doubles_back", day, item)


def _essentials(case: Case, days: list[Day], essentials: list[Place]) -> Iterator[Objection]:
    planned = {item.place.key for day in case.plan.days for item in day.visits if item.place}
    reasons = {one.key: one.cause for one in case.plan.left_out}
    for place in essentials if days else ():
        if place.key in planned or is_ruled_out(place, case.request):
            continue
        name = display_name(place, case.request.language)
        if place.key not in reasons:
            yield problem("essential_missing", name=name)
        elif reasons[place.key] == "no_time" and any(_has_room(case, day, place) for day in days):
            yield notice("essential_fits", name=name)


def _has_room(case: Case, day: Day, place: Place) -> bool:
    is_free = (
        case.windows[case.plan.days.index(day)] == WHOLE_DAY and sum(map(length, day.visits)) < EMPTY_DAY
    )
    return is_free and distance_km(place, day.city) <= IN_TOWN_KM and bool(visiting_hours(place, day))


def _misses_the_night(day: Day, item: Item, place: Place) -> bool:
    """Whether it is for after dark, is open then, and is left before it on a day that has an evening."""
    dark = dusk(day.date, day.city)
    is_for_night = place.note and place.note.when == "night" and item.end.minutes < min(dark, LATE_DUSK) - 30
    has_evening = any(other.kind == "hotel" for other in day.items)
    return bool(is_for_night and has_evening and any(w.end > dark + 60 for w in visiting_hours(place, day)))


def _one_of_a_kind(case: Case, days: list[Day]) -> Iterator[Objection]:
    """Objects to repeats of a kind of which one is enough. Each week, or a liking, allows one more."""
    seen: Counter[str] = Counter()
    visits = [(day, item) for day in days for item in day.visits]
    for day, item in sorted(visits, key=lambda visit: not (visit[1].id in case.demanded or visit[1].wish)):
        kind = item.place.categories[0] if item.place and item.place.categories else ""
        seen[kind] += 1
        most = 1 + len(case.plan.days) // 7 + (kind in case.request.interests)
        if kind in ONE_IS_ENOUGH and seen[kind] > most and not (item.id in case.demanded or item.wish):
            yield problem("one_is_enough", day, item, kind=label(kind, case.request.language))
