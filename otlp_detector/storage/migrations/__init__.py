"""Alembic migrations. A released one never changes."""

from pathlib import Path

from sqlalchemy import Connection

from otlp_detector.errors import DetectorError

LATEST = "0006"


def upgrade(connection: Connection) -> None:
    """Apply what is missing, within the caller's transaction."""
    from alembic import command, config, util  # noqa: PLC0415 (slow to load, and seldom needed)

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    try:
        command.upgrade(settings, LATEST)
    except util.CommandError as error:
        raise DetectorError(f"the ledger was written by a newer otlp-detector ({error}); upgrade this one") from error
