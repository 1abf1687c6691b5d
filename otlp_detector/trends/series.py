"""One series while it is locked: where its chain stands, and how a checkpoint is signed onto it."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Connection, select

from otlp_detector.evaluation.runner import record_id
from otlp_detector.model.findings import Gap
from otlp_detector.model.record import COVERAGE, FINDING, Record, Signed
from otlp_detector.records.attributes import of_cause, of_owner
from otlp_detector.records.publisher import Output
from otlp_detector.storage import trend_tables
from otlp_detector.storage.database import insert, upsert
from otlp_detector.storage.keyring import Keyring
from otlp_detector.storage.trend_tables import checkpoints
from otlp_detector.trends.checkpoints import Checkpoint, Event, Notice, Sealed, Standing, Window
from otlp_detector.trends.reports import Report, named, of_gap
from otlp_detector.trends.samples import Key, Sample, decode_samples

ROLLED_BACK = Gap(
    "trend_state_rolled_back",
    "A trend's state was lost, edited or rolled back. It goes on from the last sound one; run `verify --ledger`.",
    error=True,
)
_MOST_TRIED = 16  # Checkpoints that are searched for a sound one.


class Head(NamedTuple):
    """Where a chain stands."""

    key: Key
    length: int = 0
    chain: bytes = b""
    standing: Standing = Standing()
    since: int = 0
    told: Sequence[str] = ()

    @classmethod
    def after(cls, last: Checkpoint, sealed: Sealed) -> "Head":
        return cls(last.key, last.position + 1, sealed.head(last.previous), last.after, last.since, last.told)


class Series:
    def __init__(self, head: Head, waiting: list[Sample], keyring: Keyring, output: Output) -> None:
        self.head, self.waiting, self._keyring, self._output = head, waiting, keyring, output
        self.stored = head.length  # The position of the first checkpoint that is not yet written.
        self._rows: list[tuple[Any, ...]] = []

    @classmethod
    def load(
        cls, connection: Connection, id: int, remembered: Head | None, keyring: Keyring, output: Output
    ) -> "Series | None":
        """The state is the last signed one. `remembered` is how this process last saw it, or else a blank."""
        latest = select(checkpoints).where(checkpoints.c.series == id).order_by(checkpoints.c.position.desc())
        keys, stored, length = keyring.public_keys().values(), None, 0
        with connection.execute(latest.limit(_MOST_TRIED)) as rows:
            for row in rows:
                sealed, length = Sealed(row.body, row.signature), max(length, row.position + 1)
                if (last := sealed.open(keys)) and last.key.id == id:
                    stored = Head.after(last, sealed)
                    break
        if not (heads := [head for head in (remembered, stored) if head]):
            return None
        head = max(heads, key=lambda head: head.length)
        own = connection.execute(select(trend_tables.series).where(trend_tables.series.c.id == id)).first()
        claimed, waiting = ((own.position, own.chain), _samples(own.waiting)) if own else ((0, b""), [])
        series = cls(head._replace(length=max(head.length, length, claimed[0])), waiting or [], keyring, output)
        agrees = claimed == (head.length, head.chain) and length == head.length and (head == stored or not length)
        if waiting is None or not agrees:
            series.add(Notice(ROLLED_BACK.reason), [of_gap(ROLLED_BACK, None, {})])
        elif not length:
            series.add(Notice("begun"), [])
        return series

    def notice(self, gap: Gap, cause: Sample | None, samples: Iterable[Sample] = (), **counts: int) -> None:
        """Record a gap, and report it unless that has been done since the last window."""
        reports = [] if gap.reason in self.head.told else [of_gap(gap, cause, named(**counts))]
        self.add(Notice(gap.reason, list(samples)), reports, told=sorted({*self.head.told, gap.reason}))

    def add(
        self, event: Event, reports: list[Report], after: Standing | None = None, told: Sequence[str] | None = None
    ) -> None:
        head, now = self.head, self._output.now
        records = [self._sign(report) for report in reports]
        since = now if isinstance(event, Window) else head.since
        checkpoint = Checkpoint(
            head.key, head.length, head.chain, now, event, head.standing, after or head.standing, records, since,
            list(head.told if told is None else told),
        )  # fmt: skip
        sealed, findings = Sealed.of(checkpoint, self._keyring.current), sum(it.name == FINDING for it in reports)
        self._rows.append((head.key.id, head.length, now, findings, sealed.body, sealed.signature))
        self._output.records += records
        self.head = Head.after(checkpoint, sealed)

    def write(self, connection: Connection, wake: int) -> None:
        insert(connection, checkpoints, self._rows)
        head, waiting = self.head, msgspec.msgpack.encode(self.waiting)
        upsert(connection, trend_tables.series, [(head.key.id, head.length, head.chain, wake, waiting)])

    def _sign(self, report: Report) -> Signed:
        head, key, output, own = self.head, self.head.key, self._output, report.attributes
        what = own.get("security_rule.name") or own.get("aidefend.coverage.reason") or report.name
        trace, span, time = "", "", output.now
        common = of_owner(key.tenant, key.agent, key.goal, key.revision)
        common |= named(series=f"{key.id:016x}", position=head.length)
        common |= named(chain=head.chain.hex()) if head.chain else {}
        if sample := report.cause:
            trace, span, time = sample.cause.trace.hex(), sample.cause.span.hex(), output.now or sample.cause.time
            common |= of_cause(sample.cause, sample.conversation, sample.service, sample.binding)
        common["aidefend.record.id"] = record_id(f"{key.id}\0{head.length}\0{what}\0{span}\0{time}".encode())
        if report.name == FINDING:
            output.count("findings", rule=str(what), severity=report.severity.name, agent=key.agent)
        elif report.name == COVERAGE:
            output.count("coverage_gaps", reason=str(what), agent=key.agent)
        record = Record(report.name, int(report.severity), time, trace, span, report.body, own | common)
        return output.signer.sign(record)


def _samples(stored: bytes) -> list[Sample] | None:
    try:
        return decode_samples(stored)
    except msgspec.DecodeError:
        return None
