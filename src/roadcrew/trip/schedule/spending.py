"""How freely a plan spends. One level sets the hotel, the meals, the tickets and the taxis together."""

from dataclasses import dataclass
from math import floor, inf
from typing import Self

from roadcrew.trip.brief import Request
from roadcrew.trip.brief.wishes import Cap
from roadcrew.trip.plan.budget import left_out
from roadcrew.world.costs import Tiers, UsualPrices, two_figures, usual_prices
from roadcrew.world.exchange import convert
from roadcrew.world.money import Money
from roadcrew.world.place import City

BARE = 0.01  # the least that a decent trip can cost
SPARING = 0.05
THRIFTY = 0.14  # cheap beds and meals, but still the famous sights
USUAL = 1.0
LAVISH = 5.0
LOWEST_SHARE = 0.6  # of the thrifty price: nothing decent is to be had for less
STYLES = {"thrifty": 0.35, "comfortable": 1.8, "luxury": 4.0, None: USUAL}


@dataclass(frozen=True)
class Spending:
    """A level of spending. Its prices are floats in the city's currency, used only by the search."""

    level: float
    usual: UsualPrices
    currency: str
    room_level: float | None = None  # if the budget is not for hotels
    night_cap: float = inf
    meal_cap: float = inf

    @classmethod
    def of(cls, request: Request, city: City, level: float) -> Self:
        caps = {
            wish.per: float(convert(wish.amount, city.currency).amount)
            for wish in request.wishes
            if isinstance(wish, Cap)
        }
        room_level = STYLES[request.style] if "hotel" in left_out(request) else None
        return cls(
            level,
            usual_prices(city),
            city.currency,
            room_level,
            caps.get("night", inf),
            caps.get("meal", inf),
        )

    def local(self, price: Money) -> float:
        return float((price if price.currency == self.currency else convert(price, self.currency)).amount)

    def price_penalty(self, each: float) -> float:
        """What a price per person takes off a day's score."""
        return 0.04 * each / (self.usual.meal.usual * self.level)

    @property
    def room(self) -> float:
        level = self.room_level or self.level
        least = self.usual.room.thrifty * (0.9 if level >= THRIFTY else 0.5)
        return min(self.night_cap, max(least, self.usual.room.usual * level))

    @property
    def meal(self) -> float:
        return min(self.meal_cap, max(self.usual.meal.thrifty, self.usual.meal.usual * self.level))

    def guess(self, tiers: Tiers) -> float:
        """A price for what no source has priced: by the level, and within a cap that can be kept."""
        is_room = tiers == self.usual.room
        level, cap = (
            (self.room_level or self.level, self.night_cap) if is_room else (self.level, self.meal_cap)
        )
        price = two_figures(min(tiers.luxury, max(tiers.thrifty, tiers.usual * level)))
        return (
            floor(cap) if LOWEST_SHARE * tiers.thrifty <= cap < price else min(price, max(cap, tiers.thrifty))
        )
