"""Checks every session's chain, the records in it, and its rows in other tables."""

from collections.abc import Iterator
from typing import Any

import msgspec
from sqlalchemy import Connection, exists, func, select

from otlp_detector.model.record import SUMMARY, Signed
from otlp_detector.model.state import SessionRow, Status
from otlp_detector.storage.database import fetch
from otlp_detector.storage.reading import read_chains
from otlp_detector.storage.tables import chunks, entries, findings, inbox, sessions, traces
from otlp_detector.trust.chain import RESULTS, Entry, first_break
from otlp_detector.trust.records import fault
from otlp_detector.verify.records import RecordVerifier

_BATCH = 200


def check_sessions(connection: Connection, verifier: RecordVerifier) -> Iterator[str]:
    chunk_counts = dict(connection.execute(select(chunks.c.session, func.count()).group_by("session")).all())
    for rows in connection.execute(select(sessions).execution_options(yield_per=_BATCH)).partitions():
        chains = read_chains(connection, [row.id for row in rows])
        listed = {row.id: row for row in fetch(connection, findings.c.session, [row.id for row in rows])}
        for row in rows:
            verifier.checked["sessions"] += 1
            try:
                session = SessionRow.read(row)
                why = _fault(verifier, session, chains[row.id]) or _finding_fault(verifier, session, listed)
                if not why and chunk_counts.get(row.id, 0) < session.state.chunks:
                    why = "some of its stored text is missing"
            except (msgspec.DecodeError, UnicodeError):
                why = "its state is damaged"
            if why:
                yield f"session {row.id:016x}: {why}"
    known = [entries.c.session, traces.c.session]
    gone = [select(id).where(~exists().where(sessions.c.id == id)) for id in known]
    waiting = exists().where(inbox.c.session == traces.c.session)  # A new session has no row until it is evaluated.
    for id in connection.scalars(gone[0].union(gone[1].where(~waiting))):
        yield f"session {id:016x}: its row is missing"


def _fault(verifier: RecordVerifier, row: SessionRow, chain: list[Entry]) -> str | None:
    records = {it.position: Signed(it.body, it.signature) for it in chain if it.kind != RESULTS}
    untrusted = [f"entry {at}: {why}" for at, signed in records.items() if (why := verifier.stored_fault(signed))]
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
    if row.status not in list(Status):
        return "its status is damaged"
    # 4. A session that has ended says what its signed summary says.
    if row.status in (Status.IDLE, Status.EXPIRED) and row.state.first.digest:
        if not chain or chain[-1].kind != SUMMARY:
            return "its summary is missing"
        return _differs(row, records[chain[-1].position])
    return None


def _finding_fault(verifier: RecordVerifier, row: SessionRow, listed: dict[str, Any]) -> str | None:
    """The lists read the findings table, so an edit there could hide an alert."""
    for id, finding in row.state.published.items():
        stored, expected = listed.get(id), (finding.rule, finding.severity, finding.incident)
        if not stored or (stored.rule, stored.severity, stored.incident or 0) != expected:
            return f"its finding {id} is missing from the findings table, or was edited"
        if stored.record and (why := fault(Signed(stored.record, stored.signature), verifier.keys)):
            return f"its finding {id}: {why}"
        if stored.record and not _repeats_its_record(stored):
            return f"its finding {id} differs from its signed record"
    return None


def _repeats_its_record(stored: Any) -> bool:
    record = Signed(stored.record, stored.signature).record()
    target = (record.attributes.get(name, "") for name in ("aidefend.tool.name", "aidefend.destination"))
    return (stored.trace, stored.span, stored.tool, stored.destination) == (record.trace, record.span, *target)


def _differs(row: SessionRow, summary: Signed) -> str | None:
    signed = summary.record().attributes
    stored = {
        "aidefend.tenant": row.tenant,
        "gen_ai.conversation.id": row.conversation,
        "gen_ai.agent.name": row.agent,
        "aidefend.goal.name": row.goal,
        "aidefend.service.name": row.state.service,
        "aidefend.baseline": row.state.binding.baseline,
        "aidefend.goal.sha256": row.state.binding.goal,
        "aidefend.policy.sha256": row.state.binding.policy,
        "aidefend.model.sha256": row.state.binding.model,
        "aidefend.source.digest": row.state.first.digest.hex(),
        "aidefend.findings": sorted({finding.rule for finding in row.state.published.values()}),
        "aidefend.alerts": row.state.alerts,
        "aidefend.tool_calls": row.state.counts.calls,
    }
    edited = [name for name, value in stored.items() if signed.get(name, "") != value]
    return f"its row differs from its signed summary in {', '.join(edited)}" if edited else None
