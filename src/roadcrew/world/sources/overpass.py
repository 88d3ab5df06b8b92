"""OpenStreetMap through Overpass: two queries a city, each with a cap on what it returns.

Overpass cannot sort, so a cap alone would cut a metropolis off at random. Results are asked for in tiers
instead, the best documented first: a famous place has a Wikidata id and many tags.
"""

import datetime as dt
from collections.abc import Iterator, Sequence
from math import ceil, floor
from typing import Annotated

from pydantic import BaseModel, Field

from roadcrew.world.geo import Box, Located, Point
from roadcrew.world.place import City, Place
from roadcrew.world.sources.access.fetcher import Fetcher
from roadcrew.world.sources.access.services import Unavailable
from roadcrew.world.sources.osm_tags import place_from_outline, shape_kind
from roadcrew.world.sources.protocol import area_key, reach_km
from roadcrew.world.survey import Shape

MEMORY_BYTES = 256 * 2**20  # Half the default: a smaller declaration is admitted more easily.
AIRPORT_KM = 70
HOTEL_ANCHORS = 6
SHAPE_GRID = 50  # Map areas grow to the nearest 1/50 of a degree, so that like ones share a reply.
STREETS_KM, SECONDARY_ROADS_KM = 16, 35  # the longest diagonal of a map that shows them

SIGHTS = (
    '[tourism~"^(attraction|museum|gallery|viewpoint|zoo|aquarium|theme_park)$"][name]',
    '[historic~"^(castle|palace|fort|monument|ruins|archaeological_site|city_gate|citywalls|manor|monastery|tomb)$"][name]',
    '[leisure~"^(park|garden|nature_reserve)$"][wikidata]',
    '[amenity~"^(place_of_worship|monastery|marketplace|library)$"][wikidata]',
    "[place=square][wikidata]",
    "[water=lake][wikidata]",
    "[natural=beach][name]",
)
# Too many to list in a metropolis, and all that there is in a village.
LESSER_SIGHTS = ('[leisure~"^(park|garden)$"][name]', "[amenity=place_of_worship][name]")
FOOD = '[amenity~"^(restaurant|food_court|fast_food|cafe)$"][name]'
HOTELS = '[tourism~"^(hotel|guest_house|hostel|motel|apartment)$"][name]'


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
    role: str = ""
    geometry: list[Position | None] = Field(default_factory=list)


class Element(Member):
    type: str
    id: int
    lat: Latitude | None = None
    lon: Longitude | None = None
    center: Position | None = None
    tags: dict[str, str] = Field(default_factory=dict)
    members: list[Member] = Field(default_factory=list)
    bounds: Bounds | None = None

    @property
    def extent(self) -> list[Point]:
        if box := self.bounds:
            return [Point(box.minlat, box.minlon), Point(box.maxlat, box.maxlon)]
        at = self.center or self
        return [] if at.lat is None or at.lon is None else [Point(at.lat, at.lon)]


class Snapshot(BaseModel):
    timestamp_osm_base: str = ""


class Reply(BaseModel):
    elements: list[Element]
    osm3s: Snapshot = Snapshot()
    remark: str = ""


