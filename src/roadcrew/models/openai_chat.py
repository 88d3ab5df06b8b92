"""The Chat Completions wire format, which nearly every provider and local server speaks."""

import re
from typing import Any

from roadcrew.models.concessions import Body, Negotiation
from roadcrew.models.endpoint import Endpoint, FailedAttempt
from roadcrew.models.openai_reply import ReplyReader
from roadcrew.models.presets import Preset
from roadcrew.models.protocol import Message, Model, Reply, Request, TextSink, ToolsUnsupported
from roadcrew.models.schemas import closed, is_strict

NO_TOOLS = re.compile(
    r"not support(ed)?:? (tool|function)"
    r"|(tools?|function)( use| call(s|ing))?\W+(is |are )?(not |un)supported"
    r"|tool-call-parser|--jinja",
    re.I,
)


class OpenAIChat(Model):
    def __init__(self, name: str, endpoint: Endpoint, preset: Preset, negotiation: Negotiation) -> None:
        self.name = name
        self._endpoint, self._preset, self._negotiation = endpoint, preset, negotiation

    async def complete(self, request: Request, on_text: TextSink) -> Reply:
        async def attempt(body: Body) -> Reply:
            if not body.get("stream"):
                body = {name: value for name, value in body.items() if name != "stream_options"}
            try:
                return await self._endpoint.post("/chat/completions", body, ReplyReader(on_text).read)
            except FailedAttempt as failure:
                if request.tools and failure.status and NO_TOOLS.search(failure.detail):
                    raise ToolsUnsupported(f"{self.name} has no native tool calls.") from None
                raise

        return await self._endpoint.with_retries(lambda: self._negotiation.send(self._body(request), attempt))

    def _body(self, request: Request) -> Body:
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
            body |= {self._preset.max_tokens_field: request.max_tokens, **self._preset.body_when_capped}
        return body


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
