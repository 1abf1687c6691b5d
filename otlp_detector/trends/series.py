"""One series while it is locked: the head of its chain, and how a checkpoint is added to it."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, select

from otlp_detector.model.findings import Gap, Severity
from otlp_detector.model.record import FINDING, Signed, record_id
from otlp_detector.model.state import Binding, Cause
from otlp_detector.records.output import Output, Owner, UnsignedRecord
from otlp_detector.storage.database import insert, remove, upsert
from otlp_detector.storage.keyring import Keyring
from otlp_detector.storage.tables import NO_SESSION, trend_checkpoints, trend_series
from otlp_detector.trends.checkpoints import Change, Checkpoint, Notice, SeriesState, Window, verified_checkpoint
from otlp_detector.trends.records import TrendRecord, trend_attributes
from otlp_detector.trends.samples import Key, Sample, decode_samples, number
from otlp_detector.trust.chain import Entry

ROLLED_BACK = Gap(
    "trend_state_rolled_back",
    "A trend's state was lost, edited or rolled back. It goes on from the last valid one; run `verify --ledger`.",
    error=True,
)
_MAX_SEARCHED = 16  # Checkpoints that are searched for a valid one.


class SeriesHead(NamedTuple):
    """The end of a series' chain, and the state there."""

    key: Key
    length: int = 0
    chain: bytes = b""
    state: SeriesState = SeriesState()
    since: int = 0
    reported_gaps: Sequence[str] = ()
    reported: int = 0

    @property
    def last_used(self) -> int:
        """When it last had a window or a record. Retention runs from then."""
        return max(self.since, self.reported)

    @classmethod
    def after(cls, last: Checkpoint, entry: Entry) -> "SeriesHead":
        return cls(last.key, last.position + 1, entry.chain, last.after, last.since, last.reported_gaps, last.reported)


class Series:
    """A series within one transaction."""

    def __init__(self, head: SeriesHead, waiting: list[Sample], keyring: Keyring, output: Output) -> None:
        self.head, self.waiting, self.output, self._keyring = head, waiting, output, keyring
        self.stored = head.length  # The position of the first checkpoint that is not yet written.
        self._rows: list[tuple[Any, ...]] = []

    @classmethod
    def load(
        cls, connection: Connection, id: int, remembered: SeriesHead | None, keyring: Keyring, output: Output
    ) -> "Series | None":
        """The state is the last signed one. `remembered` is how this process last saw it, or else a blank."""
        latest = select(trend_checkpoints).filter_by(series=id).order_by(trend_checkpoints.c.position.desc())
        keys, stored, length = keyring.public_keys().values(), None, 0
        with connection.execute(latest.limit(_MAX_SEARCHED)) as rows:
            for row in rows:
                length = max(length, row.position + 1)
                if (last := verified_checkpoint(row.body, row.signature, keys)) and last.key.id == id:
                    stored = SeriesHead.after(last, last.entry(row.body, row.signature))
                    break
        if not (heads := [head for head in (remembered, stored) if head]):
            return None
        head = max(heads, key=lambda head: head.length)
        own = connection.execute(select(trend_series).filter_by(id=id)).first()
        claimed, waiting = ((own.position, own.chain), decode_samples(own.waiting)) if own else ((0, b""), [])
        series = cls(head._replace(length=max(head.length, length, claimed[0])), waiting or [], keyring, output)
        agrees = claimed == (head.length, head.chain) and length == head.length and (head == stored or not length)
        if waiting is None or not agrees:
            series.add(Notice(ROLLED_BACK.reason), [(UnsignedRecord.of_gap(ROLLED_BACK), None)])
        elif not length:
            series.add(Notice("begun"), [])
        return series

    def report_gap(self, gap: Gap, cause: Sample | None, samples: Iterable[Sample] = (), **counts: int) -> None:
        """Add a checkpoint for a gap, with a record unless there has been one since the last window."""
        reported = self.head.reported_gaps
        record = UnsignedRecord.of_gap(gap, **trend_attributes(**counts))
        self.head = self.head._replace(reported_gaps=sorted({*reported, gap.reason}))
        self.add(Notice(gap.reason, list(samples)), [] if gap.reason in reported else [(record, cause)])

    def add(self, change: Change, records: list[TrendRecord], after: SeriesState | None = None) -> None:
        head, now = self.head, self.output.now
        signed = [self._sign(*record) for record in records]
        place, states = (head.key, head.length, head.chain), (head.state, after or head.state)
        since = now if isinstance(change, Window) else head.since
        checkpoint = Checkpoint(*place, now, change, *states, signed, since, list(head.reported_gaps))
        checkpoint.reported = now if records else head.reported
        entry, findings = checkpoint.sign(self._keyring.current), sum(record.name == FINDING for record, _ in records)
        self._rows.append((entry.owner, entry.position, now, findings, entry.body, entry.signature))
        self.head = SeriesHead.after(checkpoint, entry)

    def write(self, connection: Connection, wake: int) -> None:
        insert(connection, trend_checkpoints, self._rows)
        head, waiting = self.head, msgspec.msgpack.encode(self.waiting)
        upsert(
            connection,
            trend_series,
            [(head.key.id, head.length, head.chain, wake, waiting, head.key.tenant, head.key.revision)],
        )

    def delete(self, connection: Connection) -> None:
        for column in (trend_checkpoints.c.series, trend_series.c.id):
            remove(connection, column, [self.head.key.id])

    def _sign(self, record: UnsignedRecord, sample: Sample | None) -> Signed:
        head, key, own = self.head, self.head.key, record.attributes
        owner, cause = Owner(key.tenant, key.agent, key.goal, Binding(goal=key.revision)), Cause()
        if sample:
            owner = replace(owner, binding=sample.binding, conversation=sample.conversation, service=sample.service)
            cause = sample.cause
        what = own.get("security_rule.name") or own.get("aidefend.coverage.reason") or record.name
        id = record_id(f"{key.id}\0{head.length}\0{what}\0{cause.span.hex()}\0{self.output.now}".encode())
        place = trend_attributes(series=f"{key.id:016x}", position=head.length, chain=head.chain.hex())
        if is_alert := record.name == FINDING and record.severity >= Severity.WARN:
            place["aidefend.incident.id"] = f"{number(f'{key.id} {what}'.encode()):016x}"
        signed = self.output.sign(id, record, owner, cause, place)
        if is_alert:  # Only for its incident: the lists read a trend's findings from its chain.
            self.output.store_finding(signed, NO_SESSION, cause.time)
        return signed
