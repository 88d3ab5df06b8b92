"""A user's own crew or flow on a worker: its import path, inputs and output are in the store."""

import logging
import pkgutil
from typing import Any

from roadcrew.crew import Crew, Run
from roadcrew.crew.journal import Journal, load_run
from roadcrew.crew.limits import command_limits
from roadcrew.crew.output import as_text
from roadcrew.crew.pacing import StoredWindow
from roadcrew.crew.redaction import Redactor
from roadcrew.crew.state import Gate
from roadcrew.errors import InputError, NotFoundError, RoadcrewError, StoreError
from roadcrew.flow import Flow
from roadcrew.models.blocking import in_thread
from roadcrew.store import Database

KIND = "fleet"
OUTPUT = "output"

log = logging.getLogger(__name__)


async def carry_out_crew(database: Database, run_id: str, gate: Gate) -> None:
    """Ends the run. If this is cancelled, killed or raises StoreError, call it again."""
    record = await in_thread(lambda: load_run(database, run_id))
    if record.status == "finished":
        return
    run = Run(
        run_id,
        limits=command_limits(),
        user=record.user,
        database=database,
        rate_limiter=StoredWindow(database),
        gate=gate,
        exclusive=False,
        ask_human=_nobody_to_ask,
    )
    try:
        async with run:
            crew = await in_thread(lambda: _find(record.spec["path"]))
            output = await crew.kickoff_async(record.spec["inputs"])
            await run.root.record(OUTPUT, "value", OUTPUT, as_text(output))
    except StoreError:
        raise
    except (Exception, SystemExit) as error:
        log.warning("Run %s failed: %s", run_id, error, exc_info=not isinstance(error, RoadcrewError))


def give_up_crew(database: Database, run_id: str, attempts: int) -> None:
    Journal(database, run_id, Redactor()).end("failed", f"It was interrupted {attempts} times, and given up.")


def _find(path: str) -> Crew | Flow[Any]:
    """A crew, a flow's class, a function that makes either, or a class with a `crew` method."""
    try:
        found: Any = pkgutil.resolve_name(path)
    except (ImportError, AttributeError) as error:
        raise NotFoundError(f"The worker cannot import {path}: {error}") from error
    if isinstance(found, type) and hasattr(found, "crew") and Flow not in found.__mro__:
        found = found().crew
    if isinstance(found, Flow):
        raise InputError(f"{path} has one state, which its runs would share. Name the flow's class.")
    crew = found() if callable(found) else found
    if not isinstance(crew, Crew | Flow):
        raise InputError(
            f"{path} must be a crew or a flow, or make one, but it gives a {type(crew).__name__}."
        )
    return crew


def _nobody_to_ask(_answer: str) -> str:
    raise InputError("The run asks for human input, but a worker has nobody to ask.")
