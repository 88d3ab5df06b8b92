"""The live sources together: which is asked for what, and which stands in when it fails."""

import asyncio
import datetime as dt
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from roadcrew.world.categories import classify
from roadcrew.world.cities import city_at
from roadcrew.world.geo import Box, Located, distance_km
from roadcrew.world.leg import Connection, Leg, Stop
from roadcrew.world.merge import merge
from roadcrew.world.money import Rate
from roadcrew.world.names import find_named
from roadcrew.world.place import City, Place
from roadcrew.world.sources.access.fetcher import Fetcher
from roadcrew.world.sources.amap import Amap
from roadcrew.world.sources.commons import Commons
from roadcrew.world.sources.frankfurter import Frankfurter
from roadcrew.world.sources.ledger import Ledger
from roadcrew.world.sources.open_meteo import FORECAST_DAYS, Climate, Forecast
from roadcrew.world.sources.openfreemap import OpenFreeMap
from roadcrew.world.sources.osrm import Osrm, Profile
from roadcrew.world.sources.overpass import Overpass
from roadcrew.world.sources.photon import Photon
from roadcrew.world.sources.protocol import Directory, Geocoder
from roadcrew.world.sources.surveyor import NEAR_KM, Surveyor, enriched
from roadcrew.world.sources.transitous import Transitous
from roadcrew.world.sources.wikidata import Wikidata
from roadcrew.world.sources.wikivoyage import Wikivoyage
from roadcrew.world.survey import Shape, Survey, Weather
from roadcrew.world.value import Language

if TYPE_CHECKING:
    from roadcrew.world.sources.wikitext import Listing

MOST_TRANSIT_ROUTES = 12  # Each is a request, perhaps out of a quota: the longest legs get them.
MOST_FOOD_KM = 10
LINES_POPULATION = 150_000  # A smaller town seldom has a metro or trams.
WAIT_MINUTES = 3  # at the first stop, since nobody sets out to the minute
PROFILES: tuple[Profile, ...] = ("foot", "car")


