"""The parts of MediaWiki's Action API that Wikivoyage, Wikidata and Commons have in common."""

import datetime as dt
from collections.abc import Iterable
from typing import Any, TypeVar

from pydantic import BaseModel, Field, field_validator

from roadcrew.world.sources.access.fetcher import Fetcher
from roadcrew.world.sources.access.services import Service, Unavailable

M = TypeVar("M", bound=BaseModel)

TITLES_A_REQUEST = 50


class WikiSlot(BaseModel):
    content: str = ""


class WikiRevision(BaseModel):
    timestamp: dt.datetime
    slots: dict[str, WikiSlot] = Field(default_factory=dict)


class WikiCoordinates(BaseModel):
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


class WikiPage(BaseModel):
    title: str
    revisions: list[WikiRevision] = Field(default_factory=list)
    coordinates: list[WikiCoordinates] = Field(default_factory=list)
    pageprops: dict[str, str] = Field(default_factory=dict)
    imageinfo: list[ImageInfo] = Field(default_factory=list)

    @property
    def text(self) -> str:
        return self.revisions[0].slots.get("main", WikiSlot()).content if self.revisions else ""


class Redirect(BaseModel):
    old: str = Field(alias="from")
    to: str


class WikiQuery(BaseModel):
    pages: list[WikiPage] = Field(default_factory=list)
    geosearch: list[WikiPage] = Field(default_factory=list)
    normalized: list[Redirect] = Field(default_factory=list)
    converted: list[Redirect] = Field(default_factory=list)
    redirects: list[Redirect] = Field(default_factory=list)

    @field_validator("pages", mode="before")
    @classmethod
    def _either_format_version(cls, pages: object) -> object:
        return list(pages.values()) if isinstance(pages, dict) else pages

    def page(self, title: str) -> WikiPage | None:
        """The page that a title, as it was asked for, led to."""
        for step in (*self.normalized, *self.converted, *self.redirects):
            title = step.to if step.old == title else title
        return next((page for page in self.pages if page.title == title), None)


class Error(BaseModel):
    code: str
    id: str = ""  # of the Wikidata entity that it is about


class NoSuchEntity(Unavailable):
    """Wikidata refused a whole batch because one id never existed."""


class WikiStatus(BaseModel):
    error: Error | None = None


class WikiReply(BaseModel):
    query: WikiQuery


async def query(fetcher: Fetcher, service: Service, url: str, **fields: str | int) -> WikiQuery:
    return (await ask(fetcher, service, url, WikiReply, action="query", formatversion=2, **fields)).query


async def ask(fetcher: Fetcher, service: Service, url: str, shape: type[M], /, **fields: object) -> M:
    def read(body: bytes) -> M:
        if error := WikiStatus.model_validate_json(body).error:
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
    """The names that are valid titles. A `|` in a name would ask for a second page."""
    forbidden = set("|#<>[]{}")
    return [
        n
        for n in dict.fromkeys(names)
        if 0 < len(n.strip()) < 240 and n.isprintable() and not forbidden & set(n)
    ]
