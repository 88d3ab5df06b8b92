"""Public holidays, China's make-up workdays and lunar festivals, on their true dates."""

import datetime as dt
import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import takewhile
from typing import TYPE_CHECKING, Any

from babel.dates import format_interval

from roadcrew.tables import table
from roadcrew.world.place import City
from roadcrew.world.survey import Occasion
from roadcrew.world.value import Language

if TYPE_CHECKING:
    from holidays import HolidayBase

__all__ = ["calendar_warnings", "is_workday", "occasion_names", "occasions"]

HOLIDAYS = "python-holidays"
LUNAR = "Chinese lunar calendar"
CUSTOM = "custom"
LONG_BREAK_DAYS = 3
_SIDE_DAY = re.compile(r"\b(?:eve|second day|day (?:after|before)|observed|in lieu)\b", re.IGNORECASE)


def occasions(city: City, dates: Iterable[dt.date], language: Language) -> tuple[Occasion, ...]:
    """The holidays and festivals, in date order. A weekend inside a break counts as part of it."""
    return tuple(one for date in sorted(set(dates)) for one in _on(date, city.country, language))


def occasion_names(found: Iterable[Occasion]) -> list[str]:
    """Each holiday or event once: its break is not named beside it."""
    names = dict.fromkeys(one.name for one in found if one.kind != "makeup_workday")
    return [name for name in names if not any(other in name for other in names if other != name)]


def is_workday(date: dt.date, country: str) -> bool:
    """Whether the date is a workday, by the country's weekend, holidays and make-up workdays."""
    calendar = _calendar(country, date.year, "en")
    return date.weekday() < 5 if calendar is None else calendar.is_working_day(date)


def calendar_warnings(city: City, dates: Iterable[dt.date], language: Language) -> tuple[str, ...]:
    """What to read before going: crowds, and a year whose days off are not published yet."""
    dates = sorted(dates)
    words = _facts()["words"][language]
    warnings = []
    if crowded := [one for one in occasions(city, dates, language) if one.crowded]:
        span = format_interval(crowded[0].date, crowded[-1].date, "MMMd", locale=words["locale"])
        names = words["comma"].join(occasion_names(crowded))
        warnings.append(words["crowds"].format(dates=" ".join(span.split()), names=names, city=city.name))
    if city.country == "CN":
        years = sorted({date.year for date in dates if not _is_arranged(date.year)})
        warnings += [words["unpublished"].format(year=year) for year in years]
    return tuple(warnings)


def _on(date: dt.date, country: str, language: Language) -> Iterator[Occasion]:
    facts = _facts()
    calendar = _calendar(country, date.year, "en")
    if calendar is not None and is_workday(date, country) and date in calendar.weekend_workdays:
        yield Occasion(
            date=date, name=facts["words"][language]["makeup"], kind="makeup_workday", source=HOLIDAYS
        )
    days_off = _break_around(date, country)
    crowded = len(days_off) >= LONG_BREAK_DAYS
    name = _holiday_name(date, country, language)
    if crowded and not name:
        name = _break_name(days_off, country, language)
    if name:
        yield Occasion(date=date, name=name, kind="holiday", source=HOLIDAYS, crowded=crowded)
    for season in facts["peak_seasons"]:
        if country in season["countries"] and season["from"] <= [date.month, date.day] <= season["to"]:
            yield Occasion(date=date, name=season[language], kind="festival", source=CUSTOM, crowded=True)
    for festival in facts["lunar_festivals"]:
        if (
            country in festival["countries"]
            and festival["lunar"] == _lunar(date)
            and festival[language] != name
        ):
            yield Occasion(date=date, name=festival[language], kind="festival", source=LUNAR)


def _break_around(date: dt.date, country: str) -> list[dt.date]:
    """The unbroken run of days off that holds `date`."""

    def days_off(steps: range) -> list[dt.date]:
        days = (date + dt.timedelta(step) for step in steps)
        return list(takewhile(lambda day: not is_workday(day, country), days))

    onward = days_off(range(14))
    return [*reversed(days_off(range(-1, -14, -1))), *onward] if onward else []


def _break_name(days_off: list[dt.date], country: str, language: Language) -> str:
    """Names a break after its longest holiday, preferring Christmas Day to the days around it."""
    names = {day: name for day in days_off if (name := _holiday_name(day, country, "en"))}
    if not names:
        return ""
    listed = list(names.values())
    main = max(names, key=lambda day: (not _SIDE_DAY.search(names[day]), listed.count(names[day])))
    return str(_facts()["words"][language]["break"].format(name=_holiday_name(main, country, language)))


def _holiday_name(date: dt.date, country: str, language: Language) -> str:
    calendar = _calendar(country, date.year, language)
    names = [] if calendar is None else calendar.get_list(date)
    # A day moved from a weekend has no name of its own: it takes its break's.
    names = [name for name in names if "调休" not in name and "substituted from" not in name]
    facts = _facts()
    words = facts["words"][language]
    if language == "zh":
        names = [
            facts["zh_names"].get(n, words["holiday"].format(name=n)) if n.isascii() else n for n in names
        ]
    return str(words["comma"].join(names))


def _is_arranged(year: int) -> bool:
    """Whether China has published that year's days off, judged by whether it has make-up workdays."""
    calendar = _calendar("CN", year, "en")
    return calendar is not None and any(day.year == year for day in calendar.weekend_workdays)


@cache
def _lunar(date: dt.date) -> list[int] | None:
    from borax.calendars.lunardate import LunarDate  # type: ignore[import-untyped]

    if not 1901 <= date.year <= 2100:
        return None
    lunar = LunarDate.from_solar(date)
    return None if lunar.leap else [lunar.month, lunar.day]


@cache
def _calendar(country: str, year: int, language: Language) -> "HolidayBase | None":
    import holidays

    try:
        spoken = holidays.country_holidays(country).supported_languages
    except NotImplementedError:
        return None
    tongue = "zh_CN" if language == "zh" and "zh_CN" in spoken else "en_US"
    # A make-up workday can belong to the next year's New Year break.
    return holidays.country_holidays(country, years=(year, year + 1), language=tongue)


def _facts() -> Any:
    return table("roadcrew.world", "calendar")
