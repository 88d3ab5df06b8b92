"""Which request each plan answered, so that the same request can be answered from the store."""

from sqlalchemy import Column, ForeignKey, String, Table, Text

from roadcrew.store.tables import metadata

plan_requests = Table(
    "plan_requests",
    metadata,
    Column("plan_id", ForeignKey("plans.id", ondelete="CASCADE"), primary_key=True),
    Column("request", String(64), nullable=False, index=True),  # a digest of its wishes, without its dates
    Column("model", Text, nullable=False),
    Column("sources", String(64), nullable=False),  # a digest of the places known; empty for a reused plan
)
