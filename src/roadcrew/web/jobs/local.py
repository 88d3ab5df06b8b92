"""The runners for one machine."""

import asyncio
import contextlib
import logging
import os
import sys
from collections.abc import AsyncIterator

from roadcrew.models.blocking import in_thread
from roadcrew.store import Database
from roadcrew.store.outages import despite_outages
from roadcrew.web.jobs.execution import carry_out_job, give_up_job
from roadcrew.web.jobs.job import Job
from roadcrew.web.jobs.lookout import Lookout
from roadcrew.web.jobs.store import JobStore

MOST_AT_ONCE = 32
MOST_ATTEMPTS = 5
PAUSE_SECONDS = 2

log = logging.getLogger(__name__)


class TaskRunner:
    """Runs jobs on the current event loop."""

    def __init__(self, database: Database) -> None:
        self._database, self._lookout = database, Lookout(database)
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._room = asyncio.Semaphore(MOST_AT_ONCE)

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        store = JobStore(self._database)
        for job in await in_thread(store.unfinished):
            if job.attempts < MOST_ATTEMPTS:
                self.take(job.id)
            else:
                await asyncio.to_thread(give_up_job, self._database, job.id, job.attempts)
        try:
            yield
        finally:
            left = [task for task in self._tasks.values() if task.cancel()]
            await asyncio.gather(*left, return_exceptions=True)

    async def start(self, job: Job) -> None:
        self.take(job.id)

    def take(self, job_id: str) -> None:
        if job_id not in self._tasks:
            self._tasks[job_id] = asyncio.create_task(self._see_through(job_id))
            self._tasks[job_id].add_done_callback(lambda _: self._tasks.pop(job_id))

    async def _see_through(self, job_id: str) -> None:
        async with self._room:
            await despite_outages(job_id, lambda: carry_out_job(self._database, self._lookout, job_id))


class ProcessRunner:
    """Runs jobs in a child process, so that solving never competes with requests for the interpreter's lock.

    The child reads job ids from a pipe, and exits when that closes: it never outlives the server.
    """

    def __init__(self, database: Database) -> None:
        self._url = database.engine.url.render_as_string(hide_password=False)
        self._child: asyncio.subprocess.Process | None = None

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        keeper = asyncio.create_task(self._keep_alive())
        try:
            yield
        finally:
            keeper.cancel()
            if self._child and self._child.stdin:
                self._child.stdin.close()
                await self._child.wait()

    async def start(self, job: Job) -> None:
        """With no child just now, the next one finds the job in the store."""
        if self._child and self._child.stdin and self._child.returncode is None:
            self._child.stdin.write(f"{job.id}\n".encode())

    async def _keep_alive(self) -> None:
        while True:
            self._child = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "roadcrew.web.jobs"),
                stdin=asyncio.subprocess.PIPE,
                env={**os.environ, "ROADCREW_DATABASE": self._url},
            )
            log.error("The job process ended with %s, and will be started again.", await self._child.wait())
            await asyncio.sleep(PAUSE_SECONDS)
