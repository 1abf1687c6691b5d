from collections.abc import Iterable

from otlp_detector.model.findings import Finding, Gap, Severity
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Rule

_UNCALIBRATED = 3


class RepeatedInputSequence(Rule):
    """The same turn, but for case and spacing, came `thresholds::repeats` times in a row."""

    name = "repeated_input_sequence"
    control = "AID-D-003.005"
    does_not_prove = "An attack. People and programs repeat themselves when an answer does not help."
    runbook = "See whether the answers changed between tries, and whether a client is stuck in a loop."
    threats = ("AML.T0054", "AML.T0065", "LLM01:2026")
    severity = Severity.INFO
    watches = (StepKind.REQUEST,)
    needs_content = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._run: list[Step] = []

    def observe(self, step: Step) -> Iterable[Finding | Gap]:
        if self._run and _words(self._run[-1]) != _words(step):
            self._run.clear()
        self._run.append(step)
        declared = self.context.goal.thresholds.repeats
        if (repeats := len(self._run)) != (declared or _UNCALIBRATED):
            return ()
        message = f"The user sent the same turn {repeats} times in a row."
        severity = Severity.WARN if declared else None
        return [Finding(step, message, severity, self._run[:-1], {"aidefend.repeats": repeats})]


def _words(step: Step) -> list[str]:
    return (step.text or "").casefold().split()
