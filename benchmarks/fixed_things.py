"""Plans requests that have fixed things, and counts the broken ones. docs/bookings.md has the format."""

import argparse
import asyncio
import datetime as dt
import json
from collections import Counter
from pathlib import Path
from typing import Any

from benchmarks.fixed_things_judge import faults_of
from benchmarks.understanding import TODAY, Json, model_named, rows_of
from roadcrew.errors import InputError
from roadcrew.models import Model
from roadcrew.models.blocking import run_blocking
from roadcrew.store import Database
from roadcrew.trip.api import carry_out, order_for
from roadcrew.trip.brief import Brief
from roadcrew.trip.plan import Plan
from roadcrew.trip.plan.store import PlanStore
from roadcrew.trip.understand.confirmations import read_confirmations


async def planned(row: dict[str, Any], model: Model | None, root: Path) -> Plan:
    today = dt.date.fromisoformat(row["today"]) if "today" in row else TODAY
    order = order_for(row["text"], [root / path for path in row.get("data", ())], model, today, offline=True)
    documents = [(f"booking {n}", text.encode()) for n, text in enumerate(row.get("bookings", ()), 1)]
    if documents:
        confirmed = await read_confirmations(
            documents, Brief(language=order.language), today, model, order.text
        )
        order = order.but(change=confirmed.change)
    with Database.open() as database:
        return await carry_out(order.but(fresh=True, model_seconds=3600), model, PlanStore(database))


async def all_planned(rows: list[Json], model: Model | None, root: Path) -> list[Plan | InputError]:
    """Side by side, since a relay is slow to answer."""

    async def one(row: Json) -> Plan | InputError:
        try:
            return await planned(row, model, root)
        except InputError as error:
            return error

    return await asyncio.gather(*map(one, rows)) if model else [await one(row) for row in rows]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("requests", type=Path)
    parser.add_argument("--model", default="none")
    parser.add_argument("--base-url")
    parser.add_argument("--data-root", type=Path, default=Path("../shared/data"))
    parser.add_argument("--only", type=int, nargs="*", help="Line numbers.")
    parser.add_argument("--plans", type=Path, help="A folder to save the plans in.")
    arguments = parser.parse_args()
    model, counts = model_named(arguments.model, arguments.base_url), Counter[str]()
    rows = dict(enumerate(rows_of(arguments.requests), 1))
    rows = {number: rows[number] for number in arguments.only or rows}
    outcomes = run_blocking(all_planned(list(rows.values()), model, arguments.data_root))
    for (number, row), outcome in zip(rows.items(), outcomes, strict=True):
        counts.update({"requests": 1, "fixed things": len(row["fixed"])})
        if isinstance(outcome, InputError):
            print(f"{number}: no plan: {outcome}")
            counts["requests with no plan"] += 1
            continue
        text = outcome.model_dump_json()
        if arguments.plans:
            arguments.plans.mkdir(parents=True, exist_ok=True)
            (arguments.plans / f"{number}.json").write_text(text, "utf-8")
        plan = json.loads(text)
        broken = [(thing, faults) for thing in row["fixed"] if (faults := faults_of(plan, thing))]
        is_flagged = plan["brief"]["doubts"] or any(wish["status"] == "unmet" for wish in plan["wishes"])
        counts.update({"fixed things broken": len(broken), "requests with all kept": int(not broken)})
        counts["requests broken with no doubt or unmet wish shown"] += bool(broken and not is_flagged)
        counts["plans that fail their own check"] += bool(plan["verdict"]["problems"])
        for thing, faults in broken:
            print(f"{number}: {json.dumps(thing, ensure_ascii=False)}: {'; '.join(faults)}")
    for name, count in counts.items():
        print(f"{count:4} {name}")


if __name__ == "__main__":
    main()
