"""Rule 9: what the user asked for is in, and what they ruled out is out."""

from collections.abc import Iterator

from roadcrew.trip.brief import Request
from roadcrew.trip.brief.wishes import EatWish, VisitWish
from roadcrew.trip.check.case import Case, Objection, notice, problem
from roadcrew.trip.check.free_time import length
from roadcrew.trip.check.places import visiting_hours
from roadcrew.world.categories import label, serves, visit_minutes
from roadcrew.world.geo import distance_km
from roadcrew.world.names import find_named, name_key
from roadcrew.world.place import Place

DAY_TRIP_KM = 60  # a must-see farther out may not be reachable within rule 7's share of transfers
MINUTES_A_KM = 3  # there and back


def are_honoured(case: Case) -> Iterator[Objection]:
    yield from _must_sees(case)
    yield from _food(case)
    yield from _ruled_out(case)
    yield from _transport(case)


def is_ruled_out(place: Place, request: Request) -> bool:
    return any(serves(place, id) for id in request.avoid) or any(
        find_named(name, [place]) for name in request.avoid_places
    )


def _must_sees(case: Case) -> Iterator[Objection]:
    planned = [place for _, _, place in case.stops("sight", "meal") if place.standing != "area"]
    served = {item.wish for _, item in case.plan.walk("sight", "meal")}
    stood_in_for = {wish.place for wish in case.plan.brief.of(VisitWish) if wish.id in served}
    for wish in case.request.must_see:
        if find_named(wish, planned) or wish in stood_in_for:
            continue
        if not case.declared(wish):
            yield problem("wish_dropped", wish=wish)
        elif _could_be_seen(case, wish):
            yield problem("excuse_untrue", wish=wish)
        else:
            yield notice("wish_unmet", wish=wish)


def _could_be_seen(case: Case, wish: str) -> bool:
    """Whether some day that no other wish has claimed has time for it while it is open."""
    found: dict[str, Place | None] = {}
    for day, windows in zip(case.plan.days, case.windows, strict=True):
        if day.city.name not in found:
            sights = [place for place in case.known_in(day.city) if place.kind == "sight"]
            found[day.city.name] = find_named(wish, sights)
        place = found[day.city.name]
        if place is None or distance_km(place, day.city) > DAY_TRIP_KM or is_ruled_out(place, case.request):
            continue
        claimed = sum(
            length(item) + 60 for item in day.items if item.kind == "sight" and item.id in case.demanded
        )
        floor = visit_minutes(place)[0]
        needed = floor + 60 + MINUTES_A_KM * distance_km(place, day.city) + 2 * claimed
        for window in windows:
            is_open = any(window.overlap(*hours) >= floor + 60 for hours in visiting_hours(place, day))
            if is_open and window.overlap(9 * 60, 21 * 60) >= needed + 120:  # with two meals
                return True
    return False


def _food(case: Case) -> Iterator[Objection]:
    request = case.request
    visited = [place for _, _, place in case.stops("meal", "sight")]
    served = {item.wish for _, item in case.plan.walk("meal")}
    dishes = {wish.dish for wish in case.plan.brief.of(EatWish) if wish.id in served}
    for wish in (wish for wish in request.must_eat if wish not in dishes):
        menus = (name_key(text) for place in visited for text in (place.name, *place.dishes, *place.tags))
        if not (find_named(wish, visited) or any(name_key(wish) in text for text in menus)):
            yield (
                notice("wish_unmet", wish=wish) if case.declared(wish) else problem("wish_dropped", wish=wish)
            )
    for day, item, place in case.stops("meal"):
        for diet in request.diets:
            if place.standing != "area" and not serves(place, diet):
                remark = notice if case.declared(diet) else problem
                yield remark("wrong_diet", day, item, diet=label(diet, request.language))


def _ruled_out(case: Case) -> Iterator[Objection]:
    request = case.request
    for day, item, place in case.stops():
        if place.standing == "area":
            continue
        for id in request.avoid:
            # Naming a place overrides a dislike of its kind.
            if serves(place, id) and (item.locked or item.id not in case.demanded):
                yield problem("ruled_out", day, item, wish=label(id, request.language))
        for name in request.avoid_places:
            if find_named(name, [place]) and _is_what_was_meant(case, name, place):
                yield problem("ruled_out", day, item, wish=name)


def _is_what_was_meant(case: Case, name: str, place: Place) -> bool:
    if name_key(name) == name_key(place.name):
        return True
    return any(find_named(name, survey.places) == place for survey in case.surveys)


def _transport(case: Case) -> Iterator[Objection]:
    request = case.request
    for day, item in case.plan.walk("journey", "transfer"):
        if (
            not item.leg
            or item.wish
            or (
                item.kind == "journey"
                and case.plan.is_unmeant(item.leg)
                and item.leg.mode not in request.avoid_transport
            )
        ):
            continue
        is_a_stroll = item.leg.mode == "walk" and length(item) <= 15
        unwanted = item.leg.mode in request.avoid_transport and not is_a_stroll
        if unwanted or (item.kind == "journey" and request.transport not in (None, item.leg.mode)):
            yield (notice if case.declared("transport") else problem)("wrong_transport", day, item)
