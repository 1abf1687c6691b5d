"""Requests in, events durably in their sessions' inboxes."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain

import msgspec
from sqlalchemy import Connection, func, select

from otlp_detector.config.model import AgentDrift
from otlp_detector.correlation.identity import Names
from otlp_detector.correlation.router import Router
from otlp_detector.dialects.reader import Reader
from otlp_detector.model.events import Event, EventKind, Reading
from otlp_detector.otlp.bodies import Body
from otlp_detector.otlp.prefilter import Ids
from otlp_detector.otlp.signals import PROTOBUF, TRACES, Request
from otlp_detector.pipeline.document_store import DocumentStore
from otlp_detector.receiver.callers import Caller
from otlp_detector.storage import tables
from otlp_detector.storage.database import Ledger, fetch, insert, remove
from otlp_detector.storage.keyring import Vault

Share = tuple[str, Reading]
"""A tenant, and its share of a request."""


class _OfTrace(msgspec.Struct, array_like=True, gc=False):
    """The first of a passed span's ids, which is all that most are ever asked for."""

    trace: bytes


_SWEPT_ROWS = 64
_SWEPT_BYTES = 2**20
_decode_traces = msgspec.msgpack.Decoder(list[_OfTrace]).decode
_decode_passed = msgspec.msgpack.Decoder(list[Ids]).decode


class Ingester:
    def __init__(self, settings: AgentDrift, ledger: Ledger, vault: Vault, now: int) -> None:
        self._sessions, self._ledger, self._vault = settings.sessions, ledger, vault
        self._reader, self._registrar = Reader(settings), DocumentStore(settings, ledger, vault)
        self._trusting = bool(settings.trust.keys)
        self.load_documents(now, strict=True)

    def load_documents(self, now: int, *, strict: bool = False) -> None:
        self._registrar.load_files(now, strict=strict)

    def read(self, request: Request | Body, caller: Caller, now: int) -> list[Share]:
        """Signed documents take effect here, ahead of the events that came with them."""
        shares = []
        if self._trusting:  # A goal that another replica filed may match on a new attribute.
            self._registrar.catch_up(now)
            self._reader.watch(self._registrar.authority.matched_attributes())
        for claimed, reading in self._readings(request).items():
            for event in reading.events:
                event.digest = self._vault.digest(event.digest)  # A plain hash would let content be guessed.
            tenant = claimed if claimed and caller.may_set_tenant else caller.tenant
            if reading.documents:
                reading.rejected += self._registrar.receive(tenant, reading.documents, now)
            shares.append((tenant, reading))
        return shares

    def _readings(self, request: Request | Body) -> dict[str, Reading]:
        """Spans in protobuf are sifted first, so that only those that may matter are decoded."""
        if not isinstance(request, Body):
            return self._reader.read(request)
        if request.signal is not TRACES or request.content_type != PROTOBUF:
            return self._reader.read(request.decode())
        passed, rest = self._reader.sift(request.data)
        readings = self._reader.read(Body(TRACES, rest).decode())
        for claimed, spans in passed.items():
            if spans:
                readings.setdefault(claimed, Reading()).passed += spans
        return readings

    def store(self, shares: Iterable[Share], now: int) -> dict[str, int]:
        """Returns the bytes added to each tenant's backlog."""
        by_tenant: dict[str, list[Reading]] = defaultdict(list)
        for tenant, reading in shares:
            by_tenant[tenant].append(reading)
        with self._ledger.transaction() as connection:
            return {tenant: self._store(connection, tenant, by_tenant[tenant], now) for tenant in sorted(by_tenant)}

    def _store(self, connection: Connection, tenant: str, readings: list[Reading], now: int) -> int:
        events = [event for reading in readings for event in reading.events]
        others = list(chain.from_iterable(reading.passed for reading in readings))
        if events and others:
            ours = {event.trace for event in events}
            events += [_as_event(span) for span in others if span[0] in ours]
            others = [span for span in others if span[0] not in ours]
        if others:
            insert(connection, tables.passed, [(tenant, now, msgspec.msgpack.encode(others))])
        return Router(connection, self._vault, self._sessions, tenant, now).post(events) if events else 0

    def sweep(self, before: int) -> bool:
        """Give passed-over spans to the traces that turned out to be agents', and drop the rest. True if any waited."""
        with self._ledger.transaction() as connection:
            rows = fetch(connection, tables.passed.c.id, _due_rows(connection, before))
            for tenant in sorted({row.tenant for row in rows}):
                own = [row for row in rows if row.tenant == tenant]
                if events := self._of_known_traces(connection, tenant, [row.spans for row in own]):
                    Router(connection, self._vault, self._sessions, tenant, min(row.arrived for row in own)).post(
                        events
                    )
            remove(connection, tables.passed.c.id, [row.id for row in rows])
        return bool(rows)

    def _of_known_traces(self, connection: Connection, tenant: str, rows: list[bytes]) -> list[Event]:
        sources = [{span.trace for span in _decode_traces(row)} for row in rows]
        name = Names(self._vault, tenant, self._sessions).trace
        traces = {name(source): source for own in sources for source in own}
        ours = {traces[row.id] for row in fetch(connection, tables.traces.c.id, traces)}
        joining = (row for row, own in zip(rows, sources, strict=True) if not ours.isdisjoint(own))
        return [_as_event(span) for row in joining for span in _decode_passed(row) if span[0] in ours]


def _due_rows(connection: Connection, before: int) -> list[int]:
    """Locks the oldest: so few that requests do not wait long for the writer."""
    columns, ids, size = tables.passed.c, [], 0
    oldest = select(columns.id, func.length(columns.spans)).where(columns.arrived <= before).order_by(columns.arrived)
    for id, length in connection.execute(oldest.limit(_SWEPT_ROWS).with_for_update(skip_locked=True)).all():
        if size < _SWEPT_BYTES:
            ids.append(id)
            size += length
    return ids


def _as_event(span: Ids) -> Event:
    return Event(EventKind.OTHER, span[0], span[1], span[2], id=span[1])
