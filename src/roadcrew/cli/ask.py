"""`roadcrew ask`: a question about a stored plan."""

from typing import Annotated

import typer

from roadcrew.cli.options import ModelName, Offline, PlanId


def ask(
    plan_id: PlanId,
    question: Annotated[str, typer.Argument(help="Such as “why this hotel?” or “一共花多少钱？”.")],
    item: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="An item that it is about. Repeatable.")
    ] = None,
    model: ModelName = None,
    offline: Offline = False,
) -> None:
    """Answer a question from a plan and its sources. The plan stays as it is."""
    from roadcrew.revising import ask_plan

    print(ask_plan(plan_id, question, [id.lstrip("#") for id in item or ()], model))
