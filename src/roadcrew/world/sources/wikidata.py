"""Wikidata's entity API: coordinates, names in both languages, an image, and how widely a place is known."""

import re
from collections.abc import Iterable
from functools import partial
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from roadcrew.world.geo import Located, Point, distance_km
from roadcrew.world.names import language_of, name_key, simplified
from roadcrew.world.sources import mediawiki
from roadcrew.world.sources.access.fetcher import Fetcher
from roadcrew.world.sources.protocol import area_key

MOST_ITEMS = 250  # An item's statements may take half a megabyte, so only the likeliest sights are asked for.
MOST_NAMESAKES = 7
LABEL_LANGUAGES = {"zh": ("zh-cn", "zh-hans", "zh", "zh-hant"), "en": ("en", "mul")}  # the best first
ITEM_ID = re.compile(r"Q[1-9][0-9]{0,10}")
POSITION, IMAGE, CLOSED_ON = "P625", "P18", "P3999"

OrEmpty = BeforeValidator(lambda value: value or {})  # PHP writes an empty object as [].


class WikidataItem(BaseModel):
    id: str
    links: int = 0  # Wikipedias and sister projects with a page on it
    point: Point | None = None
    image: str = ""  # a file name on Commons
    closed: bool = False
    names: dict[str, str] = Field(default_factory=dict)
    descriptions: dict[str, str] = Field(default_factory=dict)


class Term(BaseModel):
    value: Any = None


class Snak(BaseModel):
    datavalue: Term = Term()


class Statement(BaseModel):
    mainsnak: Snak
    rank: str = "normal"


class WikidataClaims(BaseModel):
    P625: list[Statement] = Field(default_factory=list)
    P18: list[Statement] = Field(default_factory=list)
    P3999: list[Statement] = Field(default_factory=list)


class Sitelink(BaseModel):
    title: str = ""


class Entity(BaseModel):
    id: str = ""
    labels: Annotated[dict[str, Term], OrEmpty] = Field(default_factory=dict)
    descriptions: Annotated[dict[str, Term], OrEmpty] = Field(default_factory=dict)
    claims: Annotated[WikidataClaims, OrEmpty] = WikidataClaims()
    sitelinks: Annotated[dict[str, Sitelink], OrEmpty] = Field(default_factory=dict)

    def best(self, claim: str) -> Any:
        """The value of the preferred statement, else of the first that is not deprecated."""
        stated = [one for one in getattr(self.claims, claim) if one.rank != "deprecated"]
        return (
            min(stated, key=lambda one: one.rank != "preferred").mainsnak.datavalue.value if stated else None
        )


class Entities(BaseModel):
    entities: Annotated[dict[str, Entity], OrEmpty]


class Match(BaseModel):
    text: str = ""


class Hit(BaseModel):
    id: str
    match: Match = Match()


class Hits(BaseModel):
    search: list[Hit]


class Coordinates(BaseModel):
    latitude: float = Field(ge=-90, le=90)
    longitude: float = Field(ge=-180, le=180)


class Wikidata:
    def __init__(self, fetcher: Fetcher) -> None:
        self._fetcher = fetcher
        self.service = fetcher.service("wikidata")

    async def items(self, ids: Iterable[str]) -> dict[str, WikidataItem]:
        """The first ids are asked for first."""
        wanted = [one for one in dict.fromkeys(ids) if ITEM_ID.fullmatch(one)][:MOST_ITEMS]
        batch = mediawiki.TITLES_A_REQUEST
        return await self._fetcher.remember_each(self.service, wanted, WikidataItem, self._by_id, batch=batch)

    async def titled(self, names: Iterable[str], near: Located, km: float) -> dict[str, WikidataItem]:
        """For each name, the item within `km` whose Wikipedia article has that title."""
        found: dict[str, WikidataItem] = {}
        titles = mediawiki.titles(names)
        for language in LABEL_LANGUAGES:
            own = [title for title in titles if language_of(title) == language][: mediawiki.TITLES_A_REQUEST]
            keys = {f"{area_key(near)} {title}": title for title in own}
            fetch = partial(self._by_title, f"{language}wiki", keys)
            known = await self._fetcher.remember_each(
                self.service, keys, list[WikidataItem], fetch, batch=len(keys)
            )
            found |= {keys[key]: item for key, items in known.items() if (item := _only(items, near, km))}
        return found

    async def named(self, name: str, near: Located, km: float) -> WikidataItem | None:
        """The one item within `km` that has this label or alias. Two such items are no answer."""
        fields = {"search": name, "language": language_of(name), "limit": MOST_NAMESAKES}
        search = partial(self._ask, Hits, action="wbsearchentities", **fields)
        hits = await self._fetcher.remember(self.service, f"search {name}", Hits, search)
        ids = [hit.id for hit in hits.search if name_key(hit.match.text) == name_key(name)]
        return _only((await self.items(ids)).values(), near, km)

    async def probe(self) -> object:
        return await self._by_id(["Q243"])

    async def _ask(self, shape: type[mediawiki.M], /, **fields: object) -> mediawiki.M:
        return await mediawiki.ask(self._fetcher, self.service, self.service.url, shape, **fields)

    async def _by_id(self, ids: list[str]) -> dict[str, WikidataItem]:
        try:
            entities = await self._entities(ids="|".join(ids)) if ids else {}
        except mediawiki.NoSuchEntity as error:
            if (mistyped := error.detail) not in ids:
                raise
            return {mistyped: WikidataItem(id=mistyped)} | await self._by_id(
                [one for one in ids if one != mistyped]
            )
        return {one: _item(one, entities[one]) for one in ids if one in entities}

    async def _by_title(
        self, site: str, titles: dict[str, str], keys: list[str]
    ) -> dict[str, list[WikidataItem]]:
        entities = await self._entities(sites=site, titles="|".join(titles[key] for key in keys))
        found = {one.sitelinks[site].title: one for one in entities.values() if site in one.sitelinks}
        return {key: [_item(one.id, one)] if (one := found.get(titles[key])) else [] for key in keys}

    async def _entities(self, **which: str) -> dict[str, Entity]:
        languages = "|".join(tag for tags in LABEL_LANGUAGES.values() for tag in tags)
        props = "labels|descriptions|claims|sitelinks"
        reply = await self._ask(Entities, action="wbgetentities", props=props, languages=languages, **which)
        return reply.entities


def _only(items: Iterable[WikidataItem], near: Located, km: float) -> WikidataItem | None:
    nearby = [item for item in items if item.point and distance_km(item.point, near) <= km]
    return nearby[0] if len(nearby) == 1 else None


def _item(item_id: str, entity: Entity) -> WikidataItem:
    def by_language(terms: dict[str, Term]) -> dict[str, str]:
        return {
            language: simplified(str(terms[tag].value))
            for language, tags in LABEL_LANGUAGES.items()
            for tag in reversed(tags)
            if tag in terms and terms[tag].value
        }

    try:
        at = Coordinates.model_validate(entity.best(POSITION))
    except ValidationError:
        at = None
    return WikidataItem(
        id=item_id,
        links=len(entity.sitelinks),
        point=Point(at.latitude, at.longitude) if at else None,
        image=str(entity.best(IMAGE) or ""),
        closed=entity.best(CLOSED_ON) is not None,
        names=by_language(entity.labels),
        descriptions=by_language(entity.descriptions),
    )
