"""`roadcrew run` and `roadcrew resume`."""

import logging
import os
import pkgutil
import secrets
import sys
import traceback
from collections.abc import Iterator, Mapping
from contextlib import chdir, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from roadcrew.cli.options import Inputs, Offline, named_inputs
from roadcrew.errors import InputError, NotFoundError, RoadcrewError
from roadcrew.settings import environment

if TYPE_CHECKING:
    from roadcrew.crew import Event
    from roadcrew.crew.journal import RunRecord

# The `kind` in a run's spec, and the function that takes its RunRecord and finishes it.
RESUMERS = {
    "fleet": "roadcrew.cli.worker:resume_submitted",
    "program": "roadcrew.cli.run:resume_program",
    "trip": "roadcrew.cli.run:resume_trip",
    "lunch": "roadcrew.cli.lunch:resume_lunch",
    "story": "roadcrew.cli.story:resume_story",
}
ModelSeconds = Annotated[
    float | None,
    typer.Option(min=0, metavar="N", help="The cap on model time. Default: ROADCREW_MODEL_SECONDS, or 3600."),
]
ProgramPath = Annotated[
    Path, typer.Argument(help="A script, a CrewAI project, a crew.jsonc, or a folder of YAML.")
]
OtherModel = Annotated[str | None, typer.Option(help="Use this model in place of the program's.")]
GIVEN = ("path", "arguments", "inputs")


def run(
    path: ProgramPath = Path(),
    arguments: Annotated[list[str] | None, typer.Argument(help="For the script, after --.")] = None,
    inputs: Inputs = None,
    model: OtherModel = None,
    run_id: Annotated[str | None, typer.Option(help="The name to resume it by.")] = None,
    offline: Offline = False,
    model_seconds: ModelSeconds = None,
) -> None:
    """Run a crew or a flow. CrewAI programs run unchanged, with CrewAI not installed."""
    spec = _spec(path, inputs, model, offline) | {
        "arguments": arguments or [],
        "model_seconds": model_seconds,
    }
    earlier = _load(run_id, missing_ok=True) if run_id else None
    if earlier and any(earlier.spec.get(key) != spec[key] for key in GIVEN if not _held_a_key(earlier, key)):
        raise InputError(
            f"The run id {run_id} is taken by another program or other inputs. Choose a new one."
        )
    _run_program(run_id or secrets.token_hex(3), spec, resume=bool(earlier))


def run_instead(
    function: str, given: list[Any], path: Path, inputs: list[str] | None, model: str | None, offline: bool
) -> None:
    """Runs the program, whose first kickoff calls `function(crew, *given, inputs)` of compat.training."""
    spec = _spec(path, inputs, model, offline) | {"instead": [function, *given]}
    _run_program(secrets.token_hex(3), spec, resume=False)


def _spec(path: Path, inputs: list[str] | None, model: str | None, offline: bool) -> dict[str, Any]:
    where = {"kind": "program", "path": str(path.resolve()), "cwd": str(Path.cwd()), "arguments": []}
    return {**where, "inputs": named_inputs(inputs), "model": model, "offline": offline}


def resume(
    run_id: Annotated[str, typer.Argument(help="As `roadcrew runs` lists it.")], offline: Offline = False
) -> None:
    """Finish a run that was stopped or killed. No finished call is made again."""
    record = _load(run_id)
    assert record is not None
    if (kind := record.spec.get("kind")) not in RESUMERS:
        raise InputError(f"{run_id} was started from code. To resume it, run that code with the same run id.")
    pkgutil.resolve_name(RESUMERS[kind])(record)


def resume_program(record: "RunRecord") -> None:
    if any(_held_a_key(record, key) for key in GIVEN):
        raise InputError(
            f"That run was given a key, which was not stored. Repeat its command with --run-id {record.id}."
        )
    _run_program(record.id, record.spec, resume=True, user=record.user)


def _held_a_key(record: "RunRecord", part: str) -> bool:
    from roadcrew.crew.redaction import MASK

    return MASK in str(record.spec.get(part))


def resume_trip(record: "RunRecord") -> None:
    from roadcrew.cli.trip import run_order
    from roadcrew.models import resolve_model
    from roadcrew.trip.order import Order

    order, out = Order.model_validate(record.spec["order"]), record.spec["out"]
    run_order(order, resolve_model(order.settings.model), out and Path(out), False)


def _load(run_id: str, *, missing_ok: bool = False) -> "RunRecord | None":
    from roadcrew.crew.journal import load_run
    from roadcrew.store import Database

    with closing(Database.open()) as database:
        try:
            return load_run(database, run_id)
        except NotFoundError:
            if missing_ok:
                return None
            raise


