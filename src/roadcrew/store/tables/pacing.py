"""The last minute's model calls, and those booked ahead, under each `max_rpm`. Times are Unix seconds."""

from sqlalchemy import Column, Double, Index, String, Table

from roadcrew.store.tables import metadata

call_slots = Table(
    "call_slots",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("pace", String(32), nullable=False),  # a digest of the model's, agent's or crew's name
    Column("at", Double, nullable=False),
    Index(None, "pace", "at"),
)
