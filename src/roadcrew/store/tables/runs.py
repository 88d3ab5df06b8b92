"""Journaled runs and their steps. Times are seconds since the epoch."""

from sqlalchemy import JSON, Column, Double, ForeignKey, Integer, String, Table, Text

from roadcrew.store.tables import metadata

runs = Table(
    "runs",
    metadata,
    Column("id", String(200), primary_key=True),
    Column("owner", Text, nullable=False),
    Column("spec", JSON, nullable=False),
    Column("status", String(16), nullable=False),
    Column("error", Text, nullable=False),
    Column("started", Double, nullable=False, index=True),
    Column("updated", Double, nullable=False),
)

run_steps = Table(
    "run_steps",
    metadata,
    Column("run_id", ForeignKey("runs.id", ondelete="CASCADE"), primary_key=True),
    Column("key", String(64), primary_key=True),
    Column("kind", String(16), nullable=False),
    Column("name", Text, nullable=False),
    Column("task", Text, nullable=False),
    Column("agent", Text, nullable=False),
    Column("data", JSON, nullable=False),
    Column("prompt_tokens", Integer, nullable=False),
    Column("completion_tokens", Integer, nullable=False),
    Column("seconds", Double, nullable=False),
    Column("at", Double, nullable=False),
)
