"""Builds every series again from its chain: each window's samples, its scores and what crossed a threshold."""

from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
from hashlib import sha256

import msgspec
import numpy as np
from sqlalchemy import Connection, select, union

from otlp_detector.config.trends import Trends
from otlp_detector.model.record import FINDING
from otlp_detector.model.state import decode_results
from otlp_detector.storage.database import fetch
from otlp_detector.storage.reading import read_chains
from otlp_detector.storage.tables import trend_baselines, trend_checkpoints, trend_counted, trend_series
from otlp_detector.trends.baseline import TrendBaseline
from otlp_detector.trends.checkpoints import Checkpoint, Notice, Pruned, Reset, Window, verified_checkpoint
from otlp_detector.trends.samples import Call, Sample, calls_among, decode_samples
from otlp_detector.trends.scoring import after_reset, score_window
from otlp_detector.trust.chain import RESULTS, Entry, first_break
from otlp_detector.verify.records import RecordVerifier

_BATCH = 200


def check_trends(connection: Connection, verifier: RecordVerifier) -> Iterator[str]:
    stored = connection.execute(select(trend_baselines))
    intact = {digest: body for digest, body in stored if sha256(body).hexdigest() == digest}
    baselines = {digest: TrendBaseline(Trends.model_validate_json(body)) for digest, body in intact.items()}
    columns = (trend_series.c.id, trend_checkpoints.c.series, trend_counted.c.series)
    for id in sorted(connection.scalars(union(*(select(column).where(column != 0) for column in columns)))):
        verifier.checked["trends"] += 1
        yield from (f"trend {id:016x}: {fault}" for fault in _SeriesCheck(connection, verifier, baselines, id).faults())


class _SeriesCheck:
    def __init__(
        self, connection: Connection, verifier: RecordVerifier, baselines: dict[str, TrendBaseline], id: int
    ) -> None:
        self._connection, self._verifier, self._baselines, self._id = connection, verifier, baselines, id
        self._sources = array("q")  # Of every call that was found in a sample.
        self._pruned = Pruned(0, -1)
        self._held = lru_cache(_BATCH)(self._calls_held)  # A long session is in many windows.

    def faults(self) -> Iterator[str]:
        row = self._connection.execute(select(trend_series).filter_by(id=self._id)).first()
        yield from self._chain(*((row.position, row.chain) if row else (0, b"")))
        if (waiting := decode_samples(row.waiting) if row else []) is None:
            yield "its waiting samples were edited"
        yield from self._reconcile(waiting or [])
        counted = trend_counted.c
        kept_since = max(self._pruned.until, self._verifier.kept_since)
        due = select(counted.source).where(counted.series == self._id, counted.taken > kept_since)
        if lost := len(np.setdiff1d(np.fromiter(self._connection.scalars(due), np.int64), self._sources)):
            yield f"the calls of {lost} events are in no window, and wait for none"

    def _chain(self, length: int, head: bytes) -> Iterator[str]:
        entries: list[Entry] = []
        start, state, keys = (0, b""), None, self._verifier.keys.values()
        query = select(trend_checkpoints).filter_by(series=self._id).order_by(trend_checkpoints.c.position)
        for row in self._connection.execute(query.execution_options(yield_per=_BATCH)):
            # 1. A trusted key signed it, for this very place.
            at, checkpoint = f"checkpoint {row.position}", verified_checkpoint(row.body, row.signature, keys)
            found = checkpoint and sum(signed.record().name == FINDING for signed in checkpoint.records)
            if not checkpoint or (checkpoint.key.id, checkpoint.position, checkpoint.written, found) != tuple(row)[:4]:
                yield f"{at} was edited, moved or signed with another key"
                continue
            yield from (f"{at}: {why}" for signed in checkpoint.records if (why := self._verifier.stored_fault(signed)))
            # 2. It starts from the state before it, and what it says happened gives its state and findings.
            if state not in (None, checkpoint.before):
                yield f"{at} does not follow from the one before it"
            yield from (f"{at}: {fault}" for fault in self._recompute(checkpoint))
            start, state = start if entries else (checkpoint.position, checkpoint.previous), checkpoint.after
            entries.append(checkpoint.entry(row.body, row.signature))
        # 3. The hashes match, and only retention has shortened the chain.
        if broken := first_break(entries, length, head, min(start, (self._pruned.first, start[1]))):
            yield broken

    def _recompute(self, checkpoint: Checkpoint) -> Iterator[str]:
        change, after, crossed = checkpoint.change, checkpoint.before, []
        if isinstance(change, Window):
            self._verifier.checked["windows"] += 1
            yield from self._reconcile(change.samples)
            if change.baseline not in self._baselines:
                yield "its baseline was edited or is missing"
                return
            outcome, after = score_window(
                checkpoint.before, change.samples, self._baselines[change.baseline], change.model
            )
            crossed = outcome.crossed
            self._verifier.checked["threshold crossings"] += len(crossed)
            if msgspec.structs.replace(outcome, gaps=[]) != msgspec.structs.replace(change.outcome, gaps=[]):
                yield "its samples do not give the scores that it holds"
        elif isinstance(change, Reset):
            after = after_reset(checkpoint.before, change.revision)
        elif isinstance(change, Notice):
            yield from self._reconcile(change.samples)
        else:
            self._pruned = change
        records = [signed.record() for signed in checkpoint.records]
        if [record.attributes["security_rule.name"] for record in records if record.name == FINDING] != crossed:
            yield "its findings are not the thresholds that were crossed"
        if after != checkpoint.after:
            yield "its state does not follow from what happened"

    def _reconcile(self, samples: Sequence[Sample]) -> Iterator[str]:
        """Each call is one that its session's chain holds, and was taken once."""
        sources = [call.source for sample in samples for call in sample.calls]
        self._sources.extend(sources)
        counted = {
            row.source: (row.session, row.taken) for row in fetch(self._connection, trend_counted.c.source, sources)
        }
        for sample in samples:
            session, origin = f"session {sample.session:016x}", (sample.session, sample.taken)
            if sample.taken > self._verifier.kept_since:
                if (held := self._held(sample.key.tenant, sample.session)) is None:
                    yield f"{session} is missing"
                elif not held.issuperset(sample.calls):
                    yield f"a sample differs from the results of {session}"
            if any(counted.get(call.source, origin) != origin for call in sample.calls):
                yield f"a call of {session} was counted twice"

    def _calls_held(self, tenant: str, session: int) -> set[Call] | None:
        """Those that later entries replaced are among them, as a sample stays as it was taken."""
        if not (chain := read_chains(self._connection, [session])[session]):
            return None
        try:
            changes = [decode_results(entry.body) for entry in chain if entry.kind == RESULTS]
        except msgspec.DecodeError:
            return set()
        return {Call.of(tenant, result) for change in changes for result in calls_among(change.results)}
