import shutil
import subprocess
import sys
from unittest import mock

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine, inspect, select, update

from roadcrew.errors import StoreError
from roadcrew.store import Database, migrations
from roadcrew.store.tables import whole_schema
from roadcrew.store.tables.plans import plan_versions
from roadcrew.trip.plan.store import PlanStore
from tests.store.restoring import migrated

NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "{new}", "{old}"

def upgrade():
    with op.batch_alter_table("plans") as plans:
        plans.alter_column("owner", type_=sa.String(300))
    {more}
"""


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


def test_the_first_releases_tables_become_the_declared_ones(old_url):
    with Database.open(old_url) as database:
        assert differences(database) == []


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
