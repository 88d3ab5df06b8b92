"""The ways of writing a length: 3 days, 5d4n, a long weekend, 3天2晚, 48 hours."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from roadcrew.trip.understand.rules.numbers import whole
from roadcrew.trip.understand.rules.sheet import Sheet, Span, meaning_of
from roadcrew.trip.understand.rules.stance import is_bygone

DAYS_IN = {"days": 1, "weeks": 7, "months": 30, "years": 365}
STATED, LOOSE, PASSING = range(3)  # "3 days"; "a few days" or "the weekend"; "one day I'd like to..."
_COUNT = r"(?:(?<![\w░])(?P<minus>-))?(?:{count} ?{until_or} ?)?(?P<count>{count}|\ban?\b)(?: \(\d\d?\))?"
_COUNTED = _COUNT + r"[ -]?(?:{whole} ?)?个?(?:(?P<unit>{period})|{night})(?P<half>半| and a half)?"
_HOURS = (
    r"(?<![\d.:])(24|36|48|72|96)[ -]?(?:hours?|hrs?|h|个?小时)(?= in\b| ?(?:[,.;!\n]|$)|(?<=时)[ 游玩怎])"
)


class Length(NamedTuple):
    span: Span
    days: int
    firmness: int
    in_nights: bool = False


def find_lengths(sheet: Sheet) -> list[Length]:
    found = [*_set_phrases(sheet), *_counted(sheet), *_labelled(sheet), *_implied(sheet)]
    for match in sheet.find("{correction} ({count})(?=[.,;!\n]|$)") if found else ():  # "3 days, make it 4"
        if count := whole(match[1]):
            sheet.strike(match.span())
            found.append(found[0]._replace(span=Span(*match.span(1)), days=count + found[0].in_nights))
    return _without_restated_nights(sheet, sorted(found))


def _set_phrases(sheet: Sheet) -> Iterator[Length]:
    for match in sheet.take(r"(?<![a-z\d])(\d\d?) ?d ?/?(\d\d?) ?n\b|(?<![a-z\d])(\d\d?)d\b"):
        yield Length(Span(*match.span()), int(match[1] or match[3]), STATED)
    for match in sheet.take("{loose_length}"):
        yield Length(Span(*match.span()), meaning_of("loose_length", match[0]), LOOSE)


def _counted(sheet: Sheet) -> Iterator[Length]:
    for match in sheet.find(_COUNTED):
        span, count = Span(*match.span()), whole(match["count"])
        is_a_rate = match["count"] == "a" and sheet.before(span.start, r"\d|{currency}")  # 150 a night
        is_of_something_else = (
            is_bygone(sheet, span.start)
            or sheet.before(span.start, "{not_the_length}")
            or sheet.after(span.end, "{not_a_length}")
        )
        if count is None or is_a_rate or is_of_something_else:
            continue
        sheet.strike(span)
        in_nights = not match["unit"]
        each = 1 if in_nights else DAYS_IN[meaning_of("period", match["unit"])]
        days = count * each + ((each + 1) // 2 if match["half"] else 0) + in_nights
        firmness = LOOSE if sheet.after(span.end, "{leave_from_work}") else STATED
        is_one_day = count == each == 1 and not sheet.after(span.end, "-?(?:trip|tour|游)")
        if is_one_day or each == DAYS_IN["years"]:
            firmness = PASSING
        yield Length(span, -days if match["minus"] else days, firmness, in_nights)


def _labelled(sheet: Sheet) -> Iterator[Length]:
    for match in sheet.take(r"{length_label}(?: ?[:=] ?|(?<![a-z]) ?)(\d{1,4})(?!\d)"):
        yield Length(Span(*match.span()), int(match[1]), STATED)
    for match in sheet.take(r"nights: ?(\d\d?)(?!\d)"):
        yield Length(Span(*match.span()), int(match[1]) + 1, STATED, in_nights=True)


def _implied(sheet: Sheet) -> Iterator[Length]:
    for match in sheet.take(_HOURS):
        yield Length(Span(*match.span()), ceil(int(match[1]) / 24), LOOSE)
    for match in sheet.find(r"第([二三四五六七八九十\d])天"):
        if sheet.later(match.end(), r"{going_home}|走(?=\W|$)") and not sheet.later(match.end(), "{lodging}"):
            yield Length(Span(*match.span()), whole(match[1]) or 0, PASSING)
    for match in sheet.take("{day_trip}"):
        yield Length(Span(*match.span()), 1, LOOSE)
    for match in sheet.every("{weekend}"):
        is_long = sheet.before(match.start(), "long")
        span = Span(is_long.start() if is_long else match.start(), match.end())
        sheet.strike(span)
        yield Length(span, 3 if is_long else 2, LOOSE)


def _without_restated_nights(sheet: Sheet, lengths: list[Length]) -> list[Length]:
    """In 3天2晚 the nights only repeat the days."""

    def restates(nights: Length, other: Length) -> bool:
        gap = max(nights.span.start - other.span.end, other.span.start - nights.span.end)
        return nights.in_nights and not other.in_nights and gap <= 5 and abs(nights.days - other.days) <= 1

    return [
        length
        for at, length in enumerate(lengths)
        if not any(restates(length, other) for other in lengths[max(0, at - 1) : at + 2])
    ]
