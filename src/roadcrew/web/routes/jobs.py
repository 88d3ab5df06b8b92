"""Following a job, cancelling it, and trying it again."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated, cast

from anyio import to_thread
from fastapi import APIRouter, Depends, Header
from fastapi.sse import EventSourceResponse, ServerSentEvent

from roadcrew.errors import StoreError
from roadcrew.web.jobs import Job, JobStore
from roadcrew.web.jobs.job import JobEvent, Turn
from roadcrew.web.routes.context import Id, Visitor

SHORTEST_WAIT, LONGEST_WAIT = 0.1, 0.5

router = APIRouter(prefix="/api/jobs", tags=["Jobs"])


def _job(visit: Visitor, id: Id) -> Job:
    return JobStore(visit.database).get(id, visit.user.name)


OwnJob = Annotated[Job, Depends(_job)]


@router.get("/{id}")
async def read_job(job: OwnJob) -> Turn:
    """It has an outcome once its status is `ended`."""
    return job


@router.get(
    "/{id}/events",
    response_class=EventSourceResponse,
)
async def follow_job(
    visit: Visitor, job: OwnJob, last_event_id: Annotated[int, Header(ge=0, le=2**31 - 1)] = 0
) -> AsyncIterator[JobEvent]:
    """Server-sent events, from the first or from after Last-Event-ID, up to `ended`."""
    store, wait, has_more = JobStore(visit.database), SHORTEST_WAIT, True
    while has_more:
        try:
            events, has_more = await to_thread.run_sync(store.events, job.id, last_event_id)
        except StoreError:
            events = []  # The job is waiting for the database too.
        for event in events:
            last_event_id = event.number
            # It is stored as a JobEvent's JSON, and the return type says so in the OpenAPI document.
            yield cast(JobEvent, ServerSentEvent(raw_data=event.body, id=str(event.number)))
        wait = SHORTEST_WAIT if events else min(wait * 1.3, LONGEST_WAIT)
        await asyncio.sleep(wait if has_more else 0)


@router.post("/{id}/cancel", status_code=204)
def cancel_job(visit: Visitor, job: OwnJob) -> None:
    """Whichever process has the job sees this within a moment."""
    JobStore(visit.database).cancel(job.id)


@router.post("/{id}/repeat", status_code=202)
async def repeat_job(visit: Visitor, job: OwnJob) -> Turn:
    """Starts the same again, as after a cancellation or a failure."""
    return await visit.start(job.conversation, lambda dialogue: dialogue.repeat(job))
