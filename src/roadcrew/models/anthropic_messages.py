"""Anthropic's Messages API, through its SDK (the `anthropic` extra)."""

import json
from collections.abc import Sequence
from functools import partial
from typing import Any

import anthropic
import httpx2

from roadcrew.models.concessions import Body, Negotiation
from roadcrew.models.connections import borrowed_client
from roadcrew.models.endpoint import Endpoint, FailedAttempt
from roadcrew.models.protocol import Finish, Message, Model, Reply, Request, TextSink, ToolCall, Usage

DEFAULT_MAX_TOKENS = 8192
FINISHES: dict[str | None, Finish] = {
    "end_turn": "stop",
    "tool_use": "stop",
    "stop_sequence": "stop",
    "max_tokens": "length",
    "model_context_window_exceeded": "length",
    "refusal": "filtered",
}


class AnthropicMessages(Model):
    def __init__(self, name: str, endpoint: Endpoint, negotiation: Negotiation) -> None:
        self.name = name
        self._endpoint, self._negotiation = endpoint, negotiation

    async def complete(self, request: Request, on_text: TextSink) -> Reply:
        fields = {} if request.temperature is None else {"temperature": request.temperature}
        async with borrowed_client() as http:
            attempt = partial(self._attempt, http, request, on_text)
            return await self._endpoint.with_retries(lambda: self._negotiation.send(fields, attempt))

    async def _attempt(
        self, http: httpx2.AsyncClient, request: Request, on_text: TextSink, fields: Body
    ) -> Reply:
        extra = {name: value for name, value in fields.items() if name != "stream"}  # Long calls must stream.
        client = anthropic.AsyncAnthropic(
            api_key=await self._endpoint.key() or "none",
            base_url=self._endpoint.url.removesuffix("/v1"),
            default_headers=self._endpoint.headers,
            timeout=self._endpoint.timeout,
            max_retries=0,
            http_client=http,
        )
        shown: list[str] = []
        try:
            async with client.messages.stream(**self._arguments(request), extra_body=extra) as stream:
                async for text in stream.text_stream:
                    shown.append(text)
                    on_text(text)
                return _reply(await stream.get_final_message())
        except (anthropic.APIError, httpx2.RequestError) as error:
            if shown:
                return Reply("".join(shown), finish="interrupted")
            if not isinstance(error, anthropic.APIStatusError):
                raise FailedAttempt(None, str(error)) from error
            # An overloaded server reports inside a stream that began with 200.
            status = error.status_code if error.status_code >= 400 else 500
            raise FailedAttempt(status, json.dumps(error.body), error.response.headers) from error

    def _arguments(self, request: Request) -> dict[str, Any]:
        arguments: dict[str, Any] = {
            "model": self.name,
            "max_tokens": request.max_tokens or DEFAULT_MAX_TOKENS,
            "messages": _turns(request.messages),
        }
        if system := "\n\n".join(m.content for m in request.messages if m.role == "system"):
            arguments["system"] = system
        if request.tools:
            arguments["tools"] = [
                {"name": tool.name, "description": tool.description, "input_schema": tool.parameters}
                for tool in request.tools
            ]
        return arguments


def _turns(messages: Sequence[Message]) -> list[dict[str, Any]]:
    """Turns must alternate, so the results of calls made together go back in one."""
    turns: list[dict[str, Any]] = []
    for message in messages:
        if message.role == "system":
            continue
        role = "assistant" if message.role == "assistant" else "user"
        if not turns or turns[-1]["role"] != role:
            turns.append({"role": role, "content": []})
        turns[-1]["content"] += _blocks(message)
    return turns


def _blocks(message: Message) -> list[dict[str, Any]]:
    if message.role == "tool":
        return [{"type": "tool_result", "tool_use_id": message.call_id, "content": message.content}]
    text = [{"type": "text", "text": message.content}] if message.content.strip() else []
    calls = [
        {"type": "tool_use", "id": call.id, "name": call.name, "input": json.loads(call.arguments)}
        for call in message.tool_calls
    ]
    images = [
        {"type": "image", "source": {"type": "base64", "media_type": kind, "data": data}}
        for kind, data in message.encoded_images()
    ]
    return [*message.extra.get("thinking_blocks", ()), *images, *text, *calls]


def _reply(message: anthropic.types.Message) -> Reply:
    blocks, used = message.content, message.usage
    thinking = [block.to_dict() for block in blocks if block.type in {"thinking", "redacted_thinking"}]
    cached = used.cache_read_input_tokens or 0
    prompt_tokens = used.input_tokens + cached + (used.cache_creation_input_tokens or 0)
    return Reply(
        text="".join(block.text for block in blocks if block.type == "text"),
        tool_calls=tuple(
            ToolCall(block.name, json.dumps(block.input, ensure_ascii=False), block.id)
            for block in blocks
            if block.type == "tool_use"
        ),
        finish=FINISHES.get(message.stop_reason, "interrupted"),
        usage=Usage(1, prompt_tokens, used.output_tokens, cached),
        extra={"thinking_blocks": thinking} if thinking else {},
    )
