"""Finished stories. Each version is a row."""

from sqlalchemy import Column, DateTime, String, Table, Text

from roadcrew.store.tables import metadata

stories = Table(
    "stories",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("owner", String(200), nullable=False, index=True),
    Column("title", Text, nullable=False),
    Column("created", DateTime(timezone=True), nullable=False),
    Column("body", Text, nullable=False),
)
