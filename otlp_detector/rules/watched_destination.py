from collections.abc import Iterable

from otlp_detector.model.findings import Finding, Severity, Value
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Rule
from otlp_detector.toolcalls import tool_call


class WatchedDestination(Rule):
    """A call was addressed to a destination of an incident that someone has confirmed."""

    name = "watched_destination"
    control = "AID-D-003.005"
    does_not_prove = "That anything sensitive was sent. The user may have asked for the call."
    runbook = "Find who named the destination. If it is harmless, acknowledge the confirmed incident to stop watching."
    threats = ("AML.T0086", "LLM03:2026", "ASI02")
    severity = Severity.ERROR
    watches = (StepKind.CALL, StepKind.EXECUTION, StepKind.EVIDENCE)

    def observe(self, step: Step) -> Iterable[Finding]:
        context = self.context
        if not context.decisions.watch_list:
            return
        reported = {each.name for each in tool_call(step.call).destinations} if step.call else set()
        for destination in tool_call(step).destinations:
            digest = context.digest(destination.name)
            decision = context.decisions.watching(digest, max(step.event.start, context.arrived))
            if decision and destination.name not in reported:
                message = (
                    f"The agent addressed a call to {destination.shown}, "
                    f"a destination of the confirmed incident {decision.incident}."
                )
                attributes: dict[str, Value] = {
                    "aidefend.destination": destination.shown,
                    "aidefend.destination.digest": digest,
                    "aidefend.watch_list.incident": decision.incident,
                }
                yield Finding(step, message, attributes=attributes, subject=destination.name)
