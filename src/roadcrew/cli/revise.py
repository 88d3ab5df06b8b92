"""`roadcrew revise`: change a stored plan."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from roadcrew.cli.options import AsJson, Bookings, ModelName, Offline, Out, PlanId
from roadcrew.errors import OpenQuestion


def revise(
    plan_id: PlanId,
    comment: Annotated[
        str, typer.Argument(help="What to change, a question, or your answer to the last one.")
    ] = "",
    item: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="An item that it is about. Repeatable.")
    ] = None,
    marked: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The plan's PDF, with your marks on it.")
    ] = None,
    model: ModelName = None,
    offline: Offline = False,
    out: Out = None,
    as_json: AsJson = False,
    booking: Bookings = None,
) -> None:
    """Change a plan as little as a comment asks. It keeps its data, its settings and its model."""
    from roadcrew.cli.output import deliver
    from roadcrew.revising import comment_on
    from roadcrew.store import Database
    from roadcrew.trip.revise.conversation import Answer
    from roadcrew.trip.revise.phrases import options_of, phrases, with_options

    items = [id.lstrip("#") for id in item or ()]
    change = None
    if booking:
        from roadcrew.cli.bookings import booked
        from roadcrew.models import resolve_model
        from roadcrew.trip.plan.store import PlanStore

        with Database.open() as database:
            old = PlanStore(database).load(plan_id)
        change = booked(booking, old.brief, old.settings.today, resolve_model(model or old.settings.model))
    while True:
        try:
            outcome = comment_on(plan_id, comment, items, marked, model, change=change)
            break
        except OpenQuestion as question:
            if not sys.stdin.isatty():
                raise OpenQuestion(with_options(question)) from None
            comment = typer.prompt(f"{with_options(question)}\n", prompt_suffix="\n> ", err=True)
            marked = None if options_of(question) else marked
    if isinstance(outcome, Answer):
        print(json.dumps({"answer": outcome.text}, ensure_ascii=False) if as_json else outcome.text)
        return
    plan = outcome.plan
    heading = phrases(plan.request.language)("version", version=plan.version)
    remark = "\n".join(filter(None, ["\n  • ".join([heading, *outcome.changes]), outcome.answer]))
    with Database.open() as database:
        deliver(plan, database, out, as_json, remark)
