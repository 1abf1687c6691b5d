"""Requests in, events durably in their sessions' inboxes."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain

import msgspec
from sqlalchemy import Connection, select

from otlp_detector.config.model import AgentDrift
from otlp_detector.dialects.events import Event, EventKind, Reading
from otlp_detector.dialects.reader import Reader
from otlp_detector.ledger import tables
from otlp_detector.ledger.database import Ledger, fetch, insert, remove
from otlp_detector.pipeline.registrar import Registrar
from otlp_detector.receiver.callers import Caller
from otlp_detector.receiver.otlp_json import Request
from otlp_detector.sessions.identity import LAST_TIME, Names
from otlp_detector.sessions.router import Router
from otlp_detector.trust.keyring import Vault

Passed = tuple[bytes, bytes, bytes]
Share = tuple[str, Reading]
"""A tenant, and its share of a request."""

_SWEPT_ROWS = 64
_decode_passed = msgspec.msgpack.Decoder(list[Passed]).decode


class Intake:
    def __init__(self, settings: AgentDrift, ledger: Ledger, vault: Vault, now: int) -> None:
        self._sessions, self._ledger, self._vault = settings.sessions, ledger, vault
        self._reader, self._registrar = Reader(settings), Registrar(settings, ledger, vault)
        self._trusting = bool(settings.trust.keys)
        self.load_documents(now, strict=True)

    def load_documents(self, now: int, *, strict: bool = False) -> None:
        self._registrar.load_files(now, strict=strict)

    def read(self, request: Request, caller: Caller, now: int) -> list[Share]:
        """Signed documents take effect here, ahead of the events that came with them."""
        shares = []
        if self._trusting:  # A goal that another replica filed may match on a new attribute.
            self._registrar.catch_up(now)
            self._reader.watch(self._registrar.authority.matched_attributes())
        for claimed, reading in self._reader.read(request).items():
            for event in reading.events:
                event.digest = self._vault.digest(event.digest)  # A plain hash would let content be guessed.
                if event.start > LAST_TIME or event.end > LAST_TIME:
                    event.start, event.end = min(event.start, LAST_TIME), min(event.end, LAST_TIME)
            tenant = claimed if claimed and caller.may_set_tenant else caller.tenant
            if reading.documents:
                reading.rejected += self._registrar.receive(tenant, reading.documents, now)
            shares.append((tenant, reading))
        return shares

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
        oldest = select(tables.passed).where(tables.passed.c.arrived <= before).order_by(tables.passed.c.arrived)
        with self._ledger.transaction() as connection:
            rows = connection.execute(oldest.limit(_SWEPT_ROWS).with_for_update(skip_locked=True)).all()
            for tenant in sorted({row.tenant for row in rows}):
                names, own = Names(self._vault, tenant, self._sessions), [row for row in rows if row.tenant == tenant]
                spans = [span for row in own for span in _decode_passed(row.spans)]
                traces = {names.trace(trace): trace for trace in {span[0] for span in spans}}
                if ours := {traces[row.id] for row in fetch(connection, tables.traces.c.id, traces)}:
                    events = [_as_event(span) for span in spans if span[0] in ours]
                    Router(connection, self._vault, self._sessions, tenant, own[0].arrived).post(events)
            remove(connection, tables.passed.c.id, [row.id for row in rows])
        return bool(rows)


def _as_event(span: Passed) -> Event:
    return Event(EventKind.OTHER, span[0], span[1], span[2], id=span[1])
