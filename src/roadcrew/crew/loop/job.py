"""All that the loop needs to get one answer."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from roadcrew.crew.output import AgentStep, TaskOutput
from roadcrew.crew.tool import BaseTool
from roadcrew.models import Model


@dataclass(frozen=True, kw_only=True)
class AgentJob:
    """`vet` returns the output to use, or raises GuardrailRefusal."""

    model: Model
    system: str
    prompt: str
    question: str = ""
    """The task alone, without the context that `prompt` adds."""
    images: Sequence[bytes] = ()
    tools: Sequence[BaseTool] = ()
    shape: type[BaseModel] | None = None
    vet: Callable[[TaskOutput], Awaitable[TaskOutput]] | None = None
    max_iter: int = 1
    max_retries: int = 1
    retries_cut_off: bool = True
    max_tokens: int | None = None
    temperature: float | None = None
    step_callbacks: Sequence[Callable[[AgentStep], Any]] = ()
