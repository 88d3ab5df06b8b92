"""Photon: addresses, and names that no other source has."""

import re
from typing import Literal

from pydantic import BaseModel

from roadcrew.world.categories import classify
from roadcrew.world.cities import city_at
from roadcrew.world.geo import Box, Located, Point
from roadcrew.world.names import name_key
from roadcrew.world.place import City, Place
from roadcrew.world.sources.access.fetcher import Fetcher
from roadcrew.world.sources.osm_tags import place_from_tags
from roadcrew.world.value import Language

SEARCHED_KM = 90
OSM_TYPES = {"N": "node", "W": "way", "R": "relation"}
DESTINATIONS = [
    "place:city",
    "place:town",
    "place:village",
    "natural:peak",
    "natural:volcano",
    "water:lake",
    "boundary:national_park",
    "place:hamlet",
    "place:island",
    "place:municipality",
]
# What a traveller may name as a must-see, though its tag alone makes it no sight.
VISITABLE = {"tourism", "historic", "natural", "leisure", "man_made", "water", "waterway", "bridge"}
VISITABLE_VALUES = {"place_of_worship", "marketplace", "pedestrian", "square", "island", "mall", "university"}


class Geometry(BaseModel):
    type: Literal["Point"]
    coordinates: tuple[float, float]


class Properties(BaseModel):
    osm_type: Literal["N", "W", "R"] = "N"
    osm_id: int = 0
    osm_key: str = ""
    osm_value: str = ""
    name: str = ""
    housenumber: str = ""
    street: str = ""
    city: str = ""
    state: str = ""
    countrycode: str = ""


class PhotonFeature(BaseModel):
    geometry: Geometry
    properties: Properties

    @property
    def point(self) -> Point:
        return Point(*reversed(self.geometry.coordinates))

    @property
    def source(self) -> str:
        return f"osm:{OSM_TYPES[self.properties.osm_type]}/{self.properties.osm_id}"


class PhotonReply(BaseModel):
    features: list[PhotonFeature]


class Photon:
    def __init__(self, fetcher: Fetcher) -> None:
        self._fetcher = fetcher
        self.service = fetcher.service("photon")

    async def search(self, text: str, near: Located | None) -> list[Place]:
        bias = {}
        if (
            near
        ):  # A position only weights the results, so a famous namesake abroad could crowd out the local one.
            centre = Point(round(near.lat, 1), round(near.lon, 1))
            south, west, north, east = Box.around(centre, SEARCHED_KM)
            bias = {
                "lat": str(centre.lat),
                "lon": str(centre.lon),
                "bbox": f"{west:.2f},{south:.2f},{east:.2f},{north:.2f}",
            }
        return [place for feature in await self._features(text, **bias) if (place := _place(feature))]

    async def town(self, name: str, language: Language) -> City | None:
        """Photon matches loosely, so only a settlement, lake, peak or park of that very name counts."""
        wanted = name_key(re.split("[,，]", name)[0])
        for feature in await self._features(name, osm_tag=DESTINATIONS):
            found = feature.properties
            if f"{found.osm_key}:{found.osm_value}" in DESTINATIONS and wanted in {
                name_key(found.name),
                name_key(found.name.rstrip("市县镇乡村町")),
            }:
                nearest = city_at(feature.point, language)
                where = feature.point._asdict()
                return nearest.but(name=found.name, **where, population=0, id=feature.source, names={})
        return None

    async def probe(self) -> object:
        query = {"q": "Helsinki", "limit": "1"}
        return await self._fetcher.ask(
            self.service, PhotonReply.model_validate_json, f"{self.service.url}/api", query=query
        )

    async def _features(self, text: str, **fields: str | list[str]) -> list[PhotonFeature]:
        # The public server answers 400 to zh; "default" gives local names, which are Chinese in China.
        query = {
            "q": " ".join(text.split()),
            "limit": "8",
            "lang": "en" if text.isascii() else "default",
            **fields,
        }
        url = f"{self.service.url}/api"
        reply = await self._fetcher.remember(
            self.service,
            repr(query),
            PhotonReply,
            lambda: self._fetcher.ask(self.service, PhotonReply.model_validate_json, url, query=query),
        )
        return [one for one in reply.features if abs(one.point.lat) <= 90 and abs(one.point.lon) <= 180]


def _place(feature: PhotonFeature) -> Place | None:
    """A record of a known kind, or else an area: an address is somewhere to start from, not to visit."""
    found, (lat, lon) = feature.properties, feature.point
    street = f"{found.street} {found.housenumber}".strip()
    if not (name := found.name or street):
        return None
    address = ", ".join(filter(None, (street, found.city, found.state)))
    if place := place_from_tags({"name": name, found.osm_key: found.osm_value}, lat, lon, feature.source):
        return place.but(address=address)
    is_sight = found.name and (found.osm_key in VISITABLE or found.osm_value in VISITABLE_VALUES)
    return Place(
        name=name,
        lat=lat,
        lon=lon,
        source=feature.source,
        kind="sight",
        standing="sourced" if is_sight else "area",
        categories=classify("sight", name, (found.osm_value,)),
        address=address,
    )
