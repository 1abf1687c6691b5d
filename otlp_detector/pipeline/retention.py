"""Deletes old links, and sessions past their retention once their records are exported and their chains verify."""

import logging

from sqlalchemy import Connection, bindparam

from otlp_detector.correlation.inbox import lock_tenant
from otlp_detector.model.state import SessionRow, Status
from otlp_detector.storage import outbox, tables
from otlp_detector.storage.database import claim, fetch, remove
from otlp_detector.storage.reading import read_chains
from otlp_detector.trust.chain import first_break

_OLD_LINKS = [
    table.delete().where(table.c.arrived < bindparam("before"))
    for table in (tables.offers, tables.logged_calls, tables.marks)
]
_log = logging.getLogger(__name__)


def expire_links(connection: Connection, before: int) -> None:
    """Nothing that arrived before this time can be continued any more."""
    for deletion in _OLD_LINKS:
        connection.execute(deletion, {"before": before})


def delete_sessions(connection: Connection, ids: list[int], now: int) -> None:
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
