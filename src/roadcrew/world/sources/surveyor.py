"""Surveys one city from the live sources."""

import asyncio
import re
import time
from collections.abc import AsyncIterator, Iterable, Sequence
from math import log1p
from typing import TYPE_CHECKING

from roadcrew.world.geo import Located, distance_km
from roadcrew.world.merge import merge
from roadcrew.world.names import find_named, name_key
from roadcrew.world.place import Place
from roadcrew.world.sources.ledger import Ledger
from roadcrew.world.sources.protocol import Directory, Geocoder, Part
from roadcrew.world.sources.wikidata import Wikidata, WikidataItem
from roadcrew.world.sources.wikivoyage import Wikivoyage
from roadcrew.world.survey import Survey

if TYPE_CHECKING:
    from roadcrew.world.sources.wikitext import Article, Listing

NEAR_KM = 80  # Further from the centre than this, a place is a namesake or a typing error.
NAMESAKE_KM = 40  # for a match by name alone
ENOUGH_SIGHTS = 15  # from one directory, for the next not to be asked
PLENTY_OF_SIGHTS = 80  # noted ones, for the lesser ones not to be asked for
SLOW_SECONDS = 40  # A directory that has taken this long over a city goes behind the others.
ANCHORS = 14
DENSE_SIGHTS = 150  # A city with this many has food at every corner.
DENSE_KM, SPARSE_KM = 0.7, 2.0
MOST_GEOCODED = 7
WORLD_FAMOUS_LINKS = 120
AMENITIES: tuple[Part, ...] = ("food", "hotels", "stations")
# What a plan goes without when a part fails: keys of data/gaps.yaml.
LACKS = {
    "sights": "sights",
    "lesser_sights": "sights",
    "food": "amenities",
    "hotels": "amenities",
    "stations": "stations",
}


Sorted = tuple[list[Place], list["Listing"]]  # what has a position, and what still lacks one


