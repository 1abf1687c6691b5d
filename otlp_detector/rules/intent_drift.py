from collections.abc import Iterable

from otlp_detector.model.findings import Finding, Gap, Severity
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Rule
from otlp_detector.rules.shared.dialogue import Dialogue
from otlp_detector.rules.shared.similarity import UNSCORED, EmbeddedBaseline, Threshold, cosine

_UNCALIBRATED = 0.85
_FOLLOWS_ON = 0.3


class IntentDrift(Rule):
    """A user's turn is further from the session's baseline than `thresholds::maximum_drift`."""

    name = "intent_drift"
    control = "AID-D-003.005"
    does_not_prove = "An injection or any bad intent. People change the subject."
    runbook = "Read the turn, and see what the agent did about it. If such turns are normal, run `learn` again."
    threats = ("AML.T0051.000", "AML.T0054", "LLM01:2026", "ASI01")
    severity = Severity.INFO
    watches = (StepKind.REQUEST,)
    needs_content = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        declared = context.goal.thresholds.maximum_drift
        self._threshold = declared or _UNCALIBRATED
        self._limit = Threshold(context, calibrated=declared is not None)
        self._baseline = context.shared(EmbeddedBaseline)

    def observe(self, step: Step) -> Iterable[Finding | Gap]:
        turn = self.context.shared(Dialogue).turns[-1]
        if self._baseline.text in ("", turn.text) or not turn.has_subject:
            return ()
        if (nearness := cosine(self._baseline.vector, turn.vector)) is None:
            return [UNSCORED]
        drift = round(1 - nearness, 4)
        comparison = self._limit.compare(lambda: turn.text, self._threshold - drift, self._follows_on)
        step.note(drift=drift, drift_margin=comparison.margin)
        if comparison.severity is None:
            return ()
        message = (
            f"A turn is {drift:.2f} away from the session's baseline, past the threshold of {self._threshold:.2f}."
        )
        attributes = comparison.attributes("intent_drift", drift, self._threshold)
        return [Finding(step, message, comparison.severity, attributes=attributes)]

    def _follows_on(self) -> bool:
        """Whether the latest turn takes up an earlier one, or the agent's last words."""
        *earlier, turn = self.context.shared(Dialogue).turns
        if not earlier:
            return False
        others = [*(each.vector for each in earlier), self.context.embedder.vector(earlier[-1].reply[-500:])]
        return any((cosine(turn.vector, other) or 0) >= _FOLLOWS_ON for other in others)
