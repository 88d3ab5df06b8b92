"""From a path or a URL to an SQLAlchemy engine."""

import json
import sqlite3
import time
from functools import partial
from pathlib import Path

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from roadcrew.errors import StoreError

BUSY_SECONDS = 30
CONNECT_SECONDS = 10
CONNECTIONS = 15  # All are kept open, since each new one costs PostgreSQL a process.


def engine_for(location: str | Path) -> Engine:
    url = _parse(location)
    as_json = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))
    if url.get_backend_name() != "sqlite":
        try:
            return create_engine(
                url, json_serializer=as_json, pool_pre_ping=True, pool_size=CONNECTIONS, max_overflow=0
            )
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
        return url.set(
            drivername="postgresql+psycopg", query={"connect_timeout": str(CONNECT_SECONDS), **url.query}
        )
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
