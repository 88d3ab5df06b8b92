"""Crews of role-playing AI agents. Each name is imported when first used, so that commands start quickly."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from roadcrew.crew import (
        Agent,
        AgentStep,
        BaseTool,
        Blocked,
        Crew,
        CrewOutput,
        Dissent,
        Event,
        Hook,
        LimitReached,
        Limits,
        Operation,
        Process,
        Run,
        RunCancelled,
        Task,
        TaskContext,
        TaskError,
        TaskOutput,
    )
    from roadcrew.crew.tool import tool
    from roadcrew.flow import Flow, and_, listen, or_, router, start
    from roadcrew.models import LLM, ScriptedModel

__all__ = [
    "LLM",
    "Agent",
    "AgentStep",
    "BaseTool",
    "Blocked",
    "Crew",
    "CrewOutput",
    "Dissent",
    "Event",
    "Flow",
    "Hook",
    "LimitReached",
    "Limits",
    "Operation",
    "Process",
    "Run",
    "RunCancelled",
    "ScriptedModel",
    "Task",
    "TaskContext",
    "TaskError",
    "TaskOutput",
    "and_",
    "listen",
    "or_",
    "router",
    "start",
    "tool",
]


_PACKAGES = {
    **dict.fromkeys(("LLM", "ScriptedModel"), "models"),
    **dict.fromkeys(("Flow", "and_", "listen", "or_", "router", "start"), "flow"),
}


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'roadcrew' has no attribute {name!r}")
    return getattr(import_module(f"roadcrew.{_PACKAGES.get(name, 'crew')}"), name)
