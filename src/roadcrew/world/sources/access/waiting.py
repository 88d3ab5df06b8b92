"""The line that tells the user which service a plan is waiting for."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import ceil

from roadcrew.tables import Phrases
from roadcrew.world.sources.access.services import Service, Unavailable

NOTICEABLE_SECONDS = 2


class Waits:
    """Calls `tell` with the newest wait that is still going on, and with "" when none is."""

    def __init__(self, language: str = "en", tell: Callable[[str], object] | None = None) -> None:
        self._words, self._tell = Phrases("roadcrew.world", "gaps", language), tell
        self._lines: dict[object, str] = {}
        self._told = ""
        self.paused: dict[str, float] = defaultdict(float)  # seconds so far, by service

    @contextmanager
    def for_reply(self, service: Service) -> Iterator[None]:
        with self._showing(self._words("waiting", source=service.name, seconds=ceil(service.timeout))):
            yield

    async def pause(self, failure: Unavailable, seconds: float) -> None:
        why = failure.why(self._words.language)
        line = self._words("retrying", source=failure.service.name, why=why, seconds=ceil(seconds))
        self.paused[failure.service.id] += seconds
        with self._showing(line, after=0):
            await asyncio.sleep(seconds)

    @contextmanager
    def _showing(self, line: str, after: float = NOTICEABLE_SECONDS) -> Iterator[None]:
        timer = asyncio.get_running_loop().call_later(after, self._set, wait := object(), line)
        try:
            yield
        finally:
            timer.cancel()
            self._set(wait, "")

    def _set(self, wait: object, line: str) -> None:
        if line:
            self._lines[wait] = line
        else:
            self._lines.pop(wait, None)
        newest = next(reversed(self._lines.values()), "")
        if self._tell and newest != self._told:
            self._told = newest
            self._tell(newest)
