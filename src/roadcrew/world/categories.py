"""One bilingual vocabulary for what a place is and for what a traveller wishes."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, Literal

from roadcrew.tables import table
from roadcrew.world.lexicon import Lexicon, fold
from roadcrew.world.names import bare_name
from roadcrew.world.place import City, Place

__all__ = [
    "Category",
    "all_categories",
    "category",
    "classify",
    "draw",
    "implied",
    "is_meal",
    "is_night",
    "is_outdoor",
    "label",
    "local_cuisines",
    "main_category",
    "mentions",
    "serves",
    "visit_minutes",
    "with_dishes",
]

PLAIN_VISIT = (45, 105)  # of a sight that nothing more is known about
TOP_FAME = 0.6  # about a city's first fifteen sights
EMBLEM_FAME = 0.85
TOP_VISIT = 60
_LIST = re.compile(r"\s*,\s*")
_SPOILED_BY_RAIN = ("temple", "palace", "castle", "history", "viewpoint")
_LEND_THEIR_NAMES = ("theme_park", "palace", "residence", "great_wall")
_PREPOSITION = re.compile(r" (?:of|at|in|on|and|de) ")


@dataclass(frozen=True)
class Category:
    """The fields are explained in data/categories.yaml."""

    id: str
    kind: Literal["sight", "food", "hotel"]
    labels: dict[str, str]
    words: tuple[str, ...]
    tags: tuple[str, ...]
    names: tuple[str, ...]
    dishes: tuple[str, ...]
    implies: tuple[str, ...]
    minutes: tuple[int, int] | None = None
    indoor: bool | None = None
    draw: float = 1.0
    night: bool = False
    meal: bool = True
    staffed: bool = False
    brief: bool = False
    vague: bool = False


@cache
def all_categories() -> dict[str, Category]:
    return {
        id: _category(id, kind, dict(entry))
        for kind, entries in table("roadcrew.world", "categories").items()
        for id, entry in entries.items()
    }


def _category(id: str, kind: Any, entry: dict[str, Any]) -> Category:
    labels = {"zh": entry.pop("zh"), "en": entry.pop("en")}
    for field in ("words", "tags", "names", "dishes", "implies"):
        entry[field] = tuple(filter(None, _LIST.split(entry.get(field, ""))))
    if "minutes" in entry:
        entry["minutes"] = tuple(entry["minutes"])
    return Category(id, kind, labels, **entry)


def category(id: str) -> Category:
    return all_categories()[id]


def label(id: str, language: str) -> str:
    """The category's name. A word that is no category's id stands for itself."""
    known = all_categories().get(id)
    return known.labels[language] if known else id


def _with_plurals(words: Iterable[str]) -> Iterator[str]:
    for word in words:
        yield word
        if fold(word).isascii():
            yield word + ("es" if word.endswith(("s", "ch", "sh")) else "s")


@cache
def _wish_words() -> Lexicon[str]:
    # A lone character of a label, such as 山 or 湖, is far more often part of a name than a wish.
    return Lexicon(
        (word, entry.id)
        for entry in all_categories().values()
        for word in _with_plurals((*entry.labels.values(), *entry.words))
        if len(word) > 1 or word in entry.words
    )


@cache
def _tag_words(kind: str) -> Lexicon[str]:
    return Lexicon(
        (word, entry.id)
        for entry in all_categories().values()
        if entry.kind == kind
        for word in _with_plurals(
            (entry.id.replace("_", " "), *entry.labels.values(), *entry.words, *entry.tags)
        )
    )


@cache
def _name_words(kind: str) -> Lexicon[tuple[str, ...]]:
    meanings: dict[str, tuple[str, ...]] = {}
    for entry in all_categories().values():
        for word in _with_plurals(entry.names if entry.kind == kind else ()):
            meanings[word] = (*meanings.get(word, ()), entry.id)
    return Lexicon(meanings.items())


def mentions(text: str) -> list[tuple[int, int, str]]:
    """Where the text names a category: (start, end, id), longest match first at each position."""
    return _wish_words().find(fold(text))


def classify(kind: str, name: str, tags: tuple[str, ...] = ()) -> tuple[str, ...]:
    """A place's categories, the most telling first, from its source's words and general words in its name."""
    if kind not in ("sight", "food", "hotel"):
        return ()
    tagged, named = _tagged(kind, tags), _named(kind, name)
    if not named:
        return tagged
    if tags and tags[0] in all_categories():
        return tuple(
            dict.fromkeys((*tagged, *named))
        )  # a source that uses these very ids has chosen its first
    if kind == "sight":
        # A name says what a sight is (a temple) where tags say what it is good for (history).
        if name.endswith(("景区", "景區", "名胜区")):  # a whole scenic area, named after its bridge or gate
            named = [id for id in named if not category(id).brief]
        if "shopping" in tagged[:1]:
            named = [id for id in named if id not in ("square", "lake", "mountain", "palace", "garden")]
        return tuple(dict.fromkeys((*named, *tagged)))
    if kind == "food" and tagged and not category(tagged[0]).vague:
        # The source has said whether it serves meals: a Sichuan "wine shop" does, a café's "grill" may not.
        named = [id for id in named if category(id).meal == category(tagged[0]).meal]
        return tuple(dict.fromkeys((*tagged, *named)))
    no_meal = [id for id in named if not category(id).meal]
    return tuple(dict.fromkeys((*no_meal, *tagged, *named)))


def with_dishes(ids: tuple[str, ...], dishes: tuple[str, ...]) -> tuple[str, ...]:
    """The categories, with a more exact one first if they are vague and most dishes point to it."""
    if len(dishes) >= 3 and all(category(id).vague for id in ids):
        for entry in all_categories().values():
            if entry.dishes and 2 * sum(dish.endswith(entry.dishes) for dish in dishes) > len(dishes):
                return (entry.id, *ids)
    return ids


@lru_cache(maxsize=4096)
def _tagged(kind: str, tags: tuple[str, ...]) -> tuple[str, ...]:
    words = _tag_words(kind)
    return tuple(dict.fromkeys(id for tag in tags for *_, id in words.find(fold(tag).replace("_", " "))))


def _named(kind: str, name: str) -> list[str]:
    bare = bare_name(name)
    found = _name_words(kind).find(bare)
    if kind != "sight" or not found:
        return [id for *_, ids in found for id in ids]
    # The head of a name is its last noun (Temple Street Market), before any "of" (Museum of the Palace).
    head_end = preposition.start() if (preposition := _PREPOSITION.search(bare)) else len(bare)
    found.sort(key=lambda match: (match[0] >= head_end, -match[0]))
    ids: list[str] = []
    for start, end, meanings in found:
        is_head = end == len(bare) or (bare[start].isascii() and not ids)
        if is_head or end - start > 1:
            # What only lends its name is no category: a shop on Palace Street, a ride in Disneyland.
            ids += [id for id in meanings if is_head or id not in _LEND_THEIR_NAMES]
    return ids


@lru_cache(maxsize=4096)
def implied(ids: tuple[str, ...]) -> frozenset[str]:
    """These categories, and all that they imply."""
    known = all_categories()
    return frozenset(ids).union(*(implied(known[id].implies) for id in ids if id in known))


def serves(place: Place, id: str) -> bool:
    """Whether the place is of that category, or of one that implies it."""
    return id in implied(place.categories)


@lru_cache(maxsize=4096)
def main_category(ids: tuple[str, ...]) -> Category | None:
    """The first of a sight's categories that says what it is, rather than what it is like."""
    return next((entry for entry in map(all_categories().get, ids) if entry and entry.minutes), None)


