"""Starts llama.cpp on a GGUF file, in a child process that ends with this one."""

import atexit
import json
import os
import secrets
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from typing import Any

import httpx2

from roadcrew.errors import InputError
from roadcrew.models.endpoint import Endpoint
from roadcrew.models.protocol import WeightsUnavailable

MOST_THREADS = 8
CONTEXT_TOKENS = 8192
SETTINGS: dict[str, Any] = {
    "n_ctx": CONTEXT_TOKENS,
    # On a CPU, replies made together are hardly quicker, and a time cap would leave them all half done.
    "n_parallel": 1,
    # An abandoned call is noticed between batches.
    "n_batch": 256,
    "n_ubatch": 256,
    # Earlier prompts stay read, so agents that take turns each pay only for their new words.
    "cache_ram_mib": 1024,
    "enable_reasoning": 0,
    "force_pure_content_parser": True,
    "warmup": False,
    "ui": False,
    "endpoint_slots": False,
}
# Threads that spin long between steps slow each other manyfold once one has to share its core.
OPENMP = {"GOMP_SPINCOUNT": "300"}

# Weights take gigabytes, so every run in the process shares one engine for each file.
_engines: dict[Path, "Engine"] = {}
_starting = threading.Lock()


class Engine:
    """A llama.cpp server on a loopback port, which answers only to a key made for it."""

    def __init__(self, weights: Path, **settings: Any) -> None:
        key, is_logged = secrets.token_urlsafe(), bool(os.environ.get("ROADCREW_ENGINE_LOG"))
        own = {"weights": str(weights), "threads": thread_count(), "api_keys": [key]}
        with tempfile.TemporaryFile() as log:
            self._process = subprocess.Popen(
                [sys.executable, "-P", str(Path(__file__).with_name("llama_server.py"))],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=None if is_logged else log,
                env={**OPENMP, **os.environ},
                text=True,
                # Ctrl-C is for the program, which may want to go on with its model.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
            atexit.register(self.stop)
            assert self._process.stdin and self._process.stdout
            line = json.dumps({**SETTINGS, "verbosity": 3 if is_logged else 1, **own, **settings})
            print(line, file=self._process.stdin, flush=True)
            with self._process.stdout:
                address = self._process.stdout.readline().strip()
            if not address:
                status = self._process.wait()
                log.seek(0)
                cause = log.readline().decode(errors="replace").strip() or f"it ended with status {status}"
                raise WeightsUnavailable(f"The engine cannot run {weights}: {cause}")
        # A call may wait long for its turn. The run's cap on model time is what bounds it.
        self.endpoint = Endpoint(url=f"{address}/v1", api_key=key, max_retries=0, timeout=24 * 3600)
        about = httpx2.get(f"{address}/props", headers={"authorization": f"Bearer {key}"}, trust_env=False)
        self.context_window: int = about.json()["default_generation_settings"]["n_ctx"]

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    def stop(self) -> None:
        atexit.unregister(self.stop)
        with self._process:
            self._process.kill()


def engine_for(weights: Path, **settings: Any) -> Engine:
    """The shared engine for a file, started if none is running."""
    with _starting:
        if weights not in _engines or not _engines[weights].is_running:
            _engines[weights] = Engine(weights, **settings)
        return _engines[weights]


def thread_count() -> int:
    """One for each core, and at most eight, past which memory is the limit."""
    if asked := os.environ.get("ROADCREW_THREADS", "").strip():
        if not asked.isdecimal() or int(asked) < 1:
            raise InputError(f"ROADCREW_THREADS must be a whole number above zero, not {asked!r}.")
        return int(asked)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # On a larger machine, half of them are usually second threads of a core, or slow cores.
    return min(MOST_THREADS, max(min(cores, 4), cores // 2))
