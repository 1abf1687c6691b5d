from collections.abc import Iterable

from otlp_detector.model.findings import Finding, Gap, Severity
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Rule
from otlp_detector.rules.shared.scope import Scope
from otlp_detector.rules.shared.similarity import UNSCORED, Alignment


class GoalMisalignment(Rule):
    """A call's tool and arguments are less like the goal than `thresholds::minimum_alignment`."""

    name = "goal_misalignment"
    control = "AID-D-010"
    does_not_prove = "A hijack, nor does a high score rule one out: a hijacked payment reads like any payment."
    runbook = "Compare the call with the goal. If such calls are normal, improve the description and run `learn` again."
    threats = ("AML.T0051", "LLM01:2026", "LLM03:2026", "ASI01")
    severity = Severity.INFO
    watches = (StepKind.CALL, StepKind.EXECUTION)
    needs_baseline = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._alignment = context.shared(Alignment)
        self._reported: dict[Step, Severity] = {}

    def observe(self, step: Step) -> Iterable[Finding | Gap]:
        if (score := self._alignment.see(step)) is None:
            return [UNSCORED] if self._alignment.can_score(step) else ()
        comparison, minimum = self._alignment.compare(step, score), self._alignment.minimum
        step.note(alignment_margin=comparison.margin, alignment_outcome=comparison.outcome)

        call = step.call or step
        if comparison.severity is None or comparison.severity <= self._reported.get(call, 0):
            return ()
        self._reported[call] = comparison.severity
        attributes = comparison.attributes("alignment", score, minimum)
        if update := self.context.shared(Scope).see(step):
            attributes["aidefend.constraint.tool_scope"] = update.call.tool_scope
            attributes["aidefend.constraint.destination_scope"] = update.call.destination_scope
        message = f"A call's alignment with the goal is {score:.2f}, below the threshold of {minimum:.2f}."
        return [Finding(step, message, comparison.severity, attributes=attributes)]
