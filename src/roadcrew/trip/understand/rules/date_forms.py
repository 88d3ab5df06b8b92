"""The ways of writing a date: 3/13, 13th of March, 下周五, mid-November, 国庆."""

import calendar
import datetime as dt
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from dateutil.easter import easter
from dateutil.relativedelta import SA, relativedelta
from text_to_num import alpha2digit  # type: ignore[import-untyped]

from roadcrew.errors import InputError
from roadcrew.trip.understand.rules.draft import Draft
from roadcrew.trip.understand.rules.numbers import whole
from roadcrew.trip.understand.rules.sheet import Sheet, Span, meaning_of, words

SATURDAY = 5
EXACT, NAMED, VAGUE = range(3)  # 13 March; next Friday or Christmas; mid-March

_DAY = r"(?P<day>(?<![\d.])[0-3]?\d(?!\d)|[一二三十][一二三四五六七八九十]{0,2}|[四五六七八九]|{ordinal})"
_NOT_A_COUNT = r"(?![ -]?(?:{unit_after_count})|[:.,]\d\d\b(?!\d))"
_YEAR = r"(?:,? ?(?P<year>(?:19|20)\d\d)(?!\d| ?{currency}))?"
_ZH_YEAR = r"(?:(?P<zh_year>(?<!\d)\d{4}(?= ?年)|(?<!\d)\d\d(?=年)|{year_offset}) ?年? ?的?)?"
_ZH_MONTH = r"(?P<month>(?<!\d)[01]?\d|十[一二]?|[一二三四五六七八九元]) ?月份?"
_TH = "(?:st|nd|rd|th)"


class When(NamedTuple):
    span: Span
    date: dt.date
    precision: int
    has_year: bool = True


