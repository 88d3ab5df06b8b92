"""Finds the dates that a web page gives for an event."""

import datetime as dt
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from roadcrew.world.lexicon import fold

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
_MONTH = (
    r"(?:jan|febr?)(?:uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|(?:sept?|nov|dec)(?:ember)?|oct(?:ober)?"
)
_TO = r"\s*(?:[-–—~]+|至|到|to|until|through)\s*"


def _form(pattern: str) -> re.Pattern[str]:
    """In a pattern Y, M and D are a year, a month and a day, N is a month's name, and 1 or 2 is which end."""
    parts = {"Y": r"\d{4}", "M": r"\d{1,2}", "D": r"\d{1,2}", "N": _MONTH}
    after = {"Y": r"(?!\d)", "M": "", "D": r"(?![\d:])(?:st|nd|rd|th)?", "N": r"\b\.?"}
    grouped = re.sub(
        "([YMDN])([12])",
        lambda part: f"(?P<{part[1].replace('N', 'M')}{part[2]}>{parts[part[1]]}){after[part[1]]}",
        pattern.replace(" ", r"\s*"),
    )
    return re.compile(r"(?<![a-z\d])" + grouped.replace("TO", _TO))


_FORMS = (
    _form(r"Y1[-/.]M1[-/.]D1(?:TO(?:Y2[-/.])?M2[-/.]D2)?"),
    _form(r"(?:Y1 年 )?M1 月 D1 [日号]?(?:\([^()]{2,3}\))?(?:TO(?:Y2 年 )?(?:M2 月 )?D2 [日号])?"),
    _form(r"D1(?: N1(?:,? Y1)?)?TOD2 N2(?:,? Y2)?"),
    _form(r"N1 D1(?:, Y1)?(?:TO(?:N2 )?D2(?! [ap]\.?m)(?:,? Y2)?)?"),
    _form(r"D1 N1(?:,? Y1)?"),
)


class Span(NamedTuple):
    at: int  # where in the text
    first: dt.date
    last: dt.date


def spans(text: str, year: int | None) -> Iterator[Span]:
    """`year` is the page's, for dates that state none. With no year at all, a date may be any year's."""
    folded = fold(text)
    for form in _FORMS:
        for match in form.finditer(folded):
            with suppress(ValueError):
                yield _span(match, year)
        folded = form.sub(lambda match: " " * len(match[0]), folded)


def _span(match: re.Match[str], page_year: int | None) -> Span:
    part = {
        name: int(text) if text.isdigit() else MONTHS.index(text[:3]) + 1
        for name, text in match.groupdict().items()
        if text
    }
    first = part.get("M1") or part["M2"], part["D1"]
    last = part.get("M2", first[0]), part.get("D2", first[1])
    over_new_year = last[0] < first[0]
    year = part.get("Y1") or (part["Y2"] - over_new_year if "Y2" in part else page_year) or 0
    return Span(match.start(), dt.date(year, *first), dt.date(part.get("Y2", year + over_new_year), *last))
