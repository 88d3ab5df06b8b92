"""`@CrewBase` and its decorators: a class whose methods make a crew from agents.yaml and tasks.yaml."""

import functools
import inspect
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, TypeVar

from roadcrew.compat.config import read_config, resolve
from roadcrew.compat.hooks import MARK as HOOK_MARK
from roadcrew.errors import InputError

T = TypeVar("T")
Method = Callable[..., Any]
_MARK = "_roadcrew_kind"
_MAKING = object()
# Which kind of marked member a name under each YAML key stands for.
_KINDS = {
    "agent": "agent",
    "context": "task",
    "tools": "tool",
    "llm": "llm",
    "callback": "callback",
    "step_callback": "callback",
    "output_json": "output",
    "output_pydantic": "output",
}


class ConfigEntry(dict[str, Any]):
    """One agent's or task's settings. The names in it are looked up only when it is used as `config=`."""

    owner: Any

    def resolved(self, overridden: Collection[str]) -> dict[str, Any]:
        finders = {key: functools.partial(_member, self.owner, kind) for key, kind in _KINDS.items()}
        return resolve({key: value for key, value in self.items() if key not in overridden}, finders)


class _Entries(dict[str, ConfigEntry]):
    path: Path

    def __missing__(self, name: str) -> ConfigEntry:
        if not self.path.exists():
            raise InputError(f"{name} cannot be looked up: there is no {self.path}.")
        raise InputError(f"{self.path} has no entry {name}. It has: {', '.join(self)}.")


def CrewBase(cls: type[T]) -> type[T]:
    """Gives each instance `agents_config` and `tasks_config`, read from the paths that the class names."""
    folder = Path(inspect.getfile(cls)).resolve().parent
    construct = cls.__init__

    @functools.wraps(construct)
    def configured(self: Any, *args: Any, **kwargs: Any) -> None:
        _load_configs(self, folder)
        construct(self, *args, **kwargs)
        _load_configs(self, folder)  # __init__ may have named other files

    cls.__init__ = configured  # type: ignore[method-assign]
    for name, kind in (("agents", "agent"), ("tasks", "task")):
        if not getattr(cls, name, None):
            every = functools.cached_property(functools.partial(_made, kind=kind))
            every.__set_name__(cls, name)
            setattr(cls, name, every)
    return cls


def _load_configs(owner: Any, folder: Path) -> None:
    for section in ("agents", "tasks"):
        named = getattr(owner, f"{section}_config", f"config/{section}.yaml")
        if isinstance(named, str | Path):
            entries = _Entries()
            entries.path = folder / named
            for name, settings in (read_config(entries.path) if entries.path.exists() else {}).items():
                entries[name] = ConfigEntry(settings)
                entries[name].owner = owner
            setattr(owner, f"{section}_config", entries)


def _marked(owner: Any, kind: str) -> list[str]:
    """The names of the members of one kind, in the order they were written."""
    members = {name: member for cls in reversed(type(owner).__mro__) for name, member in vars(cls).items()}
    return [name for name, member in members.items() if getattr(member, _MARK, None) == kind]


def _made(owner: Any, kind: str) -> list[Any]:
    return [getattr(owner, name)() for name in _marked(owner, kind)]


def _member(owner: Any, kind: str, name: str) -> Any:
    if name in (names := _marked(owner, kind)):
        return getattr(owner, name) if kind == "output" else getattr(owner, name)()
    if kind == "llm":
        return name
    raise InputError(
        f"{type(owner).__name__} has no @{kind} named {name}. It has: {', '.join(names) or 'none'}."
    )


def _mark(member: T, kind: str) -> T:
    setattr(member, _MARK, kind)
    return member


def _once(method: Method, kind: str) -> Method:
    """Every mention of `self.researcher()` must give the same agent."""

    @functools.wraps(method)
    def remembered(self: Any, *args: Any, **kwargs: Any) -> Any:
        made = vars(self).setdefault("_roadcrew_made", {})
        key = (method, repr(args), repr(kwargs))
        if made.get(key) is _MAKING:
            raise InputError(f"{method.__name__} depends on itself. Check its context.")
        if key not in made:
            made[key] = _MAKING
            try:
                made[key] = method(self, *args, **kwargs)
            except BaseException:
                del made[key]
                raise
            if kind == "task" and not made[key].name:
                made[key].name = method.__name__
        return made[key]

    return _mark(remembered, kind)


def agent(method: Method) -> Method:
    return _once(method, "agent")


def task(method: Method) -> Method:
    return _once(method, "task")


def tool(method: Method) -> Method:
    return _once(method, "tool")


def llm(method: Method) -> Method:
    return _once(method, "llm")


def callback(method: Method) -> Method:
    return _once(method, "callback")


def output_pydantic(cls: type[T]) -> type[T]:
    return _mark(cls, "output")


output_json = output_pydantic


def before_kickoff(method: Method) -> Method:
    return _mark(method, "before_kickoff")


def after_kickoff(method: Method) -> Method:
    return _mark(method, "after_kickoff")


def crew(method: Method) -> Method:
    @functools.wraps(method)
    def with_hooks(self: Any, *args: Any, **kwargs: Any) -> Any:
        made = method(self, *args, **kwargs)
        made.before_kickoff_callbacks += [getattr(self, name) for name in _marked(self, "before_kickoff")]
        made.after_kickoff_callbacks += [getattr(self, name) for name in _marked(self, "after_kickoff")]
        hooks = [name for name, member in inspect.getmembers(type(self)) if hasattr(member, HOOK_MARK)]
        made.call_hooks = [getattr(self, name) for name in hooks]
        return made

    return _once(with_hooks, "crew")
