"""The second release's changes."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("plans", sa.Column("asked", sa.Text(), nullable=True))
