"""Time and memory to plan seven days with no model, from a city's table and from ten times its places."""

import argparse
import asyncio
import csv
import datetime as dt
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from typing import NamedTuple

REQUEST = "两个人3月1日从上海去杭州玩7天，预算9000元，喜欢历史古迹和自然风光"
WARM_UP = "两个人3月1日从上海去苏州玩2天"
TODAY = dt.date(2027, 1, 10)


class Figures(NamedTuple):
    plan_cpu: float
    check_cpu: float
    command_wall: float
    command_cpu: float
    megabytes: float


def enlarge(table: Path, to: Path, times: int) -> None:
    """Each place gains copies up to 3 km off. Their names differ, so that none is merged away."""
    rng = random.Random(0)
    rows = list(csv.DictReader(table.read_text("utf-8-sig").splitlines()))
    copies = [
        row
        | {"name": "".join(chr(rng.randrange(0x4E00, 0x9FA5)) for _ in range(3)) + row["name"]}
        | {axis: f"{float(row[axis]) + rng.uniform(-0.027, 0.027):.6f}" for axis in ("lat", "lon")}
        for _ in range(times - 1)
        for row in rows
        if row["kind"] != "station"
    ]
    with to.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows + copies)


def in_process(table: Path, other_city: Path) -> tuple[float, float]:
    """CPU seconds for `plan_trip`, reading the table included, and for the check alone.

    A trip to another city loads the libraries first, and leaves nothing of this table in any cache.
    """
    from roadcrew.trip import plan_trip
    from roadcrew.trip.check import check
    from roadcrew.world.atlas import Atlas

    with tempfile.TemporaryDirectory() as home:
        os.environ["ROADCREW_HOME"] = home
        plan_trip(WARM_UP, data=[other_city], model="none", today=TODAY, offline=True)
        began = time.process_time()
        plan = plan_trip(REQUEST, data=[table], model="none", today=TODAY, offline=True)
        planning = time.process_time() - began
        with Atlas([str(table)], True, TODAY, "zh") as atlas:
            survey = asyncio.run(atlas.survey(plan.days[0].city))
    began = time.process_time()
    verdict = check(plan, [survey])
    checking = time.process_time() - began
    if not verdict.passed:
        raise SystemExit(f"The plan from {table.name} fails the checker: {verdict.problems[0].message}")
    return planning, checking


def whole_command(table: Path) -> tuple[float, float, float]:
    """Wall seconds, CPU seconds and peak megabytes, from an empty home and with every output file written."""
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile() as output:
        command = [Path(sys.executable).with_name("roadcrew"), "trip", REQUEST, "--data", table, "--json"]
        command += ["--model", "none", "--offline", "--today", str(TODAY), "--out", Path(home, "out")]
        began = time.perf_counter()
        environment = os.environ | {"ROADCREW_HOME": home}
        child = subprocess.Popen(command, env=environment, stdout=output, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        wall = time.perf_counter() - began
        output.seek(0)
        if status or len(json.load(output)["days"]) != 7:
            raise SystemExit(f"This failed: {' '.join(map(str, command))}")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    return wall, usage.ru_utime + usage.ru_stime, megabytes


def measure(table: Path, other_city: Path) -> Figures:
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        cpu = fresh.submit(in_process, table, other_city).result()
    return Figures(*cpu, *whole_command(table))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    table, other_city = (options.data / f"china/places/{city}.csv" for city in ("hangzhou", "suzhou"))
    with tempfile.TemporaryDirectory() as folder:
        tenfold = Path(folder, "tenfold.csv")
        enlarge(table, tenfold, 10)
        runs = [(measure(table, other_city), measure(tenfold, other_city)) for _ in range(options.runs)]
    labels = ("plan, CPU s", "check, CPU s", "command, wall s", "command, CPU s", "command, peak MB")
    print(f"{f'median of {options.runs}':18}{'table':>9}{'tenfold':>9}{'ratio':>7}")
    for n, label in enumerate(labels):
        small, large = (median(run[size][n] for run in runs) for size in (0, 1))
        print(f"{label:18}{small:9.3f}{large:9.3f}{large / small:7.2f}")


if __name__ == "__main__":
    main()
