"""A model that runs inside this process, on the mistral.rs engine."""

import asyncio
import ctypes
import json
import os
import queue
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from roadcrew.errors import InputError, ModelError
from roadcrew.models.protocol import (
    ContextOverflow,
    Finish,
    Model,
    Reply,
    Request,
    TextSink,
    Usage,
    WeightsUnavailable,
)
from roadcrew.models.schemas import closed

DEFAULT_WEIGHTS = "Qwen/Qwen3-1.7B-GGUF/Qwen3-1.7B-Q8_0.gguf"
DEFAULT_MAX_TOKENS = 2048
MOST_THREADS = 8
# On a CPU the engine never evicts a cached prompt, at 0.1 to 0.2 MB a token for a 1.7B model. Starting it
# anew now and then is quicker than reading every prompt whole.
MOST_TOKENS_KEPT = 12_000
CACHE_BLOCK = 512  # tokens
FINISHES: dict[str, Finish] = {"stop": "stop", "length": "length"}
# Free whitespace lets a small model pad its JSON until the tokens run out.
JSON_LAYOUT = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": ", "lenient": True}
# A model may end a grammar with this token, and with a GGUF file the engine would not stop there.
END_OF_GRAMMAR = "<|endoftext|>"
PROSE_OR_JSON = "start: PROSE | call\nPROSE: /[^{<\\s](?s:.*)/\ncall: %json "

# Weights take gigabytes, so every run in the process shares one engine for each model.
_engines: dict[str, "_Engine"] = {}
_loading = threading.Lock()


class EmbeddedModel(Model):
    """`source` is a hub id, `OWNER/REPO/FILE.gguf`, a GGUF file or a folder of safetensors."""

    tool_mode = "schema"
    small = True
    context_window = 8192

    def __init__(self, source: str = DEFAULT_WEIGHTS) -> None:
        self.name = f"local/{source}"
        self._source = source

    def load(self) -> None:
        with _loading:
            if self._source not in _engines:
                _engines[self._source] = _Engine(self._source)
        self.context_window = min(self.context_window, _engines[self._source].context_window)

    async def complete(self, request: Request, on_text: TextSink) -> Reply:
        if any(message.images for message in request.messages):
            raise ModelError("The embedded model cannot see images. Choose a hosted model that can.")
        if self._source not in _engines:
            await asyncio.to_thread(self.load)
        loop = asyncio.get_running_loop()
        pieces: asyncio.Queue[str | Reply | ModelError] = asyncio.Queue()
        abandoned = threading.Event()

        def deliver(piece: str | Reply | ModelError) -> None:
            with suppress(RuntimeError):  # The caller's loop has closed.
                loop.call_soon_threadsafe(pieces.put_nowait, piece)

        _engines[self._source].jobs.put((request, deliver, abandoned))
        try:
            while isinstance(piece := await pieces.get(), str):
                on_text(piece)
        finally:
            abandoned.set()
        if isinstance(piece, ModelError):
            raise piece
        return piece


_Job = tuple[Request, Callable[[str | Reply | ModelError], None], threading.Event]


