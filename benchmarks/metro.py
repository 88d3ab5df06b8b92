"""Plans real requests that ask for the metro, and judges their rides against the tables of stations."""

import argparse
import csv
import re
import time
from collections import Counter, defaultdict
from math import cos, hypot, radians
from pathlib import Path

from benchmarks.understanding import TODAY, rows_of
from roadcrew.errors import InputError
from roadcrew.trip import plan_trip
from roadcrew.trip.plan import Plan
from roadcrew.world.leg import Stop

CITIES = {
    "北京": "beijing",
    "上海": "shanghai",
    "深圳": "shenzhen",
    "成都": "chengdu",
    "杭州": "hangzhou",
    "苏州": "suzhou",
}
LONG_KM, SERVED_KM = 2.0, 1.0
ASKS = re.compile("(?<!不坐)地铁(?!站|口|附近)")


def km(a: Stop, lat: float, lon: float) -> float:
    return 111.2 * hypot(a.lat - lat, (a.lon - lon) * cos(radians(lat)))


def judged(plan: Plan, table: Path) -> Counter[str]:
    with table.open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    lines = defaultdict(set)
    for row in rows:
        lines[row["line"]].add(row["name"])
    spots, counts = [(float(row["lat"]), float(row["lon"])) for row in rows], Counter[str]()
    for leg in (item.leg for _, item in plan.walk("transfer") if item.leg):
        for ride in leg.rides:
            counts["rides"] += 1
            counts["rides that are not in the table"] += not {ride.board, ride.alight} <= lines[ride.line]
        is_served = all(any(km(end, *spot) <= SERVED_KM for spot in spots) for end in (leg.start, leg.end))
        if is_served and km(leg.start, leg.end.lat, leg.end.lon) > LONG_KM:
            counts["served transfers over 2 km"] += 1
            counts["of those, by metro"] += bool(leg.rides)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data-root", type=Path, default=Path("../shared/data"))
    root = parser.parse_args().data_root
    counts, seconds, warm = Counter[str](), [0.0, 0.0], set()
    for row in rows_of(root / "requests/chinatravel-human-zh.jsonl"):
        if not (ASKS.search(row["text"]) and (city := CITIES.get(row["destination"]))):
            continue
        places, metro = (root / "china" / kind / f"{city}.csv" for kind in ("places", "metro"))
        try:
            for n, data in enumerate(([places], [places, metro])):
                if (city, n) not in warm:  # The first plan from these files reads them.
                    plan_trip(f"{row['destination']}一日游", data, "none", TODAY, offline=True, fresh=True)
                    warm.add((city, n))
                started = time.process_time()
                plan = plan_trip(row["text"], data, "none", TODAY, offline=True, fresh=True)
                seconds[n] += time.process_time() - started
        except InputError:
            counts["requests with no plan"] += 1
            continue
        counts.update(
            {"requests": 1, city: 1, "plans that fail their own check": bool(plan.verdict.problems)}
        )
        counts.update(judged(plan, metro))
    for name, count in sorted(counts.items()):
        print(f"{count:5} {name}")
    print(f"CPU: {seconds[0]:.1f} s with no network, and {seconds[1] / seconds[0]:.2f} times that with one")


if __name__ == "__main__":
    main()
