"""Runs on three workers that are killed at random, while Temporal and PostgreSQL each crash once.

Half are trips, asked of two servers. Half are a crew of one's own, submitted by import path.
"""

import argparse
import os
import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import func, select

from benchmarks.faults import booking
from benchmarks.faults.rig import Call, Report, SlowModel, fleet_servers, request, scratch
from roadcrew import fleet
from roadcrew.crew.journal import list_runs, load_run
from roadcrew.store import Database
from roadcrew.store.tables.plans import plan_versions
from roadcrew.store.tables.runs import runs
from roadcrew.store.tables.web import job_events, jobs
from tests.support.processes import Command, Traveller, serve
from tests.support.servers import Postgres, Temporal, until

WORKERS = 3
OUTAGE_SECONDS = 8
# A call is in flight until its reply is journaled, which takes a busy worker a moment.
JOURNALING_SECONDS = 1


@dataclass
class Fault:
    victim: str
    began: float
    ended: float

    def caught(self, call: Call) -> bool:
        is_hit = self.victim in (call.caller, "Temporal", "PostgreSQL")
        return is_hit and call.began <= self.ended and self.began <= call.ended + JOURNALING_SECONDS


class Workers:
    """Each has an API key of its own, by which the model tells them apart."""

    def __init__(self, stack: ExitStack, bookings: Path) -> None:
        self._stack, self._bookings, self._started = stack, bookings, 0
        self._alive: dict[str, Command] = {}
        for _ in range(WORKERS):
            self._add()

    def kill_one(self, rng: random.Random) -> Fault:
        name, began = rng.choice(sorted(self._alive)), time.time()
        self._alive.pop(name).kill()
        self._add()
        return Fault(name, began, time.time() + 0.1)  # A request may have been on its way.

    def _add(self) -> None:
        self._started += 1
        name = f"worker-{self._started}"
        worker = Command("worker", "--runs=8", OPENAI_API_KEY=name, BOOKINGS=self._bookings)
        self._alive[name] = self._stack.enter_context(worker)


def crash(name: str, server: Postgres | Temporal) -> Fault:
    began = time.time()
    server.crash()
    time.sleep(OUTAGE_SECONDS)
    server.start()
    return Fault(name, began, time.time())


def start_runs(database: Database, urls: list[str], count: int) -> list[tuple[Traveller, dict]]:
    trips = []
    for number in range(count // 2):
        user = Traveller(urls[number // 2 % len(urls)], database, f"user{number}")
        trips.append((user, user.ask(request(number))))
        fleet.submit(f"{booking.__name__}:crew", {"order": f"no{number}"})
    return trips


def ended(database: Database) -> int:
    own = runs.c.id.not_in(select(jobs.c.id)) & runs.c.status.in_(("finished", "failed"))
    with database.reading() as connection:
        return connection.scalar(select(func.count()).where(jobs.c.status == "ended")) + connection.scalar(
            select(func.count()).where(own)
        )


def do_harm(
    database: Database, count: int, workers: Workers, servers: dict, rng: random.Random
) -> list[Fault]:
    """A kill each time that another 3 to 10% of the runs have ended, and a crash after each third."""
    faults, kill_at = [], 1
    crash_at = dict(zip(servers, (count // 3, 2 * count // 3), strict=True))
    while (done := ended(database)) < count:
        for name in [name for name, at in crash_at.items() if done >= at]:
            faults.append(crash(name, servers[name]))
            del crash_at[name]
        if done >= kill_at:
            time.sleep(rng.uniform(0, 1))
            faults.append(workers.kill_one(rng))
            kill_at = done + max(1, round(count * rng.uniform(0.03, 0.1)))
        until(lambda: time.sleep(0.2) or ended(database) > done, seconds=300)
    return faults


def judge(report: Report, database: Database, model: SlowModel, faults: list[Fault], bookings: Path) -> None:
    records = list_runs(database, limit=10_000)
    report.none("runs not finished", [(r.id, r.status, r.error) for r in records if r.status != "finished"])
    with database.reading() as connection:
        versions = Counter(connection.scalars(select(plan_versions.c.plan_id)))
        endings = Counter(connection.scalars(select(job_events.c.job).where(job_events.c.kind == "ended")))
        attempts = connection.scalars(select(jobs.c.attempts)).all()
    booked = Counter(bookings.read_text().split())
    report.figure(
        "trips that were taken up again", f"{sum(n > 1 for n in attempts)}, at most {max(attempts)} attempts"
    )
    report.none("trips stored or ended twice", [key for key, n in (versions | endings).items() if n > 1])
    report.none("orders booked twice", [key for key, n in booked.items() if n > 1])
    # A worker may die between journaling that a tool begins and running it. The agent is then told so.
    unsure = sum(step.kind == "tool_started" for r in records for step in load_run(database, r.id).steps)
    orders = sum(r.spec["kind"] == "fleet" for r in records)
    report.figure("orders booked", f"{len(booked)}, with {unsure} in doubt", len(booked) + unsure >= orders)
    # Alike runs make as many calls, so more would mean that a replay strayed from its journal.
    shapes = Counter((r.spec["kind"], r.spec.get("text", "")[:2], r.usage.calls) for r in records)
    report.figure("(kind, start of the request, journaled calls)", dict(shapes), len(shapes) == 3)
    wasted = model.wasted(database)
    report.figure("model calls", f"{len(model.calls)}, of which {len(wasted)} were repeated")
    stray = [call for call in wasted if not any(fault.caught(call) for fault in faults)]
    report.none("repeated though not in flight at a fault", stray)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options, report = parser.parse_args(), Report()
    with ExitStack() as stack:
        model = stack.enter_context(SlowModel())
        bookings = stack.enter_context(scratch(model)) / "bookings"
        postgres, temporal = stack.enter_context(fleet_servers())
        os.environ["ROADCREW_HEARTBEAT_TIMEOUT"] = "10"
        database = stack.enter_context(Database.open())
        trips = start_runs(database, [stack.enter_context(serve()).url for _ in range(2)], options.runs)
        started = time.monotonic()
        # Ten users watch their pages throughout, and the others look in afterwards.
        watchers = ThreadPoolExecutor(10)
        stack.callback(watchers.shutdown, wait=False, cancel_futures=True)
        outcomes = watchers.map(lambda trip: trip[0].outcome(trip[1]), trips)
        servers = {"Temporal": temporal, "PostgreSQL": postgres}
        faults = do_harm(
            database, 2 * len(trips), Workers(stack, bookings), servers, random.Random(options.seed)
        )
        report.figure("runs", f"{2 * len(trips)} in {time.monotonic() - started:.0f} s")
        victims = Counter(fault.victim.partition("-")[0] for fault in faults)
        report.figure("faults", dict(victims), len(victims) == 3)
        report.none("pages that did not get their trip", [one for one in outcomes if one["kind"] != "done"])
        time.sleep(1)
        judge(report, database, model, faults, bookings)
    report.exit()


if __name__ == "__main__":
    main()
