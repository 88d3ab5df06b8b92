"""Tool use by a small local model, with the same weights and engine under Roadcrew and under CrewAI.

Answers are appended to a file for each runtime, so a run that is stopped goes on where it left off.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from benchmarks.runtime import questions
from benchmarks.runtime.answering import MAX_PROMPT_TOKENS
from benchmarks.runtime.peers import DEFAULT_VENV, environment, peers_python
from roadcrew.models.embedded import BoundedRunner

RUNTIMES = ["roadcrew", "crewai-react", "crewai-native"]


@contextmanager
def served(model: str) -> Iterator[str]:
    """The embedded engine behind OpenAI's protocol, which is how CrewAI reaches a local model."""
    runner = BoundedRunner(model)  # before the import, which sets up the engine's log
    from mistralrs import ChatCompletionRequest

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            engine = runner.get()
            prompt = "".join(message.get("content") or "" for message in asked["messages"])
            if len(engine.tokenize_text(prompt, False, None)) > MAX_PROMPT_TOKENS:
                self.send_error(400, "Over the benchmark's allowance")
                return
            request = ChatCompletionRequest(
                model="default",
                messages=[{"role": m["role"], "content": m.get("content") or ""} for m in asked["messages"]],
                temperature=0,
                top_k=1,
                max_tokens=asked.get("max_tokens") or asked.get("max_completion_tokens"),
                stop_seqs=["\nObservation:"],  # CrewAI discards the rest, so it need not be generated
            )
            reply = engine.send_chat_completion_request(request)
            runner.count(reply.usage.total_tokens)
            [choice] = reply.choices
            print(f"{reply.usage.prompt_tokens} tokens in, out: {choice.message.content!r}", file=sys.stderr)
            message = {"role": "assistant", "content": choice.message.content}
            counts = ("prompt_tokens", "completion_tokens", "total_tokens")
            body = {
                "choices": [{"index": 0, "message": message, "finish_reason": choice.finish_reason}],
                "usage": {name: getattr(reply.usage, name) for name in counts},
            }
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        def log_message(self, *args):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1"
        finally:
            server.shutdown()
            runner = None  # The handler's class outlives this function, and would keep the weights loaded.


def answer(runtime: str, results: Path, options: argparse.Namespace) -> None:
    is_ours = runtime == "roadcrew"
    python = sys.executable if is_ours else peers_python(options.peers)
    arguments = [runtime, f"local/{options.model}", options.questions, results, str(options.seconds)]
    with (
        tempfile.TemporaryDirectory() as scratch,
        nullcontext("") if is_ours else served(options.model) as url,
    ):
        subprocess.run(
            [python, "-m", "benchmarks.runtime.answering", *arguments],
            env=environment(url, scratch),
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
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-1.7B-Instruct")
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
