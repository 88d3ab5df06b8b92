"""The stored record of a run: written step by step, replayed on resume, and read by `roadcrew runs`."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal

from sqlalchemy import Select, case, func, select
from sqlalchemy.dialects import postgresql, sqlite

from roadcrew.crew.redaction import Redactor
from roadcrew.errors import InputError, NotFoundError
from roadcrew.models import Usage
from roadcrew.store import Database
from roadcrew.store.tables.runs import run_steps, runs

Status = Literal["running", "finished", "failed", "cancelled"]
LONGEST_RUN_ID = 200
MOST_ANSWERS_SEARCHED = 1000


@dataclass(frozen=True, kw_only=True)
class StepRecord:
    """`kind` is model, abandoned, tool, tool_started (begun and never finished), task or value."""

    kind: str
    name: str
    task: str
    agent: str
    data: Any
    prompt_tokens: int
    completion_tokens: int
    seconds: float
    at: float


@dataclass(frozen=True, kw_only=True)
class RunRecord:
    """A run that was killed stays "running". `seconds` is from its start to its latest step or its end."""

    id: str
    user: str
    spec: Mapping[str, Any]
    status: Status
    error: str
    started: datetime
    seconds: float
    usage: Usage
    steps: tuple[StepRecord, ...] = ()


class Journal:
    def __init__(self, database: Database, run_id: str, redactor: Redactor) -> None:
        if not (run_id.strip() and run_id.isprintable() and len(run_id) <= LONGEST_RUN_ID):
            raise InputError(f"A run id is 1 to {LONGEST_RUN_ID} printable characters, not {run_id[:60]!r}.")
        self._database, self._run_id, self._redactor = database, run_id, redactor
        self._insert = sqlite.insert if database.is_sqlite else postgresql.insert
        self.earlier: dict[str, tuple[str, Any]] = {}
        """The kind and data of each step that earlier attempts recorded, by key."""

    def begin(self, user: str, spec: Mapping[str, Any]) -> None:
        now = time.time()
        state = {"status": "running", "error": "", "updated": now}
        row = {"id": self._run_id, "owner": user, "spec": self._redactor.clean(spec), "started": now, **state}
        with self._database.transaction() as connection:
            connection.execute(self._insert(runs).values(row).on_conflict_do_nothing())
            mine = runs.update().where(runs.c.id == self._run_id, runs.c.owner == user)
            if not connection.execute(mine.values(state)).rowcount:
                raise InputError(f"The run id {self._run_id!r} belongs to another user. Choose another.")
            steps = select(run_steps.c.key, run_steps.c.kind, run_steps.c.data)
            found = connection.execute(steps.where(run_steps.c.run_id == self._run_id))
            self.earlier = {key: (kind, data) for key, kind, data in found}

    def write(self, key: str, step: StepRecord) -> None:
        row = self._redactor.clean(vars(step))
        row |= {column: row[column].replace("\0", "") for column in ("name", "task", "agent")}
        insert = self._insert(run_steps).values(run_id=self._run_id, key=key, **row)
        with self._database.transaction() as connection:
            connection.execute(insert.on_conflict_do_update(index_elements=["run_id", "key"], set_=row))

    def end(self, status: Status, error: str) -> None:
        state = {
            "status": status,
            "error": self._redactor.clean(error).replace("\0", ""),
            "updated": time.time(),
        }
        # An attempt that was replaced may end after the one that finished the run.
        change = runs.update().where(runs.c.id == self._run_id, runs.c.status != "finished")
        with self._database.transaction() as connection:
            connection.execute(change.values(state))


def list_runs(
    database: Database, *, user: str | None = None, status: Status | None = None, limit: int = 50
) -> list[RunRecord]:
    """The latest runs first, without their steps."""
    latest = select(runs.c.id).order_by(runs.c.started.desc()).limit(limit)
    if user is not None:
        latest = latest.where(runs.c.owner == user)
    if status is not None:
        latest = latest.where(runs.c.status == status)
    with database.reading() as connection:
        return [_record(row) for row in connection.execute(_totals().where(runs.c.id.in_(latest)))]


def load_run(database: Database, run_id: str) -> RunRecord:
    columns = [run_steps.c[name] for name in StepRecord.__annotations__]
    with database.reading() as connection:
        row = connection.execute(_totals().where(runs.c.id == run_id)).first()
        if row is None:
            raise NotFoundError(f"There is no run {run_id!r}. `roadcrew runs` lists them.")
        steps = connection.execute(
            select(*columns).where(run_steps.c.run_id == run_id).order_by(run_steps.c.at)
        )
        return _record(row, tuple(StepRecord(**step) for step in steps.mappings()))


def latest_answer(database: Database, user: str, crew: str, task: str) -> tuple[str, str] | None:
    """The id of the latest run in which an agent of this crew answered this task, and the answer."""
    query = (
        select(runs.c.id, run_steps.c.data)
        .join_from(run_steps, runs)
        .where(runs.c.owner == user, run_steps.c.kind == "task", run_steps.c.name == task)
        .order_by(run_steps.c.at.desc())
    )
    with database.reading() as connection:
        rows = connection.execute(query.limit(MOST_ANSWERS_SEARCHED))
        return next(((run_id, data["result"]) for run_id, data in rows if data.get("crew") == crew), None)


def _totals() -> Select[Any]:
    return (
        select(
            runs,
            func.count(case((run_steps.c.kind == "model", 1))).label("calls"),
            func.coalesce(func.sum(run_steps.c.prompt_tokens), 0).label("prompt_tokens"),
            func.coalesce(func.sum(run_steps.c.completion_tokens), 0).label("completion_tokens"),
            func.coalesce(func.max(run_steps.c.at), 0).label("last_step"),
        )
        .select_from(runs.outerjoin(run_steps))
        .group_by(runs.c.id)
        .order_by(runs.c.started.desc())
    )


def _record(row: Any, steps: tuple[StepRecord, ...] = ()) -> RunRecord:
    return RunRecord(
        id=row.id,
        user=row.owner,
        spec=row.spec,
        status=row.status,
        error=row.error,
        started=datetime.fromtimestamp(row.started, UTC),
        seconds=max(row.updated, row.last_step) - row.started,
        usage=Usage(row.calls, row.prompt_tokens, row.completion_tokens),
        steps=steps,
    )
