"""A session's events: encrypted chunks in the ledger, and the worker's cached copy."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from cryptography.exceptions import InvalidTag
from sqlalchemy import Connection, bindparam, select

from otlp_detector.config.policy import Policy
from otlp_detector.embedding import Models
from otlp_detector.evaluation.cache import Cached, SessionCache
from otlp_detector.evaluation.session import Session
from otlp_detector.model.events import Event
from otlp_detector.model.state import SessionRow
from otlp_detector.policy.decisions import TenantDecisions
from otlp_detector.policy.goals import Goals
from otlp_detector.policy.resolver import GoalResolver
from otlp_detector.storage.database import insert
from otlp_detector.storage.keyring import DataKey
from otlp_detector.storage.packing import decode_packed, encode
from otlp_detector.storage.tables import chunks

_from_position = (chunks.c.session == bindparam("session")) & (chunks.c.position >= bindparam("first"))
_unread = select(chunks.c.position, chunks.c.events).where(_from_position).order_by(chunks.c.position)
_erase = chunks.delete().where(_from_position)
_epochs = Random()  # They need only differ.


@dataclass
class EventStore:
    """Loads and stores events within one transaction. If that fails, the cache must be cleared."""

    connection: Connection
    data_key: DataKey
    cache: SessionCache
    models: Models
    goals_of: Callable[[str], Goals]  # By tenant.
    decisions_of: Callable[[str], TenantDecisions] = lambda _: TenantDecisions()
    _erased: list[tuple[int, int]] = field(default_factory=list)
    _added: dict[int, tuple[int, int, bytes]] = field(default_factory=dict)

    def new_session(self, row: SessionRow) -> Session:
        resolver = GoalResolver(self.goals_of(row.tenant), row.goal if row.state.forgotten.events else None)
        tenant = row.tenant
        return Session(tenant, resolver, self.models.embedder(tenant), self.data_key.name, self.decisions_of(tenant))

    def load(self, row: SessionRow) -> tuple[Cached, list[Event]]:
        """The session, and the stored events that it has yet to be given. It stops before a damaged chunk."""
        cached = self.cache.take(row.id)
        if cached is None or cached.epoch != row.state.epoch or cached.chunks > row.state.chunks:
            cached = Cached(self.new_session(row), row.state.epoch)
        events: list[Event] = []
        if cached.chunks < row.state.chunks:
            unread = {"session": row.id, "first": row.state.first_chunk + cached.chunks}
            for position, sealed in self.connection.execute(_unread, unread).all():
                if position != row.state.first_chunk + cached.chunks:
                    break
                try:
                    events += cached.session.parts.unpack(decode_packed(self.data_key.unseal(sealed, row.tenant)))
                except (InvalidTag, ValueError):  # Later chunks refer to its text, so they are lost as well.
                    break
                cached.chunks += 1
        return cached, events

    def add(self, row: SessionRow, cached: Cached, new: list[Event]) -> None:
        if new:
            self.add_chunk(row, cached, self.data_key.seal(encode(cached.session.parts.pack(new)), row.tenant))

    def add_chunk(self, row: SessionRow, cached: Cached, sealed: bytes) -> None:
        self._added[row.id] = (row.id, row.state.first_chunk + row.state.chunks, sealed)
        if not row.state.chunks:
            cached.epoch = row.state.epoch = _epochs.getrandbits(62)
        cached.chunks = row.state.chunks = row.state.chunks + 1

    def erase(self, row: SessionRow) -> None:
        if row.state.chunks:
            self._erased.append((row.id, row.state.first_chunk))
        self._added.pop(row.id, None)
        self.cache.take(row.id)
        row.state.epoch = row.state.chunks = row.state.next_replay = row.state.next_urgent_replay = 0
        row.state.awaits_replay = False

    def save(self) -> None:
        if self._erased:
            self.connection.execute(_erase, [{"session": id, "first": first} for id, first in self._erased])
        insert(self.connection, chunks, list(self._added.values()))


def stored_sessions(
    connection: Connection, data_key: DataKey, models: Models, policy: Policy
) -> Callable[[SessionRow], Session]:
    """Rebuilds sessions from their stored events, to read their text or to evaluate them under another policy."""
    goals = Goals(policy)
    events = EventStore(connection, data_key, SessionCache(0), models, lambda _: goals)

    def rebuild(row: SessionRow) -> Session:
        cached, stored = events.load(row)
        cached.session.add(stored)
        return cached.session

    return rebuild
