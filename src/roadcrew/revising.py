"""Revising a stored plan from Python, and asking about it. The command line and MCP come through here."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from roadcrew.crew.events import Listener
from roadcrew.errors import InputError, OpenQuestion
from roadcrew.models import Model, resolve_model
from roadcrew.models.blocking import run_blocking
from roadcrew.store import Database
from roadcrew.trip.brief import Change
from roadcrew.trip.brief.edits import LONGEST_COMMENT, Edit, Remark
from roadcrew.trip.plan.store import PlanStore
from roadcrew.trip.revise.conversation import Answer, Revision, ask, respond

LARGEST_FILE = 100 * 2**20  # past the limit of what reads it, which then says so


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
    be done), ConflictError (another revision came first) or OpenQuestion (it is unclear, and the next comment
    may answer; or it asks for no change, and the message is the reply).
    """
    outcome = comment_on(plan_id, comment, items, marked, model, edits=edits, on_event=on_event)
    if isinstance(outcome, Answer):
        raise OpenQuestion(outcome.text)
    return outcome


def ask_plan(plan_id: str, question: str, items: Iterable[str] = (), model: str | Model | None = None) -> str:
    """Answers a question about a stored plan, or about some of its `items`. It changes nothing."""
    remark = _remark(question, items)
    with Database.open() as database:
        store = PlanStore(database)
        chosen = resolve_model(model or store.load(plan_id).settings.model)
        return run_blocking(ask(store, plan_id, chosen, remark)).text


def comment_on(
    plan_id: str,
    comment: str = "",
    items: Iterable[str] = (),
    marked: str | Path | bytes | None = None,
    model: str | Model | None = None,
    *,
    edits: Sequence[Edit] = (),
    on_event: Listener | None = None,
    change: Change | None = None,
) -> Revision | Answer:
    """As revise_plan, but a comment that asks for no change gets an Answer."""
    remark = _remark(comment, items)

    async def run(store: PlanStore) -> Revision | Answer:
        plan = store.load(plan_id)
        chosen = resolve_model(model or plan.settings.model)
        remarks = [remark] if comment.strip() else []
        if marked is not None:
            from roadcrew.render.marks.remarks import remarks_from_file

            remarks = await remarks_from_file(_content(marked), comment, plan, store, chosen)
        return await respond(
            store,
            plan_id,
            chosen,
            remarks=remarks,
            edits=edits,
            change=change or Change(),
            version=plan.version,
            on_event=on_event,
        )

    with Database.open() as database:
        return run_blocking(run(PlanStore(database)))


def _remark(comment: str, items: Iterable[str]) -> Remark:
    if len(comment) > LONGEST_COMMENT:
        raise InputError(f"A comment may have {LONGEST_COMMENT:,} characters, not {len(comment):,}.")
    return Remark(comment=comment, targets=tuple(id[:200] for id in items))


def _content(marked: str | Path | bytes) -> bytes:
    if isinstance(marked, bytes):
        return marked
    try:
        with Path(marked).expanduser().open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise InputError(f"Cannot read {marked}: {error.strerror}.") from error
