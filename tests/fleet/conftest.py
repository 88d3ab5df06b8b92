import os
from contextlib import ExitStack

import pytest

from roadcrew.store import Database
from tests.support.commands import roadcrew
from tests.support.databases import postgres_server
from tests.support.model_server import ModelServer
from tests.support.processes import Command
from tests.support.servers import Temporal, new_database

__all__ = ["postgres_server", "roadcrew"]


@pytest.fixture(scope="session")
def temporal_server():
    pytest.importorskip("temporalio", reason="needs the fleet extra")
    if address := os.environ.get("ROADCREW_TEST_TEMPORAL"):
        yield address
        return
    if not Temporal.program():
        pytest.skip("needs the `temporal` command, such as conda-forge's temporalio-cli")
    with Temporal() as server:
        yield server.address


@pytest.fixture
def model():
    with ModelServer(respond="Done.") as server:
        yield server


@pytest.fixture
def database(temporal_server, postgres_server, model, monkeypatch):
    """A fleet of this test's own, with no worker yet."""
    monkeypatch.setenv("ROADCREW_TEMPORAL", temporal_server)
    monkeypatch.setenv("ROADCREW_DATABASE", new_database(postgres_server))
    monkeypatch.setenv("ROADCREW_MODEL", "openai/test")
    monkeypatch.setenv("OPENAI_BASE_URL", model.url)
    with Database.open() as opened:
        yield opened


@pytest.fixture
def start_worker(database):
    with ExitStack() as started:
        yield lambda *arguments, **more: started.enter_context(Command("worker", *arguments, **more))


@pytest.fixture
def history(database):
    """A run's events in Temporal, once it has ended."""
    from roadcrew.fleet.connection import Fleet
    from roadcrew.models.blocking import run_blocking

    async def fetch(run_id):
        handle = (await Fleet.connect(database)).handle(run_id)
        return [event async for event in handle.fetch_history_events(wait_new_event=True)]

    return lambda run_id: run_blocking(fetch(run_id))
