"""Checks every session's chain, the records in it, and the row that sums it up."""

from collections import defaultdict
from collections.abc import Collection, Iterator

import msgspec
from sqlalchemy import Connection, exists, select

from otlp_detector.model.findings import Severity
from otlp_detector.model.record import SUMMARY, Signed
from otlp_detector.model.state import SessionRow, Status
from otlp_detector.storage.database import fetch
from otlp_detector.storage.tables import entries, inbox, sessions, traces
from otlp_detector.trust.chain import RESULTS, Entry, first_break
from otlp_detector.verify.audit import Audit

_BATCH = 200


def check_sessions(audit: Audit) -> Iterator[str]:
    for rows in audit.connection.execute(select(sessions).execution_options(yield_per=_BATCH)).partitions():
        chains = chains_of(audit.connection, [row.id for row in rows])
        for row in rows:
            audit.checked["sessions"] += 1
            try:
                fault = _fault(audit, SessionRow.read(row), chains[row.id])
            except msgspec.DecodeError:
                fault = "its row was edited"
            if fault:
                yield f"session {row.id:016x}: {fault}"
    known = [entries.c.session, traces.c.session]
    gone = [select(id).where(~exists().where(sessions.c.id == id)) for id in known]
    waiting = exists().where(inbox.c.session == traces.c.session)  # A new session has no row until it is judged.
    for id in audit.connection.scalars(gone[0].union(gone[1].where(~waiting))):
        yield f"session {id:016x}: its row is missing"


def chains_of(connection: Connection, ids: Collection[int]) -> dict[int, list[Entry]]:
    chains: dict[int, list[Entry]] = defaultdict(list)
    for entry in sorted(Entry(*row) for row in fetch(connection, entries.c.session, ids)):
        chains[entry.session].append(entry)
    return chains


def _fault(audit: Audit, row: SessionRow, chain: list[Entry]) -> str | None:
    records = {it.position: Signed(it.body, it.signature) for it in chain if it.kind != RESULTS}
    untrusted = [f"entry {at}: {why}" for at, signed in records.items() if (why := audit.record(signed))]
    # 1. Every entry is there, in its place, and hashes to the next.
    if broken := first_break(chain, row.state.position, row.state.chain):
        return broken
    # 2. A trusted key signed each record.
    if untrusted:
        return untrusted[0]
    # 3. Each record names the hash of all before it, so that nobody without the key can hash an edit in.
    for position, signed in records.items():
        record, before = signed.record(), chain[position - 1].chain if position else b""
        place = [
            record.attributes.get(f"aidefend.{name}", "") for name in ("session.id", "ledger.position", "ledger.chain")
        ]
        if place != [f"{row.id:016x}", position, before.hex()] or record.name != chain[position].kind:
            return f"entry {position} was signed for another chain; something before it was edited, removed or moved"
    # 4. A session that has ended says what its signed summary says.
    if row.status in (Status.IDLE, Status.EXPIRED) and row.state.first.digest:
        if not chain or chain[-1].kind != SUMMARY:
            return "its summary is missing"
        return _differs(row, records[chain[-1].position])
    return None


def _differs(row: SessionRow, summary: Signed) -> str | None:
    standing, signed = row.state.published.values(), summary.record().attributes
    stored = {
        "aidefend.tenant": row.tenant,
        "gen_ai.conversation.id": row.conversation,
        "gen_ai.agent.name": row.agent,
        "aidefend.goal.name": row.goal,
        "aidefend.findings": sorted({told.rule for told in standing}),
        "aidefend.alerts": sum(told.severity >= Severity.WARN for told in standing),
        "aidefend.tool_calls": row.state.counts.calls,
    }
    edited = [name for name, value in stored.items() if signed.get(name, "") != value]
    return f"its row differs from its signed summary in {', '.join(edited)}" if edited else None
