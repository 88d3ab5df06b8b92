"""`roadcrew runs`."""

import json
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from roadcrew.cli.options import Offline

if TYPE_CHECKING:
    from roadcrew.crew.journal import RunRecord, StepRecord

PREVIEW_CHARS = 60
SHOWN = ("text", "result", "reason", "error")
STEP_WORDS = {"tool_started": "tool (unfinished)", "abandoned": "model (given up)", "task": "task done"}


def runs(
    run_id: Annotated[str | None, typer.Argument(help="Show this run's steps.")] = None,
    limit: Annotated[int, typer.Option(min=1, max=10_000, help="How many runs to list.")] = 20,
    as_json: Annotated[bool, typer.Option("--json", help="Print the whole record as JSON.")] = False,
    offline: Offline = False,
) -> None:
    """List the latest runs, or show one with its steps, tokens and time."""
    from roadcrew.crew.journal import list_runs, load_run
    from roadcrew.crew.liveness import RunLock
    from roadcrew.store import Database

    with closing(Database.open()) as database:
        records = [load_run(database, run_id)] if run_id else list_runs(database, limit=limit)
        alive = {one.id for one in records if one.status == "running" and RunLock(database, one.id).is_held()}
    if as_json:
        listed = [asdict(record) for record in records]
        print(json.dumps(listed[0] if run_id else listed, ensure_ascii=False, indent=1, default=str))
        return
    if not records:
        print("No runs yet.")
        return
    print_columns(
        [
            ("RUN", "STATUS", "STARTED", "CALLS", "TOKENS", "SECONDS", "WHAT"),
            *(_summary(record, record.id in alive) for record in records),
        ]
    )
    if run_id:
        steps = [_step(step) for step in records[0].steps if step.kind != "value"]
        print()
        print_columns([("STEP", "AGENT", "NAME", "TOKENS IN", "OUT", "SECONDS", "RESULT"), *steps])
        if records[0].error:
            print(f"\nError: {_line(records[0].error, 500)}")


def print_columns(rows: list[tuple[str, ...]]) -> None:
    """Aligned, and never wrapped or cut, so that a line can be searched for."""
    from rich.cells import cell_len, set_cell_size

    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(set_cell_size, row, widths)).rstrip())


def _summary(record: "RunRecord", is_alive: bool) -> tuple[str, ...]:
    spec = record.spec
    subject = Path(spec["path"]).name if "path" in spec else spec.get("order", spec).get("text", "")
    return (
        record.id,
        "unfinished" if record.status == "running" and not is_alive else record.status,
        f"{record.started.astimezone():%Y-%m-%d %H:%M}",
        str(record.usage.calls),
        str(record.usage.total_tokens),
        f"{record.seconds:.1f}",
        _line(f"{spec.get('kind', 'code')} {subject}"),
    )


def _step(step: "StepRecord") -> tuple[str, ...]:
    data: dict[str, Any] = step.data if isinstance(step.data, dict) else {}
    calls = [f"{call['name']} {call['arguments']}" for call in data.get("tool_calls", ())]
    return (
        STEP_WORDS.get(step.kind, step.kind),
        _line(step.agent, 24),
        _line(step.name, 32),
        str(step.prompt_tokens or ""),
        str(step.completion_tokens or ""),
        f"{step.seconds:.2f}" if step.seconds else "",
        _line("; ".join(calls) or str(next(filter(None, map(data.get, SHOWN)), ""))),
    )


def _line(text: str, length: int = PREVIEW_CHARS) -> str:
    """On one line, and without the control codes that a page or a model could send to the terminal."""
    line = "".join(filter(str.isprintable, " ".join(text.split())))
    return line if len(line) <= length else line[: length - 3] + "..."