@lru_cache(maxsize=4096)
def draw(ids: tuple[str, ...]) -> float:
    """The share of its listed fame that a sight keeps. Locals' reviews put a convention centre high."""
    main = main_category(ids)
    telling = (entry for entry in map(category, ids) if entry is main or not entry.minutes)
    return min((entry.draw for entry in telling), default=1.0)


def is_meal(place: Place) -> bool:
    """Whether lunch or dinner can be had there. A café counts only with a cuisine of its own."""
    if place.food_note:
        return not {"lunch", "dinner"}.isdisjoint(place.food_note.courses)
    return place.kind == "food" and _has_meals(place.categories)


@lru_cache(maxsize=4096)
def _has_meals(ids: tuple[str, ...]) -> bool:
    entries = [entry for entry in map(all_categories().get, ids) if entry]
    if not entries or entries[0].meal:
        return True
    return entries[0].id == "cafe" and any(
        entry.meal and not entry.vague and entry.id not in ("vegetarian", "halal", "spicy", "local")
        for entry in entries
    )


def is_night(place: Place) -> bool:
    """Whether it only makes sense after dusk, as a night cruise does. A lively street is not such a place."""
    return any(entry and entry.night for entry in map(all_categories().get, place.categories))


def is_outdoor(place: Place) -> bool:
    """Whether rain spoils it. Temples are seen from their courtyards, and a view needs clear air."""
    main = main_category(place.categories)
    if place.note and place.note.indoor is not None:
        return not place.note.indoor
    if place.kind != "sight" or main is None:
        return False
    return main.id in _SPOILED_BY_RAIN if main.indoor is None else not main.indoor


def is_indoor(place: Place) -> bool:
    """Whether it is known to be under a roof. A landmark may be neither this nor outdoors."""
    if place.note and place.note.indoor is not None:
        return place.note.indoor
    main = main_category(place.categories)
    return bool(main and main.indoor)


def visit_minutes(place: Place) -> tuple[int, int]:
    """The shortest visit worth making, and the usual one. A source's figure counts only within reason."""
    if note := place.note:
        least = max(min(note.minutes, 20), 5 * round(min(0.65 * note.minutes, 300) / 5))
        stated = min(place.minutes, 1.25 * note.minutes) if place.minutes and place.minutes >= least else None
        return least, 5 * round((stated or note.minutes) / 5)
    main = main_category(place.categories)
    if main and main.brief and place.price and place.price.amount:
        main = None  # a "pavilion" or a "gate" that sells tickets has grounds behind it
    minor, famous = main.minutes if main and main.minutes else PLAIN_VISIT
    usual = minor + (famous - minor) * min(1.0, place.fame / 0.85) ** 1.4
    if main and main.indoor and place.minutes is None and place.fame < EMBLEM_FAME:
        usual = min(
            usual, 1.4 * minor
        )  # a map's fame says how well a museum is mapped, and not how large it is
    floor = min(usual * (0.8 if usual > 200 else 0.65), 300)  # more, and lunch, would not fit a park's hours
    if place.fame >= TOP_FAME and not (main and main.brief):
        floor = max(floor, TOP_VISIT)
    if place.minutes and place.minutes >= floor * 0.75:
        usual = min(place.minutes, usual * 1.25)
    return 5 * round(floor / 5), 5 * round(max(floor, usual) / 5)


def local_cuisines(city: City) -> tuple[str, ...]:
    """The food categories at home in a city, the most particular first."""
    cuisines = table("roadcrew.world", "cuisines")
    ids = []
    if city.country == "CN":
        where = fold(city.region or city.name)
        ids += [
            id
            for row in cuisines["provinces"]
            if where.startswith(tuple(row["names"]))
            for id in row["cuisines"]
        ]
    ids += [id for codes, row in cuisines["countries"].items() if city.country in codes.split() for id in row]
    return (*ids, "local")
