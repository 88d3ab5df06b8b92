"""Turns a run's events into the few that the page shows."""

import json
from collections import deque
from os.path import commonprefix

from roadcrew.crew.events import Event
from roadcrew.crew.redaction import Redactor
from roadcrew.trip.brief import Brief, brief_of
from roadcrew.web.guides import guide_of
from roadcrew.web.jobs.arguments import BriefSoFar
from roadcrew.web.jobs.job import JobEvent
from roadcrew.web.understanding import Understood, understood

DETAIL_CHARACTERS = 120
STORY_TASK = "passage"  # Any other streams JSON, which is no use to a reader.


class Reporter:
    """A listener that only queues, so a crew never waits for the database. `drain` does the rest."""

    def __init__(self, redactor: Redactor) -> None:
        self.understood: Understood | None = None  # the latest that was drained
        self._redactor = redactor
        self._story = ""
        self._queued: deque[Event] = deque()
        self._step_path: str | None = None

    def __call__(self, event: Event) -> None:
        if event.kind != "text" or event.task == STORY_TASK:
            self._queued.append(event)

    @property
    def has_news(self) -> bool:
        return bool(self._queued)

    def drain(self) -> list[JobEvent]:
        told: list[JobEvent] = []
        for _ in range(len(self._queued)):
            if (event := self._translated(self._queued.popleft())) is None:
                continue
            if told and event.kind == told[-1].kind == "text":
                earlier = told.pop()
                kept = earlier.text[: max(0, event.keep - earlier.keep)]
                event = event.but(keep=min(earlier.keep, event.keep), text=kept + event.text)
            told.append(event)
        return [JobEvent.model_validate(self._redactor.clean(event.model_dump())) for event in told]

    def _translated(self, event: Event) -> JobEvent | None:
        match event.kind:
            case "task_started" if self._step_path is None or not event.path.startswith(
                f"{self._step_path}/"
            ):
                self._step_path = event.path
                return JobEvent(kind="step", text=event.task, agent=event.agent)
            case "step":
                return JobEvent(kind="step", text=event.text)
            case "tool_started":
                given = json.dumps(event.data, ensure_ascii=False, default=str)[:DETAIL_CHARACTERS]
                return JobEvent(kind="tool", text=event.text, agent=event.agent, data={"given": given})
            case "model_replied":
                return JobEvent(kind="usage", agent=event.agent, tokens=event.data.total_tokens)
            case "text":
                keep, self._story = len(self._story), self._story + event.text
                return JobEvent(kind="text", text=event.text, keep=keep)
            case "draft":
                draft = f"{event.text}\n\n"
                keep = len(commonprefix([self._story, draft]))  # noqa: RUF071 - of text, not of paths
                self._story = draft
                return JobEvent(kind="text", text=draft[keep:], keep=keep)
            case "note" if not event.task:
                return JobEvent(kind="note", text=event.text)
            case "waiting":
                return JobEvent(kind="waiting", text=event.text)
            case "request":
                self.understood = understood(brief_of(event.data))
                return JobEvent(kind="request", data=self.understood.model_dump(mode="json"))
            case "brief":
                read = BriefSoFar(brief=event.data) if isinstance(event.data, Brief) else event.data
                return JobEvent(kind="brief", data=read.model_dump(mode="json"))
            case "timetable":
                return JobEvent(kind="timetable", data=guide_of(event.data).model_dump(mode="json"))
        return None
