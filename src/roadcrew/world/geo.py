"""Positions on the globe. Every coordinate in Roadcrew is WGS-84."""

from math import asin, cos, radians, sin, sqrt
from typing import NamedTuple, Protocol

EARTH_RADIUS_KM = 6371.0088


class Located(Protocol):
    @property
    def lat(self) -> float: ...

    @property
    def lon(self) -> float: ...


class Point(NamedTuple):
    lat: float
    lon: float


def distance_km(a: Located, b: Located) -> float:
    """The great-circle distance."""
    north, east = sin(radians(b.lat - a.lat) / 2), sin(radians(b.lon - a.lon) / 2)
    haversine = north * north + cos(radians(a.lat)) * cos(radians(b.lat)) * east * east
    return 2 * EARTH_RADIUS_KM * asin(min(1.0, sqrt(haversine)))
