"""Searches, reranks and reads. What comes back is evidence: short passages, each with its page."""

import asyncio
import datetime as dt
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar
from urllib.parse import urlsplit

from roadcrew.aptitude import is_capable
from roadcrew.errors import RoadcrewError, SourceError
from roadcrew.models import Model
from roadcrew.trip.grounding import is_boilerplate
from roadcrew.trip.research.expert.dates import YEAR, Span, spans
from roadcrew.world.atlas import Atlas
from roadcrew.world.lexicon import fold
from roadcrew.world.place import City
from roadcrew.world.value import Language

if TYPE_CHECKING:
    from roadcrew.tools import ImageResult, Page, SearchResult

Found = TypeVar("Found")

SEARCHES_AT_ONCE = 2
RESULTS, PAGES_READ = 6, 2
SEARCH_SECONDS, PAGE_SECONDS = 5, 6
PAGE_BYTES = 1_000_000
_FURNITURE = re.compile(r"^[-#• ]+|\*|\[\d+\]")  # bullets, emphasis and footnote marks
PASSAGE_LETTERS = {"zh": 120, "en": 280}


@dataclass(frozen=True)
class Excerpt:
    text: str
    url: str
    source: str
    title: str = ""  # of its page
    year: int | None = None  # that its page is about, if it says

    def says(self, name: str) -> bool:
        return len(name.strip()) > 1 and fold(name.strip()) in fold(self.text)

    def spans(self) -> list[Span]:
        own = YEAR.findall(self.text)
        return list(spans(self.text, int(own[0]) if own else self.year))

    def falls_on(self, dates: Sequence[dt.date]) -> bool:
        return any(span.first <= date <= span.last for span in self.spans() for date in dates)


def may_search(atlas: Atlas, model: Model | None) -> bool:
    """Whether to search the web: only online, and with a capable model, as a small one is too slow."""
    return is_capable(model) and not atlas.offline


def is_named_in(city: City, text: str) -> bool:
    folded = fold(text)
    return any(fold(name) in folded for name in (city.name, *city.names.values()))


class Web:
    """One step's use of the search engine. After one failure it asks no more, and `has_failed`."""

    def __init__(self, language: Language) -> None:
        from roadcrew.tools import WebSearch

        self.has_failed = False
        self._language = language
        self._engine = WebSearch(language=language, timeout=SEARCH_SECONDS)
        self._turns = asyncio.Semaphore(SEARCHES_AT_ONCE)

    async def excerpts(self, query: str, city: City) -> list[Excerpt]:
        """The passages of the best pages, without any that talks to a model or holds a link."""
        results: list[SearchResult] = await self._ask(self._engine.search, query)
        terms = fold(query).split()

        def fit(result: "SearchResult") -> tuple[bool, int]:
            shown = fold(f"{result.title} {result.snippet}")
            return is_named_in(city, shown), sum(term in shown for term in terms)

        best = sorted(results, key=fit, reverse=True)[:PAGES_READ]
        pages = await asyncio.gather(*(asyncio.to_thread(_read, result.url) for result in best))
        relevant = (page for page in pages if page and is_named_in(city, f"{page.title} {page.text}"))
        return [excerpt for page in relevant for excerpt in self._cut(page)]

    async def images(self, query: str) -> "list[ImageResult]":
        return await self._ask(self._engine.images, query)

    async def _ask(self, find: Callable[[str, int], list[Found]], query: str) -> list[Found]:
        async with self._turns:
            try:
                return [] if self.has_failed else await asyncio.to_thread(find, query, RESULTS)
            except SourceError:
                self.has_failed = True
                return []

    def _cut(self, page: "Page") -> Iterator[Excerpt]:
        from roadcrew.tools.passages import split_passages

        years = set(YEAR.findall(page.title) or YEAR.findall(page.text))
        year, host = int(years.pop()) if len(years) == 1 else None, urlsplit(page.url).hostname or ""
        for paragraph in page.text.splitlines():
            plain = " ".join(_FURNITURE.sub("", paragraph).replace("|", " ").split())
            if not is_boilerplate(plain):
                for text in split_passages(plain, PASSAGE_LETTERS[self._language]):
                    yield Excerpt(text, page.url, host, page.title, year)


def _read(url: str) -> "Page | None":
    from roadcrew.tools import read_page

    try:
        return read_page(url, max_bytes=PAGE_BYTES, timeout=PAGE_SECONDS)
    except RoadcrewError:
        return None
