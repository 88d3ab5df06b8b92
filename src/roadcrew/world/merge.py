"""One record a real place, from records of any sources and scripts."""

import datetime as dt
from collections import Counter
from collections.abc import Iterable
from itertools import chain
from math import floor
from operator import attrgetter
from typing import Any

from roadcrew.world.geo import KM_A_DEGREE, distance_km
from roadcrew.world.lexicon import fold
from roadcrew.world.names import name_key, spoken_key
from roadcrew.world.place import City, Place

__all__ = ["merge"]

# How far apart two records of one name may lie. Sources pin a park at different gates,
# while two branches of a restaurant may be a street apart.
REACH_KM = {"sight": 1.5, "food": 0.12, "hotel": 0.15, "station": 1.0, "airport": 5.0, "metro": 0.5}
NEXT_DOOR_KM = 0.25  # for names that differ in a word such as "museum"
_FACTS = (
    "hours",
    "price",
    "concessions",
    "minutes",
    "rating",
    "dishes",
    "address",
    "url",
    "wikidata",
    "photo",
)


def merge(places: Iterable[Place], city: City | None = None) -> list[Place]:
    """One record a place, the most famous first. With a city, its name is ignored as a prefix."""
    names = [fold(name) for name in (city.name, *city.names.values())] if city else []
    prefixes = tuple(name.removesuffix("市") + ending for ending in ("市", "") for name in names)
    groups: list[list[Place]] = []
    by_wikidata: dict[tuple[str, str], list[Place]] = {}
    by_name = _NameIndex()
    ranked = sorted(places, key=attrgetter("fame"), reverse=True)
    spellings = [_keys(place, prefixes) for place in ranked]
    shared = {key for key, uses in Counter(chain.from_iterable(spellings)).items() if uses > 1}
    for place, own_keys in zip(ranked, spellings, strict=True):
        if not place.wikidata and shared.isdisjoint(own_keys):
            groups.append([place])
            continue
        keys = {key: reach for key, reach in own_keys.items() if key in shared}
        group = by_wikidata.get((place.kind, place.wikidata)) or by_name.find(place, keys)
        if group is None:
            groups.append(group := [])
        group.append(place)
        by_name.add(place, keys, group)
        if place.wikidata:
            by_wikidata[place.kind, place.wikidata] = group
    merged = [group[0] if len(group) == 1 else _combined(group) for group in groups]
    return sorted(merged, key=attrgetter("fame"), reverse=True)


def _keys(place: Place, prefixes: tuple[str, ...]) -> dict[str, float]:
    """Each form of the place's names, and how near a namesake must be to be the same place."""
    keys = {}
    for name in (place.name, *place.names.values()):
        key = name_key(name)
        keys[key] = REACH_KM[place.kind]
        if place.kind != "sight":
            continue
        if key.startswith(prefixes):
            short = key.removeprefix(next(filter(key.startswith, prefixes)))
            if len(short) >= 2:
                keys.setdefault(key := short, REACH_KM["sight"] / 2)
        if not key.isascii() and len(spoken := spoken_key(key)) > 2 and not spoken.startswith(prefixes):
            keys.setdefault(spoken, NEXT_DOOR_KM)
    return keys


class _NameIndex:
    """Records by name and by band of latitude, so that a chain's many branches are never all compared."""

    def __init__(self) -> None:
        self._bands: dict[str, dict[int, list[tuple[Place, float, list[Place]]]]] = {}

    def add(self, place: Place, keys: dict[str, float], group: list[Place]) -> None:
        band = self._band(place)
        for key, reach in keys.items():
            self._bands.setdefault(place.kind + key, {}).setdefault(band, []).append((place, reach, group))

    def find(self, place: Place, keys: dict[str, float]) -> list[Place] | None:
        for key, reach in keys.items():
            if bands := self._bands.get(place.kind + key):
                band = self._band(place)
                for other, other_reach, group in (
                    e for near in (0, -1, 1) for e in bands.get(band + near, ())
                ):
                    told_apart = place.wikidata and other.wikidata and place.wikidata != other.wikidata
                    limit = min(reach, other_reach, NEXT_DOOR_KM / 2 if told_apart else reach)
                    if distance_km(place, other) <= limit:
                        return group
        return None

    @staticmethod
    def _band(place: Place) -> int:
        return floor(place.lat * KM_A_DEGREE / REACH_KM[place.kind])


def _combined(group: list[Place]) -> Place:
    """The best-known record, with each fact from the freshest record that has it."""
    main = next((place for place in group if place.standing == "sourced"), group[0])
    # An undated record is the user's own table, which they keep as they want it.
    by_trust = sorted(
        group,
        key=lambda place: (place.standing == "sourced", place.dated or dt.date.max, place is main),
        reverse=True,
    )
    changes: dict[str, Any] = {}
    sources = dict(main.field_sources)
    for field in _FACTS:
        giver = next((place for place in by_trust if getattr(place, field) not in (None, "", ())), main)
        if getattr(giver, field) != getattr(main, field):
            changes[field] = getattr(giver, field)
            sources[field] = giver.field_sources.get(field, giver.source)
    for field in ("names", "descriptions"):
        changes[field] = dict(getattr(main, field))
        for giver in by_trust:
            for language, text in getattr(giver, field).items():
                if language not in changes[field]:
                    changes[field][language] = text
                    sources.setdefault(field, giver.field_sources.get(field, giver.source))
    ordered = (main, *group)
    # Being known to independent sources is itself evidence of fame.
    witnesses = len({place.source.partition(":")[0] for place in group})
    return main.but(
        **changes,
        categories=tuple(dict.fromkeys(id for place in ordered for id in place.categories)),
        tags=tuple(dict.fromkeys(tag for place in ordered for tag in place.tags)),
        fame=1 - (1 - group[0].fame) * 0.85 ** (witnesses - 1),
        field_sources=sources,
    )
