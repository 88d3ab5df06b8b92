"""Long-term memory. The term index is a plain table, so that search is the same on both databases."""

from sqlalchemy import Column, Double, ForeignKey, Integer, LargeBinary, String, Table, Text

from roadcrew.store.tables import metadata

memories = Table(
    "memories",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("scope", String(32), nullable=False, index=True),
    Column("text", Text, nullable=False),
    Column("length", Integer, nullable=False),
    Column("embedder", Text, nullable=False),
    Column("vector", LargeBinary),
    Column("at", Double, nullable=False),
)

memory_terms = Table(
    "memory_terms",
    metadata,
    Column("scope", String(32), primary_key=True),
    Column("term", String(64), primary_key=True),
    Column("memory_id", ForeignKey("memories.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("occurrences", Integer, nullable=False),
)
