"""The idea analyst's outline: its shape, its guardrail and its stand-in."""

from typing import Annotated, Any

from pydantic import BaseModel, Field, create_model

from roadcrew import TaskOutput
from roadcrew.story.brief import StoryBrief
from roadcrew.story.prose import is_in, language_of, one_line, opening, punctuated
from roadcrew.story.story import Story, StoryOutline

LONGEST_LINE = 400


class ScenePlan(StoryOutline):
    """An outline, and for a revision that keeps the story's sections, what becomes of each."""

    earlier: Story | None = None  # the last version, with any new names
    kept: dict[int, str] = Field(default_factory=dict)  # sections that are left alone
    begun: dict[int, str] = Field(default_factory=dict)  # sections that are added to
    title: str = ""  # a new one that the reader asked for


class Outlining:
    def __init__(self, brief: StoryBrief) -> None:
        self._brief, self._count = brief, brief.section_count
        self.max_tokens = brief.aptitude.token_cap(200 + 60 * self._count)

    def prompt(self, _: object) -> str:
        brief = self._brief
        if brief.earlier is None:
            advice = brief.prompt("plotting") if brief.aptitude.reads_long_prompts else ""
            return f"{brief.prompt('outline', count=self._count)}\n{advice}".strip()
        old = brief.earlier.outline
        events = "\n".join(f"{number}. {event}" for number, event in enumerate(old.events, 1))
        return brief.prompt(
            "outline_again", count=self._count, characters=old.characters, setting=old.setting, events=events
        )

    @property
    def shape(self) -> type[BaseModel]:
        events = Annotated[list[str], Field(min_length=self._count, max_length=self._count)]
        fields: dict[str, Any] = {"characters": str, "setting": str, "events": events}
        return create_model("Outline", **fields)

    def vet(self, output: TaskOutput) -> tuple[bool, ScenePlan | str]:
        brief, answer = self._brief, output.value
        events = tuple(map(outline_line, answer.events))
        if not all(events) or len(set(events)) < len(events):
            return False, brief.prompt("events_differ")
        if not is_in(" ".join(events), brief.language):
            return False, brief.prompt("wrong_language")
        characters = outline_line(answer.characters)
        return True, ScenePlan(characters=characters, setting=outline_line(answer.setting), events=events)

    def plain(self, _: object) -> ScenePlan:
        """The arc that most stories have."""
        arc = self._brief.prompt("arc").splitlines()
        events = tuple(arc[round(at * (len(arc) - 1) / (self._count - 1))] for at in range(self._count))
        return ScenePlan(characters="", setting="", events=events)


def outline_line(text: str) -> str:
    """On one line, and cut at a sentence's end if it runs on."""
    line = punctuated(one_line(text))
    if len(line) <= LONGEST_LINE:
        return line
    return opening(line[:LONGEST_LINE], LONGEST_LINE, language_of(line)) or line[:LONGEST_LINE]
