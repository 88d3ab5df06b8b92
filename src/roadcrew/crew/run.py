"""A run: the usage, limits, listeners and journal that every crew kicked off inside it shares."""

import asyncio
import os
import sys
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Coroutine, Mapping, Sequence
from contextlib import asynccontextmanager
from contextvars import Token
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypedDict

from roadcrew.crew.errors import RunCancelled
from roadcrew.crew.events import Event, Listener
from roadcrew.crew.hooks import Hook
from roadcrew.crew.limits import Limits, RateLimiter
from roadcrew.crew.scope import Scope, current_scope
from roadcrew.crew.state import Gate, RunState
from roadcrew.errors import ConflictError, StoreError
from roadcrew.models import Usage
from roadcrew.models.blocking import in_thread

if TYPE_CHECKING:
    from roadcrew.crew.journal import Status
    from roadcrew.crew.liveness import RunLock
    from roadcrew.store import Database

OFF = {"", "0", "false", "no", "off"}


class Run(RunState):
    """Every kickoff inside `with Run(...)`, or `async with`, belongs to it. With a `run_id` it is journaled.

    `spec` is stored with the run, for whoever must start it again. With `resume`, each kickoff takes the
    inputs it had the first time. `gate(task's name)` is entered around each task of its outermost crews.
    A run that is still going on elsewhere is refused, unless `exclusive` is off because a queue sees to that.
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
        hooks: Sequence[Hook] = (),
        language: str = "en",
        exclusive: bool = True,
    ) -> None:
        super().__init__(
            id=run_id,
            user=user,
            resume=resume,
            gate=gate,
            rate_limiter=rate_limiter,
            ask_human=ask_human,
            language=language,
            _database=database,
        )
        if os.environ.get("ROADCREW_TRACE", "0").strip().lower() not in OFF:
            from roadcrew.crew.tracing import tracer

            hooks = (tracer(), *hooks)
        self.root = Scope(self, limits=limits, listener=on_event, hooks=hooks)
        self._spec, self._is_exclusive = spec or {}, exclusive
        self._entered: list[Token[Scope | None]] = []
        self._held: RunLock | None = None

    @property
    def usage(self) -> Usage:
        return self.root.usage

    def cancel(self) -> None:
        """Stop the run, from any thread. Its kickoffs raise RunCancelled."""
        self.root.cancel()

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
        if self.id is None:
            return
        from roadcrew.crew.journal import Journal
        from roadcrew.crew.liveness import RunLock

        journal = Journal(self.database, self.id, self.redactor)
        try:
            if self._is_exclusive and not self._held:
                self._held = RunLock(self.database, self.id)
                if not self._held.acquire():
                    raise ConflictError(f"Run {self.id} is still running. Wait for it, or stop it first.")
            journal.begin(self.user, self._spec or _this_program())
        except BaseException:
            self._let_go(is_finished=False)
            raise
        self.journal = journal

    def _close(self, error: BaseException | None) -> None:
        status = _status_after(error)
        try:
            if self.journal:
                self.journal.end(status, str(error) if status == "failed" else "")
        except StoreError:
            if error is None:  # Otherwise the first failure is the one to report.
                raise
        finally:
            self._let_go(is_finished=status == "finished")

    def _let_go(self, *, is_finished: bool) -> None:
        if self._held:
            self._held.release(is_finished=is_finished)
            self._held = None
        if self._database and self._owns_database:
            self._database.close()


class KickoffOptions(TypedDict, total=False):
    """A kickoff with a `run_id` or `user` of its own is a new run. Any other joins the run it is made in."""

    limits: Limits | None
    on_event: Listener | None
    run_id: str | None
    user: str | None
    hooks: Sequence[Hook]


@asynccontextmanager
async def enclosing(options: KickoffOptions) -> AsyncIterator[Scope]:
    """The scope that a kickoff with these options is made in."""
    outer, run_id, user = current_scope.get(), options.get("run_id"), options.get("user")
    if outer and run_id in {None, outer.run.id} and user in {None, outer.run.user}:
        yield outer
    else:
        async with Run(run_id, user=user or "") as run:
            yield run.root


def scope_with(options: KickoffOptions, outer: Scope, label: str) -> Scope:
    limits, listener = options.get("limits"), options.get("on_event")
    return outer.child(label, limits=limits, listener=listener, hooks=options.get("hooks", ()))


async def events_of(
    kick_off: Callable[..., Coroutine[Any, Any, object]], options: KickoffOptions
) -> AsyncGenerator[Event, None]:
    """The events of `kick_off(**options)` as they happen. Leaving early stops it."""
    loop, also = asyncio.get_running_loop(), options.get("on_event")
    events: asyncio.Queue[Event | None] = asyncio.Queue()

    def enqueue(event: Event) -> None:
        if also:
            also(event)
        loop.call_soon_threadsafe(events.put_nowait, event)

    running = asyncio.create_task(kick_off(**{**options, "on_event": enqueue}))
    running.add_done_callback(lambda _: events.put_nowait(None))
    try:
        while event := await events.get():
            yield event
        await running
    finally:
        running.cancel()
        await asyncio.gather(running, return_exceptions=True)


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
