"""How freely a plan spends. One level sets the hotel, the meals, the tickets and the taxis together."""

from dataclasses import dataclass

from roadcrew.world.costs import Tiers, UsualPrices, two_figures
from roadcrew.world.exchange import convert
from roadcrew.world.money import Money

BARE = 0.01  # the least that a decent trip can cost
SPARING = 0.05
THRIFTY = 0.14  # cheap beds and meals, but still the famous sights
USUAL = 1.0
LAVISH = 5.0
STYLES = {"thrifty": 0.35, "comfortable": 1.8, "luxury": 4.0, None: USUAL}


@dataclass(frozen=True)
class Spending:
    """Prices are floats in the city's currency: they steer the search, and never reach the plan."""

    level: float
    usual: UsualPrices
    currency: str

    def local(self, price: Money) -> float:
        return float((price if price.currency == self.currency else convert(price, self.currency)).amount)

    def bother(self, each: float) -> float:
        """What paying this a head takes off a day's score."""
        return 0.04 * each / (self.usual.meal.usual * self.level)

    @property
    def room(self) -> float:
        least = self.usual.room.thrifty * (0.9 if self.level >= THRIFTY else 0.5)
        return max(least, self.usual.room.usual * self.level)

    @property
    def meal(self) -> float:
        return max(self.usual.meal.thrifty, self.usual.meal.usual * self.level)

    def guess(self, tiers: Tiers) -> float:
        """A price for what no source has priced: somewhere from thrifty to luxury, by the level."""
        return two_figures(min(tiers.luxury, max(tiers.thrifty, tiers.usual * self.level)))
