"""Rules 2, 3 and 8: each place is real, open, and visited once."""

from collections.abc import Iterator

from roadcrew.tables import table
from roadcrew.trip.brief.wishes import VisitWish
from roadcrew.trip.check.case import Case, Objection, notice, problem, same_city
from roadcrew.trip.check.free_time import Window, is_by_a_late_landing
from roadcrew.trip.plan import Day, Item
from roadcrew.world.categories import is_meal, is_night, serves
from roadcrew.world.clock import Clock
from roadcrew.world.geo import distance_km
from roadcrew.world.hours import dusk, is_usually_shut, meal_delays, usual_intervals
from roadcrew.world.names import name_key
from roadcrew.world.place import City, Place

KIND_OF_PLACE = {"sight": "sight", "meal": "food", "hotel": "hotel"}
FARTHEST_KM = {"sight": 160, "meal": 160, "hotel": 60}

DAYTIME = Window(8 * 60, 18 * 60)
DAY_AND_EVENING = Window(8 * 60, 23 * 60)
MEAL_TIMES = Window(10 * 60 + 30, 22 * 60)
SNACK_TIMES = Window(10 * 60 + 30, 25 * 60)  # a bar, or a night market
BREAKFAST_TIME = Window(7 * 60, 10 * 60 + 30)
OPEN_LATE = ("nightlife", "show", "food_street")
NAMESAKE_KM = 3  # farther apart, two sights whose names only fold alike are two sights


def are_real(case: Case) -> Iterator[Objection]:
    closed_words = table(__package__, "words")["closed_for_good"]
    for day, item in case.plan.walk("sight", "meal", "hotel"):
        if not (place := item.place):
            continue
        record = case.record_of(place)
        if place.standing == "area" and item.kind != "sight":
            yield notice("area", day, item)
        elif place.standing == "unverified":
            if not place.is_from_notes:  # the plan says so once
                yield notice("unverified", day, item)
            elif record is None and any(survey.notes for survey in case.surveys):
                yield problem("no_record", day, item)
        elif record is None:
            yield problem("no_record", day, item)
        place = record or place
        city = case.city_of(day, place)
        reach = FARTHEST_KM["sight" if is_by_a_late_landing(day, item) else item.kind]
        if distance_km(city, place) > reach * (2 if item.place.ride else 1):
            yield problem("wrong_city", day, item, city=city.name, km=round(distance_km(city, place)))
        if place.kind != KIND_OF_PLACE[item.kind] and place.standing != "area":
            yield problem("wrong_kind", day, item)
        said = " ".join((place.name, *place.tags)).casefold()
        if place.hours in ("off", "closed") or any(word in said for word in closed_words):
            yield problem("closed_for_good", day, item)


def are_open(case: Case) -> Iterator[Objection]:
    for day, item, place in case.stops("sight", "meal"):
        city = case.city_of(day, place)
        start, end = item.start.minutes, item.end.minutes
        stated = _stated_hours(place, day, city)
        ordinary = _kitchen_hours(item, city) if item.kind == "meal" else _ordinary_hours(place)
        hours = [ordinary] if stated is None else stated
        if not any(opens <= start and end <= closes for opens, closes in hours):
            shown = ", ".join(f"{Clock.at(opens)}–{Clock.at(closes)}" for opens, closes in hours)
            key = "unknown_and_late" if stated is None else "outside_hours" if stated else "shut"
            yield problem(key, day, item, hours=shown, start=item.start, end=item.end)
        elif stated is None and place.standing != "area" and not place.is_from_notes:
            yield notice("unknown_hours", day, item)
        if item.kind == "sight" and is_night(place) and start < dusk(day.date, city):
            yield problem("before_dusk", day, item, dusk=Clock.at(dusk(day.date, city)))


def visiting_hours(place: Place, day: Day) -> list[Window]:
    """When a sight could be visited on that day."""
    if is_usually_shut(place, day.date):
        return []
    stated = _stated_hours(place, day, day.city)
    earliest = dusk(day.date, day.city) if is_night(place) else 0
    hours = [_ordinary_hours(place)] if stated is None else stated
    return [Window(max(opens, earliest), closes) for opens, closes in hours]


def _stated_hours(place: Place, day: Day, city: City) -> list[Window] | None:
    intervals = usual_intervals(place, day.date, city)
    if intervals is None:
        return None
    joined: list[Window] = []
    for opens, closes in sorted(intervals):
        if joined and opens <= joined[-1].end:
            joined[-1] = Window(joined[-1].start, max(closes, joined[-1].end))
        else:
            joined.append(Window(opens, closes))
    return joined


def _kitchen_hours(meal: Item, city: City) -> Window:
    usual = Window(MEAL_TIMES.start, MEAL_TIMES.end + meal_delays(city.country)["dinner"])
    return BREAKFAST_TIME if meal.meal == "breakfast" else SNACK_TIMES if meal.meal == "snack" else usual


def _ordinary_hours(place: Place) -> Window:
    return DAY_AND_EVENING if is_night(place) or any(serves(place, id) for id in OPEN_LATE) else DAYTIME


def are_not_repeated(case: Case) -> Iterator[Objection]:
    seen: list[tuple[Place, set[str], City]] = []
    second_visits = {wish.id for wish in case.request.wishes if isinstance(wish, VisitWish) and wish.again}
    for day, item, place in case.stops("sight", "meal"):
        if item.resumes and not _follows_its_meal(item, day):
            yield problem("twice", day, item)
        if place.standing == "area" or item.resumes or item.wish in second_visits:
            continue
        keys, city = spellings(place), case.city_of(day, place)
        for earlier, earlier_keys, its_city in seen:
            if earlier.kind == place.kind and keys & earlier_keys and same_city(city, its_city):
                identical = earlier.name == place.name or place.wikidata in earlier_keys
                if identical or item.kind == "meal" or distance_km(earlier, place) <= NAMESAKE_KM:
                    yield problem("twice", day, item)
                    break
        seen.append((place, keys, city))
        if item.meal in ("lunch", "dinner") and place.kind == "food" and not is_meal(place):
            yield problem("no_meal", day, item)


def _follows_its_meal(item: Item, day: Day) -> bool:
    at = day.items.index(item)
    return at >= 2 and day.items[at - 1].kind == "meal" and day.items[at - 2].place == item.place


def spellings(place: Place) -> set[str]:
    return {place.wikidata, *(name_key(name) for name in (place.name, *place.names.values()))} - {""}
