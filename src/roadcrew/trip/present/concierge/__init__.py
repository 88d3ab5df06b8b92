"""The concierge: rewrites the words around a checked timetable, and nothing else in it."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from math import ceil
from typing import Any

from pydantic import BaseModel, Field, create_model

from roadcrew.crew import Crew, Task, TaskOutput
from roadcrew.models import Model
from roadcrew.trip.briefing import Briefing, literally
from roadcrew.trip.plan import Day, Item, Plan
from roadcrew.trip.present.concierge.lines import Line, Sheet, sights, wanted_lines
from roadcrew.trip.words import Words
from roadcrew.world.names import name_key

__all__ = ["write"]

MOST_LINES = 48  # a week's worth; a longer trip gets its most valuable lines
LINES_A_CITY = 5  # given up to pay for the expert's calls on a second and a third
MOST_CALLS = 4
MOST_SMALL_CALLS = 7
MOST_SMALL_TOKENS = 100
ENOUGH_TO_JUDGE_BY = 4  # lines
LONGEST_INSTRUCTION = 300
ALSO_SEE = 8

Written = dict[str, str]  # by a line's key


class Sentence(BaseModel, defer_build=True):
    text: str


async def write(
    plan: Plan, model: Model | None, *, only: Collection[str] | None = None, instruction: str = ""
) -> Plan:
    """`only` holds item ids and ISO dates. A sentence that the facts do not bear out leaves the old one."""
    written: Written = {}
    lines = wanted_lines(plan, only) if model else []
    if model and lines:
        wording = " ".join(instruction.split())[:LONGEST_INSTRUCTION]
        make_tasks = _narrow_tasks if model.small else _day_tasks
        if tasks := list(make_tasks(plan, lines, wording, model)):
            output = await Crew(name="concierge", tasks=tasks, llm=model).kickoff_async()
            written = {key: text for done in output.tasks_output for key, text in done.value}
    days = tuple(_rewritten(day, number, written) for number, day in enumerate(plan.days, 1))
    answered_by = {**plan.answered_by, "write": "agent" if written else "fallback"}
    return _without_repeats_in_guides(plan.but(days=days, answered_by=answered_by))


def _day_tasks(plan: Plan, lines: Sequence[Line], wording: str, model: Model) -> Iterator[Task]:
    """Runs of days, written side by side."""
    say = Briefing(__name__, plan.request)
    sheet, agent = Sheet(plan, say), say.agent("concierge", model)
    further_cities = min(2, len({day.city.id for day in plan.days}) - 1)
    lines = lines[: MOST_LINES - LINES_A_CITY * further_cities]
    days = [day for day in plan.days if any(line.day is day for line in lines)]
    size = ceil(len(days) / MOST_CALLS)
    for start in range(0, len(days), size):
        batch = days[start : start + size]
        own = [line for day in batch for line in lines if line.day is day]
        fields: dict[str, Any] = {line.key: (str, Field(default_factory=str)) for line in own}
        prompt = say(
            "days",
            days="\n\n".join(sheet.day(day, fields) for day in batch),
            tone=say(plan.tone),
            length=say("length"),
            instruction=say("instruction", wording=wording) if wording else "",
        )
        yield Task(
            name=f"write from {batch[0].date}",
            agent=agent,
            description=literally(prompt),
            output_pydantic=create_model("Notes", **fields),
            guardrail=_guardrail(sheet, own, strict=False),
            fallback=lambda _: [],
            max_retries=0,
            context=[],
        )


def _narrow_tasks(plan: Plan, lines: Sequence[Line], wording: str, model: Model) -> Iterator[Task]:
    """One sentence a call, and unasked only a day's thread: the part that no built sentence covers."""
    say = Briefing(__name__, plan.request)
    sheet, agent = Sheet(plan, say), say.agent("concierge", model)
    chosen = [
        line
        for line in lines
        if (line.part == "summary" and len(sights(line.day)) > 1) or (line.part == "why" and wording)
    ]
    for line in chosen[:MOST_SMALL_CALLS]:
        if line.item:
            prompt = say("small_stop", facts=line.item.why, instruction=wording)
        else:
            prompt = say("small_day", facts=sheet.outline(line.day))
        yield Task(
            name=f"write {line.key}",
            agent=agent,
            description=literally(prompt),
            output_pydantic=Sentence,
            guardrail=_guardrail(sheet, [line], strict=True),
            fallback=lambda _: [],
            max_tokens=MOST_SMALL_TOKENS,
            max_retries=0,
            context=[],
        )


def _guardrail(sheet: Sheet, lines: Sequence[Line], strict: bool) -> Callable[[TaskOutput], tuple[bool, Any]]:
    def vet(output: TaskOutput) -> tuple[bool, Any]:
        texts = [output.value.text] if strict else [getattr(output.value, line.key) for line in lines]
        drafts = [(line, text) for line, text in zip(lines, texts, strict=True) if text.strip()]
        kept = _borne_out(sheet, drafts, strict)
        if len(drafts) >= ENOUGH_TO_JUDGE_BY and 2 * len(kept) < len(drafts):
            # A model caught in most of its lines has probably invented things in the others too.
            kept = _borne_out(sheet, drafts, strict=True)
        return (True, list(kept.items())) if kept else (False, "No sentence keeps to the facts.")

    return vet


def _borne_out(sheet: Sheet, drafts: Sequence[tuple[Line, str]], strict: bool) -> Written:
    kept: Written = {}
    for line, draft in drafts:
        text = sheet.facts(line, strict).supported(draft)
        if text and text not in kept.values() and sheet.is_about(line, text, strict):
            kept[line.key] = text
    return kept


def _rewritten(day: Day, number: int, written: Mapping[str, str]) -> Day:
    def noted(item: Item) -> Item:
        tip = written.get(f"{item.id}_tip")
        tips = (*item.tips, tip) if tip and tip not in item.tips else item.tips
        return item.but(why=written.get(item.id, item.why), tips=tips)

    return day.but(summary=written.get(f"day{number}", day.summary), items=tuple(map(noted, day.items)))


def _without_repeats_in_guides(plan: Plan) -> Plan:
    """The expert wrote "also see" before there was a timetable."""
    words = Words(plan.request.language)
    planned = {name_key(words.name(item.place)) for _, item in plan.walk("sight") if item.place}
    guides = (
        guide.but(also_see=tuple(name for name in guide.also_see if name_key(name) not in planned)[:ALSO_SEE])
        for guide in plan.guides
    )
    return plan.but(guides=tuple(guides))
