"""What the sources know of one city."""

import datetime as dt
from typing import Literal

from roadcrew.world.geo import Point
from roadcrew.world.lines import Line
from roadcrew.world.notes import Notes
from roadcrew.world.notes import Topic as Topic
from roadcrew.world.place import City, Place
from roadcrew.world.value import Value


class Passage(Value):
    """Prose about a city."""

    topic: Topic
    text: str
    language: str
    source: str
    url: str = ""


class Shape(Value):
    """A line or an outline, for drawing behind a day's route. A "bridge" is one that can be walked."""

    kind: Literal["main_road", "street", "rail", "river", "coast", "water", "park", "bridge"]
    points: tuple[Point, ...]
    holes: tuple[tuple[Point, ...], ...] = ()  # islands, wound the other way


WATERS_AND_BRIDGES = ("water", "river", "coast", "bridge")


class Credit(Value):
    """An attribution that a source's licence asks for."""

    name: str
    licence: str = ""
    url: str = ""


class Gap(Value):
    """A source that could not be used, and why."""

    source: str
    reason: str
    is_minor: bool = False  # it concerns a file's keeper more than the traveller


class Weather(Value):
    date: dt.date
    low: float  # °C
    high: float
    rain_mm: float
    basis: Literal["forecast", "past_years"]
    source: str
    rain_chance: int | None = None  # percent

    @property
    def is_wet(self) -> bool:
        return self.rain_mm >= 3


class Occasion(Value):
    """A holiday, a festival or an event, on its true date."""

    date: dt.date
    name: str
    kind: Literal["holiday", "festival", "makeup_workday", "event"]
    source: str
    crowded: bool = False
    url: str = ""


class Survey(Value):
    city: City
    places: tuple[Place, ...] = ()  # one record a real place, the most famous first within each kind
    passages: tuple[Passage, ...] = ()
    unlocated: tuple[str, ...] = ()  # listed with no coordinates: worth a mention, never scheduled
    credits: tuple[Credit, ...] = ()
    gaps: tuple[Gap, ...] = ()
    notes: Notes | None = None  # model-written; its sights and food are among `places` too
    lines: tuple[Line, ...] = ()  # of public transport
    waters: tuple[Shape, ...] = ()  # with their bridges, round the main sights
