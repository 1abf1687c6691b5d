"""Makes a session's row usable again after damage, from what the other tables say of it."""

import secrets
from typing import Any

from sqlalchemy import Connection, func, select

from otlp_detector.model.state import Cause, Published, SessionRow, State, Status
from otlp_detector.storage.packing import encode
from otlp_detector.storage.tables import chunks, entries, findings


def rebuild_row(connection: Connection, stored: Any, now: int) -> SessionRow:
    """For a row whose state cannot be read. Its stored events and its findings are kept."""
    row = SessionRow.read((*stored[:-1], encode(State(now, now, epoch=secrets.randbits(62), service=stored.service))))
    row.status, (first, end) = Status.OPEN, _chunk_range(connection, row)
    row.state.first_chunk, row.state.chunks = first, end - first
    for found in connection.execute(select(findings).where(findings.c.session == row.id)):
        cause = Cause(bytes.fromhex(found.trace), bytes.fromhex(found.span), found.time)
        row.state.published[found.id] = Published(
            found.rule, found.severity, cause.trace, cause, True, found.incident or 0
        )
    _find_chain_head(connection, row)
    return row


def abandon_chunks(connection: Connection, row: SessionRow) -> None:
    """Rows on a damaged page can be neither read nor deleted, so the session goes on after them."""
    row.state.first_chunk, row.state.chunks = _chunk_range(connection, row)[1], 0
    _find_chain_head(connection, row)


def _chunk_range(connection: Connection, row: SessionRow) -> tuple[int, int]:
    positions = select(func.min(chunks.c.position), func.max(chunks.c.position) + 1).where(chunks.c.session == row.id)
    first, end = connection.execute(positions).one()
    return first or 0, end or 0


def _find_chain_head(connection: Connection, row: SessionRow) -> None:
    last = select(entries.c.position, entries.c.chain).where(entries.c.session == row.id)
    if head := connection.execute(last.order_by(entries.c.position.desc()).limit(1)).first():
        row.state.position, row.state.chain = head.position + 1, head.chain
