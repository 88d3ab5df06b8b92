"""Weeks of lunches, and what each user thinks of the places."""

from sqlalchemy import Boolean, Column, DateTime, String, Table, Text

from roadcrew.store.tables import metadata

lunch_weeks = Table(
    "lunch_weeks",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("owner", String(200), nullable=False, index=True),
    Column("title", Text, nullable=False),
    Column("created", DateTime(timezone=True), nullable=False),
    Column("body", Text, nullable=False),
)

lunch_tastes = Table(
    "lunch_tastes",
    metadata,
    Column("owner", String(200), primary_key=True),
    Column("name", String(200), primary_key=True),  # of a place or a cuisine, as the user wrote it
    Column("liked", Boolean, nullable=False),
    Column("told", DateTime(timezone=True), nullable=False),
)

lunch_allergies = Table(
    "lunch_allergies",
    metadata,
    Column("owner", String(200), primary_key=True),
    Column("name", String(200), primary_key=True),  # a category's id, or the user's word
)
