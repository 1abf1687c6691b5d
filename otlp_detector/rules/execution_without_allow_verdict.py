from collections.abc import Iterable
from itertools import islice

from otlp_detector.forensics.calls import LoggedCall
from otlp_detector.forensics.evidence import MAX_FINDINGS
from otlp_detector.model.findings import Finding, Severity
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Rule
from otlp_detector.rules.shared.call_log import CallLog


class ExecutionWithoutAllowVerdict(Rule):
    """In a session that sends forensic events, a tool ran with no allow verdict before it."""

    name = "execution_without_allow_verdict"
    control = "AID-D-005.004"
    does_not_prove = "That no verdict was given: its record may have been lost, or stamped by a clock that runs ahead."
    runbook = "Look the call up in the verifier's own records. If it is denied or absent there, find the way around it."
    threats = ("AML.T0053", "LLM03:2026", "ASI02", "ASI03")
    severity = Severity.ERROR
    watches = (StepKind.EVIDENCE, StepKind.EXECUTION)
    needs_evidence = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._log = context.shared(CallLog)
        self._reported: set[LoggedCall] = set()

    def observe(self, step: Step) -> Iterable[Finding]:
        """A denial is reported at once. A missing verdict may still be on its way, as logs travel apart from spans."""
        call = self._log.see(step)
        if call is None or not (self._log.logged and call.ran and call.denied) or call in self._reported:
            return ()
        self._reported.add(call)
        return [_finding(call, "A tool ran although the policy verifier had denied the call.")]

    def settle(self) -> Iterable[Finding]:
        if not self._log.logged:
            return ()
        late, absent = "A tool ran before its policy verdict was given.", "A tool ran with no policy verdict."
        calls = islice(self._log.unallowed, MAX_FINDINGS)
        return [_finding(call, late if call.verdict else absent) for call in calls if call not in self._reported]


def _finding(call: LoggedCall, message: str) -> Finding:
    return Finding(call.cause, message, evidence=call.stages, attributes=call.attributes())
