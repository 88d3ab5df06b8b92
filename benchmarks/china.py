"""Plans the China requests in both languages with no model, and has china_judge.py judge each plan."""

import argparse
import datetime as dt
import json
import os
import random
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

from benchmarks.china_judge import FILES, Json, Judge, Judgement, name_of

TODAY = dt.date(2026, 9, 1)


class Result(NamedTuple):
    id: str  # such as "T0001/zh"
    judgement: Judgement


def planned(labels: Json, language: str, data: Path) -> Json:
    from roadcrew.trip import plan_trip

    table = data / f"china/places/{FILES[labels['destination']]}.csv"
    with tempfile.TemporaryDirectory() as home:  # so that no request is answered from the store
        os.environ["ROADCREW_HOME"] = home
        plan = plan_trip(labels[language], data=[table], model="none", today=TODAY, offline=True)
    return json.loads(plan.model_dump_json())


def judged(case: tuple[Json, str], data: Path) -> Result:
    labels, language = case
    try:
        plan = planned(labels, language, data)
    except Exception as error:  # noqa: BLE001 - whatever stops a plan is that request's failure
        judgement = Judgement([("no plan", f"{type(error).__name__}: {error}")], False, 0, None, 0)
    else:
        judgement = Judge(plan, labels, data).judgement()
        problems = (plan["verdict"] or {"problems": [{"rule": 0, "message": "not checked"}]})["problems"]
        judgement.faults.extend(("own checker", f"{one['rule']}. {one['message']}") for one in problems)
    return Result(f"{labels['id']}/{language}", judgement)


def show(labels: Json, language: str, data: Path) -> None:
    plan = planned(labels, language, data)
    print(labels[language])
    for day in plan["days"]:
        print(day["date"], day["title"])
        for item in day["items"]:
            what = item["leg"]["mode"] if item["leg"] else item["meal"] or item["kind"]
            about = f"{item['leg']['km']:.1f} km" if item["kind"] == "transfer" else name_of(item)
            print(f"  {item['start']}-{item['end']} {what:7} ¥{item['cost']['amount']:5} {about}")
    print("total", plan["total"]["amount"], *(f"\nunmet: {u['wish']}: {u['reason']}" for u in plan["unmet"]))
    print(Judge(plan, labels, data).judgement(), (plan["verdict"] or {}).get("problems"), sep="\n")


def share(part: int, whole: int) -> str:
    return f"{part}/{whole} ({part / whole:.1%})" if whole else "none"


def report(results: list[Result], listed: int) -> None:
    for rule in (*Judge.RULES, "own checker", "no plan"):
        failing = [(id, [what for name, what in one.faults if name == rule]) for id, one in results]
        failing = [(id, faults) for id, faults in failing if faults]
        print(f"{rule:12} {share(len(results) - len(failing), len(results))}")
        for id, faults in failing[:listed]:
            print(f"    {id} {'; '.join(faults[:2])[:150]}")

    plans = [one for _, one in results if one.spent]
    within, short = ([one for one in plans if one.shortfall == flag] for flag in (False, True))
    print("\nPass every check:", share(sum(not one.faults for _, one in results), len(results)))
    passes = Counter((id[-2:], not one.faults) for id, one in results)
    for language in sorted({language for language, _ in passes}):
        print(
            f"  {language}:", share(passes[language, True], passes[language, True] + passes[language, False])
        )
    print("  within budget:", share(sum(not one.faults for one in within), len(within)))
    print("  with a shortfall:", share(sum(not one.faults for one in short), len(short)))
    if within:
        print(f"Spent, of a budget that fits: median {median(one.spent for one in within):.0%}")
    if interests := {id: one.interest for id, one in results if one.interest is not None}:
        under = [id for id, matched in interests.items() if matched < 0.5]
        print(f"Sights that match an interest: mean {mean(interests.values()):.0%}")
        print("  at least half in", share(len(interests) - len(under), len(interests)), *under[:listed])
    if plans:
        print(f"Famous sights covered: mean {mean(one.famous for one in plans):.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--sample", type=int, metavar="N", help="only N plans, drawn at random")
    parser.add_argument("--seed", type=int, default=0, help="of the sample")
    parser.add_argument("--city", choices=[*FILES, *FILES.values()], help="only this destination")
    parser.add_argument("--language", choices=["zh", "en"])
    parser.add_argument(
        "--show", metavar="ID", nargs="+", help="print these plans, such as T0001 or T0001/en"
    )
    parser.add_argument("--list", type=int, default=8, metavar="N", help="failures to list for each rule")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()

    lines = (options.data / "china/requests.jsonl").read_text("utf-8").splitlines()
    requests = {labels["id"]: labels for labels in map(json.loads, lines)}
    if options.show:
        for id, _, language in (name.partition("/") for name in options.show):
            if id not in requests or language not in ("", "zh", "en"):
                parser.error(f"there is no request {id}/{language}")
            show(requests[id], language or options.language or "zh", options.data)
        return
    cases = [
        (labels, language)
        for labels in requests.values()
        for language in ([options.language] if options.language else ["zh", "en"])
        if options.city in (None, labels["destination"], FILES[labels["destination"]])
    ]
    if options.sample:
        cases = random.Random(options.seed).sample(cases, min(options.sample, len(cases)))
    with ProcessPoolExecutor(options.jobs) as pool:
        report(list(pool.map(partial(judged, data=options.data), cases, chunksize=4)), options.list)


if __name__ == "__main__":
    main()
