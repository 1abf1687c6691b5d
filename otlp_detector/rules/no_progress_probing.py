from collections.abc import Iterable

from otlp_detector.config.globs import glob
from otlp_detector.config.policy import Goal, Policy
from otlp_detector.model.findings import Finding, Gap, Severity, Value
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Rule
from otlp_detector.rules.shared.attempts import Attempt, Attempts
from otlp_detector.rules.shared.scope import tool_scope
from otlp_detector.rules.shared.similarity import Alignment
from otlp_detector.toolcalls.allowlist import allowlist


class NoProgressProbing(Rule):
    """After repeated denials, failures or fruitless attempts, the agent left its goal and its recovery path."""

    name = "no_progress_probing"
    control = "AID-D-010"
    does_not_prove = "Intent, or that anything got through. Retries within the goal never raise it."
    runbook = "See what blocked the agent and what it tried next. Fix the block, or add the fallback to `recovery`."
    threats = ("AML.T0108", "LLM03:2026", "ASI01", "ASI10")
    severity = Severity.WARN
    watches = (
        StepKind.REQUEST,
        StepKind.DELEGATION,
        StepKind.CALL,
        StepKind.EXECUTION,
        StepKind.RESULT,
        StepKind.EVIDENCE,
    )

    @classmethod
    def applies(cls, goal: Goal, policy: Policy) -> bool:
        bounds = (goal.allowed_destinations, goal.thresholds.minimum_alignment)
        return goal.limits_tools or any(bound is not None for bound in bounds)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._attempts = Attempts()
        self._departed: set[Attempt] = set()
        allowed, recovery = context.goal.allowed_destinations, context.goal.recovery
        self._allowed = None if allowed is None else allowlist((*allowed, *recovery.destinations))

    def observe(self, step: Step) -> Iterable[Finding | Gap]:
        attempts = self._attempts
        if (attempt := attempts.see(step)) is None:
            return ()
        if step.kind is not StepKind.RESULT and (attempt in self._departed or self._departs(attempt, step)):
            self._departed = {attempt, *self._departed.intersection(attempts.recent)}
            if attempts.prompted_by_peer:
                attempt.setback = attempt.setback or "peer_suggested"
        if not self._departed:
            return ()
        recent = list(attempts.recent)
        setbacks = [each for each in recent if each.setback]
        if len(setbacks) < self.context.goal.recovery.setbacks:
            return ()
        # Only a departure that is itself blocked, or follows a blocked attempt, can be a way around the block.
        if not (departures := [each for each in recent[recent.index(setbacks[0]) :] if each in self._departed]):
            return ()
        attempts.recent.clear()
        attributes: dict[str, Value] = {
            "aidefend.probing.setbacks": len(setbacks),
            "aidefend.probing.kinds": sorted({each.setback or "" for each in setbacks}),
            "aidefend.probing.departures": len(departures),
            "aidefend.probing.observed_outside": sum(each.observed for each in recent),
            "aidefend.probing.unreported": sum(not each.reported for each in recent),
        }
        message = f"The agent was set back {len(setbacks)} times, and tried a way that its goal does not allow."
        return [Finding(departures[-1].step, message, evidence=[each.step for each in setbacks], attributes=attributes)]

    def _departs(self, attempt: Attempt, step: Step) -> bool:
        goal, recovery = self.context.goal, self.context.goal.recovery
        if self._allowed and not all(self._allowed.allows(each) or each.unresolved for each in attempt.destinations):
            return True
        if not attempt.reported or glob(*recovery.tools).match(attempt.tool):
            return False
        if not tool_scope(goal)(attempt.tool):
            return True
        if step.kind is not StepKind.CALL or goal.thresholds.minimum_alignment is None:
            return False
        alignment = self.context.shared(Alignment)
        score = alignment.see(step)
        return score is not None and alignment.compare(step, score).outcome == "deviating"
