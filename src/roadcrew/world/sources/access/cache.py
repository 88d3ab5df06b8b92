"""Replies kept in the database."""

import time
import zlib
from collections.abc import Collection, Mapping
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import ColumnElement, Insert, Table, delete, select
from sqlalchemy.dialects import postgresql, sqlite

from roadcrew.store import Database
from roadcrew.store.tables.cache import source_replies
from roadcrew.world.sources.access.services import Service


class Saved(NamedTuple):
    body: bytes
    fetched_at: float


class Cache:
    def __init__(self, database: Database) -> None:
        self._database = database

    def is_empty(self) -> bool:
        with self._database.reading() as connection:
            return connection.scalar(select(source_replies.c.key).limit(1)) is None

    def load(self, service: Service, keys: Collection[str]) -> dict[str, Saved]:
        """Whatever is still kept, fresh or not."""
        by_digest = {_digest(key): key for key in keys}
        replies = source_replies.c
        query = select(replies.key, replies.body, replies.fetched_at).where(
            replies.service == service.id, replies.key.in_(by_digest), replies.discard_at > time.time()
        )
        with self._database.reading() as connection:
            rows = connection.execute(query).all()
        return {by_digest[digest]: Saved(zlib.decompress(body), at) for digest, body, at in rows}

    def save(self, service: Service, bodies: Mapping[str, bytes]) -> None:
        now = time.time()
        common = {"service": service.id, "fetched_at": now, "discard_at": now + service.keep * 3600}
        rows = [
            {**common, "key": _digest(key), "body": zlib.compress(bodies[key], 1)} for key in sorted(bodies)
        ]
        with self._database.transaction() as connection:
            connection.execute(upsert(self._database, source_replies), rows)
            connection.execute(delete(source_replies).where(source_replies.c.discard_at <= now))


def upsert(database: Database, table: Table, only_if: ColumnElement[bool] | None = None) -> Insert:
    insert = sqlite.insert(table) if database.is_sqlite else postgresql.insert(table)
    changes = {column.name: insert.excluded[column.name] for column in table.c if not column.primary_key}
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=changes, where=only_if)


def _digest(key: str) -> str:
    """Of one length, and it keeps a searched address out of the database."""
    return sha256(key.encode(errors="replace")).hexdigest()
