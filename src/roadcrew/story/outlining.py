"""The idea analyst's outline: its shape, its guardrail and its stand-in."""

from typing import Annotated, Any

from pydantic import BaseModel, Field, create_model

from roadcrew import TaskOutput
from roadcrew.story.brief import Brief
from roadcrew.story.prose import is_in, one_line, opening
from roadcrew.story.story import Outline

LONGEST_LINE = 300


class Plan(Outline):
    kept: dict[int, str] = Field(default_factory=dict)  # the sections that a revision leaves alone


class Outlining:
    def __init__(self, brief: Brief) -> None:
        self._brief, self._count = brief, brief.section_count
        self.max_tokens = brief.token_cap(200 + 60 * self._count)

    def prompt(self, _: object) -> str:
        brief = self._brief
        if brief.earlier is None:
            return brief.prompt("outline", count=self._count)
        old = brief.earlier.outline
        events = "\n".join(f"{number}. {event}" for number, event in enumerate(old.events, 1))
        return brief.prompt(
            "outline_again", count=self._count, characters=old.characters, setting=old.setting, events=events
        )

    @property
    def shape(self) -> type[BaseModel]:
        events = Annotated[list[str], Field(min_length=self._count, max_length=self._count)]
        fields: dict[str, Any] = {"characters": str, "setting": str, "events": events}
        if self._brief.earlier:
            fields["rewrite"] = list[int]
        return create_model("Outline", **fields)

    def vet(self, output: TaskOutput) -> tuple[bool, Plan | str]:
        brief, answer = self._brief, output.value
        events = tuple(map(self._line, answer.events))
        if not all(events) or len(set(events)) < len(events):
            return False, brief.prompt("events_differ")
        if not is_in(" ".join(events), brief.language):
            return False, brief.prompt("wrong_language")
        plan = Plan(
            characters=self._line(answer.characters), setting=self._line(answer.setting), events=events
        )
        if (earlier := brief.earlier) and earlier.length == brief.length and not brief.model.small:
            # A small model cannot tell which parts a comment touches, so for it all are rewritten.
            sections = enumerate(earlier.sections)
            plan = plan.but(kept={at: one.text for at, one in sections if at + 1 not in answer.rewrite})
        return True, plan

    def plain(self, _: object) -> Plan:
        """The earlier outline if it still fits, else the arc that most stories have."""
        earlier = self._brief.earlier
        if earlier and len(earlier.outline.events) == self._count:
            return Plan(**dict(earlier.outline))
        arc = self._brief.prompt("arc").splitlines()
        events = tuple(arc[round(at * (len(arc) - 1) / (self._count - 1))] for at in range(self._count))
        return Plan(characters="", setting="", events=events)

    def _line(self, text: str) -> str:
        line = one_line(text)
        if len(line) <= LONGEST_LINE:
            return line
        return opening(line[:LONGEST_LINE], LONGEST_LINE, self._brief.language) or line[:LONGEST_LINE]
