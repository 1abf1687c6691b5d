"""What was said in a scanned session, for the user who owns the file and asks to see it."""

from sqlalchemy import Connection

from otlp_detector import embedding
from otlp_detector.config.model import AgentDrift
from otlp_detector.dialects.secrets import REDACTED, SHAPES
from otlp_detector.pipeline.memory import Memory
from otlp_detector.sessions.cache import SessionCache
from otlp_detector.sessions.goals import Goals
from otlp_detector.sessions.grant import Grant
from otlp_detector.sessions.session import Session
from otlp_detector.sessions.state import SessionRow
from otlp_detector.trust.keyring import Vault


class Content:
    def __init__(self, connection: Connection, vault: Vault, settings: AgentDrift) -> None:
        goals, models = Goals(settings), embedding.load(settings.model)

        def blank(row: SessionRow) -> Session:
            return Session(row.tenant, Grant(goals, None), models.embedder(row.tenant), vault.name)

        self._memory = Memory(connection, vault, SessionCache(0), blank)

    def texts(self, row: SessionRow) -> list[str | None]:
        """One for each step. Those of an over-full session's past were destroyed."""
        cached, events = self._memory.recall(row)
        cached.session.add(events)
        destroyed: list[str | None] = [None] * row.state.forgotten.steps
        return destroyed + [step.text and _without_credentials(step.text) for step in cached.session.timeline.steps]


def _without_credentials(text: str) -> str:
    """A report gets passed around."""
    for _, shape in (each for each in SHAPES if each[0] in text):
        text = shape.sub(REDACTED, text)
    return text
