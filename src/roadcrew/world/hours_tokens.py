"""Splits free-text opening hours into days, times and seasons. The words are in data/hours.yaml."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from roadcrew.tables import table
from roadcrew.world.lexicon import fold

DAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
WEEK = range(7)
HOLIDAY = 7
DAY = 24 * 60
NOON = 12 * 60
UNDATED = "?"  # a season with a name and no dates

Span = tuple[int, int]

_TO = r" ?(?:-|to|till|until|through|thru|至|到) ?"
_CLOCK = (
    r"(?:noon|midnight|午夜|(?:次日)?(?:上午|早上|早|中午|下午|晚上|晚|凌晨)? ?"
    r"\d{1,2}(?:[:.]\d\d(?::00)?|[点时](?:半|\d{1,2}分?)?)? ?(?:[ap]\.?m(?![a-z])\.?|noon)?)"
)


class HoursToken(NamedTuple):
    kind: str  # days, shut, times, season, holidays_apart; or closed and break, which `tokens` resolves
    value: Any = None


def tokens(text: str) -> list[HoursToken] | None:
    """The text's tokens, or None if any of it is not understood."""
    plain = re.sub("[–—―~〜−]+|--", "-", " ".join(fold(text).split()))
    plain = re.sub(fold("星期|礼拜"), "周", plain)
    plain = re.sub(r"(?:^|(?<= ))\d\. (?=[a-z])", "", plain)  # the numbers of a list
    # 周一至五 and 周六、日 name the week once for all its days.
    plain = re.sub("周[一二三四五六日天](?:[-至到、,]?[一二三四五六日])+", _each_day_in_full, plain)
    found, position = [], 0
    while position < len(plain):
        match, read = next(((m, r) for p, r in _grammar() if (m := p.match(plain, position))), (None, None))
        if match is None:
            return None
        if read:
            if (token := read(match)) is None:
                return None
            found.append(token)
        position = match.end()
    return _with_closing_days(found)


def _each_day_in_full(match: re.Match[str]) -> str:
    return re.sub("(?<!周)([一二三四五六日])", r"周\1", match[0])


def _words() -> Any:
    return table("roadcrew.world", "hours")


@cache
def _grammar() -> list[tuple[re.Pattern[str], Callable[[re.Match[str]], HoursToken | None] | None]]:
    def word(pattern: str) -> str:
        return f"(?:{fold(pattern)})(?!(?<=[a-z])[a-z])"

    def always(kind: str, value: object = None) -> Callable[[re.Match[str]], HoursToken]:
        return lambda _: HoursToken(kind, value)

    words = _words()
    day, month = word("|".join(words["days"])) + r"\.?", word("|".join(words["months"])) + r"\.?"
    nth = r"\d{1,2}(?:st|nd|rd|th)?"
    date = rf"(?:{month}(?: {nth}(?![\d:]|[.-]\d| ?[ap]m))?|{nth} {month}|\d{{1,2}}月(?:\d{{1,2}}日)?)"
    grammar: list[tuple[str, Callable[[re.Match[str]], HoursToken | None] | None]] = [
        (word(words["remark"]).replace("clock", _CLOCK), None),
        (word(words["holidays_apart"]), always("holidays_apart")),
        (word(words["always"]), always("times", (0, DAY))),
        (word(words["daily"]), always("days", frozenset(WEEK))),
        (
            rf"({date}|\d{{1,2}}(?={_TO}(?:次年)?\d{{1,2}}月)){_TO}(?:次年)?({date})",
            lambda match: _between(match[1], match[2]),
        ),
        (rf"({date})及?[以之]前", lambda match: _between("1月1日", match[1])),
        (rf"({date})及?[以之]后", lambda match: _between(match[1], "12月31日")),
        (word(words["season"]), always("season", UNDATED)),
        (rf"({_CLOCK}){_TO}({_CLOCK})(?!\d)", _times),
        (rf"({day})(?:{_TO}({day}))?", _days),
        (word(words["weekdays"]), always("days", frozenset(range(5)))),
        (word(words["weekend"]), always("days", frozenset({5, 6}))),
        (word(words["holiday"]), always("days", frozenset({HOLIDAY}))),
        (word(words["closed"]), always("closed")),
        (r"[;,.。()]", lambda match: HoursToken("break", match[0])),
        (word(words["filler"]) + r"|[ :、&/|]", None),
    ]
    return [(re.compile(pattern), read) for pattern, read in grammar]


