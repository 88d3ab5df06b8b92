"""Opening the database, and transactions on it."""

import json
import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Self

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from roadcrew import settings
from roadcrew.errors import ConflictError, StoreError
from roadcrew.store import migrations

BUSY_SECONDS = 30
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
        database = cls(_create_engine(location))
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


def _create_engine(location: str | Path) -> Engine:
    url = _parse(location)
    as_json = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))
    if url.get_backend_name() != "sqlite":
        try:
            return create_engine(url, json_serializer=as_json, pool_pre_ping=True)
        except ImportError as error:
            raise StoreError("PostgreSQL needs the fleet extra: pip install 'roadcrew[fleet]'") from error
    if url.database in {None, "", ":memory:"}:
        raise StoreError("An in-memory SQLite database cannot be shared between threads. Name a file.")
    try:
        Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StoreError(f"Cannot make the folder for {url.database}: {error.strerror}") from error
    engine = create_engine(url, json_serializer=as_json, connect_args={"timeout": BUSY_SECONDS})
    event.listen(engine, "connect", _configure_sqlite)
    return engine


def _parse(location: str | Path) -> URL:
    if isinstance(location, Path) or "://" not in location:
        return URL.create("sqlite", database=str(Path(location).expanduser()))
    try:
        url = make_url(location)
    except (ArgumentError, ValueError) as error:
        raise StoreError("The database address is not a URL like postgresql://USER@HOST/NAME.") from error
    if url.get_backend_name() in {"postgres", "postgresql"}:
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite":
        raise StoreError(f"The database must be SQLite or PostgreSQL, not {url.get_backend_name()}.")
    return url


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # `Database.transaction` says BEGIN itself.
    connection.execute("PRAGMA foreign_keys = ON")
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            # Switching a new file to WAL ignores the busy timeout when two processes race to do it.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
