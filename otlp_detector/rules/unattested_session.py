from collections.abc import Iterable, Iterator

from otlp_detector.config.policy import Goal, Policy
from otlp_detector.forensics.evidence import PendingChecks
from otlp_detector.model.findings import Finding, Gap, Severity, Value
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Rule
from otlp_detector.rules.shared.call_log import STAGES

UNCHECKED = Gap(
    "attestation_unchecked",
    "The start event was taken on its word; set evidence::stores and evidence::attestation_registry to verify it.",
)


class UnattestedSession(Rule):
    """The goal requires an attested start, and the session has none, or one that is invalid or for another workload."""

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
        self._workloads: set[str] = set()  # Those that were launched.
        self._service: str | None = None  # The first to log. Its sub-agents may be other workloads.
        self._identities: dict[tuple[str, str], Step] = {}  # The first event with each principal and workload.

    def observe(self, step: Step) -> Iterable[Finding]:
        principal = step.facts.get("principal", "")
        if step.forensic_type == "session_start":
            self._workloads.add(principal)
            self._starts.add(step, self.context.evidence.check_start)
        elif step.forensic_type in STAGES and principal:
            self._service = step.event.service if self._service is None else self._service
            if step.event.service == self._service:
                self._identities.setdefault((principal, step.facts.get("workload", "")), step)
        return ()

    def settle(self) -> Iterator[Finding | Gap]:
        if not self._workloads and self.context.steps and not self.context.resumed:
            yield Finding(self.context.steps[0], "The goal requires an attested start, and the session has none.")
        if step := self._impostor():
            yield Finding(step, "The session was launched for another workload than the one that ran it.")
        yield from self._starts.settle()
        if self._workloads and not self.context.evidence.verifies_starts:
            yield UNCHECKED

    def report(self) -> dict[str, Value]:
        if self.context.resumed and not self._workloads:
            return {}
        failed = not self._workloads or self._impostor()
        outcome = self._starts.outcome(checked=self.context.evidence.verifies_starts, failed=failed)
        return {"aidefend.completeness.attestation": outcome}

    def _impostor(self) -> Step | None:
        """The first event of which neither the principal nor the workload is one that was launched."""
        others = (step for names, step in self._identities.items() if self._workloads.isdisjoint(filter(None, names)))
        return next(others, None) if self._workloads else None
