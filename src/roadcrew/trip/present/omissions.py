"""What a local would add to a timetable: why an essential sight is not in it, and where to go if it rains."""

import datetime as dt
from collections.abc import Iterator, Sequence
from functools import partial

from roadcrew.trip.plan import Cause, Day, Item, Omission, Plan
from roadcrew.trip.research.party import Party
from roadcrew.trip.research.shortlist import Shortlist
from roadcrew.trip.schedule.visits import may_be_shut
from roadcrew.trip.words import Words
from roadcrew.world.categories import is_night, is_outdoor, main_category, serves
from roadcrew.world.geo import distance_km
from roadcrew.world.hours import usual_intervals
from roadcrew.world.names import find_named
from roadcrew.world.place import EXPERT, Place

ON_THE_SPOT_KM = 0.2
EATEN_IN = ("market", "food_street", "shopping", "old_street")
OUTDOOR_MINUTES = 150
SHELTER_KM = 4  # one this far off is worth half as much


def omissions(plan: Plan, shortlists: Sequence[Shortlist], words: Words) -> Iterator[Omission]:
    """The essential sights that the plan lacks, with reasons. The local expert's own reasons are kept."""
    request, vetoes = plan.request, {one.key: one for one in plan.left_out if one.cause == "vetoed"}
    planned = {item.place.key for day in plan.days for item in day.visits if item.place}
    for survey in (one.survey for one in shortlists):
        days = [day for day in plan.days if day.city.id == survey.city.id]
        for place in survey.places if days and survey.notes else ():
            if not (note := place.note) or note.rank != 1 or place.key in planned:
                continue
            if any(map(partial(serves, place), request.avoid)) or any(
                find_named(n, [place]) for n in request.avoid_places
            ):
                continue
            cause: Cause = "no_time"
            if any(_passes(item, place) for _, item in plan.walk("sight", "meal")):
                cause = "passed"
                vetoes.pop(place.key, None)
            elif not any(_is_open(place, day) for day in days):
                cause = "shut"
            elif note.months and not any(day.date.month in note.months for day in days):
                cause = "out_of_season"
            elif note.strenuous and Party.of(request).walks_little:
                cause = "strenuous"
            elif any(unmet.wish == "budget" for unmet in plan.unmet) and note.price:
                cause = "too_dear"
            name = words.short_name(place)
            yield vetoes.get(place.key) or Omission(
                key=place.key, name=name, cause=cause, reason=words(f"left_out_{cause}")
            )


def _passes(item: Item, sight: Place) -> bool:
    """Whether it is the sight by another record or from outside, or a meal in its market or its street."""
    if item.place is None:
        return False
    km = distance_km(item.place, sight)
    if item.kind == "meal":
        return km <= ON_THE_SPOT_KM and any(serves(sight, kind) for kind in EATEN_IN)
    is_its_own = item.place.source == EXPERT and km <= ON_THE_SPOT_KM
    return is_its_own or bool(sight.note and find_named(sight.note.en, [item.place]) and km <= SHELTER_KM)


def omission_notes(left_out: Sequence[Omission], words: Words) -> Iterator[str]:
    for reason in dict.fromkeys(one.reason for one in left_out if one.cause != "passed"):
        yield words(
            "left_out",
            names=words.listing(one.name for one in left_out if one.reason == reason),
            reason=reason,
        )


def shelters(days: Sequence[Day], shortlists: Sequence[Shortlist]) -> dict[dt.date, Place]:
    """For each day that is mostly out of doors, an indoor sight nearby that the plan does not have."""
    planned = {item.place.key for day in days for item in day.visits if item.place}
    found: dict[dt.date, Place] = {}
    for day in days:
        outdoors = [
            (i.end.minutes - i.start.minutes, i.place) for i in day.visits if i.place and is_outdoor(i.place)
        ]
        if sum(minutes for minutes, _ in outdoors) < OUTDOOR_MINUTES:
            continue
        main = max(outdoors, key=lambda visit: visit[0])[1]
        near = day.city if main.ride else main
        offers = [
            (
                pick.worth
                / (1 + (distance_km(near, pick.place) / SHELTER_KM) ** 2)
                / (1 + (pick.place in found.values())),
                pick.place,
            )
            for one in shortlists
            for pick in one.sights
            if one.city.id == day.city.id
            and _is_shelter(pick.place)
            and pick.place.key not in planned
            and _is_open(pick.place, day)
        ]
        if offers:
            found[day.date] = max(offers, key=lambda offer: offer[0])[1]
    return found


def _is_shelter(place: Place) -> bool:
    main = main_category(place.categories)
    is_indoor = (
        place.note.indoor if place.note and place.note.indoor is not None else bool(main and main.indoor)
    )
    return bool(is_indoor) and not (is_night(place) or serves(place, "show") or place.ride)


def _is_open(place: Place, day: Day) -> bool:
    return usual_intervals(place, day.date, day.city) != () and not may_be_shut(place, day.date)
