"""Numbers as people write them (1,400, 1.5k, 两千五, twenty-one), and what they count."""

import re
from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from roadcrew.trip.understand.rules.scanning import Text, Word, meaning, scan
from roadcrew.trip.understand.rules.tokens import Meanings, Tokens
from roadcrew.world.exchange import is_known
from roadcrew.world.money import Money
from roadcrew.world.numerals import spelled_numbers

_SCALES = {"k": 3, "grand": 3, "thousand": 3, "千": 3, "w": 4, "万": 4, "lakh": 5, "lakhs": 5, "million": 6}
_DIGITS = re.compile(
    r"(?<![\d])(?:(?P<grouped>[1-9]\d{0,2}(?:[,.]\d{3}){1,4})(?P<cents>\.\d\d)?"
    r"|(?P<plain>\d{1,15}(?:\.\d{1,2})?))(?!\d)"
    rf"(?: ?(?P<scale>{'|'.join(_SCALES)})(?![a-z/])(?P<more>(?<=[千万])\d(?![\d天人个日]))?)?"
)
_NTH = re.compile(r"\b(\d{1,2})(?:st|nd|rd|th)\b")
_DIGIT = "[一二两三四五六七八九]"
_CHINESE = re.compile(rf"[俩仨]|十[一二三四五六七八九]?万?|{_DIGIT}{{1,2}}(?:[十百千万]{{1,2}}零?{_DIGIT}?)*")
_DAYS_IN = {"days": 1, "weeks": 7, "months": 30, "years": 365}


class Sum(NamedTuple):
    amount: Decimal
    sign: str = ""  # a currency's code, a key of `signs` in meanings.yaml, or nothing

    def money(self, likely: Iterable[str]) -> Money:
        """In the first of the likely currencies that its sign allows."""
        allowed = meaning("signs").get(self.sign, [self.sign]) if self.sign else None
        fitting = (code for code in likely if code and (allowed is None or code in allowed))
        return Money.of(self.amount, next(fitting, allowed[0] if allowed else "USD"))


def numerals(text: Text) -> Iterator[Word]:
    for match in _DIGITS.finditer(text.folded):
        digits = match["plain"] or re.sub(r"\D", "", match["grouped"]) + (match["cents"] or "")
        value = (Decimal(digits) + Decimal(match["more"] or 0) / 10) * 10 ** _SCALES.get(match["scale"], 0)
        yield Word(*match.span(), {"number": value, "digits": True})
    yield from (Word(*match.span(), {"ordinal": int(match[1])}) for match in _NTH.finditer(text.folded))
    yield from (Word(a, b, {"number": Decimal(value)}) for a, b, value in spelled_numbers(text.folded))
    for start, ends in text.stretches(9):
        for end in ends if _CHINESE.match(text.folded, start) else ():
            if _CHINESE.fullmatch(text.folded, start, end) and (count := _chinese(text.folded[start:end])):
                yield Word(start, end, {"number": count})


@lru_cache(maxsize=1024)
def _chinese(written: str) -> Decimal | None:
    """Of a range such as 两三 or 六七千, the larger."""
    digits = dict(zip("一二两俩三仨四五六七八九十", (1, 2, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9, 10), strict=True))
    if re.match(_DIGIT * 2, written):
        return _chinese(written[1:]) if digits[written[1]] - digits[written[0]] in (1, 2) else None
    if written in digits:
        return Decimal(digits[written])
    import cn2an  # type: ignore[import-untyped]

    try:
        return Decimal(str(cn2an.cn2an(written, "smart")))
    except (ValueError, KeyError):
        return None


def with_numbers(text: str, *finders: Callable[[Text], Iterable[Word]]) -> Tokens:
    """The text's tokens, each number as one."""
    run = scan(Text(text), numerals, *finders)
    run.merge("number&!digits&!han dash? ordinal&!han", _twenty_first)
    run.merge("several", lambda m: {"number": Decimal(m.value("several"))})
    return run


def _twenty_first(match: Tokens) -> Meanings | None:
    return {"ordinal": count_in(match) + match.value("ordinal")} if count_in(match) in (20, 30) else None


