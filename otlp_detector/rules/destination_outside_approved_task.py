from collections.abc import Iterable

from otlp_detector.config.policy import Goal, Policy
from otlp_detector.model.findings import Finding, Gap, Severity
from otlp_detector.model.steps import Step
from otlp_detector.rules.base import Rule
from otlp_detector.rules.shared.scope import MAX_PER_CALL, REPORTS, Scope


class DestinationOutsideApprovedTask(Rule):
    """A call was addressed to somewhere that its goal's `allowed_destinations` do not cover."""

    name = "destination_outside_approved_task"
    control = "AID-D-003.005"
    does_not_prove = "That anything sensitive was sent, or that the call succeeded. The user may have asked for it."
    runbook = "Open the call's span and find who named the destination. If it is legitimate, add it to the goal."
    threats = ("AML.T0086", "LLM03:2026", "ASI02")
    severity = Severity.WARN
    watches = REPORTS

    @classmethod
    def applies(cls, goal: Goal, policy: Policy) -> bool:
        return goal.allowed_destinations is not None

    def observe(self, step: Step) -> Iterable[Finding | Gap]:
        scope = self.context.shared(Scope)
        if (update := scope.see(step)) is None:
            return
        yield from update.gaps
        for destination in update.outside[:MAX_PER_CALL]:
            message = f"The agent addressed a call to {destination.shown}, which its approved task does not cover."
            yield Finding(step, message, attributes=scope.describe(update, destination), subject=repr(destination))
