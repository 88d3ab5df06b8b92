"""Following a job, cancelling it, and trying it again."""

from collections.abc import AsyncIterator
from typing import Annotated, cast

from fastapi import APIRouter, Depends, Header
from fastapi.sse import EventSourceResponse, ServerSentEvent

from roadcrew.web.jobs import Job, JobStore
from roadcrew.web.jobs.job import JobEvent, Turn
from roadcrew.web.routes.bodies import Id
from roadcrew.web.routes.context import Visitor

router = APIRouter(prefix="/api/jobs", tags=["Jobs"])


def _job(visit: Visitor, id: Id) -> Job:
    return JobStore(visit.database).get(id, visit.user.name)


OwnJob = Annotated[Job, Depends(_job)]


@router.get("/{id}")
async def read_job(job: OwnJob) -> Turn:
    """It has an outcome once its status is `ended`."""
    return job


@router.get("/{id}/events", response_class=EventSourceResponse)
async def follow_job(
    visit: Visitor, job: OwnJob, last_event_id: Annotated[int, Header(ge=0, le=2**31 - 1)] = 0
) -> AsyncIterator[JobEvent]:
    """Server-sent events, from the first or from after Last-Event-ID, up to `ended` or a revoked token."""
    async for event in visit.site.lookout.follow(job.id, last_event_id, visit.is_still_welcome):
        # It is stored as a JobEvent's JSON, and the return type says so in the OpenAPI document.
        yield cast(JobEvent, ServerSentEvent(raw_data=event.body, id=str(event.number)))


@router.post("/{id}/cancel", status_code=204)
def cancel_job(visit: Visitor, job: OwnJob) -> None:
    """Whichever process has the job sees this within a moment."""
    JobStore(visit.database).cancel(job.id)


@router.post("/{id}/repeat", status_code=202)
async def repeat_job(visit: Visitor, job: OwnJob) -> Turn:
    """Starts the same again, as after a cancellation or a failure."""
    return await visit.start(job.conversation, lambda dialogue: dialogue.repeat(job))
