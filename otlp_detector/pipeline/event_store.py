"""A session's events: encrypted chunks in the ledger, and the worker's cached copy."""

import secrets
from collections.abc import Callable

from sqlalchemy import Connection, bindparam, select

from otlp_detector.evaluation.cache import Cached, SessionCache
from otlp_detector.evaluation.session import Session
from otlp_detector.model.events import Event
from otlp_detector.model.state import SessionRow
from otlp_detector.storage.database import insert, remove
from otlp_detector.storage.keyring import Vault
from otlp_detector.storage.packing import decode_packed, encode
from otlp_detector.storage.tables import chunks

_unread = (
    select(chunks.c.events)
    .where(chunks.c.session == bindparam("session"), chunks.c.position >= bindparam("first"))
    .order_by(chunks.c.position)
)


class EventStore:
    """Loads and stores events within one transaction. If that fails, the cache must be cleared."""

    def __init__(
        self, connection: Connection, vault: Vault, cache: SessionCache, new_session: Callable[[SessionRow], Session]
    ) -> None:
        self._connection, self._vault, self._cache, self._new_session = connection, vault, cache, new_session
        self._erased: list[int] = []
        self._added: dict[int, tuple[int, int, bytes]] = {}

    def load(self, row: SessionRow) -> tuple[Cached, list[Event]]:
        """The session, and the stored events that it has yet to be given."""
        cached = self._cache.take(row.id)
        if cached is None or cached.epoch != row.state.epoch or cached.chunks > row.state.chunks:
            cached = Cached(self._new_session(row), row.state.epoch)
        events: list[Event] = []
        if cached.chunks < row.state.chunks:
            for sealed in self._connection.scalars(_unread, {"session": row.id, "first": cached.chunks}).all():
                events += cached.session.parts.unpack(decode_packed(self._vault.unseal(sealed, row.tenant)))
                cached.stored_bytes += len(sealed)
            cached.chunks = row.state.chunks
        return cached, events

    def add(self, row: SessionRow, cached: Cached, new: list[Event], now: int) -> None:
        if new:
            sealed = self._vault.seal(encode(cached.session.parts.pack(new)), row.tenant)
            self._added[row.id] = (row.id, row.state.chunks, sealed)
            if not row.state.chunks:
                cached.epoch = row.state.epoch = secrets.randbits(62)
            cached.chunks = row.state.chunks = row.state.chunks + 1
            cached.stored_bytes += len(sealed)
        self._cache.put(row.id, cached, now)

    def erase(self, row: SessionRow) -> None:
        self._erased.append(row.id)
        self._added.pop(row.id, None)
        self._cache.take(row.id)
        row.state.epoch = row.state.chunks = row.state.next_replay = 0
        row.state.unjudged = False

    def evict(self, row: SessionRow) -> None:
        self._cache.take(row.id)

    def save(self) -> None:
        remove(self._connection, chunks.c.session, self._erased)
        insert(self._connection, chunks, list(self._added.values()))
