"""What the Atlas asks of a live source. A source raises SourceError when it cannot answer."""

from collections.abc import Sequence
from typing import Literal, Protocol

from roadcrew.world.geo import Located
from roadcrew.world.place import City, Place
from roadcrew.world.sources.access.services import Service

# The pieces in which a city is asked for. Stations include airports.
Part = Literal["sights", "lesser_sights", "food", "hotels", "stations"]


class Source(Protocol):
    service: Service

    async def probe(self) -> object:
        """Make the smallest real request, past the cache."""


class Geocoder(Source, Protocol):
    async def search(self, text: str, near: Located | None) -> list[Place]:
        """Places with that name or address, the likeliest first."""


class Directory(Source, Protocol):
    """A source that can list the places of an area."""

    async def places(self, city: City, part: Part, anchors: Sequence[Located], km: float) -> list[Place]:
        """Food and hotels lie within about `km` of the anchors, of which the first matter most."""

    async def food_near(self, point: Located, km: float, currency: str) -> list[Place]: ...


def area_key(point: Located) -> str:
    """Names a city in the cache, whatever language it was asked for in."""
    return f"{point.lat:.2f},{point.lon:.2f}"


def reach_km(city: City) -> float:
    """How far from its centre a city's sights are looked for."""
    return 8 if city.population < 100_000 else 12 if city.population < 1_000_000 else 16
