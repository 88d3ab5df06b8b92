"""Reads diets, dislikes and allergies from the user's words."""

import re
from collections import defaultdict
from collections.abc import Iterator

from roadcrew.lunch.diet import ingredients_named
from roadcrew.lunch.week import Wishes
from roadcrew.lunch.words import pattern
from roadcrew.tables import table
from roadcrew.world.categories import category, mentions
from roadcrew.world.lexicon import fold

DIETS = ("vegetarian", "halal")
STANCES = ("allergies", "avoid", "likes")  # the first that a clause has a word for decides: "don't like"


def read_wishes(text: str) -> Wishes:
    plain = fold(text)
    for idiom, meaning in table("roadcrew.lunch", "patterns")["idioms"].items():
        plain = re.sub(idiom, meaning, plain)
    found: dict[str, list[str]] = defaultdict(list)
    for sentence in re.split(r"[;.。\n]", plain):
        for thing, stance in _things(sentence):
            for field, value in _wishes(thing, stance):
                found[field].append(value)
    return Wishes(**{field: tuple(dict.fromkeys(values)) for field, values in found.items()})


def _things(sentence: str) -> Iterator[tuple[str, str]]:
    """A "no" reaches along its list ("no hotpot, sushi or ramen") until a liking or the sentence's end."""
    stance = ""
    for clause in filter(None, map(str.strip, pattern("clause").split(sentence))):
        stance = next((one for one in STANCES if pattern(one).search(clause)), stance)
        for thing in pattern("list").split(clause):
            # An allergy reaches back as well: "peanuts, sesame allergy".
            is_allergen = not stance and ingredients_named(thing) and pattern("allergies").search(sentence)
            yield thing.strip(), "allergies" if is_allergen else stance or "likes"


def _wishes(thing: str, stance: str) -> Iterator[tuple[str, str]]:
    """Each as a field of Wishes and its value."""
    if pattern("regimen").search(thing):
        yield "unread", thing
        thing = pattern("regimen").sub(" ", thing)
    ids = [id for *_, id in mentions(thing) if category(id).kind == "food"]
    diets = [] if pattern("avoid").search(thing) else [id for id in ids if id in DIETS]
    yield from (("diets", id) for id in diets)
    yield from (("likes" if stance == "likes" else "avoid", id) for id in ids if id not in DIETS)
    bare = thing
    for cue in (*STANCES, "filler"):
        bare = " ".join(pattern(cue).sub(" ", bare).split())
    if stance == "allergies" and not diets:
        bare = bare or (thing if pattern("allergies").search(thing) else "")  # "coeliac" names no food
    if not bare:
        return
    if pattern("vegan").search(thing):
        yield "unread", bare  # the sources tell vegetarian places, and no more
    if stance == "allergies" and not diets:
        yield "allergies", bare
    if not ids:
        yield "unread" if stance == "likes" else "avoid_words", bare
