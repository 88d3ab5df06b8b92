"""Amap: places and transit routes in mainland China, with the user's own key.

Its terms forbid storing its data, so nothing here goes through the cache. Its coordinates are GCJ-02: they
are shifted on the way out and unshifted on the way in, here and nowhere else.
"""

import datetime as dt
import os
import re
from collections.abc import Iterator, Sequence, Sized
from contextlib import contextmanager
from math import ceil
from typing import Any

from pydantic import BaseModel, Field, FiniteFloat, field_validator, model_validator

from roadcrew.world.categories import classify, draw, with_dishes
from roadcrew.world.cities import city_at
from roadcrew.world.gcj02 import Shifted, shift, unshift
from roadcrew.world.geo import Located, Point
from roadcrew.world.leg import Leg, Ride
from roadcrew.world.money import Money
from roadcrew.world.place import City, Place, PlaceKind
from roadcrew.world.sources.access.fetcher import Fetcher, Shortfall
from roadcrew.world.sources.access.services import Fault, Unavailable
from roadcrew.world.sources.contents import believable_hours, is_marked_closed, is_no_sight
from roadcrew.world.sources.protocol import Part, area_key

PAGE_SIZE, MOST_PAGES = 25, 8  # A query gives at most 200 results.
LONGEST_KEYWORD = 80
WIDEST_KM = 50
HALF_FAME_RANK = 20

# Type codes. A code that ends in zeros covers those that begin like it.
RANKED_SIGHTS = "110201|110202|110203"  # world heritage, national and provincial scenic spots
SIGHTS = "110000|140100|140400|140600|080501"
FOOD, HOTELS, TERMINALS = "050100|050200|050300", "100100|100200", "150200|150104"
NEAR_ANCHORS: dict[Part, tuple[str, int]] = {"food": (FOOD, 7), "hotels": (HOTELS, 2)}  # and at how many
KINDS: dict[str, PlaceKind] = {
    "11": "sight", "1401": "sight", "1404": "sight", "1406": "sight", "1407": "sight", "080501": "sight",
    "0610": "sight", "05": "food", "10": "hotel", "150200": "station", "150104": "airport", "150500": "metro",
}  # fmt: skip

NOT_FOUND = "30001"  # The geocoder reports an address that it does not know as an error of its engine.
# By infocode: what it means for us, and for how many seconds to stop asking.
ERRORS: dict[str, tuple[Fault, float]] = {
    **dict.fromkeys(("10001", "10002", "10005", "10007", "10009"), ("bad_key", 30)),
    **dict.fromkeys(("10003", "10044"), ("quota", 3600)),
    "10004": ("limited", 60),
    **dict.fromkeys(("10014", "10019", "10020", "10021"), ("limited", 1.1)),  # requests a second
    **dict.fromkeys(("10015", "10016"), ("limited", 2)),  # its gateway or server is busy
}


