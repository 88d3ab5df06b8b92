"""The bridges between blocking and async code."""

import asyncio
import atexit
import contextvars
import inspect
import os
import queue
import threading
from collections.abc import AsyncGenerator, Callable, Coroutine, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from functools import cache, partial
from typing import Any, TypeVar

T = TypeVar("T")
Inbox = queue.SimpleQueue[Callable[[], None]]
MOST_IDLE_THREADS = 8


def run_blocking(work: Coroutine[Any, Any, T]) -> T:
    """Run async work to its end from blocking code, even on a thread whose loop is running."""
    if _is_loop_running():
        with _in_background(work) as finished:
            return finished.result()
    if threading.current_thread() is threading.main_thread():
        return _main_runner(os.getpid()).run(work, context=contextvars.copy_context())
    return asyncio.run(work)


def iterate_blocking(source: AsyncGenerator[T, None]) -> Iterator[T]:
    """The source runs on a thread of its own, so it goes on while the caller is busy with an item."""
    items: queue.SimpleQueue[tuple[T] | None] = queue.SimpleQueue()

    async def pump() -> None:
        try:
            async for item in source:
                items.put((item,))
        finally:
            items.put(None)

    with _in_background(pump()) as finished:
        while boxed := items.get():
            yield boxed[0]
        finished.result()


async def call(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    """Call a user's function, async or blocking, without holding up the event loop."""
    if inspect.iscoroutinefunction(function):
        return await function(*args, **kwargs)
    result = await in_thread(lambda: function(*args, **kwargs))
    return await result if inspect.isawaitable(result) else result


async def in_thread(function: Callable[[], T]) -> T:
    """Unlike asyncio's small pool, this never queues behind other work, nor keeps a cancelled run waiting."""
    return await asyncio.wrap_future(start_thread(function))


@contextmanager
def _in_background(work: Coroutine[Any, Any, T]) -> Iterator[Future[T]]:
    """On a loop of its own. Leaving early, as on Ctrl-C, cancels it."""
    started: Future[asyncio.Task[Any] | None] = Future()

    async def run() -> T:
        started.set_result(asyncio.current_task())
        return await work

    finished = start_thread(lambda: asyncio.run(run()))
    try:
        yield finished
    finally:
        if not finished.done() and (task := started.result()):
            with suppress(RuntimeError):  # Its loop has just closed.
                task.get_loop().call_soon_threadsafe(task.cancel)
            wait([finished])


def start_thread(function: Callable[[], T]) -> Future[T]:
    outcome: Future[T] = Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(function())
        except StopIteration as error:  # An asyncio future cannot carry it, and would never finish.
            outcome.set_exception(RuntimeError(f"The function raised {error!r}"))
        except BaseException as error:  # noqa: BLE001 - raised again in the caller
            outcome.set_exception(error)

    job, idle = partial(contextvars.copy_context().run, run), _idle_threads(os.getpid())
    try:
        inbox = idle.pop()
    except IndexError:
        inbox = queue.SimpleQueue()
        threading.Thread(target=_serve, args=(inbox, idle), daemon=True).start()
    inbox.put(job)
    return outcome


def _serve(inbox: Inbox, idle: list[Inbox]) -> None:
    """Starting a thread costs more than a flow's step does, so a few stay for further work."""
    while True:
        inbox.get()()
        if len(idle) >= MOST_IDLE_THREADS:
            return
        idle.append(inbox)


@cache
def _idle_threads(_process_id: int) -> list[Inbox]:
    """This process's idle threads. A forked child has none of its parent's."""
    return []


def _is_loop_running() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True


@cache
def _main_runner(_process_id: int) -> asyncio.Runner:
    """One loop for all of a script's calls keeps their connections open. A forked child needs its own."""
    runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
    atexit.register(runner.close)
    return runner
