"""How often the rules read a request as its labels do: python -m benchmarks.reading"""

import argparse
import datetime as dt
import json
import re
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from roadcrew.errors import InputError
from roadcrew.trip import read_request
from roadcrew.trip.brief import Request
from roadcrew.world.categories import mentions
from roadcrew.world.cities import as_city
from roadcrew.world.gazetteer import key_of, towns_named
from roadcrew.world.place import City

EVERYDAY = Path(__file__).resolve().with_name("reading_everyday.jsonl")
MAIN_FIELDS = ("origin", "destination", "days", "budget")
COLUMNS = ("all four", *MAIN_FIELDS, "people", "start", "must-sees", "wishes", "region")
MANNERS = {"高铁": "train", "飞机": "flight", "自驾": "car", "慢游": "relaxed", "特种兵式": "packed"}


class Case(NamedTuple):
    text: str
    today: dt.date
    labels: dict[str, Any]


def request_sets(data: Path) -> Iterator[tuple[str, list[Case]]]:
    def rows(name: str | Path) -> list[dict[str, Any]]:
        return [json.loads(line) for line in (data / name).read_text("utf-8").splitlines()]

    for language in ("zh", "en"):
        cases = [
            Case(
                row[language],
                dt.date(2025, 9, 1),
                row | {"destinations": [row["destination"]], "currency": "CNY"},
            )
            for row in rows("china/requests.jsonl")
        ]
        yield f"china-{language}", cases
    for name, today in [
        ("deepplanning-zh", dt.date(2025, 11, 1)),
        ("deepplanning-en", dt.date(2025, 11, 1)),
        ("travelplanner-en", dt.date(2022, 3, 1)),
    ]:
        yield name, [Case(row["query"], today, row) for row in rows(f"requests/{name}.jsonl")]
    real = [
        Case(row["text"], dt.date(2025, 4, 1), row | {"destinations": [row["destination"]]})
        for row in rows("requests/chinatravel-human-zh.jsonl")
    ]
    yield "chinatravel-first-half", real[: len(real) // 2]
    yield "chinatravel-second-half", real[len(real) // 2 :]
    yield "everyday", [Case(row["query"], dt.date(2026, 3, 4), row) for row in rows(EVERYDAY)]


def is_named(city: City | None, label: str) -> bool:
    """The labels give bare names, so this cannot tell a city from its namesake."""
    towns = {as_city(town, "en").id for town, is_own_name in towns_named(key_of(label)) if is_own_name}
    return city is not None and city.id in towns


def judge(request: Request, labels: dict[str, Any]) -> Iterator[tuple[str, bool]]:
    """One verdict a labelled field, and one for each labelled wish. No budget must be read as none."""
    yield "origin", is_named(request.origin, labels["origin"]) if labels["origin"] else not request.origin
    wanted = labels["destinations"]
    if labels.get("destination_is_state"):
        yield "destination", key_of(request.region) == key_of(wanted[0])
        inside = [city for city in request.destinations if city.region == wanted[0]]
        yield "region", len(inside) == len(request.destinations) == labels["n_cities"]
    else:
        found = request.destinations
        yield "destination", len(found) == len(wanted) and all(map(is_named, found, wanted))
    yield "days", request.days == labels["days"]
    if "budget" in labels:
        budget = request.budget and (request.budget.amount, request.budget.currency)
        yield "budget", budget == (labels["budget"] and (labels["budget"], labels["currency"]))
    if labels["people"] and "people_not_stated" not in labels.get("flags", ()):
        yield "people", request.people == labels["people"]
    if "start_date" in labels:
        yield "start", request.start.isoformat() == labels["start_date"]
    for name in labels.get("must_visit") or ():
        if name in request.text:
            yield "must-sees", name in request.must_see
    yield from judge_wishes(request, labels.get("wishes", {}))


def judge_wishes(request: Request, wishes: dict[str, dict[str, list[str]]]) -> Iterator[tuple[str, bool]]:
    """Only the labels that have a field to go in. Some labels go beyond the text, and count as misses."""
    wanted = {*request.interests, *request.cuisines, *request.diets, *request.hotel_wishes}
    read = {
        "preferences": wanted | {request.transport, request.pace},
        "constraints": {*request.avoid, *request.avoid_transport},
    }
    for group in wishes.values():
        for side, labels in group.items():
            for label in labels:
                ids = {MANNERS[label]} if label in MANNERS else {id for *_, id in mentions(label)}
                if ids:
                    yield "wishes", bool(ids & read[side])


def verdicts(case: Case) -> list[tuple[str, bool]]:
    try:
        found = list(judge(read_request(case.text, case.today), case.labels))
    except InputError:
        found = [(field, False) for field in MAIN_FIELDS]
    main = MAIN_FIELDS if "budget" in case.labels else (*MAIN_FIELDS, "people")
    return [*found, ("all four", all(is_right for field, is_right in found if field in main))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument(
        "--misses", nargs="*", default=(), metavar="FIELD", help="print the cases that miss these"
    )
    parser.add_argument("--sets", default="", metavar="REGEX", help="only the sets whose names match")
    options = parser.parse_args()
    print(f"| Set | Requests | {' | '.join(COLUMNS)} | ms each |\n|{'---|' * (len(COLUMNS) + 3)}")
    for name, cases in request_sets(options.data):
        if not re.search(options.sets, name):
            continue
        right, asked, began = Counter(), Counter(), time.process_time()
        for case in cases:
            for field, is_right in verdicts(case):
                right[field] += is_right
                asked[field] += 1
                if not is_right and field in options.misses:
                    print(f"{case.labels['id']} {field}: {case.text!r}")
        cells = [f"{right[field] / asked[field]:.1%}" if asked[field] else "" for field in COLUMNS]
        milliseconds = 1000 * (time.process_time() - began) / len(cases)
        print(f"| {name} | {len(cases)} | {' | '.join(cells)} | {milliseconds:.0f} |")


if __name__ == "__main__":
    main()
