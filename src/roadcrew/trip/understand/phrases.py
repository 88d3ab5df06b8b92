"""The reader's own sentences."""

import datetime as dt

from babel.dates import format_date

from roadcrew.tables import Phrases
from roadcrew.world.value import Language

PACKAGE = "roadcrew.trip.understand"


def phrases(language: Language) -> Phrases:
    return Phrases(PACKAGE, "phrases", language)


def long_date(date: dt.date, language: Language) -> str:
    return format_date(date, phrases(language)("date"), locale=language)
