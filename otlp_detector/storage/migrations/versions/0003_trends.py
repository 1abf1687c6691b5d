"""Long-run trends: samples, and each series' chain of windows."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"
ROW_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "trend_cursors",
        sa.Column("session", ROW_ID, primary_key=True, autoincrement=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("calls", sa.Integer(), nullable=False),
    )
    op.create_table(
        "trend_counted",
        sa.Column("source", ROW_ID, primary_key=True, autoincrement=False),
        sa.Column("session", sa.BigInteger(), nullable=False, index=True),
        sa.Column("series", sa.BigInteger(), nullable=False),
        sa.Column("taken", sa.BigInteger(), nullable=False),
    )
    op.create_table(
        "trend_queue",
        sa.Column("id", ROW_ID, primary_key=True),
        sa.Column("series", sa.BigInteger(), nullable=False),
        sa.Column("key", sa.LargeBinary(), nullable=False),
        sa.Column("session", sa.BigInteger(), nullable=False),
        sa.Column("started", sa.BigInteger(), nullable=False),
        sa.Column("queued", sa.BigInteger(), nullable=False),
        sa.Column("due", sa.BigInteger(), index=True),
    )
    op.create_index("ix_trend_queue_series", "trend_queue", ["series", "started"])
    op.create_table(
        "trend_series",
        sa.Column("id", ROW_ID, primary_key=True, autoincrement=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("chain", sa.LargeBinary(), nullable=False),
        sa.Column("wake", sa.BigInteger(), nullable=False, index=True),
        sa.Column("waiting", sa.LargeBinary(), nullable=False),
    )
    op.create_table(
        "trend_checkpoints",
        sa.Column("series", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("position", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("written", sa.BigInteger(), nullable=False),
        sa.Column("findings", sa.Integer(), nullable=False),
        sa.Column("body", sa.LargeBinary(), nullable=False),
        sa.Column("signature", sa.Text(), nullable=False),
    )
    some = sa.text("findings > 0")
    op.create_index(
        "ix_trend_checkpoints_findings", "trend_checkpoints", ["written"], sqlite_where=some, postgresql_where=some
    )
    op.create_table(
        "trend_terms",
        sa.Column("digest", sa.Text(), primary_key=True),
        sa.Column("body", sa.LargeBinary(), nullable=False),
    )
