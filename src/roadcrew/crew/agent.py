"""An agent: a role that a model plays, and the tools it has."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

from roadcrew.crew.output import AgentStep
from roadcrew.crew.tool import as_tool
from roadcrew.errors import InputError
from roadcrew.models import Model

Guardrail = Callable[..., Any] | str


@dataclass(kw_only=True, eq=False)
class Agent:
    """With no `llm` of its own, it uses its crew's. `max_iter` bounds its rounds of tool calls in a task."""

    role: str
    goal: str = ""
    backstory: str = ""
    tools: Sequence[Any] = ()
    llm: Model | str | None = None
    verbose: bool = False
    allow_delegation: bool = False
    max_iter: int = 20
    max_rpm: int | None = None
    memory: bool = False
    step_callback: Callable[[AgentStep], Any] | None = None
    guardrail: Guardrail | Sequence[Guardrail] | None = None
    """Put to each of its answers, before the task's own."""
    reasoning: bool = False
    """It writes itself a plan before each task."""
    mcps: Sequence[AbstractContextManager[Sequence[Any]]] = ()
    """MCPServers, whose tools it has. Each kickoff connects to them once."""

    def __post_init__(self) -> None:
        if not isinstance(self.role, str) or not self.role.strip():
            raise InputError("An agent needs a role.")
        require_at_least(1, max_iter=self.max_iter, max_rpm=self.max_rpm)
        self.tools = [as_tool(candidate) for candidate in self.tools or ()]


def require_at_least(least: int, **numbers: int | None) -> None:
    for name, number in numbers.items():
        if number is not None and (not isinstance(number, int) or number < least):
            raise InputError(f"{name} must be a whole number, {least} or more, not {number!r}.")
