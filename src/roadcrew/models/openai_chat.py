"""The Chat Completions wire format, which nearly every provider and local server speaks."""

import json
import re
from collections.abc import Mapping
from typing import Any

import httpx2

from roadcrew.errors import ModelError
from roadcrew.models.endpoint import OVERFLOW, Endpoint, Refusal
from roadcrew.models.presets import Preset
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
from roadcrew.models.schemas import closed, is_strict

FINISHES: dict[str, Finish] = {
    "length": "length",
    "max_tokens": "length",
    "model_length": "length",
    "content_filter": "filtered",
    "sensitive": "filtered",
    "error": "interrupted",
    "abort": "interrupted",
    "network_error": "interrupted",
    "insufficient_system_resource": "interrupted",
}
NO_TOOLS = re.compile(
    r"not support(ed)?:? (tool|function)"
    r"|(tools?|function)( use| call(s|ing))?\W+(is |are )?(not |un)supported"
    r"|tool-call-parser|--jinja",
    re.I,
)
# Fields of our own adding that a reply can do without, and the words by which a server objects to each.
DISPENSABLE = {
    "stream_options": "stream_options",
    "response_format": "response_format|json_schema|json_object|json mode",
    "temperature": "temperature",
    "thinking": "thinking",
    "enable_thinking": "enable_thinking",
}
OTHER_SPELLING = {"max_tokens": "max_completion_tokens", "max_completion_tokens": "max_tokens"}


class OpenAIChat(Model):
    def __init__(self, name: str, endpoint: Endpoint, preset: Preset, options: Mapping[str, Any]) -> None:
        self.name = name
        self._endpoint, self._preset, self._options = endpoint, preset, options
        self._refused_fields: set[str] = set()

    async def complete(self, request: Request, on_text: TextSink) -> Reply:
        async def attempt() -> Reply:
            while True:
                body = self._body(request)
                try:
                    return await self._endpoint.post("/chat/completions", body, _Assembly(on_text).read)
                except Refusal as refusal:
                    if request.tools and refusal.status and NO_TOOLS.search(refusal.detail):
                        raise ToolsUnsupported(f"{self.name} has no native tool calls.") from None
                    if not self._learn_from(refusal, body) or self._body(request) == body:
                        raise

        return await self._endpoint.with_retries(attempt)

    def _body(self, request: Request) -> dict[str, Any]:
        body: dict[str, Any] = {
            "model": self.name,
            "messages": [_wire_message(message) for message in request.messages],
            "stream": True,
            "stream_options": {"include_usage": True},
        }
        if request.tools:
            body["tools"] = [
                {
                    "type": "function",
                    "function": {"name": t.name, "description": t.description, "parameters": t.parameters},
                }
                for t in request.tools
            ]
        json_mode = "none" if request.or_prose else self._preset.json_mode
        if request.schema and json_mode == "json_schema":
            schema = closed(request.schema)
            wanted = {"name": "answer", "schema": schema, "strict": is_strict(schema)}
            body["response_format"] = {"type": "json_schema", "json_schema": wanted}
        elif request.schema and json_mode == "json_object":
            body["response_format"] = {"type": "json_object"}
        if request.temperature is not None:
            body["temperature"] = request.temperature
        if request.max_tokens:
            field = self._preset.max_tokens_field
            body[OTHER_SPELLING[field] if field in self._refused_fields else field] = request.max_tokens
            body |= self._preset.body_when_capped
        body = {key: value for key, value in body.items() if key not in self._refused_fields}
        body |= self._options
        if not body["stream"]:
            body.pop("stream_options", None)
        return body

    def _learn_from(self, refusal: Refusal, body: Mapping[str, Any]) -> bool:
        """Note a field that this server objects to, and say whether there was one."""
        if refusal.status not in {400, 422} or OVERFLOW.search(refusal.detail):
            return False
        objections = {**DISPENSABLE, self._preset.max_tokens_field: "max_completion_tokens"}
        for field, words in objections.items():
            if field in body and re.search(words, refusal.detail, re.I):
                self._refused_fields.add(field)
                return True
        return False


