"""The concierge: writes the words around a checked timetable, and changes nothing else in it."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from math import ceil
from typing import Any

from pydantic import Field, create_model

from roadcrew.aptitude import is_capable
from roadcrew.crew import Crew, Task, TaskOutput
from roadcrew.models import Model
from roadcrew.trip.plan import Day, Item, Plan
from roadcrew.trip.present.concierge.lines import ADVICE, OVERVIEW, FactSheet, ProseSlot, wanted_lines
from roadcrew.trip.prompts import Prompts, literally
from roadcrew.trip.words import Words
from roadcrew.world.names import name_key

__all__ = ["write"]

MOST_LINES = 40  # a week's worth; a longer trip gets its most valuable lines
MOST_CALLS = 3
LINES_A_CALL = 14
ENOUGH_TO_JUDGE_BY = 4  # lines
LONGEST_INSTRUCTION = 300
LONGEST_MESSAGE = 600
ALSO_SEE = 8

Written = dict[str, str]  # by a line's key


async def write(
    plan: Plan, model: Model | None, *, only: Collection[str] | None = None, instruction: str = ""
) -> Plan:
    """Writes the prose, or `only` that of these item ids and ISO dates. A small model is not asked."""
    written: Written = {}
    if is_capable(model) and (lines := wanted_lines(plan, only)[:MOST_LINES]):
        tasks = list(_tasks(plan, lines, " ".join(instruction.split())[:LONGEST_INSTRUCTION], model))
        output = await Crew(name="concierge", tasks=tasks, llm=model).kickoff_async()
        written = {key: text for done in output.tasks_output for key, text in done.value}
    plan = plan.but(
        days=tuple(_rewritten(day, number, written) for number, day in enumerate(plan.days, 1)),
        summary=written.get(OVERVIEW, plan.summary),
        advice=tuple(written[key] for key in ADVICE if key in written) or plan.advice,
        answered_by={**plan.answered_by, "write": "agent" if written else "fallback"},
    )
    if written:
        label = Words(plan.request.language)("assume_model_prose")
        plan = plan.but(assumptions=tuple(dict.fromkeys((*plan.assumptions, label))))
    return _without_repeats_in_guides(plan)


def _tasks(plan: Plan, lines: Sequence[ProseSlot], wording: str, model: Model) -> Iterator[Task]:
    """Runs of days, written side by side. The lines about the whole trip go with the first."""
    say = Prompts(__name__, plan.request)
    sheet, agent = FactSheet(plan, say), say.agent("concierge", model)
    days = [day for day in plan.days if any(line.day is day for line in lines)]
    size = max(1, ceil(len(days) / min(MOST_CALLS, ceil(len(lines) / LINES_A_CALL))))
    for start in range(0, max(1, len(days)), size):
        batch = days[start : start + size]
        own = [line for line in lines if line.day in batch or (line.day is None and start == 0)]
        is_whole = any(line.day is None for line in own)
        fields: dict[str, Any] = {line.key: (str, Field(default_factory=str)) for line in own}
        prompt = say(
            "days",
            message=plan.request.text[:LONGEST_MESSAGE],
            days="\n".join(
                sheet.day(day, fields, day in batch) for day in plan.days if is_whole or day in batch
            ),
            tone=say(plan.tone),
            length=say("length"),
            whole=say("whole", known=sheet.already_said()) if is_whole else "",
            instruction=say("instruction", wording=wording) if wording else "",
        )
        yield Task(
            name=f"write part {start // size + 1}",
            agent=agent,
            description=literally(prompt),
            output_pydantic=create_model("Prose", **fields),
            guardrail=_guardrail(sheet, own),
            fallback=lambda _: [],
            max_retries=0,
            context=[],
        )


def _guardrail(sheet: FactSheet, lines: Sequence[ProseSlot]) -> Callable[[TaskOutput], tuple[bool, Any]]:
    def vet(output: TaskOutput) -> tuple[bool, Any]:
        drafts = [(line, text) for line in lines if (text := getattr(output.value, line.key)).strip()]
        kept: Written = {}
        for line, draft in drafts:
            text = sheet.facts.sound_sentences(draft)
            if text and text not in kept.values() and sheet.is_about(line, text):
                kept[line.key] = text
        # A model caught in most of its lines has probably invented things in the others too.
        is_trusted = len(drafts) < ENOUGH_TO_JUDGE_BY or 2 * len(kept) >= len(drafts)
        return (
            (True, list(kept.items())) if kept and is_trusted else (False, "It does not keep to the facts.")
        )

    return vet


def _rewritten(day: Day, number: int, written: Mapping[str, str]) -> Day:
    def noted(item: Item) -> Item:
        return item.but(why=written.get(item.id, item.why))

    return day.but(summary=written.get(f"day{number}", day.summary), items=tuple(map(noted, day.items)))


def _without_repeats_in_guides(plan: Plan) -> Plan:
    """Removes the planned sights from each guide's "also see" list."""
    words = Words(plan.request.language)
    planned = {name_key(words.name(item.place)) for _, item in plan.walk("sight") if item.place}
    guides = (
        guide.but(also_see=tuple(name for name in guide.also_see if name_key(name) not in planned)[:ALSO_SEE])
        for guide in plan.guides
    )
    return plan.but(guides=tuple(guides))
