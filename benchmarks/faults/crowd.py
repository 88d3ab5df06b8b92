"""Fifty users plan trip after trip on one `serve`, with a model that takes 500 ms. Linux only."""

import argparse
import itertools
import re
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median, quantiles

import httpx2

from benchmarks.faults.rig import Report, SlowModel, cpu_seconds, megabytes, request, scratch
from roadcrew.store import Database
from tests.support.processes import Traveller, serve

MOST_SLOWDOWN = 5
MOST_GROWTH = 1.1
READ_PAUSE = 0.05


def time_reads(url: str, headers: dict, paths: dict[str, str], stop: Path) -> dict[str, list[float]]:
    """In a process of its own, so that it times the server and not the crowd's threads. In milliseconds."""
    times = {name: [] for name in paths}
    with httpx2.Client(base_url=url, headers=headers, timeout=300, trust_env=False) as client:
        for name, path in itertools.cycle(paths.items()):
            if stop.exists():
                break
            started = time.perf_counter()
            client.get(path).raise_for_status()
            times[name].append(1000 * (time.perf_counter() - started))
            time.sleep(READ_PAUSE)
    return times


class Crowd:
    def __init__(self, pids: list[int], plans: int) -> None:
        self._pids, self._numbers = pids, iter(range(plans))
        self._latest: dict[Traveller, dict] = {}
        self.errors, self.leaks, self.memory, self.waits, self.peeks = [], [], [], [], []

    def run(self, users: list[Traveller]) -> None:
        pool = ThreadPoolExecutor(len(users))
        try:
            list(pool.map(self._use, users))
        finally:
            list(self._numbers)  # If interrupted, leave the users nothing more to ask.
            pool.shutdown(wait=False)

    def _use(self, user: Traveller) -> None:
        own = set()
        for number in self._numbers:
            try:
                started, turn = time.monotonic(), user.ask(request(number))
                own.add(turn["conversation"])
                self._follow(user, turn, number)
                self.waits.append(time.monotonic() - started)
                self._latest[user] = turn
                if {one["id"] for one in user.read("/api/conversations")} != own:
                    self.leaks.append("the list")
                self._peek(user, number)
            except httpx2.HTTPError as error:
                self.errors.append(repr(error))
            self.memory.append(megabytes(self._pids))

    def _follow(self, user: Traveller, turn: dict, number: int) -> None:
        if (outcome := user.outcome(turn))["kind"] != "done":
            self.errors.append(outcome["text"])
            return
        path = f"/api/conversations/{turn['conversation']}"
        if [one["said"] for one in user.read(path)["turns"]] != [request(number)]:
            self.leaks.append("a conversation")
        user.read(f"{path}/versions/1")

    def _peek(self, user: Traveller, number: int) -> None:
        if others := [turn for owner, turn in list(self._latest.items()) if owner is not user]:
            turn = others[number % len(others)]
            trip = f"/api/conversations/{turn['conversation']}"
            for path in (trip, f"{trip}/versions/1", f"/api/jobs/{turn['id']}/events"):
                self.peeks.append(path)
                if user.get(path).status_code != 404:
                    self.leaks.append(path)


def compare(report: Report, idle: dict[str, list[float]], busy: dict[str, list[float]]) -> None:
    for name in idle:
        for label, figure in (
            ("median", median),
            ("95th percentile", lambda times: quantiles(times, n=20)[-1]),
        ):
            before, during = figure(idle[name]), figure(busy[name])
            text = f"{before:.1f} ms idle, {during:.1f} ms busy, {during / before:.1f} times"
            report.figure(f"reading {name}, {label}", text, during <= MOST_SLOWDOWN * before)


def judge_memory(report: Report, samples: list[list[int]]) -> None:
    """The first fifth is for loading and for filling caches."""
    size = len(samples) // 5
    for name, series in zip(("server", "job process"), zip(*samples, strict=True), strict=True):
        fifths = [round(median(series[at : at + size])) for at in range(0, 5 * size, size)]
        report.figure(
            f"MB of the {name}, by fifths of the plans", fifths, fifths[-1] <= MOST_GROWTH * fifths[1]
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--users", type=int, default=50)
    parser.add_argument("--plans", type=int, default=1000)
    options, report = parser.parse_args(), Report()
    timer = ProcessPoolExecutor(1, get_context("spawn"))
    with SlowModel() as model, scratch(model) as home, Database.open() as database, serve() as server, timer:
        reader, *users = (Traveller(server.url, database, f"user{n}") for n in range(options.users + 1))
        reader.outcome(turn := reader.ask(request(0)))
        trip = f"/api/conversations/{turn['conversation']}"
        paths = {"the history": "/api/conversations", "a conversation": trip, "a guide": f"{trip}/versions/1"}
        crowd = Crowd(server.pids, options.plans)

        def reads_during(name, work):
            times = timer.submit(time_reads, server.url, dict(reader.headers), paths, home / name)
            try:
                work()
            finally:
                (home / name).touch()
            return times.result()

        idle, started = reads_during("idle", lambda: time.sleep(15)), time.monotonic()
        busy = reads_during("busy", lambda: crowd.run(users))
        report.figure(
            "plans", f"{len(crowd.waits)} by {len(users)} users in {time.monotonic() - started:.0f} s"
        )
        report.figure("median wait for a plan", f"{median(crowd.waits):.1f} s")
        costs = [cpu_seconds(pid) / options.plans for pid in server.pids]
        report.figure("CPU a plan", "{:.2f} s in the server, {:.2f} s in its job process".format(*costs))
        report.figure("model calls a plan", round(len(model.calls) / options.plans, 1))
        report.figure("stored a plan", f"{(home / 'roadcrew.db').stat().st_size // options.plans // 1000} kB")
        report.none("errors", crowd.errors + re.findall(r"Traceback|.*waits for.*", server.output))
        report.none(f"sights of another's trip, in {len(crowd.peeks)} tries", crowd.leaks)
        compare(report, idle, busy)
        judge_memory(report, crowd.memory)
    report.exit()


if __name__ == "__main__":
    main()
