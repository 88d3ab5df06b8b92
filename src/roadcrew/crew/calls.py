"""How a run calls a model: replayed if it was paid for, else paced, limited, counted and journaled."""

import asyncio
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from hashlib import sha256
from typing import Any
from weakref import WeakKeyDictionary

from roadcrew.crew.errors import LimitReached
from roadcrew.crew.limits import LimitName, Paced, SlidingWindow
from roadcrew.crew.scope import Scope
from roadcrew.crew.state import Outage
from roadcrew.errors import ModelError
from roadcrew.models import ContextOverflow, Model, Reply, Request, ToolCall, Usage
from roadcrew.models.protocol import ToolsUnsupported, estimate_tokens

SHORTEST_USEFUL_REPLY = 16
USUAL_REPLY = 256
# A cap above this is not sent unasked, since it may be more than the provider allows.
LARGEST_SAFE_CAP = 4096
# After so many failures in a row, fallbacks answer for a while without the model being asked.
MOST_FAILURES, REST_SECONDS = 2, 120
SILENT_SECONDS = 15
# A reply that is still arriving is remarked on once in so many of those.
PERIODS_IF_STREAMING = 8


_windows: WeakKeyDictionary[Paced, SlidingWindow] = WeakKeyDictionary()


async def ask(scope: Scope, model: Model, request: Request) -> Reply:
    key = ""
    if scope.run.journal:
        scope.run.redactor.learn(model.secrets())
        asked = [
            (m.role, m.content, *(sha256(image).hexdigest() for image in m.images)) for m in request.messages
        ]
        key = scope.key("model", asked)
    kind, data = scope.recall(key)
    if kind == "model":
        return _replay(scope, data)
    limits = scope.tightest("model_seconds")[1]
    # What followed was built on the fallback's answer, so the same call must end in the same way.
    if kind == "abandoned" and scope.fell_back:
        if isinstance(data, dict):
            raise ModelError(data["error"])
        if data == limits.model_seconds:
            raise limits.reached("model_seconds")

    outage = scope.run.outages.get(model.name, Outage())
    if (
        scope.has_fallback
        and outage.failures >= MOST_FAILURES
        and time.monotonic() < outage.at + REST_SECONDS
    ):
        await scope.record(key, "abandoned", model.name, {"error": outage.cause})
        raise ModelError(outage.cause)

    for name, owner in ((f"model:{model.name}", model), *scope.paced):
        if owner.max_rpm:
            shared = scope.run.rate_limiter
            limiter = _windows.setdefault(owner, SlidingWindow()) if shared is None else shared
            await limiter.acquire(name, owner.max_rpm)
    started = time.monotonic()
    try:
        reply, is_clamped = await _ask_within_limits(scope, model, request)
    except LimitReached as error:
        if error.reason == "model_seconds":
            await scope.record(key, "abandoned", model.name, limits.model_seconds)
        raise
    except (ContextOverflow, ToolsUnsupported):
        raise  # The loop mends these and asks again.
    except ModelError as error:
        scope.run.redactor.learn(model.secrets())
        failures = scope.run.outages.get(model.name, outage).failures + 1
        scope.run.outages[model.name] = Outage(failures, str(error), time.monotonic())
        await scope.record(key, "abandoned", model.name, {"error": str(error)})
        raise
    scope.run.outages.pop(model.name, None)
    assert reply.usage is not None
    scope.emit("model_replied", reply.text, reply.usage)
    if is_clamped and reply.finish == "length":
        await scope.record(key, "abandoned", model.name, "tokens", reply.usage)
        raise scope.tightest("tokens")[1].reached("tokens")
    if key:
        await scope.record(key, "model", model.name, asdict(reply), reply.usage, time.monotonic() - started)
    return reply


async def _ask_within_limits(scope: Scope, model: Model, request: Request) -> tuple[Reply, bool]:
    streamed: list[str] = []

    def on_text(text: str) -> None:
        streamed.append(text)
        if not scope.is_quiet:
            scope.emit("text", text)

    async def complete(asked: Request) -> Reply:
        with _waiting(scope, model, streamed):
            return await model.complete(asked, on_text)

    with _admitted(scope, request) as allowed:
        seconds, limits = scope.tightest("model_seconds")
        try:
            async with asyncio.timeout(None if seconds == math.inf else seconds) as clock:
                reply = await scope.hooked("model", model.name, model, allowed, complete)
        except TimeoutError:
            if not clock.expired():
                raise
            # A call still queued behind others has cost nothing.
            if streamed:
                scope.count(_estimated_usage(request, "".join(streamed)))
            raise limits.reached("model_seconds") from None
        written = reply.text + "".join(call.arguments for call in reply.tool_calls)
        usage = replace(reply.usage, calls=1) if reply.usage else _estimated_usage(request, written)
        scope.count(usage)
    return replace(reply, usage=usage), allowed is not request


@contextmanager
def _waiting(scope: Scope, model: Model, streamed: list[str]) -> Iterator[None]:
    """Says "still waiting" while the model is slow."""
    loop = asyncio.get_running_loop()
    timer: asyncio.TimerHandle
    told = 0

    def check(periods: int, pieces: int) -> None:
        nonlocal timer, told
        timer = loop.call_later(SILENT_SECONDS, check, periods + 1, len(streamed))
        if len(streamed) == pieces or periods % PERIODS_IF_STREAMING == 0:
            told = periods * SILENT_SECONDS
            line = scope.run.warn("waiting", 0.9 * SILENT_SECONDS, model=model.name, seconds=told)
            scope.emit("waiting", line, told)

    timer = loop.call_later(SILENT_SECONDS, check, 1, 0)
    try:
        yield
    finally:
        timer.cancel()
        if told:
            scope.emit("waiting", "", told)


@contextmanager
def _admitted(scope: Scope, request: Request) -> Iterator[Request]:
    """Hold this call's share of every budget above it. The request comes back capped if tokens are short."""
    budgets = [above.budget for above in scope.lineage if above.budget]
    if not budgets:
        yield request
        return
    prompt = request.estimate_tokens()
    with scope.run.lock:
        needs: dict[LimitName, float] = {
            "calls": 1,
            "tokens": prompt + min(request.max_tokens or math.inf, SHORTEST_USEFUL_REPLY),
            "model_seconds": 0.001,
        }
        for name, needed in needs.items():
            left, limits = scope.tightest(name)
            if left < needed:
                raise limits.reached(name)
        room = scope.tightest("tokens")[0] - prompt
        reserved = prompt + int(min(room, request.max_tokens or USUAL_REPLY))
        if room < (request.max_tokens or LARGEST_SAFE_CAP):
            request = replace(request, max_tokens=int(room))
        for budget in budgets:
            budget.begin_call(reserved)
    try:
        yield request
    finally:
        with scope.run.lock:
            for budget in budgets:
                budget.end_call(reserved)


def _estimated_usage(request: Request, written: str) -> Usage:
    return Usage(1, request.estimate_tokens(), estimate_tokens(written))


def _replay(scope: Scope, data: dict[str, Any]) -> Reply:
    usage = Usage(**data["usage"])
    calls = tuple(ToolCall(**call) for call in data["tool_calls"])
    reply = Reply(data["text"], calls, data["finish"], usage, data["extra"])
    scope.count(usage)
    if reply.text and not scope.is_quiet:
        scope.emit("text", reply.text, replayed=True)
    scope.emit("model_replied", reply.text, usage, replayed=True)
    return reply
