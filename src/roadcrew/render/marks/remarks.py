"""Turns marks on a guide, and the comment that came with them, into remarks."""

import asyncio
import re
from collections.abc import Iterable, Sequence

from pydantic import BaseModel

from roadcrew import Crew, Task
from roadcrew.aptitude import is_capable
from roadcrew.errors import OpenQuestion
from roadcrew.models import Model
from roadcrew.render.marks.colours import colour_name, colours_named
from roadcrew.render.marks.geometry import Caught, resolve
from roadcrew.render.marks.layout import Target
from roadcrew.render.view import view_of
from roadcrew.trip.brief.edits import LONGEST_COMMENT, Refusal, Remark
from roadcrew.trip.plan import Plan
from roadcrew.trip.plan.store import PlanStore
from roadcrew.trip.prompts import Prompts, literally
from roadcrew.trip.revise.phrases import phrases
from roadcrew.world.value import Language

CLAUSE_END = re.compile(r"(?<=[;。，；\n])|(?<=[.,])(?= )|(?= (?:and|but) )")


class Seen(BaseModel):
    item_ids: list[str]


def remarks_from_marks(caught: Sequence[Caught], comment: str, language: Language = "en") -> list[Remark]:
    """A mark with a note of its own follows that. A clause that names a colour is about the marks in it."""
    say = phrases(language)
    found = [one for one in caught if one.targets]
    if not found:
        raise OpenQuestion(say("marks_on_nothing"))
    remarks = [_remark(one.mark.comment, [one]) for one in found if one.mark.comment.strip()]
    groups: list[tuple[tuple[str, ...], list[str]]] = []
    for clause in filter(str.strip, CLAUSE_END.split(comment)):
        colours = colours_named(clause)
        if colours or not groups:
            groups.append((colours, []))
            clause = re.sub(r"^ (?:and|but) ", "", clause)
        groups[-1][1].append(clause)
    is_uncoloured = not any(one.mark.colour for one in found)
    for colours, texts in groups:
        if colours and not is_uncoloured:
            meant = [one for one in found if one.mark.colour in colours]
            if not meant:
                raise OpenQuestion(say("no_such_colour", colour=colour_name(colours[0], language)))
        else:
            meant = [one for one in found if not one.mark.comment.strip()]
        remarks.append(_remark("".join(texts).strip(), meant))
    if not remarks:
        raise OpenQuestion(say("what_change"))
    return remarks


async def remarks_from_file(
    content: bytes, comment: str, plan: Plan, store: PlanStore, model: Model | None
) -> list[Remark]:
    """`content` is an annotated PDF of any version of the plan, or a page's picture for a vision model."""
    # Only a marked file needs the PDF libraries.
    from roadcrew.render.marks.reading import layout_of, read_marked
    from roadcrew.render.pdf import to_pdf

    say = phrases(plan.request.language)
    marked = await asyncio.to_thread(read_marked, content)
    if marked.plan_id not in (None, plan.id):
        raise Refusal(say("other_plan", other=marked.plan_id, id=plan.id))
    if marked.kind != "annotated":
        if not is_capable(model):
            raise Refusal(say("needs_vision"))
        return [Remark(comment=comment, targets=await _seen_by(model, content, comment, plan))]
    if marked.layout is None and marked.version is None:
        raise Refusal(say("not_our_pdf"))
    shown = await asyncio.to_thread(store.load, plan.id, marked.version or plan.version)
    layout = marked.layout or layout_of(await asyncio.to_thread(to_pdf, shown))
    caught = [resolve(mark, layout) for mark in marked.marks]
    then, now = ({item.id: item.place and item.place.key for _, item in p.walk()} for p in (shown, plan))
    if any(now.get(id, "gone") != then.get(id) for one in caught for id in one.item_ids):
        raise Refusal(say("older_pdf_changed", old=shown.version, new=plan.version))
    remarks = remarks_from_marks(caught, comment, plan.request.language)
    return [remark.but(version=shown.version) for remark in remarks]


def item_list(plan: Plan) -> str:
    """A line for each item, worded as on the page, so that a model that sees the page can answer with ids."""
    return "\n".join(
        " | ".join([row.id, f"{day.label} {day.date}", row.number or "-", row.time, row.name])
        for day in view_of(plan).days
        for row in day.rows
    )


def _remark(comment: str, caught: Iterable[Caught]) -> Remark:
    targets = [target for one in caught for target in one.targets]
    stops = [target for target in targets if target.kind == "item" and not target.id.startswith("t")]
    targets = stops or targets
    parts = {{"why": "text", "summary": "text"}.get(target.part, target.part) for target in targets}
    part = parts.pop() if len(parts) == 1 and parts <= {"text", "title", "photo"} else ""
    return Remark(comment=comment[:LONGEST_COMMENT], targets=tuple(dict.fromkeys(map(_id_of, targets)))).but(
        part=part
    )


def _id_of(target: Target) -> str:
    return {"passage": f"passage:{target.id}", "plan": "", "section": ""}.get(target.kind, target.id)


async def _seen_by(model: Model, content: bytes, comment: str, plan: Plan) -> tuple[str, ...]:
    from roadcrew.render.marks.pages import marked_images

    say = Prompts("roadcrew.trip.revise", plan.request)
    task = Task(
        name="look",
        agent=say.agent("editor", model),
        description=literally(say("look", items=item_list(plan), comment=comment)),
        images=await asyncio.to_thread(marked_images, content),
        output_pydantic=Seen,
        max_retries=1,
    )
    seen: Seen = (await Crew(name="editor", tasks=[task], llm=model).kickoff_async()).value
    ids = tuple(item.id for _, item in plan.walk() if item.id in seen.item_ids)
    if not ids:
        raise OpenQuestion(phrases(plan.request.language)("marks_on_nothing"))
    return ids
