"""A task, and the context that its code, guardrail and fallback are given."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Protocol

from pydantic import BaseModel

from roadcrew.crew.agent import Agent, Guardrail, require_at_least
from roadcrew.crew.errors import TaskError
from roadcrew.crew.output import TaskOutput
from roadcrew.crew.scope import Scope
from roadcrew.crew.tool import as_tool
from roadcrew.errors import InputError
from roadcrew.models import Model, Usage

LONGEST_LABEL = 60


@dataclass(kw_only=True, eq=False)
class Task:
    """Work for an `agent`, or for `code`. Without `context` it waits for, and reads, all earlier tasks.

    A function given as `description` or `output_pydantic` is called with the TaskContext when the task
    starts. Such a description is used as it is: no inputs are filled in, and no earlier outputs added.

    A `guardrail` takes the output (and the context, if it has a second parameter) and returns
    `(True, value)` to accept or repair, or `(False, why)`. One given as text is judged by the model.
    """

    description: "str | Callable[[TaskContext], Any]" = ""
    expected_output: str | None = None
    name: str | None = None
    agent: Agent | None = None
    code: "Callable[[TaskContext], Any] | None" = None
    context: "Sequence[Task] | None" = None
    tools: Sequence[Any] | None = None
    images: Sequence[bytes] = field(default=(), repr=False)
    async_execution: bool = False
    output_pydantic: "type[BaseModel] | Callable[[TaskContext], Any] | None" = None
    output_json: type[BaseModel] | None = None
    output_file: str | Path | None = None
    guardrail: Guardrail | Sequence[Guardrail] | None = None
    fallback: "Callable[[TaskContext], Any] | None" = None
    callback: Callable[[TaskOutput], Any] | None = None
    human_input: bool = False
    max_retries: int = 3
    max_tokens: int | None = None
    temperature: float | None = None
    condition: Callable[[TaskOutput], Any] | None = None
    """Given the output of the task before it. If it says no, this task is skipped."""
    output: TaskOutput | None = field(default=None, init=False, repr=False)
    """From the latest run. Where runs overlap, read the crew's output instead."""
    _output_class: ClassVar[type[TaskOutput]] = TaskOutput

    def __post_init__(self) -> None:
        if not (self.description or self.code):
            raise InputError("A task needs a description, or code.")
        if self.code and (self.agent or self.tools or self.human_input):
            raise InputError(
                f"The task {self.label!r} is given to code: it takes no agent, tools or human_input."
            )
        if self.output_pydantic and self.output_json:
            raise InputError(f"The task {self.label!r} has both output_pydantic and output_json. Keep one.")
        for shape in (self.output_json, self.output_pydantic):
            is_made_later = callable(shape) and not isinstance(shape, type)
            if shape and not is_made_later and not (isinstance(shape, type) and issubclass(shape, BaseModel)):
                raise InputError(f"The output of {self.label!r} must be a pydantic class, not {shape!r}.")
        if self.output_file and not isinstance(self.output_file, str | Path):
            raise InputError(f"The output_file of {self.label!r} must be a path, not {self.output_file!r}.")
        require_at_least(0, max_retries=self.max_retries)
        require_at_least(1, max_tokens=self.max_tokens)
        if self.tools is not None:
            self.tools = [as_tool(candidate) for candidate in self.tools]

    @property
    def label(self) -> str:
        """Its name, or else the start of its description."""
        if self.name:
            return self.name
        if self.description and isinstance(self.description, str):
            return " ".join(self.description[: 4 * LONGEST_LABEL].split())[:LONGEST_LABEL]
        return str(getattr(self.code or self.description, "__name__", "task"))


class Underway(Protocol):
    """What a task may see of the kickoff that it is in."""

    inputs: Mapping[str, Any]
    outputs: dict[Task, TaskOutput]

    @property
    def crew_model(self) -> Model | None: ...


class TaskContext:
    """`context[task]`, or `context["its name"]`, is the value of an earlier task."""

    def __init__(self, kickoff: Underway, scope: Scope, earlier: Sequence[TaskOutput]) -> None:
        self._kickoff, self._scope = kickoff, scope
        self.earlier = earlier
        """The outputs of the tasks in this one's context, in order."""
        self.failure: TaskError | None = None
        """For a fallback: why it is being asked, and the model's last text."""

    @property
    def inputs(self) -> Mapping[str, Any]:
        return self._kickoff.inputs

    @property
    def model(self) -> Model | None:
        """The crew's model."""
        return self._kickoff.crew_model

    @property
    def usage(self) -> Usage:
        """What the whole run has used so far."""
        return self._scope.lineage[-1].usage

    @property
    def is_cancelled(self) -> bool:
        """Blocking code cannot be interrupted, so a long computation should look at this."""
        return self._scope.is_cancelled

    def output(self, task: Task | str) -> TaskOutput:
        for candidate, output in list(self._kickoff.outputs.items()):
            if task is candidate or task == candidate.label:
                return output
        label = task if isinstance(task, str) else task.label
        raise InputError(f"No task {label!r} has finished before {self._scope.task!r}. Put it in `context`.")

    def __getitem__(self, task: Task | str) -> Any:
        return self.output(task).value

    def emit(self, kind: str, data: Any = None, text: str = "") -> None:
        """Tell the run's listeners something."""
        self._scope.emit(kind, text, data)
