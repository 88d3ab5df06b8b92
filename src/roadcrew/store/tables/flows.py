"""Flows' states that outlive a run. `pause` is set while the flow waits for a person."""

from sqlalchemy import JSON, Column, Double, Table, Text

from roadcrew.store.tables import metadata

saved_flows = Table(
    "saved_flows",
    metadata,
    Column("owner", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("state", JSON),
    Column("pause", JSON),
    Column("updated", Double, nullable=False),
)
