"""Reads a Chat Completions reply, with the liberties that real servers take in streaming one."""

import json
from dataclasses import dataclass, field
from typing import Any

import httpx2

from roadcrew.errors import ModelError
from roadcrew.models.endpoint import OVERFLOW, FailedAttempt
from roadcrew.models.protocol import Finish, Reply, TextSink, ToolCall, Usage

FINISHES: dict[str, Finish] = {
    "length": "length",
    "max_tokens": "length",
    "model_length": "length",
    "model_context_window_exceeded": "length",
    "content_filter": "filtered",
    "sensitive": "filtered",
    "error": "interrupted",
    "abort": "interrupted",
    "network_error": "interrupted",
    "insufficient_system_resource": "interrupted",
}
# The fields of a reasoning block that arrive in pieces. Its other fields are only repeated.
STREAMED_FIELDS = ("text", "summary")


@dataclass
class _PartialCall:
    id: str
    name: str
    may_be_echo: bool
    """Some servers repeat a finished call's name in a last, empty piece."""
    arguments: str = ""
    extra: dict[str, Any] = field(default_factory=dict)

    def is_followed_by(self, id: str, name: str) -> bool:
        """Whether a piece under this call's index starts another: some servers give all the same index."""
        if not (name and self.name):
            return False
        if (id and self.id and id != self.id) or name != self.name:
            return True
        try:
            json.loads(self.arguments)
        except ValueError:
            return False
        return True


class ReplyReader:
    """Builds one reply from a stream's chunks, or from the whole body of a server that does not stream."""

    def __init__(self, on_text: TextSink) -> None:
        self._on_text = on_text
        self._text: list[str] = []
        self._calls: list[_PartialCall] = []
        self._call_at: dict[int | None, _PartialCall] = {}
        self._extra: dict[str, Any] = {}
        self._finish: Finish | None = None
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
                if event.data == "[DONE]":
                    self._finish = self._finish or "stop"
                elif event.data:
                    self._add(event.data, response)
        except (httpx2.RequestError, FailedAttempt):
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
            raise FailedAttempt(400 if OVERFLOW.search(str(error)) else 500, json.dumps(chunk))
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
            if isinstance(value, list) and isinstance(self._extra.setdefault(key, []), list):
                for fragment in value:
                    _merge_fragment(self._extra[key], fragment)
            elif isinstance(value, str) and isinstance(self._extra.get(key), str):
                self._extra[key] += value
            elif value is not None:
                self._extra[key] = value
        return content if isinstance(content, str) else "".join(part.get("text", "") for part in content)

    def _merge_call(self, piece: dict[str, Any]) -> None:
        index, id = piece.pop("index", None), piece.pop("id", None) or ""
        function = piece.pop("function", None) or {}
        name, arguments = function.get("name") or "", function.get("arguments")
        piece.pop("type", None)
        call = self._call_at.get(index)
        if call is None or not self._is_streamed or call.is_followed_by(id, name):
            may_be_echo = call is not None and name == call.name and id in ("", call.id)
            call = self._call_at[index] = _PartialCall(id, name, may_be_echo)
            self._calls.append(call)
        call.id, call.name = call.id or id, call.name or name
        if arguments:
            call.arguments += arguments if isinstance(arguments, str) else json.dumps(arguments)
        call.extra |= {key: value for key, value in piece.items() if value is not None}

    def _reply(self) -> Reply:
        """Builds the reply. A repeated tool call is dropped, and a different call with a used id loses it."""
        calls: list[ToolCall] = []
        by_id: dict[str, list[tuple[str, str]]] = {}
        for call in self._calls:
            sent = by_id.setdefault(call.id, []) if call.id else []
            if (call.name, call.arguments) not in sent and (call.arguments or not call.may_be_echo):
                calls.append(ToolCall(call.name, call.arguments, "" if sent else call.id, call.extra))
                sent.append((call.name, call.arguments))
        finish = "filtered" if self._extra.get("refusal") else self._finish or "interrupted"
        return Reply("".join(self._text), tuple(calls), finish, self._usage, self._extra)


def _merge_fragment(blocks: list[Any], fragment: Any) -> None:
    """Joins the pieces of a block of reasoning, whose signature is valid only for its whole text."""
    last = blocks[-1] if blocks else None
    if (
        isinstance(fragment, dict)
        and isinstance(last, dict)
        and fragment.get("index") is not None
        and all(fragment.get(key) == last.get(key) for key in ("index", "type"))
        and "data" not in fragment  # An encrypted block comes whole.
    ):
        joined = {key: (last.get(key) or "") + fragment[key] for key in STREAMED_FIELDS if fragment.get(key)}
        last |= {key: value for key, value in fragment.items() if value} | joined
    else:
        blocks.append(fragment)
