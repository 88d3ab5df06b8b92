"""The `database` fixture: each test that takes it runs on SQLite, and on a PostgreSQL server of its own.

Set ROADCREW_TEST_POSTGRES to a server's URL to use that one; otherwise one is started where it is installed.
"""

import os

import pytest

from roadcrew.store import Database
from tests.support.servers import Postgres, new_database


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.fleet)])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/test.db"
    return new_database(request.getfixturevalue("postgres_server"))


@pytest.fixture
def database(database_url):
    with Database.open(database_url) as opened:
        yield opened


@pytest.fixture(scope="session")
def postgres_server():
    pytest.importorskip("psycopg", reason="needs the fleet extra")
    if url := os.environ.get("ROADCREW_TEST_POSTGRES"):
        yield url
        return
    if not Postgres.program():
        pytest.skip("needs PostgreSQL")
    with Postgres() as server:
        yield server.url
