"""Which thread a program's blocking tools and callbacks run on.

Usually each call gets a thread of its own. CrewAI runs them on the thread that called `kickoff`, and programs
that keep an SQLite connection or a browser in a global rely on it: `serve_from_here` does the same.
"""

import asyncio
import contextvars
import inspect
import os
import queue
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextlib import suppress
from functools import cache, partial
from typing import Any, TypeAlias, TypeVar

from roadcrew.models import blocking

T = TypeVar("T")
Errands: TypeAlias = "queue.SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None]"

caller: contextvars.ContextVar["Errands | None"] = contextvars.ContextVar("roadcrew_caller", default=None)
"""The queue of the thread that waits for this work, if it offers to make the blocking calls."""


async def call(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    """Call a user's function, async or blocking, without holding up the event loop."""
    if (errands := caller.get()) is None or inspect.iscoroutinefunction(function):
        return await blocking.call(function, *args, **kwargs)
    context = contextvars.copy_context()
    context.run(caller.set, None)  # What the function starts must not wait for the thread that it holds.
    outcome: Future[Any] = Future()
    errands.put((partial(context.run, function, *args, **kwargs), outcome))
    result = await asyncio.wrap_future(outcome)
    return await result if inspect.isawaitable(result) else result


def serve_from_here(work: Coroutine[Any, Any, T]) -> T:
    """Run `work` to its end on another thread, and meanwhile make its blocking calls on this one."""
    with suppress(RuntimeError):
        if asyncio.get_running_loop() is _loop(os.getpid()):  # An async tool has called a blocking kickoff.
            return blocking.run_blocking(_served(work, None))
    errands: Errands = queue.SimpleQueue()
    running = asyncio.run_coroutine_threadsafe(_served(work, errands), _loop(os.getpid()))
    try:
        while errand := errands.get():
            _run(*errand)
    except BaseException:  # Ctrl-C or exit(): the run is left to record that it was cancelled.
        running.cancel()
        while errand := errands.get():
            errand[1].cancel()
        raise
    return running.result()


async def _served(work: Coroutine[Any, Any, T], errands: "Errands | None") -> T:
    caller.set(errands)
    try:
        return await work
    finally:
        if errands:
            errands.put(None)


def _run(function: Callable[[], Any], outcome: Future[Any]) -> None:
    if outcome.set_running_or_notify_cancel():
        try:
            outcome.set_result(function())
        except StopIteration as error:  # An asyncio future cannot carry it, and would never finish.
            outcome.set_exception(RuntimeError(f"The function raised {error!r}"))
        except Exception as error:  # noqa: BLE001 - raised again in the task that asked
            outcome.set_exception(error)


@cache
def _loop(_process_id: int) -> asyncio.AbstractEventLoop:
    """The event loop that all kickoffs share, to keep connections open. A forked child gets its own."""
    loop = asyncio.new_event_loop()

    def run() -> None:
        while True:
            with suppress(SystemExit):  # An async tool's exit() reaches its caller through its task.
                loop.run_forever()

    contextvars.Context().run(blocking.start_thread, run)
    return loop
