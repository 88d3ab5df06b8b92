"""Cities, and the places in them that a source knows."""

import datetime as dt
from decimal import Decimal
from hashlib import blake2s
from typing import Literal

from pydantic import Field

from roadcrew.world.money import Money
from roadcrew.world.notes import Concession, DayTripRide, FoodSpot, SightNote
from roadcrew.world.value import Value

PlaceKind = Literal["sight", "food", "hotel", "station", "airport", "metro"]

# sourced: a source's record. area: a neighbourhood that stands in where no place is known.
# unverified: the user's own entry, or a place that only the model-written notes have.
Standing = Literal["sourced", "area", "unverified"]
NOTES = "notes"  # the source of what comes from them
EXPERT = "guide"  # of a place that only the model which designed the days has named


class City(Value):
    name: str  # in the request's language, where it has a name in it
    lat: float
    lon: float
    country: str  # ISO 3166-1 alpha-2
    zone: str  # IANA
    currency: str
    region: str = ""  # the province or state, in the request's language
    population: int = 0
    id: str = ""  # the same in every language, such as "geonames:1808926"
    names: dict[str, str] = Field(default_factory=dict)  # by language code


class Photo(Value):
    url: str
    credit: str
    licence: str = ""
    page: str = ""


class Place(Value):
    name: str  # as its source spells it
    lat: float = Field(ge=-90, le=90)
    lon: float = Field(ge=-180, le=180)
    source: str  # the record, such as "hangzhou.csv:12" or "osm:way/42"
    kind: PlaceKind
    standing: Standing = "sourced"
    dated: dt.date | None = None  # of the source's record
    names: dict[str, str] = Field(default_factory=dict)  # by language code
    categories: tuple[str, ...] = ()  # ids from world/categories, the most telling first
    tags: tuple[str, ...] = ()  # the source's own words
    hours: str | None = None  # OSM opening_hours syntax; None is unknown
    price: Money | None = None  # a person, or a room-night; None is unknown
    concessions: dict[Concession, Decimal] = Field(default_factory=dict)  # in the currency of `price`
    minutes: int | None = None  # the source's figure for a visit
    rating: float | None = None  # out of 5
    fame: float = 0.0  # 0 to 1, from evidence; orders the places of one kind in one city
    descriptions: dict[str, str] = Field(default_factory=dict)  # by language code
    dishes: tuple[str, ...] = ()
    address: str = ""
    url: str = ""
    wikidata: str = ""
    photo: Photo | None = None
    field_sources: dict[str, str] = Field(default_factory=dict)  # fields that came from another record

    # From the notes: cautions and estimates, which count where the fields above are silent.
    note: SightNote | None = None
    food_note: FoodSpot | None = None
    ride: DayTripRide | None = None  # if it is on a day trip

    @property
    def is_from_notes(self) -> bool:
        """Whether no source has it."""
        return self.source == NOTES

    @property
    def key(self) -> str:
        """Identifies this record among a city's places, even after its file is reordered."""
        twin = "|food" if self.is_from_notes and self.kind == "food" else ""  # of the market as a sight
        return blake2s(f"{self.name}|{self.lat:.4f}|{self.lon:.4f}{twin}".encode(), digest_size=5).hexdigest()
