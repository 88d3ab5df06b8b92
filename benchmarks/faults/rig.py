"""What the fault scripts share: a scratch home, a slow model that keeps a log, meters, and their report."""

import itertools
import json
import os
import re
import signal
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import select

from roadcrew.store import Database
from roadcrew.store.tables.runs import run_steps
from tests.support.able_model import answer
from tests.support.model_server import ModelServer, Says, calls, prompt_of
from tests.support.servers import Postgres, Temporal

# An opaque field of a reply is journaled with it, which shows whether that very reply was kept.
SERIAL = "reasoning_content"


@dataclass
class Call:
    caller: str  # its API key
    began: float
    ended: float


class SlowModel(ModelServer):
    def __init__(self, seconds: float = 0.5) -> None:
        super().__init__(respond=self._reply)
        self.seconds, self.calls = seconds, {}
        self._serials = itertools.count()

    def _reply(self, body: dict) -> Says:
        with self.lock:
            at = next(at for at, one in enumerate(self.requests) if one is body)
            caller = self.headers[at].get("authorization", "").removeprefix("Bearer ")
            del self.requests[at], self.headers[at]
        serial, now = str(next(self._serials)), time.time()
        self.calls[serial] = Call(caller, now, now + self.seconds)
        reply = _says(body)
        reply.extra, reply.delay = {SERIAL: serial}, self.seconds
        return reply

    def wasted(self, database: Database) -> list[Call]:
        """The calls whose replies are in no journal, and so had to be made again."""
        with database.reading() as connection:
            replies = connection.scalars(select(run_steps.c.data).where(run_steps.c.kind == "model"))
            kept = {reply["extra"][SERIAL] for reply in replies}
        return [call for serial, call in self.calls.items() if serial not in kept]


def _says(body: dict) -> Says:
    prompt = prompt_of(body)
    if not (order := re.search(r"order (no\d+)", prompt)):
        return Says(json.dumps(answer(prompt), ensure_ascii=False))
    if body.get("tools") and body["messages"][-1]["role"] != "tool":
        return calls("book", order=order[1])
    return Says("Done.")


@contextmanager
def scratch(model: SlowModel | None = None) -> Iterator[Path]:
    """Makes this process, and those it starts, use a new home and no service but the given model."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("Stopped."))  # So that its processes are ended too.
    for name in ("ROADCREW_DATABASE", "ROADCREW_TEMPORAL", "ROADCREW_MAX_RPM"):
        os.environ.pop(name, None)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(ROADCREW_HOME=home, ROADCREW_OFFLINE="1", ROADCREW_MODEL="none")
        if model:
            os.environ.update(
                ROADCREW_MODEL="openai/test", OPENAI_BASE_URL=model.url, OPENAI_API_KEY="unused"
            )
        yield Path(home)


@contextmanager
def fleet_servers() -> Iterator[tuple[Postgres, Temporal]]:
    if not (Postgres.program() and Temporal.program()):
        sys.exit("This needs PostgreSQL installed, and `temporal` on the PATH.")
    with Postgres() as postgres, Temporal() as temporal:
        os.environ.update(ROADCREW_DATABASE=postgres.url, ROADCREW_TEMPORAL=temporal.address)
        yield postgres, temporal


def cpu_seconds(pid: int) -> float:
    """With those of its children that have ended."""
    ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:15]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def megabytes(pids: list[int]) -> list[int]:
    return [
        int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{one}/status").read_text())[1]) // 1024 for one in pids
    ]


def request(number: int) -> str:
    """A short trip on the shipped notes. No two are alike, so none is answered from the store."""
    if number % 2:
        return f"两个人去杭州玩2天，预算{3000 + number}元"
    return f"2 days in Kyoto for 2 people, budget {150_000 + number} yen"


class Report:
    def __init__(self) -> None:
        self._has_failed = False

    def figure(self, name: str, value: object, is_good: bool = True) -> None:
        print(f"{name}: {value}{'' if is_good else '   <- FAILED'}", flush=True)
        self._has_failed |= not is_good

    def none(self, name: str, faults: list) -> None:
        self.figure(name, f"{len(faults)} {faults[:3] if faults else ''}".strip(), not faults)

    def exit(self) -> None:
        self.figure("load over the last 1 and 5 minutes", "{:.1f}, {:.1f}".format(*os.getloadavg()))
        sys.exit(int(self._has_failed))
