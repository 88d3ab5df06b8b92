"""A Wikivoyage article in Chinese or English: its listings, its prose and its district pages."""

import datetime as dt
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from statistics import median
from typing import Any

from roadcrew.errors import InputError
from roadcrew.tables import table
from roadcrew.world.geo import Point, distance_km
from roadcrew.world.lexicon import fold
from roadcrew.world.links import source_link
from roadcrew.world.names import language_of, simplified
from roadcrew.world.place import Place
from roadcrew.world.prices import LOCAL
from roadcrew.world.sources.contents import BadFile, Contents, Dropped
from roadcrew.world.sources.listing import Listing, ListingContext, opening, read_listing
from roadcrew.world.sources.wiki_markup import (
    HOLE,
    LISTINGS,
    Brackets,
    Node,
    as_text,
    line_ends,
    links_in,
    parse_markup,
    plain_text,
)
from roadcrew.world.survey import Credit, Passage

__all__ = ["CREDIT", "Article", "Listing", "parse"]

CREDIT = Credit(name="Wikivoyage contributors", licence="CC BY-SA 4.0", url="https://www.wikivoyage.org/")
MAX_CHARACTERS = 1_000_000  # several times the longest article
MAX_TEMPLATES = 3_000
MAX_UNCLOSED = 100
FURTHEST_KM = 200
PASSAGES_A_TOPIC = 4
PASSAGE_CHARACTERS = {"zh": (20, 260), "en": (80, 600)}
# A list item, a table row, the lead-in to a list, or a line with markup that could not be shown.
_NO_PARAGRAPH = re.compile(rf"^[*,|!]|[:：]$|[{{}}{HOLE}]|\[\[|\]\]")


@dataclass
class Article:
    title: str
    source: str
    centre: Point | None = None
    places: list[Place] = field(default_factory=list)
    unlocated: list[Listing] = field(default_factory=list)
    images: dict[str, str] = field(default_factory=dict)  # a file on Commons, by the place's key
    passages: list[Passage] = field(default_factory=list)
    districts: list[str] = field(default_factory=list)  # titles of the pages that hold more listings
    dropped: list[Dropped] = field(default_factory=list)


@dataclass
class _Section:
    headings: tuple[str, ...]  # folded, the outermost first
    nodes: list[Any] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)  # where each node starts


def read_article(text: str, name: str) -> Contents:
    """An article saved as a file, which has to tell its own title and language."""
    headings = " ".join(re.findall(r"^==(.*)", text, re.MULTILINE))
    language = language_of(headings or text[:2000])
    bold = re.search(r"'''(?:\[\S+ )?([^'\[\]\n]{1,60})", text.partition("\n==")[0])
    title = bold[1] if bold else re.sub(r"^(?:zh|en)[-_]|\..*", "", name)
    article = parse(text, title, language, source=name)
    if not (article.places or article.unlocated or article.passages or article.districts):
        raise BadFile("no_article", name)
    return Contents(places=article.places, dropped=article.dropped, credit=CREDIT, article=article)


def parse(
    text: str,
    title: str,
    language: str,
    currency: str = LOCAL,
    dated: dt.date | None = None,
    source: str | None = None,
) -> Article:
    """`source` names a file, whose places then cite their lines; without it the text is the live page."""
    article = Article(title, source or f"wikivoyage:{language}:{title}")
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")
    _check_size(text, article.source)
    code = parse_markup(text)
    sections = list(_sections(code))
    prose = fold(" ".join(as_text(section.nodes, show_listings=False) for section in sections))
    page = ListingContext(language, currency, dated, prose)
    found = []
    for section in sections:
        for line, type, fields in _listings(section):
            if listing := read_listing(type, fields, f"{source}:{line}" if source else article.source, page):
                found.append((listing, _position(fields.get("lat", ""), fields.get("long", ""))))
    article.centre = _centre(text, [position for _, position in found if position])
    for listing, position in found:
        _file(article, listing, position)
    article.passages = _passages(sections, language, article.source)
    article.districts = _districts(code, title)
    return article


def _check_size(text: str, source: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"{source} has more than {MAX_CHARACTERS:,} characters, too many for one article.")
    if text.count("{{") > MAX_TEMPLATES:
        raise InputError(f"{source} has more than {MAX_TEMPLATES:,} templates, too many for one article.")
    unclosed = sum(_left_open(text, *pair) for pair in (("{", "}"), ("[", "]"), ("<", ">")))
    if unclosed > MAX_UNCLOSED:
        raise InputError(f"{source} leaves {unclosed:,} brackets open, so it is not a whole article.")


def _left_open(text: str, opener: str, closer: str) -> int:
    depth = 0
    for bracket in re.findall(f"[{re.escape(opener + closer)}]", text):
        depth = depth + 1 if bracket == opener else max(0, depth - 1)
    return depth


def _file(article: Article, listing: Listing, position: Point | None) -> None:
    km = distance_km(position, article.centre) if position and article.centre else 0
    if position and km <= FURTHEST_KM:
        article.places.append(place := listing.at(*position))
        if listing.image:
            article.images[place.key] = listing.image
        return
    if position:
        article.dropped.append(Dropped(listing.at(*position).source, listing.name, "far", value=f"{km:,.0f}"))
    article.unlocated.append(listing)


