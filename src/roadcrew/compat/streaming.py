"""What `kickoff` gives when `stream=True`: pieces of text to iterate over, and then the result."""

from collections.abc import AsyncGenerator, Callable, Coroutine, Iterator
from contextlib import aclosing
from dataclasses import dataclass
from enum import Enum
from typing import Any

from roadcrew.crew import Event
from roadcrew.crew.output import as_text
from roadcrew.crew.run import events_of
from roadcrew.errors import InputError
from roadcrew.models.blocking import iterate_blocking


class StreamChunkType(Enum):
    TEXT = "text"
    TOOL_CALL = "tool_call"


@dataclass(frozen=True)
class ToolCallChunk:
    tool_name: str
    arguments: str


@dataclass(frozen=True)
class StreamChunk:
    content: str
    chunk_type: StreamChunkType
    task_index: int
    task_name: str
    agent_role: str
    tool_call: ToolCallChunk | None = None

    def __str__(self) -> str:
        return self.content


class StreamingOutput:
    """The run starts when it is iterated over, with `for` or `async for`. Leaving early stops it."""

    def __init__(self, kick_off: Callable[..., Coroutine[Any, Any, Any]], options: Any) -> None:
        self._kick_off, self._options = kick_off, options
        self._results: list[Any] = []
        self._tasks: list[str] = []
        self.chunks: list[StreamChunk] = []

    @property
    def is_completed(self) -> bool:
        return bool(self._results)

    @property
    def result(self) -> Any:
        if not self._results:
            raise InputError("A stream has its result only once all of it has been iterated over.")
        return self._results[0]

    results = result

    def get_full_text(self) -> str:
        return "".join(chunk.content for chunk in self.chunks)

    def __iter__(self) -> Iterator[StreamChunk]:
        return iterate_blocking(self.__aiter__())

    async def __aiter__(self) -> AsyncGenerator[StreamChunk, None]:
        async def run(**options: Any) -> None:
            self._results.append(await self._kick_off(**options))

        if self.is_completed:
            for chunk in self.chunks:
                yield chunk
            return
        async with aclosing(events_of(run, self._options)) as events:
            async for event in events:
                if event.kind == "task_started":
                    self._tasks.append(event.path)
                elif event.kind in {"text", "tool_started"}:
                    self.chunks.append(self._chunk(event))
                    yield self.chunks[-1]

    def __enter__(self) -> "StreamingOutput":
        return self

    def __exit__(self, *_: object) -> None:
        """An iteration that is left has already stopped the run."""

    def _chunk(self, event: Event) -> StreamChunk:
        inside = (number for number, path in enumerate(self._tasks) if event.path.startswith(f"{path}/"))
        where = (max(inside, default=0), event.task, event.agent)
        if event.kind == "text":
            return StreamChunk(event.text, StreamChunkType.TEXT, *where)
        return StreamChunk(
            "", StreamChunkType.TOOL_CALL, *where, ToolCallChunk(event.text, as_text(event.data))
        )
