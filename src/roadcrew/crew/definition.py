"""What a crew is made of, and what can be told from that before it runs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, Any

from roadcrew.crew.agent import Agent, require_at_least
from roadcrew.crew.limits import Limits
from roadcrew.crew.output import AgentStep, TaskOutput
from roadcrew.crew.task import Task
from roadcrew.crew.templates import fill_path, placeholders
from roadcrew.errors import InputError
from roadcrew.models import Model

if TYPE_CHECKING:
    from roadcrew.models.embeddings import Embedder

Inputs = Mapping[str, Any]
HOW_TO_GIVE_INPUTS = "Give it as kickoff(inputs={...}), or on the command line as -i NAME=VALUE."
INHERITED: Any = object()
"""A crew's `llm` when none is given, since None means that there is no model."""


class Process(StrEnum):
    sequential = "sequential"
    hierarchical = "hierarchical"
    consensus = "consensus"
    autonomous = "autonomous"


@dataclass(kw_only=True, eq=False)
class CrewDefinition:
    """`llm` serves agents that have none; None means no model, so that fallbacks answer.

    `max_rounds` bounds a manager's send-backs and a consensus's revisions.
    """

    tasks: Sequence[Task]
    agents: Sequence[Agent] = ()
    process: Process = Process.sequential
    name: str | None = None
    llm: Model | str | None = INHERITED
    manager_llm: Model | str | None = None
    manager_agent: Agent | None = None
    verbose: bool = False
    memory: bool = False
    embedder: "Embedder | str | None" = None
    limits: Limits | None = None
    max_rpm: int | None = None
    max_rounds: int = 2
    max_follow_ups: int = 3
    step_callback: Callable[[AgentStep], Any] | None = None
    task_callback: Callable[[TaskOutput], Any] | None = None
    planning: bool = False
    """One call before the first task gives each task a plan."""
    planning_llm: Model | str | None = None

    def __post_init__(self) -> None:
        if self.process not in list(Process):
            raise InputError(f"process must be one of {', '.join(Process)}, not {self.process!r}.")
        self.process = Process(self.process)
        require_at_least(0, max_rounds=self.max_rounds, max_follow_ups=self.max_follow_ups)
        require_at_least(1, max_rpm=self.max_rpm)

    def dependencies(self) -> dict[Task, list[Task]]:
        """The tasks that each task waits for."""
        needs: dict[Task, list[Task]] = {}
        settled: list[Task] = []
        for task in self.tasks:
            if task in needs:
                raise InputError(f"The task {task.label!r} is in the crew twice.")
            if task.context is None:
                needs[task] = settled if task.async_execution else list(needs)
            else:
                for earlier in task.context:
                    if earlier not in needs and (earlier in self.tasks or earlier.output is None):
                        raise InputError(
                            f"{task.label!r} needs {earlier.label!r}, which does not come before it."
                        )
                # A file that an earlier task writes may be read by this one's tools.
                needs[task] = [t for t in needs if t in task.context or (t.output_file and t in settled)]
            if task.condition:
                if task is self.tasks[0]:
                    raise InputError(f"{task.label!r} has a condition, so another task must come before it.")
                needs[task] = list(dict.fromkeys([*needs[task], self.task_before(task)]))
            if not task.async_execution:
                settled = list(needs)
        return needs

    def task_before(self, task: Task) -> Task:
        return self.tasks[self.tasks.index(task) - 1]

    def members(self) -> list[Agent]:
        """Its agents, and those of its tasks."""
        return list(dict.fromkeys([*self.agents, *(task.agent for task in self.tasks if task.agent)]))

    @property
    def identity(self) -> str:
        """What its memory is kept under: its name, or else its agents' roles."""
        return self.name or " | ".join(sorted(agent.role.strip() for agent in self.members()))

    def input_names(self) -> list[str]:
        agents = [*self.members(), *filter(None, [self.manager_agent])]
        return placeholders(
            *(
                text
                for task in self.tasks
                if not task.code
                for text in (task.description, task.expected_output)
            ),
            *(str(task.output_file) for task in self.tasks if task.output_file),
            *(text for agent in agents for text in (agent.role, agent.goal, agent.backstory)),
        )

    def check(self, inputs: Inputs, *, is_literal: bool = False) -> None:
        if not self.tasks:
            raise InputError("A crew needs at least one task.")
        if not isinstance(inputs, Mapping):
            raise InputError(f"inputs must be a dict of names and values, not a {type(inputs).__name__}.")
        if missing := [name for name in self.input_names() if name not in inputs and not is_literal]:
            raise InputError(f"Missing input: {', '.join(missing)}. {HOW_TO_GIVE_INPUTS}")
        has_choice = self.process is not Process.sequential and self.members()
        for task in self.tasks:
            if not (task.agent or task.code or has_choice):
                raise InputError(f"The task {task.label!r} has no agent.")
            if task.output_file:
                fill_path(task.output_file, inputs)
