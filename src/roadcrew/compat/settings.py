"""The arguments of an Agent, a Task or a Crew, as CrewAI would have read them."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from pydantic import TypeAdapter, ValidationError

from roadcrew.compat.arguments import translate, unsupported
from roadcrew.compat.models import forced_model
from roadcrew.compat.project import Entry
from roadcrew.errors import InputError

_TEXTS = {"role", "goal", "backstory", "description", "expected_output"}
_SWITCHES = {
    "allow_delegation",
    "async_execution",
    "human_input",
    "inject_date",
    "markdown",
    "memory",
    "verbose",
}
_COUNTS = {"max_iter", "max_rpm", "max_retries", "max_tokens", "max_rounds", "max_follow_ups"}
_LISTS = {"tools", "context", "tasks", "agents"}


def settings_for(cls: type, given: Mapping[str, Any], *extras: str) -> dict[str, Any]:
    """`config=` under the other arguments, in Roadcrew's terms. The caller handles the `extras`."""
    kind = cls.__name__
    given = {name: value for name, value in given.items() if value is not None}
    config = given.pop("config", {}) if kind != "Crew" else {}
    given = {**(config.resolved(given) if isinstance(config, Entry) else config), **given}
    known = [*(field.name for field in fields(cls) if field.init), *extras]
    settings = {name: _checked(kind, name, value) for name, value in translate(kind, given, known).items()}
    if forced := forced_model.get():
        # An LLM made by the program has already taken the forced name. Any other model gives way to it.
        for name in settings.keys() & {"llm", "manager_llm"}:
            if getattr(settings[name], "name", None) != forced:
                settings[name] = forced
    return settings


def _checked(kind: str, name: str, value: Any) -> Any:
    if name in _TEXTS and not callable(value):
        if isinstance(value, Mapping | list):
            raise InputError(f"{kind}'s {name} must be text, not {value!r:.60}. In YAML, put it in quotes.")
        return "".join(value) if isinstance(value, tuple) else str(value)
    if name in _LISTS and not isinstance(value, list | tuple):
        raise InputError(f"{kind}'s {name} must be a list, not {value!r:.60}.")
    if name in _SWITCHES | _COUNTS and not isinstance(value, int):
        wanted, advice = (bool, "Give True or False.") if name in _SWITCHES else (int, "Give a whole number.")
        try:
            return TypeAdapter(wanted).validate_python(value)
        except ValidationError:
            raise unsupported(f"{kind}({name}={value!r:.40})", advice) from None
    return value
