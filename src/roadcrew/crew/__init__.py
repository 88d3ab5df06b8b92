"""Agents, tasks and crews, and the runs that they make."""

from roadcrew.crew.agent import Agent
from roadcrew.crew.crew import Crew
from roadcrew.crew.errors import LimitReached, RunCancelled, TaskError
from roadcrew.crew.events import Event
from roadcrew.crew.limits import Limits
from roadcrew.crew.output import AgentStep, CrewOutput, Dissent, TaskOutput
from roadcrew.crew.processes import Process
from roadcrew.crew.run import Run
from roadcrew.crew.task import Task, TaskContext
from roadcrew.crew.tool import BaseTool, tool

__all__ = [
    "Agent",
    "AgentStep",
    "BaseTool",
    "Crew",
    "CrewOutput",
    "Dissent",
    "Event",
    "LimitReached",
    "Limits",
    "Process",
    "Run",
    "RunCancelled",
    "Task",
    "TaskContext",
    "TaskError",
    "TaskOutput",
    "tool",
]
