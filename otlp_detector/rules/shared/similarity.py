"""How near a text is to the session's baseline, and what a threshold makes of that."""

from collections.abc import Callable
from functools import partial
from math import isfinite
from typing import Literal

from msgspec import Struct
from propcache.api import cached_property

from otlp_detector.embedding import Vectors
from otlp_detector.model.findings import Gap, Severity, Value
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, StepMeasure
from otlp_detector.toolcalls import tool_call
from otlp_detector.toolcalls.names import words as name_words

UNSCORED = Gap(
    "text_not_scored",
    "The model has no vector for the goal, a turn or a call, as with an empty text or a script that it does not know.",
)
# A description covers a whole task, but a first request often names none of the steps that it needs.
_UNCALIBRATED_DESCRIPTION, _UNCALIBRATED_REQUEST = 0.1, -0.03
_SYNTAX = bytes.maketrans(b'{}[]":,_\\', b" " * 9)  # `str.translate` is slow on text that is not ASCII.


def in_words(tool: str, arguments: str | None) -> str:
    """A call as the model should read it."""
    encoded = (arguments or "").encode(errors="surrogatepass").replace(b"\\n", b" ").translate(_SYNTAX)
    return " ".join(name_words(tool)) + encoded.decode(errors="surrogatepass")


def cosine(one: Vectors, other: Vectors) -> float | None:
    """Of unit vectors, to the digits that results keep. None if either is zero or not finite."""
    product = float(one.dot(other))
    return round(product, 4) if isfinite(product) and (product or (one.any() and other.any())) else None


class EmbeddedBaseline:
    """The goal's description or the first request, embedded once for all rules."""

    def __init__(self, context: Context) -> None:
        self._embedder, self._is_description = context.embedder, bool(context.goal.description)
        self.text = context.baseline_text or ""

    @cached_property
    def vector(self) -> Vectors:
        return self._embedder.quick_again(self.text) if self._is_description else self._embedder.vector(self.text)

    def second_opinion(self, text: str) -> float | None:
        return cosine(self._embedder.deep(self.text), self._embedder.deep(text))


class CallVectors(StepMeasure[Vectors]):
    """The current call, embedded once for the rules that ask."""

    def __init__(self, context: Context) -> None:
        self._embedder = context.embedder

    def measure(self, step: Step) -> Vectors:
        words = in_words(step.tool, step.text)
        return self._embedder.quick_again(words) if step.text is None else self._embedder.vector(words)


class Comparison(Struct):
    """A score compared with its threshold."""

    outcome: Literal["aligned", "ambiguous", "deviating"]
    margin: float  # Negative when the score is past the threshold.
    calibrated: bool
    second_opinion: float | None = None
    severity: Severity | None = None  # None when there is nothing to report.

    def attributes(self, name: str, score: float, threshold: float) -> dict[str, Value]:
        second = {} if self.second_opinion is None else {"second_opinion": self.second_opinion}
        own: dict[str, Value] = {"threshold": threshold, "margin": self.margin, "outcome": self.outcome, **second}
        own["calibrated"] = self.calibrated
        return {f"aidefend.{name}": score} | {f"aidefend.{name}.{key}": value for key, value in own.items()}


class Threshold:
    """One rule's use of a threshold in one session."""

    def __init__(self, context: Context, calibrated: bool) -> None:
        self._baseline = context.shared(EmbeddedBaseline)
        self._thresholds = context.goal.thresholds
        self._calibrated = calibrated
        self._has_reported = False

    def compare(self, text: Callable[[], str], margin: float, expected: Callable[[], bool]) -> Comparison:
        """`expected` says whether such a text is normally far from a goal. A calibrated threshold allows for that."""
        margin = round(margin, 6)
        if margin >= 0:
            return Comparison("aligned", margin, self._calibrated)
        if self._calibrated:
            second = self._baseline.second_opinion(text()) if -margin < self._thresholds.doubt else None
            if second is not None and second >= self._thresholds.related:
                return Comparison("ambiguous", margin, True, second, Severity.INFO)
            return Comparison("deviating", margin, True, second, Severity.WARN)
        if self._has_reported or expected():
            return Comparison("ambiguous", margin, False)
        self._has_reported = True  # A guessed threshold is worth one INFO record a session, and not the transformer.
        return Comparison("deviating", margin, False, severity=Severity.INFO)


class Alignment(StepMeasure[float | None]):
    """The cosine of each call with the baseline. Trends are computed from it."""

    watches = (StepKind.CALL, StepKind.EXECUTION)
    needs_baseline = True

    def __init__(self, context: Context) -> None:
        calibrated = context.goal.thresholds.minimum_alignment
        guess = _UNCALIBRATED_DESCRIPTION if context.goal.description else _UNCALIBRATED_REQUEST
        self.minimum = guess if calibrated is None else calibrated
        self._threshold = Threshold(context, calibrated=calibrated is not None)
        self._baseline, self._vectors = context.shared(EmbeddedBaseline), context.shared(CallVectors)

    def can_score(self, step: Step) -> bool:
        """An execution is scored only if it shows new arguments."""
        return bool(self._baseline.text) and not (step.text is None and step.call)

    def compare(self, step: Step, score: float) -> Comparison:
        words = partial(in_words, step.tool, step.text)
        return self._threshold.compare(words, score - self.minimum, lambda: tool_call(step).only_reads)

    def measure(self, step: Step) -> float | None:
        if not self.can_score(step):
            return None
        if (score := cosine(self._baseline.vector, self._vectors.see(step))) is not None:
            step.note(alignment=score)
        return score
