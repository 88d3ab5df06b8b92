"""Fits a plan to a new budget."""

from dataclasses import replace

from roadcrew.trip.brief.edits import Refusal
from roadcrew.trip.plan.budget import add_up
from roadcrew.trip.revise.keeping import spending_of
from roadcrew.trip.revise.lodging import change_hotel
from roadcrew.trip.revise.retiming import DayChange, stops_of
from roadcrew.trip.revise.working import WorkingPlan
from roadcrew.trip.schedule.hotels import Hotels
from roadcrew.trip.schedule.spending import BARE, LAVISH
from roadcrew.world.money import Money

WORTH_AN_UPGRADE = 1.25  # a budget this far above the total is spent on better beds and meals
LEVEL_STEP = 0.6


async def rebudget(work: WorkingPlan, budget: Money) -> None:
    """The sights stay if they can. The hotel, the meals and the rides follow the money."""
    if budget.amount <= 0:
        raise work.refusal("no_budget")
    work.ask(budget=budget, style=None)
    start, total = work.plan, _total(work)
    if total <= budget.amount <= WORTH_AN_UPGRADE * total:
        return
    is_richer = total <= budget.amount
    fares = _total(work, only_journeys=True)
    now = spending_of(start, start.days[0].city).level
    level = min(LAVISH, now * (max(0.0, float(budget.amount) - fares) / max(1.0, total - fares)) ** 1.3)
    while not is_richer or level > now:
        work.plan, level = start, max(BARE, level)
        try:
            await _spend(work, level)
        except Refusal:
            work.plan = start
        if _total(work) <= budget.amount:
            return
        if level == BARE:
            least = work.words.money(Money.of(round(min(total, _total(work)) + 0.5), budget.currency))
            raise work.refusal("budget_too_low", budget=work.words.money(budget), least=least)
        level *= LEVEL_STEP
    work.plan = start


async def _spend(work: WorkingPlan, level: float) -> None:
    for city in [survey.city for survey in work.surveys.values()]:
        days = [day for day in work.plan.days if day.city.id == city.id]
        spending = replace(spending_of(work.plan, city), level=level)
        nights = [item for day in days for item in day.items if item.kind == "hotel"]
        if nights and nights[0].place:
            is_fixed = work.plan.request.booked_hotel or any(item.locked for item in nights)
            hotel = Hotels(work.plan.request, work.shortlist(city), len(days)).choose(spending)
            await change_hotel(work, city, nights[0].place if is_fixed else hotel, spending=spending)
        else:
            await work.reschedule(days[0], DayChange(stops_of(days[0]), spending=spending))


def _total(work: WorkingPlan, only_journeys: bool = False) -> float:
    plan = work.plan
    days = [day.but(items=(item,)) for day, item in plan.walk("journey")] if only_journeys else plan.days
    return float(add_up(days, (plan.request.budget or plan.total).currency, plan.rates).total.amount)
