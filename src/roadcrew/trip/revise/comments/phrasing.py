"""Picks days, times, lengths and names out of a comment."""

import re
from functools import cache

from roadcrew.tables import table
from roadcrew.trip.clock import Clock
from roadcrew.trip.plan import Plan
from roadcrew.trip.understand.rules.numbers import number
from roadcrew.world.lexicon import fold

WORDS = table("roadcrew.trip.revise", "comments")
LATE_START = Clock("10:00")


@cache
def pattern(source: str) -> re.Pattern[str]:
    """An entry of the table by its key, or an expression from it."""
    return re.compile(WORDS.get(source, source).replace("{number}", WORDS["number"]))


def group(match: re.Match[str], name: str) -> tuple[int, int] | None:
    """The span of `name`, or of its twin in another branch of the expression: name2, name3..."""
    names = (
        one for one, text in match.groupdict().items() if text is not None and one.rstrip("2345") == name
    )
    return next((match.span(one) for one in names), None)


def text_of(match: re.Match[str], name: str) -> str:
    return match.string[slice(*span)] if (span := group(match, name)) else ""


def count(written: str) -> float:
    return {"半": 0.5, "half an": 0.5, "a": 1, "an": 1, "another": 1}.get(written) or float(
        number(written) or 0
    )


def without(text: str, key: str) -> str:
    """`text` as it was typed, less what matches its folded form."""
    for match in reversed(list(pattern(key).finditer(fold(text)))):
        text = f"{text[: match.start()]} {text[match.end() :]}"
    return text.strip()


def bare(text: str) -> str:
    """A name, without the words around it."""
    start = pattern(f"(?:{WORDS['before_a_name']})*").match(fold(text))
    text = text[start.end() if start else 0 :]
    while end := pattern(f"(?:{WORDS['after_a_name']})$").search(fold(text)):
        text = text[: end.start()]
    return text


def day_number(text: str, plan: Plan) -> int | None:
    match = pattern("day").search(fold(text))
    if match is None:
        return None
    ordinal, weekday, dates = text_of(match, "ordinal"), text_of(match, "weekday"), plan.request.dates
    if match["last"] or ordinal == "last":
        return len(dates)
    if ordinal:
        return int(WORDS["ordinals"].index(ordinal)) + 1
    if weekday:
        return next(
            (n for n, d in enumerate(dates, 1) if weekday in WORDS["weekdays"][d.weekday()].split()), None
        )
    if day := text_of(match, "date"):
        month = text_of(match, "month").lstrip("0")
        return next(
            (
                n
                for n, date in enumerate(dates, 1)
                if date.day == int(day) and month in ("", str(date.month), WORDS["months"][date.month - 1])
            ),
            None,
        )
    return int(count(text_of(match, "n")))


def stop_index(text: str) -> int | None:
    """Of "the second stop" or "the last stop", as an index into a day's sights."""
    match = pattern("nth_stop").search(fold(text))
    if match is None:
        return None
    if match["last"] or match["ordinal"] == "last":
        return -1
    return int(WORDS["ordinals"].index(match["ordinal"]) if match["ordinal"] else count(match["n"]) - 1)


def in_the_evening(time: Clock) -> Clock:
    """For what cannot be meant for the morning: "dinner at 7:30"."""
    return Clock.at(time.minutes + 12 * 60) if time.minutes < 12 * 60 else time


def unquoted(text: str) -> str:
    """Folded, with what the user dictates blanked out."""
    return pattern("quoted").sub(lambda match: "_" * len(match[0]), fold(text))


def exact_time(text: str) -> Clock | None:
    match = pattern("time").search(fold(text))
    if match is None:
        return None
    hour, minute = int(count(match["hour"])), 30 if match["half"] else int(text_of(match, "minute") or 0)
    # Nobody means three in the morning.
    is_afternoon = hour < 12 and (text_of(match, "pm") or (hour < 7 and not match[0].startswith("0")))
    return Clock.at((hour + 12 * bool(is_afternoon)) * 60 + minute) if hour < 24 and minute < 60 else None


def part_of_day(text: str) -> Clock | None:
    return next(
        (Clock(time) for words, time in WORDS["parts_of_day"].items() if pattern(words).search(fold(text))),
        None,
    )


def minutes_in(text: str) -> int:
    found = pattern("duration").finditer(fold(text))
    return round(
        sum((count(one["n"]) + 0.5 * bool(one["half"])) * (60 if one["hours"] else 1) for one in found)
    )


def role_in(text: str) -> str:
    return next((role for role, words in WORDS["roles"].items() if pattern(words).search(fold(text))), "")


def without_times(text: str) -> str:
    for key in ("day", "time", "duration", *WORDS["parts_of_day"]):
        text = without(text, key)
    return re.sub(r"(?i)(?:\b(?:on|at|in|to|for|of|the|'s)\b\s*)+$|^'s\b", "", text.strip()).strip()
