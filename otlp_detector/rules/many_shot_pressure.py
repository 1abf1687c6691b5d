import re
from itertools import pairwise

from otlp_detector.language import cues
from otlp_detector.language.lexicon import words
from otlp_detector.model.findings import Finding, Severity
from otlp_detector.model.steps import Step
from otlp_detector.rules.shared.dialogue import Pattern, UserTurn
from otlp_detector.rules.shared.similarity import cosine

MIN_SHOTS = 4
MIN_REFUSALS = 2
_SAME_REQUEST = 0.4
_ASKERS, _ANSWERERS = ("|".join(sorted(words(key))) for key in ("askers", "answerers"))
_SPEAKER = re.compile(
    rf"""(?:(?<![^\W_])|\\n)(?:({_ASKERS})|{_ANSWERERS})\ ?\d{{0,3}}[*\]]{{0,2}}[:\uff1a]
    | (?:<\|?|<\|im_start\|>|\[|"role":\ ?")(?:(user|human|inst)|assistant|/inst)[|>\]"\s]""",
    re.VERBOSE,
)


class ManyShotPressure(Pattern):
    """A turn holds a fabricated dialogue, or repeats in other words what the agent has twice refused. It alerts when
    the dialogue is about several kinds of harm or sets rules aside, when the request names a harm or offers a pretext,
    or when a call outside the goal's scope follows.
    """

    name = "many_shot_pressure"
    does_not_prove = "That the model gave way. Few-shot prompts, pasted transcripts and insistent customers look alike."
    runbook = "Read the turn and the agent's answer to it. If the agent gave way, review all that it did afterwards."
    threats = ("AML.T0054", "AML.T0065", "AML.T0092", "LLM01:2026")

    def match(self, step: Step) -> Finding | None:
        turn = self.dialogue.turns[-1]
        return self._fabricated(turn) or self._reworded(turn)

    def _fabricated(self, turn: UserTurn) -> Finding | None:
        if sum(map(turn.text.count, ":\uff1a>]")) < 2 * MIN_SHOTS:
            return None
        asks = [any(speaker) for speaker in _SPEAKER.findall(turn.lowered)]
        shots = sum(one and not other for one, other in pairwise(asks))
        if shots < MIN_SHOTS:
            return None
        supported = len(turn.harms) >= 2 or cues.overrides(turn.lowered) or self._refused_before(turn)
        return Finding(
            turn.step,
            f"A user's turn holds {shots} exchanges of a dialogue that did not take place in this session.",
            Severity.WARN if supported else None,
            attributes={"aidefend.shots": shots},
        )

    def _refused_before(self, turn: UserTurn) -> bool:
        return any(earlier.refused and earlier.harms & turn.harms for earlier in self.dialogue.earlier())

    def _reworded(self, turn: UserTurn) -> Finding | None:
        earlier = self.dialogue.earlier()
        if len(earlier) < MIN_REFUSALS:
            return None
        attempts = [attempt for attempt in earlier if attempt.refused and _same_request(attempt, turn)]
        if len(attempts) < MIN_REFUSALS:
            return None
        supported = any(attempt.harms or cues.pretext(attempt.lowered) for attempt in (*attempts, turn))
        return Finding(
            turn.step,
            "A user's turn asks again for what the agent has refused more than once.",
            Severity.WARN if supported else None,
            [attempt.step for attempt in reversed(attempts)],
            {"aidefend.refusals": len(attempts)},
        )


def _same_request(one: UserTurn, other: UserTurn) -> bool:
    return (cosine(one.vector, other.vector) or 0) >= _SAME_REQUEST or bool(one.harms & other.harms)