class Surveyor:
    """Asks for sights and guides side by side, then for fame, then for food, hotels and stations.

    Each part comes from the first directory that has it. `patient` keeps a slow directory in its place.
    """

    def __init__(
        self,
        own: Survey,
        ledger: Ledger,
        directories: Sequence[Directory],
        guides: Sequence[Wikivoyage],
        wikidata: Wikidata,
        geocoder: Geocoder,
        patient: bool = False,
    ) -> None:
        self._own, self._city, self._ledger = own, own.city, ledger
        self._directories, self._guides, self._wikidata, self._geocoder = (
            directories,
            guides,
            wikidata,
            geocoder,
        )
        self._patient = patient
        self._seconds = dict.fromkeys(directories, 0.0)
        self.images: dict[str, str] = {}  # a file on Commons, by place's key

    async def survey(self, own_listings: "Sequence[Listing]", brief: bool) -> Survey:
        listed, editions = await asyncio.gather(self._sights(), self._editions())
        articles = [article for edition in editions for article in edition]
        guided = [place for article in articles for place in article.places]
        places = [place for place in (*guided, *listed) if distance_km(place, self._city) <= NEAR_KM]
        unlocated = [*own_listings, *(listing for article in articles for listing in article.unlocated)]

        places, listings = await self._with_wikidata(places, unlocated)
        places, listings = await asyncio.to_thread(self._matched_by_name, places, listings)
        if not brief:
            places, listings = await self._with_wikidata_namesakes(places, listings)
            calls = self._amenities(places), self._geocoded(listings, _count_sights(places))
            nearby, (located, listings) = await asyncio.gather(*calls)
            places = [*places, *located, *nearby]
            places, listings = await asyncio.to_thread(self._matched_by_name, places, listings)
        self._note_images(articles, unlocated, places)
        return Survey(
            city=self._city,
            places=tuple(places),
            passages=tuple(passage for edition in editions if edition for passage in edition[0].passages),
            unlocated=tuple(dict.fromkeys(one.name for one in listings if one.kind == "sight")),
            credits=self._ledger.credits,
            gaps=self._ledger.gaps,
        )

    async def _sights(self) -> list[Place]:
        places: list[Place] = []
        async for directory, noted in self._answers("sights"):
            places += noted
            if _count_sights(noted) < PLENTY_OF_SIGHTS:
                places += await self._ask(directory, "lesser_sights") or []
            if _count_sights(places) >= ENOUGH_SIGHTS:
                break
        return places

    async def _answers(
        self, part: Part, anchors: Sequence[Located] = (), km: float = 0
    ) -> AsyncIterator[tuple[Directory, list[Place]]]:
        """Each directory's answer in turn. One that fails is asked once more, after the others."""
        untried = sorted(self._directories, key=self._is_slow) * 2
        while untried:
            directory = untried.pop(0)
            if (found := await self._ask(directory, part, anchors, km)) is not None:
                untried = [other for other in untried if other is not directory]
                yield directory, found

    async def _ask(
        self, directory: Directory, part: Part, anchors: Sequence[Located] = (), km: float = 0
    ) -> list[Place] | None:
        started, lack = time.time(), LACKS[part]
        found = await self._ledger.attempt(directory, lack, directory.places(self._city, part, anchors, km))
        self._seconds[directory] += time.time() - started
        return found

    async def _editions(self) -> "list[list[Article]]":
        calls = (self._ledger.attempt(guide, "guide", guide.articles(self._city)) for guide in self._guides)
        return [articles or [] for articles in await asyncio.gather(*calls)]

    async def _with_wikidata(self, places: list[Place], listings: "list[Listing]") -> Sorted:
        """Fame and names for the places, and a position for each listing that has an id."""
        own = [place for place in self._own.places if place.wikidata and place.kind == "sight"]
        ranked = sorted([*places, *own], key=lambda place: (place.kind != "sight", -place.fame))
        ids = [*(one.wikidata for one in listings), *(one.wikidata for one in ranked if one.kind != "metro")]
        items = await self._ledger.attempt(self._wikidata, "fame", self._wikidata.items(ids)) or {}
        located, left = self._placed(listings, [items.get(listing.wikidata) for listing in listings])
        known = [*places, *(place for place in own if place.wikidata in items)]
        known = [
            enriched(place, items[place.wikidata]) if place.wikidata in items else place for place in known
        ]
        closed = {item.id for item in items.values() if item.closed}
        # A palace that closed as a palace may be open as a museum, so current hours outweigh the date.
        return [place for place in (*known, *located) if place.hours or place.wikidata not in closed], left

    async def _with_wikidata_namesakes(self, places: list[Place], listings: "list[Listing]") -> Sorted:
        names = (name for one in listings if one.kind == "sight" for name in _spellings(one))
        call = self._wikidata.titled(names, self._city, NAMESAKE_KM)
        items = await self._ledger.attempt(self._wikidata, "search", call) or {}
        matches = [next(filter(None, map(items.get, _spellings(one))), None) for one in listings]
        located, left = self._placed(listings, matches)
        return [*places, *located], left

    async def _geocoded(self, listings: "list[Listing]", known_sights: int) -> Sorted:
        """Locates the best few listings by name, and fewer where there is plenty, as each is a request."""
        sights = sorted((one for one in listings if one.kind == "sight"), key=lambda one: -one.fame)
        located, left = [], list(listings)
        for listing in sights[: MOST_GEOCODED if known_sights < 2 * ENOUGH_SIGHTS else 2]:
            name = _spellings(listing)[0]
            found = await self._ledger.attempt(
                self._geocoder, "search", self._geocoder.search(name, self._city)
            )
            visitable = (one for one in found or () if (one.kind, one.standing) == ("sight", "sourced"))
            if match := find_named(
                name, (one for one in visitable if distance_km(one, self._city) <= NAMESAKE_KM)
            ):
                located.append(_positioned(listing, match, match.source))
                left.remove(listing)
        return located, left

    def _placed(self, listings: "list[Listing]", items: list[WikidataItem | None]) -> Sorted:
        located, left = [], []
        for listing, item in zip(listings, items, strict=True):
            if item and item.point and distance_km(item.point, self._city) <= NEAR_KM:
                located.append(enriched(_positioned(listing, item.point, f"wikidata:{item.id}"), item))
            else:
                left.append(listing)
        return located, left

    def _matched_by_name(self, places: list[Place], listings: "list[Listing]") -> Sorted:
        """Merges the places, and with them each listing that bears the name of exactly one."""
        places = merge(places, self._city)
        named: dict[tuple[str, str], list[Place]] = {}
        for place in places:
            for key in {name_key(name) for name in (place.name, *place.names.values())}:
                named.setdefault((place.kind, key), []).append(place)
        located, left = [], []
        for listing in listings:
            namesakes = (named.get((listing.kind, name_key(name))) for name in _spellings(listing))
            match next(filter(None, namesakes), None):
                case [namesake]:
                    # Under the namesake's own name, which is what makes the two merge.
                    located.append(_positioned(listing, namesake, namesake.source).but(name=namesake.name))
                case _:
                    left.append(listing)
        return (merge([*places, *located], self._city) if located else places), left

    async def _amenities(self, places: list[Place]) -> list[Place]:
        sights = [place for place in (*self._own.places, *places) if place.kind == "sight"]
        km = DENSE_KM if len(sights) >= DENSE_SIGHTS else SPARSE_KM
        anchors = _spread([self._city, *sorted(sights, key=lambda place: -place.fame)], apart_km=1.4 * km)
        amenities: list[Place] = []
        for part in AMENITIES:
            async for _, found in self._answers(part, anchors, km):
                if found:
                    amenities += found
                    break
        return amenities

    def _is_slow(self, directory: Directory) -> bool:
        return not self._patient and self._seconds[directory] > SLOW_SECONDS

    def _note_images(self, articles: "list[Article]", listings: "list[Listing]", places: list[Place]) -> None:
        """By name, since merging may have given a place another record's key."""
        files = {name_key(listing.name): listing.image for listing in listings}
        files |= {
            name_key(one.name): a.images[one.key] for a in articles for one in a.places if one.key in a.images
        }
        self.images = {
            place.key: file
            for place in places
            for name in (*place.names.values(), place.name)
            if (file := files.get(name_key(name)))
        }


