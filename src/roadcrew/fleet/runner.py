"""How `serve` hands its jobs to a fleet."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from roadcrew.errors import FleetError, StoreError
from roadcrew.fleet.connection import Fleet, require_settings
from roadcrew.fleet.jobs import Jobs, StoredJob
from roadcrew.models.blocking import in_thread
from roadcrew.store import Database

SWEEP_SECONDS = 60
PAUSE_SECONDS = 2

log = logging.getLogger(__name__)


class FleetRunner:
    """A job is stored before Temporal hears of it, and a server can die in between.

    So each server also starts every unfinished job once a minute. That does nothing to one that is going on.
    """

    def __init__(self, database: Database, jobs: Jobs) -> None:
        require_settings(database)
        self._database, self._jobs = database, jobs
        self._fleet: Fleet | None = None
        self._starting: set[asyncio.Task[None]] = set()
        self._sweep_now = asyncio.Event()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        sweeping = asyncio.create_task(self._sweep())
        try:
            yield
        finally:
            sweeping.cancel()
            await asyncio.gather(sweeping, *self._starting, return_exceptions=True)

    async def start(self, job: StoredJob) -> None:
        starting = asyncio.create_task(self._start_or_leave_to_sweep(job.id))
        self._starting.add(starting)
        starting.add_done_callback(self._starting.discard)

    async def _start_or_leave_to_sweep(self, job_id: str) -> None:
        try:
            await self._start(job_id)
        except FleetError:
            self._sweep_now.set()

    async def _start(self, job_id: str) -> None:
        self._fleet = self._fleet or await Fleet.connect(self._database)
        await self._fleet.start("job", job_id)

    async def _sweep(self) -> None:
        while True:
            self._sweep_now.clear()
            try:
                for job_id in await in_thread(self._jobs.unfinished):
                    await self._start(job_id)
            except (FleetError, StoreError) as error:
                log.warning("New jobs wait. %s", error)
                await asyncio.sleep(PAUSE_SECONDS)
                continue
            with suppress(TimeoutError):
                await asyncio.wait_for(self._sweep_now.wait(), SWEEP_SECONDS)
