"""The embedded engine beside bare llama.cpp and mistral.rs: the same weights, prompts and schema. Linux only.

Each starts in a process of its own, reads one request, and then a second under the same instructions.
mistral.rs is no dependency: `pip install mistralrs`, and name it with --engine.
"""

import argparse
import asyncio
import json
import os
import subprocess
import sys
import time
from pathlib import Path

from roadcrew.models import LLM, Message, Request
from roadcrew.models.embedded import sampling
from roadcrew.models.engine import thread_count
from roadcrew.models.weights import find_gguf, find_weights

INSTRUCTIONS = (
    "Read a traveller's request, and answer in JSON. origin: the city they leave from. city: the city they "
    "visit. days: how long they stay. people: how many travel, counting the writer."
)
REQUESTS = [
    "My wife and I fly from Leeds to Kyoto for five days, mostly for the gardens.",
    "Four of us have a week off, and want to see Lisbon. We live in Dublin.",
]
FIELDS = {"origin": "string", "city": "string", "days": "integer", "people": "integer"}
SCHEMA = {
    "type": "object",
    "properties": {name: {"type": kind} for name, kind in FIELDS.items()},
    "required": list(FIELDS),
    "additionalProperties": False,
}
MAX_TOKENS = 60


def messages(text):
    return [{"role": "system", "content": INSTRUCTIONS}, {"role": "user", "content": text}]


def roadcrew(source):
    model = LLM(f"local/{source}")
    model.load()

    def ask(text):
        request = Request(tuple(Message(**one) for one in messages(text)), (), SCHEMA, MAX_TOKENS)
        return asyncio.run(model.complete(request, lambda _: None)).text

    return ask


def llama_cpp(source):
    """In this process, with no HTTP and no streaming, at its own defaults."""
    import xllamacpp

    params = xllamacpp.CommonParams()
    params.model.path, params.n_ctx, params.verbosity = str(find_gguf(source)), 8192, 1
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = thread_count()
    server = xllamacpp.Server(params)
    options = sampling(Request((), (), SCHEMA, MAX_TOKENS))

    def ask(text):
        reply = server.handle_chat_completions({**options, "messages": messages(text)})
        return reply["choices"][0]["message"]["content"]

    return ask


def mistral_rs(source):
    """It quantises the safetensors itself, to the same four-bit format."""
    os.environ |= dict.fromkeys(("RAYON_NUM_THREADS", "CANDLE_NUM_THREADS"), str(thread_count()))
    os.environ["RUST_LOG"] = "off"
    from mistralrs import ChatCompletionRequest, Runner, Which

    which = Which.Plain(model_id=str(find_weights(source)))
    runner = Runner(which, in_situ_quant="Q4_0", token_source="none", max_seqs=1, prefix_cache_n=4)
    settings = {"enable_thinking": False, "max_tokens": MAX_TOKENS, "temperature": 0, "top_k": 1}
    grammar = {"grammar": json.dumps(SCHEMA), "grammar_type": "json_schema"}

    def ask(text):
        request = ChatCompletionRequest(model="default", messages=messages(text), **settings, **grammar)
        return runner.send_chat_completion_request(request).choices[0].message.content

    return ask


ENGINES = {"roadcrew": roadcrew, "llama.cpp": llama_cpp, "mistral.rs": mistral_rs}


def cpu_seconds():
    """Of this process and its running children."""
    stats = [
        Path(f"/proc/{child}/stat").read_text()
        for listed in Path("/proc/self/task").glob("*/children")
        for child in listed.read_text().split()
    ]
    ticks = sum(int(field) for stat in stats for field in stat.rpartition(")")[2].split()[11:13])
    return time.process_time() + ticks / os.sysconf("SC_CLK_TCK")


def timed(function, argument):
    wall, cpu = time.monotonic(), cpu_seconds()
    result = function(argument)
    return result, f"{cpu_seconds() - cpu:.1f} ({time.monotonic() - wall:.0f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM3-3B", help="a safetensors model")
    parser.add_argument("--engine", choices=ENGINES, action="append", help="default: all but mistral.rs")
    parser.add_argument("--only", choices=ENGINES, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.only:
        ask, load = timed(ENGINES[options.only], options.model)
        answers, times = zip(*(timed(ask, text) for text in REQUESTS), strict=True)
        print("|", " | ".join([options.only, load, *times, " ".join(" ".join(answers).split())]), "|")
        return
    find_gguf(options.model)
    print(f"CPU seconds (wall), on {thread_count()} threads")
    print("| Engine | Load | First request | Second | Answers |\n|---|---|---|---|---|", flush=True)
    for engine in options.engine or ("roadcrew", "llama.cpp"):
        command = [sys.executable, "-m", "benchmarks.engine", "--model", options.model, "--only", engine]
        subprocess.run(command, check=True)


if __name__ == "__main__":
    main()