def _run_program(run_id: str, spec: Mapping[str, Any], *, resume: bool, user: str = "") -> None:
    from roadcrew.compat import training
    from roadcrew.compat.hooks import CREWAI_HOOKS
    from roadcrew.compat.launch import launched
    from roadcrew.compat.program import Program, find_crew
    from roadcrew.crew import Run
    from roadcrew.crew.limits import command_limits

    path, inputs, arguments = Path(spec["path"]), spec.get("inputs", {}), spec["arguments"]
    for needed in (path, Path(spec["cwd"])):
        if not needed.exists():
            raise NotFoundError(f"There is no file or folder {needed}.")
    crew, home = find_crew(path), path if path.is_dir() else path.parent
    if isinstance(crew, Program):
        if inputs and not crew.takes_inputs:
            raise InputError(f"{crew.file.name} gives its crew its own inputs, so it takes no --input.")
        is_project, start = path.is_dir(), partial(crew.run, arguments, inputs)
    else:
        if arguments:
            raise InputError(f"This crew takes no {arguments[0]!r}. Give --input NAME=VALUE.")
        is_project, start = crew.is_project, partial(crew.run, inputs)

    # A project runs in its own folder, as under `crewai run`; anything else runs where it was asked for.
    folder = home if is_project else Path(spec["cwd"])
    _load_environment(spec, folder, home)
    replayed: list[Event] = []

    def listen(event: "Event") -> None:
        _report(event)
        if event.kind == "model_replied" and event.replayed:
            replayed.append(event)

    name, *given = spec.get("instead") or [""]

    def instead(crew: Any, inputs: Any) -> Any:
        return getattr(training, name)(crew, *given, inputs)

    limits = command_limits(spec.get("model_seconds"))
    journaled = Run(
        run_id, limits=limits, spec=spec, resume=resume, user=user, on_event=listen, hooks=CREWAI_HOOKS
    )
    with _each_warning_once(), _program_errors(), journaled:
        with chdir(folder), launched(journaled.root, spec.get("model"), instead if name else None):
            print(f"Run {run_id}. If it stops: roadcrew resume {run_id}", file=sys.stderr)
            result = start()
        if result is not None:
            print(result)
    usage = journaled.usage
    summary = f"Run {run_id} finished: {usage.calls} model calls, {usage.total_tokens:,} tokens."
    print(summary + f" {len(replayed)} of the calls came from its journal." * bool(replayed), file=sys.stderr)


def _report(event: "Event") -> None:
    """What a program's own printing would leave out, and its user must know."""
    notes = []
    if event.kind == "crew_finished":
        notes += [f"Interrupted, so it may or may not have happened: {call}" for call in event.data.uncertain]
        notes += [f"Left undone for want of budget: {task}" for task in event.data.unfinished]
        notes += [f"{objection.agent} dissents: {objection.reason}" for objection in event.data.dissent]
    if event.kind == "task_finished" and event.data.reason:
        notes.append(f"The task {event.task!r} did not end in the ordinary way: {event.data.reason}.")
    if event.kind == "tool_failed":
        notes.append(f"The tool {event.text!r} failed, and the model was told: {event.data}")
    for note in notes:
        print(note, file=sys.stderr)


def _load_environment(spec: Mapping[str, Any], *folders: Path) -> None:
    for folder in folders:
        with chdir(folder):
            os.environ.update(environment())  # CrewAI loads .env on import, and programs count on it
    if spec.get("offline"):
        os.environ["ROADCREW_OFFLINE"] = "1"
    if spec.get("model"):
        os.environ["ROADCREW_MODEL"] = spec["model"]


@contextmanager
def _each_warning_once() -> Iterator[None]:
    said: set[str] = set()

    def is_new(record: logging.LogRecord) -> bool:
        count = len(said)
        said.add(record.getMessage())
        return len(said) > count

    logging.getLogger("roadcrew.compat").addFilter(is_new)
    try:
        yield
    finally:
        logging.getLogger("roadcrew.compat").removeFilter(is_new)


@contextmanager
def _program_errors() -> Iterator[None]:
    """The program's own faults get Python's traceback, and ours stay one line."""
    try:
        yield
    except RoadcrewError:
        raise
    except Exception as error:
        # CrewAI's project template wraps every failure in a bare Exception.
        if type(error) is Exception and isinstance(error.__context__, RoadcrewError):
            raise error.__context__ from None
        traceback.print_exc()
        raise typer.Exit(1) from error
