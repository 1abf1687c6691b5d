"""Runs one worker's share of the trends."""

import logging
import time
from collections.abc import Callable, Sequence

from sqlalchemy import BigInteger, Connection, bindparam, func, select, union

from otlp_detector.config.model import AgentDrift
from otlp_detector.errors import UnavailableError
from otlp_detector.evaluation.runner import failure
from otlp_detector.model.stats import BatchStats, Shard
from otlp_detector.model.time import LAST_TIME, nanoseconds
from otlp_detector.policy.store import PolicyStore
from otlp_detector.records.output import Output
from otlp_detector.storage.database import Ledger, claim, upsert
from otlp_detector.storage.keyring import Keyring
from otlp_detector.storage.tables import trend_baselines, trend_queue, trend_series
from otlp_detector.trends.adherence import Adherence
from otlp_detector.trends.baseline import BaselineResolver
from otlp_detector.trends.queue import SessionQueue
from otlp_detector.trends.samples import Key
from otlp_detector.trends.series import Series, SeriesHead
from otlp_detector.trends.windows import WindowBuilder

_PAUSE, _PAUSE_AFTER_FAILURE = nanoseconds(0.5), nanoseconds(10)
_BATCH_SERIES, _BATCH_SECONDS = 16, 0.1  # Sessions wait while a batch runs.
_log = logging.getLogger(__name__)


class TrendRunner:
    """Finds the series that are due, and advances them a batch at a time."""

    def __init__(
        self,
        settings: AgentDrift,
        ledger: Ledger,
        keyring: Keyring,
        exporters: Sequence[str],
        shard: Shard,
        policies: PolicyStore,
        model: str,
    ) -> None:
        baselines = BaselineResolver(policies)
        self.queue, self.adherence = SessionQueue(settings.sessions, baselines), Adherence()
        self._windows = WindowBuilder(settings.sessions, baselines, self.queue, model)
        self._ledger, self._keyring, self._exporters, self._paused_until = ledger, keyring, exporters, 0
        self._max_agents, self._retention = settings.limits.trend_agents, nanoseconds(settings.sessions.retention)
        self._heads: dict[int, SeriesHead] = {}  # As committed. They expose a ledger that goes back in time.
        queued, series, now = trend_queue.c, trend_series.c, bindparam("now", type_=BigInteger)
        self._due = union(
            select(queued.series).where(queued.due <= now, queued.series % shard.of == shard.number),
            select(series.id).where(series.wake <= now, series.id % shard.of == shard.number),
        ).limit(8 * _BATCH_SERIES)

    def run(self, output: Output, refresh: Callable[[Connection, int], None]) -> BatchStats | None:
        """Advance one batch of series, in a transaction of its own. None means that nothing was due."""
        now, began = output.now, time.monotonic()
        if now < self._paused_until and not output.offline:
            return None
        try:
            with self._ledger.transaction() as connection:
                refresh(connection, now)
                due = claim(connection, connection.scalars(self._due, {"now": now}).all(), _BATCH_SERIES)
                advanced: list[tuple[SeriesHead, int]] = []
                for id in due:
                    if series := self._load(connection, id, output):
                        wake = self._windows.advance(connection, series)
                        advanced.append((series.head, wake))
                    if late := time.monotonic() - began > _BATCH_SECONDS:
                        break
                upsert(connection, trend_baselines, sorted(self._windows.used.items()))
                self._windows.used.clear()
                output.write(connection, self._exporters)
        except Exception as error:
            if isinstance(error, UnavailableError) or output.offline:
                raise
            # Its sessions go on waiting, and others must still be evaluated meanwhile.
            self._paused_until = now + _PAUSE_AFTER_FAILURE
            output.counts.clear()
            output.count("coverage_gaps", reason=failure("A trend", error).reason)
            return BatchStats(output.counts, 0, time.monotonic() - began, full=True)
        self._heads |= {head.key.id: head for head, _ in advanced}
        if due:
            self._heads = {id: head for id, head in self._heads.items() if head.last_used + self._retention > now}
        more = bool(due) and (late or len(advanced) < len(due) or len(due) == _BATCH_SERIES)
        more = more or any(wake <= now for _, wake in advanced)
        self._paused_until = now if more else now + _PAUSE
        return BatchStats(output.counts, len(output.records), time.monotonic() - began, full=True) if due else None

    def _load(self, connection: Connection, id: int, output: Output) -> Series | None:
        known = self._heads.get(id)
        if known and known.last_used + self._retention <= output.now:  # Another replica may rightly have deleted it.
            known = None
        if known is None and (key := self.queue.key(connection, id)):
            if self._is_past_limit(connection, key):
                self.queue.move(connection, key, key.shared, output.now)
                return None
            known = SeriesHead(key, since=output.now)
        series = Series.load(connection, id, known, self._keyring, output)
        if series is None:
            _log.error("The trend %016x has no valid state. Run `verify --ledger`.", id)
            connection.execute(trend_series.update().where(trend_series.c.id == id).values(wake=LAST_TIME))
        return series

    def _is_past_limit(self, connection: Connection, key: Key) -> bool:
        """Agents' names come from telemetry, so without a limit a sender could start any number of series."""
        if key == key.shared or connection.scalar(select(trend_series.c.id).filter_by(id=key.id)) is not None:
            return False
        same_goal = select(func.count(trend_series.c.id)).filter_by(tenant=key.tenant, revision=key.revision)
        return connection.execute(same_goal).scalar_one() >= self._max_agents
