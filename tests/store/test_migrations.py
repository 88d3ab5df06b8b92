import asyncio
import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from unittest import mock

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import MetaData, create_engine, inspect, select, update

from roadcrew.crew.journal import load_run
from roadcrew.crew.memory import Memory
from roadcrew.errors import StoreError
from roadcrew.lunch.store import LunchStore
from roadcrew.store import Database, migrations
from roadcrew.store.tables import whole_schema
from roadcrew.store.tables.plans import plan_versions
from roadcrew.story.store import StoryStore
from roadcrew.trip.store import PlanStore
from roadcrew.web.accounts import users
from roadcrew.web.configuration import preferences
from roadcrew.web.conversations import Conversations
from roadcrew.web.jobs import JobStore
from roadcrew.web.uploads import Uploads

KEPT = Path(__file__).with_name("version_1.sql")
NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "{new}", "{old}"

def upgrade():
    with op.batch_alter_table("plans") as plans:
        plans.alter_column("owner", type_=sa.String(300))
    {more}
"""


def migrated(url, version):
    engine = create_engine(url)
    with engine.begin() as connection:
        migrations.upgrade(connection, version)
    return engine


def restore(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(KEPT.read_text("utf-8"))


@pytest.fixture
def old_url(database_url, tmp_path):
    """A database as the first release left it. PostgreSQL gets the same rows, in its own first schema."""
    if database_url.startswith("sqlite"):
        restore(database_url.removeprefix("sqlite:///"))
        return database_url
    restore(tmp_path / "kept.db")
    source, target, tables = (
        create_engine(f"sqlite:///{tmp_path}/kept.db"),
        migrated(database_url, 1),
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


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    def release(more=""):
        scripts, old = shutil.copytree(migrations.SCRIPTS, tmp_path / "100% new"), migrations.VERSION
        (scripts / "versions" / "next.py").write_text(NEXT_MIGRATION.format(old=old, new=old + 1, more=more))
        monkeypatch.setattr(migrations, "SCRIPTS", scripts)
        monkeypatch.setattr(migrations, "VERSION", old + 1)

    return release


def differences(database):
    """Alembic compares all but the primary keys."""
    with database.reading() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": "schema_version"})
        return compare_metadata(context, whole_schema()) + [
            name
            for name, table in whole_schema().tables.items()
            if inspect(connection).get_pk_constraint(name)["constrained_columns"]
            != table.primary_key.columns.keys()
        ]


def test_the_migrations_make_exactly_the_declared_tables(database_url):
    migrated(database_url, migrations.VERSION).dispose()
    with Database.open(database_url) as database:
        assert differences(database) == []


def is_within(old, new):
    """A later release may add fields, but must lose and change none."""
    if isinstance(old, dict):
        return all(key in new and is_within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_within, old, new))
    return old == new


def test_a_database_from_the_first_release_is_read_whole(old_url, tmp_path):
    restore(tmp_path / "as_written.db")
    with closing(sqlite3.connect(tmp_path / "as_written.db")) as kept, Database.open(old_url) as database:
        assert differences(database) == []
        plans, [(plan_id,)] = PlanStore(database, "ann"), kept.execute("SELECT id FROM plans")
        for version, body in kept.execute("SELECT version, body FROM plan_versions"):
            assert is_within(json.loads(body), plans.load(plan_id, version).model_dump(mode="json"))
        assert [(one.version, one.parent) for one in plans.versions(plan_id)] == [(1, None), (2, 1)]
        assert plans.summary(plan_id).confirmed == 2
        for shelf in (StoryStore(database, "ann"), LunchStore(database, "ann")):
            [(id, body)] = kept.execute(f"SELECT id, body FROM {shelf.table.name}")
            assert is_within(json.loads(body), shelf.load(id).model_dump(mode="json"))

        jobs = JobStore(database)
        turns = jobs.turns(plan_id)
        assert [(turn.kind, turn.outcome.version) for turn in turns] == [("trip", 1), ("revise", 2)]
        assert jobs.get(turns[0].id, "ann").arguments["order"]["text"] == "两个人去杭州玩1天"
        assert jobs.events(turns[0].id, 0)[0][-1].kind == "ended"
        assert Conversations(database, "ann").head(plan_id).current == 2
        assert Uploads(database, plan_id).notes() == "一定要去灵隐寺。"
        assert [user.name for user in users(database)] == ["ann"]
        assert preferences(database, "ann").language == "zh"
        run = load_run(database, "tea")
        assert (run.status, [step.data["text"] for step in run.steps if step.kind == "model"]) == (
            "finished",
            ["龙井"],
        )
        assert asyncio.run(Memory(database, "tea", "ann").search("龙井")) == ["Name a tea\n龙井"]


def test_an_upgrade_that_rebuilds_a_table_keeps_the_rows_that_point_to_it(old_url, next_release):
    next_release()
    with Database.open(old_url) as database:
        plans = PlanStore(database, "ann")
        [plan] = plans.summaries()
        assert len(plans.versions(plan.id)) == 2
        plans.delete(plan.id)
        with database.reading() as connection:
            assert migrations.stored_version(connection) == migrations.VERSION
            assert connection.execute(select(plan_versions)).all() == []


def test_an_upgrade_that_fails_changes_nothing(old_url, next_release):
    today = migrations.VERSION
    next_release('op.execute("DELETE FROM plan_versions"); op.execute("SELECT * FROM nowhere")')
    with pytest.raises(StoreError, match="nowhere"):
        Database.open(old_url)
    with mock.patch.object(migrations, "VERSION", today), Database.open(old_url) as database:
        assert differences(database) == []
        with database.reading() as connection:
            assert len(connection.execute(select(plan_versions)).all()) == 2


def test_a_database_from_a_newer_roadcrew_is_refused(database, database_url):
    with database.transaction() as connection:
        connection.execute(update(migrations.schema_version).values(version_num="99"))
    with pytest.raises(StoreError, match=r"newer Roadcrew \(schema 99.*Upgrade"):
        Database.open(database_url)


def test_another_programs_tables_are_not_taken_for_ours(database_url):
    engine = create_engine(database_url)
    with engine.begin() as connection:
        connection.exec_driver_sql("CREATE TABLE jobs (salary INTEGER)")
    with pytest.raises(StoreError, match="'jobs'"):
        Database.open(database_url)
    assert inspect(engine).get_table_names() == ["jobs"]
    engine.dispose()


def test_neither_a_first_nor_a_later_opening_imports_alembic():
    code = "import sys, roadcrew.store; roadcrew.store.Database.open(); print('alembic' in sys.modules)"
    for _ in range(2):
        assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
