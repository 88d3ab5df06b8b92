"""All that the web app remembers, which any number of its processes share. Times are epoch seconds."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    String,
    Table,
    Text,
)

from roadcrew.store.tables import metadata

conversations = Table(
    "conversations",
    metadata,
    Column("id", String(32), primary_key=True),  # a trip's plan has the same id
    Column("owner", String(200), nullable=False, index=True),
    Column("crew", String(16), nullable=False),
    Column("title", Text, nullable=False, default=""),
    Column("is_renamed", Boolean, nullable=False, default=False),
    Column("share", String(64), unique=True),  # the secret in its read-only link
    Column("updated", Double, nullable=False),
)

jobs = Table(
    "jobs",
    metadata,
    Column("id", String(32), primary_key=True),  # its run has the same id
    Column("conversation", ForeignKey("conversations.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("owner", String(200), nullable=False),
    Column("kind", String(32), nullable=False),
    Column("arguments", JSON, nullable=False),
    Column("model", JSON, nullable=False),
    Column("said", Text, nullable=False),
    Column("status", String(16), nullable=False, index=True),
    Column("attempts", Integer, nullable=False),
    Column("is_cancelled", Boolean, nullable=False, default=False),
    Column("outcome", JSON),
    Column("created", Double, nullable=False, index=True),
    Index(None, "owner", "created"),
)

job_events = Table(
    "job_events",
    metadata,
    Column("job", ForeignKey("jobs.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("kind", String(16), nullable=False),
    Column("body", Text, nullable=False),
)

uploads = Table(
    "uploads",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("conversation", ForeignKey("conversations.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("kind", String(16), nullable=False),
    Column("name", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("content", LargeBinary, nullable=False),
    Column("created", Double, nullable=False),
)

# A cache: any row can be made again from its plan.
renditions = Table(
    "renditions",
    metadata,
    Column("plan_id", ForeignKey("plans.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("format", String(16), primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

tokens = Table(
    "tokens",
    metadata,
    Column("name", String(200), primary_key=True),
    Column("digest", String(64), nullable=False, unique=True),
    Column("is_owner", Boolean, nullable=False),
)

web_settings = Table(
    "web_settings",
    metadata,
    Column("owner", String(200), primary_key=True),  # empty for the server's own
    Column("body", JSON, nullable=False),
    Column("updated", Double, nullable=False),
)
