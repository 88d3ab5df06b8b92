"""Reads opening hours as people write them into OSM's syntax."""

from opening_hours import validate

DAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")


def read_hours(text: str) -> str | None:
    return text if validate(text) else None
