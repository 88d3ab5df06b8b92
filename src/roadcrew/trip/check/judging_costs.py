"""Whether a plan keeps to a cap on its total, a night or a meal."""

from decimal import Decimal
from typing import Literal

from roadcrew.trip.brief.wishes import Cap
from roadcrew.trip.plan import Plan
from roadcrew.world.exchange import convert
from roadcrew.world.money import Money, format_money

KINDS = {"fares": "journey", "hotels": "hotel", "night": "hotel", "meal": "meal"}


def judge(plan: Plan, cap: Cap) -> tuple[Literal["met", "unmet"], str, dict[str, str]]:
    """The status, and the key and the fields of the sentence that says why."""
    currency = cap.amount.currency
    rates = {rate.base: rate.rate for rate in plan.rates if rate.quote == currency}

    def in_currency(amount: Decimal, paid_in: str) -> Decimal:
        if paid_in in rates:
            return amount * rates[paid_in]
        return convert(Money(amount=amount, currency=paid_in), currency).amount

    items = [item for _, item in plan.walk() if not item.cost.paid]
    if cap.per == "trip":
        costs = [item.cost for item in items if item.kind not in [KINDS[one] for one in cap.excludes]]
        spent = sum((in_currency(cost.amount, cost.currency) for cost in costs), Decimal(0))
    else:
        costs = [item.cost for item in items if item.kind == KINDS[cap.per]]
        spent = max((in_currency(cost.each, cost.currency) for cost in costs), default=Decimal(0))
    shown = format_money(Money.of(round(spent), currency), plan.brief.language)
    return "met" if round(spent) <= cap.amount.amount else "unmet", f"spent_{cap.per}", {"sum": shown}
