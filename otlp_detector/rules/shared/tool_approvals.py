"""Whether a signed `tool_approval` really is about the current call."""

from otlp_detector.config.policy import SignedGoal
from otlp_detector.model.findings import Gap
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.policy.bodies import ToolApproval
from otlp_detector.rules.base import Context


def approval_for(context: Context, step: Step) -> ToolApproval | Gap | None:
    """A fact that is bound to something else, or is out of date, approves nothing and is an error."""
    goal, is_run = context.goal, step.kind is StepKind.EXECUTION
    call = step.call if is_run and step.call else step
    if not isinstance(goal, SignedGoal):
        return None
    if (approval := context.approval(call.call_id or call.facts.get("call_id", ""))) is None:
        return None
    fact: ToolApproval = approval.body
    if fact.decision == "DENIED" and fact.tool == call.tool:  # A denial does not stop counting when it expires.
        return fact
    faults = {
        "is for another tool": fact.tool != call.tool,
        "is for another revision of the goal": fact.goal_revision != goal.revision,
        "is for another policy": fact.policy_sha256 != context.policy_digest,
        "is from a stale revision of the registry": fact.registry_revision < goal.approvals.registry_revision,
        "had expired when the call was made": approval.document.expired(step.event.start if is_run else step.event.end),
    }
    fault = next((fault for fault, found in faults.items() if found), None)
    return Gap("approval_invalid", f"A signed tool approval {fault}; check what signs them.", True) if fault else fact
