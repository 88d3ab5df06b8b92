"""What one trip costs each part of a fleet when nothing goes wrong. Linux only."""

import argparse
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from sqlalchemy import text

from benchmarks.faults.rig import Report, SlowModel, cpu_seconds, fleet_servers, megabytes, request, scratch
from roadcrew.fleet.connection import Fleet
from roadcrew.models.blocking import run_blocking
from roadcrew.store import Database
from tests.support.processes import Command, Traveller, family, serve

USERS = 8
STORED = text("SELECT pg_database_size(current_database())")
WRITES = text("SELECT pg_snapshot_xmax(pg_current_snapshot())::text::bigint")


def plan(user: Traveller, number: int) -> tuple[str, dict]:
    outcome = user.outcome(turn := user.ask(request(number)))
    user.read(f"/api/conversations/{turn['conversation']}/versions/1")
    return turn["id"], outcome


def plan_all(users: list[Traveller], numbers: range) -> list[tuple[str, dict]]:
    with ThreadPoolExecutor(len(users)) as pool:
        return list(pool.map(lambda number: plan(users[number % len(users)], number), numbers))


def meters(database: Database, pids: dict[str, int]) -> dict[str, float]:
    cpu = {f"CPU seconds in {name}": sum(map(cpu_seconds, family(pid))) for name, pid in pids.items()}
    with database.reading() as connection:
        stored, writes = connection.scalar(STORED), connection.scalar(WRITES)
    return {**cpu, "kB in PostgreSQL": stored / 1000, "writing transactions": writes}


async def history_of(database: Database, run_id: str) -> list:
    handle = (await Fleet.connect(database)).handle(run_id)
    return [event async for event in handle.fetch_history_events(wait_new_event=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plans", type=int, default=64)
    options, report = parser.parse_args(), Report()
    with ExitStack() as stack:
        model = stack.enter_context(SlowModel())
        stack.enter_context(scratch(model))
        postgres, temporal = stack.enter_context(fleet_servers())
        database, server, worker = map(stack.enter_context, (Database.open(), serve(), Command("worker")))
        users = [Traveller(server.url, database, f"user{number}") for number in range(USERS)]
        pids = {
            "the server": server.process.pid,
            "the worker": worker.process.pid,
            "PostgreSQL": postgres.pid,
            "Temporal": temporal.pid,
        }
        plan_all(users, range(USERS))  # Loading is no plan's cost.
        before = meters(database, pids)
        planned = dict(plan_all(users, range(USERS, USERS + options.plans)))
        for name, after in meters(database, pids).items():
            report.figure(f"a plan: {name}", f"{(after - before[name]) / options.plans:.3g}")
        report.figure("a plan: model calls", sum(one["calls"] for one in planned.values()) / options.plans)
        events = run_blocking(history_of(database, next(iter(planned))))
        activities = sum(event.HasField("activity_task_scheduled_event_attributes") for event in events)
        size = sum(event.ByteSize() for event in events) // 1000
        report.figure("a plan: history", f"{activities} activities, {len(events)} events, {size} kB")
        report.figure("MB of the server and the worker", megabytes([server.process.pid, worker.process.pid]))
        report.none("trips not done", [one for one in planned.values() if one["kind"] != "done"])
    report.exit()


if __name__ == "__main__":
    main()
