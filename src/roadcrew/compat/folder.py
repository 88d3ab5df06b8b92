"""A crew that is only YAML: agents.yaml, tasks.yaml and, if it needs one, crew.yaml."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from roadcrew.compat import toolkit
from roadcrew.compat.config import read_config, read_mapping, resolve
from roadcrew.compat.definitions import Agent, Crew, Task
from roadcrew.crew import Limits
from roadcrew.errors import InputError
from roadcrew.tables import table
from roadcrew.tools import builtin

T = TypeVar("T")
_NEED_PYTHON = (
    "output_json",
    "output_pydantic",
    "callback",
    "step_callback",
    "task_callback",
    "code",
    "fallback",
)


def find_config(folder: Path) -> Path | None:
    """The folder that holds tasks.yaml: this one, or its `config`."""
    return next((place for place in (folder, folder / "config") if _file(place, "tasks").is_file()), None)


def load_crew(config: Path) -> tuple[Crew, dict[str, Any]]:
    """The crew, and the inputs that crew.yaml gives it."""
    agents: dict[str, Agent] = {}
    tasks: dict[str, Task] = {}
    finders: dict[str, Callable[[str], Any]] = {
        "tools": _tool,
        "agent": partial(_named, agents, "agent"),
        "manager_agent": partial(_named, agents, "agent"),
        "context": partial(_named, tasks, "earlier task"),
        **{key: partial(_needs_python, key) for key in _NEED_PYTHON},
    }
    place = ""
    try:
        for name, settings in read_config(_file(config, "agents")).items():
            place = f"The agent {name}: "
            agents[name] = Agent(**resolve(settings, finders))
        place = ""
        only_agent = {"agent": next(iter(agents.values()))} if len(agents) == 1 else {}
        for name, settings in read_config(_file(config, "tasks")).items():
            place = f"The task {name}: "
            tasks[name] = Task(**{"name": name, **only_agent, **resolve(settings, finders)})
    except InputError as error:
        raise type(error)(f"{place}{error}") from error

    settings = resolve(read_mapping(file), finders) if (file := _file(config, "crew")).is_file() else {}
    inputs, limits = settings.pop("inputs", None) or {}, settings.pop("limits", None)
    members = [agent for agent in agents.values() if agent is not settings.get("manager_agent")]
    try:
        crew = Crew(
            agents=members, tasks=list(tasks.values()), limits=limits and Limits(**limits), **settings
        )
        return crew, {**inputs}
    except TypeError as error:
        raise InputError(f"{file} cannot be used: {error}") from error


def _file(folder: Path, name: str) -> Path:
    short = folder / f"{name}.yml"
    return short if short.is_file() else folder / f"{name}.yaml"


def _named(known: Mapping[str, T], what: str, name: str) -> T:
    if name not in known:
        raise InputError(f"There is no {what} named {name}. There is: {', '.join(known) or 'none'}.")
    return known[name]


def _tool(name: str) -> Any:
    makers: dict[str, Any] = {
        "web_search": builtin.SearchTool,
        "read_page": builtin.ReadPageTool,
        "calculator": builtin.CalculatorTool,
        "read_file": partial(builtin.ReadFileTool, folder=Path.cwd()),
        "write_file": partial(builtin.WriteFileTool, folder=Path.cwd()),
    }
    crewai_tools = table("roadcrew.compat", "modules")["crewai_tools"]
    makers |= {
        each: getattr(toolkit, each) for each in crewai_tools if each.endswith("Tool") and each != "BaseTool"
    }
    return _named(makers, "tool", name)()


def _needs_python(key: str, name: str) -> None:
    raise InputError(f"{key}: {name} names Python code, which a folder of YAML has none of. Use @CrewBase.")
