"""Estimated Chinese high-speed fares and times, against the real medians in china/rail-fares.csv."""

import argparse
import csv
import datetime as dt
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from roadcrew.world.cities import find_city
from roadcrew.world.travel import journeys


class Comparison(NamedTuple):
    pair: str
    real_yuan: float
    yuan: float
    real_minutes: int
    minutes: int


def comparisons(data: Path) -> Iterator[Comparison]:
    for row in csv.DictReader((data / "china/rail-fares.csv").read_text("utf-8").splitlines()):
        origin, destination = find_city(row["origin"]), find_city(row["destination"])
        train = next(j for j in journeys(origin, destination, dt.date(2027, 3, 1), "en") if j.mode == "train")
        pair = f"{origin.name}–{destination.name}"
        yield Comparison(
            pair, float(row["yuan"]), float(train.fare.amount), int(row["minutes"]), train.minutes
        )


def median_errors(data: Path) -> tuple[float, float]:
    """Of the fare and of the time, as shares of the real figure."""
    rows = list(comparisons(data))
    return (
        median(abs(row.yuan / row.real_yuan - 1) for row in rows),
        median(abs(row.minutes / row.real_minutes - 1) for row in rows),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    data = parser.parse_args().data
    for row in comparisons(data):
        print(
            f"{row.pair:20} ¥{row.yuan:5.0f} for ¥{row.real_yuan:5.0f} ({row.yuan / row.real_yuan - 1:+4.0%})"
            f"   {row.minutes:3} min for {row.real_minutes:3} ({row.minutes / row.real_minutes - 1:+4.0%})"
        )
    print("Median error: fare {:.1%}, time {:.1%}".format(*median_errors(data)))


if __name__ == "__main__":
    main()
