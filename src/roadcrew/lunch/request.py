"""Turns an order into a typed request: where, on which days, and within what limits."""

import datetime as dt
import re
import unicodedata
from decimal import Decimal

from roadcrew.errors import InputError
from roadcrew.lunch.options import SHORTEST_MEAL
from roadcrew.lunch.week import LunchOrder, LunchRequest, Week
from roadcrew.lunch.words import LunchWords, pattern
from roadcrew.lunch.workplace import find_workplace
from roadcrew.trip.brief import Brief
from roadcrew.trip.brief.wishes import FreeHours
from roadcrew.world.atlas import Atlas
from roadcrew.world.calendar import is_workday
from roadcrew.world.cities import city_at
from roadcrew.world.clock import Clock
from roadcrew.world.lexicon import fold
from roadcrew.world.money import Money
from roadcrew.world.prices import currency_of

LONGEST_WALK, LONGEST_BREAK = 60, 240
LONGEST_WISHES, LONGEST_NAME, MOST_NAMES = 500, 200, 50
NUMBER = r"(\d{1,3}(?:,\d{3}){1,2}|\d{1,7}(?:[.,]\d{1,2})?)"
BUDGET = re.compile(rf"([^\d-]*){NUMBER}(?:([^\d]*?)(?:[-–—~〜至到]|to)([^\d-]*){NUMBER})?([^\d-]*)")


async def request_for(order: LunchOrder, earlier: Week | None, atlas: Atlas) -> LunchRequest:
    """With the brief of the week that it revises. The order's words are yet to be read."""
    words, near = LunchWords(order.spoken), " ".join(order.near.split())
    at = _clock(order.at, words)
    is_same_place = earlier and earlier.request.workplace.name == near
    workplace = (
        earlier.request.workplace if earlier and is_same_place else await find_workplace(near, atlas, words)
    )
    city = city_at(workplace, words.language)
    lowest, budget = _budget(order.budget, order.currency or city.currency, city.currency, words)
    start = order.start or order.today + dt.timedelta(-order.today.weekday() % 7)
    brief = earlier.request.brief if earlier else Brief(language=words.language)
    request = LunchRequest(
        language=words.language,
        workplace=workplace,
        city=city,
        start=start,
        dates=(),
        at=at,
        break_minutes=order.break_minutes,
        walk=order.walk,
        lowest=lowest,
        budget=budget,
        brief=brief.but(language=words.language, start=start),
    )
    return with_workdays(request)


def with_workdays(request: LunchRequest) -> LunchRequest:
    off = [wish.date for wish in request.brief.of(FreeHours)]
    week = (request.start + dt.timedelta(days) for days in range(7))
    return request.but(
        dates=tuple(day for day in week if is_workday(day, request.city.country) and day not in off)
    )


def require_within_limits(order: LunchOrder) -> None:
    words, names = LunchWords(order.spoken), (*order.liked, *order.disliked)
    if not order.near.strip():
        raise InputError(words("no_workplace"))
    if not 2 <= order.walk <= LONGEST_WALK:
        raise InputError(words("bad_walk", most=LONGEST_WALK))
    if not SHORTEST_MEAL + 5 <= order.break_minutes <= LONGEST_BREAK:
        raise InputError(words("bad_break", least=SHORTEST_MEAL + 5, most=LONGEST_BREAK))
    if not 2000 <= (order.start or order.today).year < 2100:
        raise InputError(words("bad_start"))
    if (
        len(order.text) > LONGEST_WISHES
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


def _budget(text: str, usual: str, local: str, words: LunchWords) -> tuple[Money | None, Money | None]:
    if not text.strip():
        return None, None
    match = BUDGET.fullmatch(pattern("budget_filler").sub("", fold(text))) if len(text) < 60 else None
    signs = [sign.strip() for sign in match.group(1, 3, 4, 6) if sign and sign.strip()] if match else []
    currencies = {currency_of(sign, local) for sign in signs} or {usual}
    currency = currencies.pop()
    numbers = filter(None, match.group(2, 5)) if match else ()
    amounts = [Decimal(re.sub(r",(?=\d{3})", "", number).replace(",", ".")) for number in numbers]
    if not amounts or currencies or not currency or not amounts[0] <= amounts[-1] > 0:
        raise InputError(words("bad_budget", text=text[:60]))
    low, high = (Money.of(amounts[end], currency) for end in (0, -1))
    return (low if len(amounts) == 2 else None), high
