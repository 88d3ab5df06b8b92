"""What things usually cost in a city, for whatever no source has priced."""

from functools import cache
from typing import Any, Literal, NamedTuple

from roadcrew.tables import table
from roadcrew.world.exchange import rate
from roadcrew.world.place import City, Place

__all__ = [
    "Tariff",
    "Tiers",
    "UsualPrices",
    "free_entry_below",
    "surcharged_km",
    "tariff",
    "ticket_estimate",
    "usual_prices",
]


class Tiers(NamedTuple):
    thrifty: float  # the least that is still decent
    usual: float
    luxury: float


class UsualPrices(NamedTuple):
    """A city's usual prices, in its currency."""

    room: Tiers  # a night
    meal: Tiers  # a person
    ticket: float  # a person, at a museum


class Tariff(NamedTuple):
    to_board: float
    per_km: float

    def fare(self, km: float) -> float:
        return self.to_board + self.per_km * km


def usual_prices(city: City) -> UsualPrices:
    size = next(factor for least, factor in _prices_table()["room_by_population"] if city.population >= least)
    return _usual_prices(city.country, city.currency, size)


def ticket_estimate(place: Place, city: City) -> float:
    """A person's entry to a sight that has no price, judged by what it is, in the city's currency."""
    multiples = _prices_table()["tickets"]
    multiple = next(
        (multiples[id] for id in place.categories if id in multiples), _prices_table()["other_ticket"]
    )
    return two_figures(multiple * usual_prices(city).ticket)


@cache
def tariff(mode: Literal["transit", "taxi", "coach", "car", "ferry"], country: str, currency: str) -> Tariff:
    return Tariff(*_prices(mode, country, currency))


def surcharged_km(km: float, country: str) -> float:
    """The distance that a taxi charges for."""
    after, share = _prices_table()["long_taxi_rides"].get(country, (0, 0))
    return float(km + share * max(0, km - after))


def free_entry_below(place: Place, country: str) -> int:
    ages = _prices_table()["free_entry_below"]
    return 3 if "theme_park" in place.categories else int(ages.get(country, ages["default"]))


def two_figures(amount: float) -> float:
    """Rounds to two significant figures, so that an estimate does not look exact."""
    return float(f"{amount:.2g}")


@cache
def _usual_prices(country: str, currency: str, room_factor: float) -> UsualPrices:
    return UsualPrices(
        room=Tiers(*(two_figures(price * room_factor) for price in _prices("room", country, currency))),
        meal=Tiers(*map(two_figures, _prices("meal", country, currency))),
        ticket=two_figures(*_prices("ticket", country, currency)),
    )


def _prices(of: str, country: str, currency: str) -> list[float]:
    known = _prices_table()
    row, level = known["countries"].get(country, {}), 1.0
    if of not in row:
        row = known["reference"]
        levels = (level for level, countries in known["levels"].items() if country in countries.split())
        level = next(levels, known["default_level"])
    exchange = float(rate(row["currency"], currency).rate)
    return [price * level * exchange for price in (row[of] if isinstance(row[of], list) else [row[of]])]


def _prices_table() -> Any:
    return table("roadcrew.world", "costs")
