"""`roadcrew trip`: plan a trip."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from roadcrew.cli.contact import ask_for_contact
from roadcrew.cli.options import AsJson, Bookings, Data, Encoding, ModelName, Offline, Out, Today
from roadcrew.errors import OpenQuestion

if TYPE_CHECKING:
    from roadcrew.crew.events import Event
    from roadcrew.models import Model
    from roadcrew.trip.order import Order
    from roadcrew.trip.plan import Plan


def trip(
    request: Annotated[str, typer.Argument(help="What you want, in Chinese or English.")],
    data: Data = None,
    model: ModelName = None,
    offline: Offline = False,
    today: Today = None,
    out: Out = None,
    as_json: AsJson = False,
    model_seconds: Annotated[
        float | None,
        typer.Option(min=0, metavar="N", help="The cap on model time. Default: 60 if embedded, else 300."),
    ] = None,
    notes_from: Annotated[
        str | None,
        typer.Option("--from", metavar="FILE_OR_URL", help="Travel notes, whose places become must-sees."),
    ] = None,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Plan anew, though the store has an answer.")
    ] = False,
    booking: Bookings = None,
    encoding: Encoding = None,
) -> None:
    """Plan a trip, check it and store it."""
    from roadcrew.models import resolve_model
    from roadcrew.trip.api import order_for
    from roadcrew.trip.plan.store import new_plan_id
    from roadcrew.trip.research.travel_notes import read_notes
    from roadcrew.trip.understand.reading import Unanswered
    from roadcrew.world.sources.formats import with_encoding

    notes = "" if notes_from is None else read_notes(notes_from, offline)
    chosen = resolve_model(model)
    order = order_for(request, with_encoding(data or (), encoding), chosen, today, offline)
    order = order.but(model_seconds=model_seconds, notes=notes, fresh=fresh)
    ask_for_contact(request, offline)
    if booking:
        from roadcrew.cli.bookings import booked
        from roadcrew.trip.brief import Brief

        change = booked(booking, Brief(language=order.language), order.settings.today, chosen, request)
        order = order.but(change=change)
    while True:
        try:
            return run_order(order, chosen, out, as_json)
        except Unanswered as question:
            if not sys.stdin.isatty():
                raise
            answer = typer.prompt(str(question), prompt_suffix="\n> ", err=True)
            order = order.answering(question, answer).but(plan_id=new_plan_id())


def run_order(order: "Order", model: "Model | None", out: Path | None, as_json: bool) -> None:
    import asyncio

    from roadcrew import Run
    from roadcrew.cli.output import deliver, print_outline
    from roadcrew.cli.progress import Progress
    from roadcrew.store import Database
    from roadcrew.trip.api import carry_out
    from roadcrew.trip.plan.store import PlanStore
    from roadcrew.trip.shortcuts.preview import PREVIEW
    from roadcrew.trip.words import Words

    previewed: list[Event] = []

    def show_early(event: "Event") -> None:
        """Nobody waits for prose."""
        if event.text == PREVIEW:
            if not previewed:  # The page replaces one preview with the next, but a terminal would fill up.
                print_outline(event.data, "preview")
            previewed.append(event)
        elif event.data.settings.model != "none":
            print_outline(event.data)

    spec = {"kind": "trip", "order": order.model_dump(mode="json"), "out": out and str(out.absolute())}
    with Database.open() as database:
        with (
            Progress(Words(order.language), show_early) as progress,
            Run(order.plan_id, database=database, spec=spec, language=order.language),
        ):
            outcome: Plan | OpenQuestion
            try:
                outcome = asyncio.run(carry_out(order, model, PlanStore(database), progress))
            except OpenQuestion as question:
                outcome = question  # A run that ends in a question has not failed.
        if isinstance(outcome, OpenQuestion):
            raise outcome
        deliver(outcome, database, out, as_json)
