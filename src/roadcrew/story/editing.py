"""The editor names the story and lists corrections. It never retypes the text, so it cannot lose any."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any

from pydantic import Field, create_model

from roadcrew import Agent, Crew, Task, TaskContext, TaskOutput
from roadcrew.story import prose
from roadcrew.story.brief import StoryBrief
from roadcrew.story.correcting import TextCorrection, corrected
from roadcrew.story.story import Story, StoryOutline, StorySection
from roadcrew.story.words import pattern

READ_AT_ONCE = 1800  # words or characters
LONGEST_NAME = {"en": 8, "zh": 16}
LABEL = re.compile(
    r"^(?:(?:title|part|chapter|section)\s*\w{0,5}\s*[:.-]|\d+[.、:]|标题：|第.{1,3}[章节部]分?[：:\s])", re.I
)


class Editing:
    def __init__(self, brief: StoryBrief, editor: Agent) -> None:
        self._brief, self._editor = brief, editor

    async def story(self, context: TaskContext) -> Story:
        brief, draft, plan = self._brief, context["write"], context["outline"]
        earlier = plan.earlier
        sections = dict(enumerate(earlier.sections)) if earlier else {}
        sections |= {at: sections[at].but(text=draft[at]) for at in plan.begun}
        batches = list(
            self._batches({at: text for at, text in enumerate(draft) if at not in {*plan.kept, *plan.begun}})
        )
        tasks = [self._task([draft[at] for at in batch]) for batch in batches]
        edits = [one.value for one in (await Crew(tasks=tasks).kickoff_async()).tasks_output] if tasks else []
        for batch, edit in zip(batches, edits, strict=True):
            for place, at in enumerate(batch):
                heading = self._name(edit.subheadings[place]) if edit else ""
                if not heading or heading in (one.heading for other, one in sections.items() if other != at):
                    heading = sections[at].heading if earlier else brief.words("part", number=at + 1)
                text = corrected(draft[at], edit.corrections if edit else (), brief)
                sections[at] = StorySection(heading=heading, text=text)
        title = next(filter(None, (self._name(edit.title) for edit in edits if edit)), "")
        if earlier:
            title = self._name(plan.title) or earlier.title
        stand_ins = {
            "unread_comment" if earlier else "plain_outline": context.output("outline").answered_by
            == "fallback",
            "unedited": not all(edits),
            "plain_title": not title,
            "plain_headings": any(
                one.heading == brief.words("part", number=at + 1) for at, one in sections.items()
            ),
        }
        story = Story(
            id=brief.order.id,
            idea=earlier.idea if earlier else brief.idea,
            language=brief.language,
            length=brief.length,
            mature=brief.mature,
            outline=StoryOutline(characters=plan.characters, setting=plan.setting, events=plan.events),
            title=title or (brief.earlier.title if brief.earlier else self._first_words()),
            sections=tuple(sections.values()),
            revises=brief.order.revises,
            comments=(*brief.earlier.comments, brief.comment) if brief.earlier else (),
            notes=tuple(brief.words(key) for key, happened in stand_ins.items() if happened),
        )
        return story.but(counted=prose.count(story.body, story.language))

    def _batches(self, draft: Mapping[int, str]) -> Iterator[list[int]]:
        batch: list[int] = []
        size = 0
        for at, text in draft.items():
            size += (count := prose.count(text, self._brief.language))
            if batch and size > READ_AT_ONCE:
                yield batch
                batch, size = [], count
            batch.append(at)
        if batch:
            yield batch

    def _task(self, texts: Sequence[str]) -> Task:
        brief = self._brief
        fields: dict[str, Any] = {
            "title": str,
            "subheadings": Annotated[list[str], Field(min_length=len(texts), max_length=len(texts))],
            "corrections": Annotated[list[TextCorrection], Field(max_length=brief.aptitude.corrections)],
        }
        parts = "\n\n".join(f"[{number}]\n{text}" for number, text in enumerate(texts, 1))
        prompt = brief.prompt("edit", text=parts, count=len(texts))
        if brief.earlier:
            prompt += "\n" + brief.prompt("keep_title", title=brief.earlier.title)
        refused: list[Any] = []

        def vet(output: TaskOutput) -> tuple[bool, Any]:
            """A bad name is asked for again. If that fails too, the rest of the reply still serves."""
            if all(map(self._name, (output.value.title, *output.value.subheadings))):
                return True, output.value
            refused.append(output.value)
            return False, brief.prompt("short_names")

        return Task(
            name="corrections",
            agent=self._editor,
            description=lambda _: prompt,
            output_pydantic=create_model("Edit", **fields),
            guardrail=vet,
            fallback=lambda _: refused[0] if refused else None,
            context=[],
            max_retries=1,
            max_tokens=brief.aptitude.token_cap(500),
        )

    def _name(self, text: str) -> str:
        """A title or a subheading, or nothing if it cannot serve as one."""
        language = self._brief.language
        name = LABEL.sub("", prose.one_line(text).strip("#* ")).strip(' "“”《》*.。')
        is_sound = prose.TERM.search(name) and not pattern("leak").search(name)
        fits = prose.count(name, language) <= LONGEST_NAME[language] and prose.is_in(name, language)
        return name if is_sound and fits and not self._brief.unsuitable(name) else ""

    def _first_words(self) -> str:
        idea = re.split(r"[,.;!?，。；！？]", self._brief.idea)[0] or self._brief.idea
        return " ".join(idea.split()[:6]) if self._brief.language == "en" else idea[:12]
