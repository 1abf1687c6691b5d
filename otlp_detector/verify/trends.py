"""Builds every series again from its chain: each window's samples, its scores and what crossed a threshold."""

from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
from hashlib import sha256

import msgspec
import numpy as np
from sqlalchemy import select, union

from otlp_detector.config.trends import Trends
from otlp_detector.model.record import FINDING
from otlp_detector.model.state import decode_results
from otlp_detector.storage import trend_tables
from otlp_detector.storage.database import fetch
from otlp_detector.storage.trend_tables import checkpoints, counted
from otlp_detector.trends.baseline import Terms
from otlp_detector.trends.checkpoints import Checkpoint, Notice, Pruned, Reset, Sealed, Standing, Window
from otlp_detector.trends.judgement import cleared, judge
from otlp_detector.trends.samples import Call, Sample, calls_among, decode_samples
from otlp_detector.trust.chain import RESULTS
from otlp_detector.verify.audit import Audit
from otlp_detector.verify.sessions import chains_of

_BATCH = 200


def check_trends(audit: Audit) -> Iterator[str]:
    intact = [row for row in audit.connection.execute(select(trend_tables.terms)) if _is_intact(*row)]
    terms = {digest: Terms(Trends.model_validate_json(body)) for digest, body in intact}
    columns = (trend_tables.series.c.id, checkpoints.c.series, counted.c.series)
    for id in sorted(audit.connection.scalars(union(*(select(column).where(column != 0) for column in columns)))):
        audit.checked["trends"] += 1
        yield from (f"trend {id:016x}: {fault}" for fault in _Rebuilt(audit, terms, id).faults())


def _is_intact(digest: str, body: bytes) -> bool:
    return sha256(body).hexdigest() == digest


class _Rebuilt:
    def __init__(self, audit: Audit, terms: dict[str, Terms], id: int) -> None:
        self._audit, self._connection, self._terms, self._id = audit, audit.connection, terms, id
        self._sources = array("q")  # Of every call that was found in a sample.
        self._pruned = Pruned(0, -1)
        self._held = lru_cache(_BATCH)(self._calls_held)  # A long session is in many windows.

    def faults(self) -> Iterator[str]:
        yield from self._chain()
        try:
            for row in fetch(self._connection, trend_tables.series.c.id, [self._id]):
                yield from self._reconcile(decode_samples(row.waiting))
        except msgspec.DecodeError:
            yield "its waiting samples were edited"
        due = select(counted.c.source).where(counted.c.series == self._id, counted.c.taken > self._pruned.until)
        if lost := len(np.setdiff1d(np.fromiter(self._connection.scalars(due), np.int64), self._sources)):
            yield f"the calls of {lost} events are in no window, and wait for none"

    def _chain(self) -> Iterator[str]:
        first, length, standing = None, 0, Standing()
        head: bytes | None = b""  # None after a checkpoint that cannot be read.
        query = select(checkpoints).where(checkpoints.c.series == self._id).order_by(checkpoints.c.position)
        for row in self._connection.execute(query.execution_options(yield_per=_BATCH)):
            at, sealed = f"checkpoint {row.position}", Sealed(row.body, row.signature)
            first = row.position if first is None else first
            if row.position not in (first, length):
                yield f"checkpoint {length} is missing"
            follows, length = row.position == length, row.position + 1
            # 1. A trusted key signed it, for this very place.
            link = sealed.open(self._audit.keys.values())
            found = link and sum(signed.record().name == FINDING for signed in link.records)
            if not link or (link.key.id, link.position, link.written, found) != tuple(row)[:4]:
                yield f"{at} was edited, moved or signed with another key"
                head = None
                continue
            yield from (f"{at}: {why}" for signed in link.records if (why := self._audit.record(signed)))
            # 2. It starts from the hash and the state that the one before it ended with.
            if follows and head is not None and (link.previous, link.before) != (head, standing):
                yield f"{at} does not follow from the one before it"
            # 3. What it says happened gives the state and the findings that it holds.
            yield from (f"{at}: {fault}" for fault in self._recompute(link))
            head, standing = sealed.head(link.previous), link.after
        # 4. Only retention has shortened the chain, and only at its start.
        if (first or 0) > self._pruned.first:
            yield f"checkpoint {self._pruned.first} is missing"
        stored = [(row.position, row.chain) for row in fetch(self._connection, trend_tables.series.c.id, [self._id])]
        if head is not None and (stored or [(0, b"")]) != [(length, head)]:
            yield "the chain does not end where the series' row says"

    def _recompute(self, link: Checkpoint) -> Iterator[str]:
        event, after, crossed = link.event, link.before, []
        if isinstance(event, Window):
            self._audit.checked["windows"] += 1
            yield from self._reconcile(event.samples)
            if event.terms not in self._terms:
                yield "its baseline was edited or is missing"
                return
            outcome, after = judge(link.before, event.samples, self._terms[event.terms], event.model)
            crossed = outcome.crossed
            self._audit.checked["threshold crossings"] += len(crossed)
            if msgspec.structs.replace(outcome, gaps=[]) != msgspec.structs.replace(event.outcome, gaps=[]):
                yield "its samples do not give the scores that it holds"
        elif isinstance(event, Reset):
            after = cleared(link.before, event.revision)
        elif isinstance(event, Notice):
            yield from self._reconcile(event.samples)
        else:
            self._pruned = event
        records = [signed.record() for signed in link.records]
        if [record.attributes["security_rule.name"] for record in records if record.name == FINDING] != crossed:
            yield "its findings are not the thresholds that were crossed"
        if after != link.after:
            yield "its state does not follow from what happened"

    def _reconcile(self, some: Sequence[Sample]) -> Iterator[str]:
        """Each call is one that its session's chain holds, and was taken once."""
        sources = [call.source for sample in some for call in sample.calls]
        self._sources.extend(sources)
        takings = {row.source: (row.session, row.taken) for row in fetch(self._connection, counted.c.source, sources)}
        for sample in some:
            session, taking = f"session {sample.session:016x}", (sample.session, sample.taken)
            if sample.taken > self._audit.kept_since:
                if (held := self._held(sample.key.tenant, sample.session)) is None:
                    yield f"{session} is missing"
                elif not held.issuperset(sample.calls):
                    yield f"a sample differs from the results of {session}"
            if any(takings.get(call.source, taking) != taking for call in sample.calls):
                yield f"a call of {session} was counted twice"

    def _calls_held(self, tenant: str, session: int) -> set[Call] | None:
        """Those that later entries replaced are among them, as a sample stays as it was taken."""
        if not (chain := chains_of(self._connection, [session])[session]):
            return None
        try:
            changes = [decode_results(entry.body) for entry in chain if entry.kind == RESULTS]
        except msgspec.DecodeError:
            return set()
        return {Call.of(tenant, result) for change in changes for result in calls_among(change.results)}
