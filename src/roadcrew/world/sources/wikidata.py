"""Wikidata: coordinates, names in the reader's language, an image, and how widely a place is written about.

It is asked through SPARQL because one query covers a whole city, where the entity API sends up to half a
megabyte an item, fifty at a time.
"""

import json
import re
from collections.abc import Iterable
from urllib.parse import unquote

from pydantic import BaseModel, Field

from roadcrew.world.geo import Located, Point, distance_km
from roadcrew.world.names import language_of, simplified
from roadcrew.world.sources.access.fetcher import Fetcher
from roadcrew.world.sources.protocol import area_key

MOST_ITEMS = 900
MOST_NAMES = 80
LABEL_LANGUAGES = {"zh": ("zh-cn", "zh-hans", "zh", "zh-hant"), "en": ("en", "mul")}  # the best first
ITEM_ID = re.compile(r"Q[1-9][0-9]{0,10}")
POINT = re.compile(r"Point\((-?[0-9]+(?:\.[0-9]+)?) (-?[0-9]+(?:\.[0-9]+)?)\)", re.IGNORECASE)

# Plain SPARQL, one fact a row: it needs none of the present server's extensions.
FACTS = """PREFIX wd: <http://www.wikidata.org/entity/>
PREFIX wdt: <http://www.wikidata.org/prop/direct/>
PREFIX wikibase: <http://wikiba.se/ontology#>
PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
PREFIX skos: <http://www.w3.org/2004/02/skos/core#>
PREFIX schema: <http://schema.org/>
SELECT ?item ?name ?links ?point ?image ?ended ?label ?about WHERE {
  %s
  { ?item wikibase:sitelinks ?links }
  UNION { ?item wdt:P625 ?point }
  UNION { ?item wdt:P18 ?image }
  UNION { ?item wdt:P3999 ?ended }
  UNION { ?item rdfs:label ?label FILTER(LANG(?label) IN ("en", "mul", "zh-cn", "zh-hans", "zh", "zh-hant")) }
  UNION { ?item schema:description ?about FILTER(LANG(?about) IN ("en", "zh-hans", "zh")) }
} LIMIT 15000"""


class Item(BaseModel):
    id: str
    links: int = 0  # Wikipedias and sister projects with a page on it
    point: Point | None = None
    image: str = ""  # a file name on Commons
    closed: bool = False
    names: dict[str, str] = Field(default_factory=dict)
    descriptions: dict[str, str] = Field(default_factory=dict)


class Term(BaseModel):
    value: str
    language: str = Field("", alias="xml:lang")


class Results(BaseModel):
    bindings: list[dict[str, Term]]


class Reply(BaseModel):
    results: Results


class Wikidata:
    def __init__(self, fetcher: Fetcher) -> None:
        self._fetcher = fetcher
        self.service = fetcher.service("wikidata")

    async def items(self, ids: Iterable[str]) -> dict[str, Item]:
        wanted = [one for one in dict.fromkeys(ids) if ITEM_ID.fullmatch(one)][:MOST_ITEMS]
        return await self._fetcher.remember_each(self.service, wanted, Item, self._by_id)

    async def named(self, names: Iterable[str], near: Located, km: float) -> dict[str, Item]:
        """For each name, the one item within `km` that bears it. Two such items are no answer."""
        keys = {f"{area_key(near)} {name}": name for name in list(dict.fromkeys(names))[:MOST_NAMES]}

        async def fetch(missing: list[str]) -> dict[str, list[Item]]:
            labels = " ".join(label for key in missing for label in _literals(keys[key]))
            bearers = "{ ?item rdfs:label ?name } UNION { ?item skos:altLabel ?name }"
            nearby: dict[str, list[Item]] = {}
            for name, item in await self._select(f"VALUES ?name {{ {labels} }} {bearers}"):
                if item.point and distance_km(item.point, near) <= km:
                    nearby.setdefault(name, []).append(item)
            return {key: nearby.get(keys[key], []) for key in missing}

        found = await self._fetcher.remember_each(self.service, keys, list[Item], fetch)
        return {keys[key]: items[0] for key, items in found.items() if len(items) == 1}

    async def probe(self) -> object:
        return await self._by_id(["Q243"])

    async def _by_id(self, ids: list[str]) -> dict[str, Item]:
        rows = await self._select(f"VALUES ?item {{ {' '.join(f'wd:{one}' for one in ids)} }}")
        found = {item.id: item for _, item in rows}
        return {one: found.get(one) or Item(id=one) for one in ids}

    async def _select(self, subjects: str) -> list[tuple[str, Item]]:
        form = {"query": FACTS % subjects, "format": "json"}
        reply = await self._fetcher.ask(self.service, Reply.model_validate_json, form=form)
        facts: dict[tuple[str, str], dict[str, str]] = {}
        for row in reply.results.bindings:
            if item := row.pop("item", None):
                name = row.pop("name").value if "name" in row else ""
                known = facts.setdefault((name, item.value.rpartition("/")[2]), {})
                for variable, term in row.items():
                    key = f"{variable}@{term.language}" if term.language else variable
                    # Of several images or positions, the same one every time.
                    known[key] = min(term.value, known.get(key, term.value))
        return [(name, _item(item_id, known)) for (name, item_id), known in facts.items()]


def _literals(name: str) -> list[str]:
    """JSON's string escapes are SPARQL's too. Backslashes go: SPARQL expands some before it parses."""
    text = json.dumps("".join(c for c in name if c.isprintable() and c != "\\"), ensure_ascii=False)
    return [f"{text}@{tag}" for tag in LABEL_LANGUAGES[language_of(name)]]


def _item(item_id: str, facts: dict[str, str]) -> Item:
    point = POINT.fullmatch(facts.get("point", ""))
    on_earth = point and abs(float(point[2])) <= 90 and abs(float(point[1])) <= 180

    def by_language(variable: str) -> dict[str, str]:
        return {
            language: simplified(text)
            for language, tags in LABEL_LANGUAGES.items()
            for tag in reversed(tags)
            if (text := facts.get(f"{variable}@{tag}"))
        }

    return Item(
        id=item_id,
        links=int(facts["links"]) if facts.get("links", "").isdecimal() else 0,
        point=Point(float(point[2]), float(point[1])) if point and on_earth else None,
        image=unquote(facts.get("image", "").rpartition("/")[2]),
        closed="ended" in facts,
        names=by_language("label"),
        descriptions=by_language("about"),
    )
