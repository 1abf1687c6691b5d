"""Rebuilds a scanned session from its stored events, to read its text or to evaluate it under another policy."""

from sqlalchemy import Connection

from otlp_detector.config.policy import Policy
from otlp_detector.embedding import Models
from otlp_detector.evaluation.cache import SessionCache
from otlp_detector.evaluation.session import Session
from otlp_detector.model.state import SessionRow
from otlp_detector.pipeline.event_store import EventStore
from otlp_detector.policy.goals import Goals
from otlp_detector.policy.resolver import GoalResolver
from otlp_detector.storage.keyring import Vault


class Rereader:
    """Loads stored sessions under one policy."""

    def __init__(self, connection: Connection, vault: Vault, models: Models, policy: Policy) -> None:
        goals = Goals(policy)

        def new_session(row: SessionRow) -> Session:
            return Session(row.tenant, GoalResolver(goals), models.embedder(row.tenant), vault.name)

        self._events = EventStore(connection, vault, SessionCache(0), new_session)

    def session(self, row: SessionRow) -> Session:
        cached, events = self._events.load(row)
        cached.session.add(events)
        return cached.session
