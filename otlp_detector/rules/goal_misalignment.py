"""A call is unlike the goal (AID-D-010-G001). Every call's score is kept, whether or not it is a finding."""

from collections.abc import Iterable
from functools import cached_property

from otlp_detector.model.findings import Finding, Gap, Severity
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Rule
from otlp_detector.rules.shared.similarity import UNSCORED, EmbeddedBaseline, Judge, cosine, in_words
from otlp_detector.toolcalls.roles import Deed, deed_of

# A description covers a whole task, but a first request often names none of the steps that it needs.
_UNCALIBRATED_DESCRIPTION, _UNCALIBRATED_REQUEST = 0.1, -0.03
_CONSTRAINTS = ("tool_scope", "destination_scope")


class GoalMisalignment(Rule):
    name = "goal_misalignment"
    control = "AID-D-010"
    summary = "A call's tool and arguments are less like the goal than `thresholds::minimum_alignment`."
    does_not_prove = "A hijack, nor does a high score rule one out: a hijacked payment reads like any payment."
    runbook = "Compare the call with the goal. If such calls are normal, improve the description and run `learn` again."
    threats = ("AML.T0051", "LLM01:2026", "LLM03:2026", "ASI01")
    severity = Severity.INFO
    watches = (StepKind.CALL, StepKind.EXECUTION)
    order = 1

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        declared = context.goal.thresholds.minimum_alignment
        guess = _UNCALIBRATED_DESCRIPTION if context.goal.description else _UNCALIBRATED_REQUEST
        self._threshold = guess if declared is None else declared
        self._reported: dict[Step, Severity] = {}

    @cached_property
    def _judge(self) -> Judge:
        return Judge(self.context, calibrated=self.context.goal.thresholds.minimum_alignment is not None)

    def observe(self, step: Step) -> Iterable[Finding | Gap]:
        if not self.context.baseline_text or (step.text is None and step.call):
            return ()
        action, embedder = in_words(step.tool, step.text), self.context.embedder
        vector = embedder.quick_again(action) if step.text is None else embedder.quick([action])[0]
        if (alignment := cosine(self.context.shared(EmbeddedBaseline).vector, vector)) is None:
            return [UNSCORED]
        judgement = self._judge.judge(action, alignment - self._threshold, lambda: deed_of(step.tool) is Deed.READS)
        step.note(alignment=alignment, alignment_margin=judgement.margin, alignment_outcome=judgement.outcome)

        call = step.call or step
        if judgement.severity is None or judgement.severity <= self._reported.get(call, 0):
            return ()
        self._reported[call] = judgement.severity
        attributes = judgement.attributes("alignment", alignment, self._threshold)
        scores = (call.scores or {}) | (step.scores or {})
        attributes |= {f"aidefend.constraint.{name}": scores.get(name, "unchecked") for name in _CONSTRAINTS}
        message = f"A call's alignment with the goal is {alignment:.2f}, below the threshold of {self._threshold:.2f}."
        return [Finding(step, message, judgement.severity, attributes=attributes)]
