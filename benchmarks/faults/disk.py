"""One machine: the disk fills up, or the process is killed, while versions of a plan are being stored.

A limit on the size of files stands in for the full disk. Linux only.
"""

import argparse
import datetime as dt
import multiprocessing
import random
import resource
import time
from collections import Counter
from multiprocessing.connection import Connection
from pathlib import Path

from benchmarks.faults.rig import Report, request, scratch
from roadcrew.errors import StoreError
from roadcrew.store import Database
from roadcrew.trip import plan_trip
from roadcrew.trip.plan import Plan
from roadcrew.trip.plan.store import PlanStore
from tests.support.processes import TODAY, Traveller, serve

UNLIMITED = resource.RLIM_INFINITY


def limit_files(pid: int, size: int) -> None:
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, UNLIMITED))


def write_versions(path: Path, plan_id: str, size: int, told: Connection) -> None:
    """Tells each version's number once it is stored, and then the error that ended it."""
    limit_files(0, size)
    try:
        store = PlanStore(Database.open(path))
        plan = store.load(plan_id)
        while True:
            plan = store.add_version(plan.but(title=f"v{plan.version + 1}"), "", [])
            told.send(plan.version)
    except StoreError as error:
        told.send(str(error))


def interrupt_a_writer(path: Path, plan: Plan, size: int, kill_after: float | None) -> list[int | str]:
    with Database.open(path) as database:
        PlanStore(database).add(plan.but(title="v1"))
    heard, told = multiprocessing.Pipe(duplex=False)
    writer = multiprocessing.get_context("fork").Process(
        target=write_versions, args=(path, plan.id, size, told)
    )
    writer.start()
    if kill_after is not None:
        heard.poll(60)
        time.sleep(kill_after)
        writer.kill()
    writer.join()
    return [heard.recv() for _ in iter(heard.poll, False)]


def damage(path: Path, plan: Plan, told: list[int | str]) -> str | None:
    """Every version that was acknowledged must be there, whole; and another can be added."""
    with Database.open(path) as database:
        with database.reading() as connection:
            if (verdict := connection.exec_driver_sql("PRAGMA integrity_check").scalar()) != "ok":
                return verdict
        store = PlanStore(database)
        numbers = [one.version for one in store.versions(plan.id)]
        if not {1, *(one for one in told if isinstance(one, int))} <= set(numbers):
            return "a version is lost"
        if any(store.load(plan.id, n) != plan.but(title=f"v{n}", version=n) for n in numbers):
            return "a version is changed"
        if store.add_version(store.load(plan.id), "", []).version != len(numbers) + 1:
            return "the current version is not the last"
    return None


def writers(report: Report, home: Path, rounds: int, rng: random.Random) -> None:
    plan = plan_trip(request(0), today=dt.date.fromisoformat(TODAY))
    for fault in ("full disk", "kill"):
        acknowledged, errors, harm = 0, Counter(), []
        for number in range(rounds):
            path = home / f"{fault} {number}.db"
            # SQLite moves its log into the main file at 4 MB, so limits past that strike during the move.
            size = UNLIMITED if fault == "kill" else rng.randrange(10_000, 7_000_000)
            told = interrupt_a_writer(path, plan, size, rng.uniform(0, 0.2) if fault == "kill" else None)
            acknowledged += sum(isinstance(one, int) for one in told)
            errors.update(one.replace(str(path), "PATH") for one in told if isinstance(one, str))
            harm += filter(None, [damage(path, plan, told)])
        report.figure(fault, f"{rounds} times, after {acknowledged} versions in all", acknowledged > 0)
        report.figure("  errors", dict(errors), errors.total() == (0 if fault == "kill" else rounds))
        report.none("  databases harmed", harm)


def server(report: Report) -> None:
    with Database.open() as database, serve() as running:
        user = Traveller(running.url, database, "ann")
        first = user.ask(request(0))
        user.outcome(first)
        path = f"/api/conversations/{first['conversation']}"
        guide = user.read(f"{path}/versions/1")
        second = user.ask(request(1))
        for pid in running.pids:
            limit_files(pid, 20_000)
        running.says("waits for the database")
        refused = user.post(f"{path}/messages", json={"text": "make it more relaxed"})
        report.figure(
            "serve, disk full: a new message gets",
            (refused.status_code, refused.text),
            refused.status_code == 503,
        )
        is_readable = user.read(f"{path}/versions/1") == guide
        report.figure("  a stored trip can be read", is_readable, is_readable)
        for pid in running.pids:
            limit_files(pid, UNLIMITED)
        ending = user.outcome(second)["kind"]
        report.figure("  with room again, the trip that was being planned is", ending, ending == "done")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--seed", type=int, default=0)
    options, report = parser.parse_args(), Report()
    with scratch() as home:
        writers(report, home, options.rounds, random.Random(options.seed))
        server(report)
    report.exit()


if __name__ == "__main__":
    main()
