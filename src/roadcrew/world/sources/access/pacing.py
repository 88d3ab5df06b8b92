"""Keeps requests within each service's usage rules, and away from a service that has just failed."""

import asyncio
import time
import zlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from roadcrew.world.sources.access.services import Service, Unavailable
from roadcrew.world.sources.access.turns import Rest, Turns
from roadcrew.world.sources.access.waiting import Waits

QUEUE_SECONDS = 20
POLL_SECONDS = 0.05


class Pacer:
    """One a plan. `retry` asks a service even if it failed another plan a moment ago."""

    def __init__(self, turns: Turns, waits: Waits, retry: bool) -> None:
        self._turns, self._waits, self._retry = turns, waits, retry
        self._has_chance: dict[str, bool] = {}  # to be asked though it is resting, by service that failed

    @asynccontextmanager
    async def turn(self, service: Service, deadline: float) -> AsyncIterator[None]:
        """Waits for a turn, and for a rate limit that lifts before the deadline, or raises Unavailable."""
        while True:
            while rest := await self._resting(service):
                failure = Unavailable(service, rest.fault, rest.detail)
                if rest.fault != "limited" or rest.until > deadline:
                    raise failure
                await self._waits.pause(failure, max(POLL_SECONDS, rest.until - time.time()))
            if service.is_own:
                yield
                return
            with self._waits.for_reply(service):
                lane = await self._claim(service, service.id, service.lanes, service.timeout + 5)
            free_at = time.time()
            try:
                await self._draw_on_quota(service)
                if await self._resting(service):  # Whoever held the lane has just failed.
                    continue
                free_at = time.time() + service.interval
                yield
                return
            finally:
                await asyncio.shield(asyncio.to_thread(self._turns.release, lane, free_at))

    async def answered(self, service: Service) -> None:
        if self._retry or service.id in self._has_chance:
            self._has_chance.pop(service.id, None)
            await asyncio.to_thread(self._turns.rest, _subject(service), None)

    async def failed(self, failure: Unavailable) -> None:
        """Begins a rest. This plan may still ask an overloaded service for one more piece."""
        service = failure.service
        if failure.rest:
            if failure.fault == "limited":
                subject = _operator(service)
            else:
                subject, is_first = _subject(service), service.id not in self._has_chance
                self._has_chance[service.id] = is_first and failure.fault == "overloaded"
            rest = Rest(time.time() + failure.rest, failure.fault, failure.detail)
            await asyncio.to_thread(self._turns.rest, subject, rest)

    async def _resting(self, service: Service) -> Rest | None:
        own = [] if self._has_chance.get(service.id, self._retry) else [_subject(service)]
        return await asyncio.to_thread(self._turns.resting, _operator(service), *own)

    async def _draw_on_quota(self, service: Service) -> None:
        """Each request holds one of the quota's lanes for the quota's whole period."""
        if service.quota:
            count, seconds = service.quota
            await self._claim(service, f"{_operator(service)} {count}/{seconds}", count, seconds)

    async def _claim(self, service: Service, name: str, lanes: int, seconds: float) -> str:
        def first_free() -> str | None:
            names = (f"{name} {number}" if number else name for number in range(lanes))
            return next((lane for lane in names if self._turns.claim(lane, time.time() + seconds)), None)

        deadline = time.time() + max(QUEUE_SECONDS, service.timeout)
        while not (lane := await asyncio.to_thread(first_free)):
            if name != service.id and service.lacks_contact:  # A minute is too long to wait for each.
                raise Unavailable(service, "rationed", lanes)
            if time.time() > deadline:
                raise Unavailable(service, "busy")
            await asyncio.sleep(POLL_SECONDS)
        return lane


def _subject(service: Service) -> str:
    """A new address or contact ends the old one's rest."""
    return f"{service.id} {zlib.crc32((service.url + service.contact).encode()):08x}"


def _operator(service: Service) -> str:
    return service.operator or service.id
