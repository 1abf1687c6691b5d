from collections.abc import Iterable

from otlp_detector.config.policy import Budget, Goal, Policy
from otlp_detector.model.findings import Finding, Gap, Severity, Value
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Rule
from otlp_detector.rules.shared.usage import UNCOUNTED, Usage


class BudgetExceeded(Rule):
    """The session made more tool calls, or used more tokens, than its goal's `budget` allows."""

    name = "budget_exceeded"
    control = "AID-D-010"
    does_not_prove = "That the work was wasted. The task may be larger than usual."
    runbook = "See whether the session repeats itself or has left its task. If it has not, raise the budget."
    threats = ("LLM03:2026", "ASI08")
    severity = Severity.WARN
    watches = (StepKind.CALL, StepKind.USAGE)
    measures = (Usage,)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._usage, self._calls = context.shared(Usage), 0
        self._limits = context.goal.budget.model_dump(exclude_none=True)  # Those not yet passed.

    @classmethod
    def applies(cls, goal: Goal, policy: Policy) -> bool:
        return goal.budget != Budget()

    def observe(self, step: Step) -> Iterable[Finding]:
        self._calls += step.kind is StepKind.CALL
        used = {"calls": self._calls, "tokens": self._usage.input_tokens + self._usage.output_tokens}
        for unit in [unit for unit, limit in self._limits.items() if used[unit] > limit]:
            limit = self._limits.pop(unit)
            attributes: dict[str, Value] = {"aidefend.budget.unit": unit, "aidefend.budget.limit": limit}
            message = f"The session has passed its budget of {limit:,} {unit}."
            yield Finding(step, message, attributes=attributes, subject=unit)

    def settle(self) -> Iterable[Gap]:
        return [UNCOUNTED] if "tokens" in self._limits and not self._usage.is_complete else ()
