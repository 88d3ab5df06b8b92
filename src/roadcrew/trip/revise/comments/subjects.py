"""Works out which items of a plan some words point at."""

import re
from collections.abc import Sequence
from math import inf

from roadcrew.trip.plan import Item, Plan
from roadcrew.trip.revise.comments.phrasing import (
    bare,
    day_number,
    part_of_day,
    pattern,
    role_in,
    stop_index,
    without,
    without_times,
)
from roadcrew.world.categories import mentions, serves
from roadcrew.world.geo import distance_km
from roadcrew.world.lexicon import fold
from roadcrew.world.names import bare_name, find_named
from roadcrew.world.place import Place


def items_meant(text: str, plan: Plan, chosen: Sequence[str] = ()) -> list[Item]:
    """By id, by name, or by role and day ("lunch on day 2"). With none of those, the `chosen` items."""
    items = [item for _, item in plan.walk() if item.kind != "transfer"]
    selected = [item for item in items if item.id in chosen]
    if pattern("pointing").match(fold(bare(text))):
        return selected
    ids = set(re.findall(r"(?<![a-z0-9])[smhj]\d+(?!\d)", fold(text)))
    if role_in(text) and pattern("near").search(fold(text)):  # "the restaurant near X" is not X
        spots, of_role = _by_name(text, items), _by_role(text, plan, selected)
        return sorted(of_role, key=lambda item: _km(item, spots[0]))[:1] if spots else of_role
    return (
        [i for i in items if i.id in ids]
        or _by_name(text, items)
        or _by_role(text, plan, selected)
        or _by_kind(text, items)
        or _by_word(text, items)
    )


def _km(one: Item, other: Item) -> float:
    return distance_km(one.place, other.place) if one.place and other.place else inf


def _by_name(text: str, items: Sequence[Item]) -> list[Item]:
    places = [item.place for item in items if item.place and item.place.standing != "area"]
    found = _listed(without_times(text), places)
    if len(found) < 2 and (
        whole := find_named(bare(text), places) or find_named(bare(without_times(text)), places)
    ):
        found = [whole]
    # In a sentence about it: "雷峰塔去过了".
    subject = bare(text)
    if not found and not subject.isascii():
        openings = (find_named(subject[:length], places) for length in range(min(8, len(subject)), 1, -1))
        found = list(filter(None, openings))[:1]
    found = found or [
        place
        for place in places
        if any(
            len(bare_name(name)) > 1 and bare_name(name) in fold(text)
            for name in (place.name, *place.names.values(), *(place.note.also if place.note else ()))
        )
    ]
    return [
        next(item for item in items if item.place == place) for place in {p.key: p for p in found}.values()
    ]


def _listed(text: str, places: Sequence[Place]) -> list[Place]:
    """The places of "A、B和C". A name may hold the very word that joins them, as 颐和园 does."""
    joints = list(re.finditer(r"、|和|跟|与|还有|\band\b|&|$", text))
    found, start = [], 0
    for n, joint in enumerate(joints):
        starts = [start, *(earlier.end() for earlier in joints[:n] if earlier.end() > start)]
        if place := next(
            filter(None, (find_named(bare(text[at : joint.start()]), places) for at in starts)), None
        ):
            found.append(place)
            start = joint.end()
    return found


def _by_role(text: str, plan: Plan, selected: Sequence[Item]) -> list[Item]:
    role, number, time = role_in(text), day_number(text, plan), part_of_day(text)
    days = plan.days[number - 1 : number] if number else plan.days
    items = [item for day in days for item in day.items]
    if role in ("home", "out"):
        rides = [item for _, item in plan.walk("journey")]
        return rides[-1:] if role == "home" else rides[:1]
    if role == "hotel":
        nights = [item for item in (*selected, *items) if item.kind == "hotel"]
        return nights[:1]
    if role:
        meals = [item for item in items if item.kind == "meal" and role in ("meal", item.meal)]
        return [item for item in meals if item in selected] or meals
    sights = [item for item in items if item.kind == "sight"]
    if number and (index := stop_index(text)) is not None:
        return sights[index:][:1]
    if number and time and not bare(without_times(text)):
        return sorted(sights, key=lambda item: abs(item.start.minutes - time.minutes))[:1]
    return []


def _by_kind(text: str, items: Sequence[Item]) -> list[Item]:
    """ "The aquarium", if the plan has just one."""
    words = bare(text)
    kinds = [kind for start, end, kind in mentions(words) if end - start == len(words)]
    found = [item for item in items if item.place and any(serves(item.place, kind) for kind in kinds)]
    return found if len(found) == 1 else []


def _by_word(text: str, items: Sequence[Item]) -> list[Item]:
    """ "The onsen", if just one stop has that word in its name."""
    word = fold(bare(without(text, "day")))
    found = [
        item
        for item in items
        if item.place
        and item.place.standing != "area"
        and len(word) > 3
        and any(word in fold(name).split() for name in (item.place.name, *item.place.names.values()))
    ]
    return found if len(found) == 1 else []
