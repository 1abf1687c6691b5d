"""Sessions and findings as the views see them."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from msgspec import to_builtins

from otlp_detector.config.model import AgentDrift
from otlp_detector.model.findings import Severity, Value
from otlp_detector.model.record import Record
from otlp_detector.model.state import SessionRow, Status, StepId
from otlp_detector.records.output import coverage_of, trace_url
from otlp_detector.report.wording import LABELS, instant
from otlp_detector.rules.names import RULE_NAMES

if TYPE_CHECKING:
    from otlp_detector.rules.base import Rule

_COMMON = (  # Attributes that every finding has, and that the views show elsewhere or not at all.
    *("event.", "gen_ai.", "security_rule.", "aidefend.tenant", "aidefend.baseline", "aidefend.tool.name"),
    *(f"aidefend.{group}." for group in ("goal", "ledger", "model", "policy", "record", "service", "session")),
    *("aidefend.signature.", "aidefend.source.", "aidefend.evidence.trace_ids", "aidefend.incident.s"),
    *("aidefend.destination.digest", "aidefend.trace_url", "aidefend.incident.id"),
)
_COMPLETENESS = "aidefend.completeness"
_NAMING_A_SOURCE = ("injected_instruction_followed", "data_in_reply_url")  # As their first evidence.


class Lookups:
    """What the configuration adds to the ledger: each rule's description, and links to traces."""

    def __init__(self, settings: AgentDrift) -> None:
        self._settings, self._trace_url = settings, settings.records.trace_url
        self.rule_names = [*RULE_NAMES, *(rule.name for rule in settings.custom_rules)]

    def rule(self, name: str) -> "type[Rule]":
        return self._descriptions(name)

    @cached_property
    def _descriptions(self) -> "Callable[[str], type[Rule]]":
        from otlp_detector.report.rules import descriptions  # noqa: PLC0415 (slow to load, and most lists need none)

        return descriptions(self._settings)

    def trace_url(self, trace: str, span: str, tenant: str, recorded: str = "") -> str:
        """`recorded` is the link that a record was given, for when this configuration has no template."""
        is_web = recorded.startswith(("http://", "https://"))
        return trace_url(self._trace_url, trace, span, tenant) or (recorded if is_web else "")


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
    def environment(self) -> str:
        return self.row.state.origin.get("aidefend.deployment.environment.name", "")

    @property
    def user(self) -> str:
        """Their id, if the configuration lets records have it, or else its digest."""
        origin = self.row.state.origin
        return origin.get("aidefend.user.id") or origin.get("aidefend.user.digest", "")

    @property
    def tools(self) -> list[str]:
        return self.row.tools.splitlines()

    @property
    def destinations(self) -> list[str]:
        return self.row.destinations.splitlines()

    @property
    def incidents(self) -> list[str]:
        return sorted({f"{each.incident:016x}" for each in self.row.state.published.values() if each.incident})

    @property
    def is_unchecked(self) -> bool:
        return self.coverage in ("ERROR", "INSUFFICIENT_DATA")

    @property
    def no_findings_in_words(self) -> str:
        return LABELS["no_findings"][self.coverage]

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
            "environment": self.environment,
            "user": self.user,
            "goal": row.goal,
            "baseline": row.state.binding.baseline,
            "status": row.status,
            "started": instant(row.started).isoformat(),
            "ended": instant(row.ended).isoformat(),
            "events": row.state.counts.events,
            "tool_calls": row.state.counts.calls,
            "tools": self.tools,
            "destinations": self.destinations,
            "alerts": self.alerts,
            "incidents": self.incidents,
            "severity": self.severity and self.severity.name,
            "rules": self.rules,
            "coverage": self.coverage,
            "gaps": to_builtins(self.gaps),
            "completeness": self.completeness,
        }


class Finding:
    """A finding's record, with its session and steps. A trend has neither."""

    def __init__(
        self, record: Record, lookups: Lookups, session: Session | None = None, steps: Sequence[StepId | None] = ()
    ) -> None:
        self.record, self.session, self.steps, self.attributes = record, session, steps, record.attributes
        self.id, self.rule = self.text("aidefend.record.id"), self.text("security_rule.name")
        self.severity, self.message = Severity(record.severity), record.body
        self.trace, self.span, self.is_alert = record.trace, record.span, record.is_alert
        self.time = int(self.text("aidefend.source.time_unix_nano") or record.time)  # Of its cause.
        self.tenant = session.row.tenant if session else self.text("aidefend.tenant")
        self.agent = session.agent if session else self.text("gen_ai.agent.name")
        self._lookups, self.incident = lookups, self.text("aidefend.incident.id")
        self.trace_url = lookups.trace_url(self.trace, self.span, self.tenant, self.text("aidefend.trace_url"))
        self.has_source = self.rule in _NAMING_A_SOURCE

    @property
    def definition(self) -> "type[Rule]":
        return self._lookups.rule(self.rule)

    @property
    def source(self) -> str:
        """The tool whose result held the instruction."""
        tools = self.attributes.get("aidefend.evidence.tools")
        own = self.has_source and isinstance(tools, list) and tools and (tools[0] or "retrieved text")
        return own or self.text("aidefend.incident.source")

    @property
    def action(self) -> str:
        tool = self.text("aidefend.tool.name") or ("a reply" if self.has_source else "")
        return " to ".join(filter(None, [tool, self.text("aidefend.destination")]))

    @property
    def passage(self) -> tuple[int, int] | None:
        """Where the instruction is in its source's text."""
        start, end = (self.attributes.get(f"aidefend.passage.{edge}") for edge in ("start", "end"))
        return (start, end) if isinstance(start, int) and isinstance(end, int) else None

    @property
    def example(self) -> str:
        """The session that shows a trend best."""
        return self.text("gen_ai.conversation.id") or f"with trace {self.trace}"

    @property
    def details(self) -> dict[str, str]:
        """What its rule measured, and where the agent ran."""
        own = {
            key.removeprefix("aidefend."): value
            for key, value in self.attributes.items()
            if not key.startswith(_COMMON)
        }
        return {
            key: ", ".join(value) if isinstance(value, list) else str(value)
            for key, value in own.items()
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
            "next_step": self.definition.runbook,
            "source": self.source,
            "action": self.action,
            "tenant": self.tenant,
            "agent": self.agent,
            "session": self.session and self.session.id,
            "conversation": self.session and self.session.row.conversation,
            "incident": self.attributes.get("aidefend.incident.id"),
            "trace_id": self.trace,
            "span_id": self.span,
            "trace_url": self.trace_url,
            "attributes": self.attributes,
        }
