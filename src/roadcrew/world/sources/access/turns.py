"""Whose turn it is to ask a service, and which services are resting after a failure."""

import time
from typing import NamedTuple, Protocol

from sqlalchemy import delete, select, update

from roadcrew.store import Database
from roadcrew.store.tables.cache import source_lanes, source_rests
from roadcrew.world.sources.access.cache import upsert
from roadcrew.world.sources.access.services import Fault


class Rest(NamedTuple):
    until: float
    fault: Fault
    detail: str


class Turns(Protocol):
    """Shared by everyone who asks from one address. Times are Unix seconds, and calls may block."""

    def claim(self, lane: str, until: float) -> bool:
        """Take the lane if it is free. The claim lapses at `until`, in case its holder dies."""

    def release(self, lane: str, free_at: float) -> None: ...

    def rest(self, subject: str, rest: Rest | None) -> None:
        """Begin a rest, or end one."""

    def resting(self, *subjects: str) -> Rest | None: ...


class StoredTurns:
    """Turns kept in the database, so every thread, process and machine that shares it shares the limits."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def claim(self, lane: str, until: float) -> bool:
        with self._database.reading() as connection:
            free_at = connection.scalar(select(source_lanes.c.free_at).where(source_lanes.c.lane == lane))
        if free_at is not None and free_at > time.time():
            return False
        claim = upsert(self._database, source_lanes, only_if=source_lanes.c.free_at <= time.time())
        with self._database.transaction() as connection:
            claimed = connection.execute(
                claim.returning(source_lanes.c.lane), {"lane": lane, "free_at": until}
            )
            return claimed.first() is not None

    def release(self, lane: str, free_at: float) -> None:
        with self._database.transaction() as connection:
            connection.execute(
                update(source_lanes).where(source_lanes.c.lane == lane).values(free_at=free_at)
            )

    def rest(self, subject: str, rest: Rest | None) -> None:
        with self._database.transaction() as connection:
            if rest:
                connection.execute(
                    upsert(self._database, source_rests), {"subject": subject, **rest._asdict()}
                )
            else:
                connection.execute(delete(source_rests).where(source_rests.c.subject == subject))

    def resting(self, *subjects: str) -> Rest | None:
        rests = source_rests.c
        query = select(rests.until, rests.fault, rests.detail).order_by(rests.until.desc())
        with self._database.reading() as connection:
            row = connection.execute(
                query.where(rests.subject.in_(subjects), rests.until > time.time())
            ).first()
        return Rest(*row) if row else None
