"""One Wikivoyage listing: a {{see}}, {{eat}} or {{sleep}} template and what it says of a place."""

import datetime as dt
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

from roadcrew.tables import table
from roadcrew.world.categories import classify, draw, main_category
from roadcrew.world.lexicon import fold
from roadcrew.world.money import Money
from roadcrew.world.names import language_of, simplified
from roadcrew.world.place import Place, PlaceKind
from roadcrew.world.prices import LOCAL, read_price
from roadcrew.world.sources.contents import believable_hours, is_marked_closed, is_no_sight, web_address

DESCRIPTION_CHARACTERS = {"zh": 120, "en": 280}
_SENTENCE_END = re.compile(r"(?<=[。！？])|(?<=[a-z0-9)”\"]{2}[.!?])(?<!\b[SMD][tr]\.)(?=\s+[A-Z\"“])")


@dataclass(frozen=True)
class Listing:
    """A place whose position is not known. Nothing can schedule it until `at` has given it one."""

    _draft: Place
    image: str = ""  # a file on Wikimedia Commons

    @property
    def name(self) -> str:
        return self._draft.name

    @property
    def names(self) -> dict[str, str]:
        return self._draft.names

    @property
    def kind(self) -> PlaceKind:
        return self._draft.kind

    @property
    def wikidata(self) -> str:
        return self._draft.wikidata

    @property
    def fame(self) -> float:
        return self._draft.fame

    def at(self, lat: float, lon: float) -> Place:
        return self._draft.but(lat=lat, lon=lon)

    def priced_in(self, currency: str) -> "Listing":
        price = self._draft.price
        if price and price.currency == LOCAL:
            return Listing(self._draft.but(price=Money.of(price.amount, currency)), self.image)
        return self


@dataclass(frozen=True)
class ListingContext:
    """What a listing takes from the article that it stands in."""

    language: str
    currency: str
    dated: dt.date | None
    prose: str  # all of it, folded


def _words(name: str) -> Any:
    return table("roadcrew.world", "wikivoyage")[name]


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(fold(_words(name)))


def opening(text: str, characters: int) -> str:
    """As many whole sentences as fit, and at least one."""
    kept = ""
    for sentence in _SENTENCE_END.split(text):
        if kept and len(kept) + len(sentence) > characters:
            break
        kept += sentence
    return kept.strip()


def read_listing(type: str, fields: dict[str, str], source: str, page: ListingContext) -> Listing | None:
    """None for a listing that is no place to visit, eat, sleep or arrive at."""
    name = fields.get("name", "")
    name = simplified(name) if page.language == "zh" else name
    kind = _kind(type, name)
    if not name or kind is None or is_marked_closed(f"{name} {fields.get('hours', '')}"):
        return None
    content = simplified(fields.get("content", "")) if page.language == "zh" else fields.get("content", "")
    categories = _categories(type, kind, name, fields.get("alt", ""), content)
    if type == "buy" and not {"market", "night_market"} & set(categories) and not classify("sight", name):
        return None  # a single shop
    price = read_price(fields.get("price", ""), page.currency) if kind in ("sight", "food", "hotel") else None
    dated = page.dated
    with suppress(ValueError):
        dated = dt.date.fromisoformat(fields.get("lastedit", ""))
    draft = Place(
        name=name,
        lat=0,
        lon=0,
        source=source,
        kind=kind,
        dated=dated,
        names=_other_names(name, fields.get("alt", "")),
        categories=categories,
        hours=believable_hours(fields.get("hours", ""), categories),
        price=price if price and (price.amount or kind == "sight") else None,
        fame=_fame(type, name, categories, fields, page),
        descriptions={page.language: opening(content, DESCRIPTION_CHARACTERS[page.language])}
        if content
        else {},
        address=fields.get("address", ""),
        url=web_address(fields.get("url", "")),
        wikidata=item if re.fullmatch(r"Q\d+", item := fields.get("wikidata", "")) else "",
    )
    return Listing(draft, re.sub(r"^\w/\w\w/", "", fields.get("image", "")))


