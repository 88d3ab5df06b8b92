"""Exchange rates, each with its date and source."""

import csv
import datetime as dt
import json
from decimal import Context, Decimal
from functools import cache
from importlib.resources import files

from roadcrew.errors import InputError
from roadcrew.world.money import Money, Rate

__all__ = ["convert", "cross", "is_known", "rate"]

ECB = "European Central Bank"
ROUGH = "rough estimate"
SIX_FIGURES = Context(prec=6)


def rate(base: str, quote: str) -> Rate:
    """The rate in the installed tables. `Atlas.rate` has today's, when online."""
    return cross(_from_euro(base), _from_euro(quote))


def convert(money: Money, currency: str) -> Money:
    if money.currency == currency:
        return Money.of(money.amount, currency)
    return Money.of(money.amount * rate(money.currency, currency).rate, currency)


def is_known(currency: str) -> bool:
    return currency in _euro_rates()


def cross(base: Rate, quote: Rate) -> Rate:
    """The rate between two currencies quoted against a third. It is only as good as the weaker of them."""
    weaker = min(base, quote, key=lambda one: (one.source != ROUGH, one.dated, one.source == ECB))
    value = Decimal(f"{SIX_FIGURES.divide(quote.rate, base.rate):f}")
    return Rate(base=base.quote, quote=quote.quote, rate=value, dated=weaker.dated, source=weaker.source)


def _from_euro(currency: str) -> Rate:
    if not is_known(currency):
        raise InputError(f"No exchange rate is known for {currency!r}. Use an ISO 4217 code, such as USD.")
    return _euro_rates()[currency]


@cache
def _euro_rates() -> dict[str, Rate]:
    # The package's own loader parses every day since 1999; its one-day file is all that is needed.
    text = files("currency_converter").joinpath("eurofxref.csv").read_text("utf-8")
    latest = next(csv.DictReader(text.splitlines(), skipinitialspace=True))
    dated = _english_date(latest.pop("Date"))
    rates = {
        code: Rate(base="EUR", quote=code, rate=Decimal(value), dated=dated, source=ECB)
        for code, value in {**latest, "EUR": "1"}.items()
        if code
    }
    others = json.loads(files("roadcrew.world").joinpath("data/currencies.json").read_text("utf-8"))
    dollar = rates["USD"].but(dated=dt.date.fromisoformat(others["rough_as_of"]), source=ROUGH)
    for code, units in others["rough_per_usd"].items():
        rates.setdefault(code, dollar.but(quote=code, rate=dollar.rate * Decimal(str(units))))
    for anchor, pegged in others["pegs"].items():
        for code, units in pegged.items():
            value, source = rates[anchor].rate * Decimal(str(units)), f"{ECB}, and the {code} peg to {anchor}"
            rates.setdefault(code, rates[anchor].but(quote=code, rate=value, source=source))
    return rates


def _english_date(text: str) -> dt.date:
    """Parses a date with an English month name in any locale, unlike strptime's %B."""
    day, month, year = text.split()
    return dt.date(int(year), "JanFebMarAprMayJunJulAugSepOctNovDec".index(month[:3]) // 3 + 1, int(day))
