"""The trip crew. Models judge, code computes, and a checker decides."""

import asyncio

from roadcrew import Crew, Task, TaskContext
from roadcrew.models import Model
from roadcrew.trip.brief import Request, request_of
from roadcrew.trip.check import check
from roadcrew.trip.order import Order
from roadcrew.trip.plan import Choice, Plan
from roadcrew.trip.present import concierge
from roadcrew.trip.prompts import Calls
from roadcrew.trip.propose import designed
from roadcrew.trip.propose.draft import blank_plan, cities_to_visit, full_request, with_advice
from roadcrew.trip.research import expert, selector
from roadcrew.trip.research.gather import without_empty_cities
from roadcrew.trip.understand.intake import take_in
from roadcrew.world.atlas import Atlas


def trip_crew(order: Order, atlas: Atlas, model: Model | None) -> Crew:
    """Besides the runtime's events it emits "brief" and "request" once read, and "timetable" once checked."""
    calls = Calls()

    async def read(context: TaskContext) -> Request:
        """The receptionist brings the brief up to date, or raises the one open question."""
        heard = await take_in(order, atlas, model)
        context.emit("brief", heard.brief)
        request = request_of(heard.brief, heard.read_by)
        await expert.write_notes(request, () if request.choose else request.destinations, atlas, model, calls)
        request = await without_empty_cities(request, atlas)
        request = await selector.with_ideas(request, atlas)
        context.emit("request", request)
        return request

    async def choose(context: TaskContext) -> Choice | None:
        """The city selector weighs the candidates, on a table made by code."""
        request: Request = context["read"]
        return await selector.choose(request, atlas, model) if request.choose else None

    async def notes(context: TaskContext) -> Request:
        """Code adds the places of any travel notes to the must-sees."""
        return await full_request(order, context["read"], context["choose"], atlas)

    async def shortlist(context: TaskContext) -> list[expert.Advice]:
        """Code ranks each city's places, and the researcher adds what the web says."""
        request: Request = context["notes"]
        cities = cities_to_visit(request, context["choose"])
        if context["choose"]:
            calls.take()  # the selector's
            await expert.write_notes(request, cities, atlas, model, calls)
        return [await expert.advise(request, city, atlas, model, calls) for city in cities]

    async def schedule(context: TaskContext) -> Plan:
        """The local expert, or else code, sketches the days. The solver times and prices them."""
        advice: list[expert.Advice] = context["shortlist"]
        plan = blank_plan(order, context["notes"], context["choose"])
        return with_advice(
            await designed(plan, [one.shortlist for one in advice], atlas, model, calls), advice
        )

    async def judge(context: TaskContext) -> Plan:
        """Code that shares no logic with the scheduler gives the verdict."""
        plan: Plan = context["schedule"]
        surveys = [one.shortlist.survey for one in context["shortlist"]]
        plan = plan.but(verdict=await asyncio.to_thread(check, plan, surveys))
        context.emit("timetable", plan)
        return plan

    async def write(context: TaskContext) -> Plan:
        """The concierge says why each stop, days in parallel. It cannot change a place, a time or a price."""
        return await concierge.write(await expert.pictured(context["check"], atlas, model), model)

    steps = {
        "read": read,
        "choose": choose,
        "notes": notes,
        "shortlist": shortlist,
        "schedule": schedule,
        "check": judge,
        "write": write,
    }
    return Crew(name="trip", tasks=[Task(name=name, code=step) for name, step in steps.items()], llm=model)
