"""Whether a run is going on now. Its process holds a lock, which the system frees if the process dies."""

import sqlite3
import time
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from sqlalchemy import Connection, func, select
from sqlalchemy.exc import DBAPIError

from roadcrew.errors import StoreError
from roadcrew.store import Database

# `roadcrew runs` holds a lock for an instant to see whether it is free.
PATIENCE_SECONDS = 0.1


class RunLock:
    """An advisory lock in PostgreSQL; beside an SQLite database, a lock on an empty file."""

    def __init__(self, database: Database, run_id: str) -> None:
        self._database = database
        self._key = blake2b(run_id.encode(errors="replace"), digest_size=8).digest()
        self._file = Path(f"{database.engine.url.database}-run-{self._key.hex()}").absolute()
        self._holder: sqlite3.Connection | Connection | None = None

    def acquire(self) -> bool:
        """False if another holds it."""
        is_mine = self._lock_file() if self._database.is_sqlite else self._lock_in_postgres()
        if not is_mine:
            self.release()
        return is_mine

    def release(self, *, is_finished: bool = False) -> None:
        """Only a finished run's file is removed: two who raced for another could each lock a new one."""
        if isinstance(self._holder, Connection):
            with suppress(DBAPIError):  # Closing frees it too, but only a moment later.
                self._holder.execute(select(func.pg_advisory_unlock_all()))
        if self._holder:
            self._holder.close()
            self._holder = None
        if is_finished and self._database.is_sqlite:
            with suppress(OSError):
                self._file.unlink()

    def is_held(self) -> bool:
        if self._database.is_sqlite and not self._file.exists():
            return False
        is_free = self.acquire()
        self.release()
        return not is_free

    def _lock_file(self) -> bool:
        try:
            self._holder = sqlite3.connect(self._file, PATIENCE_SECONDS, check_same_thread=False)
            self._holder.execute("PRAGMA journal_mode = OFF")
            self._holder.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise StoreError(f"Cannot lock {self._file}: {error}") from error
            return False
        return True

    def _lock_in_postgres(self) -> bool:
        self._holder = self._database.own_connection()
        key = int.from_bytes(self._key, signed=True)
        trying = select(func.pg_try_advisory_lock(key))
        if self._holder.scalar(trying):
            return True
        time.sleep(PATIENCE_SECONDS)
        return bool(self._holder.scalar(trying))
