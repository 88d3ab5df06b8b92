"""What tasks and crews give back."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, Self

from pydantic import BaseModel

from roadcrew.models import Usage

Reason = Literal[
    # No answer was given.
    "no_model",
    "model_error",
    "refused",
    "invalid",
    "cut_off",
    "empty",
    "context",
    # A limit of the run was reached.
    "calls",
    "tokens",
    "seconds",
    "model_seconds",
    # An answer may have been given, but not in the ordinary way.
    "max_iter",
    "repeating",
    "not_approved",
    "no_majority",
]


@dataclass(frozen=True)
class AgentStep:
    """For `step_callback`: a tool call with its result, or the answer in `output`."""

    thought: str = ""
    tool: str = ""
    tool_input: str = ""
    result: str = ""
    output: str = ""


@dataclass(frozen=True)
class Dissent:
    """An objection that the final answer did not meet, with the draft that the objector preferred."""

    agent: str
    reason: str
    preferred: str = ""


class _Answer:
    """The views of `value` that tasks and crews share."""

    value: Any

    @cached_property
    def raw(self) -> str:
        return as_text(self.value)

    @property
    def pydantic(self) -> Any:
        return self.value if isinstance(self.value, BaseModel) else None

    @property
    def json_dict(self) -> dict[str, Any] | None:
        if isinstance(self.value, BaseModel):
            dumped = self.value.model_dump(mode="json")
            return dumped if isinstance(dumped, dict) else None
        return self.value if isinstance(self.value, dict) else None

    @property
    def json(self) -> str | None:
        return None if self.json_dict is None else self.raw

    def to_dict(self) -> dict[str, Any]:
        return self.json_dict or {}

    def __getitem__(self, key: str) -> Any:
        fields = dict(self.value) if isinstance(self.value, BaseModel | Mapping) else {}
        return fields[key]

    def __str__(self) -> str:
        return self.raw


@dataclass(kw_only=True)
class TaskOutput(_Answer):
    """`value` is the text, the pydantic object, or whatever the code or the fallback returned."""

    value: Any
    name: str = ""
    description: str = ""
    expected_output: str = ""
    agent: str = ""
    answered_by: Literal["agent", "code", "fallback", "skipped"] = "agent"
    reason: Reason | None = None
    """Why the fallback answered, or why the agent's answer is not an ordinary one."""
    usage: Usage = field(default_factory=Usage)
    dissent: tuple[Dissent, ...] = ()
    cause: str = ""
    """When the fallback answered: what went wrong, as one line with no key in it."""

    @classmethod
    def of(cls, value: Any, **details: Any) -> Self:
        return cls(value=value.value if isinstance(value, _Answer) else value, **details)

    def with_value(self, value: Any) -> Self:
        if isinstance(value, TaskOutput) and isinstance(value.value, str):
            value = value.raw  # CrewAI's guardrails repair by assigning to `raw`.
        return replace(self, value=value.value if isinstance(value, _Answer) else value)


@dataclass(kw_only=True)
class CrewOutput(_Answer):
    """`value`, `raw` and the rest are those of the crew's last task."""

    value: Any
    tasks_output: list[TaskOutput]
    token_usage: Usage
    run_id: str | None = None
    uncertain: tuple[str, ...] = ()
    """Tool calls that an earlier attempt began and did not finish. They were not made again."""
    unfinished: tuple[str, ...] = ()
    """Follow-up tasks that the run's limits left no room for."""

    @property
    def dissent(self) -> tuple[Dissent, ...]:
        return tuple(objection for output in self.tasks_output for objection in output.dissent)


def as_text(value: Any) -> str:
    """A value as a model should read it."""
    if value is None:
        return ""
    if isinstance(value, BaseModel):
        return value.model_dump_json(fallback=str)
    if isinstance(value, dict | list | tuple):
        try:
            return json.dumps(value, ensure_ascii=False, default=_plain)
        except (TypeError, ValueError):  # Keys that JSON cannot hold.
            return str(value)
    return str(value)


def _plain(value: object) -> object:
    return value.model_dump() if isinstance(value, BaseModel) else str(value)
