"""Rebuilds a scanned session from its stored events, to read its text or to judge it under another policy."""

from sqlalchemy import Connection

from otlp_detector.config.policy import Policy
from otlp_detector.embedding import Models
from otlp_detector.pipeline.memory import Memory
from otlp_detector.sessions.cache import SessionCache
from otlp_detector.sessions.goals import Goals
from otlp_detector.sessions.grant import Grant
from otlp_detector.sessions.session import Session
from otlp_detector.sessions.state import SessionRow
from otlp_detector.trust.keyring import Vault


class Rereader:
    def __init__(self, connection: Connection, vault: Vault, models: Models, policy: Policy) -> None:
        goals = Goals(policy)

        def blank(row: SessionRow) -> Session:
            return Session(row.tenant, Grant(goals), models.embedder(row.tenant), vault.name)

        self._memory = Memory(connection, vault, SessionCache(0), blank)

    def session(self, row: SessionRow) -> Session:
        cached, events = self._memory.recall(row)
        cached.session.add(events)
        return cached.session
