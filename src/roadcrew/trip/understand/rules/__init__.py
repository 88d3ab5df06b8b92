"""Literal rules: what a message plainly says, read with no model."""

from roadcrew.trip.understand.rules.adapter import (
    cities_of_region,
    date_in,
    is_no,
    is_yes,
    language_of,
    money_in,
    number_in,
    numbers_in,
    ordinal_in,
    read_literally,
)
from roadcrew.trip.understand.rules.rules import MAX_CHARACTERS, add_answer, read_rules
from roadcrew.trip.understand.rules.sighted import with_named_places

__all__ = [
    "MAX_CHARACTERS",
    "add_answer",
    "cities_of_region",
    "date_in",
    "is_no",
    "is_yes",
    "language_of",
    "money_in",
    "number_in",
    "numbers_in",
    "ordinal_in",
    "read_literally",
    "read_rules",
    "with_named_places",
]
