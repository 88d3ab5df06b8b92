"""The commands that look after stored plans: plans, show, undo and confirm."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from roadcrew.cli.options import AsJson, Offline, Out, PlanId

if TYPE_CHECKING:
    from roadcrew.trip.plan import Plan
    from roadcrew.trip.plan.store import PlanStore

Version = Annotated[
    int | None, typer.Option(min=1, max=10**6, metavar="N", help="Default: the current version.")
]


def plans(
    plan_id: Annotated[
        str | None, typer.Argument(help="List this plan's versions, and what each changed.")
    ] = None,
    offline: Offline = False,
) -> None:
    """List the stored plans, the latest first."""
    from roadcrew.store import Database
    from roadcrew.trip.plan.store import PlanStore

    with Database.open() as database:
        store = PlanStore(database)
        if plan_id is None:
            for one in store.summaries():
                final = f", final: {one.confirmed}" if one.confirmed else ""
                typer.echo(
                    f"{one.id}  {one.updated.astimezone():%Y-%m-%d %H:%M}  "
                    f"{one.title}  (version {one.current}{final})"
                )
            return
        head = store.summary(plan_id)
        for version in store.versions(plan_id):
            marks = [
                word
                for word, number in (("current", head.current), ("final", head.confirmed))
                if number == version.version
            ]
            when = f"{version.created.astimezone():%Y-%m-%d %H:%M}"
            heading = "  ".join(
                [str(version.version), when, *(f"[{mark}]" for mark in marks), version.comment]
            )
            typer.echo("\n  • ".join([heading, *version.changes]))


def show(
    plan_id: PlanId,
    version: Version = None,
    offline: Offline = False,
    out: Out = None,
    as_json: AsJson = False,
) -> None:
    """Print a stored plan, or write its files again."""
    _hand_over(lambda store: store.load(plan_id, version), offline, out, as_json)


def undo(plan_id: PlanId, offline: Offline = False, out: Out = None, as_json: AsJson = False) -> None:
    """Go back to the version before the last revision."""
    _hand_over(lambda store: store.undo(plan_id), offline, out, as_json)


def confirm(
    plan_id: PlanId,
    version: Version = None,
    offline: Offline = False,
    out: Out = None,
    as_json: AsJson = False,
) -> None:
    """Mark a version as final. It is preferred when you ask for the same trip again."""
    _hand_over(lambda store: store.confirm(plan_id, version), offline, out, as_json)


def _hand_over(act: "Callable[[PlanStore], Plan]", offline: bool, out: Path | None, as_json: bool) -> None:
    from roadcrew.cli.output import deliver
    from roadcrew.store import Database
    from roadcrew.trip.plan.store import PlanStore

    with Database.open() as database:
        deliver(act(PlanStore(database)), database, out, as_json, offline=offline)
