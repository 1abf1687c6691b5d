"""What was said in a scanned session, for the user who owns the file and asks to see it."""

from sqlalchemy import Connection

from otlp_detector import embedding
from otlp_detector.config.model import AgentDrift
from otlp_detector.dialects.secrets import without_credentials
from otlp_detector.model.state import SessionRow
from otlp_detector.pipeline.stored_sessions import Rereader
from otlp_detector.storage.keyring import Vault


class Content:
    def __init__(self, connection: Connection, vault: Vault, settings: AgentDrift) -> None:
        self._rereader = Rereader(connection, vault, embedding.load(settings.model), settings)

    def texts(self, row: SessionRow) -> list[str | None]:
        """One for each step. Those of an over-full session's past were destroyed. Reports get passed around."""
        destroyed: list[str | None] = [None] * row.state.forgotten.steps
        steps = self._rereader.session(row).timeline.steps
        return destroyed + [step.text and without_credentials(step.text) for step in steps]