def _wire_message(message: Message) -> dict[str, Any]:
    wire: dict[str, Any] = {**message.extra, "role": message.role, "content": message.content}
    if message.images:
        wire["content"] = message.parts()
    if message.call_id:
        wire["tool_call_id"] = message.call_id
    if message.tool_calls:
        wire["tool_calls"] = [
            {
                **call.extra,
                "id": call.id,
                "type": "function",
                "function": {"name": call.name, "arguments": call.arguments},
            }
            for call in message.tool_calls
        ]
    return wire


class _Assembly:
    """Builds one reply from a stream's chunks, or from the whole body of a server that does not stream."""

    def __init__(self, on_text: TextSink) -> None:
        self._on_text = on_text
        self._text: list[str] = []
        self._calls: list[dict[str, Any]] = []
        self._call_at: dict[int | None, dict[str, Any]] = {}
        self._extra: dict[str, Any] = {}
        self._finish: Finish = "interrupted"
        self._usage: Usage | None = None
        self._is_streamed = False

    async def read(self, response: httpx2.Response) -> Reply:
        self._is_streamed = "text/event-stream" in response.headers.get("content-type", "")
        if not self._is_streamed:
            self._finish = "stop"
            self._add(await response.aread(), response)
            return self._reply()
        try:
            async for event in httpx2.EventSource(response):
                if event.data and event.data != "[DONE]":
                    self._add(event.data, response)
        except (httpx2.RequestError, Refusal):
            # Once text has been shown, asking again in silence would show it twice.
            if not self._text:
                raise
        return self._reply()

    def _add(self, data: str | bytes, response: httpx2.Response) -> None:
        try:
            text = self._merge(json.loads(data))
        except (ValueError, TypeError, AttributeError, LookupError) as error:
            raise ModelError(
                f"{response.url.host} did not answer as an OpenAI-compatible server does. "
                "Check the address: it usually ends in /v1."
            ) from error
        if text:
            self._text.append(text)
            self._on_text(text)

    def _merge(self, chunk: dict[str, Any]) -> str:
        if error := chunk.get("error"):
            raise Refusal(400 if OVERFLOW.search(str(error)) else 500, json.dumps(chunk))
        if usage := chunk.get("usage"):
            cached = (usage.get("prompt_tokens_details") or {}).get("cached_tokens") or 0
            self._usage = Usage(
                1, usage.get("prompt_tokens") or 0, usage.get("completion_tokens") or 0, cached
            )
        if not chunk.get("choices") and self._is_streamed:
            return ""
        choice = chunk["choices"][0]
        if reason := choice.get("finish_reason"):
            self._finish = FINISHES.get(reason, "stop")
        delta = dict(choice.get("delta") or choice.get("message") or {})
        delta.pop("role", None)
        content = delta.pop("content", None) or ""
        for call in delta.pop("tool_calls", None) or ():
            self._merge_call(dict(call))
        for key, value in delta.items():
            if isinstance(value, str | list) and type(self._extra.get(key)) is type(value):
                self._extra[key] += value
            elif value is not None:
                self._extra[key] = value
        return content if isinstance(content, str) else "".join(part.get("text", "") for part in content)

    def _merge_call(self, piece: dict[str, Any]) -> None:
        index, call_id = piece.pop("index", None), piece.pop("id", None)
        function = piece.pop("function", None) or {}
        piece.pop("type", None)
        call = self._call_at.get(index)
        # Some servers give every call the same index, or none: a new id or name then starts the next one.
        is_next = call and function.get("name") and (call_id != call["id"] if call_id else index is None)
        if call is None or is_next:
            call = self._call_at[index] = {"id": call_id or "", "name": "", "arguments": "", "extra": {}}
            self._calls.append(call)
        arguments = function.get("arguments") or ""
        call["name"] = function.get("name") or call["name"]
        call["arguments"] += arguments if isinstance(arguments, str) else json.dumps(arguments)
        call["extra"] |= {key: value for key, value in piece.items() if value is not None}

    def _reply(self) -> Reply:
        calls = tuple(ToolCall(**call) for call in self._calls)
        finish = "filtered" if self._extra.get("refusal") else self._finish
        return Reply("".join(self._text), calls, finish, self._usage, self._extra)
