"""Shows on standard error what a crew is doing."""

from collections.abc import Callable
from typing import Self

from rich.console import Console
from rich.text import Text

from roadcrew.crew.events import Event
from roadcrew.trip.words import Words


class Progress:
    """A listener: a spinner in a terminal, and a line a step anywhere else."""

    def __init__(self, words: Words, on_timetable: Callable[[Event], None] | None = None) -> None:
        self.console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
        self._words, self._on_timetable = words, on_timetable
        self._status = self.console.status("")
        self._step = ""
        self._idle_steps: tuple[str, ...] = ()
        self._waits_told: set[str] = set()
        self._calls = self._tokens = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._status.stop()

    def __call__(self, event: Event) -> None:
        if event.kind == "request":
            self._idle_steps = () if event.data.choose else ("choose",)
        elif event.kind == "task_started" and event.task in self._idle_steps:
            pass
        elif event.kind == "task_started" and f"step_{event.task}" in self._words:
            self._begin(self._words(f"step_{event.task}"))
        elif event.kind == "model_replied":
            self._calls += 1
            self._tokens += event.data.total_tokens
            self._show()
        elif event.kind == "tool_started":
            self._show(event.text)
        elif event.kind == "waiting" and event.data is None:  # The runtime logs a wait for a model itself.
            self._wait(event.text)
        elif event.kind == "note" and not event.task:
            self.console.print(event.text, style="yellow")
        elif event.kind == "timetable" and self._on_timetable:
            self._status.stop()
            self._on_timetable(event)
            if event.text and self.console.is_terminal:  # a preview: the step goes on
                self._status.start()

    def _wait(self, line: str) -> None:
        if self.console.is_terminal:
            self._status.start()
            self._show(line)
        elif line and line not in self._waits_told:
            self._waits_told.add(line)
            self.console.print(f"{line}…")

    def _begin(self, step: str) -> None:
        if step == self._step:
            return
        self._step = step
        if self.console.is_terminal:
            self._status.start()  # not before now: a download draws its own bar
            self._show()
        else:
            self.console.print(f"{step}…")

    def _show(self, detail: str = "") -> None:
        used = self._words("tokens", calls=self._calls, tokens=self._tokens) if self._calls else ""
        self._status.update(
            Text.assemble(self._step, (" · ".join(["", *filter(None, (detail, used))]), "dim"))
        )
