"""A worker process: it takes runs from the fleet's queue, and their tasks from a queue of its own."""

import asyncio
import secrets
import signal
import socket
import sys
import time
from datetime import timedelta
from functools import partial
from typing import Any

from sqlalchemy import Dialect, event
from temporalio.runtime import PrometheusConfig, Runtime, TelemetryConfig
from temporalio.worker import Worker

from roadcrew.errors import InputError
from roadcrew.fleet.activities import Activities
from roadcrew.fleet.connection import Fleet, reaching_temporal
from roadcrew.fleet.jobs import Jobs
from roadcrew.fleet.workflow import BEATS_PER_SILENCE, RunWorkflow
from roadcrew.store import Database

GRACE = timedelta(seconds=20)
# How long a workflow waits for the worker that had it cached, which may be dead.
CACHED_WAIT = timedelta(seconds=2)
DATABASE_PATIENCE_SECONDS = 25
TASKS_AT_ONCE = 10_000  # No limit in effect: a task that had to wait for another's place could deadlock.


async def work(database: Database, jobs: Jobs, runs: int, metrics: str | None = None) -> None:
    """Until SIGINT or SIGTERM. Its runs then have a short while to finish, or go to other workers."""
    fleet = await Fleet.connect(database, _runtime(metrics) if metrics else None)
    event.listen(database.engine, "do_connect", _connect_patiently)
    own_queue = f"{fleet.queue}@{socket.gethostname()}-{secrets.token_hex(4)}"
    activities = Activities(database, fleet.client, own_queue, jobs)
    beat = timedelta(seconds=fleet.silence / BEATS_PER_SILENCE)
    polling = partial(Worker, fleet.client, max_heartbeat_throttle_interval=beat)
    tasks = polling(
        task_queue=own_queue, activities=[activities.task], max_concurrent_activities=TASKS_AT_ONCE
    )
    holding = polling(
        task_queue=fleet.queue,
        workflows=[RunWorkflow],
        activities=[activities.hold, activities.give_up],
        max_concurrent_activities=runs,
        graceful_shutdown_timeout=GRACE,
        sticky_queue_schedule_to_start_timeout=CACHED_WAIT,
        disable_eager_activity_execution=True,
    )
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    with reaching_temporal():
        async with tasks, holding:
            print(f"Taking up to {runs} runs at once from {fleet.queue}.", flush=True)
            await stop.wait()
            print(f"Stopping. Runs have {GRACE.seconds} s to finish here.", file=sys.stderr)


def _runtime(metrics: str) -> Runtime:
    try:
        return Runtime(telemetry=TelemetryConfig(metrics=PrometheusConfig(bind_address=metrics)))
    except (ValueError, RuntimeError) as error:
        raise InputError(f"Cannot serve metrics at {metrics!r}. Give a free IP:PORT. {error}") from error


def _connect_patiently(dialect: Dialect, _record: object, args: list[Any], options: dict[str, Any]) -> Any:
    """Sits out a restart of PostgreSQL, so that a reply that arrives meanwhile is still journaled."""
    deadline = time.monotonic() + DATABASE_PATIENCE_SECONDS
    while True:
        try:
            return dialect.connect(*args, **options)
        except dialect.loaded_dbapi.OperationalError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.25)
