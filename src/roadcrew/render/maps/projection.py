"""The piece of the world that a map shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, floor, log10, radians

from roadcrew.world.geo import Located

KM_A_DEGREE = 111.195
NARROWEST_KM = 0.7

Box = tuple[float, float, float, float]  # left, top, right, bottom


@dataclass(frozen=True)
class Projection:
    """An equirectangular projection about (lat, lon), which is drawn at (x, y)."""

    lat: float
    lon: float
    x: float
    y: float
    scale: float  # drawing units a kilometre
    width: float
    height: float

    @classmethod
    def fit(cls, points: Sequence[Located], within: Box, width: float, height: float) -> "Projection":
        lats = [point.lat for point in points]
        lons = [points[0].lon + _wrapped(point.lon - points[0].lon) for point in points]
        lat, lon = (min(lats) + max(lats)) / 2, (min(lons) + max(lons)) / 2
        across = max((max(lons) - min(lons)) * KM_A_DEGREE * cos(radians(lat)), NARROWEST_KM)
        down = max((max(lats) - min(lats)) * KM_A_DEGREE, NARROWEST_KM)
        left, top, right, bottom = within
        scale = min((right - left) / across, (bottom - top) / down)
        return cls(lat, lon, (left + right) / 2, (top + bottom) / 2, scale, width, height)

    @property
    def per_degree(self) -> tuple[float, float]:
        """Drawing units in a degree of longitude, and of latitude."""
        return self.scale * KM_A_DEGREE * cos(radians(self.lat)), self.scale * KM_A_DEGREE

    def project(self, point: Located) -> tuple[float, float]:
        east, north = self.per_degree
        return self.x + _wrapped(point.lon - self.lon) * east, self.y - (point.lat - self.lat) * north

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """South, west, north, east."""
        east, north = self.per_degree
        return (
            self.lat - (self.height - self.y) / north,
            self.lon - self.x / east,
            self.lat + self.y / north,
            self.lon + (self.width - self.x) / east,
        )

    def round_km(self, at_most: float) -> float:
        """The longest of 1, 2 or 5 times a power of ten that is drawn no longer than `at_most`."""
        km = at_most / self.scale
        power = 10.0 ** floor(log10(km))
        return max((step * power for step in (2, 5) if step * power <= km), default=power)


def _wrapped(degrees: float) -> float:
    return (degrees + 180) % 360 - 180
