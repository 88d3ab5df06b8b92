"""A PostgreSQL and a Temporal server of one's own, on loopback, for as long as a `with` block lasts."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
import uuid
from pathlib import Path

from sqlalchemy import create_engine, make_url


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def until(condition, seconds=120):
    """The condition's first true value. The limit is only there to end a hang."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Still waiting after {seconds} s.")
        time.sleep(0.05)
    return value


def new_database(server_url):
    server = make_url(server_url).set(drivername="postgresql+psycopg")
    name = f"test_{uuid.uuid4().hex}"
    engine = create_engine(server, isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
    engine.dispose()
    return server.set(database=name).render_as_string(hide_password=False)


class Postgres:
    @staticmethod
    def program():
        return shutil.which("pg_ctl") or max(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=None)

    def __enter__(self):
        self._folder, self._port = tempfile.mkdtemp(), free_port()
        self._owner = "postgres" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
        if self._owner:
            shutil.chown(self._folder, self._owner)
        self.url = f"postgresql://postgres@127.0.0.1:{self._port}/postgres"
        self._control("initdb", "-o", "-U postgres -A trust -E UTF8 --no-locale --no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    @property
    def pid(self):
        return int(Path(self._folder, "data", "postmaster.pid").read_text().split()[0])

    def start(self):
        options = f"-h 127.0.0.1 -p {self._port} -k {self._folder} -F -N 200"
        self._control("start", "-l", f"{self._folder}/log", "-o", options)

    def crash(self):
        self._control("stop", "-m", "immediate")

    def _control(self, *arguments):
        command = [self.program(), "-s", "-D", f"{self._folder}/data", *arguments]
        subprocess.run(command, user=self._owner, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)


class Temporal:
    """The dev server, with no UI and no update check. Its state is in a file, so it survives `crash`."""

    @staticmethod
    def program():
        return shutil.which("temporal")

    def __enter__(self):
        self._folder, self._port = tempfile.mkdtemp(), free_port()
        self.address = f"127.0.0.1:{self._port}"
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    @property
    def pid(self):
        return self._process.pid

    def start(self):
        command = [
            *(self.program(), "server", "start-dev", "--headless", "--ip=127.0.0.1", f"--port={self._port}"),
            *(f"--db-filename={self._folder}/temporal.db", "--sqlite-pragma=journal_mode=WAL"),
            "--sqlite-pragma=synchronous=NORMAL",
            "--dynamic-config-value=frontend.enableServerVersionCheck=false",
        ]
        with Path(self._folder, "log").open("a") as log:
            variables = {**os.environ, "TEMPORAL_VERSION_CHECK_DISABLED": "1"}
            self._process = subprocess.Popen(command, env=variables, stdout=log, stderr=log)
        until(self._is_up)

    def crash(self):
        self._process.kill()
        self._process.wait()

    def _is_up(self):
        if self._process.poll() is not None:
            raise RuntimeError(Path(self._folder, "log").read_text())
        ask = [self.program(), "workflow", "count", f"--address={self.address}"]
        return subprocess.run(ask, capture_output=True).returncode == 0
