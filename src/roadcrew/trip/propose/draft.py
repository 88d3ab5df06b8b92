"""Puts the answers of the crew's first steps into a plan."""

from collections.abc import Sequence

from roadcrew.trip.brief import Request
from roadcrew.trip.order import Order
from roadcrew.trip.plan import Choice, Plan
from roadcrew.trip.research.expert import Advice
from roadcrew.trip.research.saved import with_saved_places
from roadcrew.trip.research.travel_notes import with_notes
from roadcrew.world.atlas import Atlas
from roadcrew.world.money import Money
from roadcrew.world.place import City


def cities_to_visit(request: Request, choice: Choice | None) -> Sequence[City]:
    return [row.city for row in choice.candidates if row.chosen] if choice else request.destinations


async def full_request(order: Order, request: Request, choice: Choice | None, atlas: Atlas) -> Request:
    """The request with the places from travel notes and saved lists, once the cities are known."""
    cities = cities_to_visit(request, choice)
    if order.notes:
        request = await with_notes(request, order.notes, cities, atlas)
    await atlas.passed_over(cities)
    return await with_saved_places(request, cities, atlas)


def blank_plan(order: Order, request: Request, choice: Choice | None) -> Plan:
    nothing = Money.of(0, request.destinations[0].currency)
    plan = Plan(id=order.plan_id, request=request, days=(), total=nothing, settings=order.settings)
    answered_by = {"read": request.read_by, **({"choose": choice.answered_by} if choice else {})}
    return plan.but(choice=choice, answered_by=answered_by)


def with_advice(plan: Plan, advice: Sequence[Advice]) -> Plan:
    days = []
    for day in plan.days:
        events = (event for one in advice if one.guide.city == day.city for event in one.events)
        days.append(day.but(occasions=(*day.occasions, *(e for e in events if e.date == day.date))))
    answered_by = "agent" if any(one.answered_by == "agent" for one in advice) else "fallback"
    return plan.but(
        days=tuple(days),
        guides=tuple(one.guide for one in advice),
        warnings=(*plan.warnings, *(warning for one in advice for warning in one.warnings)),
        answered_by={**plan.answered_by, "shortlist": answered_by},
    )
