"""What a run tells its listeners, the listener behind `verbose=True`, and questions in the terminal."""

import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from roadcrew.errors import InputError

_terminal = threading.Lock()


@dataclass(frozen=True, slots=True)
class Event:
    """`kind` is one of the following, or a name that a code task gave to `emit`.

    crew_started, task_started, crew_finished (data: CrewOutput), task_finished (data: TaskOutput),
    text (a streamed piece), model_replied (data: Usage), retry (text: why), note,
    waiting (text: a line, empty at the end; data: seconds), fallback (text: the cause, data: the reason),
    tool_started (text: the tool, data: its arguments), tool_finished and tool_uncertain (data: its result),
    tool_failed (data: the error, as text); flow_started, step_started, step_finished and flow_finished
    (data: what it returned).
    """

    kind: str
    task: str = ""
    agent: str = ""
    text: str = ""
    data: Any = None
    path: str = ""
    """Tells apart tasks of the same name, and is the same each time a run is resumed."""
    replayed: bool = False


Listener = Callable[[Event], object]

VERBOSE_LINES = {
    "task_started": "[{who}] started: {text}",
    "tool_started": "[{who}] {text} {data}",
    "tool_finished": "[{who}] {text} gave: {data!s:.300}",
    "tool_uncertain": "[{who}] {text} was interrupted and may or may not have taken effect",
    "retry": "[{who}] trying again: {text}",
    "fallback": "[{who}] the fallback answers: {text}",
    "note": "[{who}] {text}",
    "task_finished": "[{who}] finished:\n{text}\n",
}


def print_event(event: Event) -> None:
    if event.kind not in VERBOSE_LINES:
        return
    line = VERBOSE_LINES[event.kind].format(who=event.agent or event.task, text=event.text, data=event.data)
    line += " (from the journal)" * event.replayed
    if buffer := getattr(sys.stderr, "buffer", None):
        sys.stderr.flush()
        buffer.write(f"{line}\n".encode(errors="replace"))
        buffer.flush()
    else:
        print(line, file=sys.stderr)


def ask_in_terminal(shown: str, prompt: str) -> str:
    with _terminal:
        print(f"\n{shown}\n", file=sys.stderr)
        try:
            return input(prompt)
        except (EOFError, OSError) as error:
            raise InputError("The run asks for human input, but there is no terminal to ask in.") from error
