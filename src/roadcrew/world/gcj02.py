"""GCJ-02, the shifted coordinates that maps of mainland China use.

A shifted position has a type of its own, with field names of its own, so it can be neither shifted again
nor used as a place's position.
"""

from math import cos, pi, radians, sin, sqrt
from typing import NamedTuple, Self

from roadcrew.world.geo import Located, Point

__all__ = ["Shifted", "shift", "unshift"]

# The Krasovsky 1940 ellipsoid.
SEMI_MAJOR_AXIS = 6378245.0
ECCENTRICITY_SQUARED = 0.00669342162296594323


class Shifted(NamedTuple):
    east: float
    north: float

    @classmethod
    def parse(cls, text: str) -> Self:
        east, north = text.split(",")
        return cls(float(east), float(north))

    def __str__(self) -> str:
        return f"{self.east:.6f},{self.north:.6f}"


def shift(point: Located) -> Shifted:
    north, east = _offset(point.lat, point.lon)
    return Shifted(point.lon + east, point.lat + north)


def unshift(shifted: Shifted) -> Point:
    """The WGS-84 position, found by iteration. Three rounds come within a millimetre."""
    point = Point(shifted.north, shifted.east)
    for _ in range(3):
        north, east = _offset(*point)
        point = Point(shifted.north - north, shifted.east - east)
    return point


def _offset(lat: float, lon: float) -> tuple[float, float]:
    x, y = lon - 105, lat - 35
    ripple = 20 * sin(6 * x * pi) + 20 * sin(2 * x * pi)
    north_waves = 20 * sin(y * pi) + 40 * sin(y * pi / 3) + 160 * sin(y * pi / 12) + 320 * sin(y * pi / 30)
    east_waves = 20 * sin(x * pi) + 40 * sin(x * pi / 3) + 150 * sin(x * pi / 12) + 300 * sin(x * pi / 30)
    north = -100 + 2 * x + 3 * y + 0.2 * y * y + 0.1 * x * y + 0.2 * sqrt(abs(x))
    east = 300 + x + 2 * y + 0.1 * x * x + 0.1 * x * y + 0.1 * sqrt(abs(x))
    north += (ripple + north_waves) * 2 / 3
    east += (ripple + east_waves) * 2 / 3
    flattening = 1 - ECCENTRICITY_SQUARED * sin(radians(lat)) ** 2
    meridian_radius = SEMI_MAJOR_AXIS * (1 - ECCENTRICITY_SQUARED) / flattening**1.5
    parallel_radius = SEMI_MAJOR_AXIS / sqrt(flattening) * cos(radians(lat))
    return north / radians(meridian_radius), east / radians(parallel_radius)
