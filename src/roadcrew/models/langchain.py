"""LangChain's models, used as they are. It is imported only once one of its objects is met."""

import json
from typing import Any

from pydantic_core import to_jsonable_python

from roadcrew.errors import InputError, ModelError
from roadcrew.models.protocol import (
    Finish,
    Message,
    Model,
    Reply,
    Request,
    TextSink,
    ToolCall,
    ToolsUnsupported,
    Usage,
)

_REASON_KEYS = ("finish_reason", "stop_reason", "done_reason")
_FINISHES: dict[str, Finish] = {"length": "length", "max_tokens": "length", "content_filter": "filtered"}


class LangChainModel(Model):
    """Its own settings (temperature, length, retries) stay in force: there is no one way to pass them."""

    def __init__(self, source: Any) -> None:
        self._source = source
        names = (getattr(source, field, None) for field in ("model_name", "model", "deployment_name"))
        self.name = "langchain/" + next((n for n in names if n and isinstance(n, str)), type(source).__name__)
        self.tool_mode = "native" if hasattr(source, "bind_tools") else "react"

    async def complete(self, request: Request, on_text: TextSink) -> Reply:
        if not hasattr(self._source, "bind_tools") and any(message.images for message in request.messages):
            raise ModelError(f"{self.name} is a text model, and cannot see images.")
        model = self._with_tools(request) if request.tools else self._source
        messages = [_as_langchain(message) for message in request.messages]
        try:
            answer = await model.ainvoke(messages)
        except Exception as error:  # noqa: BLE001 - each integration has errors of its own
            cause = str(error)
            for secret in self.secrets():
                cause = cause.replace(secret, "[key]")
            raise ModelError(f"{self.name} failed with {type(error).__name__}: {cause}") from None
        reply = Reply(answer) if isinstance(answer, str) else _as_reply(answer)
        if reply.text:
            on_text(reply.text)
        return reply

    def secrets(self) -> tuple[str, ...]:
        fields = vars(self._source).values()
        found = (field.get_secret_value() for field in fields if hasattr(field, "get_secret_value"))
        return tuple(filter(None, found))

    def _with_tools(self, request: Request) -> Any:
        functions = [
            {"name": tool.name, "description": tool.description, "parameters": tool.parameters}
            for tool in request.tools
        ]
        try:
            return self._source.bind_tools([{"type": "function", "function": f} for f in functions])
        except NotImplementedError:
            raise ToolsUnsupported(f"{self.name} has no native tool calls.") from None


def as_model(source: Any) -> Model:
    """A LangChain chat or text model as a Roadcrew one."""
    if not hasattr(source, "ainvoke"):
        raise InputError(
            f"A {type(source).__name__} is not a model. Give a name, an LLM or a LangChain model."
        )
    return LangChainModel(source)


def _as_langchain(message: Message) -> Any:
    from langchain_core import messages

    if message.role == "tool":
        return messages.ToolMessage(message.content, tool_call_id=message.call_id)
    if message.images:
        return messages.HumanMessage(message.parts())
    if not message.tool_calls:
        return messages.convert_to_messages([(message.role, message.content)])[0]
    calls = [{"name": c.name, "args": json.loads(c.arguments), "id": c.id} for c in message.tool_calls]
    return messages.AIMessage(**{"content": message.content, **message.extra}, tool_calls=calls)


def _as_reply(answer: Any) -> Reply:
    calls = [
        ToolCall(call["name"], json.dumps(call["args"], ensure_ascii=False), call["id"] or "")
        for call in getattr(answer, "tool_calls", ())
    ] + [
        ToolCall(call["name"] or "", call["args"] or "", call["id"] or "")
        for call in getattr(answer, "invalid_tool_calls", ())
    ]
    # The messages of langchain-core 0.1, which older tutorials pin, lack most of these fields.
    reason = next(filter(None, map(getattr(answer, "response_metadata", {}).get, _REASON_KEYS)), "")
    counts = getattr(answer, "usage_metadata", None)
    # Thinking blocks and signatures must go back with the tool calls that they came with.
    fields = {"content": answer.content, "additional_kwargs": answer.additional_kwargs}
    kept = to_jsonable_python(fields) if calls else {}
    blocks = [answer.content] if isinstance(answer.content, str) else answer.content
    return Reply(
        "".join(block if isinstance(block, str) else block.get("text", "") for block in blocks),
        tuple(calls),
        _FINISHES.get(str(reason).lower(), "stop"),
        Usage(1, counts["input_tokens"], counts["output_tokens"]) if counts else None,
        kept,
    )
