"""Which sessions a worker evaluates next, and how many."""

import time
from collections.abc import Container, Iterable, Iterator
from typing import Any, TypeVar

from sqlalchemy import BindParameter, Column, ColumnElement, Connection, Result, bindparam, func, select

from otlp_detector.model.stats import Shard
from otlp_detector.pipeline.recovery import Recovery
from otlp_detector.storage.database import claim, contenders, max_claims
from otlp_detector.storage.tables import inbox, sessions, tenants

MIN_SESSIONS, MAX_SESSIONS, MAX_BYTES, MAX_SECONDS = 16, 1024, 16 * 2**20, 0.5  # Of one batch.
MAX_MESSAGES = 2 * MAX_SESSIONS
_SERVED: BindParameter[list[str]] = bindparam("served", expanding=True)
_other_tenants = select(tenants.c.name).where(tenants.c.name.not_in(_SERVED), tenants.c.arrived >= bindparam("since"))
T = TypeVar("T")


class Scheduler:
    """Picks batches of one shard's sessions."""

    def __init__(self, shard: Shard, window: int, recovery: Recovery) -> None:
        self.behind = False  # The last batch was full, so more is likely to be due.
        self.shard, self.batch_size = shard, MAX_SESSIONS
        self._window, self._recovery = window, recovery
        self._excluded: frozenset[int] = frozenset()
        self._prepared_for: object = None

    def _is_own(self, id: Column[int]) -> ColumnElement[bool]:
        in_shard = id % self.shard.of == self.shard.number
        return in_shard & id.not_in(self._excluded) if self._excluded else in_shard

    def _prepare_queries(self, now: int) -> None:
        self._excluded = self._recovery.suspended_at(now)
        if self._prepared_for == (self.shard, self._excluded):
            return
        self._prepared_for = self.shard, self._excluded
        own_message, own_session = self._is_own(inbox.c.session), self._is_own(sessions.c.id)
        self._messages = (
            select(inbox.c.session, inbox.c.size, inbox.c.tenant, inbox.c.arrived)
            .where(own_message, inbox.c.arrived <= bindparam("before"))
            .order_by(inbox.c.arrived)
            .limit(MAX_MESSAGES)
        )
        self._others_messages = self._messages.where(inbox.c.tenant.not_in(_SERVED))
        timed_out = select(sessions.c.id).where(own_session, sessions.c.wake <= bindparam("now"))
        self._timed_out = timed_out.order_by(sessions.c.wake).limit(bindparam("limit"))
        self._next = select(
            select(func.min(inbox.c.arrived) + self._window).where(own_message).scalar_subquery(),
            select(sessions.c.wake).where(own_session).order_by(sessions.c.wake).limit(1).scalar_subquery(),
        )

    def next_due(self, connection: Connection, now: int) -> int | None:
        if self._recovery.next_group():
            return now
        self._prepare_queries(now)
        return min((at for at in connection.execute(self._next).one() if at is not None), default=None)

    def take(self, connection: Connection, now: int, cached: Container[int]) -> list[int]:
        """Locks sessions with a message past its reorder window, and sessions that timed out. Neither kind starves."""
        while retried := self._recovery.next_group():
            self.behind = True
            if taken := claim(connection, retried, len(retried)):
                return taken
            self._recovery.succeeded([])  # Another replica has them.
        self._prepare_queries(now)
        size, before = min(self.batch_size, max_claims(connection)), {"before": now - self._window}
        candidates = size * contenders(connection)
        messages, more = _first_messages(connection.execute(self._messages, before), candidates)
        others: list[Any] = []
        if more or len(messages) > size:  # One tenant's backlog must not hold up the others.
            served = {"served": list({message.tenant for message in messages[:size]})}
            if connection.scalar(_other_tenants, {**served, "since": messages[0].arrived}) is not None:
                others, _ = _first_messages(connection.execute(self._others_messages, before | served), size // 3)
        timed_out = connection.scalars(self._timed_out, {"now": now, "limit": candidates}).all()
        # Cached sessions go first, so that each tends to stay with one replica.
        with_messages = sorted((message[0] for message in messages), key=lambda id: id not in cached)
        due = [*(message[0] for message in others), *timed_out[: size // 3], *with_messages, *timed_out]
        taken = claim(connection, list(dict.fromkeys(due)), size)
        self.behind = more or len(taken) == size
        return taken

    def while_time_lasts(self, batch: Iterable[T]) -> Iterator[T]:
        """Ends a slow batch early, so that its alerts go out. The rest was read in vain, so the next is smaller."""
        deadline = time.monotonic() + MAX_SECONDS
        for count, session in enumerate(batch, 1):
            yield session
            if time.monotonic() > deadline:
                self.batch_size, self.behind = max(count, MIN_SESSIONS), True
                return
        self.batch_size = min(self.batch_size + self.batch_size // 4 + 1, MAX_SESSIONS)


def _first_messages(result: Result[int, int, str, int], max_sessions: int) -> tuple[list[Any], bool]:
    """Also returns whether it stopped early. SQLite then never reads the rest, which would cost a page for each."""
    messages, ids, size = [], set(), 0
    with result:
        for message in result:
            messages.append(message)
            ids.add(message[0])
            size += message[1]
            if len(ids) == max_sessions or size > MAX_BYTES:
                return messages, True
    return messages, False
