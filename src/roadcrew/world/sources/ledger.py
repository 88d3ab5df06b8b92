"""Which live sources a plan drew on, and which let it down."""

from collections.abc import Awaitable
from typing import TypeVar

from roadcrew.tables import Phrases
from roadcrew.world.sources.access.fetcher import Fetcher
from roadcrew.world.sources.access.services import NotAsked, Unavailable
from roadcrew.world.sources.protocol import Source
from roadcrew.world.survey import Credit, Gap
from roadcrew.world.value import Language

T = TypeVar("T")


class Ledger:
    def __init__(self, fetcher: Fetcher, language: Language) -> None:
        self._fetcher = fetcher
        self._words = Phrases("roadcrew.world", "gaps", language)
        self._gaps: dict[str, Gap] = {}
        self._credits: dict[str, Credit] = {}

    @property
    def gaps(self) -> tuple[Gap, ...]:
        """The first failure of each source."""
        return tuple(self._gaps.values())

    @property
    def credits(self) -> tuple[Credit, ...]:
        return tuple(self._credits[service] for service in sorted(self._credits))

    def has_failed(self, source: Source) -> bool:
        return source.service.id in self._gaps

    def absorb(self, other: "Ledger", *, with_gaps: bool) -> None:
        if with_gaps:
            self._gaps = other._gaps | self._gaps
        self._credits |= other._credits

    async def attempt(self, source: Source, lack: str, call: Awaitable[T]) -> T | None:
        """The answer, or None. `lack` is the key in data/gaps.yaml of what the plan then goes without."""
        service, language = source.service, self._words.language
        try:
            answer = await call
        except NotAsked:
            return None
        except Unavailable as failure:
            self._gaps.setdefault(
                service.id, Gap(source=service.name, reason=self._words(lack, why=failure.why(language)))
            )
            return None
        if shortfall := self._fetcher.shortfalls.pop(service.id, None):
            why, date = shortfall.failure.why(language), shortfall.saved_on
            reason = self._words("stale" if date else lack, why=why, date=date)
            self._gaps.setdefault(service.id, Gap(source=service.name, reason=reason))
        if answer and service.credit:
            self._credits[service.id] = service.credit
        return answer
