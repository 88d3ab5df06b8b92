"""Plans from live sources that queue, fail and refuse, played on loopback.

python -m benchmarks.sources [bad_days] [failures] [preview]
"""

import argparse
import asyncio
import datetime as dt
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import NamedTuple
from unittest.mock import patch

from roadcrew.errors import InputError
from roadcrew.render.gather import gather_artwork
from roadcrew.store import Database
from roadcrew.tables import table
from roadcrew.trip.api import carry_out, order_for
from roadcrew.trip.plan import Plan
from roadcrew.trip.plan.store import PlanStore
from roadcrew.world.atlas import Atlas
from tests.support.services import FAILURES, SERVICES, Services
from tests.support.services.clock import fast_forward
from tests.support.services.public import BadDay, broken_rules

# Two days that straddle the end of the forecast, with a budget that needs a rate.
REQUEST = f"2 days in Helsinki from {dt.date.today() + dt.timedelta(days=15)}, budget 1500 USD"
NO_TILES = {"ROADCREW_TILES_URL": "off"}
# The share of Overpass's queries that get a 504, more variables, and changes to Overpass's settings.
CONDITIONS = {
    "half": (0.5, {}, {}),
    "down": (1.0, {}, {}),
    "no_tiles": (0.5, NO_TILES, {}),
    "impatient": (0.5, NO_TILES, {"tries": 1, "timeout": 10}),
}


class Trial(NamedTuple):
    plan: Plan | None
    seconds: float  # simulated, until the plan
    requests: int  # to Overpass
    broken: list[str]

    @property
    def is_whole(self) -> bool:
        """It passes the checker, has a sight each day, and its every stop is a record of a source."""
        if not (self.plan and self.plan.verdict and self.plan.verdict.passed):
            return False
        stops = [item for _, item in self.plan.walk("sight", "meal", "hotel")]
        return (
            all(any(item.kind == "sight" for item in day.items) for day in self.plan.days)
            and {item.kind for item in stops} == {"sight", "meal", "hotel"}
            and all(item.place and item.place.standing == "sourced" for item in stops)
        )


def trial(data: Path, prepare: Callable[[Services], object], variables: dict[str, str]) -> Trial:
    """A plan and its guide's photos and streets, from an empty cache and with the notes off."""

    async def run(home: str) -> Trial:
        async with Services(data).serving() as services:
            own = {
                "ROADCREW_HOME": home,
                "ROADCREW_DATABASE": "",
                "ROADCREW_NOTES": "off",
                "AMAP_API_KEY": "",
            }
            with patch.dict(os.environ, services.environment | own | variables), Database.open() as database:
                prepare(services)
                started = time.time()
                try:
                    plan = await carry_out(
                        order_for(REQUEST, (), None, None, False), None, PlanStore(database)
                    )
                except InputError:
                    plan = None
                seconds = time.time() - started
                if plan:
                    await gather_artwork(plan, Atlas(database=database))
            return Trial(plan, seconds, len(services.asked("overpass")), broken_rules(services))

    with tempfile.TemporaryDirectory() as home:
        return fast_forward(run(home))


def bad_days(options: argparse.Namespace) -> None:
    print("| Condition | Runs | Whole plans | Broke a rule | Median s | Longest s | Overpass requests |")
    for name in options.conditions:
        share, variables, overpass = CONDITIONS[name]
        trials = []
        for seed in range(*options.seeds):
            contact = {"ROADCREW_CONTACT": ""} if seed % 2 else {}
            with patch.dict(table("roadcrew.world", "services")["overpass"], overpass):
                conduct = BadDay(seed, share)
                trials.append(
                    trial(options.data, lambda s, c=conduct: setattr(s, "conduct", c), variables | contact)
                )
            last = trials[-1]
            print(name, seed, last.is_whole, round(last.seconds), last.requests, last.broken, file=sys.stderr)
        whole, broke = sum(one.is_whole for one in trials), sum(bool(one.broken) for one in trials)
        seconds, requests = [one.seconds for one in trials], median(one.requests for one in trials)
        cells = name, len(trials), whole, broke, round(median(seconds)), round(max(seconds)), requests
        print("|", " | ".join(map(str, cells)), "|", flush=True)


def failures(options: argparse.Namespace) -> None:
    print(f"| Failing | {' | '.join(FAILURES)} |")
    for service in (one for one in SERVICES if one != "amap"):
        trials = [
            trial(options.data, lambda s, failing=(service, how): s.fail(*failing), {}) for how in FAILURES
        ]
        cells = (f"{'whole' if one.is_whole else 'NOT WHOLE'}, {one.seconds:.0f} s" for one in trials)
        print(f"| {service} | {' | '.join(cells)} |", flush=True)


CHILD = """
import os, sys, time
from roadcrew.trip import plan_trip
def note(event):
    if event.kind == "timetable":
        print(time.monotonic(), time.process_time(), flush=True)
        os._exit(0)
plan_trip(sys.argv[1], model="none", on_event=note)
"""


def preview(options: argparse.Namespace) -> None:
    """From the start of a new process to its first timetable, while no source answers, and offline."""

    def first_timetable(text: str, offline: str) -> tuple[float, float]:
        with ExitStack() as stack:
            services, home = map(stack.enter_context, (Services(options.data), tempfile.TemporaryDirectory()))
            services.conduct = lambda _: asyncio.sleep(60)
            variables = (
                os.environ | services.environment | {"ROADCREW_HOME": home, "ROADCREW_OFFLINE": offline}
            )
            started = time.monotonic()
            shown, cpu = subprocess.check_output([sys.executable, "-c", CHILD, text], env=variables).split()
            return float(shown) - started, float(cpu)

    print("| Request | Sources silent, s (CPU s) | Offline, s (CPU s) |")
    for text in ("3 days in Paris", "北京玩3天"):
        best = (min(first_timetable(text, offline) for _ in range(3)) for offline in "01")
        print(f"| {text} |", " | ".join(f"{wall:.1f} ({cpu:.1f})" for wall, cpu in best), "|", flush=True)


def main() -> None:
    parts = {part.__name__: part for part in (bad_days, failures, preview)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="|".join(parts))
    parser.add_argument("--data", type=lambda path: Path(path).resolve(), default="../shared/data")
    parser.add_argument("--seeds", type=int, nargs=2, default=(0, 100), metavar=("FIRST", "END"))
    parser.add_argument("--conditions", nargs="+", choices=CONDITIONS, default=list(CONDITIONS))
    options = parser.parse_args()
    for name in options.parts or parts:
        parts[name](options)
        print()


if __name__ == "__main__":
    main()
