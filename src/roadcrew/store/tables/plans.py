"""Trips, and every version of each."""

from sqlalchemy import JSON, Column, DateTime, ForeignKey, Integer, String, Table, Text

from roadcrew.store.tables import metadata

plans = Table(
    "plans",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("owner", String(200), nullable=False, index=True),
    Column("title", Text, nullable=False),
    Column("current", Integer, nullable=False),  # the version that the user sees
    Column("confirmed", Integer),  # the version that the user settled on, if any
    Column("updated", DateTime(timezone=True), nullable=False),
    Column("asked", Text),  # the crew's open question about the current version, as JSON
)

plan_versions = Table(
    "plan_versions",
    metadata,
    Column("plan_id", ForeignKey("plans.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("created", DateTime(timezone=True), nullable=False),
    Column("parent", Integer),  # the version that it was made from
    Column("comment", Text, nullable=False, default=""),
    Column("changes", JSON, nullable=False, default=()),
    Column("body", Text, nullable=False),
)
