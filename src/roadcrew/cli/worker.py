"""`roadcrew worker` and `roadcrew submit`: the fleet."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from roadcrew.cli.options import Inputs, Offline, named_inputs

if TYPE_CHECKING:
    from roadcrew.crew.journal import RunRecord


def worker(
    runs: Annotated[int, typer.Option(metavar="N", min=1, max=1000, help="How many to hold at once.")] = 16,
    metrics: Annotated[
        str | None, typer.Option(metavar="IP:PORT", help="Serve /metrics there, for Prometheus.")
    ] = None,
    offline: Offline = False,
) -> None:
    """Take runs from a fleet. Needs ROADCREW_TEMPORAL and ROADCREW_DATABASE."""
    import asyncio

    from roadcrew.compat.imports import crewai_names
    from roadcrew.fleet.worker import work
    from roadcrew.store import Database
    from roadcrew.web.jobs.queue import JobQueue

    sys.path.append(str(Path.cwd()))  # Submitted crews are imported from here too.
    with Database.open() as database, crewai_names():
        asyncio.run(work(database, JobQueue(database), runs, metrics))


def submit(
    path: Annotated[str, typer.Argument(metavar="MODULE:NAME", help="A crew, a flow, or what makes one.")],
    inputs: Inputs = None,
    run_id: Annotated[str | None, typer.Option(help="The name to find or resume it by.")] = None,
    wait: Annotated[bool, typer.Option(help="Print its output. With --no-wait, print its id.")] = True,
    offline: Offline = False,
) -> None:
    """Run a crew or a flow of your own on a fleet's workers, which must be able to import it."""
    from roadcrew import fleet

    run_id = fleet.submit(path, named_inputs(inputs), run_id=run_id)
    if wait:
        print(f"Run {run_id}. It goes on if you leave: roadcrew resume {run_id}", file=sys.stderr)
    print(fleet.result(run_id) if wait else run_id)


def resume_submitted(record: "RunRecord") -> None:
    from roadcrew import fleet

    fleet.submit(record.spec["path"], record.spec["inputs"], run_id=record.id, user=record.user)
    print(fleet.result(record.id))
