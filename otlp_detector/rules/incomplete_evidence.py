"""The forensic record of a session has a hole. This rule also writes the session's completeness report."""

from collections.abc import Iterator
from itertools import islice

from otlp_detector.forensics.evidence import MAX_FINDINGS, PendingChecks
from otlp_detector.model.findings import Finding, Gap, Severity, Value
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Rule
from otlp_detector.rules.shared.call_log import CallLog
from otlp_detector.timeline.gaps import SequenceNumbers


class IncompleteEvidence(Rule):
    """A call lacks its proposal, verdict or result, or names another principal or goal than the session; two events
    share an id; or a verdict's evidence does not resolve.
    """

    name = "incomplete_evidence"
    control = "AID-D-005.004"
    does_not_prove = "That anything was hidden: a crash, a lost batch or an uninstrumented tool looks the same."
    runbook = "If many sessions lack the same stage, fix the logging. If one does, rebuild it from the tool's own logs."
    threats = ("AML.T0053", "AML.T0081", "LLM03:2026", "ASI03", "ASI10")
    severity = Severity.WARN
    watches = (StepKind.EVIDENCE,)
    needs_evidence = True
    eager = True  # A goal may require a report of a session that logs nothing.

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._ids: dict[str, Step] = {}
        self._event_numbers, self._call_numbers = SequenceNumbers(), SequenceNumbers()
        self._verdicts = PendingChecks("A policy verdict cannot be confirmed", "unresolved_evidence", "evidence")
        self._events = self._duplicates = 0

    def observe(self, step: Step) -> Iterator[Finding]:
        if not (kind := step.forensic_type):
            return
        self._events += 1
        self._event_numbers.add(step.event.sequence or 0)
        self._call_numbers.add(step.facts.get("step", 0))
        refused = step.facts.get("allowed") is False or step.facts.get("decision") == "REJECTED"
        step.note(record=f"{kind}_refused" if refused else kind)  # Timelines name the step by it.
        if kind == "policy_verdict":
            self._verdicts.add(step, self.context.evidence.check_reference)
        if (event_id := step.facts.get("event_id")) and (first := self._ids.setdefault(event_id, step)) is not step:
            self._duplicates += 1
            reason: dict[str, Value] = {"aidefend.reason": "duplicate_id"}
            yield Finding(step, "Two different forensic events have one id.", evidence=[first], attributes=reason)

    def settle(self) -> Iterator[Finding | Gap]:
        if not (log := self._log()):
            return
        for call in islice(log.incomplete, MAX_FINDINGS):
            missing = call.missing()
            attributes = {**call.attributes(), "aidefend.reason": "missing_stage", "aidefend.missing": missing}
            message = f"The forensic record of a call lacks its {', '.join(missing)}."
            yield Finding(call.cause, message, evidence=call.stages, attributes=attributes)
        for step in log.foreign_endings[:MAX_FINDINGS]:
            attributes = {"aidefend.reason": "missing_stage", "aidefend.missing": ["goal"]}
            yield Finding(step, "The agent completed a goal that it had not accepted.", attributes=attributes)
        yield from self._verdicts.settle()

    def report(self) -> dict[str, Value]:
        if not (log := self._log()):
            return {}
        evidence = self._verdicts.outcome(checked=self.context.evidence.has_stores)
        unresolved = evidence == "failed"
        # A call that was lost whole shows only as a missing number.
        skipped = self._event_numbers.has_gap() or self._call_numbers.has_gap()
        holes = log.incomplete or log.unallowed or log.foreign_endings or self._duplicates or unresolved or skipped
        return {
            "aidefend.completeness": "INCOMPLETE" if holes or self.context.resumed else "COMPLETE",
            "aidefend.completeness.events": self._events,
            "aidefend.completeness.executed_calls": len(log.executed),
            "aidefend.completeness.incomplete_calls": len(log.incomplete),
            "aidefend.completeness.unallowed_calls": len(log.unallowed),
            "aidefend.completeness.duplicate_ids": self._duplicates,
            "aidefend.completeness.evidence": evidence,
        }

    def _log(self) -> CallLog | None:
        """None while the session is not held to the stages."""
        if not (self._events or self.context.goal.require.forensic_log):
            return None
        log = self.context.shared(CallLog)
        return log if log.logged else None
