"""The lines of a city's public transport."""

from typing import Literal, NamedTuple

Vehicle = Literal["metro", "train", "tram", "ferry"]


class Station(NamedTuple):
    name: str  # as its source spells it
    lat: float
    lon: float
    en: str = ""
    zh: str = ""


class Line(NamedTuple):
    """Stations in the order that they are called at. A loop ends with its first station again."""

    name: str
    stations: tuple[Station, ...]
    vehicle: Vehicle = "metro"
    one_way: bool = False  # a map has a route for each direction, where a table has one for both
    en: str = ""
    zh: str = ""


class Stretch(NamedTuple):
    """The part of a line that is ridden."""

    line: Line
    board: Station
    alight: Station
