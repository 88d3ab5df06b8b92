"""OpenStreetMap through Overpass: a few small queries a city, each with caps on what it returns.

Overpass cannot sort, and prints nodes before ways and relations, so one cap would drop a metropolis's palaces
first. Each type is capped by itself, in tiers: a famous place has a Wikidata id and many tags.
"""

import datetime as dt
from collections.abc import Iterable, Sequence
from math import ceil
from typing import Annotated

from pydantic import BaseModel, Field

from roadcrew.world.geo import Box, Located, Point
from roadcrew.world.lines import Line
from roadcrew.world.place import City, Place
from roadcrew.world.sources.access.fetcher import Fetcher
from roadcrew.world.sources.access.services import Unavailable
from roadcrew.world.sources.osm_routes import RouteRelation, lines_of
from roadcrew.world.sources.osm_tags import place_from_outline
from roadcrew.world.sources.protocol import Part, area_key, reach_km

MEMORY_BYTES = 128 * 2**20  # A quarter of the default: a smaller declaration is admitted more easily.
QUEUE_SECONDS = 20  # of the timeout, for the server's queue and the reply's way back
AIRPORT_KM = 70
HOTEL_ANCHORS = 6
MOST_ROUTES, MOST_STOPS = 400, 8000


def _tags(**values: str) -> tuple[str, ...]:
    """A filter for each value, since a regular expression would not use the server's index of tags."""
    return tuple(f"[{key}={value}]" for key, listed in values.items() for value in listed.split())


SIGHTS = _tags(
    tourism="attraction museum gallery viewpoint zoo aquarium theme_park",
    historic="castle palace fort monument ruins archaeological_site city_gate citywalls manor monastery tomb",
    natural="beach",
)
SIGHTS_IF_NOTED = _tags(
    leisure="park garden nature_reserve",
    amenity="place_of_worship monastery marketplace library",
    place="square",
    water="lake",
)
CENTRAL_SIGHTS = _tags(leisure="park garden", amenity="place_of_worship")  # all that there is in a village
SNACKS = _tags(amenity="food_court fast_food cafe")
HOTELS = _tags(tourism="hotel guest_house hostel motel apartment")


Latitude = Annotated[float, Field(ge=-90, le=90)]
Longitude = Annotated[float, Field(ge=-180, le=180)]


class Position(BaseModel):
    lat: Latitude
    lon: Longitude


class Bounds(BaseModel):
    minlat: Latitude
    minlon: Longitude
    maxlat: Latitude
    maxlon: Longitude


class Member(BaseModel):
    type: str
    ref: int
    role: str = ""


class Element(BaseModel):
    type: str
    id: int
    lat: Latitude | None = None
    lon: Longitude | None = None
    center: Position | None = None
    tags: dict[str, str] = Field(default_factory=dict)
    bounds: Bounds | None = None
    members: list[Member] = Field(default_factory=list)

    @property
    def extent(self) -> list[Point]:
        if box := self.bounds:
            return [Point(box.minlat, box.minlon), Point(box.maxlat, box.maxlon)]
        at = self.center or self
        return [] if at.lat is None or at.lon is None else [Point(at.lat, at.lon)]


class Snapshot(BaseModel):
    timestamp_osm_base: str = ""


class OverpassReply(BaseModel):
    elements: list[Element]
    osm3s: Snapshot = Snapshot()
    remark: str = ""


