"""One revision, from a comment or from typed edits to a stored version."""

import asyncio
import datetime as dt
from collections.abc import Iterable, Sequence
from pathlib import Path

from roadcrew import Crew, Limits, Task, TaskContext
from roadcrew.crew.events import Listener
from roadcrew.errors import ConflictError, InputError, OpenQuestion
from roadcrew.models import Model, resolve_model
from roadcrew.models.blocking import run_blocking
from roadcrew.store import Database
from roadcrew.trip.brief.edits import LONGEST_COMMENT, Edit, Remark, Replace
from roadcrew.trip.plan import Plan, Usage
from roadcrew.trip.plan.store import PlanStore
from roadcrew.trip.revise import editor
from roadcrew.trip.revise.applying import applied
from roadcrew.trip.revise.changes import differences
from roadcrew.trip.revise.choosing import KINDS, substitutes
from roadcrew.trip.revise.comments import read_remark, why_unread
from roadcrew.trip.revise.desk import Desk
from roadcrew.trip.revise.marks import remarks_from_file
from roadcrew.world.atlas import Atlas
from roadcrew.world.place import Place
from roadcrew.world.value import Value

MODEL_SECONDS = 120
MOST_EDITS = 40
LARGEST_FILE = 100 * 2**20  # past the limit of what reads it, which then says so


class Revision(Value):
    plan: Plan
    changes: tuple[str, ...]  # as sentences
    items: tuple[str, ...]  # the ids of the items that are new or differ


def revise_plan(
    plan_id: str,
    comment: str = "",
    items: Iterable[str] = (),
    marked: str | Path | bytes | None = None,
    model: str | Model | None = None,
    *,
    edits: Sequence[Edit] = (),
    on_event: Listener | None = None,
) -> Revision:
    """Changes a stored plan as a comment asks, about the whole of it, some `items` or what is `marked`.

    The model is the plan's own unless another is given. Nothing is changed if this raises Refusal (it cannot
    be done), OpenQuestion (it is unclear) or ConflictError (another revision came first).
    """
    if len(comment) > LONGEST_COMMENT:
        raise InputError(f"A comment may have {LONGEST_COMMENT:,} characters, not {len(comment):,}.")

    async def run(store: PlanStore) -> Revision:
        plan = store.load(plan_id)
        chosen = resolve_model(model or plan.settings.model)
        remarks = [Remark(comment=comment, targets=tuple(id[:200] for id in items))] * bool(comment.strip())
        if marked is not None:
            remarks = await remarks_from_file(_content(marked), comment, plan, store, chosen)
        return await revise(store, plan_id, chosen, remarks, edits, plan.version, on_event)

    with Database.open() as database:
        return run_blocking(run(PlanStore(database)))


async def revise(
    store: PlanStore,
    plan_id: str,
    model: Model | None,
    remarks: Sequence[Remark] = (),
    edits: Sequence[Edit] = (),
    version: int | None = None,
    on_event: Listener | None = None,
) -> Revision:
    """`version` is the one that the user was looking at."""
    old = await asyncio.to_thread(store.load, plan_id)
    if version not in (None, old.version):
        raise ConflictError(
            f"Plan {plan_id} is at version {old.version} now, not {version}. Look at it and try again."
        )
    # A small model's wrong guess would cost the user a stop, where a question costs a moment.
    capable = model if model and not model.small else None
    with _atlas_of(old, store) as atlas:
        desk = await Desk.open(old, atlas, capable)

        async def read(_: TaskContext) -> list[Edit]:
            found = [*edits, *[edit for remark in remarks for edit in await _edits_of(remark, desk)]]
            if not found:
                raise OpenQuestion(desk.say("what_change"))
            if len(found) > MOST_EDITS:
                raise desk.refusal("too_many_edits", most=MOST_EDITS)
            return found

        asked: set[str] = set()

        async def apply(context: TaskContext) -> Desk:
            asked.update(getattr(edit, "item", "") for edit in context["edit"])
            return await applied(desk, context["edit"])

        crew = Crew(
            name="revise",
            tasks=[Task(name="edit", code=read), Task(name="schedule", code=apply)],
            llm=capable,
        )
        output = await crew.kickoff_async(limits=Limits(model_seconds=MODEL_SECONDS), on_event=on_event)
    new: Desk = output.value
    lines, changed = differences(old, new.plan, asked)
    if not lines and new.plan.request == old.request:
        raise desk.refusal("nothing_changed")
    changes = (*lines, *dict.fromkeys(new.notes))
    comment = "\n".join(remark.comment for remark in remarks)
    plan = new.plan.but(usage=Usage.model_validate(output.token_usage, from_attributes=True))
    saved = await asyncio.to_thread(store.add_version, plan, comment, changes)
    return Revision(plan=saved, changes=changes, items=tuple(changed))


async def alternatives(store: PlanStore, plan_id: str, item_id: str) -> list[Place]:
    """What could take an item's place, the best first."""
    plan = await asyncio.to_thread(store.load, plan_id)
    with _atlas_of(plan, store) as atlas:
        desk = await Desk.open(plan, atlas, None)
    _, item = desk.find(item_id)
    return await asyncio.to_thread(substitutes, desk, Replace(item=item.id)) if item.kind in KINDS else []


async def _edits_of(remark: Remark, desk: Desk) -> list[Edit]:
    for target in remark.targets:
        if target[:1].isalpha() and not target.startswith("passage:"):
            desk.find(target)
    if remark.version not in (None, desk.plan.version):
        desk.notes.append(desk.say("older_pdf", old=remark.version, new=desk.plan.version))
    edits, unread = await asyncio.to_thread(read_remark, remark, desk.plan, desk.atlas.today)
    needs_judging = desk.model and (unread or not await _are_all_known(edits, desk))
    if needs_judging and desk.model and (judged := await editor.edits_for(remark, desk, desk.model)):
        return judged
    if not edits and remark.targets and not any(item.id in remark.targets for _, item in desk.plan.walk()):
        raise OpenQuestion(desk.say("marked_no_stop"))
    if not edits:
        quoted = " ".join(remark.comment.split())[:200]
        raise OpenQuestion(desk.say(why_unread(remark.comment), comment=quoted, plan=desk.plan.id))
    desk.notes += (desk.say("not_acted_on", text=text) for text in unread)
    return edits


async def _are_all_known(edits: Sequence[Edit], desk: Desk) -> bool:
    """What the rules took for a name may be a description: "somewhere quiet with a view"."""
    names = [
        name for edit in edits if (name := getattr(edit, "place", "")) and not getattr(edit, "insist", False)
    ]
    cities = [survey.city for survey in desk.surveys.values()]
    return all([any([await desk.atlas.find(name, city) for city in cities]) for name in names])


def _atlas_of(plan: Plan, store: PlanStore) -> Atlas:
    where = plan.settings
    # The plan's own today may have been given, or may be long past.
    age = dt.datetime.now(dt.UTC) - store.versions(plan.id)[0].created
    return Atlas(
        where.data, where.offline, where.today + dt.timedelta(age.days), plan.request.language, store.database
    )


def _content(marked: str | Path | bytes) -> bytes:
    if isinstance(marked, bytes):
        return marked
    try:
        with Path(marked).expanduser().open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise InputError(f"Cannot read {marked}: {error.strerror}.") from error
