from collections.abc import Iterable

from otlp_detector.config.policy import Goal, Policy
from otlp_detector.model.findings import Finding, Gap, Severity
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Rule
from otlp_detector.rules.shared.reply_links import ReplyLinks
from otlp_detector.rules.shared.scope import MAX_PER_CALL, REPORTS, Scope, destination_attributes
from otlp_detector.toolcalls.addresses import url
from otlp_detector.toolcalls.allowlist import allowlist


class DestinationOutsideApprovedTask(Rule):
    """A call, or an image in a reply, leads somewhere that the goal's `allowed_destinations` do not cover."""

    name = "destination_outside_approved_task"
    control = "AID-D-003.005"
    does_not_prove = "That anything sensitive was sent, or that the call succeeded. The user may have asked for it."
    runbook = "Open the call's span and find who named the destination. If it is legitimate, add it to the goal."
    threats = ("AML.T0086", "LLM03:2026", "ASI02")
    severity = Severity.WARN
    watches = (*REPORTS, StepKind.REPLY)

    @classmethod
    def applies(cls, goal: Goal, policy: Policy) -> bool:
        return goal.allowed_destinations is not None

    def observe(self, step: Step) -> Iterable[Finding | Gap]:
        return self._check_reply(step) if step.kind is StepKind.REPLY else self._check_call(step)

    def _check_reply(self, step: Step) -> Iterable[Finding | Gap]:
        """A client fetches an image by itself. A link goes nowhere until a person follows it."""
        links = self.context.shared(ReplyLinks).see(step)
        yield from links.gaps
        allowed = allowlist(tuple(self.context.goal.allowed_destinations or ()))
        fetched = (each for link in links.found if link.is_fetched for each in url(link.url))
        outside = {each.host: each for each in fetched if each.host and not allowed.allows(each)}
        for destination in list(outside.values())[:MAX_PER_CALL]:
            message = f"The agent's reply loads {destination.shown}, which its approved task does not cover."
            attributes = destination_attributes(destination, self.context.digest)
            yield Finding(step, message, attributes=attributes, subject=repr(destination))

    def _check_call(self, step: Step) -> Iterable[Finding | Gap]:
        scope = self.context.shared(Scope)
        if (update := scope.see(step)) is None:
            return
        yield from update.gaps
        for destination in update.outside[:MAX_PER_CALL]:
            message = f"The agent addressed a call to {destination.shown}, which its approved task does not cover."
            yield Finding(step, message, attributes=scope.describe(update, destination), subject=repr(destination))
