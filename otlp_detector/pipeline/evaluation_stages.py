"""Stage 3: from the inbox, through the rules, into the outbox. A worker loads only this."""

import logging
import time
from collections.abc import Sequence
from functools import cached_property

from sqlalchemy import Connection

from otlp_detector import embedding
from otlp_detector.config.model import AgentDrift
from otlp_detector.correlation.shared_parts import SharedPartsReader
from otlp_detector.errors import DamagedError, UnavailableError
from otlp_detector.evaluation.cache import SessionCache
from otlp_detector.evaluation.runner import failure
from otlp_detector.incidents.triage import DecisionStore
from otlp_detector.incidents.updater import IncidentUpdater
from otlp_detector.model.stats import BatchStats, Shard
from otlp_detector.model.time import nanoseconds
from otlp_detector.pipeline import lifecycle, retention
from otlp_detector.pipeline.base import Stages
from otlp_detector.pipeline.batch import Batch
from otlp_detector.pipeline.event_store import EventStore
from otlp_detector.pipeline.recovery import SUSPENSION, Recovery
from otlp_detector.pipeline.scheduler import Scheduler
from otlp_detector.records.output import Output
from otlp_detector.storage.database import Ledger
from otlp_detector.storage.keyring import Keyring
from otlp_detector.telemetry.logs import RateLimitedLog
from otlp_detector.trends.runner import TrendRunner
from otlp_detector.trust.records import Signer

ALL_SESSIONS = Shard()
_CACHED_SECONDS = 3600.0  # Since its last span, unless a session is still open.
_warnings = RateLimitedLog(logging.getLogger(__name__))


class EvaluationStages(Stages):
    """Evaluates one shard's sessions, and the trends and incidents that follow from them."""

    def __init__(
        self,
        settings: AgentDrift,
        ledger: Ledger,
        keyring: Keyring,
        exporters: Sequence[str],
        shard: Shard = ALL_SESSIONS,
        *,
        offline: bool = False,
    ) -> None:
        super().__init__(settings, ledger, keyring, offline=offline)
        self._keyring, self._exporters, self._shard = keyring, exporters, shard
        self._window = nanoseconds(settings.sessions.reorder_window)
        self.recovery = Recovery()
        self.scheduler = Scheduler(shard, self._window, self.recovery)
        self._signer = Signer(keyring.current)
        self._unreadable_incidents: dict[int, int] = {}  # When to try each again.
        self._decisions = DecisionStore(settings, keyring)
        self._cache = SessionCache(settings.limits.cache_bytes // shard.of)
        times = settings.sessions
        self._cached_for = 0 if offline else nanoseconds(max(times.idle_timeout, min(times.ttl, _CACHED_SECONDS)))
        self._parts_reader = SharedPartsReader(self.data_key)

    def evaluate(self, now: int) -> BatchStats | None:
        """3. Run the rules on a batch of due sessions, and commit signed records to the outbox. None if none is due."""
        began, embedding_seconds, output = time.monotonic(), self.models.seconds, self._output(now)
        self.drop_unused(now)
        due: list[int] = []
        try:
            with self.ledger.transaction() as connection:
                if not (due := self.scheduler.take(connection, now, self._cache)):
                    return None
                events = EventStore(
                    connection, self.data_key, self._cache, self.models, self._policies.goals, self._decisions.of_tenant
                )
                batch = Batch(due, self.settings, self._policies, events, output, self.recovery, self._parts_reader)
                self._refresh_policies(connection, now)  # After the inbox is read, so no review misses its document.
                for row, inbox in self.scheduler.while_time_lasts(batch.sessions()):
                    lifecycle.advance(row, inbox, batch)  # It calls `SessionEvaluator.receive`.
                batch.leave_session()
                # The one way back: a trace that turned out to belong to another session is routed again.
                for tenant, moved in sorted(batch.transfers.items()):
                    router = self._router(connection, tenant, min(moved.arrived, now - self._window))
                    router.route(moved.events, moved.published)
                batch.save(self._exporters)
                self._trends.queue.add(connection, batch.evaluated, batch.closed, output)
        except Exception as error:
            return self._after_failure(due, error, now)
        self.recovery.succeeded([row.id for row in batch.taken])
        output.count("embedding_seconds", self.models.seconds - embedding_seconds)
        retention.delete_sessions(self.ledger, batch.past_retention, now)
        gauges = self._trends.adherence.update(batch.evaluated, batch.closed)
        return BatchStats(output.counts, len(output.records), time.monotonic() - began, self.scheduler.behind, gauges)

    def evaluate_trends(self, now: int) -> BatchStats | None:
        """3b. Do the same for a batch of trend windows, which span many sessions."""
        return self._trends.run(self._output(now), self._refresh_policies)

    def update_incidents(self, now: int) -> BatchStats | None:
        """3c. Count the incidents that those findings changed, and commit their records. None if none is due."""
        began, output, retention = time.monotonic(), self._output(now), nanoseconds(self.settings.sessions.retention)
        skip, updater = [id for id, until in self._unreadable_incidents.items() if until > now], None
        try:
            with self.ledger.transaction() as connection:
                updater = IncidentUpdater(connection, output, self._decisions, self._policies.policy, retention)
                done = updater.run(self._exporters, skip)
        except DamagedError as error:
            if updater is None or not updater.current:
                raise
            _warnings.warn("damage", f"{error}. Run `verify --ledger`.")
            self._unreadable_incidents[updater.current] = now + SUSPENSION
            return BatchStats({}, 0, 0.0, full=True)
        return BatchStats(output.counts, len(output.records), time.monotonic() - began, full=True) if done else None

    def drop_unused(self, now: int) -> None:
        """Free the sessions and histories that have been in memory too long. Call it while none is due, too."""
        self._cache.drop_unused(now - self._cached_for)
        self._parts_reader.drop_expired()

    @cached_property
    def models(self) -> embedding.Models:
        """Loaded when first used, since only `evaluate` needs them."""
        return embedding.load(self.settings.model)

    @cached_property
    def _trends(self) -> TrendRunner:
        return TrendRunner(
            self.settings, self.ledger, self._keyring, self._exporters, self._shard, self._policies, self.models.digest
        )

    def _after_failure(self, due: list[int], error: Exception, now: int) -> BatchStats:
        """The batch was rolled back. Unless the ledger is unavailable, its sessions are tried again with caution."""
        for id in due:
            self._cache.take(id)  # It may be ahead of the ledger.
        at, damage = self.recovery.progress.position, isinstance(error, DamagedError)
        self.recovery.progress.move_to()
        if not due or (isinstance(error, UnavailableError) and not damage):
            raise error
        self.recovery.failed(due, at, now, damage=damage)
        if self._offline and self.recovery.suspended:
            raise error  # A scan cannot try again later, and must not skip a session.
        if damage:
            _warnings.warn("damage", f"{error}. Run `verify --ledger`.")
        else:
            failure("Evaluation", error)  # It logs where, and not the error's text.
        return BatchStats({}, 0, 0.0, full=True)

    def _output(self, now: int) -> Output:
        return Output(self._signer, now, self.settings.results == "all", self._offline, self.settings.records)

    def _refresh_policies(self, connection: Connection, now: int) -> None:
        self._decisions.refresh(connection)
        if self._policies.refresh(connection, now):
            self._cache.clear()
