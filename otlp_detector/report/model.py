"""Sessions and findings as the views see them."""

from collections.abc import Sequence
from typing import Any

from msgspec import to_builtins

from otlp_detector.model.findings import Severity, Value
from otlp_detector.model.record import Record
from otlp_detector.model.state import SessionRow, Status, StepId
from otlp_detector.records.output import coverage_of
from otlp_detector.report.wording import LABELS, instant
from otlp_detector.rules.base import Rule
from otlp_detector.rules.catalogue import RULES

_COMMON = (  # Attributes that every finding has, and that the views show elsewhere or not at all.
    *("event.", "gen_ai.", "security_rule.", "aidefend.tenant", "aidefend.baseline", "aidefend.tool.name"),
    *(f"aidefend.{group}." for group in ("goal", "ledger", "model", "policy", "record", "service", "session")),
    *("aidefend.signature.", "aidefend.source.", "aidefend.evidence.trace_ids", "aidefend.incident.s"),
    "aidefend.destination.digest",
)
_COMPLETENESS = "aidefend.completeness"


class Session:
    """A row of the sessions table."""

    def __init__(self, row: SessionRow) -> None:
        self.row = row
        self.id = f"{row.id:016x}"
        self.name = row.conversation or self.id
        self.agent = row.agent or row.state.service
        self.gaps = list({gap.reason: gap for gap in (*row.state.gaps, *row.state.lasting_gaps)}.values())
        findings = sorted(row.state.published.values(), key=lambda finding: -finding.severity)
        self.severity = Severity(findings[0].severity) if findings else None
        self.alerts = row.state.alerts
        self.rules = list(dict.fromkeys(finding.rule for finding in findings))
        # What is missing from an open session may yet come.
        self.coverage = coverage_of(self.gaps)
        if row.status == Status.OPEN and self.coverage != "ERROR":
            self.coverage = "PENDING"
        self.coverage_in_words = LABELS["coverage"][self.coverage]
        baseline = LABELS["baselines"].get(row.state.binding.baseline, "no baseline")
        self.baseline = f"{baseline} ({row.goal})" if row.goal else baseline

    @property
    def completeness(self) -> dict[str, Value]:
        """The report on its forensic events, if it has one."""
        return {
            name.removeprefix(_COMPLETENESS).lstrip(".") or "status": value
            for name, value in self.row.state.report.items()
            if name.startswith(_COMPLETENESS)
        }

    def as_json(self) -> dict[str, Any]:
        row = self.row
        return {
            "id": self.id,
            "conversation": row.conversation,
            "tenant": row.tenant,
            "agent": row.agent,
            "service": row.state.service,
            "goal": row.goal,
            "baseline": row.state.binding.baseline,
            "status": row.status,
            "started": instant(row.started).isoformat(),
            "ended": instant(row.ended).isoformat(),
            "events": row.state.counts.events,
            "tool_calls": row.state.counts.calls,
            "alerts": self.alerts,
            "severity": self.severity and self.severity.name,
            "rules": self.rules,
            "coverage": self.coverage,
            "gaps": to_builtins(self.gaps),
            "completeness": self.completeness,
        }


class Finding:
    """A finding's record, with its session and steps. A trend has neither."""

    def __init__(self, record: Record, session: Session | None = None, steps: Sequence[StepId | None] = ()) -> None:
        self.session, self.steps, self.attributes = session, steps, record.attributes
        self.id, self.rule = self.text("aidefend.record.id"), self.text("security_rule.name")
        self.severity, self.message = Severity(record.severity), record.body
        self.trace, self.span, self.is_alert = record.trace, record.span, record.is_alert
        self.time = int(self.text("aidefend.source.time_unix_nano") or record.time)  # Of its cause.
        self.tenant = session.row.tenant if session else self.text("aidefend.tenant")
        self.agent = session.agent if session else self.text("gen_ai.agent.name")

    @property
    def example(self) -> str:
        """The session that shows a trend best."""
        return self.text("gen_ai.conversation.id") or f"with trace {self.trace}"

    @property
    def details(self) -> dict[str, str]:
        """Where to find it in other systems, and what its rule measured."""
        own = {
            key.removeprefix("aidefend."): value
            for key, value in self.attributes.items()
            if not key.startswith(_COMMON)
        }
        every = {**own, "trace": self.trace, "span": self.span, "record": self.id}
        return {
            key: ", ".join(value) if isinstance(value, list) else str(value)
            for key, value in every.items()
            if value not in ("", [])
        }

    def text(self, attribute: str) -> str:
        return str(self.attributes.get(attribute, ""))

    def as_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "time": instant(self.time).isoformat(),
            "rule": self.rule,
            "severity": self.severity.name,
            "message": self.message,
            "next_step": rule_named(self.rule).runbook,
            "tenant": self.tenant,
            "agent": self.agent,
            "session": self.session and self.session.id,
            "conversation": self.session and self.session.row.conversation,
            "incident": self.attributes.get("aidefend.incident.id"),
            "trace_id": self.trace,
            "span_id": self.span,
            "attributes": self.attributes,
        }


class _UnknownRule(Rule):
    """Stands in for a rule that an older version had."""

    summary = "This version has no such rule."
    runbook = does_not_prove = control = ""
    threats = watches = ()


def rule_named(rule: str) -> type[Rule]:
    return RULES.get(rule, _UnknownRule)
