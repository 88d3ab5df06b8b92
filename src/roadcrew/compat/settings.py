"""The arguments of an Agent, a Task or a Crew, as CrewAI would have read them."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from pydantic import TypeAdapter, ValidationError

from roadcrew.compat.arguments import translate, unsupported
from roadcrew.compat.knowledge import StringKnowledgeSource
from roadcrew.compat.launch import forced_model
from roadcrew.compat.models import LLM, BaseLLM
from roadcrew.compat.project import ConfigEntry
from roadcrew.crew.definition import INHERITED
from roadcrew.errors import InputError

_TEXTS = {"role", "goal", "backstory", "description", "expected_output"}
_SWITCHES = {
    "allow_delegation",
    "async_execution",
    "human_input",
    "inject_date",
    "markdown",
    "memory",
    "planning",
    "reasoning",
    "verbose",
}
_COUNTS = {"max_iter", "max_rpm", "max_retries", "max_tokens", "max_rounds", "max_follow_ups"}
_LISTS = {"tools", "context", "tasks", "agents", "knowledge_sources", "mcps"}
_MODELS = {"llm", "manager_llm", "planning_llm"}


def settings_for(cls: type, given: Mapping[str, Any], *extras: str) -> dict[str, Any]:
    """`config=` under the other arguments, in Roadcrew's terms. The caller handles the `extras`."""
    kind = cls.__name__
    given = {name: value for name, value in given.items() if value is not None}
    config = given.pop("config", {}) if kind != "Crew" else {}
    given = {**(config.resolved(given) if isinstance(config, ConfigEntry) else config), **given}
    known = [*(field.name for field in fields(cls) if field.init), *extras]
    return {name: _checked(kind, name, value) for name, value in translate(kind, given, known).items()}


def assigned(kind: str, name: str, value: Any) -> tuple[str, Any]:
    """`agent.name = value` means what the argument would have meant."""
    name, value = next(iter(translate(kind, {name: value}, None).items()), (name, value))
    return name, _model(value) if name in _MODELS else value


def _model(given: Any) -> Any:
    if isinstance(given, Mapping):
        return LLM(**given)
    # An LLM made by the program has already taken the forced name. Any other model gives way to it.
    forced = forced_model()
    if forced and given not in (None, INHERITED) and getattr(given, "name", None) != forced:
        return forced
    return BaseLLM(given.model, call=given.call) if isinstance(given, LLM) and given.has_own_call else given


def _checked(kind: str, name: str, value: Any) -> Any:
    if name in _TEXTS and not callable(value):
        if isinstance(value, Mapping | list):
            raise InputError(f"{kind}'s {name} must be text, not {value!r:.60}. In YAML, put it in quotes.")
        return "".join(value) if isinstance(value, tuple) else str(value)
    if name in _LISTS and not isinstance(value, list | tuple):
        raise InputError(f"{kind}'s {name} must be a list, not {value!r:.60}.")
    if name == "knowledge_sources":
        for source in value:
            if not isinstance(source, StringKnowledgeSource):
                raise unsupported(f"The knowledge source {source!r:.60}")
    if name in _SWITCHES | _COUNTS and not isinstance(value, int):
        wanted, advice = (bool, "Give True or False.") if name in _SWITCHES else (int, "Give a whole number.")
        try:
            return TypeAdapter(wanted).validate_python(value)
        except ValidationError:
            raise unsupported(f"{kind}({name}={value!r:.40})", advice) from None
    return value
