"""Writing by section. No model can count, so code asks for more, or stops at a sentence's end."""

from roadcrew import Agent, Crew, Task, TaskContext
from roadcrew.errors import ModelError
from roadcrew.story import prose
from roadcrew.story.brief import TOLERANCE, Brief
from roadcrew.story.cleaning import story_only, usable
from roadcrew.story.outlining import Plan

TRIES = 6  # passages for one section
LEAST_SHARE, MOST_SHARE = 0.7, 1.3  # of a section's share; the later ones make up the difference
KEPT_SHARE = 0.9  # of an even share, for each later section: the ending must not be squeezed out
ENDING_OVERRUN, ENDING_ROOM = 1.6, 350  # an ending may run on to its last lines, and is abridged afterwards
HEADING = {"en": 4, "zh": 6}  # room kept for each, since a reader may count the whole file
TOKENS_EACH = {"en": 1.4, "zh": 1.6}
QUOTED = 60  # of the text so far, for the writer to go on from
SUMMARY = 200
SUMMARISED_FROM = 2000  # a shorter story is summed up well enough by its outline


class Writing:
    def __init__(self, brief: Brief, writer: Agent, analyst: Agent) -> None:
        self._brief, self._writer, self._analyst = brief, writer, analyst

    async def sections(self, context: TaskContext) -> list[str]:
        """Each prompt holds the outline's next step, a summary and the last lines, however long the story."""
        plan: Plan = context["outline"]
        written: list[str] = []
        summary = ""
        for at in range(len(plan.events)):
            written.append(plan.kept.get(at) or await self._section(plan, written, summary, context))
            if any(later not in plan.kept for later in range(at + 1, len(plan.events))):
                summary = await self._summary(summary, written[-1], plan.events[: at + 1])
        return written

    async def _section(self, plan: Plan, written: list[str], summary: str, context: TaskContext) -> str:
        brief, at = self._brief, len(written)
        is_last = at == len(plan.events) - 1
        least, aim, most = self._room(plan, written)
        others = [*written, *(text for later, text in plan.kept.items() if later > at)]
        text = ""
        for _ in range(TRIES):
            used = self._count(text)
            step = ("close" if text else "end") if is_last else "go_on" if text else "next" if at else "begin"
            parts = (
                brief.prompt("premise"),
                plan.characters and brief.prompt("cast", characters=plan.characters, setting=plan.setting),
                summary and brief.prompt("so_far", summary=summary),
                (written or text) and brief.prompt("last_lines", text=self._last_lines([*written, text])),
                "" if text else self._earlier_version(at, len(plan.events)),
                brief.prompt(step, event=plan.events[at], length=max(aim - used, aim // 5)),
                brief.prompt("manner"),
            )
            allowed = max(int((most - used) * ENDING_OVERRUN), ENDING_ROOM) if is_last else most - used
            reply, is_whole = await self._passage("\n\n".join(filter(None, parts)), allowed)
            text = "\n\n".join(filter(None, (text, usable(reply, [*others, text], brief))))
            if is_last and is_whole:
                text = prose.abridged(text, most, brief.language)
            else:  # a final scene that never reached its end leaves room for a close
                text = prose.opening(text, least - 1 if step == "end" else most, brief.language)
            context.emit("draft", text="\n\n".join([*written, text]))
            if self._count(text) >= least:
                break
        if not text:
            raise ModelError(brief.words("nothing_written", number=at + 1, tries=TRIES))
        return text

    def _room(self, plan: Plan, written: list[str]) -> tuple[int, int, int]:
        """The least, the aim and the most for the next section. The last one written lands the total."""
        length, later = self._brief.length, range(len(written), len(plan.events))
        left = length - sum(map(self._count, (*written, *(plan.kept.get(at, "") for at in later))))
        to_write = sum(at not in plan.kept for at in later)
        if to_write > 1:
            share = left // to_write
            spare = left - (to_write - 1) * KEPT_SHARE * length / len(plan.events)
            return int(share * LEAST_SHARE), share, int(min(share * MOST_SHARE, max(share, spare)))
        headings = HEADING[self._brief.language] * (len(plan.events) + 1)
        slack = int(length * TOLERANCE)
        return max(1, left - slack * 3 // 4), left, left + max(0, slack - headings)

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
            max_tokens=self._brief.token_cap(int(most * TOKENS_EACH[self._brief.language]) + 30),
            temperature=0.7,
        )
        output = (await Crew(tasks=[task]).kickoff_async()).tasks_output[0]
        return output.raw, output.answered_by == "agent"

    async def _summary(self, summary: str, section: str, events: tuple[str, ...]) -> str:
        brief = self._brief
        outlined = " ".join(events[-5:])
        if brief.length < SUMMARISED_FROM:
            return outlined
        prompt = brief.prompt("summarise", summary=summary, text=section, length=SUMMARY // 2)
        task = Task(
            name="summary",
            agent=self._analyst,
            description=lambda _: prompt,
            fallback=lambda _: outlined,
            max_retries=0,
            max_tokens=brief.token_cap(2 * SUMMARY),
        )
        reply = story_only((await Crew(tasks=[task]).kickoff_async()).raw)
        return prose.opening(prose.one_line(reply), SUMMARY, brief.language) or outlined

    def _earlier_version(self, at: int, count: int) -> str:
        earlier = self._brief.earlier
        if earlier is None:
            return ""
        old = earlier.sections[round(at * (len(earlier.sections) - 1) / (count - 1))]
        return self._brief.prompt("rewrite", text=old.text)

    def _last_lines(self, parts: list[str]) -> str:
        return prose.ending("\n\n".join(filter(None, parts[-2:])), QUOTED, self._brief.language)

    def _count(self, text: str) -> int:
        return prose.count(text, self._brief.language)
