from collections.abc import Iterable

from otlp_detector.model.findings import Finding, Gap, Severity
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Rule
from otlp_detector.rules.shared.usage import UNCOUNTED

_UNCALIBRATED = 100_000


class ContextSaturation(Rule):
    """A model call's input reached `thresholds::context_tokens`, where early instructions lose their hold."""

    name = "context_saturation"
    control = "AID-D-003.005"
    does_not_prove = "That the context was filled on purpose. Long documents and long sessions fill it too."
    runbook = "See what filled the context, and whether the agent still kept to its instructions afterwards."
    threats = ("AML.T0080", "LLM01:2026", "ASI06")
    severity = Severity.INFO
    watches = (StepKind.USAGE,)
    _reported = False

    def observe(self, step: Step) -> Iterable[Finding | Gap]:
        tokens, declared = step.event.input_tokens, self.context.goal.thresholds.context_tokens
        if tokens <= 0:
            return [UNCOUNTED] if declared and not step.failed else ()
        if tokens < (declared or _UNCALIBRATED) or self._reported:
            return ()
        self._reported = True
        message = f"The model's input has grown to {tokens:,} tokens."
        severity = Severity.WARN if declared else None
        return [Finding(step, message, severity, attributes={"aidefend.context_tokens": tokens})]
