"""Takes the sessions that are due, a batch at a time, and stores all that follows from them in one transaction."""

import time
from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import Connection

from otlp_detector import embedding
from otlp_detector.config.model import AgentDrift
from otlp_detector.correlation.router import Router, open_message
from otlp_detector.evaluation.cache import SessionCache
from otlp_detector.model.state import SessionRow, State, Status
from otlp_detector.model.stats import BatchStats, Metric, Shard
from otlp_detector.model.time import nanoseconds
from otlp_detector.pipeline import retention
from otlp_detector.pipeline.batch import Batch, Delivery
from otlp_detector.pipeline.evaluator import SessionEvaluator
from otlp_detector.pipeline.event_store import EventStore
from otlp_detector.pipeline.lifecycle import Lifecycle
from otlp_detector.pipeline.scheduler import BATCH_SESSIONS, Scheduler
from otlp_detector.policy.store import PolicyStore
from otlp_detector.records.publisher import Output
from otlp_detector.rules.catalogue import RULES
from otlp_detector.storage import outbox
from otlp_detector.storage.database import Ledger, fetch, insert, remove, upsert
from otlp_detector.storage.keyring import Keyring
from otlp_detector.storage.tables import entries, inbox, sessions
from otlp_detector.trends import sampler
from otlp_detector.trends.runner import Watch
from otlp_detector.trust.records import Signer

_BATCH_SECONDS, _FEWEST = 0.5, 16


class Worker:
    def __init__(
        self, settings: AgentDrift, ledger: Ledger, keyring: Keyring, exporters: Sequence[str], shard: Shard
    ) -> None:
        self._settings, self._ledger, self._exporters = settings, ledger, exporters
        self._keyring, self._vault, self._signer = keyring, ledger.vault(keyring), Signer(keyring.current)
        self._authority = PolicyStore(settings, RULES)
        self._models = embedding.load(settings.model)
        self._judge = SessionEvaluator(settings, self._vault, self._models, self._authority)
        self._lifecycle = Lifecycle(settings.sessions, self._judge)
        self._window = nanoseconds(settings.sessions.reorder_window)
        self._most = BATCH_SESSIONS
        self.take_share(shard)

    def warm_up(self) -> None:
        self._models.transformer.embed("It takes half a second to load, which no alert should wait for.")

    def take_share(self, shard: Shard) -> None:
        settings, model = self._settings, self._models.digest
        self._cache = SessionCache(settings.limits.cache_bytes // shard.of)
        self._trends = Watch(settings, self._ledger, self._keyring, self._exporters, shard, self._authority, model)
        self._agenda = Scheduler(shard, self._window)

    def next_due(self) -> int | None:
        with self._ledger.transaction() as connection:
            return self._agenda.next_due(connection)

    def run(self, now: int) -> BatchStats | None:
        """Work through one batch. None means that nothing was due."""
        if now and (tally := self.finalise_windows(now)):  # A scan leaves them until it has judged every session.
            return tally
        began, most = time.monotonic(), self._most
        self._cache.drop_unused(now - self._lifecycle.idle_timeout)
        output = self._output(now)
        try:
            with self._ledger.transaction() as connection:
                if not (ids := self._agenda.take(connection, now, self._cache, most)):
                    return None
                ended, gauges = self._advance(connection, ids, output, began + _BATCH_SECONDS)
        except BaseException:
            self._cache.clear()
            raise
        if ended:
            with self._ledger.transaction() as connection:
                sampler.forget(connection, ended)
                retention.delete(connection, ended, now)
        seconds = time.monotonic() - began
        full = len(ids) == most or seconds > _BATCH_SECONDS
        return BatchStats(output.counts, len(output.records), seconds, full, gauges)

    def finalise_windows(self, now: int) -> BatchStats | None:
        return self._trends.run(self._output(now), self._refresh)

    def _output(self, now: int) -> Output:
        return Output(self._signer, now, self._settings.results == "all")

    def _refresh(self, connection: Connection, now: int) -> None:
        if self._authority.refresh(connection, now):
            self._cache.clear()

    def _advance(
        self, connection: Connection, ids: list[int], output: Output, deadline: float
    ) -> tuple[list[int], dict[Metric, float]]:
        """Returns the sessions that have outlived their retention, and the gauges that changed."""
        now = output.now
        rows = {row[0]: SessionRow.read(row) for row in fetch(connection, sessions.c.id, ids)}
        mail: dict[int, list[Delivery]] = defaultdict(list)
        receipts: dict[int, list[int]] = defaultdict(list)
        for receipt, id, _, tenant, arrived, _, sealed in sorted(map(tuple, fetch(connection, inbox.c.session, ids))):
            mail[id].append(Delivery(arrived, open_message(self._vault, tenant, sealed)))
            receipts[id].append(receipt)
            if id not in rows:
                rows[id] = SessionRow(id, tenant, Status.SUPERSEDED, 0, "", "", "", 0, 0, State(0, 0))
        self._refresh(connection, now)  # After the mail is read, so that no review misses its document.
        moves = [(id, letter.leaving[1]) for id, own in mail.items() for _, letter in own if letter.leaving]
        awaiting = {to for _, to in moves} - {id for id, _ in moves}  # They are judged once the trace has come.

        batch = Batch(now, EventStore(connection, self._vault, self._cache, self._judge.blank), output)
        done, ended = [], []
        for row in (rows[id] for id in ids if id in rows and id not in awaiting):
            over = row.id not in mail and row.status in (Status.EXPIRED, Status.SUPERSEDED)
            self._lifecycle.advance(row, mail.get(row.id, []), batch)
            if over and row.wake <= now:
                ended.append(row.id)
                row.wake = now + retention.RETRY
            done.append(row)
            if time.monotonic() > deadline:  # The others' mail was read in vain, so the next batch takes fewer.
                self._most = max(len(done), _FEWEST)
                break
        else:
            self._most = min(self._most + self._most // 4, BATCH_SESSIONS)

        for tenant, handover in sorted(batch.handovers.items()):
            arrived = min(handover.arrived, now - self._window)
            router = Router(connection, self._vault, self._settings.sessions, tenant, arrived)
            router.post(handover.events, handover.published)
        remove(connection, inbox.c.id, [receipt for row in done for receipt in receipts[row.id]])
        upsert(connection, sessions, [row.columns() for row in done])
        batch.memory.write()
        insert(connection, entries, output.entries)
        outbox.post(connection, self._exporters, output.records, now)
        self._trends.queue.add(connection, batch.judged, batch.closed, now)
        return ended, self._trends.adherence.update(batch.judged, batch.closed)
