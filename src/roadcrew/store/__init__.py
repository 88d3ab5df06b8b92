"""The database: SQLite on one machine, PostgreSQL on many, with one schema for both."""

from roadcrew.store.database import Database
from roadcrew.store.tables import metadata

__all__ = ["Database", "metadata"]
