"""An agent's tools during one task: their names on the wire, and running the calls a model makes."""

import json
import re
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from pydantic import ValidationError

from roadcrew.crew.errors import Blocked, LimitReached, RunCancelled
from roadcrew.crew.loop.arguments import read_arguments
from roadcrew.crew.loop.reading import describe_problems
from roadcrew.crew.loop.summary import clip
from roadcrew.crew.output import as_text
from roadcrew.crew.prompts import say
from roadcrew.crew.scope import Scope, together
from roadcrew.crew.tool import BaseTool, FunctionTool
from roadcrew.errors import ModelError, StoreError
from roadcrew.models import ToolCall, ToolSpec, UnexpectedCall, Usage
from roadcrew.models.schemas import sketch

LONGEST_WIRE_NAME = 64
LONGEST_ERROR = 300
# Failures of the run itself, which no change of arguments would mend.
FATAL = (ModelError, StoreError, LimitReached, RunCancelled, UnexpectedCall)


class InnerTool(FunctionTool):
    """The runtime's own. Its steps are journaled one by one, so on resume it is entered again."""

    is_optional: bool = True


@dataclass(frozen=True)
class ToolResult:
    text: str
    is_answer: bool = False


class TidyCall(NamedTuple):
    """A call with a valid name and a JSON object. With a `problem` it is not run."""

    call: ToolCall
    problem: str


