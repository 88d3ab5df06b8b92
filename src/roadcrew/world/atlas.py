"""The one door to the sources: the user's files, the live services and their cache, the notes."""

import asyncio
import datetime as dt
import os
import re
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING, Self

from roadcrew import settings
from roadcrew.errors import InputError
from roadcrew.tables import Phrases
from roadcrew.world import exchange
from roadcrew.world.annotating import annotated, borne_out
from roadcrew.world.cities import city_at
from roadcrew.world.geo import Box, Located, Point, distance_km
from roadcrew.world.joining import distinct_credits, joined, own_rows_first
from roadcrew.world.leg import Connection, Leg
from roadcrew.world.merge import merge
from roadcrew.world.money import Rate
from roadcrew.world.names import display_name, find_named
from roadcrew.world.notes import Notes
from roadcrew.world.place import City, Place
from roadcrew.world.sources.addresses import building_named, located, placed_at
from roadcrew.world.sources.contents import Dropped
from roadcrew.world.sources.files import UPLOAD, Files, gaps_in, priced_in, read_files
from roadcrew.world.sources.shipped_notes import shipped_notes
from roadcrew.world.survey import WATERS_AND_BRIDGES, Credit, Gap, Shape, Survey, Weather
from roadcrew.world.value import Language

if TYPE_CHECKING:
    from roadcrew.store import Database
    from roadcrew.world.sources.access.turns import Turns
    from roadcrew.world.sources.live import Live

__all__ = ["Atlas"]

METRO_WALK_KM = 1.0
TIMETABLE_DAYS = 45  # Few timetables reach further ahead.
WATER_KM = 0.6  # round each end of a walk
LONGEST_NAME = 200
MOST_ADDRESSES = 40  # that a geocoder is asked for
COORDINATES = re.compile(r"\s*([-+]?\d{1,3}(?:\.\d+)?)\s*[,， ]\s*([-+]?\d{1,3}(?:\.\d+)?)\s*")


