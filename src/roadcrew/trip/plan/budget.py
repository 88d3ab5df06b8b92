"""Adds a plan's costs up in one currency: all, what is paid, and what a budget covers."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import NamedTuple, get_args

from roadcrew.trip.brief import Request
from roadcrew.trip.brief.wishes import Cap
from roadcrew.trip.plan import BudgetLine, Day, Item, ItemKind, Plan
from roadcrew.world.exchange import rate
from roadcrew.world.money import Basis, Money, Rate

KINDS: dict[str, ItemKind] = {"fares": "journey", "hotels": "hotel"}


class Account(NamedTuple):
    total: Money
    lines: tuple[BudgetLine, ...]
    rates: tuple[Rate, ...]


def home_currency(request: Request, days: Sequence[Day]) -> str:
    return (request.budget or request.origin or days[0].city).currency


def add_up(days: Sequence[Day], currency: str, known: Sequence[Rate] = ()) -> Account:
    """Totals the costs, at the `known` rates where there are any and else at the installed ones."""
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


def left_out(request: Request) -> set[ItemKind]:
    """The kinds of item that the budget is not for."""
    caps = (wish for wish in request.wishes if isinstance(wish, Cap) and wish.per == "trip")
    return {KINDS[name] for cap in caps for name in cap.excludes}


def against_budget(request: Request, days: Sequence[Day], known: Sequence[Rate] = ()) -> Money:
    """What is left to spend, less what the budget leaves out."""
    kinds = left_out(request)
    return _sum(
        days, home_currency(request, days), known, lambda item: not item.cost.paid and item.kind not in kinds
    )


def over_budget(plan: Plan) -> Decimal:
    """The amount over budget: negative if there is money to spare, and 0 if there is no budget."""
    budget = plan.request.budget
    return (
        against_budget(plan.request, plan.days, plan.rates).amount - budget.amount if budget else Decimal(0)
    )


def already_paid(days: Sequence[Day], currency: str, known: Sequence[Rate] = ()) -> Money | None:
    is_any = any(item.cost.paid for day in days for item in day.items)
    return _sum(days, currency, known, lambda item: item.cost.paid) if is_any else None


def _sum(days: Sequence[Day], currency: str, known: Sequence[Rate], counts: Callable[[Item], bool]) -> Money:
    return add_up([day.but(items=tuple(filter(counts, day.items))) for day in days], currency, known).total
