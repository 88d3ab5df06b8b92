"""Dates, days of the trip and times of day, each as one token."""

import datetime as dt
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from dateutil.relativedelta import SA, relativedelta

from roadcrew.trip.understand.rules.numbers import count_in
from roadcrew.trip.understand.rules.scanning import Text, Word
from roadcrew.trip.understand.rules.tokens import Meanings, Tokens

NOON = 12 * 60
MID_MONTH = 8  # the day that stands for a whole month
LEAP_CYCLE = 4 * 366

_FULL = re.compile(r"(?<![\d.])([12]\d{3})[-/.](\d\d?)[-/.](\d\d?)(?!\d)")
_SHORT = re.compile(r"(?<![\d./$€£¥])(\d\d?)([/.])(\d\d?)(?:\2(\d{4}|\d\d))?(?![\d/])")
_CLOCK = re.compile(r"(?<![\d:])([01]?\d|2[0-4])(?::|\.(?=\d\d ?[ap]m))([0-5]\d)(?!\d)")
_DAY = "(number|ordinal&!han)"
_NO_UNIT = (
    "(?! dash? (unit&!also_days|counter|people|member|currency|star|years_old|oclock|meridiem"
    "|short_member&han))"
)


@dataclass(frozen=True)
class When:
    """A date, or as much of one as was said."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    weekday: int | None = None
    is_rough: bool = False  # it stands for a week, a month or a season
    later: int = 0  # days after the date that is told

    @classmethod
    def of(cls, date: dt.date, is_rough: bool = False) -> "When":
        return cls(date.year, date.month, date.day, is_rough=is_rough)

    def on_or_after(self, first: dt.date) -> dt.date | None:
        """None if there is no such date. A weekday counts only where no day is given."""
        if self.later:
            told = replace(self, later=0).on_or_after(first)
            return told and told + dt.timedelta(self.later)
        if self.year and self.month and self.day is not None:
            try:
                return dt.date(self.year, self.month, self.day)
            except ValueError:
                return None
        dates = (first + dt.timedelta(days) for days in range(LEAP_CYCLE))
        if self.day is None:
            return next(date for date in dates if date.weekday() == self.weekday)
        return next(
            (date for date in dates if date.day == self.day and self.month in (None, date.month)), None
        )


def figures(text: Text) -> Iterator[Word]:
    """Dates and times in digits. 3/4 is 4 March, unless another date shows that the day comes first."""
    for match in _FULL.finditer(text.folded):
        yield Word(*match.span(), {"date": When(int(match[1]), int(match[2]), int(match[3]))})
    short = list(_SHORT.finditer(text.folded))
    is_day_first = any(int(match[1]) > 12 >= int(match[3]) for match in short if match[2] == "/" or match[4])
    for match in short:
        month, day = map(int, (match[3], match[1]) if is_day_first else (match[1], match[3]))
        when = When(int(match[4]) % 2000 + 2000 if match[4] else None, month, day)
        if 1 <= month <= 12 and 1 <= day <= 31:
            yield Word(*match.span(), {"date" if match[2] == "/" or match[4] else "dotted": when})
    for match in _CLOCK.finditer(text.folded):
        minutes = int(match[1]) * 60 + int(match[2])
        yield Word(*match.span(), {"clock": minutes} | ({"settled": True} if len(match[1]) == 2 else {}))


def merge_dates(run: Tokens, today: dt.date) -> None:
    def ahead(**span: int) -> dt.date:
        return today + relativedelta(**span)  # type: ignore[arg-type]

    def year_in(match: Tokens) -> int | None:
        years = match.value("years_ahead")
        year: int | None = match.value("year") if years is None else today.year + years
        return year

    def in_month(match: Tokens, day: int, is_rough: bool = False) -> Meanings:
        year, month = match.value("of_month", (None, match.value("month")))
        if is_rough and not year and month == today.month and day < today.day <= day + 20:
            day = today.day
        return {"date": When(year_in(match) or year, month, day, is_rough=is_rough)}

    def nth_weekend(match: Tokens) -> Meanings | None:
        nth, month = match.value("ordinal"), match.value("month")
        first = dt.date(year_in(match) or today.year + (month < today.month), month, 1)
        saturday = first + relativedelta(day=1 if nth > 0 else 31, weekday=SA(nth))
        return {"date": When.of(saturday), "weekend": 2}

    def festival(match: Tokens) -> Meanings | None:
        name = match.value("festival") or match.value("season") or match.value("numeral_festival")
        name = name or f"CN Spring Festival+{count_in(match) - 1}"
        years = [year] if (year := year_in(match)) else [today.year, today.year + 1]
        dates = [date for one in years if (date := _festival(name, one)) and (year or date >= today)]
        return {"date": When.of(dates[0], is_rough=True)} if dates else None

    def in_week(match: Tokens) -> Meanings | None:
        is_weekend, weeks = match.has("weekend"), match.value("next")
        weekday = 5 - match.has("length") if is_weekend else match.value("weekday")
        also = {"weekend": 7 - weekday} if is_weekend else {}
        if weeks is None or (weeks == 0 and weekday is not None and weekday < today.weekday()):
            return {"date": When(weekday=weekday, is_rough=is_weekend)} | also
        monday = ahead(weeks=weeks, days=-today.weekday())
        date = max(today, monday + dt.timedelta(weekday or 0))
        return {"date": When.of(date, is_weekend or weekday is None)} | also

    def next_unit(match: Tokens) -> Meanings | None:
        if match.value("unit") == "weeks":
            return in_week(match)
        date = ahead(months=match.value("next"))
        is_month = match.has("month_sign") or match.value("unit") == "months"
        also = {"han": True} if match.has("han") else {}
        return {"month": date.month, "of_month": (date.year, date.month)} | also if is_month else None

    _merge_times(run)
    _merge_trip_days(run)
    run.merge("number&digits unit?", _year)
    run.merge(
        "number month_sign", lambda m: {"month": count_in(m), "han": True} if 1 <= count_in(m) <= 12 else None
    )
    run.merge("weekday next&!han unit | next unit&!han at? weekday | next? (weekday|weekend)", in_week)
    run.merge("next (unit|month_sign)", next_unit)
    year, later_year = "(year|years_ahead)?", "(comma? year)?"
    run.merge(f"{year} month of? ordinal counter? weekend | ordinal weekend (of|in) month year?", nth_weekend)
    run.merge(f"it:({_DAY} day_sign?) (until|and) the? {_DAY} of? month&!han", _opening_day)
    for pattern in (
        f"{year} month&han number day_sign | {year} month&han number (?= until)"
        f" | {_DAY} of? month&!han {later_year} (?! ordinal)",
        f"{year} month full_stop? the? {_DAY} {_NO_UNIT} {later_year}",
    ):
        run.merge(pattern, lambda m: in_month(m, _day_in(m)) if _day_in(m) <= 99 else None)
    run.merge(
        f"month_part&!han dash? month year? | {year} month&han month_part?",
        lambda m: in_month(m, m.value("month_part", MID_MONTH), True),
    )
    run.merge("(in|next) it:(month year?) | month&!glue year?", lambda m: in_month(m, MID_MONTH, True))
    run.merge(
        f"{year} (festival|season|lunar_day number|numeral_festival {_NO_UNIT} (?! day_sign)) year?", festival
    )
    run.merge("days_ahead", lambda m: {"date": When.of(ahead(days=m.value("days_ahead")))})
    run.merge(f"dotted (day_sign | {_NO_UNIT})", lambda m: {"date": m.value("dotted")})
    run.merge(f"date (until|and) the? it:({_DAY} day_sign? {_NO_UNIT} {later_year})", _day_of_month)
    for pattern in (
        "it:number&digits (?= and (number&digits and)* number&digits number&han unit)",
        "date and it:number&digits (?= number&han unit)",
    ):
        run.merge(pattern, lambda m: _lone_day(m["it"]))  # 14、15两天
    run.merge(  # Once a date has been told in full, 3日 is another, unless it is spent: 玩3日.
        "(?:^|!go&!trip&!total&!for) it:(number&digits also_days) (?! trip|ending)"
        if run.has("date")
        else "it:(number&digits also_days) (?= clock|hours|part)",
        lambda m: {"date": When(day=count_in(m))} if 1 <= count_in(m) <= 31 else None,
    )
    run.merge(
        "number day_sign&!also_days | number&digits also_days | the ordinal (?! sight|unit|meal|number)",
        _lone_day,
    )
    run.merge("it:number&digits (?= and date)", lambda m: _lone_day(m["it"]) if "、" in run.source else None)
    run.merge(f"date (until|and) it:(ordinal&!han {_NO_UNIT})", _day_of_month)
    run.merge("date (comma|bracket|be)? date bracket?", _with_weekday)
    for before, token in pairwise(run.tagged("date", "days_on")):  # "that day", "the next morning"
        if token.has("days_on") and (when := before["date"]) and not when.is_rough:
            token.meanings = token.meanings | {
                "date": replace(
                    when, weekday=None if when.day else when.weekday, later=when.later + token["days_on"]
                )
            }


def merge_dates_ahead(run: Tokens, today: dt.date) -> None:
    """As in "two weeks from now" and 3天后, once lengths are tokens. "Rome in 3 days" is a length."""

    def later(match: Tokens) -> Meanings | None:
        days = match.value("length")
        is_a_date = days < LEAP_CYCLE and (not match["in"] or len(run.tagged("length", "nights")) > 1)
        return {"date": When.of(today + dt.timedelta(days), is_rough=True)} if is_a_date else None

    def beside(match: Tokens) -> Meanings | None:
        days = match.value("length") or {"days": 1, "weeks": 7}.get(match.value("unit"))
        if not days or days > LEAP_CYCLE or not (date := match.value("date").on_or_after(today)):
            return None
        return {"date": When.of(date + dt.timedelta(days if match.has("after") else -days), is_rough=True)}

    run.merge("(the unit (before|after)) date | date of? (before&han|after&han) length&single", beside)
    run.merge("length (after&han | from now) | in:in&!han length", later)


def _year(match: Tokens) -> Meanings | None:
    """A number such as 2027 stays a number too: it is a year only beside a month."""
    year, number = count_in(match), match.tokens[0]
    if len(number.text) == 4 and 1900 < year < 2200 and match.value("unit") == "years":
        return {"year": year}
    if len(number.text) == 4 and (2010 < year < 2200 and year % 50):
        number.meanings = number.meanings | {"year": year}
    return None


def _day_in(match: Tokens) -> int:
    days = (
        token["ordinal"] or token["number"]
        for token in match.tagged("number", "ordinal")
        if not token.has("year")
    )
    return int(next(days, 100))


def _opening_day(match: Tokens) -> Meanings | None:
    """The 13 of "13-16 April"."""
    day, last = _day_in(match), _day_in(Tokens(match.tokens[2:], match.source))
    return {"date": When(None, match.value("month"), day)} if day < last <= 31 else None


def _day_of_month(match: Tokens) -> Meanings | None:
    first, day = match.value("date"), _day_in(match["it"])
    month = first.month if match.has("year") else None
    return {"date": When(match.value("year"), month, day)} if first.day and 1 <= day <= 31 else None


def _lone_day(match: Tokens) -> Meanings | None:
    """3日 is three days, and "the second" is seldom a date."""
    day = _day_in(match)
    is_a_date = (
        day > 10 if match.has("also_days") else any(map(str.isdigit, match.text)) or not match.has("the")
    )
    return {"date": When(day=day)} if is_a_date and 1 <= day <= 31 else None


def _with_weekday(match: Tokens) -> Meanings | None:
    named, dated = sorted(match.values("date"), key=lambda when: when.day is not None)
    if named.day is None and dated.day and not match.has("weekend"):
        return {"date": replace(dated, weekday=named.weekday)}
    return None


def _festival(name: str, year: int) -> dt.date | None:
    if name[0].isdigit():
        return dt.date.fromisoformat(f"{year:04d}-{name}")
    from holidays import country_holidays

    holiday, _, days = name[3:].partition("+")
    dates = country_holidays(name[:2], years=year, language="en_US", observed=False).get_named(holiday)
    return min(dates) + dt.timedelta(min(int(days or 0), 30)) if dates else None


def _merge_trip_days(run: Tokens) -> None:
    def nth_day(match: Tokens) -> Meanings | None:
        unit, part = match.value("unit"), match.value("part")
        if unit not in ("days", "nights") and not part and not match.has("also_days"):
            return None
        part = "night" if unit == "nights" else part
        return {"day": match.value("ordinal") or count_in(match)} | ({"part": part} if part else {})

    run.merge("nth number", lambda m: {"ordinal": count_in(m), "han": True})
    run.merge("the? ordinal (unit|also_days|part&!han)", nth_day)
    run.merge(
        f"it:(unit&!han&!length_label number {_NO_UNIT} | unit&!han number (?= and number {_NO_UNIT}))",
        lambda m: nth_day(m) if m.text.lower().startswith("day") and count_in(m) <= 31 else None,
    )


def _merge_times(run: Tokens) -> None:
    hour = "(clock | number oclock (half | past | number minute_sign? (?! unit|counter))? | past&!han number"
    hour += " | number (?= meridiem))"
    run.merge("part bit&han (?! all|also|negation)", _one_o_clock)
    run.merge(f"part&han? {hour} meridiem? (in the part | at part)?", _clock)
    run.merge(
        f"(at&!han|before&!han|after&!han|setting_out about) it:number&digits {_NO_UNIT} (?! month|until)",
        _bare_hour,
    )
    run.merge("from? (clock|number) (until|and) clock", _hours)
    run.merge(f"clock until&!han number&digits {_NO_UNIT} (?! month|day_sign|month_sign)", _hours)
    run.merge(f"from number until number {_NO_UNIT} (?! month|day_sign)", _hours)


def _one_o_clock(match: Tokens) -> Meanings | None:
    is_an_hour = match.value("part") in ("noon", "afternoon") and match.text.endswith("一点")
    return {"clock": 13 * 60, "settled": True} if is_an_hour else None


def _bare_hour(match: Tokens) -> Meanings | None:
    return _clock(match) if match.value("number") % 1 == 0 and count_in(match) <= 12 else None


def _clock(match: Tokens) -> Meanings | None:
    hour, minute, *_ = *match.values("number"), match.value("past", 30 * match.has("half")), 0
    minutes = match.value("clock", int(hour * 60 + minute))
    if minutes > 24 * 60 or minute >= 60:
        return None
    part, half = match.value("part"), match.value("meridiem")
    if half is not None:
        minutes = minutes % NOON + half * 60
    elif part == "night" and minutes % NOON < 4 * 60:
        minutes = minutes % NOON + 2 * NOON
    elif minutes < NOON and (part in ("afternoon", "dusk", "night") or (part == "noon" and minutes < 3 * 60)):
        minutes += NOON
    elif not part and not match.has("settled") and minutes < NOON:
        return {
            "clock": minutes + NOON * (minutes < 7 * 60),
            "unsettled": True,
        }  # few plans start before seven
    return {"clock": minutes}


def _hours(match: Tokens) -> Meanings | None:
    start, end = (
        token["clock"] if token.has("clock") else int(token["number"] + 12 * (token["number"] < 7)) * 60
        for token in match.tagged("clock", "number")
    )
    end += NOON * (end <= start)
    start += NOON * (not match.has("^ from? clock") and start + NOON < end)
    return {"hours": (start, end)} if start < end <= 2 * NOON else None
