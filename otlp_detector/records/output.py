"""Signs the records of one transaction, for sessions and trends alike, and writes them to the ledger."""

from collections import defaultdict
from collections.abc import Sequence
from operator import attrgetter
from typing import Any
from urllib.parse import quote

from msgspec import Struct, field, json
from sqlalchemy import Connection, bindparam

from otlp_detector.config.model import Records
from otlp_detector.model.findings import Gap, Severity, Value
from otlp_detector.model.record import COVERAGE, FINDING, INCIDENT, Record, Signed
from otlp_detector.model.state import Binding, Cause, StepId
from otlp_detector.model.stats import Metric, agent_label
from otlp_detector.storage import outbox
from otlp_detector.storage.database import insert, upsert
from otlp_detector.storage.fingerprints import SessionFingerprints, write_fingerprints
from otlp_detector.storage.tables import entries, findings, incident_changes
from otlp_detector.trust.chain import Entry
from otlp_detector.trust.records import Signer

_is_error = attrgetter("error")
_is_finding = findings.c.id == bindparam("finding")
_move = findings.update().where(_is_finding).values(session=bindparam("holder"))
_retract = findings.delete().where(_is_finding, findings.c.session == bindparam("holder"))


def is_pager(exporter: str) -> bool:
    """Such an exporter takes only the records of incidents."""
    return exporter.partition("/")[0] == "alertmanager"


def trace_url(template: str | None, trace: str, span: str, tenant: str) -> str:
    """A link to a span in the user's back end, if there is a template and a trace."""
    if not (template and trace):
        return ""
    return template.replace("{trace_id}", trace).replace("{span_id}", span).replace("{tenant}", quote(tenant, safe=""))


def coverage_of(gaps: Sequence[Gap]) -> str:
    return "ERROR" if any(map(_is_error, gaps)) else "INSUFFICIENT_DATA" if gaps else "PASS"


class Owner(Struct, gc=False):
    """Whom a record is about, and what they were evaluated against."""

    tenant: str
    agent: str
    goal: str
    binding: Binding
    conversation: str = ""
    service: str = ""


class UnsignedRecord(Struct, gc=False):
    """What a record says."""

    name: str
    severity: int
    body: str
    attributes: dict[str, Value]

    @classmethod
    def of_gap(cls, gap: Gap, **attributes: Value) -> "UnsignedRecord":
        attributes |= {"aidefend.coverage": coverage_of([gap]), "aidefend.coverage.reason": gap.reason}
        return cls(COVERAGE, Severity.WARN if gap.error else Severity.INFO, gap.message, attributes)


class Output(Struct):
    """What one transaction adds to the ledger, and to the metrics."""

    signer: Signer
    now: int
    every_result: bool
    offline: bool = False  # A scan: there is no clock, and no more input will come.
    settings: Records = field(default_factory=Records)
    entries: list[Entry] = field(default_factory=list)
    records: list[Signed] = field(default_factory=list)
    findings: dict[str, tuple[Any, ...]] = field(default_factory=dict)  # Rows by id.
    moved: dict[str, int] = field(default_factory=dict)  # A finding's id, and its new session.
    retracted: dict[str, int] = field(default_factory=dict)  # A finding's id, and the session that it was in.
    fingerprints: dict[int, SessionFingerprints] = field(default_factory=dict)  # Of the sessions where they changed.
    incidents: set[int] = field(default_factory=set)  # Those that must be counted again.
    paged: list[Signed] = field(default_factory=list)  # The records that Alertmanager gets too.
    counts: defaultdict[Metric, float] = field(default_factory=lambda: defaultdict(float))

    def count(self, name: str, amount: float = 1, **labels: str) -> None:
        self.counts[name, tuple(labels.items())] += amount

    def sign(self, id: str, record: UnsignedRecord, owner: Owner, cause: Cause, place: dict[str, Value]) -> Signed:
        """Sign a record, and queue it for export. `place` says where it is in its chain."""
        name, own, trace, span = record.name, record.attributes, cause.trace.hex(), cause.span.hex()
        common: dict[str, Value] = {
            "aidefend.record.id": id,
            "aidefend.tenant": owner.tenant,
            "gen_ai.agent.name": owner.agent,
            "gen_ai.conversation.id": owner.conversation,
            "aidefend.service.name": owner.service,
            "aidefend.goal.name": owner.goal,
            "aidefend.goal.sha256": owner.binding.goal,
            "aidefend.baseline": owner.binding.baseline,
            "aidefend.policy.sha256": owner.binding.policy,
            "aidefend.model.sha256": owner.binding.model,
            "aidefend.source.digest": cause.digest.hex(),
            "aidefend.source.time_unix_nano": cause.time if cause.digest else "",
            **place,
        }
        if name in (FINDING, INCIDENT):
            common["aidefend.trace_url"] = trace_url(self.settings.trace_url, trace, span, owner.tenant)
        attributes = {key: value for key, value in common.items() if value != ""}
        # Log stores refuse old entries, so a live record has the time at which it was made.
        time = cause.time if self.offline else self.now
        whole = Record(name, int(record.severity), time, trace, span, record.body, own | attributes)
        if name == FINDING:
            rule = str(own["security_rule.name"])
            self.count(
                "findings",
                rule=rule,
                severity=Severity(record.severity).name,
                agent=agent_label(owner.agent, owner.service),
            )
        elif name == COVERAGE:
            self.count(
                "coverage_gaps",
                reason=str(own["aidefend.coverage.reason"]),
                agent=agent_label(owner.agent, owner.service),
            )
        self.records.append(signed := self.signer.sign(whole))
        if name == INCIDENT:
            self.paged.append(signed)
        return signed

    def store_finding(self, signed: Signed, session: int, time: int, steps: Sequence[StepId] = ()) -> None:
        record = signed.record()
        own = record.attributes
        id, incident = str(own["aidefend.record.id"]), int(str(own.get("aidefend.incident.id", 0)), 16)
        where = time, own["security_rule.name"], record.trace, record.span
        target = own.get("aidefend.tool.name", ""), own.get("aidefend.destination", "")
        evidence = json.encode(steps).decode(), signed.payload, signed.signature
        self.findings[id] = id, session, record.severity, *where, *target, *evidence, self.now, incident or None
        self.incidents.add(incident)

    def write(self, connection: Connection, exporters: Sequence[str]) -> None:
        insert(connection, entries, self.entries)
        for statement, changes in ((_move, self.moved), (_retract, self.retracted)):
            if changes:
                connection.execute(statement, [{"finding": id, "holder": session} for id, session in changes.items()])
        upsert(connection, findings, sorted(self.findings.values()))
        changed = self.incidents | write_fingerprints(connection, self.fingerprints)
        insert(connection, incident_changes, [(incident,) for incident in changed if incident])
        outbox.post(connection, [name for name in exporters if not is_pager(name)], self.records, self.now)
        outbox.post(connection, list(filter(is_pager, exporters)), self.paged, self.now)
