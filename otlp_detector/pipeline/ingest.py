"""Holds spans of no known convention for a while, in case their trace is an agent's."""

from itertools import chain

import msgspec
from sqlalchemy import Connection, func, select

from otlp_detector.config.model import Sessions
from otlp_detector.correlation.identity import TenantIds
from otlp_detector.model.events import Event, EventKind, TenantBatch
from otlp_detector.otlp.prefilter import Ids
from otlp_detector.storage.database import fetch, insert, remove
from otlp_detector.storage.keyring import DataKey
from otlp_detector.storage.tables import held_spans, traces

MAX_ROWS, MAX_BYTES = 64, 2**20  # Taken at once: so few that requests do not wait long for the writer.
_decode_spans = msgspec.msgpack.Decoder(list[Ids]).decode


def hold_other_spans(connection: Connection, tenant: str, batches: list[TenantBatch], now: int) -> list[Event]:
    """Returns the events to route now: the agents', and the other spans of the same traces."""
    events = [event for batch in batches for event in batch.events]
    others = list(chain.from_iterable(batch.other_spans for batch in batches))
    if events and others:
        agent_traces = {event.trace for event in events}
        events += [_as_event(span) for span in others if span[0] in agent_traces]
        others = [span for span in others if span[0] not in agent_traces]
    if others:
        insert(connection, held_spans, [(tenant, now, msgspec.msgpack.encode(others))])
    return events


def take_held_spans(
    connection: Connection, data_key: DataKey, settings: Sessions, before: int
) -> list[tuple[str, int, list[Event]]]:
    """Deletes the oldest. Returns each tenant, the time of their arrival, and those that are part of agents' traces."""
    rows, taken = fetch(connection, held_spans.c.id, _lock_oldest(connection, before)), []
    for tenant in sorted({row.tenant for row in rows}):
        own = [row for row in rows if row.tenant == tenant]
        spans = [span for row in own for span in _held_spans(row.spans)]
        trace_id = TenantIds(data_key, tenant, settings).trace
        by_id = {trace_id(trace): trace for trace in {span[0] for span in spans}}
        known = {by_id[row.id] for row in fetch(connection, traces.c.id, by_id)}
        events = [_as_event(span) for span in spans if span[0] in known]
        taken.append((tenant, min(row.arrived for row in own), events))
    remove(connection, held_spans.c.id, [row.id for row in rows])
    return taken


def _held_spans(stored: bytes) -> list[Ids]:
    """Those of a damaged row are lost. If an agent's trace needed one, its session reports a missing parent."""
    try:
        return _decode_spans(stored)
    except msgspec.DecodeError:
        return []


def _lock_oldest(connection: Connection, before: int) -> list[int]:
    columns, ids, size = held_spans.c, [], 0
    oldest = select(columns.id, func.length(columns.spans)).where(columns.arrived <= before).order_by(columns.arrived)
    for id, length in connection.execute(oldest.limit(MAX_ROWS).with_for_update(skip_locked=True)).all():
        if size < MAX_BYTES:
            ids.append(id)
            size += length
    return ids


def _as_event(span: Ids) -> Event:
    return Event(EventKind.OTHER, span[0], span[1], span[2], id=span[1])
