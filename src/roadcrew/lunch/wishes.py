"""Reads diets, dislikes and allergies from the user's words."""

import re
from collections import defaultdict

from roadcrew.lunch.week import Wishes
from roadcrew.lunch.words import pattern
from roadcrew.world.categories import category, mentions
from roadcrew.world.lexicon import fold

DIETS = ("vegetarian", "halal")


def read_wishes(text: str) -> Wishes:
    """A "no" reaches along its list ("no hotpot, sushi or ramen") until a liking or the sentence's end."""
    found: dict[str, list[str]] = defaultdict(list)
    folded = pattern("no_meat").sub(" vegetarian ", pattern("mild").sub(" no spicy ", fold(text)))
    for sentence in re.split(r"[;.。\n]", folded):
        stance = "likes"
        for clause in filter(None, map(str.strip, pattern("clause").split(sentence))):
            for name in ("likes", "avoid", "allergies"):
                stance = name if pattern(name).search(clause) else stance
            for thing in pattern("list").split(clause):
                _read(thing, stance, found)
    return Wishes(**{name: tuple(dict.fromkeys(values)) for name, values in found.items()})


def _read(thing: str, stance: str, found: dict[str, list[str]]) -> None:
    ids = [id for *_, id in mentions(thing) if category(id).kind == "food"]
    bare = thing
    for cue in ("allergies", "avoid", "likes", "filler"):
        bare = pattern(cue).sub(" ", bare)
    bare = " ".join(bare.split())
    diets = [] if pattern("avoid").search(thing) else [id for id in ids if id in DIETS]
    found["diets"] += diets
    found["likes" if stance == "likes" else "avoid"] += [id for id in ids if id not in DIETS]
    if pattern("vegan").search(thing):
        found["unread"].append(bare)  # the sources tell vegetarian places, and no more
    if stance == "allergies" and bare and not diets:
        found["allergies"].append(bare)
    if bare and not ids:
        found["unread" if stance == "likes" else "avoid_words"].append(bare)
