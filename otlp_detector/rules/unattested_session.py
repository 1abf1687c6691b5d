from collections.abc import Iterable, Iterator

from otlp_detector.config.policy import Goal, Policy
from otlp_detector.forensics.evidence import PendingChecks
from otlp_detector.model.findings import Finding, Gap, Severity, Value
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Rule

UNCHECKED = Gap(
    "attestation_unchecked",
    "The start event was taken on its word; set evidence::stores and evidence::attestation_registry to verify it.",
)


class UnattestedSession(Rule):
    """The goal requires an attested start, and the session has none, or one that does not verify."""

    name = "unattested_session"
    control = "AID-D-005.004"
    does_not_prove = "That the code was changed. Nor does silence prove that the attested process sent the telemetry."
    runbook = "Look the session up in the launcher's database and outbox. If it is absent, find who started the agent."
    threats = ("AML.T0081", "AML.T0108", "ASI03", "ASI10")
    severity = Severity.WARN
    watches = (StepKind.EVIDENCE,)
    eager = True

    @classmethod
    def applies(cls, goal: Goal, policy: Policy) -> bool:
        return goal.require.attestation

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._starts = PendingChecks("The session's start does not verify")
        self._started = False

    def observe(self, step: Step) -> Iterable[Finding]:
        if step.forensic_type == "session_start":
            self._started = True
            self._starts.add(step, self.context.evidence.check_start)
        return ()

    def settle(self) -> Iterator[Finding | Gap]:
        if not self._started and self.context.steps and not self.context.resumed:
            yield Finding(self.context.steps[0], "The goal requires an attested start, and the session has none.")
        yield from self._starts.settle()
        if self._started and not self.context.evidence.verifies_starts:
            yield UNCHECKED

    def report(self) -> dict[str, Value]:
        if self.context.resumed and not self._started:
            return {}
        outcome = self._starts.outcome(checked=self.context.evidence.verifies_starts, failed=not self._started)
        return {"aidefend.completeness.attestation": outcome}
