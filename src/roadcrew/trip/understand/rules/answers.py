"""One value from a few words: for short answers, for a model's quotes, and for the other crews."""

import datetime as dt
from collections.abc import Iterator, Sequence
from functools import partial

from roadcrew.trip.brief import MAX_DAYS
from roadcrew.trip.understand.rules.message import tokenise
from roadcrew.trip.understand.rules.names import merge_names, place_names, towns
from roadcrew.trip.understand.rules.numbers import Sum, with_numbers
from roadcrew.world.money import Money
from roadcrew.world.place import Place


def date_in(words: str, today: dt.date) -> dt.date | None:
    """The first that is named. Without a year it is the next such date."""
    run = tokenise(words, today)
    if ahead := run.first("in length"):
        return today + dt.timedelta(min(ahead.value("length"), 36_500))
    return run.value("date").on_or_after(today) if run.has("date") else None


def days_in(words: str, start: dt.date, days: int, today: dt.date) -> Iterator[tuple[str, int]]:
    """Each day that is named, as written and as a day of the trip, which may be past its end."""
    for token in tokenise(words, today).tagged("day", "date"):
        date = token["date"] and not token["date"].is_rough and token["date"].on_or_after(start)
        number = (date - start).days + 1 if date else days if token["day"] == -1 else token["day"]
        if 1 <= (number or 0) <= MAX_DAYS:
            yield token.text, number


def things_in(words: str, places: Sequence[Place]) -> list[tuple[str, str]]:
    """The places and the kinds that are named: each as written, with its category's id if it is a kind."""
    run = tokenise(words, dt.date.today(), towns, partial(place_names, places=places, planned=()))
    merge_names(run, places)
    return [(token.text[:200], token["category"] or "") for token in run.tagged("place", "category")]


def names_people(words: str) -> bool:
    return with_numbers(words).has("people|member|relative|party|coming|dropping_out|number counter")


def numbers_in(words: str) -> list[float]:
    return [float(number) for number in with_numbers(words).values("number")]


def number_in(words: str) -> float | None:
    """Of an answer that is only a number. One with a unit says what it counts, and is read in full."""
    pattern = "^ (glue|agreeing|break)* number (glue|break)* $"
    match = with_numbers(words).first(pattern)
    return float(match.value("number")) if match else None


def money_in(words: str, default_currency: str) -> Money | None:
    """A sum with its currency, or else the first number."""
    run = tokenise(words, dt.date.today())
    found = run.value("money") or (Sum(run.value("number")) if run.has("number") else None)
    return found.money([default_currency]) if found else None


def is_yes(words: str) -> bool:
    return with_numbers(words).has(
        "^ (agreeing|break)* agreeing (agreeing|break|pleasantry|particle|this|be)* $"
    )


def is_no(words: str) -> bool:
    return with_numbers(words).has(
        "^ (declining|never_mind) (declining|never_mind|break|pleasantry|particle)* $"
    )


def ordinal_in(words: str) -> int | None:
    """Counted from 1, and -1 for the last."""
    match = with_numbers(words).first("ordinal (?! unit) | nth number (?! unit)")
    return int(match.value("ordinal") or match.value("number")) if match else None
