"""The planner as an MCP server. Its sources and its model are set when it starts: no tool takes a path."""

import datetime as dt
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel, Field

from roadcrew import lunch as lunches
from roadcrew import render
from roadcrew.errors import OpenQuestion, RoadcrewError
from roadcrew.models import Model
from roadcrew.render.view import view_of
from roadcrew.revising import ask_plan, comment_on
from roadcrew.trip.api import plan_trip
from roadcrew.trip.plan import Plan
from roadcrew.trip.revise.conversation import Answer
from roadcrew.trip.revise.phrases import options_of


class Trip(BaseModel):
    question: str | None = Field(
        None,
        description="Put this to the user. Then call `plan` with the answer added, or `revise` with it alone",
    )
    options: tuple[str, ...] = Field((), description="The answers that the question offers")
    answer: str | None = Field(None, description="To a question in the comment")
    plan_id: str | None = None
    version: int | None = None
    passed_checks: bool | None = None
    changes: tuple[str, ...] = ()
    stops: dict[str, str] = Field({}, description="By the item id that `revise` takes")
    guide: str = Field("", description="Markdown")


def planner_server(
    data: tuple[str, ...], model: Model | None, offline: bool, today: dt.date | None
) -> MCPServer:
    server = MCPServer("roadcrew", log_level="WARNING")

    @server.tool()
    def plan(
        request: Annotated[str, Field(description="The traveller's own words, in Chinese or English")],
    ) -> Trip:
        """Plan a trip from sourced places, checked for opening hours, travel times and budget."""
        with _explained():
            try:
                return _trip(plan_trip(request, data, model or "none", today, offline))
            except OpenQuestion as question:
                return Trip(question=str(question))

    @server.tool()
    def revise(
        plan_id: str,
        comment: Annotated[str, Field(description="What to change, in the traveller's words")],
        items: Annotated[tuple[str, ...], Field(description="The ids of the stops that it is about")] = (),
    ) -> Trip:
        """Change a planned trip, and check it again. Earlier versions are kept, and "undo" goes back."""
        with _explained():
            try:
                outcome = comment_on(plan_id, comment, items, model=model or "none")
            except OpenQuestion as question:
                return Trip(question=str(question), options=tuple(options_of(question)), plan_id=plan_id)
        if isinstance(outcome, Answer):
            return Trip(answer=outcome.text, plan_id=plan_id)
        return _trip(outcome.plan, outcome.changes).model_copy(update={"answer": outcome.answer or None})

    @server.tool()
    def ask(
        plan_id: str,
        question: Annotated[str, Field(description="About costs, hours, rides, bookings, reasons and so on")],
        items: Annotated[tuple[str, ...], Field(description="The ids of the stops that it is about")] = (),
    ) -> str:
        """Answer a question from a planned trip and its sources. Nothing is changed."""
        with _explained():
            return ask_plan(plan_id, question, items, model or "none")

    @server.tool()
    def lunch(
        near: Annotated[str, Field(description="The workplace: a name, an address or LAT,LON")],
        budget: Annotated[str, Field(description="A person: 20-50, 50 or €15")] = "",
        walk: Annotated[int, Field(description="Minutes, one way")] = 10,
        start: dt.date | None = None,
        wishes: Annotated[str, Field(description="Diets, dislikes and allergies")] = "",
    ) -> str:
        """Plan a working week of lunches near a workplace, as Markdown."""
        order = lunches.LunchOrder(near=near, budget=budget, walk=walk, start=start, wishes=wishes)
        order = order.but(data=data, offline=offline, today=today or order.today)
        with _explained():
            return lunches.to_markdown(lunches.plan_lunches(order, model or "none"))

    return server


def _trip(plan: Plan, changes: tuple[str, ...] = ()) -> Trip:
    days = view_of(plan).days
    return Trip(
        plan_id=plan.id,
        version=plan.version,
        passed_checks=bool(plan.verdict and plan.verdict.passed),
        changes=changes,
        stops={row.id: f"{day.id} {row.time} {row.name}" for day in days for row in day.rows if row.number},
        guide=render.to_markdown(plan),
    )


@contextmanager
def _explained() -> Iterator[None]:
    """The SDK hides the message of any other error from the caller."""
    try:
        yield
    except RoadcrewError as error:
        raise ToolError(str(error)) from error
