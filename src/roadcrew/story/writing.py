"""Writing by section. No model can count, so code asks for more, or stops at a sentence's end."""

from collections.abc import Iterable

from roadcrew import Agent, Crew, Task, TaskContext
from roadcrew.errors import ModelError
from roadcrew.story import prose
from roadcrew.story.brief import TOLERANCE, StoryBrief
from roadcrew.story.cleaning import story_only, usable
from roadcrew.story.outlining import ScenePlan

TRIES = 6  # passages for one section
LEAST_SHARE, MOST_SHARE = 0.7, 1.3  # of a section's share; the later ones make up the difference
KEPT_SHARE = 0.9  # of an even share, for each later section: the ending must not be squeezed out
ENDING_OVERRUN, ENDING_ROOM = 1.6, 350  # an ending may run on to its last lines, and is abridged afterwards
HEADING = {"en": 4, "zh": 6}  # room kept for each, since a reader may count the whole file
TOKENS_EACH = {"en": 1.4, "zh": 1.6}
QUOTED = 80  # of a story too long to be read whole, for the writer to go on from
SUMMARY = 200


class Writing:
    def __init__(self, brief: StoryBrief, writer: Agent, analyst: Agent) -> None:
        self._brief, self._writer, self._analyst = brief, writer, analyst

    async def sections(self, context: TaskContext) -> list[str]:
        """Each prompt starts as the last one did, so a local engine reads only what is new."""
        plan: ScenePlan = context["outline"]
        written: list[str] = []
        summary = ""
        for at in range(len(plan.events)):
            written.append(plan.kept.get(at) or await self._section(plan, written, summary, context))
            is_needed = any(later not in plan.kept for later in range(at + 1, len(plan.events)))
            if is_needed and not self._brief.is_read_whole:
                events = plan.events[: at + 1]
                summary = (
                    " ".join(events[-5:])
                    if at in plan.kept
                    else await self._summary(summary, written[-1], events)
                )
        return written

    async def _section(self, plan: ScenePlan, written: list[str], summary: str, context: TaskContext) -> str:
        brief, at = self._brief, len(written)
        begun = plan.begun.get(at, "")
        is_last = at == len(plan.events) - 1 and not begun
        least, aim, most = self._room(plan, written)
        others = [*written, *(text for later, text in (plan.kept | plan.begun).items() if later >= at)]
        text = ""
        for _ in range(TRIES):
            used = self._count(text)
            step = ("close" if text else "end") if is_last else "go_on" if text else "next" if at else "begin"
            parts = (
                *self._background(plan, _joined([*written, begun, text]), summary),
                "" if text or begun else self._earlier_version(plan, at),
                brief.prompt(
                    "add" if begun else step, event=plan.events[at], length=max(aim - used, aim // 5)
                ),
                self._what_follows(plan, at),
                brief.prompt("as_asked") if brief.comment and not begun else "",
                brief.prompt("text_alone"),
            )
            allowed = max(int((most - used) * ENDING_OVERRUN), ENDING_ROOM) if is_last else most - used
            reply, is_whole = await self._passage(_joined(parts), allowed)
            text = _joined([text, usable(reply, [*others, text], brief)])
            if is_last and is_whole:
                text = prose.abridged(text, most, brief.language)
            else:  # a final scene that never reached its end leaves room for a close
                text = prose.opening(text, least - 1 if step == "end" else most, brief.language)
            context.emit("draft", text=_joined([*written, begun, text]))
            if self._count(text) >= least:
                break
        if not text:
            raise ModelError(brief.words("nothing_written", number=at + 1, tries=TRIES))
        return _joined([begun, text])

    def _background(self, plan: ScenePlan, told: str, summary: str) -> list[str]:
        """A small model is not shown the later events, which it would rush to."""
        brief = self._brief
        events = "\n".join(f"{number}. {event}" for number, event in enumerate(plan.events, 1))
        parts = [
            brief.prompt("premise", idea=plan.earlier.idea if plan.earlier else brief.idea),
            plan.characters and brief.prompt("cast", characters=plan.characters, setting=plan.setting),
            brief.prompt("plot", events=events) if brief.aptitude.reads_long_prompts else "",
            brief.prompt("manner"),
            brief.prompt("craft") if brief.aptitude.reads_long_prompts else "",
            summary and brief.prompt("so_far", summary=summary),
        ]
        if not brief.is_read_whole:
            told = prose.ending(told, QUOTED, brief.language)
        return [*parts, told and brief.prompt("told", text=told)]

    def _what_follows(self, plan: ScenePlan, at: int) -> str:
        """The first lines of a next section that stays, for a capable writer to lead up to."""
        following = (plan.kept | plan.begun).get(at + 1)
        if not following or not self._brief.aptitude.reads_long_prompts:
            return ""
        return self._brief.prompt("follows", text=prose.opening(following, QUOTED, self._brief.language))

    def _room(self, plan: ScenePlan, written: list[str]) -> tuple[int, int, int]:
        """The least, the aim and the most for the next new text. The last one written lands the total."""
        length, count, standing = self._brief.length, len(plan.events), plan.kept | plan.begun
        later = range(len(written), count)
        new = length - sum(map(self._count, standing.values()))
        left = length - sum(map(self._count, (*written, *(standing.get(at, "") for at in later))))
        to_write = sum(at not in plan.kept for at in later)
        if to_write > 1:
            share, even = left // to_write, new // (count - len(plan.kept))
            spare = left - (to_write - 1) * KEPT_SHARE * even
            # Once well behind, it may fall no further, or the last section would have to make up for all.
            least = max(int(share * LEAST_SHARE), even if share > even * (1 + 2 * TOLERANCE) else 0)
            return least, share, int(min(share * MOST_SHARE, max(share, spare)))
        headings = HEADING[self._brief.language] * (count + 1)
        slack = int(length * TOLERANCE)
        return max(left - slack * 3 // 4, int(left * LEAST_SHARE), 1), left, left + max(0, slack - headings)

    async def _passage(self, prompt: str, most: int) -> tuple[str, bool]:
        """The writer's reply, and whether it came to an end by itself."""

        def as_far_as_it_got(context: TaskContext) -> str:
            assert context.failure is not None
            if context.failure.reason not in ("cut_off", "empty"):
                raise context.failure
            return context.failure.text

        task = Task(
            name="passage",
            agent=self._writer,
            description=lambda _: prompt,
            fallback=as_far_as_it_got,
            max_retries=0,
            max_tokens=self._brief.aptitude.token_cap(int(most * TOKENS_EACH[self._brief.language]) + 30),
            temperature=0.7,
        )
        output = (await Crew(tasks=[task]).kickoff_async()).tasks_output[0]
        return output.raw, output.answered_by == "agent"

    async def _summary(self, summary: str, section: str, events: tuple[str, ...]) -> str:
        brief = self._brief
        outlined = " ".join(events[-5:])
        prompt = brief.prompt("summarise", summary=summary, text=section, length=SUMMARY // 2)
        task = Task(
            name="summary",
            agent=self._analyst,
            description=lambda _: prompt,
            fallback=lambda _: outlined,
            max_retries=0,
            max_tokens=brief.aptitude.token_cap(2 * SUMMARY),
        )
        reply = story_only((await Crew(tasks=[task]).kickoff_async()).raw)
        return prose.opening(prose.one_line(reply), SUMMARY, brief.language) or outlined

    def _earlier_version(self, plan: ScenePlan, at: int) -> str:
        earlier = plan.earlier or self._brief.earlier
        if earlier is None:
            return ""
        old = earlier.sections[round(at * (len(earlier.sections) - 1) / (len(plan.events) - 1))]
        return self._brief.prompt("rewrite", text=old.text)

    def _count(self, text: str) -> int:
        return prose.count(text, self._brief.language)


def _joined(parts: Iterable[str]) -> str:
    return "\n\n".join(filter(None, parts))
