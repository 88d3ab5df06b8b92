"""The trip crew with a model. `tokens` counts what it asks of a stand-in; `real` runs an embedded model."""

import argparse
import datetime as dt
import json
import os
import random
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import mean, median
from unittest.mock import patch

from benchmarks.china_judge import FILES, Json, Judge
from roadcrew.models import Model, resolve_model
from roadcrew.trip import plan_trip
from tests.support.able_model import answer
from tests.support.model_server import ModelServer, calls, prompt_of
from tests.support.services import Services
from tests.support.travel_web import TravelWeb

TODAY = dt.date(2026, 9, 1)
SMOL = "HuggingFaceTB/SmolLM3-3B"
TOKENIZERS = {"XLM-R": "FacebookAI/xlm-roberta-base", "SmolLM3": SMOL}
TOKENS_A_MESSAGE = 4
TRIPS = {
    "zh": "10月12日我们两个人从上海去{where}玩{days}天，喜欢寺庙和园林，想找点安静有年头的角落",
    "en": "Two of us, {days} days from Shanghai to {where} on 12 October. "
    "We like temples, gardens and sleepy corners",
}
CASES = [  # the days, the destinations in each language, and whether there is web search
    (7, ("杭州", "Hangzhou"), False),
    (7, ("杭州", "Hangzhou"), True),
    (7, ("杭州还是北京还是成都选一个", "Hangzhou, Beijing or Chengdu, pick one,"), True),
    (7, ("杭州然后北京然后成都", "Hangzhou then Beijing then Chengdu"), True),
    (14, ("北京", "Beijing"), True),
    (30, ("北京", "Beijing"), True),
]
PAGE = {
    "zh": "第{n}号{city}小众景点值得推荐，本地特色美食小吃也多，"
    "2026年10月{day}日起有展览，去之前记得问清怎么预约和坐哪路车。",
    "en": "Corner {n} of {city} is a hidden spot worth a visit, with a local dish to try and, "
    "on {day} October 2026, a show that people book well ahead.",
}


@contextmanager
def new_home(**environment: str) -> Iterator[None]:
    """So that nothing is answered from the store."""
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, ROADCREW_HOME=home, **environment):
        yield


def count_tokens(data: Path) -> None:
    from huggingface_hub import hf_hub_download
    from tokenizers import Tokenizer

    tokenizers = [
        Tokenizer.from_file(hf_hub_download(repo, "tokenizer.json")).compile() for repo in TOKENIZERS.values()
    ]
    print("| Trip | Search | Calls |", " | ".join(TOKENIZERS), "|\n|---|---|---|---|---|")
    for days, destinations, searches in CASES:
        for (language, text), where in zip(TRIPS.items(), destinations, strict=True):
            exchanges = stand_in_run(text.format(days=days, where=where), language, searches, data)
            counts = (
                sum(len(tokenizer.encode(part).ids) + TOKENS_A_MESSAGE for call in exchanges for part in call)
                for tokenizer in tokenizers
            )
            row = (f"{days} days, {where.rstrip(',')}", "yes" if searches else "no", len(exchanges), *counts)
            print("|", " | ".join(map(str, row)), "|", flush=True)


def stand_in_run(text: str, language: str, searches: bool, data: Path) -> list[list[str]]:
    """The text of each call: messages, tools, schema and reply. Tools are used whenever offered."""
    exchanges = []

    def respond(body: Json) -> object:
        if body.get("tools") and not any(message["role"] == "tool" for message in body["messages"]):
            reply = calls("list_places", category="garden")
        else:
            reply = answer(prompt_of(body))
        sent = [
            m.get("content") or json.dumps(m.get("tool_calls"), ensure_ascii=False) for m in body["messages"]
        ]
        extras = [body.get("tools"), body.get("response_format"), getattr(reply, "tool_calls", reply)]
        exchanges.append([*sent, *(json.dumps(extra, ensure_ascii=False) for extra in extras if extra)])
        return reply

    with TravelWeb() as web, Services(data) as services, ModelServer(respond=respond) as server:
        for city in ("杭州", "北京", "成都", "Hangzhou", "Beijing", "Chengdu"):
            for page, cue in enumerate(("攻略", "美食", "活动", "guide", "dishes", "events")):
                lines = (
                    PAGE[language].format(n=100 * page + n, city=city, day=12 + n % 7) for n in range(40)
                )
                web.publish((city, cue), city, *lines)
        with new_home(
            **services.environment | web.environment | {"ROADCREW_OFFLINE": "" if searches else "1"}
        ):
            plan = plan_trip(text, [data / "china/places"], server.llm(), TODAY)
    if plan.answered_by["write"] != "agent" or bool(web.queries) != searches:
        raise SystemExit(f"The stand-in was not used as meant for {text!r}: {plan.answered_by}")
    return exchanges


