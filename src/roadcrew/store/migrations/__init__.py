"""The schema's version, and the way from any earlier one to it.

To change a table: raise VERSION, and add versions/vN.py with `revision = "N"` and an `upgrade` that uses
`op.batch_alter_table`. The store's tests then say what still differs from the tables.

Stored JSON is never rewritten, so its shapes may only gain fields that have defaults, and values. The
page's guides in `renditions` are keyed by their shape, so one that a release changes is made again.
"""

from pathlib import Path

from sqlalchemy import Column, Connection, MetaData, String, Table, insert, inspect, select

from roadcrew.errors import StoreError
from roadcrew.store.tables import whole_schema

VERSION = 2
SCRIPTS = Path(__file__).parent

# Alembic's own table, declared here so that only an upgrade has to import Alembic.
schema_version = Table("schema_version", MetaData(), Column("version_num", String(32), primary_key=True))


def stored_version(connection: Connection) -> int:
    """0 for a database that Roadcrew has not used yet."""
    if not inspect(connection).has_table(schema_version.name):
        return 0
    return int(connection.scalar(select(schema_version)) or 0)


def make_current(connection: Connection, where: str) -> None:
    """In the caller's transaction, so that it happens whole or not at all."""
    version = stored_version(connection)
    if version > VERSION:
        raise StoreError(
            f"The database at {where} is from a newer Roadcrew (schema {version}; this one knows {VERSION}). "
            "Nothing was changed. Upgrade Roadcrew to use it."
        )
    if version == 0:
        _create(connection, where)
    elif version < VERSION:
        upgrade(connection, VERSION)


def upgrade(connection: Connection, version: int) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    command.upgrade(config, str(version))


def _create(connection: Connection, where: str) -> None:
    schema = whole_schema()
    if taken := set(schema.tables) & set(inspect(connection).get_table_names()):
        raise StoreError(
            f"The database at {where} has a table {min(taken)!r}, but no Roadcrew schema version. "
            "Nothing was changed. Name another database in ROADCREW_DATABASE."
        )
    schema.create_all(connection, checkfirst=False)
    schema_version.create(connection, checkfirst=True)
    connection.execute(insert(schema_version).values(version_num=str(VERSION)))
