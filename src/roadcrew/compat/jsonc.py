"""Reads a project that is crew.jsonc and agents/NAME.jsonc, as `crewai create crew` makes it."""

import importlib
import json
import pkgutil
from pathlib import Path
from typing import Any

from roadcrew.compat.arguments import unsupported
from roadcrew.compat.config import Config
from roadcrew.crew import BaseTool
from roadcrew.errors import InputError

MAX_BYTES = 200_000


def read_project(file: Path) -> tuple[Config, Config, dict[str, Any]]:
    """The settings of its agents, of its tasks and of the crew, as the three YAML files would hold them."""
    crew = _read(file)
    names, listed = crew.pop("agents", []), crew.pop("tasks", [])
    if not (isinstance(names, list) and all(isinstance(name, str) for name in names)):
        raise InputError(f'{file}: "agents" must be a list of names, each that of a file in agents/.')
    if not (isinstance(listed, list) and all(isinstance(task, dict) for task in listed)):
        raise InputError(f'{file}: "tasks" must be a list of objects.')
    if isinstance(manager := crew.get("manager_agent"), str):
        names.append(manager)
    agents = {name: _agent(file.parent / "agents", name) for name in names}
    tasks: Config = {}
    for number, task in enumerate(listed, 1):
        if (name := str(task.get("name") or f"task {number}")) in tasks:
            raise InputError(f"{file}: two tasks are named {name}.")
        tasks[name] = _untyped(task, "Task")
    return agents, tasks, crew


def custom_tool(name: str) -> BaseTool:
    """The tool that tools/NAME.py holds, as an instance or as a class."""
    if not Path("tools", f"{name}.py").is_file():
        raise InputError(f"The tool custom:{name} needs a file tools/{name}.py.")
    module = importlib.import_module(f"tools.{name}")
    members = vars(module).values()
    classes: list[Any] = [each for each in members if isinstance(each, type) and issubclass(each, BaseTool)]
    found: list[BaseTool] = [each for each in members if isinstance(each, BaseTool)]
    found = found or [each() for each in classes if each.__module__ == module.__name__]
    if len(found) != 1:
        raise InputError(f"tools/{name}.py must hold one tool, and holds {len(found)}.")
    return found[0]


def _agent(folder: Path, name: str) -> dict[str, Any]:
    plain = folder / f"{name}.json"
    commented = folder / f"{name}.jsonc"
    agent = _read(plain if plain.is_file() and not commented.is_file() else commented)
    if not isinstance(settings := agent.pop("settings", None) or {}, dict):
        raise InputError(f'The agent {name}: "settings" must be an object.')
    return _untyped(agent | settings, "Agent")


def _untyped(settings: dict[str, Any], usual: str) -> dict[str, Any]:
    if (kind := settings.pop("type", usual)) != usual:
        raise unsupported(f'"type": {getattr(kind, "__name__", kind)}')
    return settings


def _read(file: Path) -> dict[str, Any]:
    import json5

    try:
        if file.stat().st_size > MAX_BYTES:
            raise ValueError(f"it is larger than the limit of {MAX_BYTES:,} bytes")
        settings = json5.loads(file.read_text(encoding="utf-8-sig"), allow_duplicate_keys=False)
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{file} is not UTF-8 text. Save it as UTF-8.") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{file} cannot be read: {str(error).replace('<string>:', 'line ')}.") from error
    if not isinstance(settings, dict):
        raise InputError(f"{file} must hold one JSON object.")
    settings = json.loads(json.dumps(settings))  # json5 leaves an escaped emoji as two halves
    return {name: value if name == "inputs" else _imported(value) for name, value in settings.items()}


def _imported(value: Any) -> Any:
    """With each `{"python": "module.name"}` replaced by what it names."""
    match value:
        case {"python": str(path)}:
            try:
                return pkgutil.resolve_name(path)
            except (AttributeError, ValueError) as error:
                raise InputError(f'"python": "{path}" names nothing: {error}.') from error
        case dict():
            return {name: _imported(item) for name, item in value.items()}
        case list():
            return [_imported(item) for item in value]
    return value
