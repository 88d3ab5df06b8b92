"""Alembic runs this file to apply the migrations."""

from alembic import context

from roadcrew.store.migrations import schema_version
from roadcrew.store.tables import metadata

context.configure(
    context.config.attributes["connection"], target_metadata=metadata, version_table=schema_version.name
)
context.run_migrations()
