"""Deletes expired rows, and sessions past their retention once their records are exported and their chains verify."""

import logging

from sqlalchemy import Connection, bindparam, func, select

from otlp_detector.correlation.inbox import lock_tenant
from otlp_detector.errors import DamagedError
from otlp_detector.model.state import SessionRow, Status
from otlp_detector.model.time import nanoseconds
from otlp_detector.storage import outbox, tables
from otlp_detector.storage.database import Ledger, claim, fetch, remove
from otlp_detector.storage.reading import read_chains
from otlp_detector.trust.chain import first_break

MAX_PERIOD = nanoseconds(600)  # Of arrival times, deleted at once. After an outage, all might take too long.
_EXPIRED = [
    table.delete().where(
        table.c.arrived < bindparam("before"),
        table.c.arrived <= select(func.min(table.alias().c.arrived) + MAX_PERIOD).scalar_subquery(),
    )
    for table in (tables.link_keys, tables.logged_calls, tables.correlation_events)
]
_EXPIRED.append(tables.tenants.delete().where(tables.tenants.c.arrived < bindparam("before")))
_EXPIRED.append(tables.documents.delete().where(tables.documents.c.needed_until < bindparam("now")))
_log = logging.getLogger(__name__)


def delete_expired(connection: Connection, now: int, ttl: int) -> None:
    """Links that nothing can continue, tenants that send nothing, and documents that nothing needs."""
    for deletion in _EXPIRED:
        connection.execute(deletion, {"before": now - ttl, "now": now})


def delete_sessions(ledger: Ledger, ids: list[int], now: int) -> None:
    try:
        if ids:
            with ledger.transaction() as connection:
                _delete(connection, ids, now)
    except DamagedError as error:
        if len(ids) == 1:
            _log.error("Session %016x is kept past its retention: %s. Run `verify --ledger`.", ids[0], error)
        else:
            for id in ids:
                delete_sessions(ledger, [id], now)


def _delete(connection: Connection, ids: list[int], now: int) -> None:
    rows = [SessionRow.read(row) for row in fetch(connection, tables.sessions.c.id, claim(connection, ids, len(ids)))]
    chains = read_chains(connection, ids)
    unsent = outbox.oldest_waiting(connection)
    deletable = set()
    for row in rows:
        if row.status not in (Status.EXPIRED, Status.SUPERSEDED) or (unsent and unsent <= row.state.written):
            continue
        if fault := first_break(chains[row.id], row.state.position, row.state.chain):
            _log.error("Session %016x is kept past its retention: %s. Run `verify --ledger`.", row.id, fault)
        else:
            deletable.add(row.id)
    for tenant in sorted({row.tenant for row in rows}):
        lock_tenant(connection, tenant, now)
    deletable -= {message.session for message in fetch(connection, tables.inbox.c.session, deletable)}
    for column in tables.SESSION_COLUMNS:
        remove(connection, column, deletable)
