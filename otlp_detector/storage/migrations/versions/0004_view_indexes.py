"""Finding the latest sessions, and findings among all other entries."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_index("ix_sessions_ended", "sessions", ["ended"])
    findings = sa.text("kind = 'aidefend.finding'")
    op.create_index("ix_entries_findings", "entries", ["session"], sqlite_where=findings, postgresql_where=findings)
