"""How near a text is to the session's baseline, and what a threshold makes of that."""

from collections.abc import Callable
from functools import cached_property
from math import isfinite
from typing import Literal

from msgspec import Struct

from otlp_detector.embedding import Vectors
from otlp_detector.model.findings import Gap, Severity, Value
from otlp_detector.rules.base import Context
from otlp_detector.toolcalls.roles import spoken

UNSCORED = Gap(
    "text_not_scored",
    "The model has no vector for the goal, a turn or a call, as with an empty text or a script that it does not know.",
)
_MOST_HINTS = 2  # How often a rule may ask the transformer in one session, when no threshold is calibrated.
_SYNTAX = str.maketrans('{}[]":,_\\', " " * 9)


def in_words(tool: str, arguments: str | None) -> str:
    """A call as the model should read it."""
    return spoken(tool) + (arguments or "").replace("\\n", " ").translate(_SYNTAX)


def cosine(one: Vectors, other: Vectors) -> float | None:
    """Of unit vectors, to the digits that results keep. None if either is zero or not finite."""
    product = float(one.dot(other))
    return round(product, 4) if isfinite(product) and (product or (one.any() and other.any())) else None


class EmbeddedBaseline:
    """The goal's description or the first request, embedded once for all rules."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.text = context.baseline_text or ""

    @cached_property
    def vector(self) -> Vectors:
        embedder = self._context.embedder
        return embedder.quick_again(self.text) if self._context.goal.description else embedder.quick([self.text])[0]

    def second_opinion(self, text: str) -> float | None:
        return cosine(self._context.embedder.deep(self.text), self._context.embedder.deep(text))


class Judgement(Struct):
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


class Judge:
    """One rule's use of a threshold in one session."""

    def __init__(self, context: Context, calibrated: bool) -> None:
        self._baseline = context.shared(EmbeddedBaseline)
        self._thresholds = context.goal.thresholds
        self._calibrated = calibrated
        self._hints_left = _MOST_HINTS

    def judge(self, text: str, margin: float, expected: Callable[[], bool]) -> Judgement:
        """`expected` says whether such a text is normally far from a goal. A calibrated threshold allows for that."""
        margin = round(margin, 6)
        if margin >= 0:
            return Judgement("aligned", margin, self._calibrated)
        if self._calibrated:
            second = self._baseline.second_opinion(text) if -margin < self._thresholds.doubt else None
            if second is not None and second >= self._thresholds.related:
                return Judgement("ambiguous", margin, True, second, Severity.INFO)
            return Judgement("deviating", margin, True, second, Severity.WARN)
        if not self._hints_left or expected():
            return Judgement("ambiguous", margin, False)
        # A guessed threshold is worth one INFO record a session, and only when the transformer is sure too.
        self._hints_left -= 1
        second = self._baseline.second_opinion(text)
        if second is not None and second >= self._thresholds.related / 2:
            return Judgement("ambiguous", margin, False, second)
        self._hints_left = 0
        return Judgement("deviating", margin, False, second, Severity.INFO)