@cache
def _by_heading(name: str) -> dict[str, Any]:
    entries = table("roadcrew.world", "wikivoyage")[name]
    return {fold(heading): meaning for meaning, headings in entries.items() for heading in headings}


def _sections(nodes: list[Node]) -> Iterator[_Section]:
    section, number = _Section(()), 1
    for line in _lines(nodes):
        opening = re.match("=+", line[0]) if isinstance(line[0], str) else None
        if opening and (title := plain_text(line)).endswith("="):
            yield section
            section = _Section((*section.headings[: max(0, opening.end() - 2)], fold(title.strip("= "))))
            number, line = number + sum(map(line_ends, line[:-1])), ["\n"]
        for node in line:
            section.nodes.append(node)
            section.lines.append(number)
            number += line_ends(node)
    yield section


def _lines(nodes: list[Node]) -> Iterator[list[Node]]:
    ends = [position + 1 for position, node in enumerate(nodes) if node == "\n"]
    return (nodes[start:end] for start, end in pairwise([0, *ends, len(nodes)]) if start < end)


def _listings(section: _Section) -> Iterator[tuple[int, str, dict[str, str]]]:
    if not set(section.headings).isdisjoint(table("roadcrew.world", "wikivoyage")["skipped"]):
        return
    usual_type = _by_heading("types").get(section.headings[0], "") if section.headings else ""
    for index, node in enumerate(section.nodes):
        if isinstance(node, Brackets) and (name := node.template) in LISTINGS:
            fields = {key: plain_text(value) for key, value in node.parameters()}
            type = fold(fields.get("type", "")) if name in ("listing", "marker") else name
            if not fields.get("content"):
                fields["content"] = _sentence_round(section.nodes, index)
            yield section.lines[index], usual_type if type in ("", "listing") else type, fields


def _sentence_round(nodes: list[Any], index: int) -> str:
    """The paragraph of a listing that stands in running text and has no description of its own."""
    after = as_text(nodes[index + 1 : index + 40]).partition("\n")[0]
    if len(after.strip()) < 20 or HOLE in after:
        return ""
    before = re.split(r"\n|[.。]\s", as_text(nodes[max(0, index - 10) : index]))[-1]
    return " ".join(f"{before}{as_text([nodes[index]])}{after}".lstrip("*: ").split())


def _position(lat: str, lon: str) -> Point | None:
    try:
        point = Point(float(lat), float(lon))
    except ValueError:
        return None
    return point if abs(point.lat) <= 90 and abs(point.lon) <= 180 and any(point) else None


def _centre(text: str, positions: list[Point]) -> Point | None:
    if (geo := re.search(r"\{\{\s*geo\s*\|([^|}]+)\|([^|}]+)", text, re.IGNORECASE)) and (
        stated := _position(geo[1], geo[2])
    ):
        return stated
    return (
        Point(median(at.lat for at in positions), median(at.lon for at in positions)) if positions else None
    )


def _passages(sections: list[_Section], language: str, source: str) -> list[Passage]:
    """A few paragraphs a topic: the first of each section before the second of any."""
    shortest, longest = PASSAGE_CHARACTERS[language]
    candidates: dict[Any, list[tuple[int, str]]] = {}
    for section in sections:
        known = [topic for heading in section.headings if (topic := _by_heading("topics").get(heading))]
        if section.headings and not known:
            continue
        nodes = [node for node in section.nodes if not (isinstance(node, Brackets) and line_ends(node))]
        lines = (" ".join(line.strip(HOLE + " ").split()) for line in as_text(nodes).split("\n"))
        paragraphs = [
            opening(simplified(line) if language == "zh" else line, longest)
            for line in lines
            if len(line) >= shortest and not _NO_PARAGRAPH.search(line)
        ]
        candidates.setdefault(known[-1] if known else "about", []).extend(enumerate(paragraphs))
    url = source_link(source) or ""
    return [
        Passage(topic=topic, text=text, language=language, source=source, url=url)
        for topic, found in candidates.items()
        for _, text in sorted(found, key=lambda entry: entry[0])[:PASSAGES_A_TOPIC]
    ]


def _districts(code: list[Node], title: str) -> list[str]:
    """The article's own subpages, and those in its list of regions, as Manhattan is in New York's."""

    def linked(markup: list[Node]) -> Iterator[str]:
        for link in links_in(markup):
            target = link.partition("#")[0].replace("_", " ").strip()
            yield title + target.rstrip("/") if target.startswith("/") else target

    prefix = fold(title).removesuffix("市") + "/"
    regions = (
        page
        for template in code
        if isinstance(template, Brackets)
        for key, value in template.parameters()
        if re.fullmatch(r"region\d+(name|items)", key)
        for page in linked(value)
        if page and ":" not in page
    )
    return list(dict.fromkeys((*regions, *(page for page in linked(code) if fold(page).startswith(prefix)))))
