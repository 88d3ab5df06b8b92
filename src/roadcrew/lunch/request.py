"""Turns an order into a typed request: where, on which days, and within what limits."""

import asyncio
import datetime as dt
import re
import unicodedata
from decimal import Decimal

from roadcrew.errors import InputError, OpenQuestion
from roadcrew.lunch.store import LunchStore
from roadcrew.lunch.week import LunchOrder, LunchRequest
from roadcrew.lunch.wishes import read_wishes
from roadcrew.lunch.words import LunchWords, pattern
from roadcrew.trip.clock import Clock
from roadcrew.world.atlas import Atlas
from roadcrew.world.calendar import is_workday
from roadcrew.world.cities import city_at
from roadcrew.world.geo import distance_km
from roadcrew.world.lexicon import fold
from roadcrew.world.money import Money
from roadcrew.world.names import bare_name, name_key
from roadcrew.world.place import Place
from roadcrew.world.prices import currency_of

SHORTEST_MEAL = 30
LONGEST_WALK, LONGEST_BREAK = 60, 240
LONGEST_WISHES, LONGEST_NAME, MOST_NAMES = 500, 200, 50
ONE_SITE_KM = 0.5
NUMBER = r"(\d{1,3}(?:,\d{3}){1,2}|\d{1,7}(?:[.,]\d{1,2})?)"
BUDGET = re.compile(rf"([^\d-]*){NUMBER}(?:([^\d]*?)(?:[-–—~〜至到]|to)([^\d-]*){NUMBER})?([^\d-]*)")


async def read_order(order: LunchOrder, atlas: Atlas, store: LunchStore) -> LunchRequest:
    words = LunchWords(order.spoken)
    _require_within_limits(order, words)
    at = _clock(order.at, words)
    workplace = await _workplace(" ".join(order.near.split()), atlas, words)
    city = city_at(workplace, words.language)
    lowest, budget = _budget(order.budget, city.currency, words)
    start = order.start or order.today + dt.timedelta(-order.today.weekday() % 7)
    week = (start + dt.timedelta(days) for days in range(7))
    await asyncio.to_thread(store.note_tastes, _names(order.liked), _names(order.disliked))
    tastes = await asyncio.to_thread(store.tastes)
    latest = {name_key(name): (name, liked) for name, liked in tastes.items()}.values()
    return LunchRequest(
        language=words.language,
        workplace=workplace,
        city=city,
        start=start,
        dates=tuple(date for date in week if is_workday(date, city.country)),
        at=at,
        break_minutes=order.break_minutes,
        walk=order.walk,
        lowest=lowest,
        budget=budget,
        wishes=read_wishes(order.wishes),
        liked=tuple(name for name, liked in latest if liked),
        disliked=tuple(name for name, liked in latest if not liked),
        resting=await asyncio.to_thread(store.eaten_before, start),
    )


def _require_within_limits(order: LunchOrder, words: LunchWords) -> None:
    names = (*order.liked, *order.disliked)
    if not order.near.strip():
        raise InputError(words("no_workplace"))
    if not 2 <= order.walk <= LONGEST_WALK:
        raise InputError(words("bad_walk", most=LONGEST_WALK))
    if not SHORTEST_MEAL + 5 <= order.break_minutes <= LONGEST_BREAK:
        raise InputError(words("bad_break", least=SHORTEST_MEAL + 5, most=LONGEST_BREAK))
    if not 2000 <= (order.start or order.today).year < 2100:
        raise InputError(words("bad_start"))
    if (
        len(order.wishes) > LONGEST_WISHES
        or len(names) > MOST_NAMES
        or any(len(n) > LONGEST_NAME for n in names)
    ):
        raise InputError(words("too_long", wishes=LONGEST_WISHES, names=MOST_NAMES, name=LONGEST_NAME))


def _names(given: tuple[str, ...]) -> list[str]:
    return [name.strip() for names in given for name in re.split("[,，、;；]", names) if name.strip()]


def _clock(text: str, words: LunchWords) -> Clock:
    match = re.fullmatch(
        r"([01]?[0-9]|2[0-3])(?:[:.]([0-5][0-9]))?", unicodedata.normalize("NFKC", text).strip()
    )
    if not match:
        raise InputError(words("bad_time", text=text[:40]))
    return Clock.at(int(match[1]) * 60 + int(match[2] or 0))


def _budget(text: str, local: str, words: LunchWords) -> tuple[Money | None, Money | None]:
    if not text.strip():
        return None, None
    match = BUDGET.fullmatch(pattern("budget_filler").sub("", fold(text))) if len(text) < 60 else None
    signs = [sign.strip() for sign in match.group(1, 3, 4, 6) if sign and sign.strip()] if match else []
    currencies = {currency_of(sign, local) for sign in signs} or {local}
    currency = currencies.pop()
    numbers = filter(None, match.group(2, 5)) if match else ()
    amounts = [Decimal(re.sub(r",(?=\d{3})", "", number).replace(",", ".")) for number in numbers]
    if not amounts or currencies or not currency or not amounts[0] <= amounts[-1] > 0:
        raise InputError(words("bad_budget", text=text[:60]))
    low, high = (Money.of(amounts[end], currency) for end in (0, -1))
    return (low if len(amounts) == 2 else None), high


async def _workplace(text: str, atlas: Atlas, words: LunchWords) -> Place:
    found = await atlas.locate(text)
    is_a_tenant = found and fold(text) in fold(found.name) and bare_name(text) not in bare_name(found.name)
    if not found or is_a_tenant:
        found = await _named_by_tenants(text, atlas, words) or found
    if found:
        return found
    reasons = [f"{gap.source}: {gap.reason}" for gap in atlas.gaps]
    alike = [] if text.isascii() or len(text) < 3 else await atlas.mentioning(text[:2])
    names = [place.name for place in alike if place.name.startswith(text[:2]) and place.kind == "sight"]
    advice = words("not_found_offline" if atlas.offline else "not_found", name=text)
    raise InputError(
        words.sentences(advice, words("alike", names=words.listing(names[:3])) if names else "", *reasons)
    )


async def _named_by_tenants(text: str, atlas: Atlas, words: LunchWords) -> Place | None:
    """A mall or a tower that no source lists is still in its restaurants' names: 某某(静安大悦城店)."""
    if len(text) < 3:
        return None
    tenants = await atlas.mentioning(text)
    if not tenants and len(text) >= 5 and not text.isascii():
        elsewhere = await atlas.mentioning(text[2:].removeprefix("市"))
        tenants = [one for one in elsewhere[:50] if city_at(one, "zh").name.startswith(text[:2])]
    # A hotel takes the name of any landmark within a few kilometres.
    tenants = [one for one in tenants if one.kind == "food"][:200] or tenants[:200]
    if not tenants:
        return None
    centre = min(tenants, key=lambda one: sum(distance_km(one, other) for other in tenants))
    apart = [one for one in tenants if distance_km(one, centre) > ONE_SITE_KM]
    if 3 * len(apart) > len(tenants):
        shown = (f"{one.name} ({one.lat:.5f},{one.lon:.5f})" for one in (centre, *apart[:3]))
        raise OpenQuestion(words("ambiguous", name=text, places=words("gap").join(shown)))
    return Place(
        name=text,
        lat=centre.lat,
        lon=centre.lon,
        source=centre.source,
        kind="sight",
        standing="area",
        address=centre.name,
    )
