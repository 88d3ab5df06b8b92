"""A model that runs on this machine, with nothing else to install."""

import json
from dataclasses import replace
from typing import Any

from roadcrew.errors import ModelError
from roadcrew.models.blocking import in_thread
from roadcrew.models.concessions import Negotiation
from roadcrew.models.engine import CONTEXT_TOKENS, Engine, engine_for
from roadcrew.models.openai_chat import OpenAIChat
from roadcrew.models.presets import presets
from roadcrew.models.protocol import Model, Reply, Request, TextSink
from roadcrew.models.schemas import closed

DEFAULT_WEIGHTS = "Qwen/Qwen3-4B-GGUF/Qwen3-4B-Q4_K_M.gguf"
DEFAULT_MAX_TOKENS = 2048
# Free whitespace lets a small model pad its JSON until the tokens run out.
JSON_LAYOUT = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": ", "lenient": True}
JSON_GRAMMAR = "%llguidance {}\nstart: %json "
PROSE_OR_JSON_GRAMMAR = "%llguidance {}\nstart: PROSE | call\nPROSE: /[^{<\\s](?s:.*)/\ncall: %json "


class EmbeddedModel(Model):
    """`source` is a hub id, `OWNER/REPO/FILE.gguf`, a GGUF file or a folder of safetensors."""

    tool_mode = "schema"
    small = True
    context_window = CONTEXT_TOKENS
    reports_overflow = True

    def __init__(self, source: str = DEFAULT_WEIGHTS) -> None:
        self.name = f"local/{source}"
        self._source = source
        self._engine: Engine | None = None

    def load(self) -> None:
        self._running_engine()

    def _running_engine(self) -> Engine:
        from roadcrew.models.weights import find_gguf

        if not (self._engine and self._engine.is_running):
            self._engine = engine_for(find_gguf(self._source))
            self.context_window = self._engine.context_window
        return self._engine

    async def complete(self, request: Request, on_text: TextSink) -> Reply:
        if any(message.images for message in request.messages):
            raise ModelError("The embedded model cannot see images. Choose a hosted model that can.")
        engine = await in_thread(self._running_engine)
        chat = OpenAIChat(self.name, engine.endpoint, presets()["llamacpp"], Negotiation(sampling(request)))
        messages = tuple(replace(one, content=_as_plain_text(one.content)) for one in request.messages)
        try:
            return await chat.complete(replace(request, messages=messages, schema=None), on_text)
        except ModelError as error:
            if engine.is_running:
                raise
            raise ModelError(
                "The embedded engine stopped, perhaps out of memory. Set ROADCREW_ENGINE_LOG=info to see why."
            ) from error


def _as_plain_text(content: str) -> str:
    """llama.cpp would take a `<|im_end|>` in a web page for the end of a turn."""
    return content.replace("<|", "<\u200b|")


def sampling(request: Request) -> dict[str, Any]:
    """How llama.cpp is to choose each token of the reply."""
    usual_temperature = 0.0 if request.schema else 0.3
    options: dict[str, Any] = {
        "temperature": usual_temperature if request.temperature is None else request.temperature,
        "max_tokens": request.max_tokens or DEFAULT_MAX_TOKENS,
        "top_k": 40,
        "top_p": 0.9,
        "chat_template_kwargs": {"enable_thinking": False},
    }
    if request.schema:
        schema = json.dumps({**closed(request.schema), "x-guidance": JSON_LAYOUT})
        options["grammar"] = (PROSE_OR_JSON_GRAMMAR if request.or_prose else JSON_GRAMMAR) + schema
    return options
