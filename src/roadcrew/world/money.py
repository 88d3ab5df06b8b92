"""Amounts of money, and the rates that convert them."""

import datetime as dt
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal
from typing import Literal, Self

from babel.numbers import format_currency, get_currency_precision

from roadcrew.world.value import Language, Value

Basis = Literal["sourced", "estimate"]


class Money(Value):
    amount: Decimal
    currency: str  # ISO 4217

    @classmethod
    def of(cls, amount: Decimal | float, currency: str) -> Self:
        return cls(amount=rounded(amount, currency), currency=currency)


class Cost(Money):
    """What the whole party pays for an item: `each` times `quantity`, but that some may pay less."""

    basis: Basis
    each: Decimal
    quantity: int
    unit: Literal["person", "room", "vehicle"]
    paid: bool = False  # already, so it is not part of what is left to spend
    reduced: tuple[Decimal, ...] = ()  # what those of `quantity` pay who have a concession

    @classmethod
    def times(
        cls,
        each: Money,
        quantity: int,
        unit: Literal["person", "room", "vehicle"],
        basis: Basis,
        reduced: Sequence[Decimal] = (),
    ) -> Self:
        price, less = (
            rounded(each.amount, each.currency),
            tuple(rounded(one, each.currency) for one in reduced),
        )
        amount = rounded(price * (quantity - len(less)) + sum(less), each.currency)
        return cls(
            amount=amount,
            currency=each.currency,
            basis=basis,
            each=price,
            quantity=quantity,
            unit=unit,
            reduced=less,
        )


class Rate(Value):
    """One unit of `base` costs `rate` of `quote`."""

    base: str
    quote: str
    rate: Decimal
    dated: dt.date
    source: str


def rounded(amount: Decimal | float, currency: str) -> Decimal:
    """Rounds to the currency's smallest coin, with no decimals on a whole amount."""
    coin = Decimal(1).scaleb(-get_currency_precision(currency))
    exact = Decimal(str(amount)).quantize(coin, ROUND_HALF_UP)
    return exact.quantize(Decimal(1)) if exact == exact.to_integral_value() else exact


def format_money(money: Money, language: Language) -> str:
    """As a reader of that language writes it: "¥1,280", "€12.50". Yen never share the yuan's bare sign."""
    amount = rounded(money.amount, money.currency)
    pattern = "JP¥#,##0" if money.currency == "JPY" else "¤#,##0"
    whole = amount == amount.to_integral_value()
    return format_currency(amount, money.currency, pattern, locale=language, currency_digits=not whole)
