"""The lunch crew's sentences, and the food words that it looks for."""

import re
from functools import cache

from roadcrew.tables import Phrases, table
from roadcrew.trip.words import Words
from roadcrew.world.money import Money
from roadcrew.world.place import Place
from roadcrew.world.value import Language


class LunchWords(Words):
    def __init__(self, language: Language) -> None:
        Phrases.__init__(self, "roadcrew.lunch", "phrases", language)
        self.tone = "plain"

    def budget(self, lowest: Money | None, most: Money) -> str:
        return f"{self.money(lowest)}–{self.money(most)}" if lowest else self("up_to", most=self.money(most))

    def cuisine(self, place: Place) -> str:
        return next((self.label(id) for id in place.categories if id not in ("spicy", "local")), "")


@cache
def pattern(name: str) -> re.Pattern[str]:
    """For folded text."""
    return re.compile(table("roadcrew.lunch", "patterns")[name])
