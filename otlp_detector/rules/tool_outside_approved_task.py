from collections.abc import Iterable

from otlp_detector.config.policy import Goal, Policy
from otlp_detector.model.findings import Finding, Gap, Severity
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Rule
from otlp_detector.rules.shared.scope import Scope

_UNNAMED = Gap("tool_name_missing", "A call has no tool name, so it could not be checked. Set gen_ai.tool.name.")


class ToolOutsideApprovedTask(Rule):
    """The agent called a tool that its goal's `allowed_tools` do not list, or that its `denied_tools` do."""

    name = "tool_outside_approved_task"
    control = "AID-D-003.005"
    does_not_prove = "That anyone attacked the agent, or that the call succeeded. The list may be out of date."
    runbook = "Open the call's span and see what led to it. If the tool belongs to the task, add it to the goal."
    threats = ("AML.T0053", "LLM03:2026", "ASI02")
    severity = Severity.WARN
    watches = (StepKind.CALL, StepKind.EXECUTION)

    @classmethod
    def applies(cls, goal: Goal, policy: Policy) -> bool:
        return goal.limits_tools

    def observe(self, step: Step) -> Iterable[Finding | Gap]:
        if not step.tool:
            return () if step.call and not step.call.tool else [_UNNAMED]
        update = self.context.shared(Scope).see(step)
        if update and update.tool_outside:
            return [Finding(step, "The agent called a tool that its approved task does not allow.")]
        return ()