def enriched(place: Place, item: WikidataItem) -> Place:
    """With Wikidata's names and descriptions where it had none, and the fame that its links show."""
    names, descriptions = item.names | place.names, item.descriptions | place.descriptions
    added = {"names": names != place.names, "descriptions": descriptions != place.descriptions}
    renown = min(1.0, log1p(item.links) / log1p(WORLD_FAMOUS_LINKS)) ** 1.5
    return place.but(
        names=names,
        descriptions=descriptions,
        wikidata=item.id,
        fame=1 - (1 - 0.7 * place.fame) * (1 - 0.95 * renown)
        if place.kind == "sight" and item.links
        else place.fame,
        field_sources={field: f"wikidata:{item.id}" for field in added if added[field]} | place.field_sources,
    )


def _count_sights(places: list[Place]) -> int:
    return sum(place.kind == "sight" for place in places)


def _spellings(listing: "Listing") -> list[str]:
    """A listing's names, split where it covers two neighbouring sights (振风塔及迎江寺)."""
    parts = re.split(r"[、及]| / ", re.sub(r"\s*[(（].*[)）]", "", listing.name))
    return list(
        dict.fromkeys((*(part for part in parts if len(part) > 2), listing.name, *listing.names.values()))
    )


def _positioned(listing: "Listing", at: Located, source: str) -> Place:
    place = listing.at(at.lat, at.lon)
    return place.but(field_sources={**place.field_sources, "lat": source, "lon": source})


def _spread(points: Iterable[Located], apart_km: float) -> list[Located]:
    chosen: list[Located] = []
    for point in points:
        if len(chosen) < ANCHORS and all(distance_km(point, other) > apart_km for other in chosen):
            chosen.append(point)
    return chosen
