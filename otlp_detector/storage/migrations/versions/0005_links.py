"""What links traces whose evidence comes in several log records."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "logged_calls",
        sa.Column("span", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("until", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("place", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("trace", sa.BigInteger(), nullable=False),
        sa.Column("offer", sa.BigInteger(), nullable=True),
        sa.Column("arrived", sa.BigInteger(), nullable=False),
        sa.Column("messages", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("span", "until", "place"),
    )
    op.create_index("ix_logged_calls_arrived", "logged_calls", ["arrived"])
    op.create_index("ix_logged_calls_offer", "logged_calls", ["offer"])
    op.create_table(
        "marks",
        sa.Column("link", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("time", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("role", sa.Integer(), nullable=False),
        sa.Column("trace", sa.BigInteger(), nullable=False),
        sa.Column("owner", sa.BigInteger(), nullable=False),
        sa.Column("arrived", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("link", "time", "id"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_marks_arrived", "marks", ["arrived"])
