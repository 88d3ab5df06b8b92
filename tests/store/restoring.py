"""Brings back the databases that keep.py wrote."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import MetaData, create_engine, select

from roadcrew.store import migrations


def kept(release, suffix):
    return Path(__file__).with_name(f"version_{release}{suffix}").read_text("utf-8")


def migrated(url, version):
    engine = create_engine(url)
    with engine.begin() as connection:
        migrations.upgrade(connection, version)
    return engine


def restore(path, release):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(kept(release, ".sql"))


@pytest.fixture
def release():
    return 1


@pytest.fixture
def old_url(database_url, tmp_path, release):
    """A database as a release left it. PostgreSQL gets the same rows, in its own schema of that release."""
    if database_url.startswith("sqlite"):
        restore(database_url.removeprefix("sqlite:///"), release)
        return database_url
    restore(tmp_path / "kept.db", release)
    source, target, tables = (
        create_engine(f"sqlite:///{tmp_path}/kept.db"),
        migrated(database_url, release),
        MetaData(),
    )
    tables.reflect(source)
    with source.connect() as reading, target.begin() as writing:
        for table in tables.sorted_tables:
            if table.name != "schema_version" and (rows := reading.execute(select(table)).mappings().all()):
                writing.execute(table.insert(), rows)
    source.dispose()
    target.dispose()
    return database_url
