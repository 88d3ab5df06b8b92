"""A booking's confirmation, read and shown before any plan rests on it."""

import asyncio

from roadcrew.crew.events import Event
from roadcrew.errors import InputError
from roadcrew.trip.brief import Brief
from roadcrew.trip.plan.store import PlanStore
from roadcrew.trip.revise.hearing import Pending
from roadcrew.trip.understand.confirmations import Confirmed, read_confirmations
from roadcrew.trip.understand.framing import framed
from roadcrew.trip.understand.reading import Option, Question
from roadcrew.trip.understand.settling import with_defaults
from roadcrew.web.jobs.arguments import Confirming
from roadcrew.web.jobs.execution import Assignment
from roadcrew.web.jobs.job import Outcome
from roadcrew.web.jobs.recalling import said_so_far
from roadcrew.web.refusals import phrases
from roadcrew.web.understanding import understood
from roadcrew.web.uploads import Uploads


async def read_booking(task: Assignment) -> Outcome:
    """A plan takes it only once the traveller agrees. Until there is one, it joins the list of wishes."""
    asked = Confirming.model_validate(task.job.arguments)
    today = asked.settings.today
    if asked.version:
        store = PlanStore(task.database, task.job.owner)
        plan = await asyncio.to_thread(store.load, task.job.conversation)
        confirmed = await _read(task, asked, plan.brief)
        say = phrases(plan.brief.language)
        option = Option(label=say("use_booking"), change=confirmed.change)
        question = Question(text="\n".join([*confirmed.lines, say("ask_booking")]), options=(option,))
        await asyncio.to_thread(store.keep_question, plan.id, Pending(question=question).model_dump_json())
        return Outcome(kind="question", text=question.text, options=(option.label,))
    known = await said_so_far(task, asked.settings.data)
    brief = known.brief or Brief(language=asked.language)
    confirmed = await _read(task, asked, brief)
    brief = brief.changed(confirmed.change)
    task.tell(Event("brief", data=known.but(brief=brief)))
    next_step = known.asked.text if known.asked else phrases(brief.language)("after_booking")
    return Outcome(
        kind="question",
        text="\n".join([*confirmed.lines, next_step]),
        options=tuple(option.label for option in known.asked.options) if known.asked else (),
        understood=understood(with_defaults(framed(brief, today), today)),
    )


async def _read(task: Assignment, asked: Confirming, brief: Brief) -> Confirmed:
    """The file holds names and references, so it is kept only while reading it may be tried again."""
    uploads = Uploads(task.database, task.job.conversation)
    content = await asyncio.to_thread(uploads.content, asked.upload)
    try:
        confirmed = await read_confirmations([(asked.name, content)], brief, asked.settings.today, task.model)
    except InputError:
        await asyncio.to_thread(uploads.delete, asked.upload)
        raise
    await asyncio.to_thread(uploads.delete, asked.upload)
    return confirmed
