"""`roadcrew serve` and `roadcrew worker` as real processes, and a user of the web API."""

import json
import os
import re
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import httpx2

from roadcrew.web.accounts import issue_token
from tests.support.servers import until

ROOT = Path(__file__).resolve().parents[2]
TODAY = "2027-03-01"


def family(pid):
    """A process and its children. Linux only."""
    return [pid, *map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split())]


class Command:
    """In a process group of its own, so that its children can be killed with it."""

    def __init__(self, *arguments, cwd=ROOT, **variables):
        self._output = tempfile.NamedTemporaryFile(suffix=".log")  # noqa: SIM115 - closed on leaving
        self.process = subprocess.Popen(
            [sys.executable, "-m", "roadcrew", *map(str, arguments)],
            env={**os.environ, "ROADCREW_OFFLINE": "1", **{k: str(v) for k, v in variables.items()}},
            cwd=cwd,
            stdin=subprocess.DEVNULL,
            stdout=self._output,
            stderr=self._output,
            process_group=0,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self._output.close()

    @property
    def output(self):
        return Path(self._output.name).read_text()

    @property
    def url(self):
        return self.says(r"is at (http://\S+)/")[1]

    @property
    def pids(self):
        return family(self.process.pid)

    def says(self, pattern):
        def found():
            has_ended, match = self.process.poll() is not None, re.search(pattern, self.output)
            assert match or not has_ended, self.output
            return match

        return until(found)

    def kill(self):
        if self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()


def serve(**variables):
    return Command("serve", "--port=0", "--tokens", f"--today={TODAY}", **variables)


class Traveller(httpx2.Client):
    """Any answer but a success raises, unless it is asked for with `request`."""

    def __init__(self, url, database, name, is_owner=False):
        token = issue_token(database, name, is_owner)
        super().__init__(
            base_url=url, headers={"authorization": f"Bearer {token}"}, timeout=300, trust_env=False
        )

    def read(self, path):
        return self.get(path).raise_for_status().json()

    def send_to(self, path, **body):
        return self.post(path, json=body).raise_for_status().json()

    def ask(self, text, conversation=None):
        """Starts a job, and returns its turn."""
        conversation = conversation or self.send_to("/api/conversations")["id"]
        return self.send_to(f"/api/conversations/{conversation}/messages", text=text)

    def events(self, turn):
        with self.stream("GET", f"/api/jobs/{turn['id']}/events") as stream:
            lines = stream.raise_for_status().iter_lines()
            return [json.loads(line.removeprefix("data:")) for line in lines if line.startswith("data:")]

    def outcome(self, turn):
        return self.events(turn)[-1]["data"]
