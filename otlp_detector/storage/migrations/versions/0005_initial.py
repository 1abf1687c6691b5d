"""The first released format, that of version 0.1.0."""

from pathlib import Path

from alembic import op

revision = "0005"
down_revision = None

TYPES = {
    "sqlite": {"id": "INTEGER", "serial": "INTEGER", "bytes": "BLOB", "clustered": "WITHOUT ROWID"},
    "postgresql": {"id": "BIGINT", "serial": "BIGSERIAL", "bytes": "BYTEA", "clustered": ""},
}


def upgrade() -> None:
    schema = Path(__file__).with_suffix(".sql").read_text()
    for statement in schema.format(**TYPES[op.get_bind().dialect.name]).split(";"):
        op.execute(statement)
