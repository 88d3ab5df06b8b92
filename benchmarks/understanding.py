"""How well real and roundabout requests are understood, with no model, a small one or a capable one."""

import argparse
import asyncio
import datetime as dt
import json
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.reading import is_named
from roadcrew.errors import InputError
from roadcrew.models import LLM, Model
from roadcrew.trip.brief import Brief, request_of
from roadcrew.trip.order import Order
from roadcrew.trip.plan import Settings
from roadcrew.trip.understand.intake import take_in
from roadcrew.world.atlas import Atlas
from roadcrew.world.categories import category
from roadcrew.world.names import find_named, name_key
from roadcrew.world.place import Place

Json = dict[str, Any]
TODAY = dt.date(2027, 3, 1)
PATIENCE = 1800  # seconds, for a relay


def model_named(name: str, base_url: str | None = None) -> Model | None:
    if name == "none":
        return None
    return (
        LLM(name)
        if name.startswith("local")
        else LLM(name, base_url=base_url, timeout=PATIENCE, max_retries=3)
    )


def rows_of(path: Path) -> list[Json]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]


def misreadings(brief: Brief, labels: Json, places: list[Place]) -> Iterator[str]:
    """Only what is labelled is judged, but that a ban which nobody asked for is wrong wherever bans are."""
    request = request_of(brief)
    wanted = labels.get("destinations") or [labels["destination"]]
    found = request.destinations
    checks = {
        "origin": is_named(request.origin, labels["origin"]) if labels.get("origin") else not request.origin,
        "destinations": len(found) == len(wanted) and all(any(is_named(c, n) for c in found) for n in wanted),
        "choose": request.choose == labels.get("choose", False),
        "start": labels.get("start") in (None, request.start.isoformat()),
        "budget": "budget" not in labels
        or labels["budget"] == (request.budget and float(request.budget.amount)),
    } | {name: labels.get(name) in (None, getattr(request, name)) for name in ("days", "people", "children")}

    def holds(names: tuple[str, ...], name: str) -> bool:
        meant = find_named(name, places)
        return any(
            name_key(one) == name_key(name) or (meant and find_named(one, places) == meant) for one in names
        )

    liked = {*request.interests, *request.cuisines, *request.diets}
    liked |= {implied for kind in liked for implied in category(kind).implies}
    checks |= {f"must see {name}": holds(request.must_see, name) for name in labels.get("must_see", ())}
    checks |= {f"ruled out {name}": holds(request.avoid_places, name) for name in labels.get("ruled_out", ())}
    checks |= {f"likes {kind}": kind in liked for kind in labels.get("likes", ())}
    checks |= {f"dislikes {kind}": kind in request.avoid for kind in labels.get("dislikes", ())}
    checks |= {f"banned {name}": not holds(request.avoid_places, name) for name in labels.get("must_see", ())}
    checks |= {f"banned {kind}": kind not in request.avoid for kind in labels.get("likes", ())}
    return (name for name, is_right in checks.items() if not is_right)


async def outcome(labels: Json, model: Model | None) -> tuple[str, str]:
    """right; asked; doubted, if wrong with a doubt shown; or silent. And what was wrong."""
    order = Order(plan_id="benchmark", text=labels["text"], settings=Settings(today=TODAY, offline=True))
    with Atlas((), True, TODAY, order.language) as atlas:
        try:
            brief = (await take_in(order, atlas, model)).brief
        except InputError as question:
            return "asked", str(question)
        places = [place for city in brief.destinations for place in (await atlas.survey(city)).places]
    wrong = "; ".join(misreadings(brief, labels, places))
    return "right" if not wrong else "doubted" if brief.doubts else "silent", wrong


async def run(rows: list[Json], model: Model | None, shows_misses: bool) -> None:
    at_once = asyncio.Semaphore(100 if model and not model.small else 1)

    async def limited(row: Json) -> tuple[str, str]:
        async with at_once:
            return await outcome(row, model)

    results = await asyncio.gather(*map(limited, rows))
    for row, (result, why) in zip(rows, results, strict=True):
        if shows_misses and result != "right":
            print(f"{result}: {why}\n  {row['text']}")
    counts = Counter(result for result, _ in results)
    print(
        len(rows),
        "requests:",
        ", ".join(f"{name} {n} ({n / len(rows):.0%})" for name, n in counts.most_common()),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("requests", type=Path, help="JSON lines: `text`, and its labels")
    parser.add_argument("--model", default="none")
    parser.add_argument("--second-half", action="store_true", help="the first may have guided fixes")
    parser.add_argument("--sample", type=int)
    parser.add_argument("--misses", action="store_true", help="print them, and so retire the set")
    options = parser.parse_args()
    rows = rows_of(options.requests)
    rows = rows[len(rows) // 2 :] if options.second_half else rows
    rows = random.Random(0).sample(rows, options.sample) if options.sample else rows
    asyncio.run(run(rows, model_named(options.model), options.misses))


if __name__ == "__main__":
    main()
