"""Sending a crew of one's own to the workers, and getting its answer."""

import json
import re
import secrets
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from temporalio.client import WorkflowFailureError

from roadcrew.crew import RunCancelled
from roadcrew.crew.journal import Journal, RunRecord, load_run
from roadcrew.crew.redaction import Redactor
from roadcrew.errors import FleetError, InputError, NotFoundError
from roadcrew.fleet.connection import Fleet, reaching_temporal
from roadcrew.fleet.own_crews import KIND, OUTPUT
from roadcrew.models.blocking import run_blocking
from roadcrew.store import Database

MOST_INPUT_BYTES = 10_000_000


def submit(
    path: str, inputs: Mapping[str, Any] | None = None, *, run_id: str | None = None, user: str = ""
) -> str:
    """Starts the crew at `MODULE:NAME` on a worker, and returns its run's id at once.

    Submitting the same again under one `run_id` joins that run, or resumes it if it failed or was cancelled.
    """
    if not re.fullmatch(r"[\w.]+:[\w.]+", path):
        raise InputError(f"Name the crew as MODULE:NAME, like my_project.crews:research, not {path[:80]!r}.")
    run_id, redactor = run_id or secrets.token_hex(8), Redactor()
    spec = redactor.clean({"kind": KIND, "path": path, "inputs": _as_json(inputs or {})})
    with Database.open() as database:
        fleet = run_blocking(Fleet.connect(database))
        with suppress(NotFoundError):
            earlier = load_run(database, run_id)
            if (earlier.spec, earlier.user) != (spec, user):
                raise InputError(
                    f"The run id {run_id} is taken by another crew, user or inputs. Choose a new one."
                )
            if earlier.status == "finished":
                return run_id
        Journal(database, run_id, redactor).begin(user, spec)
    run_blocking(fleet.start("crew", run_id))
    return run_id


def result(run_id: str) -> str:
    """Waits for a submitted run, and returns its last task's output as text."""
    with Database.open() as database:
        if _submitted(database, run_id).status != "finished":
            fleet = run_blocking(Fleet.connect(database))
            with reaching_temporal(), suppress(WorkflowFailureError):
                run_blocking(fleet.handle(run_id).result())
        record = load_run(database, run_id)
    if record.status == "failed":
        raise FleetError(f"Run {run_id} failed: {record.error}")
    if record.status != "finished":
        raise RunCancelled(f"Run {run_id} was cancelled. To go on with it: roadcrew resume {run_id}")
    return next(
        str(step.data) for step in reversed(record.steps) if (step.kind, step.name) == ("value", OUTPUT)
    )


def cancel(run_id: str) -> None:
    """Returns once the run has stopped, which its worker learns at its next heartbeat."""
    with Database.open() as database:
        if _submitted(database, run_id).status in {"finished", "failed"}:
            return
        fleet = run_blocking(Fleet.connect(database))
        with reaching_temporal(), suppress(WorkflowFailureError):
            run_blocking(fleet.handle(run_id).cancel())
            run_blocking(fleet.handle(run_id).result())
        Journal(database, run_id, Redactor()).end("cancelled", "")


def _submitted(database: Database, run_id: str) -> RunRecord:
    record = load_run(database, run_id)
    if record.spec.get("kind") != KIND:
        raise InputError(f"Run {run_id} was not submitted to the fleet.")
    return record


def _as_json(inputs: Mapping[str, Any]) -> Any:
    try:
        text = json.dumps(dict(inputs), allow_nan=False, ensure_ascii=False)
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(f"The inputs go to another machine, so they must be JSON: {error}") from error
    if len(text.encode(errors="replace")) > MOST_INPUT_BYTES:
        raise InputError(
            f"The inputs may be {MOST_INPUT_BYTES // 10**6} MB. Have a tool fetch anything larger."
        )
    return json.loads(text)