def _index(section: str, word: str) -> int:
    return next(index for index, name in enumerate(_words()[section]) if re.fullmatch(name, word.rstrip(".")))


def _days(match: re.Match[str]) -> HoursToken:
    first, last = _index("days", match[1]), _index("days", match[2] or match[1])
    return HoursToken("days", frozenset((first + step) % 7 for step in range((last - first) % 7 + 1)))


def _between(*texts: str) -> HoursToken | None:
    dates = []
    for text in texts:
        numbers = [int(number) for number in re.findall(r"\d+", text)]
        name = re.search(r"(?<![\da-z])[a-z]{3,}", text)
        month = _index("months", name[0]) + 1 if name else numbers.pop(0)
        if not 1 <= month <= 12:
            return None
        dates.append((MONTHS[month - 1], numbers[0] if numbers else None))
    (first, start), (last, end) = dates
    if start is None and end is None:
        return HoursToken("season", f"{first}-{last}")
    return HoursToken("season", f"{first} {start or 1:02}-{last} {end or 31:02}")


def _clock(text: str) -> tuple[int, bool] | None:
    """Minutes after midnight, and whether the text says which half of the day it means."""
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    if not numbers:
        return (NOON if "noon" in text else 0), True
    hour, minute = numbers[0], 30 if "半" in text else numbers[1] if len(numbers) > 1 else 0
    if hour > 30 or minute > 59:
        return None
    if re.search(r"p\.?m|下午|中午|noon", text) and hour <= 12:
        return (hour if "中午" in text and hour > 9 else hour % 12 + 12) * 60 + minute, True
    if "晚" in text and hour <= 12:
        return (hour + 12 if hour > 3 else hour) * 60 + minute, True
    if re.search(r"a\.?m|上午|早|凌晨|次日", text):
        return hour % 12 * 60 + minute if "上午" not in text else hour * 60 + minute, True
    return hour * 60 + minute, hour > 12 or text.startswith("0")


def _times(match: re.Match[str]) -> HoursToken | None:
    start, end = _clock(match[1]), _clock(match[2])
    if start is None or end is None:
        return None
    (opens, opens_is_sure), (closes, closes_is_sure) = start, end
    if not opens_is_sure and re.search(r"[ap]\.?m|midnight", match[2]):
        # 5-10PM starts in the afternoon, and 11-3PM does not: the shorter stretch is meant.
        opens = min(opens % NOON, opens % NOON + NOON, key=lambda at: (closes - at - 1) % DAY)
    elif (
        not closes_is_sure and closes <= opens and opens < min(closes + NOON, NOON + 60) and closes >= 4 * 60
    ):
        closes += NOON
    if closes <= opens:
        closes += DAY
    return HoursToken("times", (opens, closes)) if opens < DAY and closes - opens <= DAY else None


def _with_closing_days(found: list[HoursToken]) -> list[HoursToken] | None:
    """Joins each "closed" to the days before it (周一闭馆) or after it (closed on Mondays)."""
    letters = {"days": "d", "closed": "x", "times": "t", "break": "|"}
    shape = "".join("," if token == ("break", ",") else letters.get(token.kind, "o") for token in found)
    resolved = list(found)
    for match in re.finditer(r"x(?:,?d)*d(?![d|]*t)|xd(?=[,|])|(?<=[td])xd+|(?<![td])d(?:,?d)*x|dx", shape):
        days = {
            day for token in found[match.start() : match.end()] if token.kind == "days" for day in token.value
        }
        resolved[match.start() : match.end()] = [HoursToken("shut", days)] * len(match[0])
    return None if any(token.kind == "closed" for token in resolved) else resolved
