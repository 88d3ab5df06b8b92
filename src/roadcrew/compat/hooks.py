"""CrewAI's hooks before and after each call to a model or a tool."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from roadcrew.compat.events import Publisher
from roadcrew.compat.launch import subscribers
from roadcrew.crew import Blocked, Hook, Operation
from roadcrew.crew.events import ask_in_terminal
from roadcrew.crew.terms import bare_name
from roadcrew.crew.threads import call
from roadcrew.models import Message

MARK = "_roadcrew_hook"
Function = Callable[..., Any]


@dataclass(kw_only=True)
class _CallContext:
    agent: Any
    task: Any
    crew: Any

    def request_human_input(
        self, prompt: str, default_message: str = "Press Enter to go on, or answer:"
    ) -> str:
        return ask_in_terminal(prompt, f"{default_message} ").strip()


@dataclass(kw_only=True)
class LLMCallHookContext(_CallContext):
    """Change `messages` in place. A `before` hook returns False to block; an `after` hook, a new text."""

    messages: list[dict[str, Any]]
    llm: Any
    iterations: int
    response: str | None = None


@dataclass(kw_only=True)
class ToolCallHookContext(_CallContext):
    """Change `tool_input` in place. A `before` hook returns False to block; an `after` hook, a new result."""

    tool_name: str
    tool_input: dict[str, Any]
    tool: Any
    tool_result: str | None = None


class Interceptor(Hook):
    def __init__(self) -> None:
        self._calls: WeakKeyDictionary[Operation, int] = WeakKeyDictionary()

    async def before(self, operation: Operation) -> None:
        if not (functions := _functions("before", operation)):
            return
        context = self._context(operation)
        # The dicts are held, so that one that a hook adds cannot take the id of one that it dropped.
        shown = list(getattr(context, "messages", ()))
        for function in functions:
            if await call(function, context) is False:
                raise Blocked(f"A hook blocked the call to {operation.name}.")
        if isinstance(context, ToolCallHookContext):
            operation.input = context.tool_input
            return
        originals = dict(zip(map(id, shown), operation.input.messages, strict=True))
        messages = (
            replace(originals.get(id(one), Message("user", "")), role=one["role"], content=one["content"])
            for one in context.messages
        )
        operation.input = replace(operation.input, messages=tuple(messages))

    async def after(self, operation: Operation) -> None:
        is_tool = operation.kind == "tool"
        for function in () if operation.error else _functions("after", operation):
            if not (is_tool or operation.output.text):
                break  # It only calls tools.
            if isinstance(text := await call(function, self._context(operation)), str):
                operation.output = text if is_tool else replace(operation.output, text=text)
        if operation.kind == "model" and operation.parent:
            self._calls[operation.parent] = self._calls.get(operation.parent, 0) + 1

    def _context(self, operation: Operation) -> LLMCallHookContext | ToolCallHookContext:
        where = {
            "agent": operation.within("agent"),
            "task": operation.within("task"),
            "crew": operation.within("crew"),
        }
        given, output = operation.input, operation.output
        if operation.kind == "tool":
            return ToolCallHookContext(
                **where,
                tool_name=operation.name,
                tool_input=given,
                tool=operation.subject,
                tool_result=output,
            )
        return LLMCallHookContext(
            **where,
            messages=[{"role": message.role, "content": message.content} for message in given.messages],
            llm=operation.subject,
            iterations=self._calls.get(operation.parent, 0) if operation.parent else 0,
            response=output and output.text,
        )


CREWAI_HOOKS = (Publisher(), Interceptor())
"""On every kickoff of a CrewAI program. They do nothing until it subscribes to something."""


def _functions(when: str, operation: Operation) -> list[Function]:
    point = (when, operation.kind)
    own = [
        one for one in getattr(operation.within("crew"), "call_hooks", ()) if getattr(one, MARK)[0] == point
    ]
    agent = operation.within("agent")

    def applies(function: Function) -> bool:
        _, tools, agents = getattr(function, MARK, (point, (), ()))
        is_for_tool = not tools or bare_name(operation.name) in map(bare_name, tools)
        return is_for_tool and (not agents or bool(agent and agent.role.strip() in agents))

    return list(filter(applies, [*subscribers().get(point, ()), *own]))


def _decorate(
    point: tuple[str, str],
    function: Function | None = None,
    *,
    tools: Sequence[str] = (),
    agents: Sequence[str] = (),
) -> Any:
    """A function is a hook for every crew; a method of a @CrewBase class, for that class's crew."""
    if function is None:
        return partial(_decorate, point, tools=tools, agents=agents)
    setattr(function, MARK, (point, tools, agents))
    if next(iter(inspect.signature(function).parameters), None) != "self":
        _register(point, function)
    return function


def _register(point: tuple[str, str], function: Function) -> None:
    subscribers().setdefault(point, []).append(function)


def _unregister(point: tuple[str, str], function: Function) -> bool:
    if is_known := function in subscribers().get(point, ()):
        subscribers()[point].remove(function)
    return is_known


def clear_all_global_hooks() -> None:
    for point in POINTS.values():
        subscribers().pop(point, None)


POINTS = {
    "before_llm_call": ("before", "model"),
    "after_llm_call": ("after", "model"),
    "before_tool_call": ("before", "tool"),
    "after_tool_call": ("after", "tool"),
}
__all__ = ["LLMCallHookContext", "ToolCallHookContext", "clear_all_global_hooks"]
# CrewAI has the same four functions for each point.
for _name, _point in POINTS.items():
    _family = {
        _name: partial(_decorate, _point),
        f"{_name}_crew": partial(_decorate, _point),
        f"register_{_name}_hook": partial(_register, _point),
        f"unregister_{_name}_hook": partial(_unregister, _point),
    }
    globals().update(_family)
    __all__ += list(_family)