class Overpass:
    def __init__(self, fetcher: Fetcher) -> None:
        self._fetcher = fetcher
        self.service = fetcher.service("overpass")

    async def sights(self, city: City) -> list[Place]:
        box, centre = Box.around(city, reach_km(city)), Box.around(city, 3)
        statements = f"""
            ({"".join(f"nwr{kind}({box});" for kind in SIGHTS)})->.sights;
            nwr.sights[wikidata](if:count_tags()>=24);out tags bb 250;
            nwr.sights[wikidata](if:count_tags()>=14&&count_tags()<24);out tags bb 200;
            nwr.sights[wikidata](if:count_tags()<14);out tags bb 150;
            nwr.sights[!wikidata](if:count_tags()>=6);out tags bb 100;
            nwr.sights[!wikidata](if:count_tags()<6);out tags bb 100;
            ({"".join(f"nw{kind}[!wikidata]({centre});" for kind in LESSER_SIGHTS)});out tags bb 40;
            nw[railway=station][name]({box})->.stations;
            nw.stations[station=subway];out tags bb 500;
            nw.stations[station!=subway](if:count_tags()>=20);out tags bb 100;
            nw.stations[station!=subway](if:count_tags()<20);out tags bb 60;
            nwr[aeroway=aerodrome][iata]({Box.around(city, AIRPORT_KM)});out tags bb 12;"""
        return _places(await self._run(f"sights {area_key(city)}", statements), city.currency)

    async def amenities(self, city: City, anchors: Sequence[Located], km: float) -> list[Place]:
        food = (
            f"""nw{FOOD}({Box.around(anchor, km)})->.food;
            nw.food[amenity=restaurant][opening_hours];out tags bb 25;
            nw.food[amenity=restaurant][!opening_hours];out tags bb 15;
            nw.food[amenity!=restaurant];out tags bb 6;"""
            for anchor in anchors
        )
        hotels = (
            f"nw{HOTELS}({Box.around(anchor, 1.5 * km)});out tags bb 40;"
            for anchor in anchors[:HOTEL_ANCHORS]
        )
        reply = await self._run(f"amenities {area_key(city)}", "".join((*food, *hotels)))
        return _places(reply, city.currency)

    async def food_near(self, point: Located, km: float, currency: str) -> list[Place]:
        # Rounded, so that the server is not told the very door. The inner box keeps the cap off the nearest.
        centre = Point(round(point.lat, 3), round(point.lon, 3))
        boxes = Box.around(centre, km / 3 + 0.1), Box.around(centre, km + 0.1)
        statements = "".join(f"nw{FOOD}({box});out tags bb 500;" for box in boxes)
        return _places(await self._run(f"food {boxes[1]}", statements), currency)

    async def shapes(self, area: Box) -> list[Shape]:
        south, west, north, east = (edge * SHAPE_GRID for edge in area)
        box = Box(*(edge / SHAPE_GRID for edge in (floor(south), floor(west), ceil(north), ceil(east))))
        km = box.diagonal_km
        roads = "trunk|primary|secondary" if km <= SECONDARY_ROADS_KM else "trunk|primary"
        notable = "" if km <= STREETS_KM else "[wikidata]"
        statements = f"""
            way[highway~"^({roads})$"]({box});out tags geom 6000;
            (way[waterway=river]({box});way[natural=coastline]({box}););out tags geom 500;
            (way[natural=water]{notable}({box});way[leisure=park]{notable}({box}););out tags geom 500;
            rel[natural=water][wikidata]({box});out geom 6;"""
        if km <= STREETS_KM:
            statements += (
                f'way[highway~"^(tertiary|pedestrian|residential)$"][name]({box});out tags geom 5000;'
            )
        reply = await self._run(f"shapes {box}", statements)
        return [
            Shape(kind=kind, points=tuple(line))
            for element in reply.elements
            if (kind := shape_kind(element.tags))
            for line in _lines(element)
        ]

    async def probe(self) -> object:
        return await self._ask(
            f"nw[railway=station]({Box.around(Point(60.1719, 24.9414), 0.2)});out tags bb 1;"
        )

    async def _run(self, key: str, statements: str) -> Reply:
        return await self._fetcher.remember(self.service, key, Reply, lambda: self._ask(statements))

    async def _ask(self, statements: str) -> Reply:
        settings = f"[out:json][timeout:{ceil(self.service.timeout)}][maxsize:{MEMORY_BYTES}];"
        query = settings + "".join(line.strip() for line in statements.splitlines())
        return await self._fetcher.ask(self.service, self._read, form={"data": query})

    def _read(self, body: bytes) -> Reply:
        reply = Reply.model_validate_json(body)
        if reply.remark:  # Out of time or memory: what came before it is only a part.
            raise Unavailable(self.service, "unfinished", reply.remark)
        return reply


def _places(reply: Reply, currency: str) -> list[Place]:
    try:
        dated = dt.date.fromisoformat(reply.osm3s.timestamp_osm_base[:10])
    except ValueError:  # A private server's own label.
        dated = None
    located = {f"osm:{one.type}/{one.id}": one for one in reply.elements if one.extent}
    places = (place_from_outline(one.tags, one.extent, id, dated, currency) for id, one in located.items())
    return [place for place in places if place]


def _lines(element: Element) -> Iterator[list[Point]]:
    """A way's line, or the rings that a relation's outer ways join into."""
    parts = [member for member in element.members if member.role == "outer"] or [element]
    pieces = [[Point(at.lat, at.lon) for at in part.geometry if at] for part in parts]
    pieces = [piece for piece in pieces if len(piece) > 1]
    while pieces:
        line = pieces.pop()
        while line[0] != line[-1] and (piece := next((p for p in pieces if line[-1] in (p[0], p[-1])), None)):
            pieces.remove(piece)
            line += piece[1:] if piece[0] == line[-1] else piece[-2::-1]
        yield line
