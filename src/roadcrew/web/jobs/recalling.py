"""What a conversation that has no plan yet has been told so far."""

import asyncio
from collections.abc import Sequence

from roadcrew.errors import InputError
from roadcrew.trip.order import Order
from roadcrew.trip.understand.intake import take_in
from roadcrew.trip.understand.reading import Unanswered
from roadcrew.web.jobs.arguments import BriefSoFar, Planning
from roadcrew.web.jobs.execution import Assignment
from roadcrew.web.jobs.job import Job
from roadcrew.web.jobs.store import JobStore
from roadcrew.world.atlas import Atlas


async def said_so_far(task: Assignment, data: Sequence[str]) -> BriefSoFar:
    """The brief and the question that earlier turns left. `data` is the files that there are now."""
    known, unread = await asyncio.to_thread(_earlier, JobStore(task.database), task.job)
    model = None if task.job.model.is_embedded else task.model  # It would first have to be loaded.
    for order in unread:
        order, where = order.but(brief=known.brief, asked=known.asked), order.settings
        with Atlas(data, where.offline, where.today, order.language, task.database) as atlas:
            try:
                known = BriefSoFar(brief=(await take_in(order, atlas, model)).brief)
            except Unanswered as unanswered:
                known = BriefSoFar(brief=unanswered.brief, asked=unanswered.question)
            except InputError:
                continue  # The traveller was told why.
    return known


def _earlier(store: JobStore, job: Job) -> tuple[BriefSoFar, list[Order]]:
    """The last brief that was read, and the orders since then: stopped first, or from the first release."""
    unread: list[Order] = []
    is_repeat = True
    for turn in reversed([turn for turn in store.turns(job.conversation) if turn.id != job.id]):
        arguments = store.get(turn.id, job.owner).arguments
        was_cut_short = bool(turn.outcome and turn.outcome.kind in ("cancelled", "failed"))
        if is_repeat := is_repeat and was_cut_short and arguments == job.arguments:
            continue
        if read := store.last_event(turn.id, "brief"):
            return BriefSoFar.model_validate(read.data), unread
        if turn.kind == "trip":
            planning = Planning.model_validate(arguments)
            unread.insert(0, planning.order)
            if not planning.goes_on:
                break
    return BriefSoFar(), unread
