"""What a run may spend, what it has spent, and how fast it may call."""

import asyncio
import math
import threading
import time
from collections import deque
from dataclasses import dataclass, fields
from typing import Literal, Protocol

from roadcrew.crew.errors import LimitReached
from roadcrew.errors import InputError
from roadcrew.models import Usage
from roadcrew.settings import setting

COMMAND_MODEL_SECONDS = 3600
LimitName = Literal["calls", "tokens", "seconds", "model_seconds"]
UNITS = {"calls": "model calls", "tokens": "tokens", "seconds": "s", "model_seconds": "s of model time"}


@dataclass(frozen=True, kw_only=True)
class Limits:
    """Past `calls`, `tokens` or `model_seconds`, fallbacks answer. Past `seconds`, everything stops."""

    calls: int | None = None
    tokens: int | None = None
    model_seconds: float | None = None
    seconds: float | None = None

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if value is not None and not value >= 0:
                raise InputError(f"The limit on {field.name} must be zero or more, not {value}.")

    def reached(self, name: LimitName) -> LimitReached:
        return LimitReached(f"The run reached its limit of {getattr(self, name):g} {UNITS[name]}.", name)


def command_limits(model_seconds: float | None = None, usual: float = COMMAND_MODEL_SECONDS) -> Limits:
    """The cap on model time: the one that is given, else ROADCREW_MODEL_SECONDS, else the usual one."""
    given = setting("ROADCREW_MODEL_SECONDS") if model_seconds is None else model_seconds
    try:
        return Limits(model_seconds=usual if given == "" else float(given))
    except ValueError:
        raise InputError(f"The cap on model time is a number of seconds, not {given!r:.40}.") from None


class LimitMeter:
    """Counts calls in flight too, so that tasks side by side cannot overspend together."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._started = time.monotonic()
        self._in_flight = 0
        self._reserved_tokens = 0
        self._model_seconds = 0.0
        self._busy_since = 0.0

    def left(self, name: LimitName, used: Usage) -> float:
        limit: float | None = getattr(self.limits, name)
        if limit is None:
            return math.inf
        now = time.monotonic()
        spent = {
            "calls": used.calls + self._in_flight,
            "tokens": used.total_tokens + self._reserved_tokens,
            "seconds": now - self._started,
            # Time during which any call is in flight: what a person actually waits.
            "model_seconds": self._model_seconds + (now - self._busy_since if self._in_flight else 0),
        }
        return limit - spent[name]

    def begin_call(self, tokens: int) -> None:
        if not self._in_flight:
            self._busy_since = time.monotonic()
        self._in_flight += 1
        self._reserved_tokens += tokens

    def end_call(self, tokens: int) -> None:
        self._in_flight -= 1
        self._reserved_tokens -= tokens
        if not self._in_flight:
            self._model_seconds += time.monotonic() - self._busy_since


class Paced(Protocol):
    """An agent, a crew or a model."""

    max_rpm: int | None


class RateLimiter(Protocol):
    """Give one to `Run` to hold `max_rpm` across processes."""

    async def acquire(self, key: str, per_minute: int) -> None:
        """Return when one more call under `key` is allowed."""


class SlidingWindow:
    """The rate limiter of one agent, crew or model in this process."""

    def __init__(self, seconds: float = 60) -> None:
        self._seconds = seconds
        self._calls: deque[float] = deque()
        self._lock = threading.Lock()

    async def acquire(self, key: str, per_minute: int) -> None:
        while True:
            with self._lock:
                now = time.monotonic()
                while self._calls and self._calls[0] <= now - self._seconds:
                    self._calls.popleft()
                if len(self._calls) < per_minute:
                    self._calls.append(now)
                    return
                wait = self._calls[0] + self._seconds - now
            await asyncio.sleep(wait)