def _kind(type: str, name: str) -> PlaceKind | None:
    folded = fold(name)
    if type in ("see", "do", "buy"):
        is_pastime = type == "do" and _pattern("pastimes").search(folded)
        return None if is_no_sight(name) or is_pastime or _pattern("events").search(folded) else "sight"
    if type == "go":
        if _pattern("airports").search(folded):
            return "airport"
        return (
            "station"
            if _pattern("stations").search(folded) and not _pattern("buses").search(folded)
            else None
        )
    kinds: dict[str, PlaceKind] = {"eat": "food", "drink": "food", "sleep": "hotel"}
    return kinds.get(type)


def _categories(type: str, kind: str, name: str, alt: str, content: str) -> tuple[str, ...]:
    ids = list(classify(kind, name))
    for other in re.split("[,，、]", alt):
        ids += classify(kind, other.strip()) if not ids else ()
    if type == "drink":
        ids.insert(0, next((id for id in ids if id in ("cafe", "teahouse")), "bar"))
    elif type == "eat":
        ids = [id for id in ids if id != "cafe"] + list(classify(kind, "", (opening(content, 100),)))
        ids = ["snacks", *ids] if _pattern("streets").search(fold(name)) else ids
        ids.sort(key=lambda id: id in ("cafe", "bar", "teahouse", "drinks", "dessert"))
        if _pattern("no_meals").search(fold(f"{name} {opening(content, 100)}")):
            ids.insert(0, "dessert")
        elif ids and ids[0] in ("cafe", "bar"):
            ids = []  # listed under Eat, so it serves food
    elif type == "buy":
        ids = [id for id in ids if id in ("market", "night_market", "old_street")] + ["shopping"]
    if kind == "sight" and _pattern("heritage").search(fold(content)):
        ids.append("history")
    return tuple(dict.fromkeys(ids))


def _other_names(name: str, alt: str) -> dict[str, str]:
    """English articles give the local name in `alt`, often with its pinyin after it, or else in brackets."""
    if both := re.fullmatch(r"([ -~]{4,}?) *[(（](\d*[㐀-鿿]{2,})[)）]", name):
        return {"en": both[1], "zh": simplified(both[2])}
    if language_of(name) != "zh" and language_of(alt) == "zh" and (chinese := re.search("[㐀-鿿]{2,}", alt)):
        return {"zh": simplified(chinese[0])}
    return {"en": alt} if language_of(name) == "zh" and alt.isascii() and len(alt) > 3 else {}


def _fame(
    type: str, name: str, categories: tuple[str, ...], fields: dict[str, str], page: ListingContext
) -> float:
    """Estimates fame from how much the article says about the listing."""
    content = fold(fields.get("content", ""))
    is_visited = bool(fields.get("hours") or fields.get("price"))
    is_ticketed = bool(re.search(r"\d", fields.get("price", "")))
    fame = (
        {"see": 0.3, "eat": 0.4, "sleep": 0.4}.get(type, 0.15)
        + 0.1 * bool(fields.get("wikidata") or fields.get("wikipedia"))
        + 0.05 * bool(fields.get("image"))
        + 0.06 * is_visited
        + 0.06 * (is_ticketed and type == "see")
        + min(0.09, 0.03 * len(re.findall("[^,，、]+", fields.get("alt", ""))))
        + min(0.15, len(content.encode()) / 5000)
        + min(0.24, 0.06 * page.prose.count(fold(name)))
    )
    if type in ("see", "do"):
        fame += max(
            (worth for words, worth in _words("honours").items() if re.search(words, content)), default=0
        )
        fame += 0.08 * bool(_pattern("major").search(fold(f"{name} {fields.get('alt', '')}")))
        # A register of protected sites lists burial mounds and kiln sites where there is nothing to see.
        fame -= 0.22 * bool(not is_visited and _pattern("bare_sites").search(fold(name)))
        # Authors tell a statue's story at the length of a museum's.
        if (main := main_category(categories)) and main.id == "monument" and not is_ticketed:
            fame *= 0.7
    return round(min(0.97, max(0.03, fame * draw(categories))), 3)
