"""A run: the usage, limits, listeners and journal that every crew kicked off inside it shares."""

import asyncio
import sys
import threading
from collections.abc import Callable, Mapping
from contextlib import AbstractAsyncContextManager
from contextvars import Token
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from roadcrew.crew.errors import RunCancelled
from roadcrew.crew.events import Listener
from roadcrew.crew.limits import Limits, RateLimiter
from roadcrew.crew.redaction import Redactor
from roadcrew.crew.scope import Scope, current_scope
from roadcrew.errors import StoreError
from roadcrew.models import Usage
from roadcrew.models.blocking import in_thread

if TYPE_CHECKING:
    from roadcrew.crew.journal import Journal, Status
    from roadcrew.store import Database

Gate = Callable[[str], AbstractAsyncContextManager[None]]


class Run:
    """Every kickoff inside `with Run(...)`, or `async with`, belongs to it. With a `run_id` it is journaled.

    `spec` is stored with the run, for whoever must start it again. With `resume`, each kickoff takes the
    inputs it had the first time. `gate(task's name)` is entered around each task of its outermost crews.
    """

    def __init__(
        self,
        run_id: str | None = None,
        *,
        limits: Limits | None = None,
        on_event: Listener | None = None,
        user: str = "",
        database: "Database | None" = None,
        spec: Mapping[str, Any] | None = None,
        resume: bool = False,
        gate: Gate | None = None,
        rate_limiter: RateLimiter | None = None,
        ask_human: Callable[[str], Any] | None = None,
    ) -> None:
        self.id, self.user, self.resume = run_id, user, resume
        self.rate_limiter, self.ask_human, self.gate = rate_limiter, ask_human, gate
        self.journal: Journal | None = None
        self.lock = threading.RLock()
        self.active: dict[Scope, asyncio.Task[Any]] = {}
        self.root = Scope(self, limits=limits, listener=on_event)
        self._database, self._owns_database = database, False
        self._spec = spec or {}
        self._entered: list[Token[Scope | None]] = []

    @property
    def usage(self) -> Usage:
        return self.root.usage

    def cancel(self) -> None:
        """Stop the run, from any thread. Its kickoffs raise RunCancelled."""
        self.root.cancel()

    @property
    def database(self) -> "Database":
        from roadcrew.store import Database

        with self.lock:
            if self._database is None:
                self._database, self._owns_database = Database.open(), True
            return self._database

    @cached_property
    def redactor(self) -> Redactor:
        return Redactor()

    def __enter__(self) -> Self:
        self._open()
        self._entered.append(current_scope.set(self.root))
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        current_scope.reset(self._entered.pop())
        self._close(error)

    async def __aenter__(self) -> Self:
        if self.id is not None:
            await in_thread(self._open)
        self._entered.append(current_scope.set(self.root))
        return self

    async def __aexit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        current_scope.reset(self._entered.pop())
        if self._database is not None:
            await in_thread(lambda: self._close(error))

    def _open(self) -> None:
        if self.id is not None:
            from roadcrew.crew.journal import Journal

            self.journal = Journal(self.database, self.id, self.redactor)
            self.journal.begin(self.user, self._spec or _this_program())

    def _close(self, error: BaseException | None) -> None:
        status = _status_after(error)
        try:
            if self.journal:
                self.journal.end(status, str(error) if status == "failed" else "")
        except StoreError:
            if error is None:  # Otherwise the first failure is the one to report.
                raise
        finally:
            if self._database and self._owns_database:
                self._database.close()


def _this_program() -> dict[str, Any]:
    """How `roadcrew resume` starts a script again. A module or a notebook must be started by its owner."""
    main = sys.modules["__main__"]
    path = str(getattr(main, "__file__", ""))
    if main.__spec__ or not path.endswith(".py"):
        return {}
    return {
        "kind": "program",
        "path": str(Path(path).resolve()),
        "cwd": str(Path.cwd()),
        "arguments": sys.argv[1:],
    }


def _status_after(error: BaseException | None) -> "Status":
    if error is None or (isinstance(error, SystemExit) and not error.code):
        return "finished"
    return (
        "cancelled"
        if isinstance(error, RunCancelled | asyncio.CancelledError | KeyboardInterrupt)
        else "failed"
    )
