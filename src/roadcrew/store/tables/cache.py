"""What the data sources answered, and when each may next be asked. Times are Unix seconds."""

from sqlalchemy import Column, Double, LargeBinary, String, Table, Text

from roadcrew.store.tables import metadata

source_replies = Table(
    "source_replies",
    metadata,
    Column("service", String(32), primary_key=True),
    Column("key", String(64), primary_key=True),
    Column("fetched_at", Double, nullable=False),
    Column("discard_at", Double, nullable=False, index=True),
    Column("body", LargeBinary, nullable=False),
)

source_lanes = Table(
    "source_lanes",
    metadata,
    Column("lane", String(32), primary_key=True),
    Column("free_at", Double, nullable=False),
)

source_rests = Table(
    "source_rests",
    metadata,
    Column("subject", String(64), primary_key=True),
    Column("until", Double, nullable=False),
    Column("fault", String(32), nullable=False),
    Column("detail", Text, nullable=False),
)
