"""CrewAI's `LLM` and `BaseLLM`, and its way of naming an embedding model."""

from collections.abc import Mapping
from contextvars import ContextVar
from typing import Any

from roadcrew import models as native
from roadcrew.compat.arguments import translate, unsupported
from roadcrew.models.blocking import call

forced_model: ContextVar[str | None] = ContextVar("roadcrew_forced_model", default=None)
"""Set by `roadcrew run --model`, in place of whichever models the program names."""


class LLM(native.LLM):
    def __init__(self, model: str = "", **settings: Any) -> None:
        settings = translate("LLM", settings, None)
        model, provider = settings.pop("model", model), settings.pop("provider", "")
        if provider and not model.startswith(f"{provider}/"):
            model = f"{provider}/{model}"
        settings |= settings.pop("additional_params", {})
        if forced := forced_model.get():
            model, settings = forced, {name: settings.get(name) for name in ("temperature", "max_tokens")}
        super().__init__(model, **settings)


class BaseLLM(native.Model):
    """A model of the program's own, whose `call(messages)` returns text. It uses tools through ReAct."""

    tool_mode = "react"

    def __init__(self, model: str = "custom", temperature: float | None = None, **settings: Any) -> None:
        self.name = self.model = model
        self.temperature = temperature
        self.stop: list[str] = []
        vars(self).update(settings)
        self.context_window = self.get_context_window_size()

    def call(self, messages: list[dict[str, str]]) -> Any:
        raise NotImplementedError(f"{type(self).__name__} must define call")

    def get_context_window_size(self) -> int:
        return native.Model.context_window

    async def complete(self, request: native.Request, on_text: native.TextSink) -> native.Reply:
        if any(message.images for message in request.messages):
            raise unsupported("Giving images to a BaseLLM", "Use an LLM.")
        messages = [{"role": message.role, "content": message.content} for message in request.messages]
        text = str(await call(self.call, messages) or "")
        on_text(text)
        return native.Reply(text)


def embedder_name(embedder: Mapping[str, Any]) -> str:
    """`{"provider": P, "config": {"model": M}}` as `P/M`."""
    config = dict(embedder.get("config") or {})
    model = config.pop("model", None) or config.pop("model_name", None)
    if config or not model:
        what = f"embedder's {', '.join(config)}" if config else "An embedder with no model"
        raise unsupported(
            what, "Name a provider and a model, and set its key and address in the environment."
        )
    provider = embedder.get("provider", "openai")
    return f"{'local' if provider in {'huggingface', 'sentence-transformer'} else provider}/{model}"