class BoundedRunner:
    """The engine's runner, started anew whenever it has cached too much."""

    def __init__(self, source: str) -> None:
        self._source, self._runner, self._tokens_kept = source, _start_runner(source), 0

    def get(self) -> Any:
        """Do not keep it past one request, or two would be in memory at once."""
        if self._tokens_kept >= MOST_TOKENS_KEPT:
            self._runner = None
            self._runner, self._tokens_kept = _start_runner(self._source), 0
        return self._runner

    def count(self, tokens: int) -> None:
        self._tokens_kept += CACHE_BLOCK * (tokens // CACHE_BLOCK + 1)


class _Engine:
    """Answers in turn. On a CPU a batch is hardly faster, and a time cap would leave all of it half done."""

    def __init__(self, source: str) -> None:
        self._runner = BoundedRunner(source)
        self.context_window: int = self._runner.get().max_sequence_length() or EmbeddedModel.context_window
        self.jobs: queue.SimpleQueue[_Job] = queue.SimpleQueue()
        threading.Thread(target=self._serve, name="roadcrew-engine", daemon=True).start()

    def _serve(self) -> None:
        while True:
            request, deliver, abandoned = self.jobs.get()
            if abandoned.is_set():
                continue
            try:
                deliver(self._generate(request, deliver, abandoned))
            except BaseException as error:  # noqa: BLE001 - a panic in the engine must reach the caller
                cause = _first_line(error)
                too_long = "sequence length" in cause
                deliver((ContextOverflow if too_long else ModelError)(f"The embedded model failed: {cause}"))

    def _generate(self, request: Request, on_text: TextSink, abandoned: threading.Event) -> Reply:
        text: list[str] = []
        finish: Finish = "interrupted"
        usage = None
        for chunk in self._runner.get().send_chat_completion_request(_engine_request(request)):
            if abandoned.is_set():
                break  # Dropping the stream is what stops the engine.
            choice = chunk.choices[0]
            if piece := choice.delta.content:
                text.append(piece)
                on_text(piece)
            finish = FINISHES.get(choice.finish_reason, finish)
            if chunk.usage:
                usage = Usage(1, chunk.usage.prompt_tokens, chunk.usage.completion_tokens)
        self._runner.count(usage.total_tokens if usage else 0)
        return Reply("".join(text), finish=finish, usage=usage)


def _engine_request(request: Request) -> Any:
    from mistralrs import ChatCompletionRequest

    schema = request.schema and json.dumps({**closed(request.schema), "x-guidance": JSON_LAYOUT})
    grammar, grammar_type = (schema, "json_schema") if schema else (None, None)
    if schema and request.or_prose:
        grammar, grammar_type = PROSE_OR_JSON + schema, "lark"
    usual_temperature = 0.0 if schema else 0.3
    temperature = usual_temperature if request.temperature is None else request.temperature
    return ChatCompletionRequest(
        model="default",
        messages=[{"role": message.role, "content": message.content} for message in request.messages],
        stream=True,
        enable_thinking=False,
        max_tokens=request.max_tokens or DEFAULT_MAX_TOKENS,
        temperature=temperature,
        top_k=40 if temperature else 1,
        top_p=0.9,
        stop_seqs=[END_OF_GRAMMAR],
        grammar=grammar,
        grammar_type=grammar_type,
    )


def thread_count() -> int:
    """Half the cores: the engine's threads spin, so one that shares its core slows all of them tenfold."""
    if asked := os.environ.get("ROADCREW_THREADS", "").strip():
        if not asked.isdecimal() or int(asked) < 1:
            raise InputError(f"ROADCREW_THREADS must be a whole number above zero, not {asked!r}.")
        return int(asked)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, min(MOST_THREADS, cores // 2))


def _start_runner(source: str) -> Any:
    from importlib.util import find_spec

    from roadcrew.models.weights import find_weights

    if find_spec("mistralrs") is None:
        raise WeightsUnavailable(
            "The embedded engine, mistralrs, is not installed. Intel Macs have no build."
        )
    # The engine takes these from the environment alone, once.
    for variable in ("RAYON_NUM_THREADS", "CANDLE_NUM_THREADS"):
        os.environ.setdefault(variable, str(thread_count()))
    # Its log goes to standard output, so a RUST_LOG that was set for other programs must not reach it.
    os.environ["RUST_LOG"] = os.environ.get("ROADCREW_ENGINE_LOG") or "off"
    weights = find_weights(source)
    try:
        runner = _runner_for(weights)
    except (ValueError, RuntimeError, ImportError) as error:
        raise WeightsUnavailable(f"The engine cannot run {source}: {_first_line(error)}") from error
    # glibc holds on to what quantising, and any earlier runner, has freed: gigabytes.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
    return runner


def _runner_for(weights: Path) -> Any:
    from mistralrs import Runner, Which

    which: Any
    if weights.is_dir():
        which, quantise = Which.Plain(model_id=str(weights)), "Q8_0"
    else:
        which = Which.GGUF(quantized_model_id=str(weights.parent), quantized_filename=weights.name)
        quantise = None
    return Runner(which, in_situ_quant=quantise, token_source="none", max_seqs=1, prefix_cache_n=4)


def _first_line(error: BaseException) -> str:
    return str(error).partition("\n")[0]