class Live:
    def __init__(
        self, fetcher: Fetcher, language: Language, *, stocking: bool = False, saved: "Live | None" = None
    ) -> None:
        """`stocking` is for filling the cache: it passes over Amap, and stays with a slow Overpass.

        `saved` reads only the cache. A city that it has sights and food for is not asked about again.
        """
        self._saved = saved
        self.fetcher, self._language, self._stocking = fetcher, language, stocking
        self.ledger = Ledger(fetcher, language)
        self.overpass, self.amap, self.photon = Overpass(fetcher), Amap(fetcher), Photon(fetcher)
        self.tiles = OpenFreeMap(fetcher)
        self.guides = Wikivoyage(fetcher, language), Wikivoyage(fetcher, "en" if language == "zh" else "zh")
        self.wikidata, self.commons = Wikidata(fetcher), Commons(fetcher)
        self.forecast, self.climate = Forecast(fetcher), Climate(fetcher)
        self.osrm, self.frankfurter = Osrm(fetcher), Frankfurter(fetcher)
        self.transitous = Transitous(fetcher)
        self._images: dict[str, str] = {}  # a file on Commons, by place's key
        self._rides: dict[tuple[Stop, Stop], Leg | None] = {}  # kept for this plan alone, as Amap's must be

    async def survey(self, own: Survey, listings: "Sequence[Listing]", brief: bool) -> Survey:
        """What the live sources add to `own`, including those of its `listings` that they can locate."""
        if self._saved and not self._has_amap(own.city.country):
            survey = await self._saved.survey(own, listings, brief)
            if {"sight", "food"} <= {place.kind for place in survey.places}:
                self._images |= self._saved._images
                self.ledger.absorb(self._saved.ledger, with_gaps=False)
                return survey
        ledger = Ledger(self.fetcher, self._language)
        directories = self._directories(own.city.country)
        surveyor = Surveyor(own, ledger, directories, self.guides, self.wikidata, self.photon, self._stocking)
        survey = await surveyor.survey(listings, brief)
        has_rails = any(place.kind in ("metro", "station") for place in survey.places)
        is_needless = (
            brief or own.lines or self._has_amap(own.city.country) or ledger.has_failed(self.overpass)
        )
        if has_rails and own.city.population >= LINES_POPULATION and not is_needless:
            lines = await ledger.attempt(self.overpass, "lines", self.overpass.lines(own.city)) or ()
            survey = survey.but(lines=tuple(lines), credits=ledger.credits, gaps=ledger.gaps)
        self._images |= surveyor.images
        self.ledger.absorb(ledger, with_gaps=not brief)
        return survey

    async def find(self, name: str, city: City) -> Place | None:
        for geocoder in self._geocoders(city.country):
            found = await self.ledger.attempt(geocoder, "search", geocoder.search(name, city)) or []
            near = (
                place
                for place in found
                if place.standing == "sourced" and distance_km(place, city) <= NEAR_KM
            )
            if place := find_named(name, near):
                return place
        # Photon has no Chinese names for places abroad, and Wikidata has.
        item = await self.ledger.attempt(self.wikidata, "search", self.wikidata.named(name, city, NEAR_KM))
        if item and item.point:
            place = Place(name=name, **item.point._asdict(), source=f"wikidata:{item.id}", kind="sight")
            return enriched(place.but(categories=classify("sight", name)), item)
        return None

    async def locate(self, text: str, near: Located | None) -> Place | None:
        country = city_at(near).country if near else "" if text.isascii() else "CN"
        for geocoder in self._geocoders(country):
            found = await self.ledger.attempt(geocoder, "search", geocoder.search(text, near)) or []
            if found := [place for place in found if not near or distance_km(place, near) <= NEAR_KM]:
                return found[0]
        return None

    async def find_city(self, name: str) -> City | None:
        return await self.ledger.attempt(self.photon, "search", self.photon.town(name, self._language))

    async def food_near(self, point: Located, km: float) -> list[Place]:
        city = city_at(point)
        for directory in self._directories(city.country):
            call = directory.food_near(point, min(km, MOST_FOOD_KM), city.currency)
            if found := await self.ledger.attempt(directory, "amenities", call):
                return merge(found)
        return []

    async def weather(self, city: City, dates: list[dt.date], today: dt.date) -> dict[dt.date, Weather]:
        async def ask(source: Forecast | Climate, wanted: list[dt.date]) -> dict[dt.date, Weather]:
            if not wanted:
                return {}
            return await self.ledger.attempt(source, source.service.id, source.weather(city, wanted)) or {}

        # The city's today may be a day either side of the user's.
        soon = [date for date in dates if -1 <= (date - today).days <= FORECAST_DAYS]
        later = [date for date in dates if date not in soon]
        forecast, usual = await asyncio.gather(ask(self.forecast, soon), ask(self.climate, later))
        usual |= await ask(self.climate, [date for date in soon if date not in forecast])
        return dict(sorted((usual | forecast).items()))

    async def connection(
        self, start: Located, end: Located, mode: str, at: dt.datetime, arrive_by: bool = False
    ) -> Connection | None:
        call = self.transitous.connection(start, end, mode, at, arrive_by)
        return await self.ledger.attempt(self.transitous, "routes", call)

    async def route(self, legs: Sequence[Leg], city: City, times: Mapping[Leg, dt.datetime]) -> list[Leg]:
        async def ride(leg: Leg) -> Leg | None:
            if self._has_amap(city.country):
                return await self.ledger.attempt(self.amap, "routes", self.amap.transit(leg, city))
            found = await self.connection(leg.start, leg.end, "transit", times[leg]) if leg in times else None
            if found is None or found.minutes > 2 * leg.minutes + 15:  # The timetables lack the usual way.
                return None
            told = {"rides": found.rides, "walks": found.walks, "source": found.source}
            return leg.but(minutes=found.minutes + WAIT_MINUTES, basis="sourced", via=(), **told)

        async def by_transit() -> dict[Leg, Leg]:
            rides = sorted(
                dict.fromkeys(leg for leg in legs if leg.mode == "transit"), key=lambda leg: -leg.km
            )
            for leg in rides[:MOST_TRANSIT_ROUTES]:
                if (leg.start, leg.end) not in self._rides:
                    self._rides[leg.start, leg.end] = await ride(leg)
            return {leg: found for leg in rides if (found := self._rides.get((leg.start, leg.end)))}

        by_road = (
            self.ledger.attempt(self.osrm, "routes", self.osrm.time(legs, profile)) for profile in PROFILES
        )
        timed = {
            old: new
            for found in await asyncio.gather(by_transit(), *by_road)
            for old, new in (found or {}).items()
        }
        return [timed.get(leg, leg) for leg in legs]

    async def illustrate(self, places: Sequence[Place]) -> list[Place]:
        bare = [place for place in places if not place.photo]
        ids = [place.wikidata for place in bare if place.key not in self._images]
        items = await self.ledger.attempt(self.wikidata, "photos", self.wikidata.items(ids)) or {}
        files = {place.key: items[place.wikidata].image for place in bare if place.wikidata in items}
        files |= {place.key: self._images[place.key] for place in bare if place.key in self._images}
        photos = await self.ledger.attempt(self.commons, "photos", self.commons.photos(files.values())) or {}
        return [place.but(photo=place.photo or photos.get(files.get(place.key, ""))) for place in places]

    async def photo(self, url: str) -> bytes | None:
        if not self.commons.hosts(url):
            return None
        return await self.ledger.attempt(self.commons, "photos", self.commons.download(url))

    async def shapes(self, box: Box) -> list[Shape]:
        return await self.ledger.attempt(self.tiles, "shapes", self.tiles.shapes(box)) or []

    async def shapes_around(self, points: Sequence[Located], km: float) -> list[Shape]:
        return await self.ledger.attempt(self.tiles, "waters", self.tiles.shapes_around(points, km)) or []

    async def rate(self, base: str, quote: str) -> Rate | None:
        return await self.ledger.attempt(self.frankfurter, "rates", self.frankfurter.rate(base, quote))

    def _has_amap(self, country: str) -> bool:
        return country == "CN" and self.amap.is_configured and not self._stocking

    def _directories(self, country: str) -> list[Directory]:
        directories: list[Directory] = [self.overpass, self.tiles]
        return [self.amap, *directories] if self._has_amap(country) else directories

    def _geocoders(self, country: str) -> list[Geocoder]:
        return [self.amap, self.photon] if self._has_amap(country) else [self.photon]
