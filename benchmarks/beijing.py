"""A five-day first visit to Beijing, beside the trips that people really made."""

import argparse
import datetime as dt
import json
import os
import tempfile
from collections import Counter
from itertools import combinations
from pathlib import Path

from roadcrew.trip import Plan, plan_trip
from roadcrew.world.names import find_named

TODAY = dt.date(2027, 3, 1)
STARTS = ("4月13日", "5月20日", "10月16日")  # a Tuesday, a Thursday and a Saturday
SIGHTS, PAIRS = 12, 10


def compare(plan: Plan, days: list[list[str]]) -> None:
    """A name is looked for as a traveller's would be. Two names of one sight are no pair."""
    day_of = {item.place.key: day.date for day in plan.days for item in day.visits if item.place}
    places = [item.place for day in plan.days for item in day.visits if item.place]
    visits = Counter(name for day in days for name in set(day))
    found = {name: place.key for name in visits if (place := find_named(name, places))}
    top = [name for name, _ in visits.most_common(SIGHTS)]
    pairs = Counter(pair for day in days for pair in combinations(sorted(set(day)), 2))
    held = [
        (a, b) for (a, b), _ in pairs.most_common() if a in found and b in found and found[a] != found[b]
    ][:PAIRS]
    apart = [f"{a}+{b}" for a, b in held if day_of[found[a]] != day_of[found[b]]]
    lacking = [name for name in top if name not in found]
    print(f"  {SIGHTS - len(lacking)} of {SIGHTS} sights (lacks {' '.join(lacking) or 'none'})")
    print(f"  {len(held) - len(apart)} of {len(held)} pairs (parts {' '.join(apart) or 'none'})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--model", default="none")
    parser.add_argument("--notes", choices=["on", "off", "written"], default="on")
    options = parser.parse_args()
    lines = (options.data / "china/beijing-routes.jsonl").read_text("utf-8").splitlines()
    days = [day for line in lines for day in json.loads(line)["days"]]
    table = options.data / "china/places/beijing.csv"
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"ROADCREW_HOME": home, "ROADCREW_NOTES": options.notes}
        for start in STARTS:
            text = f"{start}两个人第一次去北京，玩5天"
            print(text)
            compare(plan_trip(text, [table], options.model, TODAY, offline=True, fresh=True), days)


if __name__ == "__main__":
    main()
