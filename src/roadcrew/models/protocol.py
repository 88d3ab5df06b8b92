"""What every model is asked and what it answers, whoever serves it."""

from abc import ABC, abstractmethod
from base64 import b64encode
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from roadcrew.errors import ModelError

JsonSchema = dict[str, Any]
ToolMode = Literal["native", "react", "schema"]
Finish = Literal["stop", "length", "filtered", "interrupted"]
TextSink = Callable[[str], None]

TOKENS_AN_IMAGE = 1000


class WeightsUnavailable(ModelError):
    """An embedded model cannot be downloaded or run on this machine."""


class ContextOverflow(ModelError):
    """The prompt is longer than the model's context."""


class ToolsUnsupported(ModelError):
    """The server has no native tool calls for this model."""


@dataclass(frozen=True, slots=True)
class Usage:
    calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    cached_prompt_tokens: int = 0

    @property
    def total_tokens(self) -> int:
        return self.prompt_tokens + self.completion_tokens

    @property
    def successful_requests(self) -> int:
        """CrewAI's name for `calls`."""
        return self.calls

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            self.calls + other.calls,
            self.prompt_tokens + other.prompt_tokens,
            self.completion_tokens + other.completion_tokens,
            self.cached_prompt_tokens + other.cached_prompt_tokens,
        )


@dataclass(frozen=True, slots=True)
class ToolCall:
    """`arguments` is the text the model wrote. `extra` holds provider fields that must be sent back."""

    name: str
    arguments: str = "{}"
    id: str = ""
    extra: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Message:
    role: Literal["system", "user", "assistant", "tool"]
    content: str
    tool_calls: tuple[ToolCall, ...] = ()
    call_id: str = ""
    extra: Mapping[str, Any] = field(default_factory=dict)
    images: tuple[bytes, ...] = ()
    """PNG or JPEG files."""

    def encoded_images(self) -> list[tuple[str, str]]:
        """Each image's media type and its base64."""
        return [
            ("image/jpeg" if image.startswith(b"\xff\xd8") else "image/png", b64encode(image).decode())
            for image in self.images
        ]

    def parts(self) -> list[Any]:
        """Its images and its text, in OpenAI's form, which LangChain takes too."""
        urls = (f"data:{kind};base64,{data}" for kind, data in self.encoded_images())
        pictures = [{"type": "image_url", "image_url": {"url": url}} for url in urls]
        return [*pictures, {"type": "text", "text": self.content}]


@dataclass(frozen=True, slots=True)
class ToolSpec:
    name: str
    description: str
    parameters: JsonSchema


@dataclass(frozen=True, slots=True)
class Request:
    """`schema` is what the reply must match, as far as the model can be held to it."""

    messages: tuple[Message, ...]
    tools: tuple[ToolSpec, ...] = ()
    schema: JsonSchema | None = None
    max_tokens: int | None = None
    temperature: float | None = None
    or_prose: bool = False
    """Plain text is a valid reply too: only one that begins as JSON is held to `schema`."""

    @property
    def text(self) -> str:
        """Every message's text, joined."""
        return "\n\n".join(message.content for message in self.messages)

    def estimate_tokens(self) -> int:
        calls = "".join(call.arguments for message in self.messages for call in message.tool_calls)
        tools = "".join(f"{tool.description}{tool.parameters}" for tool in self.tools)
        framing = sum(4 + TOKENS_AN_IMAGE * len(message.images) for message in self.messages)
        return estimate_tokens(self.text + calls + tools) + framing


@dataclass(frozen=True, slots=True)
class Reply:
    """Only a reply whose `finish` is "stop" is whole. Leave `usage` out to have it estimated."""

    text: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    finish: Finish = "stop"
    usage: Usage | None = None
    extra: Mapping[str, Any] = field(default_factory=dict)


class Model(ABC):
    """A chat model. It keeps nothing of a run, so agents and runs may share one."""

    name: str = "model"
    context_window: int = 32_000
    reports_overflow: bool = False
    """Whether it refuses a prompt that is too long. If not, such a prompt is never sent."""
    tool_mode: ToolMode = "native"
    small: bool = False
    """Whether it is a small model on this machine: slow, and best given short, narrow questions."""
    max_rpm: int | None = None

    @abstractmethod
    async def complete(self, request: Request, on_text: TextSink) -> Reply:
        """Answer once, passing each piece of text to `on_text` as it arrives."""

    def load(self) -> None:  # noqa: B027 - most models have nothing to load
        """Get ready ahead of the first call. Blocks, and may raise WeightsUnavailable."""

    def secrets(self) -> tuple[str, ...]:
        """Strings that must never be stored."""
        return ()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.name!r})"


def estimate_tokens(text: str) -> int:
    """A little over what tokenisers give: three Latin letters, or one Chinese character, a token."""
    return (len(text.encode(errors="replace")) + 2) // 3
