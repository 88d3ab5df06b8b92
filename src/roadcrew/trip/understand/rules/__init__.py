"""Literal rules: what a message plainly says, read with no model."""

from roadcrew.trip.understand.rules.answers import (
    date_in,
    days_in,
    is_no,
    is_yes,
    money_in,
    names_people,
    number_in,
    numbers_in,
    ordinal_in,
    things_in,
)
from roadcrew.trip.understand.rules.locating import cities_of_region
from roadcrew.trip.understand.rules.meals import read_meals
from roadcrew.trip.understand.rules.names import town_in
from roadcrew.trip.understand.rules.party import wishes_for_a_need
from roadcrew.trip.understand.rules.reader import read_literally
from roadcrew.trip.understand.rules.scanning import language_of

MAX_CHARACTERS = 5000

__all__ = [
    "MAX_CHARACTERS",
    "cities_of_region",
    "date_in",
    "days_in",
    "is_no",
    "is_yes",
    "language_of",
    "money_in",
    "names_people",
    "number_in",
    "numbers_in",
    "ordinal_in",
    "read_literally",
    "read_meals",
    "things_in",
    "town_in",
    "wishes_for_a_need",
]