def count_in(run: Tokens, default: int = 1) -> int:
    count: int = ceil(run.value("number", default))
    return count


def merge_quantities(run: Tokens) -> None:
    """Joins each number to its unit. Dates and times must have taken their own numbers first."""
    run.merge("number bracket number bracket", lambda m: {"number": m.value("number")})  # four (4)
    run.merge(
        "currency? number (until|or) currency? number | between currency? number and currency? number", _range
    )
    run.merge("it:unknown&!han number | number is:unknown&!han", _currency_code)
    run.merge("(?! number) currency number (?! currency) | currency? number more? currency", _sum)
    run.merge(
        "(?:half one | (number|one|half) counter? half?) dash? (whole|more|less|free)?"
        " (unit|also_days) half?",
        _measure,
    )
    run.merge("number dash? day_trip", lambda m: {"length": count_in(m)})
    run.merge("length comma? and? nights | nights comma? length", _days_and_nights)
    run.merge("number dash? star", lambda m: {"stars": count_in(m)})
    listed = "number ((and|comma|comma and) number)*"
    run.merge(
        "party? (all&han|nearly) it:number (?= particle|break|$)",
        lambda m: {"ages": [count_in(m)] * m.value("party", 1)} if 49 < count_in(m) <= 120 else None,
    )
    run.merge("in (my|small) decade", lambda m: {"ages": [m.value("decade")]})
    run.merge(f"aged {listed} | (number dash? and)* number dash? years_old", _ages)
    run.merge(
        f"(member|relative) bracket it:({listed}) bracket"
        f" | bracket member it:(number (and|comma) {listed}) bracket"
        f" | (relative|member|we be all|small&!han) be? it:({listed}) (?= break|and|$)",
        _ages_of_someone,
    )


def _range(match: Tokens) -> Meanings | None:
    """Of a range, the upper end counts."""
    low, high = match.values("number")
    if low >= high or (high > 10 * low and high < 1000):
        return None
    sign = match.value("currency")
    return {"money": Sum(high, sign)} if sign else {"number": high}


def _currency_code(match: Tokens) -> Meanings | None:
    word = (match["it"] or match["is"]).tokens[0]
    if len(word.text) == 3 and is_known(word.text.upper()):
        word.meanings = {"currency": word.text.upper()}
    return None


def _sum(match: Tokens) -> Meanings:
    return {"money": Sum(match.value("number"), match.values("currency")[-1])}


def _measure(match: Tokens) -> Meanings | None:
    unit = match.values("unit")[-1] if match.has("unit") else "days"
    count = match.value("number", 0 if match.tokens[0].has("half") else 1) + Decimal(match.has("half")) / 2
    also = {tag: True for tag in ("more", "less") if match.has(tag)} | (
        {"single": True} if count == 1 else {}
    )
    if unit in _DAYS_IN:
        return {"length" if unit != "years" else "years": ceil(count * _DAYS_IN[unit])} | also
    if unit == "hours" and count in (24, 36, 48, 72, 96) and match.text.endswith(("s", "时")):
        return {"length": ceil(count / 24)}
    if unit in ("hours", "minutes"):
        return {"minutes": ceil(count * (60 if unit == "hours" else 1))} | also
    return {unit: ceil(count)} | also


def _days_and_nights(match: Tokens) -> Meanings | None:
    return (
        {"length": match.value("length")} if 0 <= match.value("length") - match.value("nights") <= 1 else None
    )


def _ages_of_someone(match: Tokens) -> Meanings | None:
    """As in "the kids (6 and 9)" and "my dad is 78", but not 成人2 or "we are all 4"."""
    is_an_age = match.has("bracket") or (
        match.has("be") and not match.has("han") and (not match.has("we") or count_in(match) > 17)
    )
    return _ages(match) if is_an_age else None


def _ages(match: Tokens) -> Meanings | None:
    ages = [int(age) for age in match.values("number")]
    return {"ages": ages} if max(ages) <= 120 else None
