"""An incident's signed records, and their hash chain."""

from typing import Any

from msgspec.structs import asdict, replace
from sqlalchemy import Connection

from otlp_detector.incidents.queries import CLOSED, OPEN, Incident, history_of
from otlp_detector.model.findings import Severity, Value
from otlp_detector.model.record import INCIDENT, record_id
from otlp_detector.model.state import Binding, Cause
from otlp_detector.model.time import LAST_TIME, nanoseconds
from otlp_detector.policy.decisions import Decision
from otlp_detector.records.output import Output, Owner, UnsignedRecord
from otlp_detector.storage.database import insert
from otlp_detector.storage.tables import incident_entries
from otlp_detector.trust.chain import next_entry

PREFIX = "aidefend.incident."
_MIN_PAUSE, _MAX_PAUSE = nanoseconds(10), nanoseconds(3600)
_IN_OTHER_FIELDS = ("tenant", "service", "trace_id", "span_id", "trace_url", "rule")


class IncidentChain:
    """Compares an incident with its last record, and adds a record for what has changed."""

    def __init__(self, connection: Connection, output: Output, id: int, row: Any) -> None:
        self._connection, self._output, self._id = connection, output, id
        self.length: int = row.length if row else 0
        self.head: bytes = row.chain if row else b""
        last = history_of(connection, id, 1) if self.length else []
        self.last_written = last[0].time if last else 0
        attributes = last[0].attributes if last else {}
        self._last: dict[str, Any] = {name.removeprefix(PREFIX): value for name, value in attributes.items()}

    def publish(self, incident: Incident, decisions: list[Decision]) -> int:
        """Returns when to try again, if a record was put off."""
        for decision in decisions:
            if decision.revision > self._last.get("revision", 0):
                self._add_decision(replace(incident, state=decision.state), decision)
        last = self._last
        if incident.state != last.get("state"):
            opened = "reopened" if last else "opened"
            self._add(incident, {OPEN: opened, CLOSED: "closed"}.get(incident.state, "updated"))
        elif incident.severity != last["severity"] or self._labels(incident) != last["labels"]:
            self._add(incident, "updated")
        elif incident.sessions > last["sessions"] or incident.exposed_sessions > last["exposed_sessions"]:
            # An incident that goes on for days must not make a record for every session.
            due = self.last_written + min(_MIN_PAUSE * max(self.length - 10, 0), _MAX_PAUSE)
            if due > self._output.now and not self._output.offline:
                return due
            self._add(incident, "spread")
        return LAST_TIME

    def _add_decision(self, incident: Incident, decision: Decision) -> None:
        own: dict[str, Value] = {
            f"{PREFIX}revision": decision.revision,
            "aidefend.triage.by": decision.by,
            "aidefend.triage.reason": decision.reason,
            "aidefend.triage.time_unix_nano": decision.since,
            "aidefend.triage.expires_unix_nano": decision.expires,
            "aidefend.triage.sha256": decision.digest,
        }
        self._add(incident, "triaged", own)

    def _add(self, incident: Incident, change: str, extra: dict[str, Value] | None = None) -> None:
        fields = {name: value for name, value in asdict(incident).items() if name not in _IN_OTHER_FIELDS}
        fields |= {"change": change, "revision": self._last.get("revision", 0), "labels": self._labels(incident)}
        if self._last.get("state") == OPEN and self._last["labels"] != fields["labels"]:
            fields["previous_labels"] = self._last["labels"]
        attributes = {PREFIX + name: value for name, value in fields.items() if value != ""} | (extra or {})
        attributes["security_rule.name"] = incident.rule
        severity = Severity[incident.severity] if incident.state == OPEN else Severity.INFO
        body = (
            f"Incident {incident.id} is {incident.state}. Sessions that alerted: {incident.sessions}; "
            f"exposed: {incident.exposed_sessions}. {incident.message}"
        )
        owner = Owner(incident.tenant, next(iter(incident.agents), ""), "", Binding(), service=incident.service)
        cause = Cause(bytes.fromhex(incident.trace_id), bytes.fromhex(incident.span_id), incident.last_seen)
        place: dict[str, Value] = {f"{PREFIX}position": self.length, f"{PREFIX}chain": self.head.hex()}
        id = record_id(f"{INCIDENT}\0{incident.id}\0{self.length}\0{incident.first_seen}".encode())
        signed = self._output.sign(id, UnsignedRecord(INCIDENT, severity, body, attributes), owner, cause, place)
        entry = next_entry(self._id, self.length, self.head, INCIDENT, signed.payload, signed.signature)
        insert(self._connection, incident_entries, [entry])
        self.length, self.head, self.last_written = self.length + 1, entry.chain, self._output.now
        self._last = {name.removeprefix(PREFIX): value for name, value in attributes.items()}
        self._output.count("incident_changes", change=change)

    def _labels(self, incident: Incident) -> list[str]:
        """New labels are a new page to Alertmanager, so they change only for a higher severity or for production."""
        production = [name for name in incident.environments if name.lower().startswith("prod")]
        labels = {
            "severity": "warning" if incident.severity == Severity.WARN.name else "critical",
            "rule": incident.rule,
            "service": incident.service,
            "environment": next(iter(production or incident.environments), ""),
        }
        if self._last and not (incident.state == OPEN and self._last["state"] != OPEN):
            last = dict(label.split("=", 1) for label in self._last["labels"])
            is_graver = (last["severity"], labels["severity"]) == ("warning", "critical")
            reached_production = production and not last["environment"].lower().startswith("prod")
            labels = labels if incident.state == OPEN and (is_graver or reached_production) else last
        return [f"{name}={value}" for name, value in labels.items()]
