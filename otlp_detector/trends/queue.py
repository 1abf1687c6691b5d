"""Sessions wait here to be sorted by event time, so that windows follow when sessions began.

Taken as they ended, a burst of parallel sessions would give windows of short ones and then windows of long ones.
"""

from collections.abc import Iterable
from functools import cache

import msgspec
from sqlalchemy import Connection, func, literal_column, select

from otlp_detector.config.model import Sessions
from otlp_detector.config.trends import SAMPLE_CALLS
from otlp_detector.model.state import Result, SessionRow, Status
from otlp_detector.model.time import nanoseconds
from otlp_detector.records.output import Output
from otlp_detector.storage.database import insert, remove
from otlp_detector.storage.packing import encode
from otlp_detector.storage.tables import sessions, trend_queue
from otlp_detector.trends.baseline import BaselineResolver
from otlp_detector.trends.samples import Key, calls_among, key_of

BATCH_SESSIONS = 500
_is_open = sessions.c.status == literal_column(f"'{Status.OPEN}'")  # A bound value would not match the partial index.


def longest_hold(lifetime: Sessions) -> int:
    """How long one session may keep later ones waiting, whatever its clock says."""
    return nanoseconds(max(3 * lifetime.idle_timeout, 30))


class SessionQueue:
    """The sessions that wait to be sampled, in the ledger."""

    def __init__(self, lifetime: Sessions, baselines: BaselineResolver) -> None:
        self._baselines, self._hold = baselines, longest_hold(lifetime)
        self._interval = max(nanoseconds(lifetime.idle_timeout / 10), 1)

    def _next_check(self, output: Output) -> int:
        """A check reads all the open sessions, so many that are queued share one."""
        return output.now if output.offline else output.now - output.now % self._interval + self._interval

    def add(
        self,
        connection: Connection,
        evaluated: Iterable[tuple[SessionRow, list[Result]]],
        closed: list[SessionRow],
        output: Output,
    ) -> None:
        """Queue the sessions that have gone idle, and those that have gained a sample's worth of calls without."""
        baseline, due = cache(self._baselines.baseline), self._next_check(output)
        long_running = [row for row, results in evaluated if _filled_a_sample(row.state.counts.calls, results)]
        keys = [(row, key_of(row)) for row in (*long_running, *closed) if row.goal and row.state.counts.calls]
        rows = [(key.id, encode(key), row.id, row.started, output.now, due) for row, key in keys if baseline(key)]
        insert(connection, trend_queue, rows)

    def key(self, connection: Connection, series: int) -> Key | None:
        stored = connection.scalar(select(trend_queue.c.key).where(trend_queue.c.series == series).limit(1))
        return msgspec.msgpack.decode(stored, type=Key) if stored else None

    def move(self, connection: Connection, source: Key, target: Key, now: int) -> None:
        moved = {"series": target.id, "key": encode(target), "due": now}
        connection.execute(trend_queue.update().filter_by(series=source.id).values(moved))

    def release(self, connection: Connection, key: Key, now: int) -> list[int]:
        """One batch of the sessions that began before all that are still open, or have waited long enough."""
        if not _any_queued(connection, key):
            return []
        own = trend_queue.c.series == key.id
        alike = (sessions.c.tenant == key.tenant) & (sessions.c.goal == key.goal)
        watermark = connection.scalar(select(func.min(sessions.c.started)).where(_is_open, alike))
        ready = (
            own
            if watermark is None
            else own & ((trend_queue.c.started < watermark) | (trend_queue.c.queued <= now - self._hold))
        )
        first = (
            select(trend_queue.c.id, trend_queue.c.session)
            .where(ready)
            .order_by(trend_queue.c.started, trend_queue.c.session)
        )
        rows = connection.execute(first.limit(BATCH_SESSIONS)).all()
        remove(connection, trend_queue.c.id, [row.id for row in rows])
        return [row.session for row in rows]

    def hold(self, connection: Connection, key: Key, output: Output) -> list[int]:
        """Leave the rest to the series' own timer. Returns when to look again, if there are any."""
        own = trend_queue.c.series == key.id
        connection.execute(trend_queue.update().where(own, trend_queue.c.due <= output.now).values(due=None))
        return [self._next_check(output)] * _any_queued(connection, key)


def _any_queued(connection: Connection, key: Key) -> bool:
    return connection.scalar(select(trend_queue.c.id).where(trend_queue.c.series == key.id).limit(1)) is not None


def _filled_a_sample(calls: int, results: list[Result]) -> bool:
    return calls >= SAMPLE_CALLS and len(calls_among(results)) > calls % SAMPLE_CALLS
