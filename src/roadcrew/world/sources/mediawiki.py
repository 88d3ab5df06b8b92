"""The parts of MediaWiki's Action API that Wikivoyage, Wikidata and Commons have in common."""

import datetime as dt
from collections.abc import Iterable
from typing import Any, TypeVar

from pydantic import BaseModel, Field, field_validator

from roadcrew.world.sources.access.fetcher import Fetcher
from roadcrew.world.sources.access.services import Service, Unavailable

M = TypeVar("M", bound=BaseModel)

TITLES_A_REQUEST = 50


class Slot(BaseModel):
    content: str = ""


class Revision(BaseModel):
    timestamp: dt.datetime
    slots: dict[str, Slot] = Field(default_factory=dict)


class Coordinates(BaseModel):
    lat: float
    lon: float


class Metadatum(BaseModel):
    value: Any = ""


class ImageInfo(BaseModel):
    thumburl: str = ""
    descriptionurl: str = ""
    extmetadata: dict[str, Metadatum] = Field(default_factory=dict)

    @field_validator("extmetadata", mode="before")
    @classmethod
    def _empty_list_is_empty(cls, value: object) -> object:
        return value or {}


class Page(BaseModel):
    title: str
    revisions: list[Revision] = Field(default_factory=list)
    coordinates: list[Coordinates] = Field(default_factory=list)
    pageprops: dict[str, str] = Field(default_factory=dict)
    imageinfo: list[ImageInfo] = Field(default_factory=list)

    @property
    def text(self) -> str:
        return self.revisions[0].slots.get("main", Slot()).content if self.revisions else ""


class Renaming(BaseModel):
    old: str = Field(alias="from")
    to: str


class Query(BaseModel):
    pages: list[Page] = Field(default_factory=list)
    geosearch: list[Page] = Field(default_factory=list)
    normalized: list[Renaming] = Field(default_factory=list)
    converted: list[Renaming] = Field(default_factory=list)
    redirects: list[Renaming] = Field(default_factory=list)

    @field_validator("pages", mode="before")
    @classmethod
    def _either_format_version(cls, pages: object) -> object:
        return list(pages.values()) if isinstance(pages, dict) else pages

    def page(self, title: str) -> Page | None:
        """The page that a title, as it was asked for, led to."""
        for step in (*self.normalized, *self.converted, *self.redirects):
            title = step.to if step.old == title else title
        return next((page for page in self.pages if page.title == title), None)


class Error(BaseModel):
    code: str
    id: str = ""  # of the Wikidata entity that it is about


class NoSuchEntity(Unavailable):
    """One id that never existed makes Wikidata refuse its whole batch."""


class Outcome(BaseModel):
    error: Error | None = None


class Reply(BaseModel):
    query: Query


async def query(fetcher: Fetcher, service: Service, url: str, **fields: str | int) -> Query:
    return (await ask(fetcher, service, url, Reply, action="query", formatversion=2, **fields)).query


async def ask(fetcher: Fetcher, service: Service, url: str, shape: type[M], /, **fields: object) -> M:
    def read(body: bytes) -> M:
        if error := Outcome.model_validate_json(body).error:
            if error.code in {"maxlag", "ratelimited"}:
                raise Unavailable(service, "limited", rest=2 * service.cooldown)
            if error.code == "no-such-entity":
                raise NoSuchEntity(service, "refused", error.id, rest=0)
            raise Unavailable(service, "refused", error.code, rest=0)
        return shape.model_validate_json(body)

    sent = {"format": "json", **{name: str(value) for name, value in fields.items()}}
    # Percent-encoding makes a Chinese title nine times as long, and a URL may have 8 kB.
    if len(str(sent).encode()) > 2400:
        return await fetcher.ask(service, read, url, form=sent)
    return await fetcher.ask(service, read, url, query=sent)


def titles(names: Iterable[str]) -> list[str]:
    """Those that can be a title. A `|` in a name would ask for a second page."""
    forbidden = set("|#<>[]{}")
    return [
        n
        for n in dict.fromkeys(names)
        if 0 < len(n.strip()) < 240 and n.isprintable() and not forbidden & set(n)
    ]
