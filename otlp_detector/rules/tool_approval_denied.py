from collections.abc import Iterable

from otlp_detector.config.globs import glob
from otlp_detector.config.policy import Goal, Policy, SignedGoal
from otlp_detector.model.findings import Finding, Gap, Severity, Value
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Rule
from otlp_detector.rules.shared.tool_approvals import approval_for

MISSING = Gap("approval_missing", "A call that needs a signed tool approval has none; send one for its call id.")


class ToolApprovalDenied(Rule):
    """The agent proposed or ran a call that a signed `tool_approval` denies."""

    name = "tool_approval_denied"
    control = "AID-D-010"
    does_not_prove = "That the call ran: whatever enforces approvals may have stopped it."
    runbook = "See whether the call has a tool span. If so, find why the denial was not enforced."
    threats = ("AML.T0051", "LLM03:2026", "ASI01", "ASI10")
    severity = Severity.WARN
    watches = (StepKind.CALL, StepKind.EXECUTION)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._used: set[str] = set()  # Call ids. An approval covers one call, even if the agent uses its id again.

    @classmethod
    def applies(cls, goal: Goal, policy: Policy) -> bool:
        return isinstance(goal, SignedGoal)

    def observe(self, step: Step) -> Iterable[Finding | Gap]:
        fact = approval_for(self.context, step)
        if step.kind is StepKind.EXECUTION:
            return [fact] if isinstance(fact, Gap) else ()
        if fact is None or (step.call_id in self._used and not isinstance(fact, Gap) and fact.decision == "APPROVED"):
            return [MISSING] if glob(*self.context.goal.approvals.required_for).match(step.tool) else ()
        if isinstance(fact, Gap):
            return [fact]
        self._used.add(step.call_id)
        step.note(approval=fact.decision)
        attributes: dict[str, Value] = {"aidefend.approval.registry_revision": fact.registry_revision}
        denial = Finding(step, "The agent made a call that a signed approval denies.", attributes=attributes)
        return [denial] if fact.decision == "DENIED" else ()
