"""Sessions wait here for their turn in event time, so that windows follow when sessions began.

Taken as they ended, a burst of parallel sessions would give windows of short ones and then windows of long ones.
"""

from collections.abc import Iterable
from functools import cache

import msgspec
from sqlalchemy import Connection, func, literal_column, select

from otlp_detector.config.model import Sessions
from otlp_detector.config.trends import SAMPLE_CALLS
from otlp_detector.evaluation.session import Assessment
from otlp_detector.model.state import SessionRow, Status
from otlp_detector.model.time import nanoseconds
from otlp_detector.storage.database import insert, remove
from otlp_detector.storage.tables import sessions
from otlp_detector.storage.trend_tables import queue
from otlp_detector.trends.baseline import Approved
from otlp_detector.trends.samples import Key, calls_among, key_of

BATCH_SESSIONS = 500
_is_open = sessions.c.status == literal_column(f"'{Status.OPEN}'")  # A bound value would not match the partial index.


def longest_hold(lifetime: Sessions) -> int:
    """How long one session may keep later ones waiting, whatever its clock says."""
    return nanoseconds(max(3 * lifetime.idle_timeout, 30))


class Queue:
    def __init__(self, lifetime: Sessions, approved: Approved) -> None:
        self._approved, self._hold = approved, longest_hold(lifetime)
        self._interval = max(nanoseconds(lifetime.idle_timeout / 10), 1)

    def next_look(self, now: int) -> int:
        """A look reads all the open sessions, so many that are queued share one."""
        return now and now - now % self._interval + self._interval

    def add(
        self,
        connection: Connection,
        judged: Iterable[tuple[SessionRow, Assessment]],
        closed: list[SessionRow],
        now: int,
    ) -> None:
        """Queue the sessions that have gone idle, and those that have gained a sample's worth of calls without."""
        terms, due = cache(self._approved.terms), self.next_look(now)
        lasting = [row for row, verdict in judged if _filled_a_sample(row.state.counts.calls, verdict)]
        keys = [(row, key_of(row)) for row in (*lasting, *closed) if row.goal and row.state.counts.calls]
        encode = msgspec.msgpack.encode
        insert(connection, queue, [(it.id, encode(it), row.id, row.started, now, due) for row, it in keys if terms(it)])

    def key(self, connection: Connection, series: int) -> Key | None:
        stored = connection.scalar(select(queue.c.key).where(queue.c.series == series).limit(1))
        return msgspec.msgpack.decode(stored, type=Key) if stored else None

    def release(self, connection: Connection, key: Key, now: int) -> list[int]:
        """One batch of the sessions that began before all that are still open, or have waited long enough."""
        if not _any_queued(connection, key):
            return []
        own = queue.c.series == key.id
        alike = (sessions.c.tenant == key.tenant) & (sessions.c.goal == key.goal)
        watermark = connection.scalar(select(func.min(sessions.c.started)).where(_is_open, alike))
        turn = (
            own if watermark is None else own & ((queue.c.started < watermark) | (queue.c.queued <= now - self._hold))
        )
        first = select(queue.c.id, queue.c.session).where(turn).order_by(queue.c.started, queue.c.session)
        rows = connection.execute(first.limit(BATCH_SESSIONS)).all()
        remove(connection, queue.c.id, [row.id for row in rows])
        return [row.session for row in rows]

    def hold(self, connection: Connection, key: Key, now: int) -> list[int]:
        """Leave the rest to the series' own timer. Returns when to look again, if there are any."""
        own = queue.c.series == key.id
        connection.execute(queue.update().where(own, queue.c.due <= now).values(due=None))
        return [self.next_look(now)] * _any_queued(connection, key)


def _any_queued(connection: Connection, key: Key) -> bool:
    return connection.scalar(select(queue.c.id).where(queue.c.series == key.id).limit(1)) is not None


def _filled_a_sample(calls: int, verdict: Assessment) -> bool:
    if calls < SAMPLE_CALLS or not verdict.results:
        return False
    return len(calls_among(verdict.results.results)) > calls % SAMPLE_CALLS
