"""Alembic migrations. A released one never changes."""

from pathlib import Path

from sqlalchemy import Column, Connection, MetaData, PrimaryKeyConstraint, String, Table, inspect, select

from otlp_detector.errors import DetectorError
from otlp_detector.storage import tables

LATEST = "0006"
_version = Table(
    "alembic_version",
    MetaData(),
    Column("version_num", String(32)),
    PrimaryKeyConstraint("version_num", name="alembic_version_pkc"),
)


def upgrade(connection: Connection) -> None:
    """Apply what is missing, within the caller's transaction."""
    if not inspect(connection).has_table(_version.name):
        _create(connection)
    elif connection.scalar(select(_version.c.version_num)) != LATEST:
        migrate(connection)


def _create(connection: Connection) -> None:
    """A new ledger needs no history. A test checks that the migrations make the same tables."""
    tables.metadata.create_all(connection)
    _version.create(connection)
    connection.execute(_version.insert().values(version_num=LATEST))


def migrate(connection: Connection) -> None:
    from alembic import command, config, util  # noqa: PLC0415 (slow to load, and seldom needed)

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    try:
        command.upgrade(settings, LATEST)
    except util.CommandError as error:
        raise DetectorError(f"the ledger was written by a newer otlp-detector ({error}); upgrade this one") from error
