"""Carries a job out inside a journaled run, wherever a runner has sent it."""

import asyncio
import logging
import pkgutil
import time
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any

from roadcrew import Run
from roadcrew.crew.errors import RunCancelled
from roadcrew.crew.events import Listener
from roadcrew.crew.journal import Journal
from roadcrew.crew.pacing import StoredWindow
from roadcrew.crew.redaction import Redactor
from roadcrew.crew.state import Gate
from roadcrew.errors import InputError, OpenQuestion, RoadcrewError, StoreError
from roadcrew.models import Model
from roadcrew.models.blocking import in_thread
from roadcrew.store import Database
from roadcrew.tables import is_for_page
from roadcrew.web.configuration import preferences
from roadcrew.web.jobs.job import Job, Outcome
from roadcrew.web.jobs.lookout import Lookout
from roadcrew.web.jobs.reporting import Reporter
from roadcrew.web.jobs.store import JobStore
from roadcrew.web.keys import saved_keys
from roadcrew.web.refusals import Refused, phrases, worded

# By import path, so that a crew is loaded only by a process that runs it.
KINDS = {
    "trip": "roadcrew.web.jobs.trips:plan",
    "revise": "roadcrew.web.jobs.trips:revise",
    "booking": "roadcrew.web.jobs.bookings:read_booking",
    "lunch": "roadcrew.web.jobs.crews:plan_lunches",
    "story": "roadcrew.web.jobs.crews:write_story",
}
REPORT_SECONDS = 0.2

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Assignment:
    """What a kind's function is given. Called again after a crash, it must not do its work twice."""

    job: Job
    database: Database
    model: Model | None
    tell: Listener


Work = Callable[[Assignment], Coroutine[Any, Any, Outcome]]


async def carry_out_job(database: Database, lookout: Lookout, job_id: str, gate: Gate | None = None) -> None:
    """Ends the job, or does nothing if it has ended.

    If this is cancelled, killed or raises StoreError, the job stays unfinished: call it again, and the run's
    journal is replayed.
    """
    store = JobStore(database)
    if (job := await in_thread(lambda: store.begin(job_id))) is None:
        return
    redactor = Redactor()
    redactor.learn(saved_keys().values())
    reporter = Reporter(redactor)
    spec = {"kind": f"web {job.kind}", "text": job.said}
    language = (await in_thread(lambda: preferences(database, job.owner))).language or "en"
    run = Run(
        job.id,
        user=job.owner,
        database=database,
        spec=spec,
        on_event=reporter,
        rate_limiter=StoredWindow(database),
        gate=gate,
        language=language,
        exclusive=False,
    )
    try:
        async with run:
            outcome = await _supervised(job, store, lookout, run, reporter)
    except StoreError:
        raise
    except Exception as error:  # noqa: BLE001 - whatever happened, the user is waiting to be told
        outcome = _outcome_of(error, language)
    events = await in_thread(reporter.drain)
    outcome = outcome.but(
        understood=outcome.understood or reporter.understood,
        text=redactor.clean(outcome.text),
        calls=run.usage.calls,
        tokens=run.usage.total_tokens,
        seconds=round(time.time() - job.created, 1),
    )
    await in_thread(lambda: store.end(job, outcome, events))


def give_up_job(database: Database, job_id: str, attempts: int) -> None:
    """For one that is interrupted again and again: it may be what keeps killing the process."""
    store = JobStore(database)
    if job := store.begin(job_id):
        say = phrases(preferences(database, job.owner).language or "en")
        why = say("gave_up", attempts=attempts)
        Journal(database, job_id, Redactor()).end("failed", why)
        store.end(job, Outcome(kind="failed", text=why))


async def _supervised(job: Job, store: JobStore, lookout: Lookout, run: Run, reporter: Reporter) -> Outcome:
    """Does the work, and meanwhile stores its events and watches for the flag that cancels it."""
    if job.is_cancelled:
        raise RunCancelled
    is_for_page.set(True)
    work: Work = await in_thread(lambda: pkgutil.resolve_name(KINDS[job.kind]))
    working = asyncio.create_task(work(Assignment(job, store.database, job.model.open(), reporter)))
    unwanted = asyncio.create_task(lookout.until_unwanted(job.id))
    try:
        while True:
            await asyncio.wait([working], timeout=REPORT_SECONDS)
            if working.done():
                return working.result()
            if unwanted.done():
                raise RunCancelled
            if reporter.has_news:
                await in_thread(lambda: store.tell(job.id, reporter.drain()))
    finally:
        unwanted.cancel()
        if working.cancel():
            run.cancel()
            await asyncio.gather(working, return_exceptions=True)


def _outcome_of(error: Exception, language: str) -> Outcome:
    match error:
        case RunCancelled():
            return Outcome(kind="cancelled")
        case OpenQuestion():
            return Outcome(kind="question", text=str(error))
        case RoadcrewError():
            is_refusal = isinstance(error, InputError | Refused)
            return Outcome(kind="refused" if is_refusal else "failed", text=worded(error, language))
    log.error("A job failed.", exc_info=error)
    return Outcome(kind="failed", text=phrases(language)("crashed"))
