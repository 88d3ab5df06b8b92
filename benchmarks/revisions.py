"""Random chains of edits: each version must pass the checker, and leave the rest of the plan be."""

import argparse
import datetime as dt
import os
import random
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from roadcrew import render
from roadcrew.trip import Plan, plan_trip, revise_plan
from roadcrew.trip.revise import Refusal
from roadcrew.trip.revise import edits as ed
from roadcrew.trip.revise.edits import Edit
from roadcrew.trip.revise.phrases import options_of
from roadcrew.world.clock import Clock
from roadcrew.world.money import Money

TODAY = dt.date(2027, 3, 1)
CITIES = {
    "北京": "beijing",
    "上海": "shanghai",
    "杭州": "hangzhou",
    "苏州": "suzhou",
    "成都": "chengdu",
    "深圳": "shenzhen",
}
EDITS_A_CHAIN = 5
OFFERED = " (with options)"


def random_edit(rng: random.Random, plan: Plan) -> tuple[Edit, set[int] | None]:
    """An edit, and the indexes of the days that it may change; None if it is about the whole trip."""
    days = len(plan.days)
    items = [(n, i) for n, day in enumerate(plan.days) for i in day.items if i.kind in ("sight", "meal")]
    (n, item), other = rng.choice(items), rng.randrange(days)
    elsewhere = (n + rng.randrange(1, days)) % days if days > 1 else n
    length = item.end.minutes - item.start.minutes
    hotels = [ed.Replace(item=i.id, price=rng.choice(["cheaper", "dearer"])) for _, i in plan.walk("hotel")]
    budget = Money.of(round(float(plan.total.amount) * rng.uniform(0.7, 1.6)), plan.total.currency)
    new_length = max(1, days + rng.choice([-1, 1]))
    choices: list[tuple[Edit, set[int] | None]] = [
        (ed.Replace(item=item.id), {n}),
        (ed.Remove(item=item.id), {n}),
        (ed.Add(category=rng.choice(["museum", "park", "temple", "hotpot"]), day=other + 1), {other}),
        (ed.Move(item=item.id, day=elsewhere + 1), {n, elsewhere}),
        (ed.Move(item=item.id, around=Clock.at(rng.randrange(9, 19) * 60)), {n}),
        (ed.Resize(item=item.id, minutes=max(5, length + rng.choice([-20, 30, 60]))), {n}),
        (ed.Lock(item=item.id), {n}),
        (ed.Rewrite(target=item.id, text=f"note {rng.random()}"), {n}),
        rng.choice(
            [
                *((edit, None) for edit in hotels[:1]),
                (ed.Reframe(budget=budget), None),
                (ed.Travel(mode=rng.choice(["train", "flight", "transit"])), None),
                (ed.KeepFree(day=other + 1, start=Clock("18:30"), end=Clock("24:00")), {other}),
                (ed.Reframe(pace=rng.choice(["relaxed", "normal", "packed"])), None),
                (ed.Reframe(start=plan.request.start + dt.timedelta(rng.randrange(1, 30))), None),
                (ed.Reframe(days=new_length), set(range(min(days, new_length) - 1, days + 1))),
            ]
        ),
    ]
    return rng.choice(choices)


def faults(old: Plan, new: Plan, edit: Edit, may_change: set[int] | None) -> Iterator[str]:
    if not (new.verdict and new.verdict.passed):
        yield "fails the checker"
    for n, (before, after) in enumerate(zip(old.days, new.days, strict=False)):
        if may_change is not None and n not in may_change and before != after:
            yield f"day {n + 1} changed"
    now = {i.id: (n, i.start, i.end, i.place) for n, day in enumerate(new.days) for i in day.items}
    for n, day in enumerate(old.days):
        yield from (
            f"{i.id} moved" for i in day.items if i.locked and now.get(i.id) != (n, i.start, i.end, i.place)
        )
    if isinstance(edit, ed.Add | ed.Move | ed.Resize | ed.Lock):
        yield from (f"{i.id} went unasked" for day in old.days for i in day.visits if i.id not in now)
    if len(now) != sum(len(day.items) for day in new.days):
        yield "an id is used twice"


def chain(rng: random.Random, plan: Plan) -> Iterator[tuple[Edit, str | list[str]]]:
    """Each edit with its faults, or with the refusal. It goes on until five have been made."""
    made = 0
    for _ in range(6 * EDITS_A_CHAIN):
        edit, may_change = random_edit(rng, plan)
        try:
            new = revise_plan(plan.id, edits=[edit]).plan
        except Refusal as refusal:
            yield edit, str(refusal) + OFFERED * bool(options_of(refusal))
            continue
        yield edit, list(faults(plan, new, edit, may_change))
        plan, made = new, made + 1
        if made == EDITS_A_CHAIN:
            return


def cpu_with_pdf(table: Path) -> list[float]:
    plan = plan_trip("4月7日从上海去北京玩7天，2个人，预算15000元", [table], "none", TODAY)
    seconds = []
    for _, item in list(plan.walk("sight"))[::2]:
        start = time.process_time()
        try:
            render.to_pdf(revise_plan(plan.id, "换一个", [item.id]).plan)
        except Refusal:
            continue
        seconds.append(time.process_time() - start)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--chains", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--refusals", action="store_true", help="print each, to judge whether it is fair")
    options = parser.parse_args()
    made, refused, offered, faulty = Counter[str](), Counter[str](), Counter[str](), 0
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(ROADCREW_HOME=home, ROADCREW_OFFLINE="1")
        for seed in range(options.first_seed, options.first_seed + options.chains):
            rng = random.Random(seed)
            city, days, people = rng.choice(list(CITIES)), rng.randint(2, 7), rng.randint(1, 4)
            budget = rng.choice(["", f"，预算{people * (1500 + days * rng.randrange(250, 900))}元"])
            text = f"4月{rng.randint(1, 28)}日从武汉去{city}玩{days}天，{people}个人{budget}"
            plan = plan_trip(text, [options.data / f"china/places/{CITIES[city]}.csv"], "none", TODAY)
            for edit, outcome in chain(rng, plan):
                offered[edit.op] += isinstance(outcome, str) and outcome.endswith(OFFERED)
                (refused if isinstance(outcome, str) else made)[edit.op] += 1
                if options.refusals and isinstance(outcome, str):
                    print(f"seed {seed}: {edit.op}: {outcome}")
                if outcome and isinstance(outcome, list):
                    faulty += 1
                    print(f"seed {seed}: {edit!r}: {', '.join(outcome)}")
        seconds = cpu_with_pdf(options.data / "china/places/beijing.csv")
    print(
        f"{made.total()} versions in {options.chains} chains, {faulty} with a fault; "
        f"{refused.total()} edits refused"
    )
    for op in sorted(made | refused):
        print(f"  {op:9} {made[op]:4} made {refused[op]:4} refused, {offered[op]:3} of them with options")
    print(f"A revision with its 7-day PDF: median {median(seconds):.2f} s of CPU, first {seconds[0]:.2f} s")


if __name__ == "__main__":
    main()
