"""Whether a place or a dish keeps the user's diet, as far as its cuisine and its name can tell."""

import re
from collections.abc import Iterator
from functools import lru_cache

from roadcrew.lunch.week import LunchRequest, Wishes
from roadcrew.lunch.words import pattern
from roadcrew.tables import table
from roadcrew.world.categories import category, local_cuisines, serves
from roadcrew.world.lexicon import fold
from roadcrew.world.place import Place

FLESH = ("pork", "beef", "lamb", "poultry", "offal", "seafood")
HOT_WHERE_LOCAL = ("hotpot", "snacks", "noodles")  # in Sichuan or Hunan, whatever the tags say


def suits(place: Place, request: LunchRequest) -> bool:
    return (
        all(serves(place, diet) for diet in request.wishes.diets)
        and not any(serves(place, id) for id in _cuisines_ruled_out(request))
        and not _shows_what_is_ruled_out(place.name, request.wishes)
    )


def may_eat(dish: str, wishes: Wishes) -> bool:
    if "vegetarian" in wishes.diets and has_flesh(dish):
        return False
    return not ("halal" in wishes.diets and _shows(dish, "pork")) and not _shows_what_is_ruled_out(
        dish, wishes
    )


def has_flesh(dish: str) -> bool:
    return bool(pattern("meat").search(fold(dish))) or _shows(dish, *FLESH)


@lru_cache(maxsize=1024)
def ingredients_named(words: str) -> tuple[str, ...]:
    known = table("roadcrew.lunch", "ingredients")
    return tuple(id for id, ingredient in known.items() if re.search(ingredient["words"], words))


def _ingredients_ruled_out(wishes: Wishes) -> list[str]:
    named = [id for words in wishes.avoid_words for id in ingredients_named(words)]
    return [id for id in (*wishes.avoid, *named) if id in table("roadcrew.lunch", "ingredients")]


def _cuisines_ruled_out(request: LunchRequest) -> Iterator[str]:
    yield from request.wishes.avoid
    for id in _ingredients_ruled_out(request.wishes):
        yield from table("roadcrew.lunch", "ingredients")[id].get("cuisines", ())
    if "spicy" in request.wishes.avoid and any(
        "spicy" in category(id).implies for id in local_cuisines(request.city)
    ):
        yield from HOT_WHERE_LOCAL


def _shows_what_is_ruled_out(name: str, wishes: Wishes) -> bool:
    """An English word counts only as a whole: there is no rice in Maurice's."""
    spellings = (
        rf"\b{re.escape(word.removesuffix('s'))}(?:e?s)?\b" if word.isascii() else re.escape(word)
        for word in wishes.avoid_words
    )
    return _shows(name, *_ingredients_ruled_out(wishes)) or any(
        re.search(one, fold(name)) for one in spellings
    )


def _shows(name: str, *ingredients: str) -> bool:
    known = table("roadcrew.lunch", "ingredients")
    return any(re.search(known[id]["signs"], fold(name)) for id in ingredients)
