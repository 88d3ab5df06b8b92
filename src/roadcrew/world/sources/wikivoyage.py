"""Wikivoyage, live: a city's article and its district pages, in one language."""

import asyncio
from functools import partial
from typing import TYPE_CHECKING

from roadcrew.errors import InputError
from roadcrew.world.geo import distance_km
from roadcrew.world.place import City
from roadcrew.world.sources import mediawiki
from roadcrew.world.sources.access.fetcher import Fetcher, Shortfall
from roadcrew.world.sources.access.services import Unavailable
from roadcrew.world.sources.mediawiki import WikiPage
from roadcrew.world.sources.protocol import area_key
from roadcrew.world.value import Language

if TYPE_CHECKING:
    from roadcrew.world.sources.wikitext import Article

SAME_CITY_KM = 40
MOST_DISTRICTS = 30
PAGES_A_REQUEST = 10


class Wikivoyage:
    def __init__(self, fetcher: Fetcher, language: Language) -> None:
        self._fetcher = fetcher
        self.language = language
        self.service = fetcher.service("wikivoyage")
        self._parsed: dict[object, Article] = {}

    async def articles(self, city: City) -> "list[Article]":
        """The city's own page, then those of its districts that arrive. Empty if this edition has none."""
        key = f"{self.language} {area_key(city)}"
        pages = await self._fetcher.remember(self.service, key, list[WikiPage], lambda: self._own_page(city))
        articles: list[Article] = []
        seen = {page.title for page in pages}
        while pages:  # New York's districts have districts.
            parsed = await asyncio.to_thread(list, map(partial(self._parse, city=city), pages))
            articles += parsed
            linked = [title for article in parsed for title in article.districts if title not in seen]
            titles = mediawiki.titles(linked)[: max(0, MOST_DISTRICTS + 1 - len(seen))]
            found = {page.title: page for page in await self._districts(titles)}
            known = {article.title for article in articles}
            pages = [page for title, page in found.items() if title not in known]
            seen.update(titles)
        return articles

    async def probe(self) -> object:
        return await self._query(titles="Helsinki", prop="coordinates")

    async def _own_page(self, city: City) -> list[WikiPage]:
        page = await self._city_page(self._likely_titles(city), city)
        if page is None:
            position = f"{city.lat:.3f}|{city.lon:.3f}"
            nearby = await self._query(list="geosearch", gscoord=position, gsradius=10_000, gslimit=5)
            # A district's page is titled City/District.
            page = await self._city_page([one.title.partition("/")[0] for one in nearby.geosearch][:1], city)
        return [page] if page else []

    async def _districts(self, titles: list[str]) -> list[WikiPage]:
        keys = {f"{self.language} page {title}": title for title in titles}

        async def fetch(missing: list[str]) -> dict[str, list[WikiPage]]:
            pages = await self._read([keys[key] for key in missing])
            return {key: [pages[keys[key]]] if keys[key] in pages else [] for key in missing}

        try:
            found = await self._fetcher.remember_each(
                self.service, keys, list[WikiPage], fetch, batch=PAGES_A_REQUEST
            )
        except Unavailable as failure:
            self._fetcher.shortfalls[self.service.id] = Shortfall(failure, None)
            return []
        return [page for key in keys for page in found.get(key, ())]

    def _likely_titles(self, city: City) -> list[str]:
        name = city.names.get(self.language, city.name)
        if self.language == "zh":
            return [] if name.isascii() else [name.removesuffix("市"), name.removesuffix("市") + "市"]
        # The plain name may be the island's or the province's.
        return [f"{name} (city)", name]

    async def _city_page(self, titles: list[str], city: City) -> WikiPage | None:
        for page in (await self._read(titles)).values():
            if "disambiguation" in page.pageprops:
                continue
            located = page.coordinates or (await asyncio.to_thread(self._parse, page, city)).places
            if not located or min(distance_km(one, city) for one in located) <= SAME_CITY_KM:
                return page
        return None

    async def _read(self, titles: list[str]) -> dict[str, WikiPage]:
        """The pages, keyed by the title that was asked for."""
        if not (titles := mediawiki.titles(titles)):
            return {}
        reply = await self._query(
            titles="|".join(titles),
            redirects=1,
            converttitles=1,
            prop="revisions|coordinates|pageprops",
            rvprop="timestamp|content",
            rvslots="main",
            colimit="max",
            ppprop="disambiguation",
        )
        return {title: page for title in titles if (page := reply.page(title)) and page.text}

    async def _query(self, **fields: str | int) -> mediawiki.WikiQuery:
        url = self.service.url.replace("{language}", self.language)
        return await mediawiki.query(self._fetcher, self.service, url, **fields)

    def _parse(self, page: WikiPage, city: City) -> "Article":
        from roadcrew.world.sources.wikitext import parse

        key = page.title, page.revisions[0].timestamp
        if key not in self._parsed:
            dated = page.revisions[0].timestamp.date()
            try:
                self._parsed[key] = parse(page.text, page.title, self.language, city.currency, dated)
            except InputError:  # Anyone can break a wiki page, and the other pages are still good.
                self._parsed[key] = parse("", page.title, self.language)
        return self._parsed[key]
