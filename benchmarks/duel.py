"""The crew against a plain chat answer. A third model marks both, in a random order and with no labels."""

import argparse
import asyncio
import json
import random
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

import json_repair

from benchmarks.understanding import PATIENCE, TODAY, Json, model_named, rows_of
from roadcrew.errors import InputError
from roadcrew.models import Message, Model, Request
from roadcrew.render.view import view_of
from roadcrew.store import Database
from roadcrew.trip.api import carry_out, order_for
from roadcrew.trip.plan import Plan
from roadcrew.trip.plan.store import PlanStore

CHAT = "Today is {today}. You are a helpful assistant.\n\n{text}"
JUDGE = """Today is {today}. A traveller wrote this request, and got two answers. You are that traveller, and
you know the place as a local does. Mark each from 1 to 10 by how gladly you would follow it: does it do what
was asked, pick the right things at the right times, waste no time or money, and hold up on the day? Layout
and length earn nothing.
Reply with JSON: {{"a": mark, "b": mark, "better": "a" or "b", "faults_a": "...", "faults_b": "..."}}

# Request
{text}

# Answer a
{a}

# Answer b
{b}"""
LEFT_OUT = {"packing", "credits", "notices", "lost_rows", "wishes", "also_see"}


def as_text(plan: Plan) -> Iterator[str]:
    """The guide in plain lines, without what would name its maker."""
    view = view_of(plan)
    yield from (view.title, view.summary)
    if view.choice:
        yield from (view.choice.reason, " | ".join(view.choice.columns))
        yield from (" | ".join([*(cell.text for cell in row.cells), row.note]) for row in view.choice.rows)
    for day in view.days:
        yield f"\n{day.label} {day.date} {day.title}\n{day.summary}"
        yield " · ".join((day.weather.text, *day.figures))
        for row in day.rows:
            facts = [fact.text for fact in row.facts] if row.kind in ("transfer", "journey") else []
            parts = [row.name, row.local_name, *facts, row.cost.text if row.cost else "", row.why, *row.tips]
            yield row.pause
            yield f"{row.time} {row.label if row.kind == 'meal' else ''} " + " · ".join(filter(None, parts))
    yield f"\n{view.budget.title}: " + "; ".join(
        f"{b.label} {b.total}" for b in (*view.budget.bars, view.budget.total)
    )
    yield from view.budget.notes
    for section in (*view.alerts, *view.guides, *view.sections):
        if section.id not in LEFT_OUT:
            yield from (
                f"\n{section.title}",
                *(f"- {entry.text} {entry.note.text if entry.note else ''}" for entry in section.entries),
            )


async def ask(model: Model, prompt: str) -> str:
    return (await model.complete(Request(messages=(Message("user", prompt),)), lambda _: None)).text


async def by_crew(row: Json, model: Model | None, data: Path) -> Json:
    tables = [data / name for name in row.get("data", ())]
    order = order_for(row["text"], tables, model, TODAY, True).but(fresh=True, model_seconds=4 * PATIENCE)
    with Database.open() as database:
        try:
            plan = await carry_out(order, model, PlanStore(database))
        except InputError as refusal:
            return {"text": str(refusal)}
    return {
        "text": "\n".join(filter(None, as_text(plan))),
        "usage": plan.usage.model_dump(),
        "days": len(plan.days),
    }


async def marked(row: Json, ours: str, theirs: str, judge: Model) -> Json:
    us, them = random.Random(row["text"]).sample("ab", 2)
    marks = json_repair.loads(
        await ask(judge, JUDGE.format(today=TODAY, text=row["text"], **{us: ours, them: theirs}))
    )
    return {
        "crew": marks[us],
        "chat": marks[them],
        "won": marks["better"] == us,
        "crew_faults": marks[f"faults_{us}"],
        "chat_faults": marks[f"faults_{them}"],
    }


async def run(options: argparse.Namespace) -> None:
    model, chat = model_named(options.model, options.crew_url), model_named(options.chat, options.chat_url)
    judge = model_named(options.judge, options.judge_url)

    async def bout(row: Json) -> Json:
        ours, theirs = await asyncio.gather(
            by_crew(row, model, options.data), ask(chat, CHAT.format(today=TODAY, text=row["text"]))
        )
        return row | {"ours": ours, "theirs": theirs} | await marked(row, ours["text"], theirs, judge)

    bouts = await asyncio.gather(*map(bout, rows_of(options.requests)))
    options.out.write_text(json.dumps(bouts, ensure_ascii=False, indent=1), "utf-8")
    means = {side: round(mean(one[side] for one in bouts), 2) for side in ("crew", "chat")}
    print(f"The crew won {sum(one['won'] for one in bouts)} of {len(bouts)}. Mean marks: {means}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("requests", type=Path, help="JSON lines: `text`, and any `data` files")
    parser.add_argument("out", type=Path, help="both answers, the marks and the reasons go here")
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--model", default="none", help="the crew's")
    parser.add_argument("--chat", required=True, help="the model that answers as a chat assistant")
    parser.add_argument("--judge", required=True)
    for role in ("crew", "chat", "judge"):
        parser.add_argument(f"--{role}-url", help="where that model is served")
    asyncio.run(run(parser.parse_args()))


if __name__ == "__main__":
    main()
