"""Checks each incident's chain, and that the triage decisions in the ledger are those that its records name."""

from collections.abc import Iterator
from hashlib import sha256
from typing import Any

from sqlalchemy import Connection, select

from otlp_detector.incidents.queries import stored_incident
from otlp_detector.model.record import Signed
from otlp_detector.storage.database import fetch
from otlp_detector.storage.tables import decisions, incident_changes, incident_entries, incidents
from otlp_detector.trust.chain import Entry, first_break
from otlp_detector.verify.records import RecordVerifier


def check_incidents(connection: Connection, verifier: RecordVerifier) -> Iterator[str]:
    waiting = set(connection.scalars(select(incident_changes.c.incident)))
    for row in connection.execute(select(incidents)).all():
        verifier.checked["incidents"] += 1
        if fault := _fault(connection, verifier, row, is_current=row.id not in waiting):
            yield f"incident {row.id:016x}: {fault}"
    for id in connection.scalars(select(incident_entries.c.incident).except_(select(incidents.c.id))):
        yield f"incident {id:016x}: its row is missing"


def _fault(connection: Connection, verifier: RecordVerifier, row: Any, *, is_current: bool) -> str | None:
    chain = sorted(Entry(*entry) for entry in fetch(connection, incident_entries.c.incident, [row.id]))
    signed = [Signed(entry.body, entry.signature) for entry in chain]
    untrusted = [why for each in signed if (why := verifier.stored_fault(each))]
    # 1. The chain is whole, and a trusted key signed each record for its place in it.
    if broken := first_break(chain, row.length, row.chain) or next(iter(untrusted), None):
        return broken
    records = [each.record().attributes for each in signed]
    for position, own in enumerate(records):
        place = [own.get(f"aidefend.incident.{name}", "") for name in ("id", "position", "chain")]
        if place != [f"{row.id:016x}", position, chain[position - 1].chain.hex() if position else ""]:
            return f"entry {position} was signed for another chain"
    # 2. No decision that it recorded has been edited or removed.
    stored = {sha256(each.sealed).hexdigest() for each in fetch(connection, decisions.c.incident, [row.id])}
    if any(own["aidefend.triage.sha256"] not in stored for own in records if "aidefend.triage.sha256" in own):
        return "a triage decision was edited or removed"
    # 3. Its row has the state of its last record.
    if is_current and (not records or records[-1]["aidefend.incident.state"] != row.state):
        return "its state is not that of its last record"
    # 4. The lists show its body, so an edit there could hide it.
    shown = stored_incident(row.body)
    if not shown or (shown.id, shown.tenant, shown.state) != (f"{row.id:016x}", row.tenant, row.state):
        return "its row is damaged, or was edited"
    return None