def sample(data: Path, size: int, seed: int) -> list[tuple[Json, str]]:
    requests = map(json.loads, (data / "china/requests.jsonl").read_text("utf-8").splitlines())
    chosen = random.Random(seed).sample(list(requests), size)
    return [(labels, ("zh", "en")[n % 2]) for n, labels in enumerate(chosen)]


def measured(labels: Json, language: str, model: Model | str, data: Path) -> Json:
    tasks, replies = [], []

    def note(event) -> None:
        if event.kind == "task_finished" and event.data.answered_by != "code":
            tasks.append((event.data.agent, event.data.answered_by, event.data.reason))
        elif event.kind == "model_replied":
            replies.append(event.text)

    table = data / f"china/places/{FILES[labels['destination']]}.csv"
    began, cpu_began = time.monotonic(), time.process_time()
    with new_home():
        plan = plan_trip(labels[language], [table], model, TODAY, offline=True, on_event=note)
    times = {"seconds": time.monotonic() - began, "cpu": time.process_time() - cpu_began}
    judgement = Judge(json.loads(plan.model_dump_json()), labels, data).judgement()
    return times | {
        "passed": not judgement.faults and plan.verdict.passed,
        "interest": judgement.interest,
        "famous": judgement.famous,
        "calls": plan.usage.calls,
        "tokens": plan.usage.prompt_tokens + plan.usage.completion_tokens,
        "load": os.getloadavg()[0],
        "tasks": tasks,
        "replies": replies,
        "summaries": [day.summary for day in plan.days if day.summary],
    }


def run_real(options: argparse.Namespace) -> None:
    deadline, model = time.monotonic() + options.seconds, resolve_model(options.model)
    options.out.mkdir(parents=True, exist_ok=True)
    results = []
    for labels, language in sample(options.data, options.requests, options.seed):
        file = options.out / f"{labels['id']}-{language}.json"
        if not file.exists() and time.monotonic() < deadline:
            model.load()
            both = {
                name: measured(labels, language, one, options.data)
                for name, one in (("none", "none"), ("model", model))
            }
            file.write_text(json.dumps(both, ensure_ascii=False, indent=1), "utf-8")
        if file.exists():
            results.append(json.loads(file.read_text("utf-8")))
    print(f"{len(results)} of {options.requests} requests are done.")
    if results:
        report(results)


def report(results: list[Json]) -> None:
    for name in ("none", "model"):
        runs = [result[name] for result in results]
        interests = [run["interest"] for run in runs if run["interest"] is not None]
        print(f"{name}: {sum(run['passed'] for run in runs)} pass")
        print(f"  sights that match an interest: {mean(interests or [0]):.0%}")
        print(f"  famous sights covered: {mean(run['famous'] for run in runs):.0%}")
        for figure in ("seconds", "cpu", "calls", "tokens", "load"):
            values = [run[figure] for run in runs]
            print(f"  {figure}: median {median(values):.1f}, most {max(values):.1f}")
    outcomes: dict[str, Counter[str]] = {}
    for agent, answered_by, reason in (task for result in results for task in result["model"]["tasks"]):
        outcomes.setdefault(agent, Counter())["used" if answered_by == "agent" else reason] += 1
    for agent, counts in outcomes.items():
        print(f"{agent}: {counts['used']} of {counts.total()} answers used; {dict(counts)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["tokens", "real"])
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--model", default=f"local/{SMOL}")
    parser.add_argument("--requests", type=int, default=20)
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument(
        "--seconds", type=float, default=float("inf"), help="start no request after this; run again to go on"
    )
    parser.add_argument("--out", type=Path, default=Path(tempfile.gettempdir()) / "roadcrew-with-model")
    options = parser.parse_args()
    if options.what == "tokens":
        count_tokens(options.data.resolve())
    else:
        run_real(options)


if __name__ == "__main__":
    main()
