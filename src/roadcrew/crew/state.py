"""What every part of a run shares. `Run` adds its opening and closing."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from roadcrew.crew.limits import RateLimiter
from roadcrew.crew.redaction import Redactor
from roadcrew.tables import Phrases

if TYPE_CHECKING:
    from roadcrew.crew.journal import Journal
    from roadcrew.store import Database

Gate = Callable[[str], AbstractAsyncContextManager[None]]

log = logging.getLogger("roadcrew")


class Outage(NamedTuple):
    """A model's failures in a row, and the latest of them."""

    failures: int = 0
    cause: str = ""
    at: float = 0


@dataclass(eq=False, kw_only=True)
class RunState:
    id: str | None
    user: str
    resume: bool
    gate: Gate | None
    rate_limiter: RateLimiter | None
    ask_human: Callable[[str], Any] | None
    language: str
    _database: "Database | None"
    journal: "Journal | None" = None
    lock: threading.RLock = field(default_factory=threading.RLock)
    outages: dict[str, Outage] = field(default_factory=dict)
    _owns_database: bool = False
    _warned: dict[str, float] = field(default_factory=dict)

    @property
    def database(self) -> "Database":
        from roadcrew.store import Database

        with self.lock:
            if self._database is None:
                self._database, self._owns_database = Database.open(), True
            return self._database

    @cached_property
    def redactor(self) -> Redactor:
        return Redactor()

    def warn(self, key: str, pause: float, /, **fields: object) -> str:
        """A line of data/words.yaml, which is logged unless it was in the last `pause` seconds.

        Python prints it on standard error unless logging is set up, so no command has to.
        """
        now, line = time.monotonic(), Phrases("roadcrew.crew", "words", self.language)(key, **fields)
        if key not in self._warned or now - self._warned[key] >= pause:
            self._warned[key] = now
            log.warning("%s", line)
        return line
