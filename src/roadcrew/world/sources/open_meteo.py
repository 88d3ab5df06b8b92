"""Open-Meteo: the forecast, and past years' weather for dates beyond it."""

import datetime as dt
from collections.abc import Iterable, Iterator
from statistics import fmean, median
from typing import NamedTuple

from pydantic import BaseModel, Field, FiniteFloat

from roadcrew.world.geo import Located
from roadcrew.world.sources.access.fetcher import Fetcher
from roadcrew.world.sources.access.services import Service
from roadcrew.world.sources.protocol import area_key
from roadcrew.world.survey import Weather

FORECAST_DAYS = 16
PAST_YEARS = 3
ARCHIVE_LAG = dt.timedelta(days=7)
WINDOW_DAYS = 4  # either side of a date, in each past year
RAINY_MM = 1
VARIABLES = "temperature_2m_min,temperature_2m_max,precipitation_sum"


class DailyReading(NamedTuple):
    date: dt.date
    low: float
    high: float
    rain_mm: float
    rain_chance: int | None


class Daily(BaseModel):
    time: list[dt.date]
    temperature_2m_min: list[FiniteFloat | None]
    temperature_2m_max: list[FiniteFloat | None]
    precipitation_sum: list[FiniteFloat | None]
    precipitation_probability_max: list[FiniteFloat | None] = Field(default_factory=list)


class WeatherReply(BaseModel):
    daily: Daily
    daily_units: dict[str, str] = Field(default_factory=dict)

    def readings(self) -> Iterator[DailyReading]:
        """In °C and millimetres. The last day of a forecast is often null, and is left out."""
        daily = self.daily
        chances = dict(zip(daily.time, daily.precipitation_probability_max, strict=False))
        to_mm = 25.4 if self.daily_units.get("precipitation_sum") == "inch" else 1
        columns = daily.time, daily.temperature_2m_min, daily.temperature_2m_max, daily.precipitation_sum
        for date, low, high, rain in zip(*columns, strict=False):
            if low is not None and high is not None and rain is not None:
                chance = chances.get(date)
                percent = None if chance is None else round(chance)
                yield DailyReading(
                    date, self._celsius(low), self._celsius(high), round(rain * to_mm, 1), percent
                )

    def _celsius(self, degrees: float) -> float:
        in_fahrenheit = self.daily_units.get("temperature_2m_max") == "°F"
        return round((degrees - 32) / 1.8, 1) if in_fahrenheit else degrees


class Forecast:
    def __init__(self, fetcher: Fetcher) -> None:
        self._fetcher = fetcher
        self.service = fetcher.service("forecast")

    async def weather(self, point: Located, dates: Iterable[dt.date]) -> dict[dt.date, Weather]:
        variables = f"{VARIABLES},precipitation_probability_max"
        reply = await _daily(self._fetcher, self.service, point, daily=variables, forecast_days=FORECAST_DAYS)
        wanted = set(dates)
        return {
            reading.date: Weather(**reading._asdict(), basis="forecast", source="Open-Meteo")
            for reading in reply.readings()
            if reading.date in wanted
        }

    async def probe(self) -> object:
        query = {
            "latitude": "0",
            "longitude": "0",
            "daily": VARIABLES,
            "timezone": "auto",
            "forecast_days": "1",
        }
        return await self._fetcher.ask(self.service, WeatherReply.model_validate_json, query=query)


class Climate:
    """Past years' weather. Whole years are fetched, so the cache serves any later trip to the city."""

    def __init__(self, fetcher: Fetcher) -> None:
        self._fetcher = fetcher
        self.service = fetcher.service("climate")

    async def weather(self, point: Located, dates: Iterable[dt.date]) -> dict[dt.date, Weather]:
        last = (dt.date.today() - ARCHIVE_LAG).year - 1
        years = {"start_date": f"{last - PAST_YEARS + 1}-01-01", "end_date": f"{last}-12-31"}
        readings = list(
            (await _daily(self._fetcher, self.service, point, daily=VARIABLES, **years)).readings()
        )
        alike = {
            date: [one for one in readings if _days_apart(one.date, date) <= WINDOW_DAYS] for date in dates
        }
        return {date: _typical(date, past) for date, past in alike.items() if past}

    async def probe(self) -> object:
        day = {"start_date": "2020-01-01", "end_date": "2020-01-01"}
        query = {"latitude": "0", "longitude": "0", "daily": VARIABLES, "timezone": "auto", **day}
        return await self._fetcher.ask(self.service, WeatherReply.model_validate_json, query=query)


async def _daily(fetcher: Fetcher, service: Service, point: Located, **fields: str | int) -> WeatherReply:
    query = {"latitude": f"{point.lat:.2f}", "longitude": f"{point.lon:.2f}", "timezone": "auto", **fields}
    return await fetcher.remember(
        service,
        area_key(point),
        WeatherReply,
        lambda: fetcher.ask(service, WeatherReply.model_validate_json, query=query),
    )


def _days_apart(a: dt.date, b: dt.date) -> int:
    """The days between two dates of the year, ignoring the years."""
    days = abs(a.timetuple().tm_yday - b.timetuple().tm_yday)
    return min(days, 365 - days)


def _typical(date: dt.date, past: list[DailyReading]) -> Weather:
    return Weather(
        date=date,
        low=round(fmean(one.low for one in past), 1),
        high=round(fmean(one.high for one in past), 1),
        # One storm three years ago would make a mean call the day wet.
        rain_mm=round(median(one.rain_mm for one in past), 1),
        rain_chance=round(100 * fmean(one.rain_mm >= RAINY_MM for one in past)),
        basis="past_years",
        source=f"Open-Meteo {past[0].date.year}–{past[-1].date.year}",
    )
