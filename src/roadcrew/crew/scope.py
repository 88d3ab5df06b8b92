"""A place in a run: a crew, a task in it, a tool in that. Usage and events flow up; limits reach down."""

import asyncio
import hashlib
import json
import math
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from typing import Any, TypeVar

from roadcrew.crew.errors import RunCancelled
from roadcrew.crew.events import Event, Listener, ask_in_terminal
from roadcrew.crew.hooks import Hook, Operation, OperationKind, through
from roadcrew.crew.limits import LimitMeter, LimitName, Limits, Paced
from roadcrew.crew.state import RunState
from roadcrew.crew.threads import caller
from roadcrew.models import Model, Usage
from roadcrew.models.blocking import call, in_thread

T = TypeVar("T")
NO_LIMITS = Limits()
NO_USAGE = Usage()

current_scope: ContextVar["Scope | None"] = ContextVar("roadcrew_scope", default=None)


class Scope:
    def __init__(
        self,
        run: RunState,
        parent: "Scope | None" = None,
        path: str = "",
        *,
        task: str | None = None,
        agent: str | None = None,
        limits: Limits | None = None,
        listener: Listener | None = None,
        is_quiet: bool = False,
        hooks: Sequence[Hook] = (),
    ) -> None:
        self.run, self.path = run, path
        self.is_quiet = is_quiet
        """Whether its calls are side work, such as a vote or a summary, whose text is not streamed."""
        self.above: tuple[Scope, ...] = (parent, *parent.above) if parent else ()
        self.task: str = task if task is not None else parent.task if parent else ""
        self.agent: str = agent if agent is not None else parent.agent if parent else ""
        self.crew_model: Callable[[], Model | None] | None = parent.crew_model if parent else None
        """Inside a crew, gives that crew's model."""
        self.has_fallback: bool = parent.has_fallback if parent else False
        self.fell_back: bool = parent.fell_back if parent else False
        """Whether a fallback answered for this work in an earlier attempt at the run."""
        self.hooks: tuple[Hook, ...] = parent.hooks if parent else ()
        self.hooks += tuple(hook for hook in hooks if hook not in self.hooks)
        self._supervised: dict[Scope, asyncio.Task[Any]] = parent._supervised if parent else {}
        self.paced: tuple[tuple[str, Paced], ...] = parent.paced if parent else ()
        self.budget = LimitMeter(limits) if limits else None
        self.listeners: tuple[Listener, ...] = parent.listeners if parent else ()
        for each in filter(None, (listener, *(hook.on_event for hook in hooks))):
            self.listen(each)
        self.usage = NO_USAGE
        self.uncertain: list[str] = []
        self._is_cancelled = False
        self._seen: Counter[str] = Counter()

    @property
    def lineage(self) -> tuple["Scope", ...]:
        return (self, *self.above)

    def child(self, label: str, **settings: Any) -> "Scope":
        return Scope(self.run, self, self._next_path(label), **settings)

    @contextmanager
    def entered(self) -> Iterator[None]:
        """A crew kicked off by the user's code in here belongs to this scope."""
        token = current_scope.set(self)
        try:
            yield
        finally:
            current_scope.reset(token)

    def listen(self, listener: Listener) -> None:
        if listener not in self.listeners:
            self.listeners += (listener,)

    def emit(self, kind: str, text: str = "", data: Any = None, *, replayed: bool = False) -> None:
        for listener in self.listeners:
            listener(Event(kind, self.task, self.agent, text, data, self.path, replayed))

    def hooked(
        self, kind: OperationKind, name: str, subject: Any, given: Any, act: Callable[[Any], Awaitable[T]]
    ) -> Awaitable[T]:
        """`act(given)`, between the hooks."""
        return through(self.hooks, Operation(kind, name, subject, given), act) if self.hooks else act(given)

    def count(self, usage: Usage) -> None:
        with self.run.lock:
            for scope in self.lineage:
                scope.usage += usage

    def tightest(self, name: LimitName) -> tuple[float, Limits]:
        """How much is left of the nearest limit of this kind, and the limits that set it."""
        left = ((s.budget.left(name, s.usage), s.budget.limits) for s in self.lineage if s.budget)
        return min(left, key=lambda pair: pair[0], default=(math.inf, NO_LIMITS))

    @property
    def is_cancelled(self) -> bool:
        return any(scope._is_cancelled for scope in self.lineage)

    def cancel(self) -> None:
        with self.run.lock:
            self._is_cancelled = True
            inside = [task for scope, task in self._supervised.items() if self in scope.lineage]
        for task in inside:
            with suppress(RuntimeError):  # Its loop has just closed.
                task.get_loop().call_soon_threadsafe(task.cancel)

    async def supervise(self, work: Coroutine[Any, Any, T]) -> T:
        """Run `work` so that cancelling and the time limit reach it, on whichever thread it is."""
        seconds, limits = self.tightest("seconds")
        with self.run.lock, self.entered():
            # A caller that is busy with a tool could not leave when the time is up.
            token = caller.set(caller.get() if seconds == math.inf else None)
            task = asyncio.create_task(work)
            caller.reset(token)
            self._supervised[self] = task
        if self.is_cancelled:
            task.cancel()
        try:
            async with asyncio.timeout(None if seconds == math.inf else seconds) as clock:
                return await task
        except TimeoutError:
            if not clock.expired():
                raise
            raise limits.reached("seconds") from None
        except asyncio.CancelledError:
            waiter = asyncio.current_task()
            if self.is_cancelled and not (waiter and waiter.cancelling()):
                raise RunCancelled("The run was cancelled.") from None
            raise
        finally:
            with self.run.lock:
                del self._supervised[self]
            if task.cancelled() or not task.done() or task.exception():
                self.cancel()  # Crews that its threads started must not go on spending.

    def key(self, *content: object) -> str:
        """The journal key of the next step. It covers what is asked, so a changed step is never replayed."""
        if self.run.journal is None:
            return ""
        return digest(self._next_path(digest(self.run.redactor.clean(content))))

    def recall(self, key: str) -> tuple[str | None, Any]:
        """The kind and data of a step that an earlier attempt recorded."""
        return self.run.journal.earlier.get(key, (None, None)) if self.run.journal else (None, None)

    async def record(
        self, key: str, kind: str, name: str, data: Any, usage: Usage = NO_USAGE, seconds: float = 0
    ) -> None:
        if journal := self.run.journal:
            from roadcrew.crew.journal import StepRecord

            step = StepRecord(
                kind=kind,
                name=name,
                task=self.task,
                agent=self.agent,
                data=data,
                prompt_tokens=usage.prompt_tokens,
                completion_tokens=usage.completion_tokens,
                seconds=seconds,
                at=time.time(),
            )
            await in_thread(lambda: journal.write(key, step))

    async def once(self, name: str, action: Callable[[], Awaitable[T]], *content: object) -> T:
        """Do something whose result is JSON, or on resume take the result it had."""
        key = self.key(name, *content)
        kind, data = self.recall(key)
        value: T = data if kind else await action()
        if not kind:
            await self.record(key, "value", name, value)
        return value

    async def ask_human(self, shown: str, prompt: str) -> str:
        """Once in the life of a run: through the run's `ask_human`, or else in the terminal."""

        async def ask() -> str:
            asking = self.run.ask_human or partial(ask_in_terminal, prompt=prompt)
            return str(await call(asking, shown) or "").strip()

        return await self.once("human_input", ask, shown)

    def _next_path(self, label: str) -> str:
        with self.run.lock:
            self._seen[label] += 1
            return f"{self.path}/{label}" + (f"#{self._seen[label]}" if self._seen[label] > 1 else "")


def digest(content: object) -> str:
    """The same in every process. An object that JSON cannot hold counts only by its type."""
    text = json.dumps(content, skipkeys=True, default=lambda value: type(value).__name__)
    return hashlib.blake2b(text.encode(), digest_size=16).hexdigest()


async def together(works: Iterable[Coroutine[Any, Any, T]]) -> list[T]:
    """Side by side. The first failure stops the rest, and is raised as it is."""
    pending = list(works)
    if len(pending) == 1:
        return [await pending[0]]
    tasks = [asyncio.create_task(work) for work in pending]
    try:
        return await asyncio.gather(*tasks)
    except BaseException:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        raise
