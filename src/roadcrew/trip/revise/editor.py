"""The editor agent: it turns a comment that the rules cannot read into typed edits."""

from pydantic import BaseModel, Field

from roadcrew import Crew, Task, TaskContext, TaskOutput
from roadcrew.errors import OpenQuestion
from roadcrew.models import Model
from roadcrew.render.view import view_of
from roadcrew.trip.brief.edits import Add, AnyEdit, Edit, Remark, Replace
from roadcrew.trip.briefing import Briefing, literally
from roadcrew.trip.plan import Plan
from roadcrew.trip.research.expert.tools import place_tools
from roadcrew.trip.revise.desk import Desk
from roadcrew.world.categories import all_categories, mentions
from roadcrew.world.lexicon import fold

MOST_EDITS = 8
MOST_STEPS = 4


class Answer(BaseModel):
    # A plain union: providers' strict schemas take anyOf, but not a discriminator's oneOf.
    edits: list[AnyEdit] = Field(max_length=MOST_EDITS)
    question: str = ""


async def edits_for(remark: Remark, desk: Desk, model: Model) -> list[Edit] | None:
    """None if the agent gave nothing usable. Raises OpenQuestion if it has to ask."""
    plan, say = desk.plan, Briefing(__package__, desk.plan.request)
    selected = (day.city for day, item in plan.walk() if item.id in remark.targets)
    tools = place_tools(desk.shortlist(next(selected, plan.days[0].city)), desk.atlas, plan.request.language)
    editor = say.agent("editor", model, tools)
    editor.max_iter = MOST_STEPS

    def grounded(output: TaskOutput) -> tuple[bool, object]:
        answer: Answer = output.value
        edits = [_with_category_id(edit) for edit in answer.edits]
        flaw = next(filter(None, (_flaw(edit, remark, desk, say) for edit in edits)), None)
        return (False, flaw) if flaw else (True, answer.model_copy(update={"edits": edits}))

    def nothing(_: TaskContext) -> Answer:
        return Answer(edits=[])

    prompt = say(
        "edit",
        today=desk.atlas.today,
        total=desk.words.money(plan.total),
        items=item_list(plan),
        selected=", ".join(remark.targets) or "-",
        comment=remark.comment,
    )
    task = Task(
        name="revise",
        agent=editor,
        description=literally(prompt),
        output_pydantic=Answer,
        guardrail=grounded,
        fallback=nothing,
        max_retries=1,
    )
    answer: Answer = (await Crew(name="editor", tasks=[task], llm=model).kickoff_async()).value
    if answer.question.strip() and not answer.edits:
        raise OpenQuestion(" ".join(answer.question.split())[:300])
    return list(answer.edits) or None


def item_list(plan: Plan) -> str:
    """A line for each item, worded as on the page, so that a model that sees the page can answer with ids."""
    return "\n".join(
        " | ".join([row.id, f"{day.label} {day.date}", row.number or "-", row.time, row.name])
        for day in view_of(plan).days
        for row in day.rows
    )


def _with_category_id(edit: Edit) -> Edit:
    words = getattr(edit, "category", "")
    found = mentions(words) if words and words not in all_categories() else []
    return edit.but(category=found[0][2]) if found else edit


def _flaw(edit: Edit, remark: Remark, desk: Desk, say: Briefing) -> str:
    """Only the user may supply an unsourced place, an address on the web, or text to be taken as it is."""
    comment = fold(remark.comment)
    if (item := getattr(edit, "item", "")) and all(item != other.id for _, other in desk.plan.walk()):
        return say("no_such_item", item=item)
    if (kind := getattr(edit, "category", "")) and kind not in all_categories():
        return say("no_such_category", category=kind)
    quoted = [getattr(edit, "url", ""), getattr(edit, "text", "")]
    quoted += [edit.place] if isinstance(edit, Replace | Add) and edit.insist else []
    return next((say("not_the_users", text=text) for text in quoted if fold(text) not in comment), "")