class Overpass:
    def __init__(self, fetcher: Fetcher) -> None:
        self._fetcher = fetcher
        self.service = fetcher.service("overpass")

    async def places(self, city: City, part: Part, anchors: Sequence[Located], km: float) -> list[Place]:
        box = Box.around(city, reach_km(city))
        match part:
            case "sights":
                tiers = ">=24", ">=14&&count_tags()<24", "<14"
                statements = _union((*SIGHTS, *SIGHTS_IF_NOTED), f"[wikidata]({box})")
                statements += "".join(_capped(f"(if:count_tags(){tier})", 100) for tier in tiers)
            case "lesser_sights":
                statements = _union(SIGHTS, f"[name][!wikidata]({box})")
                statements += _capped("(if:count_tags()>=6)", 50) + _capped("(if:count_tags()<6)", 50)
                statements += _union(CENTRAL_SIGHTS, f"[name][!wikidata]({Box.around(city, 3)})") + _capped(
                    "", 20
                )
            case "food":
                statements = "".join(_food(Box.around(anchor, km)) for anchor in anchors)
            case "hotels":
                boxes = (Box.around(anchor, 1.5 * km) for anchor in anchors[:HOTEL_ANCHORS])
                statements = "".join(_union(HOTELS, f"[name]({one})") + _capped("", 25) for one in boxes)
            case "stations":
                statements = _union(_tags(railway="station"), f"[name]({box})")
                statements += _capped("[station=subway]", 500)
                statements += _capped("[station!=subway](if:count_tags()>=20)", 100)
                statements += _capped("[station!=subway](if:count_tags()<20)", 60)
                statements += f"nwr[aeroway=aerodrome][iata]({Box.around(city, AIRPORT_KM)});out tags bb 30;"
        # Food keeps the key that a city saved by an earlier release has it under.
        key = f"{'amenities' if part == 'food' else part} {area_key(city)}"
        return _places(await self._run(key, statements), city.currency)

    async def lines(self, city: City) -> list[Line]:
        """Metros, trams and suburban trains. Buses are too many to ask for."""
        box = Box.around(city, reach_km(city))
        kinds = (*_tags(route="subway light_rail monorail tram"), "[route=train][service=commuter]")
        statements = f"({''.join(f'rel{kind}({box});' for kind in kinds)})->.found;"
        statements += f"rel.found;out body {MOST_ROUTES};node(r.found)[name];out body {MOST_STOPS};"

        async def fetch() -> list[Line]:
            found = (await self._ask(statements)).elements
            routes = (
                RouteRelation(one.tags, [(m.ref, m.role) for m in one.members if m.type == "node"])
                for one in found
                if one.type == "relation"
            )
            nodes = {one.id: (one.tags, at) for one in found if one.type == "node" for at in one.extent}
            return lines_of(routes, nodes)

        return await self._fetcher.remember(self.service, f"lines {area_key(city)}", list[Line], fetch)

    async def food_near(self, point: Located, km: float, currency: str) -> list[Place]:
        # Rounded, so that the server is not told the very door. The inner box keeps the cap off the nearest.
        centre = Point(round(point.lat, 3), round(point.lon, 3))
        boxes = Box.around(centre, km / 3 + 0.1), Box.around(centre, km + 0.1)
        kinds = (*_tags(amenity="restaurant"), *SNACKS)
        statements = "".join(_union(kinds, f"[name]({box})") + _capped("", 400) for box in boxes)
        return _places(await self._run(f"food {boxes[1]}", statements), currency)

    async def probe(self) -> object:
        return await self._ask(
            f"nw[railway=station]({Box.around(Point(60.1719, 24.9414), 0.2)});out tags bb 1;"
        )

    async def _run(self, key: str, statements: str) -> OverpassReply:
        return await self._fetcher.remember(self.service, key, OverpassReply, lambda: self._ask(statements))

    async def _ask(self, statements: str) -> OverpassReply:
        seconds = ceil(max(self.service.timeout - QUEUE_SECONDS, self.service.timeout / 2))
        query = f"[out:json][timeout:{seconds}][maxsize:{MEMORY_BYTES}];{statements}"
        return await self._fetcher.ask(self.service, self._read, form={"data": query})

    def _read(self, body: bytes) -> OverpassReply:
        reply = OverpassReply.model_validate_json(body)
        if reply.remark:  # Out of time or memory: what came before it is only a part.
            raise Unavailable(self.service, "unfinished", reply.remark, rest=0)
        return reply


def _places(reply: OverpassReply, currency: str) -> list[Place]:
    try:
        dated = dt.date.fromisoformat(reply.osm3s.timestamp_osm_base[:10])
    except ValueError:  # A private server's own label.
        dated = None
    located = {f"osm:{one.type}/{one.id}": one for one in reply.elements if one.extent}
    places = (place_from_outline(one.tags, one.extent, id, dated, currency) for id, one in located.items())
    return [place for place in places if place]


def _union(kinds: Iterable[str], filters: str) -> str:
    return f"({''.join(f'nwr{kind}{filters};' for kind in kinds)})->.found;"


def _capped(filters: str, most: int) -> str:
    """Prints up to `most` of each type from the last union."""
    return "".join(f"{type}.found{filters};out tags bb {most};" for type in ("rel", "way", "node"))


def _food(box: Box) -> str:
    restaurants = _union(_tags(amenity="restaurant"), f"[name]({box})")
    restaurants += _capped("[opening_hours]", 25) + _capped("[!opening_hours]", 12)
    return restaurants + _union(SNACKS, f"[name]({box})") + _capped("", 5)
