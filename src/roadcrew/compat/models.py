"""CrewAI's `LLM` and `BaseLLM`, and its way of naming an embedding model."""

from collections.abc import Mapping, Sequence
from typing import Any

from roadcrew import models as native
from roadcrew.compat.arguments import translate, unsupported
from roadcrew.compat.launch import enclosing_scope, forced_model
from roadcrew.crew.calls import ask
from roadcrew.models.blocking import call
from roadcrew.models.embeddings import Embedder, HostedEmbedder, LocalEmbedder
from roadcrew.models.protocol import ContextOverflow


class LLM(native.LLM):
    def __init__(self, model: str = "", **settings: Any) -> None:
        settings = translate("LLM", settings, None)
        model, provider = settings.pop("model", model), settings.pop("provider", "")
        if provider and not model.startswith(f"{provider}/"):
            model = f"{provider}/{model}"
        settings |= settings.pop("additional_params", {})
        if forced := forced_model():
            model, settings = forced, {name: settings.get(name) for name in ("temperature", "max_tokens")}
        super().__init__(model, **settings)

    @property
    def has_own_call(self) -> bool:
        return type(self).call is not LLM.call

    def call(self, messages: str | Sequence[Mapping[str, Any]], **others: Any) -> str:
        """Inside a run, the call is counted, limited and journaled like an agent's."""
        if given := [name for name, value in others.items() if value]:
            raise unsupported(f"LLM.call({given[0]}=...)", "Give the work to an Agent.")
        return super().call(messages)

    async def acall(self, messages: str | Sequence[Mapping[str, Any]], **others: Any) -> Any:
        return await call(self.call, messages, **others)

    def get_context_window_size(self) -> int:
        return self.context_window

    def supports_function_calling(self) -> bool:
        return self.tool_mode == "native"

    async def _ask(self, request: native.Request) -> native.Reply:
        # An agent's call of a subclass's `call` has been counted already.
        scope = None if self.has_own_call else enclosing_scope(request.text)
        return await (ask(scope, self, request) if scope else super()._ask(request))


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


class LLMContextLengthExceededError(ContextOverflow):
    """A model of the program's own raises it, and the agent then shortens its prompt."""

    def _is_context_limit_error(self, message: str) -> bool:
        from roadcrew.models.endpoint import OVERFLOW

        return bool(OVERFLOW.search(message))


LLMContextLengthExceededException = LLMContextLengthExceededError


def as_embedder(embedder: Mapping[str, Any]) -> Embedder:
    """From `{"provider": P, "config": {"model": M, ...}}`."""
    config = dict(embedder.get("config") or {})
    model = config.pop("model", None) or config.pop("model_name", None)
    provider = embedder.get("provider", "openai")
    is_local = provider in {"huggingface", "sentence-transformer"}
    key = config.pop("api_key", None)
    url = None if is_local else config.pop("api_base", None) or config.pop("base_url", None)
    if provider == "ollama" and "url" in config:
        url = config.pop("url").partition("/api/")[0].rstrip("/") + "/v1"
    model = model or ("text-embedding-3-small" if provider == "openai" else None)
    if config or not model:
        what = f"embedder's {', '.join(config)}" if config else "An embedder with no model"
        raise unsupported(what, "Give a provider and a model, and perhaps api_key and api_base.")
    if is_local:
        return LocalEmbedder(model)
    return HostedEmbedder(f"{provider}/{model}", base_url=url, api_key=key)
