"""The history of one task, and the request it becomes for each way of offering tools."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from pydantic import BaseModel

from roadcrew.crew.calls import ask
from roadcrew.crew.errors import TaskError
from roadcrew.crew.loop.job import AgentJob
from roadcrew.crew.loop.reading import ModelStep, read_step
from roadcrew.crew.loop.summary import clip, summarise
from roadcrew.crew.loop.toolbox import Toolbox
from roadcrew.crew.prompts import paragraphs, say
from roadcrew.crew.scope import Scope
from roadcrew.models import ContextOverflow, Message, Reply, Request, ToolCall, ToolSpec
from roadcrew.models.protocol import JsonSchema, ToolsUnsupported
from roadcrew.models.schemas import nested, sketch, untitled

LONGEST_REJECTED_ANSWER = 2000
TEXT = {"type": "string"}


@dataclass(frozen=True)
class ModelTurn:
    """Something the model said and what came back: the results of its calls, or else `feedback`."""

    text: str
    calls: Sequence[ToolCall] = ()
    results: Sequence[str] = ()
    feedback: str = ""
    extra: Any = field(default_factory=dict)

    def as_notes(self) -> list[str]:
        return [
            say(
                "tools.result",
                call=say("tools.call", name=call.name, arguments=call.arguments),
                result=result,
            )
            for call, result in zip(self.calls, self.results, strict=True)
        ]


class TaskConversation:
    """Only ever appended to until the context is nearly full, so that servers can reuse the prefix."""

    def __init__(self, job: AgentJob, toolbox: Toolbox, scope: Scope) -> None:
        self._job, self._toolbox, self._scope = job, toolbox, scope
        self._mode = job.model.tool_mode
        self._schema = _schema_of(job.shape) if job.shape else None
        self._turns: list[ModelTurn] = []
        self._summary = ""
        self._are_tools_closed = self._needs_shape = False

    def add_results(
        self, step: ModelStep, reply: Reply, calls: Sequence[ToolCall], results: Sequence[str]
    ) -> None:
        self._needs_shape = False
        self._turns.append(ModelTurn(step.text, calls, results, extra=reply.extra))

    def add_feedback(self, answer: str, feedback: str, is_misshapen: bool) -> None:
        """A misshapen answer is asked for again without tools, so that it can be held to the schema."""
        self._needs_shape = is_misshapen and self._mode != "schema"
        room = min(LONGEST_REJECTED_ANSWER, self._job.model.context_window // 4)
        self._turns = [turn for turn in self._turns if turn.calls]
        self._turns.append(ModelTurn(clip(answer, room), feedback=feedback))

    def close_tools(self) -> None:
        self._are_tools_closed = True

    async def next_step(self) -> tuple[ModelStep, Reply]:
        job, window = self._job, self._job.model.context_window
        room = window - min(job.max_tokens or window // 5, window // 2)
        while True:
            request = self._request()
            if request.estimate_tokens() > room and await self._fold():
                continue
            if not job.model.reports_overflow and request.estimate_tokens() > window:
                size = f"about {request.estimate_tokens():,} tokens, and {job.model.name} takes {window:,}"
                raise TaskError(f"The prompt is {size}. Shorten it, or set context_window.", "context")
            try:
                reply = await ask(self._scope, job.model, request)
            except ToolsUnsupported:
                self._mode = job.model.tool_mode = "react"
            except ContextOverflow as error:
                if not await self._fold():
                    raise TaskError(f"{error} Set context_window to its true size.", "context") from error
            else:
                has_tools = bool(self._toolbox.specs)
                is_constrained = has_tools and self._mode == "schema" and not self._are_tools_closed
                return read_step(reply, has_tools=has_tools, is_constrained=is_constrained), reply

    async def _fold(self) -> bool:
        """Summarise the older half of the tool results. False when there are none to give up."""
        count = min((len(self._turns) + 1) // 2, sum(bool(turn.calls) for turn in self._turns))
        notes = [note for turn in self._turns[:count] for note in turn.as_notes()]
        if count:
            model = self._job.model
            self._summary = await summarise(
                self._scope, model, self._summary, notes, model.context_window // 10
            )
            del self._turns[:count]
        return bool(count)

    def _request(self) -> Request:
        job, turns = self._job, self._turns
        is_without_tools = self._are_tools_closed or self._needs_shape
        notes = [self._summary] if self._summary else []
        if is_without_tools:
            # With no calls left in the history, no server expects tools and no model imitates them.
            notes += [note for turn in turns for note in turn.as_notes()]
            turns = [turn for turn in turns if not turn.calls]
        prompt = paragraphs(
            job.prompt,
            say("shape", shape=sketch(self._schema)) if self._schema else "",
            say("tools.so_far", results=paragraphs(*notes)) if notes else "",
            say("tools.wrap_up") if self._are_tools_closed else "",
        )
        history = [message for turn in turns for message in self._messages(turn)]
        messages = (
            Message("system", job.system),
            Message("user", prompt, images=tuple(job.images)),
            *history,
        )
        request = Request(messages, (), self._schema, job.max_tokens, job.temperature)
        return request if is_without_tools or not self._toolbox.specs else self._with_tools(request)

    def _with_tools(self, request: Request) -> Request:
        specs = self._toolbox.specs
        if self._mode == "native":
            # Servers that are given a schema as well as tools hold the reply to it, and call no tool.
            return replace(request, tools=specs, schema=None)
        system = paragraphs(self._job.system, say(f"{self._mode}.rules", tools=tool_lines(specs)))
        schema = step_schema(specs, self._schema or TEXT) if self._mode == "schema" else None
        return replace(request, messages=(Message("system", system), *request.messages[1:]), schema=schema)

    def _messages(self, turn: ModelTurn) -> list[Message]:
        if not turn.calls:
            return [Message("assistant", turn.text or "..."), Message("user", turn.feedback)]
        pairs = zip(turn.calls, turn.results, strict=True)
        if self._mode == "native":
            results = [Message("tool", result, call_id=call.id) for call, result in pairs]
            return [Message("assistant", turn.text, tuple(turn.calls), extra=turn.extra), *results]
        messages = []
        for call, result in pairs:
            said, observed = self._as_text(turn.text, call, result)
            messages += [Message("assistant", said), Message("user", observed)]
        return messages

    def _as_text(self, thought: str, call: ToolCall, result: str) -> tuple[str, str]:
        observed = say(f"{self._mode}.observation", result=result)
        if self._mode == "react":
            action = say("react.action", name=call.name, arguments=call.arguments)
            return f"{thought}\n{action}".strip(), observed
        step = {"tool": call.name, "arguments": json.loads(call.arguments)}
        return json.dumps({"thought": thought, **step} if thought else step, ensure_ascii=False), observed


def step_schema(specs: Sequence[ToolSpec], answer: JsonSchema | None, **leading: JsonSchema) -> JsonSchema:
    """A call to one of the tools, which begins with the `leading` fields, or else the answer."""
    definitions: JsonSchema = {}
    choices = [
        _object(
            **leading, tool={"const": spec.name}, arguments=nested(spec.parameters, spec.name, definitions)
        )
        for spec in specs
    ]
    if answer:
        choices.append(_object(answer=nested(answer, "answer", definitions)))
    return {"anyOf": choices, **({"$defs": definitions} if definitions else {})}


def tool_lines(specs: Sequence[ToolSpec]) -> str:
    return "\n".join(
        say(
            "tools.line", name=s.name, description=" ".join(s.description.split()), shape=sketch(s.parameters)
        )
        for s in specs
    )


def _object(**properties: JsonSchema) -> JsonSchema:
    return {"type": "object", "properties": properties, "required": list(properties)}


@lru_cache(maxsize=64)
def _schema_of(shape: type[BaseModel]) -> JsonSchema:
    return untitled(shape.model_json_schema())
