"""A worker's share of the trends."""

import time
from collections.abc import Callable, Sequence

from sqlalchemy import Connection

from otlp_detector.config.model import AgentDrift
from otlp_detector.errors import UnavailableError
from otlp_detector.evaluation.runner import failure
from otlp_detector.model.stats import BatchStats, Shard
from otlp_detector.model.time import nanoseconds
from otlp_detector.policy.store import PolicyStore
from otlp_detector.records.publisher import Output
from otlp_detector.storage import outbox
from otlp_detector.storage.database import Ledger
from otlp_detector.storage.keyring import Keyring
from otlp_detector.trends.adherence import Adherence
from otlp_detector.trends.baseline import Approved
from otlp_detector.trends.queue import Queue
from otlp_detector.trends.windows import Keeper

_PAUSE, _PAUSE_AFTER_FAILURE = nanoseconds(0.5), nanoseconds(10)


class Watch:
    def __init__(
        self,
        settings: AgentDrift,
        ledger: Ledger,
        keyring: Keyring,
        exporters: Sequence[str],
        shard: Shard,
        authority: PolicyStore,
        model: str,
    ) -> None:
        approved = Approved(authority)
        self.queue, self.adherence = Queue(settings.sessions, approved), Adherence()
        self._keeper = Keeper(settings, approved, self.queue, keyring, shard, model)
        self._ledger, self._exporters, self._paused_until = ledger, exporters, 0

    def run(self, output: Output, refresh: Callable[[Connection, int], None]) -> BatchStats | None:
        """Finalise one batch of windows, in a transaction of its own. None means that nothing was due."""
        now, began = output.now, time.monotonic()
        if now < self._paused_until:
            return None
        try:
            with self._ledger.transaction() as connection:
                refresh(connection, now)
                heads, more = self._keeper.advance(connection, output)
                outbox.post(connection, self._exporters, output.records, now)
        except Exception as error:
            if isinstance(error, UnavailableError) or not now:
                raise
            # Its sessions go on waiting, and others must still be judged meanwhile.
            self._paused_until, gap = now + _PAUSE_AFTER_FAILURE, failure("A trend", error)
            output.counts.clear()
            output.count("coverage_gaps", reason=gap.reason)
            return BatchStats(output.counts, 0, time.monotonic() - began, full=True)
        self._keeper.remember(heads)
        self._paused_until = 0 if more or not now else now + _PAUSE
        return (
            BatchStats(output.counts, len(output.records), time.monotonic() - began, full=True)
            if heads or more
            else None
        )
