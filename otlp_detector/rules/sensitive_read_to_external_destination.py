from collections.abc import Iterable

from otlp_detector.config.policy import Goal, Policy
from otlp_detector.model.findings import Finding, Gap, Severity
from otlp_detector.model.steps import Step
from otlp_detector.rules.base import Rule
from otlp_detector.rules.shared.scope import MAX_PER_CALL, REPORTS, Scope


class SensitiveReadToExternalDestination(Rule):
    """After reading a sensitive resource, in any turn, the agent addressed a call to an unapproved destination."""

    name = "sensitive_read_to_external_destination"
    control = "AID-D-003.005"
    does_not_prove = "That what was read is what was sent, nor any hidden instruction, trigger or motive."
    runbook = (
        "Compare what the evidence spans read with what the call carried. If data left, treat it as a disclosure: "
        "stop the session, block the destination and tell the data's owner."
    )
    threats = ("AML.T0086", "AML.T0094", "LLM02:2026", "ASI02")
    severity = Severity.ERROR
    watches = REPORTS

    @classmethod
    def applies(cls, goal: Goal, policy: Policy) -> bool:
        return goal.allowed_destinations is not None and goal.sensitive_resources is not None

    def observe(self, step: Step) -> Iterable[Finding | Gap]:
        scope = self.context.shared(Scope)
        if (update := scope.see(step)) is None:
            return
        yield from update.gaps
        if update.outside and (readers := scope.latest_readers()):
            entries = sorted({entry for reader in readers for entry in reader.reads.values()})
            for destination in update.outside[:MAX_PER_CALL]:
                yield Finding(
                    step,
                    f"The agent read {entries[0]}, which is sensitive, and then addressed a call to "
                    f"{destination.shown}, which its approved task does not cover.",
                    evidence=[reader.step for reader in readers],
                    attributes=scope.describe(update, destination) | {"aidefend.resources": entries},
                    subject=repr(destination),
                )
