"""The child process of a ProcessRunner."""

import asyncio
import os
import pkgutil
import signal
import sys

from roadcrew.models.blocking import in_thread
from roadcrew.store import Database
from roadcrew.web.jobs.execution import KINDS
from roadcrew.web.jobs.local import TaskRunner


async def work() -> None:
    runner = TaskRunner(Database.open())
    pkgutil.resolve_name(KINDS["trip"])  # Loaded while the first user is still typing.
    async with runner.running():
        while job_id := await in_thread(sys.stdin.readline):
            runner.take(job_id.strip())
        os._exit(0)  # As good as a kill: unfinished jobs are replayed, and no busy thread is waited for.


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then closes the pipe.
    if sys.platform != "win32":
        os.nice(5)
    asyncio.run(work())
