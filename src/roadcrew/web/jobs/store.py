"""Jobs and their events in the database."""

import secrets
import time
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, func, insert, select, update

from roadcrew.store import Database
from roadcrew.store.tables.web import conversations, job_events, jobs
from roadcrew.web.configuration import ModelChoice
from roadcrew.web.jobs.job import Job, JobEvent, Outcome, Turn
from roadcrew.web.limits import LIMITS
from roadcrew.web.refusals import Refused

UNFINISHED = jobs.c.status.in_(("waiting", "running"))
TITLE_CHARACTERS = 80


class StoredEvent(NamedTuple):
    number: int
    kind: str
    body: str  # a JobEvent as JSON


class JobProgress(NamedTuple):
    last_event: int
    is_cancelled: bool


class JobStore:
    def __init__(self, database: Database) -> None:
        self.database = database

    def add(
        self,
        owner: str,
        conversation: str,
        kind: str,
        arguments: Mapping[str, Any],
        model: ModelChoice,
        said: str,
    ) -> Job:
        """A conversation has one unfinished job at most."""
        job = Job(
            id=secrets.token_hex(10),
            conversation=conversation,
            owner=owner,
            kind=kind,
            arguments=dict(arguments),
            model=model,
            said=said,
            created=time.time(),
        )
        mine = update(conversations).where(conversations.c.id == conversation, conversations.c.owner == owner)
        with self.database.transaction() as connection:
            # Writing first takes the conversation's lock, so that the counts below stay true.
            if not connection.execute(mine.values(updated=job.created)).rowcount:
                raise Refused(404, "no_conversation")
            _check_limits(connection, job)
            connection.execute(mine.where(conversations.c.title == "").values(title=said[:TITLE_CHARACTERS]))
            connection.execute(insert(jobs).values(job.model_dump(mode="json")))
        return job

    def get(self, job_id: str, owner: str) -> Job:
        with self.database.reading() as connection:
            row = connection.execute(select(jobs).where(jobs.c.id == job_id, jobs.c.owner == owner)).first()
        if row is None:
            raise Refused(404, "no_job")
        return Job.model_validate(row, from_attributes=True)

    def turns(self, conversation: str) -> list[Turn]:
        columns = (jobs.c[name] for name in Turn.model_fields)
        query = select(*columns).where(jobs.c.conversation == conversation).order_by(jobs.c.created)
        with self.database.reading() as connection:
            return [Turn.model_validate(row, from_attributes=True) for row in connection.execute(query)]

    def unfinished(self) -> list[Job]:
        with self.database.reading() as connection:
            rows = connection.execute(select(jobs).where(UNFINISHED).order_by(jobs.c.created))
            return [Job.model_validate(row, from_attributes=True) for row in rows]

    def begin(self, job_id: str) -> Job | None:
        """Counts an attempt. None if the job has ended, or is gone."""
        change = update(jobs).where(jobs.c.id == job_id, UNFINISHED)
        with self.database.transaction() as connection:
            counted = change.values(status="running", attempts=jobs.c.attempts + 1).returning(jobs)
            if (row := connection.execute(counted).first()) is None:
                return None
            _append(connection, job_id, [JobEvent(kind="started")])
        return Job.model_validate(row, from_attributes=True)

    def tell(self, job_id: str, events: Sequence[JobEvent]) -> None:
        if not events:
            return
        lock = update(jobs).where(jobs.c.id == job_id, UNFINISHED).values(status="running")
        with self.database.transaction() as connection:
            if connection.execute(lock).rowcount:
                _append(connection, job_id, events)

    def end(self, job: Job, outcome: Outcome, events: Sequence[JobEvent] = ()) -> None:
        """Only the first ending counts."""
        retitle = update(conversations).where(
            conversations.c.id == job.conversation, ~conversations.c.is_renamed
        )
        with self.database.transaction() as connection:
            if outcome.title:
                connection.execute(retitle.values(title=outcome.title))
            _end(connection, job.id, UNFINISHED, outcome, events)

    def cancel(self, job_id: str) -> None:
        """One that still waits for a worker ends now. One that runs is ended by its worker."""
        with self.database.transaction() as connection:
            connection.execute(update(jobs).where(jobs.c.id == job_id).values(is_cancelled=True))
            _end(connection, job_id, jobs.c.status == "waiting", Outcome(kind="cancelled"))

    def progress(self, job_ids: Collection[str]) -> dict[str, JobProgress]:
        """Of those that are unfinished."""
        last = select(func.max(job_events.c.number)).where(job_events.c.job == jobs.c.id).scalar_subquery()
        query = select(jobs.c.id, last, jobs.c.is_cancelled).where(jobs.c.id.in_(job_ids), UNFINISHED)
        with self.database.reading() as connection:
            rows = connection.execute(query)
            return {id: JobProgress(number or 0, is_cancelled) for id, number, is_cancelled in rows}

    def events(self, job_id: str, after: int) -> tuple[list[StoredEvent], bool]:
        """The events past a number, and whether more may follow."""
        later = (job_events.c.job == jobs.c.id) & (job_events.c.number > after)
        query = (
            select(jobs.c.status, job_events.c.number, job_events.c.kind, job_events.c.body)
            .outerjoin(job_events, later)
            .where(jobs.c.id == job_id)
            .order_by(job_events.c.number)
        )
        with self.database.reading() as connection:
            rows = connection.execute(query).all()
        found = [StoredEvent(row.number, row.kind, row.body) for row in rows if row.number]
        return found, bool(rows) and rows[0].status != "ended"

    def last_event(self, job_id: str, kind: str) -> JobEvent | None:
        query = select(job_events.c.body).where(job_events.c.job == job_id, job_events.c.kind == kind)
        with self.database.reading() as connection:
            body = connection.scalar(query.order_by(job_events.c.number.desc()).limit(1))
        return JobEvent.model_validate_json(body) if body else None


