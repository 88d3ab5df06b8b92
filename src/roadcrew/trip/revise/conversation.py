"""One turn of the conversation about a stored plan: a new version, an answer, or a question of our own."""

import asyncio
import datetime as dt
from collections.abc import Sequence

from roadcrew import Crew, Task, TaskContext
from roadcrew.crew.events import Listener
from roadcrew.crew.limits import command_limits
from roadcrew.errors import ConflictError
from roadcrew.models import Model
from roadcrew.trip.brief import Change
from roadcrew.trip.brief.edits import Edit, Refusal, Remark, Replace
from roadcrew.trip.plan import Plan, UsageSummary
from roadcrew.trip.plan.store import PlanStore
from roadcrew.trip.present.answers import answer
from roadcrew.trip.revise.applying import applied
from roadcrew.trip.revise.changes import differences
from roadcrew.trip.revise.choosing import KINDS, substitutes
from roadcrew.trip.revise.hearing import Heard, Pending, hear, merged
from roadcrew.trip.revise.working import WorkingPlan
from roadcrew.trip.understand.reading import Question, Unanswered
from roadcrew.world.atlas import Atlas
from roadcrew.world.place import Place
from roadcrew.world.value import Value

MODEL_SECONDS = 120
NO_CHANGE = Change()


class Revision(Value):
    plan: Plan
    changes: tuple[str, ...]  # as sentences
    items: tuple[str, ...]  # the ids of the items that are new or differ
    answer: str = ""  # if the comment also asked something


class Answer(Value):
    """A reply that made no version."""

    text: str


async def respond(
    store: PlanStore,
    plan_id: str,
    model: Model | None,
    *,
    remarks: Sequence[Remark] = (),
    edits: Sequence[Edit] = (),
    change: Change = NO_CHANGE,
    said: str = "",
    version: int | None = None,
    on_event: Listener | None = None,
    model_seconds: float | None = None,
) -> Revision | Answer:
    """Does what the traveller wrote (`remarks`), dragged (`edits`) or filled in (`change`), all or nothing.

    `version` is the one that they were looking at, and `said` labels a version that has no remark. After
    "undo" the revision's plan is an older version. Raises Refusal, ConflictError, or Unanswered, whose
    question is stored with the plan for the next remark to answer.
    """
    old = await asyncio.to_thread(store.load, plan_id)
    if version not in (None, old.version):
        raise ConflictError(
            f"Plan {plan_id} is at version {old.version} now, not {version}. Look at it and try again."
        )
    pending, last = await asyncio.to_thread(_pending, store, plan_id), remarks[-1] if remarks else None
    with _atlas_of(old, store) as atlas:
        work = await WorkingPlan.open(old, atlas, model)

        async def read(_: TaskContext) -> Heard:
            return await hear(work, Heard(changes=(change,), edits=tuple(edits)), remarks, pending)

        async def apply(context: TaskContext) -> tuple[Heard, WorkingPlan, str]:
            heard: Heard = context["edit"]
            if heard.question:
                return heard, work, ""
            new = await applied(work, heard) if heard.is_a_change and not heard.command else work
            return heard, new, new.words.sentences(*[await _answer(new, query) for query in heard.queries])

        tasks = [Task(name="edit", code=read), Task(name="schedule", code=apply)]
        try:
            output = await Crew(name="revise", tasks=tasks, llm=work.model).kickoff_async(
                limits=command_limits(model_seconds, MODEL_SECONDS), on_event=on_event
            )
        except Refusal as refusal:
            offered = (
                Pending(question=refusal.question, remark=last) if isinstance(refusal, Unanswered) else None
            )
            await asyncio.to_thread(
                store.keep_question, plan_id, offered.model_dump_json() if offered else None
            )
            raise
    heard, new, reply = output.value
    if heard.question:
        held = merged(heard.changes).but(doubts=())
        asked = Pending(question=heard.question, remark=last, change=held, edits=heard.edits)
        await asyncio.to_thread(store.keep_question, plan_id, asked.model_dump_json())
        raise Unanswered(heard.question, old.brief)
    if heard.command == "undo":
        return await asyncio.to_thread(_undone, store, work)
    if heard.command == "never_mind":
        await asyncio.to_thread(store.keep_question, plan_id, None)
        return Answer(text=work.say("never_mind"))
    if not heard.is_a_change:
        return Answer(text=reply or work.say("nothing_to_change"))
    asked_for = {getattr(edit, "item", "") for edit in heard.edits}
    lines, changed = differences(old, new.plan, asked_for, new.recorded)
    if not lines and {*new.plan.brief.wishes} != {*old.brief.wishes}:
        lines, changed = differences(old, new.plan)
    if not lines and (new.plan.days, new.plan.brief.travellers) == (old.days, old.brief.travellers):
        if reply:
            return Answer(text=reply)
        await asyncio.to_thread(store.keep_question, plan_id, None)
        raise Refusal(work.words.sentences(*new.notes, work.say("nothing_changed")))
    changes = (*lines, *dict.fromkeys(new.notes))
    plan = new.plan.but(usage=UsageSummary.model_validate(output.token_usage, from_attributes=True))
    saved = await asyncio.to_thread(store.add_version, plan, heard.said or said, changes)
    return Revision(plan=saved, changes=changes, items=tuple(changed), answer=reply)


async def ask(store: PlanStore, plan_id: str, model: Model | None, question: Remark) -> Answer:
    """Takes the remark for a question, whatever it says."""
    plan = await asyncio.to_thread(store.load, plan_id)
    with _atlas_of(plan, store) as atlas:
        work = await WorkingPlan.open(plan, atlas, model)
        work.require_targets(question)
        return Answer(text=await _answer(work, question))


def open_question(store: PlanStore, plan_id: str) -> Question | None:
    """What was last asked about the plan, if it is still unanswered."""
    pending = _pending(store, plan_id)
    return pending.question if pending else None


async def alternatives(store: PlanStore, plan_id: str, item_id: str) -> list[Place]:
    """What could take an item's place, the best first."""
    plan = await asyncio.to_thread(store.load, plan_id)
    with _atlas_of(plan, store) as atlas:
        work = await WorkingPlan.open(plan, atlas, None)
    _, item = work.find(item_id)
    return await asyncio.to_thread(substitutes, work, Replace(item=item.id)) if item.kind in KINDS else []


async def _answer(work: WorkingPlan, question: Remark) -> str:
    return await answer(question, work.plan, list(work.surveys.values()), work.atlas.today, work.model)


def _pending(store: PlanStore, plan_id: str) -> Pending | None:
    stored = store.question(plan_id)
    return Pending.model_validate_json(stored) if stored else None


def _undone(store: PlanStore, work: WorkingPlan) -> Revision | Answer:
    old = work.plan
    if next(one.parent for one in store.versions(old.id) if one.version == old.version) is None:
        return Answer(text=work.say("nothing_to_undo"))
    plan = store.undo(old.id)
    lines, changed = differences(old, plan)
    return Revision(
        plan=plan, changes=(work.say("undone", version=plan.version), *lines), items=tuple(changed)
    )


def _atlas_of(plan: Plan, store: PlanStore) -> Atlas:
    where = plan.settings
    # The plan's own today may have been given, or may be long past.
    age = dt.datetime.now(dt.UTC) - store.versions(plan.id)[0].created
    return Atlas(
        where.data,
        where.offline,
        where.today + dt.timedelta(age.days),
        plan.request.language,
        store.database,
        revising=True,
    )
