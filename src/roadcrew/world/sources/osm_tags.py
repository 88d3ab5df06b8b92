"""What OpenStreetMap's tags say of a place: its kind, its categories, its facts and its fame."""

import datetime as dt
import re
from collections.abc import Mapping, Sequence
from functools import cache
from math import inf, log2
from typing import Any

from roadcrew.tables import table
from roadcrew.world.categories import category, classify, draw
from roadcrew.world.geo import Box, Point
from roadcrew.world.hours import read_hours
from roadcrew.world.lexicon import fold
from roadcrew.world.money import Money
from roadcrew.world.names import language_of, simplified
from roadcrew.world.place import Place
from roadcrew.world.prices import LOCAL, read_price
from roadcrew.world.sources.contents import is_marked_closed, is_no_sight, one_line, web_address
from roadcrew.world.survey import Credit

__all__ = [
    "BRIDGES",
    "CREDIT",
    "place_from_outline",
    "place_from_tags",
    "place_keys",
    "shape_kinds",
    "shape_tags",
]

Tags = Mapping[str, str]

CREDIT = Credit(
    name="OpenStreetMap contributors", licence="ODbL", url="https://www.openstreetmap.org/copyright"
)
BRIDGES = ("yes", "viaduct", "movable", "covered", "boardwalk", "cantilever")
HALF_FAME_POINTS = 4.8
LEAST_FAME = 0.04  # of a statue or a peak; below it, to list one is to pad a plan
WIDEST_KM = 20  # the middle of a wider park or lake is nowhere that a visitor goes
WHOLE_DAY_METRES = 600  # across, of a theme park that takes a day
_NAME_TAGS = {
    "zh": ("name:zh-Hans", "name:zh", "name:zh-Hant"),
    "en": ("name:en",),
    "latin": ("name:ja-Latn", "name:ja_rm", "name:ko-Latn", "name:zh-Latn-pinyin", "int_name", "brand:en"),
}


def _rules(section: str) -> Any:
    return table("roadcrew.world", "osm")[section]


@cache
def _ranked_rules() -> dict[str, tuple[int, dict[str, Any]]]:
    return {pair: (rank, rule) for rank, (pair, rule) in enumerate(_rules("tags").items())}


@cache
def _shape_kinds() -> dict[str, Any]:
    return {pair: kind for kind, pairs in _rules("shapes").items() for pair in pairs}


def place_keys() -> set[str]:
    """Every place has a tag with one of these keys."""
    return {pair.partition("=")[0] for pair in _rules("tags")}


def shape_tags() -> list[tuple[str, str]]:
    return [(key, value) for key, _, value in (pair.partition("=") for pair in _shape_kinds())]


def shape_kinds(tags: Tags) -> list[Any]:
    """The kinds of `Shape` that these tags make: the one that a map draws, and perhaps a bridge."""
    if tags.get("tunnel", "no") != "no" or "service" in tags:
        return []
    drawn = [kind for key, value in tags.items() if (kind := _shape_kinds().get(f"{key}={value}"))][:1]
    is_walkable = not tags.get("highway", "motorway").startswith("motorway") and tags.get("foot") != "no"
    return [*drawn, "bridge"] if is_walkable and tags.get("bridge") in BRIDGES else drawn


def place_from_tags(
    tags: Tags,
    lat: float,
    lon: float,
    source: str,
    dated: dt.date | None = None,
    currency: str | None = None,
    size_m: float = 0,
) -> Place | None:
    """None for what a traveller has no use for: the nameless, the shut, the private, a plaque, a hospital."""
    name = one_line(tags.get("name") or tags.get("name:en", ""))
    pairs = {f"{key}={value}" for key, value in tags.items()}
    rules = _matching_rules(tags, pairs, size_m) if name else []
    if not rules or not pairs.isdisjoint(_rules("never")) or is_marked_closed(name):
        return None
    if tags.get("end_date", "9999")[:4] < str((dated or dt.date.today()).year) and "historic" not in tags:
        return None
    kind = rules[0].get("kind", "sight")
    if kind == "sight" and (is_no_sight(name) or _is_a_part(name, tags)):
        return None
    if kind == "station" and (tags.get("station") in _rules("metros") or tags.get("subway") == "yes"):
        kind = "station" if tags.get("train") == "yes" else "metro"
    rules = [rule for rule in rules if rule.get("kind", "sight") == kind] or rules
    words = tuple(filter(None, re.split(r"\s*[;,]\s*", tags.get("cuisine", "") if kind == "food" else "")))
    categories = _categories(kind, name, tags, words, rules, size_m)
    features = _rules("features").get(kind, {})
    # A rule's worth allows for its kind of place already; a bare "attraction" is known only by its name.
    fame = _fame(kind, tags, rules, size_m) * (1 if "is" in rules[0] else draw(tuple(categories)))
    if fame < LEAST_FAME and all(rule.get("minor") for rule in rules):
        return None
    return Place(
        name=name,
        lat=lat,
        lon=lon,
        source=source,
        kind=kind,
        dated=dated,
        names=_names(tags),
        categories=tuple(
            dict.fromkeys((*categories, *(id for pair, id in features.items() if pair in pairs)))
        ),
        tags=words,
        hours=read_hours(tags.get("opening_hours", "")),
        price=_price(tags, currency or LOCAL) if kind == "sight" else None,
        rating=float(stars) if (stars := tags.get("stars", "")[:1]) in tuple("12345") else None,
        fame=fame,
        descriptions=_descriptions(tags),
        address=tags.get("addr:full") or _street_address(tags),
        url=web_address(tags.get("website") or tags.get("contact:website", "")),
        wikidata=item if re.fullmatch(r"Q\d+", item := tags.get("wikidata", "")) else "",
    )