class Toolbox:
    def __init__(self, tools: Sequence[BaseTool], result_tokens: int) -> None:
        self._tools: dict[str, BaseTool] = {}
        for tool in tools:
            self._tools[self._free_name(tool.name)] = tool
        self.specs = tuple(ToolSpec(name, t.description, t.parameters) for name, t in self._tools.items())
        self.are_optional = all(isinstance(tool, InnerTool) and tool.is_optional for tool in tools)
        self._result_tokens = result_tokens
        self._uses: Counter[str] = Counter()

    def tidy(self, call: ToolCall, call_id: str) -> TidyCall:
        name = self._find(call.name) or _wire_name(call.name)
        parameters = self._tools[name].parameters if name in self._tools else {}
        try:
            arguments, problem = read_arguments(call.arguments, parameters), ""
        except ValueError as error:
            arguments, problem = {}, f"{error}, in {clip(call.arguments, LONGEST_ERROR)}"
        text = json.dumps(arguments, ensure_ascii=False)
        return TidyCall(ToolCall(name, text, call_id, call.extra), problem)

    async def run(
        self, made: Sequence[ToolCall], id_prefix: str, scope: Scope
    ) -> tuple[list[ToolCall], list[ToolResult]]:
        """The calls of one reply as they go into history, each with an id of its own, and their results."""
        tidied: dict[str, TidyCall] = {}
        for number, call in enumerate(made):
            if call.id and call in made[:number]:
                scope.emit("note", f"The call {call.id} to {call.name} came twice, and is run once.")
            else:
                call_id = call.id if call.id and call.id not in tidied else f"{id_prefix}_{number}"
                tidied[call_id] = self.tidy(call, call_id)
        calls = [one.call for one in tidied.values()]
        if all(call.name in self._tools and self._tools[call.name].repeatable for call in calls):
            return calls, await together(self._run_one(*one, scope) for one in tidied.values())
        return calls, [await self._run_one(*one, scope) for one in tidied.values()]

    async def _run_one(self, call: ToolCall, problem: str, scope: Scope) -> ToolResult:
        tool = self._tools.get(call.name)
        if tool is None:
            return _not_run(say("tools.unknown", name=call.name, names=", ".join(self._tools)), scope)
        given = json.loads(call.arguments)
        if problem := problem or _problem_with(given, tool):
            shape = sketch(tool.parameters)
            return _not_run(say("tools.bad_arguments", name=call.name, problem=problem, shape=shape), scope)
        self._uses[call.name] += 1
        if tool.max_usage_count is not None and self._uses[call.name] > tool.max_usage_count:
            return _not_run(say("tools.used_up", name=call.name, count=tool.max_usage_count), scope)

        is_redone_on_resume = isinstance(tool, InnerTool) or (tool.repeatable and not tool.journaled)
        key = "" if is_redone_on_resume else scope.key("tool", tool.name, given)
        kind, data = scope.recall(key)
        inside = scope.child(call.name)
        scope.emit("tool_started", tool.name, given, replayed=kind == "tool")
        if kind == "tool":
            result = ToolResult(data["result"], data["is_answer"])
            scope.count(Usage(**data["usage"]))
        elif kind == "tool_started" and not tool.repeatable:
            return _uncertain(tool, call, scope)
        else:
            started = time.monotonic()
            if key and not tool.repeatable:
                await scope.record(key, "tool_started", tool.name, {"arguments": given})
            result = await self._invoke(tool, call.name, given, inside)
            if key:
                kept = result if tool.journaled else ToolResult(say("tools.not_kept"))
                outcome = {
                    "result": kept.text,
                    "is_answer": kept.is_answer,
                    "usage": asdict(inside.usage),
                }
                seconds = time.monotonic() - started
                await scope.record(key, "tool", tool.name, {"arguments": given, **outcome}, seconds=seconds)
        scope.emit("tool_finished", tool.name, result.text, replayed=kind == "tool")
        return result

    async def _invoke(self, tool: BaseTool, name: str, given: dict[str, Any], scope: Scope) -> ToolResult:
        async def use(given: dict[str, Any]) -> str:
            arguments = dict(tool.arguments_model.model_validate(given)) if tool.arguments_model else given
            return as_text(await tool.arun(**arguments))

        try:
            with scope.entered():
                text = await scope.hooked("tool", tool.name, tool, dict(given), use)
        except FATAL:
            raise
        except Blocked as blocked:
            return _not_run(say("tools.blocked", name=name, why=blocked), scope)
        except Exception as error:  # noqa: BLE001 - whatever a tool raises is the model's to act on
            cause = scope.run.redactor.clean(
                clip(f"{type(error).__name__}: {error}".rstrip("."), LONGEST_ERROR)
            )
            scope.emit("tool_failed", tool.name, cause)
            return ToolResult(say("tools.failed", name=name, error=cause))
        if not text.strip():
            return ToolResult(say("tools.no_result"))
        return (
            ToolResult(text, True) if tool.result_as_answer else ToolResult(clip(text, self._result_tokens))
        )

    def _find(self, asked: str) -> str | None:
        if asked in self._tools:
            return asked
        asked = asked.removeprefix("functions.")
        exact = (name for name, tool in self._tools.items() if tool.name == asked)
        loose = (name for name in self._tools if _folded(name) == _folded(_wire_name(asked)))
        return next(exact, None) or next(loose, None)

    def _free_name(self, name: str) -> str:
        wanted = free = _wire_name(name)
        number = 1
        while free in self._tools:
            number += 1
            free = f"{wanted[: LONGEST_WIRE_NAME - 4]}_{number}"
        return free


def _problem_with(given: dict[str, Any], tool: BaseTool) -> str:
    if tool.arguments_model is None:
        return "; ".join(
            f"{name}: Field required" for name in tool.parameters.get("required", ()) if name not in given
        )
    try:
        tool.arguments_model.model_validate(given)
    except ValidationError as error:
        return describe_problems(error)
    return ""


def _not_run(why: str, scope: Scope) -> ToolResult:
    scope.emit("note", why)
    return ToolResult(why)


def _uncertain(tool: BaseTool, call: ToolCall, scope: Scope) -> ToolResult:
    text = say("tools.uncertain", name=call.name)
    for above in scope.lineage:
        above.uncertain.append(say("tools.call", name=tool.name, arguments=call.arguments))
    scope.emit("tool_uncertain", tool.name, text)
    return ToolResult(text)


def _wire_name(name: str) -> str:
    if not name.isascii():
        from anyascii import anyascii

        name = anyascii(name)
    return re.sub(r"[^A-Za-z0-9_-]+", "_", name).strip("_")[:LONGEST_WIRE_NAME] or "tool"


def _folded(name: str) -> str:
    return re.sub(r"[_-]", "", name).lower()
