"""States that outlive a run: those of `@persist`, and of flows that wait for a person."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic_core import to_jsonable_python

from roadcrew.crew.redaction import Redactor
from roadcrew.crew.scope import current_scope
from roadcrew.flow.steps import marked

if TYPE_CHECKING:
    from sqlalchemy import Connection


class FlowStore:
    """Keeps each user's flows by their state's id, in the run's database or the one at `location`.

    Any object with `save_state` and `load_state` can stand in for it in `@persist`.
    """

    def __init__(self, location: str | Path | None = None, user: str | None = None) -> None:
        self._location, self._user = location, user

    def save_state(self, flow_uuid: str, method_name: str, state_data: Any) -> None:
        plain = to_jsonable_python(dict(state_data), by_alias=False, fallback=str, inf_nan_mode="strings")
        self._write(flow_uuid, state=plain)

    def load_state(self, flow_uuid: str) -> Any:
        """The state's fields as JSON, or None."""
        return self._read(flow_uuid, "state")

    def save_pause(self, flow_uuid: str, pause: Any) -> None:
        self._write(flow_uuid, pause=pause)

    def load_pause(self, flow_uuid: str) -> Any:
        return self._read(flow_uuid, "pause")

    def _write(self, flow_id: str, **columns: Any) -> None:
        from sqlalchemy.dialects import postgresql, sqlite

        from roadcrew.store.tables.flows import saved_flows

        scope = current_scope.get()
        row = {**(scope.run.redactor if scope else Redactor()).clean(columns), "updated": time.time()}
        with self._transaction() as (connection, owner):
            dialect = sqlite if connection.dialect.name == "sqlite" else postgresql
            insert = dialect.insert(saved_flows).values(owner=owner, id=flow_id, **row)
            connection.execute(insert.on_conflict_do_update(index_elements=["owner", "id"], set_=row))

    def _read(self, flow_id: str, column: str) -> Any:
        from sqlalchemy import select

        from roadcrew.store.tables.flows import saved_flows

        with self._transaction() as (connection, owner):
            return connection.scalar(select(saved_flows.c[column]).filter_by(owner=owner, id=flow_id))

    @contextmanager
    def _transaction(self) -> Iterator[tuple["Connection", str]]:
        from roadcrew.store import Database

        scope = current_scope.get()
        owner = self._user if self._user is not None else scope.run.user if scope else ""
        if scope and not self._location:
            with scope.run.database.transaction() as connection:
                yield connection, owner
        else:
            with Database.open(self._location) as database, database.transaction() as connection:
                yield connection, owner


def persist(persistence: Any = None, verbose: bool = False) -> Any:
    """On a class, saves the state after every step; on a step, after that one.

    `kickoff(inputs={"id": ...})` then starts from the state that was saved under that id.
    """
    is_bare = callable(persistence)
    store = FlowStore() if is_bare or persistence is None else persistence

    def apply(target: Any) -> Any:
        if not isinstance(target, type):
            return marked(target, store=store)
        target.persistence = store  # type: ignore[attr-defined]
        return target

    return apply(persistence) if is_bare else apply
