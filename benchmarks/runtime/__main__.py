"""CPU, start-up, concurrency and prompt size, beside CrewAI and agno, on a loopback server."""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.runtime.contender import CONCURRENT_RUNS, TIMED_RUNS
from benchmarks.runtime.peers import DEFAULT_VENV, environment, peers_python
from benchmarks.runtime.server import ModelServer
from benchmarks.runtime.workload import GIVEN_TEXT

# A scenario's title, and the most that Roadcrew may take as a share of each peer's figure.
SCENARIOS = {
    "cpu": ("CPU a model call, ms", {"crewai": 1 / 10, "agno": 1}),
    "flow": ("CPU a step of a flow, ms", {"crewai": 1 / 5, "crewai-quiet": 1 / 5}),
    "start": ("Process start to first answer, s", {"crewai": 1 / 3, "agno": None}),
    "concurrent": ("200 runs at once, s", {"crewai": 1 / 10, "crewai-akickoff": 1 / 10, "agno": 1}),
    # Hundreds of idle connections slow the OpenAI SDK's pool, so the server is also tried closing them.
    "concurrent+close": ("The same, with no connection kept", {"crewai-akickoff": 1 / 10, "agno": 1}),
    "sequential": ("Own prompt bytes, sequential", {"crewai": 1 / 2}),
    "hierarchical": ("Own prompt bytes, hierarchical", {"crewai": 1 / 4}),
    "sequential+tool": ("Own prompt bytes, sequential, each agent using a tool", {"crewai": 1 / 2}),
    "hierarchical+tool": ("Own prompt bytes, hierarchical, each agent using a tool", {"crewai": 1 / 4}),
}
EXPECTED_CALLS = {"flow": 0, "cpu": 2 * (TIMED_RUNS + 5), "start": 2, "concurrent": 2 * (CONCURRENT_RUNS + 1)}


def own_bytes(request: dict) -> int:
    """Message text and tool and reply schemas, less all that the user, a tool or the model wrote."""
    parts = [str(message.get("content") or "") for message in request["messages"]]
    schemas = [request[name] for name in ("tools", "response_format") if request.get(name)]
    text = "".join(parts + [json.dumps(schema, separators=(",", ":")) for schema in schemas])
    for given in sorted(GIVEN_TEXT, key=len, reverse=True):
        text = text.replace(given, "")
    return len(text.encode())


def measure(runtime: str, scenario: str, server: ModelServer, peers: Path) -> float:
    python = sys.executable if runtime == "roadcrew" else peers_python(peers)
    server.keeps_alive = not scenario.endswith("+close")
    scenario = scenario.removesuffix("+close")
    server.delay = 0.2 if scenario == "concurrent" else 0
    server.requests.clear()
    with tempfile.TemporaryDirectory() as scratch:
        launched = time.time()
        finished = subprocess.run(
            [python, "-m", "benchmarks.runtime.contender", runtime, scenario],
            env=environment(server.url, scratch),
            cwd=scratch,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
    if finished.returncode:
        raise SystemExit(f"{runtime} failed in {scenario}:\n{finished.stderr[-3000:]}")
    if scenario not in EXPECTED_CALLS:
        return sum(map(own_bytes, server.requests))
    if len(server.requests) != EXPECTED_CALLS[scenario]:
        raise SystemExit(f"{runtime} made {len(server.requests)} calls, not {EXPECTED_CALLS[scenario]}.")
    figure = float(finished.stdout.rpartition("\nfigure ")[2].split()[0])
    return figure - launched if scenario == "start" else figure


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenario", choices=SCENARIOS, action="append", help="default: all")
    parser.add_argument("--rounds", type=int, default=3, help="the runtimes take turns; medians are shown")
    parser.add_argument("--peers", type=Path, default=DEFAULT_VENV, help="the environment for the peers")
    options = parser.parse_args()
    server = ModelServer()
    for scenario in options.scenario or SCENARIOS:
        title, targets = SCENARIOS[scenario]
        figures = {runtime: [] for runtime in ("roadcrew", *targets)}
        for _ in range(options.rounds if scenario.removesuffix("+close") in EXPECTED_CALLS else 1):
            for runtime, taken in figures.items():
                taken.append(measure(runtime, scenario, server, options.peers))
        print(title)
        for runtime, taken in figures.items():
            line = f"  {runtime:16}{statistics.median(taken):10.2f}  ({min(taken):.2f} to {max(taken):.2f})"
            if target := targets.get(runtime):
                share = statistics.median(figures["roadcrew"]) / statistics.median(taken)
                verdict = "met" if share <= target else "MISSED"
                line += f"  ours/theirs {share:.3f}, target {target:.3f}: {verdict}"
            print(line, flush=True)


if __name__ == "__main__":
    main()
