"""Opening the database, and transactions on it."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from sqlalchemy import Connection, Engine, text
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from roadcrew import settings
from roadcrew.errors import ConflictError, StoreError
from roadcrew.store import migrations
from roadcrew.store.engines import BUSY_SECONDS, engine_for

SCHEMA_LOCK = 0x726F6164  # Any constant will do, as long as every process uses the same one.


class Database:
    """A pool of connections. Safe to share between threads; call it from async code through a thread."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._writing = threading.Lock()

    @classmethod
    def open(cls, url: str | Path | None = None) -> Self:
        """Open `url` (or an SQLite file), else ROADCREW_DATABASE, else the SQLite file in ROADCREW_HOME."""
        location = url or os.environ.get("ROADCREW_DATABASE") or settings.home() / "roadcrew.db"
        database = cls(engine_for(location))
        database._migrate()
        return database

    @property
    def is_sqlite(self) -> bool:
        return self.engine.dialect.name == "sqlite"

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """Commit on leaving, roll back on an error. A broken constraint is a ConflictError."""
        with self._turn_to_write(), self._translated_errors(), self.engine.begin() as connection:
            if self.is_sqlite:
                # A deferred transaction that reads and then writes fails at once under contention,
                # whatever the busy timeout.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """A connection for queries alone. It never waits for a writer."""
        with self._translated_errors(), self.engine.connect() as connection:
            yield connection

    def own_connection(self) -> Connection:
        """One that is not the pool's, for a lock that lasts until it is closed."""
        with self._translated_errors():
            connection = self.engine.connect().execution_options(isolation_level="AUTOCOMMIT")
        connection.detach()
        return connection

    def close(self) -> None:
        self.engine.dispose()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def _turn_to_write(self) -> Iterator[None]:
        """SQLite has one writer at a time. Those who waited inside it would hold the readers' connections."""
        if not self.is_sqlite:
            yield
            return
        if not self._writing.acquire(timeout=BUSY_SECONDS):
            raise StoreError(f"The database at {self._where} cannot be used: database is locked")
        try:
            yield
        finally:
            self._writing.release()

    @contextmanager
    def _translated_errors(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError as error:
            raise ConflictError(f"The database refused a conflicting change: {error.orig}") from error
        except (DBAPIError, PoolTimeout) as error:
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            raise StoreError(f"The database at {self._where} cannot be used: {cause}") from error

    @property
    def _where(self) -> str:
        """With no password."""
        return str(self.engine.url.database if self.is_sqlite else self.engine.url.set(query={}))

    def _migrate(self) -> None:
        with self.reading() as connection:
            if migrations.stored_version(connection) == migrations.VERSION:
                return
        try:
            with self._translated_errors(), self.engine.begin() as connection:
                if self.is_sqlite:
                    # SQLite alters a table by copying and dropping it, which would cascade to other tables.
                    connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
                    connection.exec_driver_sql("BEGIN IMMEDIATE")
                else:
                    connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": SCHEMA_LOCK})
                migrations.make_current(connection, self._where)
        finally:
            self.engine.dispose()  # New connections have their foreign keys on again.
