"""Takes the sessions that are due, a batch at a time, and stores all that follows from them in one transaction."""

import time
from collections import defaultdict
from collections.abc import Sequence

import msgspec
from sqlalchemy import Connection, bindparam, func, select

from otlp_detector import embedding
from otlp_detector.config.model import AgentDrift
from otlp_detector.ledger import outbox
from otlp_detector.ledger.database import Ledger, claim, fetch, insert, remove, upsert
from otlp_detector.ledger.tables import entries, inbox, sessions
from otlp_detector.pipeline import retention
from otlp_detector.pipeline.lifecycle import Batch, Delivery, Lifecycle
from otlp_detector.pipeline.memory import Memory
from otlp_detector.pipeline.tally import Metric, Shard, Tally
from otlp_detector.records.account import Output
from otlp_detector.records.record import Signer
from otlp_detector.sessions.cache import SessionCache
from otlp_detector.sessions.router import Letter, Router
from otlp_detector.sessions.state import SessionRow, State, Status
from otlp_detector.trends import sampler
from otlp_detector.trends.watch import Watch
from otlp_detector.trust.authority import Authority
from otlp_detector.trust.keyring import Keyring

_BATCH_SESSIONS = 256
_BATCH_BYTES = 16 * 2**20
_BATCH_SECONDS = 0.5
_CANDIDATES = 8 * _BATCH_SESSIONS  # Other replicas may hold the first of them.
_decode_letter = msgspec.msgpack.Decoder(Letter).decode


class Worker:
    def __init__(
        self, settings: AgentDrift, ledger: Ledger, keyring: Keyring, exporters: Sequence[str], shard: Shard
    ) -> None:
        self._settings, self._ledger, self._exporters = settings, ledger, exporters
        self._vault, self._signer = ledger.vault(keyring), Signer(keyring.current)
        self._cache = SessionCache(settings.limits.cache_bytes // shard.of)
        self._authority = Authority(settings)
        self._lifecycle = Lifecycle(settings, self._vault, embedding.load(settings.model), self._authority)
        self._trends = Watch(settings, ledger, keyring, exporters, shard, self._authority)
        my_mail, my_session = inbox.c.session % shard.of == shard.number, sessions.c.id % shard.of == shard.number
        self._oldest_mail = select(inbox.c.session, inbox.c.size).where(my_mail, inbox.c.arrived <= bindparam("before"))
        self._oldest_mail = self._oldest_mail.order_by(inbox.c.arrived).limit(_CANDIDATES)
        self._waking = select(sessions.c.id).where(my_session, sessions.c.wake <= bindparam("now"))
        self._waking = self._waking.order_by(sessions.c.wake).limit(_CANDIDATES)
        self._next = select(
            select(func.min(inbox.c.arrived) + self._lifecycle.window).where(my_mail).scalar_subquery(),
            select(sessions.c.wake).where(my_session).order_by(sessions.c.wake).limit(1).scalar_subquery(),
        )

    def next_due(self) -> int | None:
        with self._ledger.transaction() as connection:
            return min((at for at in connection.execute(self._next).one() if at is not None), default=None)

    def run(self, now: int) -> Tally | None:
        """Work through one batch. None means that nothing was due."""
        if now and (tally := self.finalise_windows(now)):  # A scan leaves them until it has judged every session.
            return tally
        began = time.monotonic()
        self._cache.drop_unused(now - self._lifecycle.idle_timeout)
        output = self._output(now)
        try:
            with self._ledger.transaction() as connection:
                if not (ids := claim(connection, self._due(connection, now), _BATCH_SESSIONS)):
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
        full = len(ids) == _BATCH_SESSIONS or seconds > _BATCH_SECONDS
        return Tally(output.counts, len(output.records), seconds, full, gauges)

    def finalise_windows(self, now: int) -> Tally | None:
        return self._trends.run(self._output(now), self._refresh)

    def _output(self, now: int) -> Output:
        return Output(self._signer, now, self._settings.results == "all")

    def _refresh(self, connection: Connection, now: int) -> None:
        if self._authority.refresh(connection, now):
            self._cache.clear()

    def _due(self, connection: Connection, now: int) -> list[int]:
        mailed, size = {}, 0
        for id, bytes_ in connection.execute(self._oldest_mail, {"before": now - self._lifecycle.window}).all():
            mailed[id], size = None, size + bytes_
            if size > _BATCH_BYTES:
                break
        waking = connection.scalars(self._waking, {"now": now}).all()
        # Sessions in memory come first, so that each tends to stay with one replica. Neither kind starves the other.
        half = _BATCH_SESSIONS // 2
        return list(dict.fromkeys([*waking[:half], *sorted(mailed, key=lambda id: id not in self._cache), *waking]))

    def _advance(
        self, connection: Connection, ids: list[int], output: Output, deadline: float
    ) -> tuple[list[int], dict[Metric, float]]:
        """Returns the sessions that have outlived their retention, and the gauges that changed."""
        now = output.now
        rows = {row[0]: SessionRow.read(row) for row in fetch(connection, sessions.c.id, ids)}
        mail: dict[int, list[Delivery]] = defaultdict(list)
        receipts: dict[int, list[int]] = defaultdict(list)
        for receipt, id, _, tenant, arrived, _, sealed in sorted(fetch(connection, inbox.c.session, ids)):
            mail[id].append(Delivery(arrived, _decode_letter(self._vault.unseal(sealed, tenant))))
            receipts[id].append(receipt)
            if id not in rows:
                rows[id] = SessionRow(id, tenant, Status.SUPERSEDED, 0, "", "", "", 0, 0, State(0, 0))
        self._refresh(connection, now)  # After the mail is read, so that no review misses its document.
        moves = [(id, letter.leaving[1]) for id, own in mail.items() for _, letter in own if letter.leaving]
        awaiting = {to for _, to in moves} - {id for id, _ in moves}  # They are judged once the trace has come.

        batch = Batch(now, Memory(connection, self._vault, self._cache, self._lifecycle.blank), output)
        done, ended = [], []
        for row in (rows[id] for id in ids if id in rows and id not in awaiting):
            over = row.id not in mail and row.status in (Status.EXPIRED, Status.SUPERSEDED)
            self._lifecycle.advance(row, mail.get(row.id, []), batch)
            if over and row.wake <= now:
                ended.append(row.id)
                row.wake = now + retention.RETRY
            done.append(row)
            if time.monotonic() > deadline:
                break

        for tenant, handover in sorted(batch.handovers.items()):
            arrived = min(handover.arrived, now - self._lifecycle.window)
            router = Router(connection, self._vault, self._settings.sessions, tenant, arrived)
            router.post(handover.events, handover.published)
        remove(connection, inbox.c.id, [receipt for row in done for receipt in receipts[row.id]])
        upsert(connection, sessions, [row.columns() for row in done])
        batch.memory.write()
        insert(connection, entries, output.entries)
        outbox.post(connection, self._exporters, output.records, now)
        self._trends.queue.add(connection, batch.judged, batch.closed, now)
        return ended, self._trends.adherence.update(batch.judged, batch.closed)
