"""Tool use by a small local model, with the same weights and server under Roadcrew and under CrewAI.

Answers are appended to a file for each runtime, so a run that is stopped goes on where it left off.
"""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path

from benchmarks.runtime import answering, questions
from benchmarks.runtime.peers import DEFAULT_VENV, environment, peers_python
from roadcrew.models.engine import engine_for
from roadcrew.models.weights import find_gguf

RUNTIMES = ["roadcrew", "crewai-react", "crewai-native"]


def answer(runtime: str, results: Path, options: argparse.Namespace) -> None:
    """All ask the embedded engine's one server, here told to parse native tool calls for CrewAI."""
    endpoint = engine_for(find_gguf(options.model), force_pure_content_parser=False).endpoint
    arguments = [runtime, f"local/{options.model}", options.questions, results, str(options.seconds)]
    if runtime == "roadcrew":
        answering.main(*arguments)
        return
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(
            [peers_python(options.peers), "-m", "benchmarks.runtime.answering", *arguments],
            env=environment(endpoint.url, scratch) | {"OPENAI_API_KEY": endpoint.api_key},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            check=True,
        )


def report(runtime: str, results: Path, total: int) -> None:
    rows = [json.loads(line) for line in results.read_text().splitlines()]
    right = sum(row["right"] for row in rows)
    used_tool = sum(bool(row["calls"]) for row in rows)
    seconds = sum(row["seconds"] for row in rows)
    print(
        f"{runtime}: {right} right of {len(rows)} ({total} in all); {used_tool} used a tool; {seconds:.0f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runtime", choices=RUNTIMES, action="append", help="default: all")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM3-3B")
    parser.add_argument("--questions", choices=["scored", "practice"], default="scored")
    parser.add_argument("--seconds", type=float, default=float("inf"), help="ask no new question after this")
    parser.add_argument("--out", type=Path, required=True, help="a folder for the answers")
    parser.add_argument("--peers", type=Path, default=DEFAULT_VENV, help="the environment for CrewAI")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    total = len(getattr(questions, options.questions.upper()))
    for runtime in options.runtime or RUNTIMES:
        results = options.out / f"{options.questions}-{runtime}.jsonl"
        results.touch()
        if len(results.read_text().splitlines()) < total:
            answer(runtime, results, options)
        report(runtime, results, total)


if __name__ == "__main__":
    main()
