"""Whether a place or a dish keeps the user's diet, as far as its cuisine and its name can tell."""

import re
from collections.abc import Iterator
from functools import lru_cache

from roadcrew.lunch.week import Wishes
from roadcrew.lunch.words import pattern
from roadcrew.tables import table
from roadcrew.world.categories import category, local_cuisines, mentions, serves
from roadcrew.world.lexicon import fold
from roadcrew.world.place import City, Place

FLESH = ("pork", "beef", "lamb", "poultry", "offal", "seafood")
HOT_WHERE_LOCAL = ("hotpot", "snacks", "noodles")  # in Sichuan or Hunan, whatever the tags say


def suits(place: Place, wishes: Wishes, city: City) -> bool:
    return (
        all(serves(place, diet) for diet in wishes.diets)
        and not any(serves(place, id) for id in _cuisines_ruled_out(wishes, city))
        and not _shows_what_is_ruled_out(place.name, wishes)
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


def _cuisines_ruled_out(wishes: Wishes, city: City) -> Iterator[str]:
    yield from wishes.avoid
    yield from (
        id for words in wishes.avoid_words for *_, id in mentions(words) if category(id).kind == "food"
    )
    for id in _ingredients_ruled_out(wishes):
        yield from table("roadcrew.lunch", "ingredients")[id].get("cuisines", ())
    if "spicy" in wishes.avoid and any("spicy" in category(id).implies for id in local_cuisines(city)):
        yield from HOT_WHERE_LOCAL


def _shows_what_is_ruled_out(name: str, wishes: Wishes) -> bool:
    return _shows(name, *_ingredients_ruled_out(wishes)) or any(
        shows(name, one) for one in wishes.avoid_words
    )


def shows(name: str, food: str) -> bool:
    """An English word counts only as a whole: there is no rice in Maurice's."""
    word = fold(food)
    spelling = rf"\b{re.escape(word.removesuffix('s'))}(?:e?s)?\b" if word.isascii() else re.escape(word)
    return bool(re.search(spelling, fold(name)))


def _shows(name: str, *ingredients: str) -> bool:
    known = table("roadcrew.lunch", "ingredients")
    return any(re.search(known[id]["signs"], fold(name)) for id in ingredients)
