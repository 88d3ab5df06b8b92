"""Leaves out a sight that repeats a better one, or is part of a famous one, as a hall is of a palace."""

from collections.abc import Sequence

from roadcrew.world.categories import visit_minutes
from roadcrew.world.geo import distance_km
from roadcrew.world.names import name_key
from roadcrew.world.place import Place

SAME_GROUNDS_KM = 2.0
WALLED = ("palace", "castle", "theme_park", "zoo", "great_wall")
OFTEN_WALLED = ("temple", "garden", "park", "amusement", "culture")
FEATURES = ("bridge", "tower", "monument", "ride", "history")
OUTSIDE_THE_GATES = (
    "old_street",
    "food_street",
    "shopping",
    "market",
    "museum",
    "garden",
    "temple",
    "church",
)
BESIDE_A_NOTE_KM = 0.2


def distinct(ranked: Sequence[Place], asked: int, famous: Sequence[Place], keep: int) -> list[Place]:
    """At most `keep`, besides those in the notes. The first `asked` were wished for, and always stay."""
    grounds = [(place, km) for place in famous if (km := _grounds_km(place))]
    noted = [place for place in ranked if place.note]
    kept = {name_key(place.name): place for place in (*noted, *ranked[:asked])}
    other_names = {name_key(name): place for place in noted if place.note for name in place.note.also}
    titles = [(name_key(f"{place.note.zh} {place.note.en}"), place) for place in noted if place.note]
    for place in ranked[asked:]:
        if len(kept) >= max(keep, len(noted) + keep // 2):
            break
        name = name_key(place.name)
        if not (
            name in kept
            or any(name in title and distance_km(place, one) < SAME_GROUNDS_KM for title, one in titles)
            or any(_is_inside(place, whole, km) for whole, km in grounds)
            or any(
                abs(place.lat - one.lat) < 0.002 and distance_km(place, one) < BESIDE_A_NOTE_KM
                for one in noted
            )
            or any(
                _is_same(place, one, _overlap(name, key))
                for key, one in (*kept.items(), *other_names.items())
                if abs(place.lat - one.lat) < 0.02
            )
        ):
            kept[name] = place
    return list(kept.values())


def _grounds_km(place: Place) -> float:
    """The radius of a sight's grounds, estimated from the length of a visit."""
    kind = place.categories[0] if place.categories else ""
    is_ticketed = bool(place.price and place.price.amount) and kind in OFTEN_WALLED
    usual = visit_minutes(place)[1]
    return min(0.9, usual / 300) if (kind in WALLED or is_ticketed) and usual >= 120 else 0.0


def _is_inside(part: Place, whole: Place, grounds_km: float) -> bool:
    if part.fame > 0.6 * whole.fame or abs(part.lat - whole.lat) > SAME_GROUNDS_KM / 111:
        return False
    kind = part.categories[0] if part.categories else ""
    reach = 2 * grounds_km if kind in FEATURES else 0 if kind in OUTSIDE_THE_GATES else grounds_km
    return distance_km(part, whole) < reach


def bears_the_name_of(place: Place, other: Place) -> bool:
    """Whether a nearby place is named after the other, as a cruise is after its lake."""
    return distance_km(place, other) < 2 * SAME_GROUNDS_KM and name_key(other.name) in name_key(place.name)


def _overlap(name: str, other: str) -> bool:
    """Whether one name holds the other, or their first three characters match: 大梅沙海滩, 大梅沙栈道."""
    shares_stem = name[:3] == other[:3] and name[:1] >= "\u3400" and not name.startswith("中国")
    return name in other or other in name or shares_stem


def _is_same(a: Place, b: Place, names_overlap: bool) -> bool:
    if not names_overlap:
        return abs(a.lat - b.lat) < 0.0003 and distance_km(a, b) < 0.03
    # A boat trip on a lake is not the walk around it.
    return distance_km(a, b) < SAME_GROUNDS_KM and ("cruise" in a.categories) == ("cruise" in b.categories)