def place_from_outline(
    tags: Tags, points: Sequence[Point], source: str, dated: dt.date | None, currency: str | None = None
) -> Place | None:
    """As `place_from_tags`, in the middle of the points and with their size as evidence."""
    box = Box.holding(points)
    if box.diagonal_km > WIDEST_KM:
        return None
    return place_from_tags(tags, *box.centre, source, dated, currency, size_m=1000 * box.diagonal_km)


def _is_a_part(name: str, tags: Tags) -> bool:
    """Whether the name is that of a part of a larger sight, such as a temple's "North Garden"."""
    names = (fold(name), fold(tags.get("name:en", "")))
    return "wikidata" not in tags and any(re.fullmatch(_rules("parts"), one) for one in names)


def _matching_rules(tags: Tags, pairs: set[str], size_m: float) -> list[dict[str, Any]]:
    is_noted = "tourism=attraction" in pairs or any(
        key in tags for key in ("wikidata", "wikipedia", "heritage")
    )
    matches = sorted(_ranked_rules()[pair] for pair in pairs & _ranked_rules().keys())
    return [
        rule
        for _, rule in matches
        if (is_noted or not rule.get("if_noted") or size_m >= rule.get("large", inf))
        and ("only" not in rule or rule["only"] in tags)
    ]


def _categories(
    kind: str, name: str, tags: Tags, cuisines: tuple[str, ...], rules: list[dict[str, Any]], size_m: float
) -> list[str]:
    tagged = [id for rule in rules for id in rule.get("is", ())]
    named = [*classify(kind, name, cuisines), *classify(kind, tags.get("name:en", ""), cuisines)]
    if kind == "food":
        if tagged:  # a "fast food" stall that sells only bubble tea is no meal
            return named + tagged if named and tagged == ["fast_food"] else tagged + named
        # A restaurant is one whatever its name, unless its cuisines say that it is only coffee or cake.
        meals = [id for id in named if category(id).meal]
        return [*meals, *classify(kind, "", cuisines)]
    if kind != "sight":
        return tagged + named
    if tags.get("religion") in _rules("churches") or tags.get("building") in ("church", "chapel", "mosque"):
        tagged = ["church" if id == "temple" else id for id in tagged]
    if "amusement" in tagged and ("theme_park" in named or size_m > WHOLE_DAY_METRES):
        tagged.insert(0, "theme_park")
    if "museum" in tagged:  # the name tells an art museum from a science museum, and may tell a palace
        return [id for id in named if id in ("art", "science", "palace", "residence")] + tagged
    return tagged or named


def _fame(kind: str, tags: Tags, rules: list[dict[str, Any]], size_m: float) -> float:
    """Estimates fame from the tags: articles, translations, listings and hours."""
    spellings = len({value for key, value in tags.items() if key.partition(":")[0] == "name"})
    evidence = (
        0.9 * ("wikidata" in tags)
        + 0.6 * ("wikipedia" in tags)
        + 0.3 * ("opening_hours" in tags)
        + 0.2 * ("website" in tags or "contact:website" in tags)
        + 0.2 * ("image" in tags or "wikimedia_commons" in tags)
    )
    if kind in ("food", "hotel"):
        evidence += 0.4 * ("opening_hours" in tags) + 0.4 * ("cuisine" in tags) + 0.3 * ("stars" in tags)
        evidence += (
            0.3 * ("name:en" in tags) + min(0.6, len(tags) / 30) - 1.2 * (kind == "food" and "brand" in tags)
        )
    else:
        # A museum that fills a building of its own is a greater one than a floor in an office block.
        evidence += 0.7 * log2(spellings or 1) + min(1.2, size_m / (80 if "building" in tags else 500))
        evidence += {"1": 2.5, "": 0.0}.get(tags.get("heritage", ""), 0.7)
    if all(rule.get("minor") or 0 < size_m < rule.get("large", 0) for rule in rules):
        evidence /= 2
    worth = max(rule.get("worth", 2) for rule in rules) + 1.2 * (tags.get("tourism") == "attraction")
    points = max(0.2, worth + evidence)
    return round(float(1 / (1 + (HALF_FAME_POINTS / points) ** 3)), 4)


def _names(tags: Tags) -> dict[str, str]:
    found = {code: one_line(next(filter(None, map(tags.get, keys)), "")) for code, keys in _NAME_TAGS.items()}
    return {code: simplified(name) if code == "zh" else name for code, name in found.items() if name}


def _descriptions(tags: Tags) -> dict[str, str]:
    found = {code: tags[f"description:{code}"] for code in ("en", "zh") if f"description:{code}" in tags}
    # A bare description is in the local language, and only Chinese can be told by its letters.
    if language_of(tags.get("description", "")) == "zh":
        found.setdefault("zh", tags["description"])
    return found


def _price(tags: Tags, currency: str) -> Money | None:
    if tags.get("fee") == "no":
        return Money.of(0, currency)
    return read_price(tags.get("charge") or tags.get("fee", ""), currency)


def _street_address(tags: Tags) -> str:
    street = tags.get("addr:street")
    return f"{street} {tags.get('addr:housenumber', '')}".strip() if street else ""
