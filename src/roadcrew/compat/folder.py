"""A crew that is only data: agents.yaml, tasks.yaml and perhaps crew.yaml; or crew.jsonc and its agents."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from roadcrew import compat
from roadcrew.compat import jsonc
from roadcrew.compat.config import Config, read_config, read_mapping, resolve
from roadcrew.compat.definitions import Agent, Crew, Task
from roadcrew.compat.imports import crewai_names
from roadcrew.crew import Limits
from roadcrew.errors import InputError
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


@dataclass(frozen=True)
class DeclaredCrew:
    """`file` is its tasks.yaml or its crew.jsonc."""

    file: Path

    @property
    def is_project(self) -> bool:
        return self.file.suffix in {".json", ".jsonc"}

    def run(self, inputs: Mapping[str, Any]) -> Any:
        with crewai_names(Path.cwd()):
            read = jsonc.read_project if self.is_project else _read_yaml
            agents, tasks, settings = read(self.file)
            defaults = settings.pop("inputs", None) or {}
            if not isinstance(defaults, dict):
                raise InputError(f"The crew's inputs must be names with their values, not {defaults!r:.60}.")
            return _assemble(agents, tasks, settings).kickoff({**defaults, **inputs})


def find_yaml(folder: Path) -> DeclaredCrew | None:
    files = (_file(place, "tasks") for place in (folder, folder / "config"))
    return next((DeclaredCrew(file) for file in files if file.is_file()), None)


def _read_yaml(tasks: Path) -> tuple[Config, Config, dict[str, Any]]:
    agents, crew = _file(tasks.parent, "agents"), _file(tasks.parent, "crew")
    return read_config(agents), read_config(tasks), read_mapping(crew) if crew.is_file() else {}


def _assemble(agent_config: Config, task_config: Config, crew_config: dict[str, Any]) -> Crew:
    agents: dict[str, Agent] = {}
    tasks: dict[str, Task] = {}
    finders: dict[str, Callable[[str], Any]] = {
        "tools": _tool,
        "agent": partial(_named, agents, "agent"),
        "manager_agent": partial(_named, agents, "agent"),
        "context": partial(_named, tasks, "earlier task"),
        **{key: partial(_needs_python, key) for key in _NEED_PYTHON},
    }
    for name, settings in agent_config.items():
        with _blamed_on(f"The agent {name}"):
            agents[name] = Agent(**resolve(settings, finders))
    only_agent = {"agent": next(iter(agents.values()))} if len(agents) == 1 else {}
    for name, settings in task_config.items():
        with _blamed_on(f"The task {name}"):
            tasks[name] = Task(**{"name": name, **only_agent, **resolve(settings, finders)})
    with _blamed_on("The crew"):
        settings = resolve(crew_config, finders)
        limits = settings.pop("limits", None)
        members = [agent for agent in agents.values() if agent is not settings.get("manager_agent")]
        return Crew(agents=members, tasks=[*tasks.values()], limits=limits and Limits(**limits), **settings)


@contextmanager
def _blamed_on(place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise type(error)(f"{place}: {error}") from error
    except TypeError as error:
        raise InputError(f"{place} cannot be used: {error}") from error


def _file(folder: Path, name: str) -> Path:
    short = folder / f"{name}.yml"
    return short if short.is_file() else folder / f"{name}.yaml"


def _named(known: Mapping[str, T], what: str, name: str) -> T:
    if name not in known:
        raise InputError(f"There is no {what} named {name}. There is: {', '.join(known) or 'none'}.")
    return known[name]


def _tool(name: str) -> Any:
    if name.startswith("custom:"):
        return jsonc.custom_tool(name.removeprefix("custom:"))
    makers: dict[str, Any] = {
        "web_search": builtin.SearchTool,
        "read_page": builtin.ReadPageTool,
        "calculator": builtin.CalculatorTool,
        "read_file": partial(builtin.ReadFileTool, folder=Path.cwd()),
        "write_file": partial(builtin.WriteFileTool, folder=Path.cwd()),
    }
    makers |= {each: getattr(compat, each) for each in compat.__all__ if each.endswith("Tool")}
    del makers["BaseTool"]
    return _named(makers, "tool", name)()


def _needs_python(key: str, name: str) -> None:
    raise InputError(
        f"{key}: {name} names Python code, which needs @CrewBase or crew.jsonc's python references."
    )
