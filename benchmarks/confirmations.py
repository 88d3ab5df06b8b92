"""Reads sample confirmations, each beside the schema.org JSON that KDE Itinerary gets from it."""

import argparse
import asyncio
import datetime as dt
import json
from collections import Counter
from pathlib import Path
from typing import Any

from benchmarks.understanding import model_named
from roadcrew.errors import InputError
from roadcrew.trip.brief import Brief
from roadcrew.trip.brief.wishes import Appointment, BookedJourney, BookedStay
from roadcrew.trip.understand.confirmations import confirmation_files, read_confirmations

Span = tuple[str, str]  # local times, or the dates of a stay


def expected(reservations: list[dict[str, Any]]) -> list[Span]:
    def local(value: Any) -> str:
        return str(value["@value"] if isinstance(value, dict) else value or "")[:16]

    spans = []
    for one in reservations:
        thing = one.get("reservationFor", one)
        if first := one.get("checkinTime") or one.get("checkinDate"):
            spans.append((local(first)[:10], local(one.get("checkoutTime") or one["checkoutDate"])[:10]))
        else:
            spans.append(
                (local(thing.get("departureTime") or thing.get("startDate")), local(thing.get("arrivalTime")))
            )
    return sorted(set(spans))


def span_of(wish: Any) -> Span:
    def at(clock: Any) -> str:
        moment = dt.datetime.combine(wish.date, dt.time()) + dt.timedelta(minutes=clock.minutes)
        return moment.isoformat()[:16]

    if isinstance(wish, BookedStay):
        return str(wish.date), str(wish.date + dt.timedelta(wish.nights))
    if isinstance(wish, Appointment):
        return at(wish.start), ""
    assert isinstance(wish, BookedJourney)
    return at(wish.departs), at(wish.arrives) if wish.arrives else ""


def is_right(found: list[Span], wanted: list[Span]) -> bool:
    """Each journey begins with a leg and ends with one, and no leg is left out."""
    starts, ends = ({span[side] for span in wanted} for side in (0, 1))
    is_covered = all(any(first <= start <= (last or first) for first, last in found) for start in starts)
    return is_covered and all(first in starts and last in ends for first, last in found)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--model", default="none")
    parser.add_argument("--base-url")
    arguments = parser.parse_args()
    model, counts = model_named(arguments.model, arguments.base_url), Counter[str]()
    for path in sorted(path for path in arguments.folder.iterdir() if path.suffix != ".json"):
        labels = next(filter(Path.exists, (Path(f"{path}.json"), path.with_suffix(".json"))), None)
        if labels is None:
            continue
        wanted = expected(json.loads(labels.read_bytes()))
        reading = read_confirmations(
            confirmation_files([path]), Brief(language="en"), dt.date(2016, 1, 1), model
        )
        try:
            found = [span_of(wish) for wish in asyncio.run(reading).change.add]
            outcome, detail = "right" if is_right(found, wanted) else "wrong", f"{found}, not {wanted}"
        except InputError as error:
            outcome, detail = "refused", str(error)
        counts[outcome] += 1
        if outcome != "right":
            print(f"{outcome}: {path.name}: {detail}")
    print(dict(counts))


if __name__ == "__main__":
    main()
