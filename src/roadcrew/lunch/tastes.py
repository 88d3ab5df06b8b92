"""Matches what the user liked or disliked to places."""

import re
from collections.abc import Sequence
from functools import lru_cache

from roadcrew.world.categories import category, mentions, serves
from roadcrew.world.names import display_name, name_key
from roadcrew.world.place import Place

TELLING_LETTERS = 5


def split_names(given: Sequence[str]) -> list[str]:
    return [name.strip() for names in given for name in re.split("[,，、;；]", names) if name.strip()]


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
