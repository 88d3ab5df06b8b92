"""`max_rpm` for every process that shares a database."""

import asyncio
import secrets
import time
from contextlib import suppress

from sqlalchemy import delete, func, insert, select

from roadcrew.crew.scope import digest
from roadcrew.errors import StoreError
from roadcrew.models.blocking import in_thread
from roadcrew.store import Database
from roadcrew.store.tables.pacing import call_slots


class StoredWindow:
    """A sliding window in which each call books its moment, so that none polls or is passed over."""

    def __init__(self, database: Database, seconds: float = 60) -> None:
        self._database, self._seconds = database, seconds

    async def acquire(self, key: str, per_minute: int) -> None:
        slot = secrets.token_hex(16)
        at = await in_thread(lambda: self._book(slot, digest(key), per_minute))
        try:
            await asyncio.sleep(at - time.time())
        except asyncio.CancelledError:
            await in_thread(lambda: self._give_back(slot))
            raise

    def _book(self, slot: str, pace: str, most: int) -> float:
        here = call_slots.c.pace == pace
        with self._database.transaction() as connection:
            if not self._database.is_sqlite:
                connection.execute(select(func.pg_advisory_xact_lock(func.hashtext(pace))))
            now = time.time()
            connection.execute(delete(call_slots).where(here, call_slots.c.at < now - self._seconds))
            latest = select(call_slots.c.at).where(here).order_by(call_slots.c.at.desc())
            must_lapse: float | None = connection.scalar(latest.offset(most - 1).limit(1))
            at = now if must_lapse is None else must_lapse + self._seconds
            connection.execute(insert(call_slots).values(id=slot, pace=pace, at=at))
        return at

    def _give_back(self, slot: str) -> None:
        with suppress(StoreError), self._database.transaction() as connection:
            connection.execute(delete(call_slots).where(call_slots.c.id == slot))
