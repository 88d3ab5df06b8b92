"""Agents, tasks and crews, and the runs that they make. From the bottom up:

1. Values: `output`, `errors`, `events`, `limits`, `hooks`.
2. A run: `journal`, `state`, `scope`, `calls` (one call to a model), `run`.
3. Definitions: `tool`, `agent`, `task`, `definition` (of a crew).
4. `loop/`, which gets one answer from one agent.
5. A kickoff: `kickoff` (what its tasks share), `assignment` (one task), `processes/`, `ordering`, `crew`.
"""

from roadcrew.crew.agent import Agent
from roadcrew.crew.crew import Crew
from roadcrew.crew.definition import Process
from roadcrew.crew.errors import Blocked, LimitReached, RunCancelled, TaskError
from roadcrew.crew.events import Event
from roadcrew.crew.hooks import Hook, Operation
from roadcrew.crew.limits import Limits
from roadcrew.crew.output import AgentStep, CrewOutput, Dissent, TaskOutput
from roadcrew.crew.run import Run
from roadcrew.crew.task import Task, TaskContext
from roadcrew.crew.tool import BaseTool, tool

__all__ = [
    "Agent",
    "AgentStep",
    "BaseTool",
    "Blocked",
    "Crew",
    "CrewOutput",
    "Dissent",
    "Event",
    "Hook",
    "LimitReached",
    "Limits",
    "Operation",
    "Process",
    "Run",
    "RunCancelled",
    "Task",
    "TaskContext",
    "TaskError",
    "TaskOutput",
    "tool",
]
