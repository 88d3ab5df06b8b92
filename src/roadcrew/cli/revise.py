"""`roadcrew revise`: change a stored plan."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from roadcrew.cli.options import AsJson, ModelName, Offline, Out, PlanId
from roadcrew.errors import OpenQuestion


def revise(
    plan_id: PlanId,
    comment: Annotated[str, typer.Argument(help="What to change, in Chinese or English.")] = "",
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
) -> None:
    """Change a plan as little as a comment asks. It keeps its data, its settings and its model."""
    from roadcrew.cli.output import deliver
    from roadcrew.store import Database
    from roadcrew.trip.revise import revise_plan
    from roadcrew.trip.revise.phrases import phrases

    while True:
        try:
            revision = revise_plan(plan_id, comment, [id.lstrip("#") for id in item or ()], marked, model)
            break
        except OpenQuestion as question:
            if not sys.stdin.isatty():
                raise
            comment = typer.prompt(f"{question}\n", default=comment or None, prompt_suffix="\n> ", err=True)
    plan = revision.plan
    heading = phrases(plan.request.language)("version", version=plan.version)
    with Database.open() as database:
        deliver(plan, database, out, as_json, "\n  • ".join([heading, *revision.changes]))
