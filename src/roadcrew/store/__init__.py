"""The database: SQLite on one machine, PostgreSQL on many, with one schema for both."""

from roadcrew.store.database import Database

__all__ = ["Database"]
