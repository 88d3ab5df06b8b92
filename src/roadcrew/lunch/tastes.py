"""Lists what the user has told of their tastes, and matches their names to places."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Literal

from roadcrew.lunch.wishes import allergens, allergy_to, food_of
from roadcrew.lunch.words import LunchWords
from roadcrew.trip.brief import Brief
from roadcrew.trip.brief.labels import label_of
from roadcrew.trip.brief.wishes import AvoidWish, EatWish, FreeHours
from roadcrew.world.categories import category, mentions, serves
from roadcrew.world.names import display_name, name_key
from roadcrew.world.place import Place
from roadcrew.world.value import Value

TELLING_LETTERS = 5


class Preference(Value):
    """Something told that still holds. An order's `forget` takes its id, its name or its label."""

    id: str
    kind: Literal["allergy", "wish", "taste"]
    name: str
    label: str


def listed(brief: Brief, tastes: Mapping[str, bool], allergies: Sequence[str]) -> list[Preference]:
    language, words = brief.language, LunchWords(brief.language)
    found = []
    for wish in (*map(allergy_to, allergies), *(one for one in brief.wishes if not allergens([one]))):
        name, text = getattr(wish, "category", wish.quote), label_of(wish, language)
        if isinstance(wish, AvoidWish | EatWish):
            name = food_of(wish, language)
        elif isinstance(wish, FreeHours) and wish.date:
            text = words("day_off", date=words.date(wish.date))
        found.append(
            Preference(id=wish.id, kind="allergy" if allergens([wish]) else "wish", name=name, label=text)
        )
    for name, is_liked in tastes.items():
        text = words("liked" if is_liked else "disliked", name=name)
        found.append(
            Preference(
                id=(EatWish if is_liked else AvoidWish)(place=name).id, kind="taste", name=name, label=text
            )
        )
    return found


def split_names(given: Sequence[str], places: Sequence[Place], language: str) -> list[str]:
    """A list is split at its commas, unless it is one place's name."""

    def parts(text: str) -> list[str]:
        is_whole = any(is_any_of(place, [text], language) for place in places)
        return [text] if is_whole else re.split("[,，、;；]", text)

    return [name.strip() for text in given for name in parts(text) if name.strip()]


def is_any_of(place: Place, names: Sequence[str], language: str) -> bool:
    """A name is a place's, as it was shown or a telling part of it; or else a cuisine."""
    if not names:
        return False
    keys = [name_key(name) for name in (place.name, display_name(place, language), *place.names.values())]

    def matches(name: str) -> bool:
        key = name_key(name)
        if cuisine := cuisine_named(name):
            return key in keys or serves(place, cuisine)
        is_telling = len(key) >= TELLING_LETTERS or not key.isascii()
        return any(key in one if is_telling else key == one for one in keys)

    return any(map(matches, names))


@lru_cache(maxsize=1024)
def cuisine_named(name: str) -> str:
    whole = (id for start, end, id in mentions(name) if end - start == len(name))
    return next((id for id in whole if category(id).kind == "food"), "")
