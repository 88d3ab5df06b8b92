"""When a place is open on a date, in its own local time."""

import datetime as dt
import re
from functools import lru_cache
from math import acos, cos, degrees, pi, radians, sin
from zoneinfo import ZoneInfo

from opening_hours import OpeningHours, State, validate

from roadcrew.tables import table
from roadcrew.world.categories import is_outdoor, main_category
from roadcrew.world.hours_text import read_hours
from roadcrew.world.hours_tokens import DAY, DAYS
from roadcrew.world.place import City, Place

__all__ = [
    "TWILIGHT",
    "dusk",
    "is_usually_shut",
    "meal_delays",
    "names_weekdays",
    "open_intervals",
    "read_hours",
    "usual_intervals",
]

Intervals = tuple[tuple[int, int], ...]

DUSK_ALTITUDE = radians(-4)  # of the sun, when the lights show: a quarter of an hour after sunset
TWILIGHT = 20  # minutes from sunset until then, roughly
_SUN = re.compile("sunrise|sunset|dawn|dusk")
_HOLIDAY = re.compile(r"\bPH\b(?! *(?:[+-]\d|Mo|Tu|We|Th|Fr|Sa|Su))")


def open_intervals(hours: str | None, date: dt.date, city: City) -> Intervals | None:
    """Minutes after that date's midnight, running on past 24:00. Empty when shut, None when unknown."""
    return _intervals(hours, date, city.country, city.zone, city.lat, city.lon) if hours else None


def usual_intervals(place: Place, date: dt.date, city: City) -> Intervals | None:
    """The source's hours, or else those of the place's note. A note gives none for a street or a shore."""
    stated = open_intervals(place.hours, date, city)
    if stated is not None or place.note is None:
        return stated
    if place.note.usual_hours:
        return open_intervals(place.note.usual_hours, date, city)
    main = main_category(place.categories)
    return None if main and main.staffed and (place.note.price != 0 or not is_outdoor(place)) else ((0, DAY),)


def is_usually_shut(place: Place, date: dt.date) -> bool:
    """Whether its note gives this weekday as its closing day, and its source says nothing of weekdays."""
    return bool(place.note and DAYS[date.weekday()] in place.note.closed and not names_weekdays(place.hours))


def names_weekdays(hours: str | None) -> bool:
    return bool(hours and re.search("Mo|Tu|We|Th|Fr|Sa|Su|24/7", hours))


def meal_delays(country: str) -> dict[str, int]:
    """The minutes by which lunch and dinner are later there than in China."""
    rows = table("roadcrew.world", "mealtimes").items()
    lunch, dinner = next((delays for countries, delays in rows if country in countries.split()), (0, 0))
    return {"lunch": lunch, "dinner": dinner}


def dusk(date: dt.date, city: City) -> int:
    """The minute at which it is dark enough for a night attraction. Under a midnight sun, 23:59."""
    year = 2 * pi * (date.timetuple().tm_yday - 81) / 365
    declination, latitude = radians(23.44) * sin(year), radians(city.lat)
    sundial_ahead = 9.87 * sin(2 * year) - 7.53 * cos(year) - 1.5 * sin(year)
    offset = ZoneInfo(city.zone).utcoffset(dt.datetime.combine(date, dt.time(12))) or dt.timedelta()
    noon = (DAY / 2 - 4 * city.lon - sundial_ahead + offset.total_seconds() / 60) % DAY
    height = (sin(DUSK_ALTITUDE) - sin(latitude) * sin(declination)) / (cos(latitude) * cos(declination))
    return min(round(noon + 4 * degrees(acos(max(-1.0, min(1.0, height))))), DAY - 1)


@lru_cache(maxsize=1 << 15)
def _intervals(
    hours: str, date: dt.date, country: str, zone: str, lat: float, lon: float
) -> Intervals | None:
    expression = read_hours(hours)
    if expression is None:
        return None
    if _HOLIDAY.search(expression):
        # The parser's own calendar lacks most of China's days off, so "PH" becomes a weekday:
        # this one on a holiday, and otherwise one too far off to matter.
        offset = 0 if date in _holidays(country, date.year) else 3
        expression = _HOLIDAY.sub(DAYS[(date.weekday() + offset) % 7], expression)
    if not validate(expression):
        return None
    # Coordinates make the parser load its map of time zones, which only the sun's hours need.
    coords = (lat, lon) if _SUN.search(expression) else None
    schedule = OpeningHours(expression, timezone=ZoneInfo(zone), coords=coords, auto_country=False)
    midnight = dt.datetime.combine(date, dt.time())
    spans: dict[bool, list[tuple[int, int]]] = {True: [], False: []}
    for start, end, state, _ in schedule.intervals(midnight, midnight + dt.timedelta(days=2)):
        opens, closes = _minutes(start, midnight), _minutes(end, midnight)
        if state != State.CLOSED and opens < DAY:
            spans[state == State.OPEN].append((opens, closes if closes < DAY + DAY // 2 else DAY))
    sure, unsure = spans[True], spans[False]
    if not sure and (0, DAY) in unsure:
        return None
    return tuple(sure or unsure)


def _minutes(moment: dt.datetime | None, midnight: dt.datetime) -> int:
    return (moment.replace(tzinfo=None) - midnight) // dt.timedelta(minutes=1) if moment else 2 * DAY


@lru_cache(maxsize=64)
def _holidays(country: str, year: int) -> frozenset[dt.date]:
    import holidays

    try:
        return frozenset(holidays.country_holidays(country, years=year))
    except NotImplementedError:
        return frozenset()
