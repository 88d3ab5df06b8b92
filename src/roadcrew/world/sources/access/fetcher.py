"""Asks the services, tries again where that may help, and remembers each piece that arrives."""

import asyncio
import datetime as dt
import time
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from pydantic import ConfigDict, RootModel, TypeAdapter, ValidationError

from roadcrew.store import Database
from roadcrew.world.sources.access.cache import Cache, Saved
from roadcrew.world.sources.access.pacing import Pacer
from roadcrew.world.sources.access.services import NotAsked, Service, Unavailable, configured
from roadcrew.world.sources.access.turns import StoredTurns, Turns
from roadcrew.world.sources.access.waiting import Waits

if TYPE_CHECKING:
    from roadcrew.world.sources.access.http import Fields

T = TypeVar("T")

PATIENT = 4  # times the usual timeout and patience
PAUSES_A_PLAN = 2  # times a service's patience: the most that one plan pauses for it in all
WORTH_RETRYING = {"overloaded", "limited", "unreachable"}


class Blob(RootModel[bytes]):
    """Bytes, in a form that the cache can hold."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")


class Shortfall(NamedTuple):
    """A failure that did not cost the whole answer."""

    failure: Unavailable
    saved_on: dt.date | None  # of the old copy that stood in; None if a part is missing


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
        waits: Waits | None = None,
    ) -> None:
        self.offline = offline
        self.shortfalls: dict[str, Shortfall] = {}  # by service, until a ledger takes them
        self.pieces_saved = 0
        self.has_asked = False
        self._patient, self._refresh = patient, refresh
        self._since = time.time()
        self._cache = Cache(database)
        self._waits = waits or Waits()
        self._pacer = Pacer(turns or StoredTurns(database), self._waits, retry)
        self._queues: dict[tuple[object, ...], asyncio.Semaphore] = {}

    def service(self, service_id: str) -> Service:
        service = configured(service_id)
        if self._patient:
            timeout, patience = min(180, service.timeout * PATIENT), service.patience * PATIENT
            return replace(service, timeout=timeout, patience=patience, status_page="")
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
        """One request, with its retries. `read` may raise Unavailable, for an error that came as HTTP 200."""
        if self.offline or not service.is_on:
            raise NotAsked(f"{service.name} was not asked.")
        from roadcrew.world.sources.access.http import exchange

        self.has_asked = True
        async with self._queue(service.id, at_once=service.lanes):
            spare = PAUSES_A_PLAN * service.patience - self._waits.paused[service.id]
            deadline, tries = time.time() + min(service.patience, spare), 0
            while True:
                tries += 1
                async with self._pacer.turn(service, deadline):
                    try:
                        with self._waits.for_reply(service):
                            answer = read(await exchange(service, url or service.url, query, form))
                    except ValidationError:
                        failure = Unavailable(service, "garbage")
                    except Unavailable as error:
                        failure = error
                    else:
                        await self._pacer.answered(service)
                        return answer
                    pause = self._pause_after(failure, tries, deadline)
                    if pause is None or failure.fault == "limited":
                        await self._pacer.failed(failure)
                if pause is None:
                    raise failure
                await self._waits.pause(failure, pause)

    async def remember(
        self, service: Service, key: str, shape: type[T], fetch: Callable[[], Awaitable[T]]
    ) -> T:
        """The cached answer to `key`, else what `fetch` gives, else an old answer."""

        async def fetch_one(_: list[str]) -> dict[str, T]:
            return {key: await fetch()}

        if found := await self.remember_each(service, [key], shape, fetch_one, batch=1):
            return found[key]
        raise NotAsked(f"{service.name} was not asked.")

    async def remember_each(
        self,
        service: Service,
        keys: Iterable[str],
        shape: type[T],
        fetch: Callable[[list[str]], Awaitable[Mapping[str, T]]],
        *,
        batch: int,
    ) -> dict[str, T]:
        """As `remember`, for many keys, which are fetched `batch` at a time and in order.

        Each batch is saved as it comes. Keys that a failure or being offline leaves unknown are left out.
        """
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
            while missing and not self.offline:
                try:
                    fetched = await fetch(missing[:batch])
                except Unavailable as failure:
                    if not known:
                        raise
                    is_whole = known.keys() >= set(missing)
                    oldest = min(saved[key].fetched_at for key in missing) if is_whole else 0
                    saved_on = dt.date.fromtimestamp(oldest) if is_whole else None
                    self.shortfalls[service.id] = Shortfall(failure, saved_on)
                    break
                if fetched and service.fresh:
                    bodies = {key: adapter.dump_json(value, by_alias=True) for key, value in fetched.items()}
                    await asyncio.to_thread(self._cache.save, service, bodies)
                    self.pieces_saved += 1
                known |= fetched
                del missing[:batch]
            return known

    def _pause_after(self, failure: Unavailable, tries: int, deadline: float) -> float | None:
        """Seconds until the next try, or None to give up."""
        service = failure.service
        most = min(2, service.tries) if failure.fault == "unreachable" else service.tries
        pause: float = failure.rest if failure.fault == "limited" else service.pause * 2 ** (tries - 1)
        is_in_time = time.time() + pause <= deadline
        return pause if failure.fault in WORTH_RETRYING and tries < most and is_in_time else None

    def _is_fresh(self, service: Service, saved: Saved) -> bool:
        return saved.fetched_at >= (self._since if self._refresh else time.time() - service.fresh * 3600)

    def _queue(self, *name: str, at_once: int = 1) -> asyncio.Semaphore:
        return self._queues.setdefault((asyncio.get_running_loop(), *name), asyncio.Semaphore(at_once))


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)
