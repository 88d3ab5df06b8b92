"""Adds a plan's costs up in one currency."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple, get_args

from roadcrew.trip.brief import Request
from roadcrew.trip.plan import BudgetLine, Day, ItemKind
from roadcrew.world.exchange import rate
from roadcrew.world.money import Basis, Money, Rate


class Account(NamedTuple):
    total: Money
    lines: tuple[BudgetLine, ...]
    rates: tuple[Rate, ...]


def home_currency(request: Request, days: Sequence[Day]) -> str:
    return (request.budget or request.origin or days[0].city).currency


def add_up(days: Sequence[Day], currency: str, known: Sequence[Rate] = ()) -> Account:
    """At the `known` rates where there are any, and at the installed table's otherwise."""
    items = [item for day in days for item in day.items]
    given = {one.base: one for one in known if one.quote == currency}
    foreign = sorted({item.cost.currency for item in items} - {currency})
    rates = {base: given.get(base) or rate(base, currency) for base in foreign}

    def subtotal(kind: ItemKind, basis: Basis) -> Money:
        costs = (item.cost for item in items if item.kind == kind and item.cost.basis == basis)
        amounts = (c.amount * (rates[c.currency].rate if c.currency in rates else 1) for c in costs)
        return Money.of(sum(amounts, Decimal(0)), currency)

    lines = tuple(
        BudgetLine(kind=kind, sourced=subtotal(kind, "sourced"), estimated=subtotal(kind, "estimate"))
        for kind in get_args(ItemKind)
        if any(item.kind == kind for item in items)
    )
    total = sum((line.sourced.amount + line.estimated.amount for line in lines), Decimal(0))
    return Account(Money.of(total, currency), lines, tuple(rates.values()))
