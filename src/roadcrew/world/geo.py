"""Positions on the globe. Every coordinate in Roadcrew is WGS-84."""

from collections.abc import Sequence
from math import asin, atan2, cos, radians, sin, sqrt, tau
from typing import NamedTuple, Protocol, Self

EARTH_RADIUS_KM = 6371.0088
KM_A_DEGREE = 111.2  # of latitude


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


def compass_point(start: Located, end: Located, points: Sequence[str]) -> str:
    """Which way `end` lies, among `points` that run clockwise from north."""
    bearing = atan2((end.lon - start.lon) * cos(radians(start.lat)), end.lat - start.lat)
    return points[round(bearing / tau * len(points)) % len(points)]


class Box(NamedTuple):
    south: float
    west: float
    north: float
    east: float

    @classmethod
    def around(cls, point: Located, km: float) -> Self:
        tall = km / KM_A_DEGREE
        wide = tall / max(0.01, cos(radians(point.lat)))
        south, north = max(-90, point.lat - tall), min(90, point.lat + tall)
        return cls(south, max(-180, point.lon - wide), north, min(180, point.lon + wide))

    @classmethod
    def holding(cls, points: Sequence[Point]) -> Self:
        lats, lons = zip(*points, strict=True)
        return cls(min(lats), min(lons), max(lats), max(lons))

    @property
    def centre(self) -> Point:
        return Point(round((self.south + self.north) / 2, 7), round((self.west + self.east) / 2, 7))

    @property
    def diagonal_km(self) -> float:
        return distance_km(Point(self.south, self.west), Point(self.north, self.east))

    def grown(self, degrees: float) -> "Box":
        return Box(self.south - degrees, self.west - degrees, self.north + degrees, self.east + degrees)

    def meets(self, points: Sequence[Point]) -> bool:
        south, west, north, east = Box.holding(points)
        return south <= self.north and north >= self.south and west <= self.east and east >= self.west

    def __str__(self) -> str:
        return ",".join(f"{edge:.4f}" for edge in self)