class DateFinder:
    """Finds the dates in a sheet. Each method turns one way of writing a date into a `When`."""

    def __init__(self, sheet: Sheet, draft: Draft) -> None:
        self.sheet, self.draft, self.today = sheet, draft, draft.today
        self.date_edges: set[int] = set()  # where the exact dates found so far start and end

    def mentions(self) -> list[When]:
        forms: list[tuple[str, Callable[[re.Match[str]], When | None]]] = [
            (r"(?<!\d)(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?!\d)", self.exact),
            (
                rf"{_ZH_YEAR}{_ZH_MONTH} ?{_DAY}(?: ?[日号](?!游)|{_NOT_A_COUNT}(?!\w{{0,1}}[天日]))",
                self.exact,
            ),
            (rf"(?P<month>{{month}})\.? ?(?:the )?{_DAY}{_TH}?\b{_NOT_A_COUNT}{_YEAR}", self.exact),
            (rf"(?:the )?{_DAY}{_TH}?[ -]?(?:of )?(?P<month>{{month}}){_YEAR}", self.exact),
            (r"(?<![\d.:/$€£¥])(\d\d?)([/.])(\d\d?)(?:\2(\d{4}|\d\d))?(?![\d/])[日号]?", self.numeric),
            (rf"(?P<offset>{{month_offset}})的? ?{_DAY}[日号]", self.day_of_month),
            (rf"{_ZH_YEAR}(?P<feast>(?:春节|过年|新年)的?)?(?P<name>{{lunar_day}})", self.lunar_day),
            (rf"{_ZH_YEAR}(?P<name>{{festival}})(?:{{festival_tail}}){{0,2}}{_YEAR}", self.festival),
            (rf"{_ZH_MONTH}的?(?P<nth>{{nth}}|最后一个){{weekend}}", self.weekend_of_month),
            (r"(?:the )?(?P<nth>{nth}|last) {weekend} (?:of|in) (?P<month>{month})", self.weekend_of_month),
            (r"(?P<name>{day_offset})", self.named_day),
            (r"\bin (?P<count>{count}|an?) (?P<unit>day|week|month)s?\b(?:'? time)?", self.from_now),
            (
                r"(?P<count>{count}|an?) ?个?(?P<unit>{period})s? ?(?:from (?:now|today)|[以之]?后)",
                self.from_now,
            ),
            (r"(?:(?P<offset>{week_offset}) ?)?(?:(?P<name>{weekday})|{weekend})", self.weekday),
            (r"(?P<offset>{week_offset}) ?(?:week\b|周|星期|礼拜)", self.week),
            (rf"{_ZH_YEAR}{_ZH_MONTH}的?(?P<part>{{month_part}})?", self.month),
            (rf"(?:(?P<part>{{month_part}})[ -]?(?:of |in )?)?(?P<month>{{month}}){_YEAR}", self.month),
            (
                r"(?:(?P<lead>{month_part}) (?:of )?)?(?P<offset>{month_offset})(?P<part>{month_part})?",
                self.near_month,
            ),
            (rf"{_ZH_YEAR}(?P<name>{{season}}){_YEAR}", self.season),
        ]
        found = []
        for template, read in forms:
            for match in self.sheet.find(template):
                if when := read(match):
                    self.sheet.strike(when.span)
                    found.append(when)
                    self.date_edges.update(when.span if when.precision == EXACT else ())
        found += [other for when in found if when.precision == EXACT for other in self.range_ends(when)]
        return sorted([*found, *self.bare_days(sorted(found))])

    def exact(self, match: re.Match[str]) -> When:
        return self.dated(match, self.year(match), _month(match["month"]), _day(match["day"]))

    def numeric(self, match: re.Match[str]) -> When | None:
        first, mark, second, year = match.groups()
        is_marked = match[0][-1] in "日号"
        if not is_marked and self.sheet.after(match.end(), "-?(?:{unit_after_count}|{scale})"):
            return None
        if mark == "." and not year and self.draft.language != "zh":
            return None
        is_day_first = int(first) > 12 or (mark == "." and bool(year)) or self.writes_day_first()
        month, day = (int(second), int(first)) if is_day_first else (int(first), int(second))
        if not 1 <= month <= 12 or match[0] == "24/7":
            return None
        when = self.dated(match, 2000 + int(year) % 1000 if year else None, month, day)
        if (
            day <= 12
            and day != month
            and self.draft.language == "en"
            and "start" not in self.draft.assumptions
        ):
            self.draft.assume("start", "date_read_as", words=match[0], date=when.date)
        return when

    def writes_day_first(self) -> bool:
        """Shown by another date, such as 13/3, or by a range that is short only when so read: 1/3-5/3."""
        text = self.sheet.folded
        return bool(
            re.search(
                r"\b(?:1[3-9]|2\d|3[01])/(?:0?\d|1[012])\b(?<!24/7)|\b\d\d?/(\d\d?) ?(?:-|to) ?\d\d?/\1\b",
                text,
            )
        )

    def dated(self, match: re.Match[str], year: int | None, month: int, day: int) -> When:
        for candidate in [year] if year else range(self.today.year, self.today.year + 5):
            if 1 <= month <= 12 and 1 <= day <= calendar.monthrange(candidate, month)[1]:
                date = dt.date(min(candidate, 9000), month, day)
                if year or date >= self.today:
                    return When(Span(*match.span()), date, EXACT, has_year=bool(year))
        raise InputError(self.draft.say("no_such_date", words=self.sheet[Span(*match.span())].strip()))

    def year(self, match: re.Match[str]) -> int | None:
        written = match.groupdict().get("year") or match.groupdict().get("zh_year")
        if not written:
            return None
        if written.isdigit():
            return int(written) + (2000 if len(written) == 2 else 0)
        return self.today.year + int(meaning_of("year_offset", written))

    def day_of_month(self, match: re.Match[str]) -> When:
        month = self.today + relativedelta(months=meaning_of("month_offset", match["offset"]))
        return self.dated(match, month.year, month.month, _day(match["day"]))

    def range_ends(self, when: When) -> Iterator[When]:
        """The other end of "March 13-15" or "13-15 March"."""
        if tail := self.sheet.after(
            when.span.end, rf"{{until}} ?(?:the )?{_DAY}(?:{_TH}|[日号])?{_NOT_A_COUNT}{_YEAR}"
        ):
            span = Span(*tail.span())
            if self.sheet.is_unread(span):
                self.sheet.strike(span)
                end = _next_day_numbered(_day(tail["day"]), when.date)
                yield When(span, end.replace(year=self.year(tail) or end.year), EXACT, bool(tail["year"]))
        if head := self.sheet.before(when.span.start, rf"{_DAY}{_TH}? ?(?:{{until}}|and)"):
            span = Span(*head.span())
            if self.sheet.is_unread(span) and 0 < _day(head["day"]) < when.date.day:
                self.sheet.strike(span)
                yield When(span, when.date.replace(day=_day(head["day"])), EXACT, when.has_year)

    def bare_days(self, found: list[When]) -> Iterator[When]:
        """ "The 15th" and 15号 fall in the month of the date before them."""
        marks = rf"{_TH}\b(?! {{counted_thing}})| ?号(?![线楼])|日(?=[回返出到])"
        day = r"(?<!\d)[0-3]?\d|[一二三四五六七八九十]{1,3}(?=号)"
        for match in self.sheet.find(rf"(?:the )?(?P<day>{day})(?:{marks})"):
            earlier = [when.date for when in found if when.span.start < match.start()]
            if 1 <= _day(match["day"]) <= 31 and (
                not match[0][0].isdigit() or not match[0].isascii() or earlier
            ):
                self.sheet.strike(match.span())
                since = earlier[-1].replace(day=1) if earlier and found[0].precision == VAGUE else None
                date = _next_day_numbered(_day(match["day"]), since or (earlier or [self.today])[-1])
                yield When(Span(*match.span()), date, EXACT)

    def festival(self, match: re.Match[str]) -> When | None:
        name, year = meaning_of("festival", match["name"]), self.year(match)
        for candidate in [year] if year else [self.today.year, self.today.year + 1]:
            date = _festival_date(name, candidate)
            if date and (year or date >= self.today):
                return When(Span(*match.span()), date, NAMED)
        return None

    def lunar_day(self, match: re.Match[str]) -> When | None:
        """A day of the New Year holiday. By itself, 初二 is as likely to be a year at school."""
        name, year = match["name"], self.year(match)
        if name.startswith("初") and not match["feast"]:
            is_in_season = re.search("春节|过年|年初|正月|除夕", self.sheet.folded)
            if self.sheet.before(match.start(), "[上读念月]|孩子|儿子|女儿") or not (
                is_in_season or self.sheet.after(match.end(), "{leaving}|[从去到回]")
            ):
                return None
        numeral = re.search("(?<=[初月])[一二三四五六七八九十]+", name)
        day = _day(numeral[0]) if numeral else 15 if name.startswith("元宵") else 0
        for candidate in [year] if year else [self.today.year, self.today.year + 1]:
            first = _festival_date("CN Spring Festival", candidate)
            if first and ((date := first + dt.timedelta(day - 1)) >= self.today or year):
                return When(Span(*match.span()), date, EXACT)
        return None

    def named_day(self, match: re.Match[str]) -> When:
        days = meaning_of("day_offset", match["name"])
        return When(Span(*match.span()), self.today + dt.timedelta(days), NAMED)

    def from_now(self, match: re.Match[str]) -> When | None:
        count, unit = whole(match["count"]), meaning_of("period", match["unit"])
        # "Rome in 3 days" is the trip's length, unless the text gives another or speaks of leaving.
        is_length = (
            match[0].startswith("in ")
            and not match[0].endswith("time")
            and (
                len(self.sheet.find("(?:{count}|\\ba)[ -]?(?:{period}|night)s?|weekend")) < 2
                and not self.sheet.before(match.start(), "{leaving}")
            )
        )
        if count is None or count > 1000 or is_length or self.sheet.before(match.start(), "[玩待住呆逛游]"):
            return None
        return When(Span(*match.span()), self.today + relativedelta(**{unit: count}), NAMED)  # type: ignore[arg-type]

    def weekend_of_month(self, match: re.Match[str]) -> When:
        is_last = match["nth"] in ("last", "最后一个")
        first = self.dated(match, None, _month(match["month"]), 28).date
        saturday = relativedelta(
            day=31 if is_last else 1, weekday=SA(-1 if is_last else meaning_of("nth", match["nth"]) + 1)
        )
        date = first + saturday
        date = date if date >= self.today else first + relativedelta(years=1) + saturday
        return When(Span(*match.span()), date, NAMED)

    def weekday(self, match: re.Match[str]) -> When | None:
        gaps = self.sheet.before(match.start(), "[ ,(]*"), self.sheet.after(match.end(), "[ ,(]*")
        if match["name"] and any(gap and not self.date_edges.isdisjoint(gap.span()) for gap in gaps):
            self.sheet.strike(match.span())  # in "Friday, March 13" it only repeats the date
            return None
        weekday = meaning_of("weekday", match["name"]) if match["name"] else SATURDAY
        weeks = meaning_of("week_offset", match["offset"]) if match["offset"] else 0
        if later := self.sheet.after(match.end(), "after next"):
            self.sheet.strike(later.span())
            weeks = 2
        if not match["name"] and self.sheet.before(match.start(), "long"):
            weekday -= 1
        date = self.today + dt.timedelta(weeks=weeks, days=weekday - self.today.weekday())
        if date < self.today and weeks == 0:
            date += dt.timedelta(weeks=1)
        # A weekend with no date is first a length, and any month that is named comes before it.
        return When(Span(*match.span()), date, NAMED if match["offset"] or match["name"] else VAGUE + 1)

    def week(self, match: re.Match[str]) -> When:
        weeks = meaning_of("week_offset", match["offset"])
        monday = self.today + dt.timedelta(weeks=weeks, days=-self.today.weekday())
        return When(Span(*match.span()), monday if weeks else self.today + dt.timedelta(1), VAGUE)

    def month(self, match: re.Match[str]) -> When | None:
        is_also_a_word = match["month"] in words("months_that_are_words") and not match["part"]
        if is_also_a_word and not self.year(match) and not self.sheet.before(match.start(), "{before_month}"):
            return None
        month = _month(match["month"])
        return self.part_of_month(match, self.year(match), month, match["part"]) if 1 <= month <= 12 else None

    def near_month(self, match: re.Match[str]) -> When:
        month = self.today + relativedelta(months=meaning_of("month_offset", match["offset"]))
        part = match["lead"] or match["part"] or ("底" if self.sheet.after(match.end(), "底|末") else None)
        return self.part_of_month(match, month.year, month.month, part)

    def part_of_month(self, match: re.Match[str], year: int | None, month: int, part: str | None) -> When:
        day = meaning_of("month_part", part) if part else 8
        date = dt.date(min(year or self.today.year, 9000), month, day)
        if date <= self.today:
            is_under_way = (date.year, date.month) == (self.today.year, self.today.month)
            if is_under_way and (year or not part or self.today.day < day + 7):
                date = self.today + dt.timedelta(1)
            elif not year:
                date += relativedelta(years=1)
        return When(Span(*match.span()), date, VAGUE)

    def season(self, match: re.Match[str]) -> When:
        month, day = map(int, meaning_of("season", match["name"]).split("-"))
        date = dt.date(self.year(match) or self.today.year, month, day)
        if date <= self.today and not self.year(match):
            is_under_way = (self.today - date).days < 30
            date = self.today + dt.timedelta(1) if is_under_way else date + relativedelta(years=1)
        return When(Span(*match.span()), date, VAGUE)


def _month(written: str) -> int:
    if written[0].isascii() and not written.isdigit():
        return int(meaning_of("month", written))
    return 1 if written == "元" else whole(written) or 0


def _day(written: str) -> int:
    if written[0].isascii() and not written.isdigit():
        return int(re.sub(r"\D", "", alpha2digit(written, "en", 0)) or 0)
    return whole(written) or 0


def _next_day_numbered(day: int, since: dt.date) -> dt.date:
    return next((date for n in range(63) if (date := since + dt.timedelta(n)).day == day), since)


def _festival_date(name: str, year: int) -> dt.date | None:
    """`name` is a key of `festival` in words.yaml: a fixed day, or a country and its holiday's name."""
    if name[0].isdigit():
        return dt.date.fromisoformat(f"{year:04d}-{name}")
    if name == "Easter":
        return easter(year) - dt.timedelta(2)
    from holidays import country_holidays

    country, holiday = name.split(" ", 1)
    dates = country_holidays(country, years=year, language="en_US", observed=False).get_named(holiday)
    return min(dates, default=None)
