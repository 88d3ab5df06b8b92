"""A model for tests: it says what it was told to, and objects to any other call."""

import asyncio
import json
from collections import deque
from collections.abc import Callable, Mapping, Sequence

from pydantic import BaseModel

from roadcrew.models.protocol import Model, Reply, Request, TextSink, ToolCall, ToolMode


class UnexpectedCall(AssertionError):
    """The script has no reply for a request."""


class ScriptedModel(Model):
    """Replies come from `when` (text in the prompt -> its replies), then `replies` in order, then `respond`.

    A reply is text, a dict or pydantic object (sent as JSON), a ToolCall, a Reply, an exception to raise,
    or a function of the request that returns one of these. Use `when` for tasks that run side by side.
    """

    name = "scripted"

    def __init__(
        self,
        *replies: object,
        when: Mapping[str, object] | None = None,
        respond: Callable[[Request], object] | None = None,
        delay: float = 0,
        tool_mode: ToolMode = "native",
        context_window: int = 32_000,
        small: bool = False,
    ) -> None:
        self.requests: list[Request] = []
        self.tool_mode, self.context_window, self.small = tool_mode, context_window, small
        self._queues = {
            cue: deque(reply if isinstance(reply, list) else [reply]) for cue, reply in (when or {}).items()
        }
        self._queues[""] = deque(replies)
        self._respond = respond
        self._delay = delay

    @staticmethod
    def calls(tool: str, /, **arguments: object) -> ToolCall:
        """A reply that calls `tool`."""
        return ToolCall(tool, json.dumps(arguments, ensure_ascii=False))

    @property
    def unused(self) -> Sequence[object]:
        """The replies that nobody has asked for yet."""
        return [reply for queue in self._queues.values() for reply in queue]

    async def complete(self, request: Request, on_text: TextSink) -> Reply:
        self.requests.append(request)
        scripted = self._next(request)
        await asyncio.sleep(self._delay)
        reply = _as_reply(scripted(request) if callable(scripted) else scripted)
        if reply.text:
            on_text(reply.text)
        return reply

    def _next(self, request: Request) -> object:
        for cue, queue in self._queues.items():
            if queue and cue in request.text:
                return queue.popleft()
        if self._respond is None:
            raise UnexpectedCall(f"No reply is scripted for call {len(self.requests)}:\n{request.text}")
        return self._respond


def _as_reply(scripted: object) -> Reply:
    match scripted:
        case Reply():
            return scripted
        case str():
            return Reply(scripted)
        case ToolCall():
            return Reply(tool_calls=(scripted,))
        case BaseModel():
            return Reply(scripted.model_dump_json())
        case BaseException():
            raise scripted
    return Reply(json.dumps(scripted, ensure_ascii=False))
