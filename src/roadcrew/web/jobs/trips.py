"""The jobs of the trip crew: planning, and revising."""

import asyncio
import datetime as dt
from contextlib import suppress
from typing import Literal

from roadcrew.crew.events import Event
from roadcrew.errors import NotFoundError
from roadcrew.render.marks.remarks import remarks_from_file
from roadcrew.trip.api import carry_out
from roadcrew.trip.brief import request_of
from roadcrew.trip.plan import Plan
from roadcrew.trip.plan.store import PlanStore, Version
from roadcrew.trip.revise.conversation import Answer, respond
from roadcrew.trip.understand.reading import Unanswered
from roadcrew.trip.understand.settling import with_defaults
from roadcrew.web.guides import GUIDE, rendition
from roadcrew.web.jobs.arguments import Planning, Revising
from roadcrew.web.jobs.execution import Assignment
from roadcrew.web.jobs.job import Job, Outcome
from roadcrew.web.refusals import phrases
from roadcrew.web.understanding import understood
from roadcrew.web.uploads import Uploads


async def plan(task: Assignment) -> Outcome:
    """Planning again makes a new version of the conversation's trip, so that it can be undone."""
    job, store = task.job, PlanStore(task.database, task.job.owner)
    if not await asyncio.to_thread(_made_earlier, store, job):
        asked = Planning.model_validate(job.arguments)
        notes = await asyncio.to_thread(Uploads(task.database, job.conversation).notes)
        order = asked.order.but(notes=notes, plan_id=job.id if asked.replaces else job.conversation)
        try:
            if job.model.is_embedded:
                task.tell(Event("step", text="model"))
            planned = await carry_out(order, task.model, store, task.tell)
        except Unanswered as unanswered:
            so_far = understood(request_of(with_defaults(unanswered.brief, order.settings.today)))
            kind: Literal["refused", "question"] = "refused" if unanswered.question.is_refusal else "question"
            return Outcome(kind=kind, text=str(unanswered), understood=so_far)
        if asked.replaces:
            await asyncio.to_thread(_adopt, store, planned, job, asked.replaces)
    return await _presented(task, store)


async def revise(task: Assignment) -> Outcome:
    job, store = task.job, PlanStore(task.database, task.job.owner)
    if await asyncio.to_thread(_made_earlier, store, job):
        return await _presented(task, store)
    asked = Revising.model_validate(job.arguments)
    remarks = list(asked.remarks)
    if asked.marked:
        content = await asyncio.to_thread(Uploads(task.database, job.conversation).content, asked.marked)
        seen = await asyncio.to_thread(store.load, job.conversation, asked.version)
        remarks += await remarks_from_file(content, asked.comment, seen, store, task.model)
    revision = await respond(
        store,
        job.conversation,
        task.model,
        remarks=remarks,
        edits=asked.edits,
        version=asked.version,
        on_event=task.tell,
    )
    if isinstance(revision, Answer):
        return Outcome(kind="question", text=revision.text)
    return (await _presented(task, store)).but(items=revision.items, changes=revision.changes)


async def _presented(task: Assignment, store: PlanStore) -> Outcome:
    """The guide is laid out here, so that the server has only to read it."""
    task.tell(Event("step", text="layout"))
    trip = await asyncio.to_thread(store.load, task.job.conversation)
    made = next(
        one for one in await asyncio.to_thread(store.versions, trip.id) if one.version == trip.version
    )
    await asyncio.to_thread(rendition, store, trip.id, trip.version, GUIDE)
    return Outcome(
        kind="done",
        title=trip.title,
        version=trip.version,
        understood=understood(trip.request),
        changes=made.changes,
    )


def _made_earlier(store: PlanStore, job: Job) -> Version | None:
    """The version that an interrupted attempt at this job got as far as storing."""
    if job.attempts > 1:
        with suppress(NotFoundError):
            newest = store.versions(job.conversation)[-1]
            if newest.created >= dt.datetime.fromtimestamp(job.created, dt.UTC):
                return newest
    return None


def _adopt(store: PlanStore, planned: Plan, job: Job, replaces: int) -> None:
    try:
        change = phrases(planned.request.language)("replanned")
        store.add_version(planned.but(id=job.conversation, version=replaces), job.said, [change])
    finally:
        store.delete(planned.id)