def _check_limits(connection: Connection, job: Job) -> None:
    here, theirs = jobs.c.conversation == job.conversation, jobs.c.owner == job.owner
    if _count(connection, here, UNFINISHED):
        raise Refused(409, "busy")
    if _count(connection, here) >= LIMITS.turns:
        raise Refused(429, "too_many_turns", most=LIMITS.turns)
    if _count(connection, theirs, UNFINISHED) >= LIMITS.running_jobs:
        raise Refused(429, "too_many_running", most=LIMITS.running_jobs)
    if _count(connection, theirs, jobs.c.created > job.created - 3600) >= LIMITS.jobs_an_hour:
        raise Refused(429, "too_many_an_hour", most=LIMITS.jobs_an_hour)


def _count(connection: Connection, *conditions: ColumnElement[bool]) -> int:
    return connection.execute(select(func.count()).select_from(jobs).where(*conditions)).scalar_one()


def _end(
    connection: Connection,
    job_id: str,
    only_if: ColumnElement[bool],
    outcome: Outcome,
    events: Sequence[JobEvent] = (),
) -> None:
    stored = outcome.model_dump(mode="json")
    change = update(jobs).where(jobs.c.id == job_id, only_if).values(status="ended", outcome=stored)
    if connection.execute(change).rowcount:
        _append(connection, job_id, [*events, JobEvent(kind="ended", data=stored)])


def _append(connection: Connection, job_id: str, events: Sequence[JobEvent]) -> None:
    """The caller holds the job's lock, so numbers are given out in the order that they become visible."""
    last = connection.scalar(select(func.max(job_events.c.number)).where(job_events.c.job == job_id)) or 0
    rows = [
        {"job": job_id, "number": number, "kind": event.kind, "body": event.model_dump_json()}
        for number, event in enumerate(events, last + 1)
    ]
    connection.execute(insert(job_events), rows)