class Atlas:
    """Answers from whatever can answer. A failing source never raises: it is told in `gaps`.

    Make one for each plan. `stocking` is for filling the cache: it waits longer for slow services, and
    passes over one whose replies may not be stored. `refresh` ignores the cache. `on_wait` is given a line
    that says which service is being waited for, and "" when none is. `revising` makes do with a city's saved
    pieces, so that a revision neither waits for the missing ones nor finds other places than its plan did.
    """

    def __init__(
        self,
        data: Iterable[str | Path] = (),
        offline: bool = False,
        today: dt.date | None = None,
        language: Language = "en",
        database: "Database | None" = None,
        *,
        turns: "Turns | None" = None,
        stocking: bool = False,
        refresh: bool = False,
        on_wait: Callable[[str], object] | None = None,
        revising: bool = False,
    ) -> None:
        self.data = (data,) if isinstance(data, str | Path) else tuple(data)
        self.offline = offline or settings.is_offline()
        self.today = today or dt.date.today()
        self.language: Language = language
        self._database, self._owns_database = database, database is None
        self._turns, self._stocking, self._refresh = turns, stocking, refresh
        self._on_wait, self._revising = on_wait, revising
        self._opening = threading.Lock()
        self._file_credits: list[Credit] = []
        self._file_gaps: list[Gap] = []
        self.unlocated: list[Place] = []  # rows with an address that no source could place
        self._opened: tuple[Files, Live | None] | None = None
        self._surveying: dict[object, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._surveys: dict[tuple[float, float, bool], Survey] = {}

    @property
    def _live(self) -> "Live | None":
        return self._opened[1] if self._opened else None

    @property
    def gaps(self) -> tuple[Gap, ...]:
        """What has been found lacking so far, except in brief surveys: their cities may not be visited."""
        live = self._live
        surveyed = (gap for (*_, brief), survey in self._surveys.items() if not brief for gap in survey.gaps)
        return tuple(dict.fromkeys((*surveyed, *self._file_gaps, *(live.ledger.gaps if live else ()))))

    @property
    def credits(self) -> tuple[Credit, ...]:
        """The credits of every source used so far."""
        live = self._live
        surveyed = (credit for survey in self._surveys.values() for credit in survey.credits)
        return distinct_credits((*surveyed, *self._file_credits, *(live.ledger.credits if live else ())))

    @property
    def has_failures(self) -> bool:
        """Whether a live source has failed it."""
        return bool(self._live and self._live.ledger.gaps)

    @property
    def is_waiting_for_places(self) -> bool:
        live = self._live
        is_surveying = any(lock.locked() for lock in self._surveying.values())
        return is_surveying and live is not None and live.fetcher.has_asked

    @property
    def pieces_saved(self) -> int:
        """How many replies it has added to the cache."""
        live = self._live
        return live.fetcher.pieces_saved if live else 0

    def as_saved(self) -> "Atlas":
        """An atlas of the same files and cache, which asks no service."""
        return Atlas(self.data, True, self.today, self.language, self._database)

    async def survey(self, city: City, *, brief: bool = False) -> Survey:
        """What is known of a city. `brief` is for comparing cities: it asks for no food and no hotels."""
        key = (city.lat, city.lon, brief)
        async with self._surveying[asyncio.get_running_loop(), key]:
            if key not in self._surveys:
                files, live = await self._open()
                own, found = await asyncio.to_thread(files.survey, city, self.language), None
                if live:
                    found = await live.survey(own, await asyncio.to_thread(files.unlocated, city), brief)
                if files.addressed and not brief:
                    known = (await asyncio.to_thread(self._completed, own, found)).places
                    rows = await self._located(files.addressed, known, city)
                    own = own.but(places=tuple(merge([*rows, *own.places], city)))
                self._surveys[key] = await asyncio.to_thread(self._completed, own, found)
        return self._surveys[key]

    @property
    def takes_notes(self) -> bool:
        return settings.notes() != "off"

    async def keep_notes(self, city: City, notes: Notes) -> None:
        """Joins a model's notes to the city's survey, and keeps them, as far as the sources bear them out."""
        from roadcrew.store import Database
        from roadcrew.world.sources.written_notes import save_notes

        survey = await self.survey(city)
        if believed := borne_out(notes, survey):
            self._database = self._database or Database.open()
            await asyncio.to_thread(save_notes, self._database, city, self.language, notes)
            self._surveys[city.lat, city.lon, False] = annotated(survey, believed, self.language)

    async def wanted(self, city: City) -> list[str]:
        """The names of the places that the user saved, as far as they may be in this city."""
        files, _ = await self._open()
        return await asyncio.to_thread(files.wanted, city)

    async def passed_over(self, cities: Sequence[City]) -> None:
        """Adds the files that these cities make no use of to the gaps."""
        files, _ = await self._open()
        self._file_gaps += await asyncio.to_thread(files.passed_over, cities, self.language)

    async def find(self, name: str, city: City) -> Place | None:
        """The place that a name means in or near a city. Never a loose guess."""
        if known := find_named(name, (await self.survey(city)).places):
            return known
        _, live = await self._open()
        return await live.find(name, city) if live and len(name) <= LONGEST_NAME else None

    async def locate(self, text: str, near: Located | None = None) -> Place | None:
        """Where an address, a name or "lat,lon" is. Only the result's name and position mean anything."""
        if len(text) > LONGEST_NAME:
            raise InputError(
                f"A place's name or address may have {LONGEST_NAME} characters, not {len(text):,}."
            )
        if match := COORDINATES.fullmatch(text):
            lat, lon = float(match[1]), float(match[2])
            if abs(lat) > 90 or abs(lon) > 180:
                raise InputError(
                    f"{text.strip()} is not on the globe. Give the latitude first, then the longitude."
                )
            return Place(name=text.strip(), lat=lat, lon=lon, source="user", kind="sight", standing="area")
        files, live = await self._open()
        everywhere = (near, 100.0) if near else (Point(0, 0), 20_100.0)
        if known := find_named(text, await asyncio.to_thread(files.around, *everywhere)):
            return known
        return await live.locate(text, near) if live and text.strip() else None

    async def building_in_addresses(self, text: str) -> Place | None:
        files, _ = await self._open()
        return building_named(text, files.addressed)

    async def mentioning(self, text: str) -> list[Place]:
        """The places in the user's files whose name or address holds the text, such as a mall's name."""
        files, _ = await self._open()
        return await asyncio.to_thread(files.mentioning, text)

    async def food_near(self, point: Located, km: float) -> list[Place]:
        """Every place to eat or drink within `km`, the nearest first."""
        files, live = await self._open()
        own = await asyncio.to_thread(files.around, point, km)
        self._file_credits += files.credits_around(point, km)
        self._file_gaps += files.gaps_around(point, km, self.language)
        found = await live.food_near(point, km) if live else []
        if files.addressed:
            known = [*([point] if isinstance(point, Place) else []), *own, *found]
            own = merge([*await self._located(files.addressed, known, point), *own])
        near = (p for p in own_rows_first(own, found) if p.kind == "food" and distance_km(p, point) <= km)
        return sorted(near, key=lambda place: distance_km(place, point))

    async def find_city(self, name: str) -> City | None:
        """A town or village that the gazetteer lacks."""
        _, live = await self._open()
        return await live.find_city(name) if live and 0 < len(name.strip()) <= LONGEST_NAME else None

    async def weather(self, city: City, dates: Iterable[dt.date]) -> dict[dt.date, Weather]:
        """The forecast where there is one, else past years'. A date with neither is left out."""
        _, live = await self._open()
        return await live.weather(city, sorted(dates), self.today) if live else {}

    async def connection(
        self, start: Located, end: Located, mode: str, at: dt.datetime, arrive_by: bool = False
    ) -> Connection | None:
        """A train or a coach between two cities, if that date's timetables are out."""
        _, live = await self._open()
        is_out = 0 <= (at.date() - self.today).days <= TIMETABLE_DAYS and city_at(start).country != "CN"
        return await live.connection(start, end, mode, at, arrive_by) if live and is_out else None

    async def route(
        self, legs: Sequence[Leg], city: City, times: Mapping[Leg, dt.datetime] = {}
    ) -> list[Leg]:
        """The same legs, with sourced times and the lines to take, where a source answers.

        A leg with a time of setting out is looked up in timetables. China publishes none, and for a date
        beyond them the same weekday of an earlier week stands in.
        """
        _, live = await self._open()
        near = {
            leg: at - dt.timedelta(weeks=max(0, ceil(((at.date() - self.today).days - TIMETABLE_DAYS) / 7)))
            for leg, at in times.items()
            if city.country != "CN" and at.date() >= self.today
        }
        timed = await live.route(legs, city, near) if live else legs
        survey = self._surveys.get((city.lat, city.lon, False))
        stations = [place for place in survey.places if place.kind == "metro"] if survey else []
        stations = [] if survey and survey.lines else stations  # its lines have been tried
        return [self._by_metro(leg, stations) for leg in timed]

    async def illustrate(self, places: Sequence[Place]) -> list[Place]:
        """The same places, with a photo on those that Commons has one of."""
        _, live = await self._open()
        return await live.illustrate(places) if live else list(places)

    async def photo(self, url: str) -> bytes | None:
        """The image of a photo that `illustrate` gave."""
        _, live = await self._open()
        return await live.photo(url) if live else None

    async def shapes(self, south: float, west: float, north: float, east: float) -> list[Shape]:
        """The streets, water and parks in the user's own extracts."""
        files, _ = await self._open()
        return await asyncio.to_thread(files.shapes, south, west, north, east)

    async def tile_shapes(self, south: float, west: float, north: float, east: float) -> list[Shape]:
        """The streets, water and parks in the map's tiles, in the detail that suits one map of that area."""
        _, live = await self._open()
        return await live.shapes(Box(south, west, north, east)) if live else []

    async def waters(self, points: Sequence[Located]) -> tuple[Shape, ...]:
        """The water and bridges round these points, from the user's extracts or else from the tiles.

        Ask once for a city, with the likeliest stops first: 40 tiles are read at most.
        """
        _, live = await self._open()
        corners = [Point(at.lat, at.lon) for at in points]
        shapes = await self.shapes(*Box.holding(corners).grown(0.02)) if points else []
        if live and not shapes:
            shapes = await live.shapes_around(points, WATER_KM)
        return tuple(shape for shape in shapes if shape.kind in WATERS_AND_BRIDGES)

    async def rate(self, base: str, quote: str) -> Rate:
        """The latest rate to be had."""
        installed = exchange.rate(base, quote)
        _, live = await self._open()
        latest = await live.rate(base, quote) if live and base != quote else None
        return latest if latest and latest.dated >= installed.dated else installed

    def close(self) -> None:
        if self._owns_database and self._database:
            self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    async def _open(self) -> "tuple[Files, Live | None]":
        def open_once() -> "tuple[Files, Live | None]":
            with self._opening:
                self._opened = self._opened or (self._read_files(), self._open_live())
                return self._opened

        return self._opened or await asyncio.to_thread(open_once)

    async def _located(self, rows: Sequence[Place], known: Sequence[Place], near: Located) -> list[Place]:
        """The rows, each placed by a known place or its address. Those not found are reported as gaps."""
        _, live = await self._open()
        places, lost, lookups = [], [], 0
        for row in rows:
            place = located(row, known)
            if place is None and live and row.address and lookups < MOST_ADDRESSES:
                lookups += 1
                found = await live.locate(row.address[:LONGEST_NAME], near)
                place = found and placed_at(row, found)
            if place:
                places.append(place)
            else:
                lost.append(Dropped(row.source, row.name, "no_address"))
        self._file_gaps += gaps_in(rows[0].source.rpartition(":")[0], lost, [], self.language)
        sources = {one.source for one in places}
        self.unlocated = priced_in(city_at(near).currency, [row for row in rows if row.source not in sources])
        return priced_in(city_at(near).currency, places)

    def _read_files(self) -> Files:
        if not any(str(entry).startswith(UPLOAD) for entry in self.data):
            return read_files(self.data)
        from roadcrew.store import Database
        from roadcrew.world.sources.uploaded import read_with_uploads

        self._database = self._database or Database.open()
        return read_with_uploads(self.data, self._database)

    def _open_live(self) -> "Live | None":
        """None when offline with nothing cached, so that planning from files loads none of it."""
        has_store = (
            self._database
            or os.environ.get("ROADCREW_DATABASE")
            or (settings.home() / "roadcrew.db").exists()
        )
        if self.offline and not has_store:
            return None
        from roadcrew.store import Database
        from roadcrew.world.sources.access.cache import Cache

        self._database = self._database or Database.open()
        if self.offline and Cache(self._database).is_empty():
            return None
        from roadcrew.world.sources.access.fetcher import Fetcher
        from roadcrew.world.sources.access.waiting import Waits
        from roadcrew.world.sources.live import Live

        fetcher = Fetcher(
            self._database,
            offline=self.offline,
            retry=self._stocking,
            patient=self._stocking,
            refresh=self._refresh,
            turns=self._turns,
            waits=Waits(self.language, self._on_wait),
        )
        saved = Live(Fetcher(self._database, offline=True), self.language) if self._revising else None
        return Live(fetcher, self.language, stocking=self._stocking, saved=saved)

    def _completed(self, own: Survey, found: Survey | None) -> Survey:
        survey = own if found is None else joined(own, found)
        if settings.notes() not in ("off", "written") and (notes := shipped_notes(own.city)):
            return annotated(survey, notes, self.language)
        if self.takes_notes and self._database:
            from roadcrew.world.sources.written_notes import load_notes

            written = load_notes(self._database, own.city, self.language)
            if notes := written and borne_out(written, survey):
                return annotated(survey, notes, self.language)
        has_sights = any(place.kind == "sight" for place in survey.places)
        return survey if has_sights else survey.but(gaps=(*survey.gaps, *self._why_no_sights(survey)))

    def _why_no_sights(self, survey: Survey) -> Iterator[Gap]:
        words, city = Phrases("roadcrew.world", "gaps", self.language), survey.city.name
        if survey.unlocated:
            names = words("separator").join(survey.unlocated[:8])
            yield Gap(
                source="Wikivoyage", reason=words("unlocated", count=len(survey.unlocated), names=names)
            )
        if self.offline:
            yield Gap(source=words("offline_source"), reason=words("offline", city=city))

    def _by_metro(self, leg: Leg, stations: list[Place]) -> Leg:
        if leg.mode != "transit" or leg.via or leg.rides or not stations:
            return leg
        board, alight = (min(stations, key=lambda one: distance_km(one, end)) for end in (leg.start, leg.end))
        walks = distance_km(board, leg.start), distance_km(alight, leg.end)
        if max(walks) > METRO_WALK_KM or sum(walks) >= distance_km(board, alight):
            return leg
        return leg.but(via=(display_name(board, self.language), display_name(alight, self.language)))
