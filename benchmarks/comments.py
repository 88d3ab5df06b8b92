"""Applies comments to plans, and writes each reply and difference for a model to judge.

A row has `request`, `comment` (or a list of turns), `expect`, and perhaps `data`: a table of places.
"""

import argparse
import asyncio
import os
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.understanding import PATIENCE, TODAY, Json, model_named, rows_of
from roadcrew.errors import InputError
from roadcrew.models import Model
from roadcrew.store import Database
from roadcrew.trip import Plan, plan_trip
from roadcrew.trip.brief.edits import Remark
from roadcrew.trip.brief.labels import label_of
from roadcrew.trip.plan.store import PlanStore, new_plan_id
from roadcrew.trip.revise.conversation import Answer, respond
from roadcrew.trip.understand.reading import Unanswered
from roadcrew.trip.words import Words


def brief_lines(plan: Plan) -> Iterator[str]:
    brief = plan.brief
    yield f"from {brief.origin.name if brief.origin else '-'}"
    yield f"to {', '.join(city.name for city in brief.destinations)}"
    yield f"{brief.days} days from {brief.start:%a %Y-%m-%d}"
    yield f"party: {', '.join(one.group for one in brief.travellers) or 'adult'}"
    yield f"total: {plan.total.amount} {plan.total.currency}"
    yield from (f"wish: {label_of(wish, brief.language)}" for wish in brief.wishes)


def day_lines(plan: Plan) -> Iterator[str]:
    words = Words(plan.request.language)
    for number, day in enumerate(plan.days, 1):
        stops = []
        for item in (item for item in day.items if item.kind != "transfer"):
            name = item.title or (
                words.short_name(item.place) if item.place else item.leg.mode if item.leg else ""
            )
            price = f" {item.cost.each}" * (item.kind in ("hotel", "meal"))
            kind = f"{item.meal or item.kind}: " * (item.kind != "sight")
            stops.append(f"{item.start}-{item.end} {kind}{name}{price}{' (locked)' * item.locked}")
        rides = sorted({item.leg.mode for item in day.items if item.leg and item.kind == "transfer"})
        yield f"day {number}: {'; '.join(stops)} [{', '.join(rides)}]"


def difference(old: Plan, new: Plan) -> Iterator[str]:
    for lines in (brief_lines, day_lines):
        before, after = list(lines(old)), list(lines(new))
        yield from (f"  - {line}" for line in before if line not in after)
        yield from (f"  + {line}" for line in after if line not in before)


async def reply_to(comment: str, store: PlanStore, plan_id: str, model: Model | None) -> str:
    try:
        outcome = await respond(
            store, plan_id, model, remarks=[Remark(comment=comment)], model_seconds=PATIENCE
        )
    except Unanswered as asked:
        return " | ".join([f"(asks) {asked}", *(option.label for option in asked.question.options)])
    except InputError as refusal:
        return f"(refuses) {refusal}"
    if isinstance(outcome, Answer):
        return f"(answers) {outcome.text}"
    return f"(changes) {' | '.join(outcome.changes)} {outcome.answer}"


async def report(number: int, row: Json, plan: Plan, store: PlanStore, model: Model | None) -> str:
    plan = plan.but(id=new_plan_id())
    store.add(plan)
    lines = [f"### Row {number}"]
    for comment in [row["comment"]] if isinstance(row["comment"], str) else row["comment"]:
        try:
            reply = await reply_to(comment, store, plan.id, model)
        except Exception as error:  # noqa: BLE001 - one crash must not cost the other rows
            reply = f"(crashes) {error!r}"
        lines += [f"COMMENT: {comment}", f"REPLY: {reply}"]
    changed = list(difference(plan, store.load(plan.id)))
    return "\n".join([*lines, f"EXPECTED: {row['expect']}", *(changed or ["  The plan is unchanged."])])


async def run(rows: list[Json], plans: list[Plan], model: Model | None) -> None:
    at_once = asyncio.Semaphore(100 if model and not model.small else 1)
    with Database.open() as database:

        async def limited(number: int) -> str:
            async with at_once:
                return await report(number + 1, rows[number], plans[number], PlanStore(database), model)

        reports = await asyncio.gather(*map(limited, range(len(rows))))
    for plan in {plan.id: plan for plan in plans}.values():
        print(f"## {plan.brief.said[0]}", *brief_lines(plan), *day_lines(plan), sep="\n", end="\n\n")
        print(*(one for one, its in zip(reports, plans, strict=True) if its is plan), sep="\n\n", end="\n\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("comments", type=Path, help="JSON lines")
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--model", default="none")
    parser.add_argument("--sample", type=int)
    options = parser.parse_args()
    rows = rows_of(options.comments)
    rows = random.Random(0).sample(rows, options.sample) if options.sample else rows
    trips = [(row["request"], row.get("data")) for row in rows]
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(ROADCREW_HOME=home, ROADCREW_OFFLINE="1")
        plans = {
            (text, table): plan_trip(text, [options.data / table] if table else [], "none", TODAY)
            for text, table in dict.fromkeys(trips)
        }
        asyncio.run(run(rows, [plans[trip] for trip in trips], model_named(options.model)))


if __name__ == "__main__":
    main()
