"""Asks the services politely, and remembers what they said."""

import asyncio
import datetime as dt
import time
import zlib
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import ConfigDict, RootModel, TypeAdapter, ValidationError

from roadcrew.store import Database
from roadcrew.world.sources.access.cache import Cache, Saved
from roadcrew.world.sources.access.services import NotAsked, Service, Unavailable, configured
from roadcrew.world.sources.access.turns import Rest, StoredTurns, Turns

if TYPE_CHECKING:
    from roadcrew.world.sources.access.http import Fields

T = TypeVar("T")

PATIENCE = 6  # times the usual timeout
QUEUE_SECONDS = 20
POLL_SECONDS = 0.05


class Blob(RootModel[bytes]):
    """Bytes, in a form that the cache can hold."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")


class Fetcher:
    """One a plan.

    `retry` asks a service even if it failed a moment ago, `patient` waits longer for it, and `refresh` asks
    even for what is fresh in the cache.
    """

    def __init__(
        self,
        database: Database,
        *,
        offline: bool = False,
        retry: bool = False,
        patient: bool = False,
        refresh: bool = False,
        turns: Turns | None = None,
    ) -> None:
        self.offline = offline
        self.stale: dict[str, tuple[Unavailable, dt.date]] = {}  # failures that an old reply made up for
        self._retry, self._patient = retry, patient
        self._since = time.time()
        self._refresh = refresh
        self._cache = Cache(database)
        self._turns = turns or StoredTurns(database)
        self._failed: set[str] = set()
        self._queues: dict[tuple[object, ...], asyncio.Lock] = defaultdict(asyncio.Lock)

    def service(self, service_id: str) -> Service:
        service = configured(service_id)
        if self._patient:
            return replace(service, timeout=min(180, service.timeout * PATIENCE), status_page="")
        return service

    async def ask(
        self,
        service: Service,
        read: Callable[[bytes], T],
        url: str = "",
        *,
        query: "Fields | None" = None,
        form: "Fields | None" = None,
    ) -> T:
        """One request, in its turn. `read` may raise Unavailable, for an error that came as HTTP 200."""
        if self.offline or not service.is_on:
            raise NotAsked(f"{service.name} was not asked.")
        from roadcrew.world.sources.access.http import exchange

        async with self._turn(service):
            try:
                try:
                    answer = read(await exchange(service, url or service.url, query, form))
                except ValidationError:
                    raise Unavailable(service, "garbage") from None
            except Unavailable as failure:
                await self._begin_rest(failure)
                raise
        if self._retry:
            await asyncio.to_thread(self._turns.rest, _subject(service), None)
        return answer

    async def remember(
        self, service: Service, key: str, shape: type[T], fetch: Callable[[], Awaitable[T]]
    ) -> T:
        """The cached answer to `key`, else what `fetch` gives, else an old answer."""

        async def fetch_one(_: list[str]) -> dict[str, T]:
            return {key: await fetch()}

        if found := await self.remember_each(service, [key], shape, fetch_one):
            return found[key]
        raise NotAsked(f"{service.name} was not asked.")

    async def remember_each(
        self,
        service: Service,
        keys: Iterable[str],
        shape: type[T],
        fetch: Callable[[list[str]], Awaitable[Mapping[str, T]]],
    ) -> dict[str, T]:
        """As `remember`, for things asked in batches. Offline, keys that are not cached are left out."""
        wanted = list(dict.fromkeys(keys))
        if not wanted or not service.is_on:
            return {}
        adapter = _adapter(shape)  # type: ignore[arg-type]
        async with self._queue(service.id, wanted[0]):
            saved = await asyncio.to_thread(self._cache.load, service, wanted)
            known: dict[str, T] = {}
            for key, one in saved.items():
                with suppress(ValidationError):  # Saved by another version: ask again.
                    known[key] = adapter.validate_json(one.body)
            missing = [key for key in wanted if key not in known or not self._is_fresh(service, saved[key])]
            if self.offline or not missing:
                return known
            try:
                fetched = await fetch(missing)
            except Unavailable as failure:
                if not known:
                    raise
                oldest = min(one.fetched_at for one in saved.values())
                self.stale[service.id] = failure, dt.date.fromtimestamp(oldest)
                return known
            if fetched and service.fresh:
                bodies = {key: adapter.dump_json(value, by_alias=True) for key, value in fetched.items()}
                await asyncio.to_thread(self._cache.save, service, bodies)
            return {**known, **fetched}

    def _is_fresh(self, service: Service, saved: Saved) -> bool:
        return saved.fetched_at >= (self._since if self._refresh else time.time() - service.fresh * 3600)

    def _queue(self, *name: str) -> asyncio.Lock:
        return self._queues[asyncio.get_running_loop(), *name]

    @asynccontextmanager
    async def _turn(self, service: Service) -> AsyncIterator[None]:
        async with self._queue(service.id):
            deadline = time.monotonic() + max(QUEUE_SECONDS, service.timeout)
            await self._check_rest(service)
            if service.is_own:
                yield
                return
            while not await asyncio.to_thread(
                self._turns.claim, service.id, time.time() + service.timeout + 2
            ):
                if time.monotonic() > deadline:
                    raise Unavailable(service, "busy")
                await asyncio.sleep(POLL_SECONDS)
            free_at = time.time()
            try:
                await self._check_rest(service)  # Whoever held the lane may just have failed.
                free_at = time.time() + service.interval
                yield
            finally:
                await asyncio.shield(asyncio.to_thread(self._turns.release, service.id, free_at))

    async def _check_rest(self, service: Service) -> None:
        subjects = [_operator(service)]
        if not self._retry or service.id in self._failed:
            subjects.append(_subject(service))
        if rest := await asyncio.to_thread(self._turns.resting, *subjects):
            raise Unavailable(service, rest.fault, rest.detail)

    async def _begin_rest(self, failure: Unavailable) -> None:
        if failure.rest:
            self._failed.add(failure.service.id)
            subject = _operator(failure.service) if failure.fault == "limited" else _subject(failure.service)
            rest = Rest(time.time() + failure.rest, failure.fault, failure.detail)
            await asyncio.to_thread(self._turns.rest, subject, rest)


def _subject(service: Service) -> str:
    """A new address ends the old one's rest."""
    return f"{service.id} {zlib.crc32(service.url.encode()):08x}"


def _operator(service: Service) -> str:
    return service.operator or service.id


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)
