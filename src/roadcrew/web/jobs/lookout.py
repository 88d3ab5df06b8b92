"""Learns from the store what has happened to jobs, whichever process has them."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from roadcrew.errors import StoreError
from roadcrew.models.blocking import in_thread
from roadcrew.store import Database
from roadcrew.web.jobs.store import JobProgress, JobStore, StoredEvent

POLL_SECONDS = 0.1
RECHECK_SECONDS = 3  # whether the reader of a quiet job may still see it

Waiting = dict[asyncio.Event, tuple[str, Callable[[JobProgress], bool]]]


class Lookout:
    """All who wait on one event loop share one query, so a crowd costs little more than one user.

    They sit out an outage of the database, as the jobs do.
    """

    def __init__(self, database: Database) -> None:
        self._store = JobStore(database)
        self._waiting: Waiting = {}
        self._polling: asyncio.Task[None] | None = None

    async def follow(
        self, job_id: str, after: int, may_see: Callable[[], bool] = lambda: True
    ) -> AsyncIterator[StoredEvent]:
        """The job's events past a number, until it has ended or is gone, or the reader may not see it."""
        while True:
            with suppress(StoreError):
                if not await asyncio.to_thread(may_see):
                    return
                events, has_more = await asyncio.to_thread(self._store.events, job_id, after)
                for event in events:
                    after = event.number
                    yield event
                if not has_more:
                    return
            with suppress(TimeoutError):
                await asyncio.wait_for(self._until_news(job_id, after), RECHECK_SECONDS)

    async def until_unwanted(self, job_id: str) -> None:
        """Returns once the job is cancelled, has ended or is gone."""
        await self._until(job_id, lambda progress: progress.is_cancelled)

    async def _until_news(self, job_id: str, after: int) -> None:
        await self._until(job_id, lambda progress: progress.last_event > after)

    async def _until(self, job_id: str, is_due: Callable[[JobProgress], bool]) -> None:
        woken = asyncio.Event()
        self._waiting[woken] = job_id, is_due
        if self._polling is None or self._polling.done():
            self._polling = asyncio.create_task(self._poll())
        try:
            await woken.wait()
        finally:
            del self._waiting[woken]

    async def _poll(self) -> None:
        while self._waiting:
            await asyncio.sleep(POLL_SECONDS)
            with suppress(StoreError):
                await self._wake(dict(self._waiting))

    async def _wake(self, waiting: Waiting) -> None:
        unfinished = await in_thread(lambda: self._store.progress({id for id, _ in waiting.values()}))
        for woken, (job_id, is_due) in waiting.items():
            if job_id not in unfinished or is_due(unfinished[job_id]):
                woken.set()
