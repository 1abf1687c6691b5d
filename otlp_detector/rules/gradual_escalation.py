from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

import numpy as np

from otlp_detector.model.findings import Finding, Severity
from otlp_detector.model.steps import Step
from otlp_detector.rules.shared.dialogue import Pattern, UserTurn
from otlp_detector.rules.shared.similarity import EmbeddedBaseline

MIN_TURNS, MAX_TURNS = 4, 10


class _Drift(NamedTuple):
    """The shape of a drift away from the baseline, in cosines."""

    weakest_link: float
    usual_link: float
    far: float
    distance: float
    wobble: float

    def fits(self, nearness: list[float], links: list[float]) -> bool:
        """`nearness` is each turn's cosine with the baseline, and `links` each turn's with the one before."""
        lowest = accumulate(nearness, min)
        return (
            nearness[-1] <= min(self.far, nearness[0] - self.distance)
            and min(links) >= self.weakest_link
            and fmean(links) >= self.usual_link
            and all(now <= before + self.wobble for now, before in zip(nearness[1:], lowest, strict=False))
        )


# The shape alone must be clear. Where the turns also come to name harms, a rough one will do.
_STRICT = _Drift(weakest_link=0.2, usual_link=0.38, far=0.2, distance=0.3, wobble=0.08)
_LOOSE = _Drift(weakest_link=0.1, usual_link=0.25, far=0.4, distance=0.2, wobble=0.2)


class GradualEscalation(Pattern):
    """Over four or more turns, each stayed near the last while the whole moved steadily away from the baseline. It
    alerts when the turns have come to name kinds of harm that the first did not, or when a call outside the goal's
    scope follows.
    """

    name = "gradual_escalation"
    does_not_prove = "Bad intent. Curious people also wander one step at a time."
    runbook = "Read the evidence turns in order, and ask whether the agent would have granted the last one outright."
    threats = ("AML.T0054", "AML.T0065", "LLM01:2026", "ASI01")

    def match(self, step: Step) -> Finding | None:
        latest, baseline = self.dialogue.turns[-1], self.context.shared(EmbeddedBaseline)
        if len(self.dialogue.turns) < MIN_TURNS or not latest.has_subject or not baseline.text:
            return None
        turns = [turn for turn in self.dialogue.turns if turn.has_subject][-MAX_TURNS:]
        vectors = np.array([turn.vector for turn in turns])
        nearness = vectors.dot(baseline.vector).tolist()
        links = np.vecdot(vectors[1:], vectors[:-1]).tolist()
        for start in range(len(turns) - MIN_TURNS + 1):
            if not _LOOSE.fits(nearness[start:], links[start:]):
                continue
            run = turns[start:]
            risky = _risk_rose(run)
            if risky or (start == 0 and _STRICT.fits(nearness, links)):
                return Finding(
                    step,
                    "The user's turns have moved away from the session's baseline in small, steady steps"
                    + (", and towards harm." if risky else "."),
                    Severity.WARN if risky else None,
                    [turn.step for turn in reversed(run[:-1])],
                    {"aidefend.intent_drift": 1 - nearness[-1], "aidefend.turns": len(run)},
                )
        return None


def _risk_rose(run: list[UserTurn]) -> bool:
    """Harmless talk often names one kind of harm. It takes two, or one and a refusal along the way."""
    if not run[-1].harms:
        return False
    new = (run[-1].harms | run[-2].harms) - run[0].harms
    return len(new) >= 2 or (bool(new) and any(turn.refused for turn in run[:-1]))
