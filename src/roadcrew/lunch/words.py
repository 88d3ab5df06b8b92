"""The lunch crew's sentences, and the food words that it looks for."""

import re
from collections import ChainMap
from functools import cache

from roadcrew.lunch.cuisines import most_telling
from roadcrew.tables import table
from roadcrew.trip.words import Words
from roadcrew.world.money import Money
from roadcrew.world.place import Place
from roadcrew.world.value import Language


class LunchWords(Words):
    """A trip's ways with dates, names and money, and the sentences of a lunch."""

    def __init__(self, language: Language) -> None:
        super().__init__(language)
        self._entries = ChainMap(table("roadcrew.lunch", "phrases"), self._entries)

    def budget(self, lowest: Money | None, most: Money) -> str:
        return f"{self.money(lowest)}–{self.money(most)}" if lowest else self("up_to", most=self.money(most))

    def avoided(self, thing: str) -> str:
        return self("spice") if thing == "spicy" else self.label(thing)

    def cuisine(self, place: Place) -> str:
        return next(map(self.label, most_telling(place)), "")


@cache
def pattern(name: str) -> re.Pattern[str]:
    """For folded text."""
    return re.compile(table("roadcrew.lunch", "patterns")[name])
