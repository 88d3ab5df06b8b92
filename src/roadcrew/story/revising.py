"""Turns a comment into a plan for the next version: what is renamed, added to, rewritten and left alone."""

import re
from collections.abc import Collection
from typing import Any, Literal

from pydantic import BaseModel, Field, create_model

from roadcrew import TaskOutput
from roadcrew.story import prose
from roadcrew.story.brief import StoryBrief
from roadcrew.story.outlining import ScenePlan, outline_line
from roadcrew.story.reading import kept_parts, named_parts
from roadcrew.story.story import Story, StoryOutline, StorySection
from roadcrew.story.words import pattern

SMALLEST_SECTION, LARGEST_SECTION, SMALLEST_ADDITION = 30, 750, 80


class Rename(BaseModel):
    old: str
    new: str


class Replanning:
    """The idea analyst's task when the story keeps its sections. It has the members of `Outlining`."""

    def __init__(self, brief: StoryBrief, earlier: Story) -> None:
        self._brief, self._earlier = brief, earlier
        self._all = set(range(len(earlier.sections)))
        self._named = named_parts(brief.comment, earlier)
        self._open = self._all - kept_parts(brief.comment, earlier) or self._all
        self.max_tokens = brief.aptitude.token_cap(120)

    def prompt(self, _: object) -> str:
        """A small model is slow to read, so it is shown the outline and not the text."""
        brief, earlier = self._brief, self._earlier
        reads_text = brief.is_read_whole and brief.aptitude.reads_long_prompts
        parts = "\n\n".join(
            f"[{at + 1}] {section.heading}: {section.text if reads_text else earlier.outline.events[at]}"
            for at, section in enumerate(earlier.sections)
        )
        asked = brief.prompt(
            "revise", title=earlier.title, characters=earlier.outline.characters, parts=parts
        )
        return f"{asked}\n{brief.prompt('revise_outline')}" if brief.aptitude.is_trusted else asked

    @property
    def shape(self) -> type[BaseModel]:
        number: Any = Literal[tuple(at + 1 for at in sorted(self._all))]
        fields: dict[str, Any] = {
            "rewrite": (list[number], Field(max_length=len(self._all))),
            "renames": (list[Rename], Field(default_factory=list, max_length=5)),
            "title": (str, ""),
        }
        if self._brief.aptitude.is_trusted:
            fields |= {"characters": (str, ""), "setting": (str, ""), "events": (list[str], [])}
        return create_model("Revision", **fields)

    def vet(self, output: TaskOutput) -> tuple[bool, ScenePlan]:
        """A new name must be the reader's, unless a capable model was asked to think of one."""
        brief, answer = self._brief, output.value
        is_trusted, comment = brief.aptitude.is_trusted, brief.comment.lower()
        renames = {
            one.old: prose.one_line(one.new)
            for one in answer.renames
            if one.old != one.new
            and all(map(prose.TERM.search, (one.old, one.new)))
            and _name_pattern([one.old]).search(self._earlier.text)
            and (is_trusted or (one.new.lower() in comment and pattern("renaming").search(comment)))
        }
        title = answer.title if is_trusted or pattern("title").search(comment) else ""
        touched = {number - 1 for number in answer.rewrite}
        if not is_trusted:  # It marks parts for any comment, and wrong ones where the reader said which.
            if brief.length != self._earlier.length and not brief.is_addition:
                touched = self._all
            is_settled = renames or title or pattern("title").search(comment)
            touched = self._named or (set() if is_settled else touched or self._all)
        plan = self._plan(touched, renames).but(title=title)
        if not is_trusted:
            return True, plan
        events = tuple(map(outline_line, answer.events))
        return True, plan.but(
            characters=outline_line(answer.characters) or plan.characters,
            setting=outline_line(answer.setting) or plan.setting,
            events=events if len(events) == len(self._all) and all(events) else plan.events,
        )

    def plain(self, _: object) -> ScenePlan:
        return self._plan(self._named or self._all, {})

    def _plan(self, touched: set[int], renames: dict[str, str]) -> ScenePlan:
        brief, earlier = self._brief, _renamed(self._earlier, renames)
        touched &= self._open
        if brief.length != earlier.length and not (touched and self._has_room(touched)):
            touched = self._open if self._has_room(self._open) else self._all
        if brief.is_addition:
            # What is added goes at a section's end, and so after the story's only if the reader says so.
            last = len(self._all) - 1
            places = {at if at in self._named else min(at, last - 1) for at in touched or self._open}
            touched = set(sorted(places)[: max(1, (brief.length - earlier.counted) // SMALLEST_ADDITION)])
        return ScenePlan(
            **dict(earlier.outline),
            earlier=earlier,
            kept={at: one.text for at, one in enumerate(earlier.sections) if at not in touched},
            begun={at: earlier.sections[at].text for at in touched if brief.is_addition},
        )

    def _has_room(self, touched: set[int]) -> bool:
        """Whether these sections alone can take up the change of length."""
        earlier = self._earlier
        kept = sum(prose.count(earlier.sections[at].text, earlier.language) for at in self._all - touched)
        return SMALLEST_SECTION <= (self._brief.length - kept) / len(touched) <= LARGEST_SECTION * 2


def keeps_sections(earlier: Story, length: int) -> bool:
    """Whether the story's sections still suit this length. If not, it is outlined anew."""
    each = length / len(earlier.sections)
    return length == earlier.length or SMALLEST_SECTION * 2 <= each <= LARGEST_SECTION


def _name_pattern(names: Collection[str]) -> re.Pattern[str]:
    either = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.compile(f"(?<![A-Za-z])(?:{either})(?![A-Za-z])")


def _renamed(story: Story, renames: dict[str, str]) -> Story:
    if not renames:
        return story
    names, old = _name_pattern(renames), story.outline

    def new(text: str) -> str:
        return names.sub(lambda match: renames[match[0]], text)

    return story.but(
        idea=new(story.idea),
        title=new(story.title),
        outline=StoryOutline(
            characters=new(old.characters), setting=new(old.setting), events=tuple(map(new, old.events))
        ),
        sections=tuple(StorySection(heading=new(one.heading), text=new(one.text)) for one in story.sections),
    )
