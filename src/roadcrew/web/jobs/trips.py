"""The jobs of the trip crew: planning, and each later turn."""

import asyncio
import datetime as dt
from contextlib import suppress

from roadcrew.crew.events import Event
from roadcrew.errors import NotFoundError
from roadcrew.render.marks.remarks import remarks_from_file
from roadcrew.trip.api import carry_out
from roadcrew.trip.brief import Change
from roadcrew.trip.brief.wishes import AnyWish, BookedStay, EatWish, VisitWish
from roadcrew.trip.plan import Day, Item, Plan
from roadcrew.trip.plan.store import PlanStore
from roadcrew.trip.revise.conversation import Answer, respond
from roadcrew.trip.revise.hearing import merged
from roadcrew.trip.understand.fields import read_fields
from roadcrew.trip.understand.reading import Question, Unanswered
from roadcrew.trip.understand.settling import with_defaults
from roadcrew.web.guides import GUIDE, rendition
from roadcrew.web.jobs.arguments import BriefSoFar, Planning, Revising
from roadcrew.web.jobs.execution import Assignment
from roadcrew.web.jobs.job import Job, Outcome
from roadcrew.web.jobs.recalling import said_so_far
from roadcrew.web.refusals import phrases
from roadcrew.web.understanding import understood
from roadcrew.web.uploads import Uploads
from roadcrew.world.names import display_name


async def plan(task: Assignment) -> Outcome:
    """Planning again makes a new version of the conversation's trip, so that it can be undone."""
    job, store = task.job, PlanStore(task.database, task.job.owner)
    if await asyncio.to_thread(_is_stored, store, job):
        return await _presented(task, store)
    asked = Planning.model_validate(job.arguments)
    notes = await asyncio.to_thread(Uploads(task.database, job.conversation).notes)
    order = asked.order.but(notes=notes, plan_id=job.id if asked.replaces else job.conversation)
    old = await asyncio.to_thread(store.load, job.conversation, asked.replaces) if asked.replaces else None
    if asked.goes_on and old:
        order = order.but(brief=old.brief, change=_keeping_locks(old))
    elif asked.goes_on:
        order = order.but(**dict(await said_so_far(task, order.settings.data)))
    if job.model.is_embedded:
        task.tell(Event("step", text="model"))
    try:
        planned = await carry_out(order, task.model, store, task.tell)
    except Unanswered as unanswered:
        task.tell(Event("brief", data=BriefSoFar(brief=unanswered.brief, asked=unanswered.question)))
        so_far = with_defaults(unanswered.brief, order.settings.today, order.home)
        return _asking(unanswered.question).but(understood=understood(so_far))
    if old:
        await asyncio.to_thread(_adopt, store, planned, old, job.said)
    return await _presented(task, store)


async def revise(task: Assignment) -> Outcome:
    job, store = task.job, PlanStore(task.database, task.job.owner)
    if await asyncio.to_thread(_is_stored, store, job):
        return await _presented(task, store)
    asked = Revising.model_validate(job.arguments)
    seen = await asyncio.to_thread(store.load, job.conversation, asked.version)
    remarks = list(asked.remarks)
    if asked.marked:
        content = await asyncio.to_thread(Uploads(task.database, job.conversation).content, asked.marked)
        remarks += await remarks_from_file(content, asked.comment, seen, store, task.model)
    try:
        reply = await respond(
            store,
            job.conversation,
            task.model,
            remarks=remarks,
            edits=asked.edits,
            change=merged([asked.change, read_fields(asked.fields, seen.brief.changed(asked.change))]),
            said=job.said,
            version=asked.version,
            on_event=task.tell,
        )
    except Unanswered as unanswered:
        return _asking(unanswered.question)
    if isinstance(reply, Answer):
        return Outcome(kind="answer", text=reply.text)
    return (await _presented(task, store)).but(text=reply.answer, items=reply.items, changes=reply.changes)


def _asking(question: Question) -> Outcome:
    options = tuple(option.label for option in question.options)
    return Outcome(kind="refused" if question.is_refusal else "question", text=question.text, options=options)


async def _presented(task: Assignment, store: PlanStore) -> Outcome:
    """The guide is laid out here, so that the server has only to read it."""
    task.tell(Event("step", text="layout"))
    trip = await asyncio.to_thread(store.load, task.job.conversation)
    versions = await asyncio.to_thread(store.versions, trip.id)
    await asyncio.to_thread(rendition, store, trip.id, trip.version, GUIDE)
    return Outcome(
        kind="done",
        title=trip.title,
        version=trip.version,
        understood=understood(trip.brief, trip.wishes),
        changes=next(one.changes for one in versions if one.version == trip.version),
    )


def _is_stored(store: PlanStore, job: Job) -> bool:
    """Whether an interrupted attempt at this job got as far as storing its version."""
    if job.attempts > 1:
        with suppress(NotFoundError):
            return store.versions(job.conversation)[-1].created >= dt.datetime.fromtimestamp(
                job.created, dt.UTC
            )
    return False


def _keeping_locks(plan: Plan) -> Change:
    """A wish for each locked stop, on its day."""
    wishes: list[AnyWish] = []
    for day, item in plan.walk("sight", "meal", "hotel"):
        if not (item.locked and item.place):
            continue
        name, number = display_name(item.place, plan.brief.language), plan.days.index(day) + 1
        if item.kind == "sight":
            wishes.append(VisitWish(place=name, day=number))
        elif item.kind == "meal":
            wishes.append(EatWish(place=name, day=number, meal=item.meal))
        elif not plan.brief.of(BookedStay):
            wishes.append(BookedStay(hotel=name, city=day.city.name))
    return Change(add=tuple(wishes))


def _adopt(store: PlanStore, planned: Plan, old: Plan, said: str) -> None:
    """Stores it as the old plan's next version. A place in both keeps its lock and the user's words."""
    earlier = {item.place.key: item for _, item in old.walk() if item.place and (item.locked or item.edited)}

    def kept(item: Item) -> Item:
        was = earlier.get(item.place.key, item) if item.place else item
        return item.but(locked=was.locked, edited=was.edited, why=was.why if was.edited else item.why)

    days: tuple[Day, ...] = tuple(day.but(items=tuple(map(kept, day.items))) for day in planned.days)
    try:
        change = phrases(planned.request.language)("replanned")
        store.add_version(planned.but(id=old.id, version=old.version, days=days), said, [change])
    finally:
        store.delete(planned.id)
