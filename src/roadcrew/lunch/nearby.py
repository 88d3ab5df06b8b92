"""What lies around the workplace; and when that is too little, the walk or the budget that would do."""

import asyncio
import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import ROUND_CEILING

from roadcrew.lunch.arranging import days_served
from roadcrew.lunch.options import Option, is_affordable, options_among, price_of, reach
from roadcrew.lunch.request import SHORTEST_MEAL
from roadcrew.lunch.week import LunchRequest
from roadcrew.lunch.words import LunchWords
from roadcrew.world.atlas import Atlas
from roadcrew.world.exchange import convert
from roadcrew.world.money import Money
from roadcrew.world.place import Place
from roadcrew.world.survey import Weather

KM_A_MINUTE = 0.065  # in a straight line, and a little more than anyone is held to walk
FURTHEST_SUGGESTED = 30


@dataclass(frozen=True)
class Nearby:
    request: LunchRequest
    places: list[Place]
    options: list[Option]
    weather: dict[dt.date, Weather]
    remedy: str

    @property
    def wet(self) -> set[dt.date]:
        return {date for date, one in self.weather.items() if one.is_wet and one.basis == "forecast"}


async def look_around(request: LunchRequest, atlas: Atlas) -> Nearby:
    places, weather = await asyncio.gather(
        atlas.food_near(request.workplace, reach(request) * KM_A_MINUTE),
        atlas.weather(request.city, request.dates),
    )
    options, remedy = options_among(places, request), ""
    if days_served(options, request.dates) < len(request.dates):
        furthest = max(FURTHEST_SUGGESTED, request.walk)
        wider = await atlas.food_near(request.workplace, furthest * KM_A_MINUTE)
        remedy = _remedy(wider, request, furthest, atlas.offline)
    return Nearby(request, places, options, weather, remedy)


def _remedy(places: Sequence[Place], request: LunchRequest, furthest: int, offline: bool) -> str:
    words = LunchWords(request.language)

    def is_enough(options: Sequence[Option]) -> bool:
        return days_served(options, request.dates) == len(request.dates)

    def walks() -> Iterator[LunchRequest]:
        for walk in range(reach(request) + 1, furthest + 1):
            time = max(request.break_minutes, 2 * walk + SHORTEST_MEAL)
            yield request.but(walk=max(walk, request.walk), break_minutes=time)

    def at_any_price(changed: LunchRequest) -> list[Option]:
        return options_among(places, changed.but(budget=None, lowest=None))

    def with_least_budget(changed: LunchRequest) -> LunchRequest | None:
        options = at_any_price(changed)
        if not (request.budget and is_enough(options)):
            return None
        currency = request.budget.currency
        prices = {convert(price, currency).amount for one in options if (price := price_of(one.place))}
        ceilings = {max(request.budget.amount, price.to_integral_value(ROUND_CEILING)) for price in prices}
        for ceiling in sorted(ceilings):
            for lowest in (request.lowest, None):
                wider = changed.but(lowest=lowest, budget=Money.of(ceiling, currency))
                if is_enough([one for one in options if is_affordable(one.place, wider)]):
                    return wider
        return None

    further = next((changed for changed in walks() if is_enough(options_among(places, changed))), None)
    dearer = next(filter(None, map(with_least_budget, (request, *walks()))), None) if request.budget else None
    if further and dearer and reach(dearer) >= reach(further):
        dearer = None
    found = list(filter(None, (further, dearer)))
    if not found:
        return words("no_remedy_offline" if offline else "no_remedy", walk=furthest)
    return words("remedy", changes=words("or").join(_difference(request, one, words) for one in found))


def _difference(asked: LunchRequest, changed: LunchRequest, words: LunchWords) -> str:
    parts = []
    if changed.walk != asked.walk:
        parts.append(words("remedy_walk", walk=changed.walk))
    if changed.break_minutes != asked.break_minutes:
        parts.append(words("remedy_break", minutes=changed.break_minutes))
    if changed.budget and (changed.lowest, changed.budget) != (asked.lowest, asked.budget):
        parts.append(words("remedy_budget", budget=words.budget(changed.lowest, changed.budget)))
    return words.listing(parts)
