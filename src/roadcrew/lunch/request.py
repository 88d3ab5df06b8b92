"""Turns an order into a typed request: where, on which days, and within what limits."""

import asyncio
import datetime as dt
import re
import unicodedata
from decimal import Decimal

from roadcrew.errors import InputError
from roadcrew.lunch.options import SHORTEST_MEAL
from roadcrew.lunch.store import LunchStore
from roadcrew.lunch.tastes import split_names
from roadcrew.lunch.week import LunchOrder, LunchRequest
from roadcrew.lunch.wishes import read_wishes
from roadcrew.lunch.words import LunchWords, pattern
from roadcrew.lunch.workplace import find_workplace
from roadcrew.trip.clock import Clock
from roadcrew.world.atlas import Atlas
from roadcrew.world.calendar import is_workday
from roadcrew.world.cities import city_at
from roadcrew.world.lexicon import fold
from roadcrew.world.money import Money
from roadcrew.world.names import name_key
from roadcrew.world.prices import currency_of

LONGEST_WALK, LONGEST_BREAK = 60, 240
LONGEST_WISHES, LONGEST_NAME, MOST_NAMES = 500, 200, 50
NUMBER = r"(\d{1,3}(?:,\d{3}){1,2}|\d{1,7}(?:[.,]\d{1,2})?)"
BUDGET = re.compile(rf"([^\d-]*){NUMBER}(?:([^\d]*?)(?:[-–—~〜至到]|to)([^\d-]*){NUMBER})?([^\d-]*)")


async def read_order(order: LunchOrder, atlas: Atlas, store: LunchStore) -> LunchRequest:
    words = LunchWords(order.spoken)
    _require_within_limits(order, words)
    at = _clock(order.at, words)
    workplace = await find_workplace(" ".join(order.near.split()), atlas, words)
    city = city_at(workplace, words.language)
    lowest, budget = _budget(order.budget, city.currency, words)
    start = order.start or order.today + dt.timedelta(-order.today.weekday() % 7)
    week = (start + dt.timedelta(days) for days in range(7))
    await asyncio.to_thread(store.note_tastes, split_names(order.liked), split_names(order.disliked))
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
