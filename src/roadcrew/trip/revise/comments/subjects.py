"""Works out which items of a plan some words point at."""

import re
from collections.abc import Sequence

from roadcrew.trip.plan import Item, Plan
from roadcrew.trip.revise.comments.phrasing import (
    bare,
    day_number,
    part_of_day,
    pattern,
    role_in,
    without_times,
)
from roadcrew.world.categories import mentions, serves
from roadcrew.world.lexicon import fold
from roadcrew.world.names import bare_name, find_named


def items_meant(text: str, plan: Plan, chosen: Sequence[str] = ()) -> list[Item]:
    """By id, by name, or by role and day ("lunch on day 2"). With none of those, the `chosen` items."""
    items = [item for _, item in plan.walk() if item.kind != "transfer"]
    selected = [item for item in items if item.id in chosen]
    if pattern("pointing").match(fold(bare(text))):
        return selected
    ids = set(re.findall(r"(?<![a-z0-9])[smhj]\d+(?!\d)", fold(text)))
    return (
        [i for i in items if i.id in ids]
        or _by_name(text, items)
        or _by_role(text, plan, selected)
        or _by_kind(text, items)
    )


def _by_name(text: str, items: Sequence[Item]) -> list[Item]:
    places = [item.place for item in items if item.place and item.place.standing != "area"]
    if whole := find_named(bare(text), places) or find_named(bare(without_times(text)), places):
        found = [whole]
    else:
        parts = re.split(r"、|和|跟|与|\band\b", without_times(text))
        found = [place for part in parts if (place := find_named(bare(part), places))]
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
            for name in (place.name, *place.names.values())
        )
    ]
    return [
        next(item for item in items if item.place == place) for place in {p.key: p for p in found}.values()
    ]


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
    if number and time:
        sights = [item for item in items if item.kind == "sight"]
        return sorted(sights, key=lambda item: abs(item.start.minutes - time.minutes))[:1]
    return []


def _by_kind(text: str, items: Sequence[Item]) -> list[Item]:
    """ "The aquarium", if the plan has just one."""
    words = bare(text)
    kinds = [kind for start, end, kind in mentions(words) if end - start == len(words)]
    found = [item for item in items if item.place and any(serves(item.place, kind) for kind in kinds)]
    return found if len(found) == 1 else []