class Record(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _without_empties(cls, fields: Any) -> Any:
        """Drops empty fields, which Amap sends as [] or "" whatever their type."""
        return (
            {k: v for k, v in fields.items() if v not in ([], "", None)}
            if isinstance(fields, dict)
            else fields
        )


class Business(Record):
    opentime_week: str = ""
    rating: float = 0
    cost: float = 0
    tag: str = ""

    @field_validator("rating", "cost", mode="before")
    @classmethod
    def _number_or_unknown(cls, value: object) -> object:
        return value if re.fullmatch(r"[0-9]{1,6}(\.[0-9]+)?", str(value)) else 0


class Poi(Record):
    id: str = ""
    parent: str = ""
    name: str = ""
    location: str = ""
    type: str = ""
    typecode: str = ""
    address: str = ""
    formatted_address: str = ""
    business: Business = Business()


class NamedRecord(Record):
    name: str = ""


class BusLine(NamedRecord):
    departure_stop: NamedRecord = NamedRecord()
    arrival_stop: NamedRecord = NamedRecord()


class Bus(Record):
    buslines: list[BusLine] = Field(default_factory=list)  # alternatives for one stretch


class Walking(Record):
    duration: FiniteFloat = 0


class Segment(Record):
    walking: Walking = Walking()
    bus: Bus = Bus()


class Transit(Record):
    duration: FiniteFloat
    distance: FiniteFloat = 0
    segments: list[Segment] = Field(default_factory=list)


class TransitRoutes(Record):
    transits: list[Transit] = Field(default_factory=list)


class AmapReply(Record):
    status: str
    info: str = ""
    infocode: str = ""
    pois: list[Poi] = Field(default_factory=list)
    geocodes: list[Poi] = Field(default_factory=list)
    route: TransitRoutes = TransitRoutes()


class Amap:
    def __init__(self, fetcher: Fetcher) -> None:
        self._fetcher = fetcher
        self._key = os.environ.get("AMAP_API_KEY", "").strip()
        self.service = fetcher.service("amap")
        self._sights: dict[str, list[Place]] = {}  # A city that was compared, then chosen, is asked for once.

    @property
    def is_configured(self) -> bool:
        return bool(self._key) and self.service.is_on

    async def places(self, city: City, part: Part, anchors: Sequence[Located], km: float) -> list[Place]:
        if part == "sights":
            if (key := area_key(city)) not in self._sights:
                self._sights[key] = await self._list_sights(city)
            return self._sights[key]
        if part == "stations":
            terminals = await self._around(city, WIDEST_KM, TERMINALS, pages=1)
            return _places([poi for poi in terminals if not poi.parent], top=0.8)
        places: list[Place] = []
        types, most = NEAR_ANCHORS.get(part, ("", 0))
        with self._keeping(places):
            for anchor in anchors[:most]:
                places += _places(await self._around(anchor, max(km, 2), types, pages=1))
        return places

    async def _list_sights(self, city: City) -> list[Place]:
        ranked = await self._around(city, WIDEST_KM, RANKED_SIGHTS, pages=1)
        others: list[Poi] = []
        with self._keeping(ranked):
            others = await self._around(city, 20, SIGHTS, pages=3)
        # A pavilion inside a park is part of the visit to the park.
        listed = {poi.id for poi in (*ranked, *others)}
        return [*_places(ranked, top=0.9), *_places([p for p in others if p.parent not in listed], top=0.8)]

    async def food_near(self, point: Located, km: float, currency: str) -> list[Place]:
        return _places(await self._around(point, km, FOOD, pages=MOST_PAGES))

    async def search(self, text: str, near: Located | None) -> list[Place]:
        keywords = " ".join(text.replace("|", " ").split())[:LONGEST_KEYWORD]
        fields = {"keywords": keywords, "show_fields": "business", "page_size": "10"}
        if near:
            area = {"location": str(shift(near)), "radius": str(WIDEST_KM * 1000), "sortrule": "weight"}
            reply = await self._ask("v5/place/around", **fields, **area)
        else:
            reply = await self._ask("v5/place/text", **fields)
        if not reply.pois:
            # With no city, a street's name is looked for in all of China.
            city = {"city": name} if near and (name := city_at(near, "zh").names.get("zh")) else {}
            return _places(
                (await self._ask("v3/geocode/geo", address=keywords, **city)).geocodes, any_kind=True
            )
        return _places(reply.pois, any_kind=True)

    async def transit(self, leg: Leg, city: City) -> Leg | None:
        """The leg by Amap's first choice of bus and metro, if it has one."""
        ends = {"origin": str(shift(leg.start)), "destination": str(shift(leg.end))}
        reply = await self._ask(
            "v3/direction/transit/integrated", **ends, city=city.names.get("zh", city.name)
        )
        if not reply.route.transits:
            return None
        best = reply.route.transits[0]
        lines = [segment.bus.buslines[0] for segment in best.segments if segment.bus.buslines]
        rides = tuple(
            Ride(line=one.name.partition("(")[0], board=one.departure_stop.name, alight=one.arrival_stop.name)
            for one in lines
        )
        first, last = (best.segments[0], best.segments[-1]) if lines else (Segment(), Segment())
        # A segment is a walk and then a ride, so the walk from the last stop is a segment of its own.
        walks = (
            ceil(first.walking.duration / 60),
            0 if last.bus.buslines else ceil(last.walking.duration / 60),
        )
        minutes, km = max(1, ceil(best.duration / 60)), round(best.distance / 1000, 2) or leg.km
        return leg.but(
            minutes=minutes,
            km=km,
            basis="sourced",
            source="Amap",
            rides=rides,
            walks=walks if all(walks) else None,
        )

    async def probe(self) -> object:
        return await self._ask("v5/place/text", keywords="天安门", page_size="1")

    async def _around(self, point: Located, km: float, types: str, pages: int) -> list[Poi]:
        fields = {
            "location": str(shift(point)),
            "radius": str(ceil(min(km, WIDEST_KM) * 1000)),
            "types": types,
        }
        fields |= {"sortrule": "weight", "show_fields": "business", "page_size": str(PAGE_SIZE)}
        pois: list[Poi] = []
        with self._keeping(pois):
            for page in range(1, pages + 1):
                found = (await self._ask("v5/place/around", **fields, page_num=str(page))).pois
                pois += found
                if len(found) < PAGE_SIZE:
                    break
        return pois

    @contextmanager
    def _keeping(self, arrived: Sized) -> Iterator[None]:
        """Once something has arrived, a failure costs only the rest."""
        try:
            yield
        except Unavailable as failure:
            if not len(arrived):
                raise
            self._fetcher.shortfalls[self.service.id] = Shortfall(failure, None)

    async def _ask(self, path: str, **fields: str) -> AmapReply:
        url = f"{self.service.url}/{path}"
        return await self._fetcher.ask(self.service, self._read, url, query={**fields, "key": self._key})

    def _read(self, body: bytes) -> AmapReply:
        reply = AmapReply.model_validate_json(body)
        if reply.status != "1" and reply.infocode != NOT_FOUND:
            fault, rest = ERRORS.get(reply.infocode, ("refused", 0))
            detail = f"{reply.infocode} {reply.info}".replace(self._key, "...")
            raise Unavailable(self.service, fault, detail, rest)
        return reply


def _places(pois: list[Poi], top: float = 0.6, any_kind: bool = False) -> list[Place]:
    """The records as places. Fame comes from Amap's order, which weighs popularity."""
    places = (_place(poi, top / (1 + rank / HALF_FAME_RANK)) for rank, poi in enumerate(pois))
    return [place for place in places if place and (any_kind or place.standing == "sourced")]


def _place(poi: Poi, fame: float) -> Place | None:
    name, business = poi.name or poi.formatted_address, poi.business
    if not name or is_marked_closed(name) or not (point := _position(poi.location)):
        return None
    codes = poi.typecode.split("|")
    kind = next((kind for code in codes for start, kind in KINDS.items() if code.startswith(start)), None)
    kind = None if kind == "sight" and is_no_sight(name) else kind
    # The first of a type's three levels only repeats the kind.
    tags = tuple(dict.fromkeys(word for one in poi.type.split("|") for word in reversed(one.split(";")[1:])))
    dishes = tuple(business.tag.split(",")[:5]) if kind == "food" and business.tag else ()
    categories = with_dishes(classify(kind or "", name, tags), dishes)
    return Place(
        name=name,
        lat=round(point.lat, 6),
        lon=round(point.lon, 6),
        source=f"amap:{poi.id or 'address'}",
        kind=kind or "sight",
        standing="sourced" if kind else "area",
        dated=dt.date.today(),
        categories=categories,
        tags=tags,
        hours=believable_hours(business.opentime_week, categories),
        price=Money.of(business.cost, "CNY") if business.cost else None,
        rating=business.rating if 0 < business.rating <= 5 else None,
        fame=fame * draw(categories),
        dishes=dishes,
        address=poi.address,
    )


def _position(location: str) -> Point | None:
    try:
        shifted = Shifted.parse(location)
    except ValueError:
        return None
    return unshift(shifted) if 70 < shifted.east < 140 and 0 < shifted.north < 56 else None
