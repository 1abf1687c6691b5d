"""Alembic migrations. A released one never changes."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection

from otlp_detector.errors import DetectorError


def upgrade(connection: Connection) -> None:
    """Apply what is missing, within the caller's transaction."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    try:
        command.upgrade(config, "head")
    except CommandError as error:
        raise DetectorError(f"the ledger was written by a newer otlp-detector ({error}); upgrade this one") from error
