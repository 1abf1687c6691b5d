from collections.abc import Iterable, Iterator

from otlp_detector.model.findings import Finding, Severity, Value
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Rule
from otlp_detector.rules.shared.destinations import step_destinations
from otlp_detector.toolcalls import Destination

_MAX_SUBDOMAINS = 8


class WatchedDestination(Rule):
    """A call, or an image in a reply, leads to a destination of an incident that someone has confirmed."""

    name = "watched_destination"
    control = "AID-D-003.005"
    does_not_prove = "That anything sensitive was sent. The user may have asked for the call."
    runbook = "Find who named the destination. If it is harmless, acknowledge the confirmed incident to stop watching."
    threats = ("AML.T0086", "LLM03:2026", "ASI02")
    severity = Severity.ERROR
    watches = (StepKind.CALL, StepKind.EXECUTION, StepKind.EVIDENCE, StepKind.REPLY)

    def observe(self, step: Step) -> Iterable[Finding]:
        return self._check(step) if self.context.decisions.watch_list else ()

    def _check(self, step: Step) -> Iterator[Finding]:
        context = self.context
        reported = {each.name for each in step_destinations(step.call, context.goal)} if step.call else set()
        time = max(step.event.start, context.arrived)
        for destination in step_destinations(step, context.goal, only_fetched=True):
            watching = (context.decisions.watching(context.digest(name), time) for name in _names(destination))
            if destination.name not in reported and (decision := next(filter(None, watching), None)):
                reported.add(destination.name)
                action = "'s reply loads" if step.kind is StepKind.REPLY else " addressed a call to"
                message = (
                    f"The agent{action} {destination.shown}, "
                    f"a destination of the confirmed incident {decision.incident}."
                )
                attributes: dict[str, Value] = {
                    "aidefend.destination": destination.shown,
                    "aidefend.destination.digest": context.digest(destination.name),
                    "aidefend.watch_list.incident": decision.incident,
                }
                yield Finding(step, message, attributes=attributes, subject=repr(destination))


def _names(destination: Destination) -> list[str]:
    """Whoever has a host has its subdomains too, and can put stolen data in their names."""
    if destination.kind != "host":
        return [destination.name]
    labels, fewest = destination.host.split("."), destination.domain.count(".") + 1
    parents = (".".join(labels[-count:]) for count in range(fewest, min(len(labels), fewest + _MAX_SUBDOMAINS)))
    return [destination.name, *parents]
