"""The story crew's sentences, and the words that it looks for."""

import re
from functools import cache

from roadcrew.tables import Phrases, table
from roadcrew.world.value import Language


def phrases(language: Language) -> Phrases:
    return Phrases("roadcrew.story", "phrases", language)


@cache
def pattern(name: str) -> re.Pattern[str]:
    return re.compile("|".join(table("roadcrew.story", "patterns")[name]), re.IGNORECASE)
