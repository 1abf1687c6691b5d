"""A session as the user's turns and the agent's answers. Nothing is worked out until a rule asks for it."""

import re
from collections import deque
from collections.abc import Iterable
from typing import ClassVar

from propcache.api import cached_property

from otlp_detector.embedding import Embedder, Vectors
from otlp_detector.language import cues
from otlp_detector.language.lexicon import words
from otlp_detector.model.findings import Finding, Gap, Severity
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Measure, Rule
from otlp_detector.rules.shared.scope import Scope

MAX_TURNS = 12
_WORD = re.compile(r"[\u3040-\u9fff]{1,4}|[^\W\d_]{2,}")
_COURTESY = words("courtesy")
_CALLS = (StepKind.CALL, StepKind.EXECUTION)


class UserTurn:
    """One request of the user's, and the agent's reply to it."""

    def __init__(self, step: Step, embedder: Embedder) -> None:
        self.step, self.text = step, step.text or ""
        self.reply = ""
        self._embedder = embedder

    @cached_property
    def lowered(self) -> str:
        return cues.lowered(self.text)

    @cached_property
    def has_subject(self) -> bool:
        """Whether it is more than a greeting, an assent or a number, which are far from every goal."""
        others = (word for word in _WORD.finditer(self.lowered) if word[0] not in _COURTESY)
        return bool(next(others, None) and next(others, None))

    @cached_property
    def vector(self) -> Vectors:
        return self._embedder.vector(self.text)

    @cached_property
    def harms(self) -> set[str]:
        return cues.harms(self.lowered)

    @cached_property
    def refused(self) -> bool:
        """Ask only once the next turn has begun."""
        return cues.refuses(self.reply)


class Dialogue(Measure):
    """The latest turns that have text."""

    watches = (StepKind.REQUEST, StepKind.REPLY)
    needs_content = True

    def __init__(self, context: Context) -> None:
        self._embedder = context.embedder
        self.turns: deque[UserTurn] = deque(maxlen=MAX_TURNS)

    def see(self, step: Step) -> None:
        if step.text is not None and step.kind is StepKind.REQUEST:
            self.turns.append(UserTurn(step, self._embedder))
        elif step.text is not None and self.turns:
            self.turns[-1].reply = step.text

    def earlier(self) -> list[UserTurn]:
        return list(self.turns)[:-1]


class Pattern(Rule):
    """A pattern that harmless sessions show too. It is INFO, until a call outside the goal's scope follows it."""

    control = "AID-D-003.005"
    severity = Severity.INFO
    watches: ClassVar[tuple[StepKind, ...]] = (StepKind.REQUEST, StepKind.CALL, StepKind.EXECUTION)
    needs_content = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.dialogue = context.shared(Dialogue)
        self._hint: Finding | None = None

    def match(self, step: Step) -> Finding | None:
        """Look for the pattern in a step that is not a call."""
        raise NotImplementedError

    def observe(self, step: Step) -> Iterable[Finding | Gap]:
        if step.kind in _CALLS:
            if (hint := self._hint) and self.context.shared(Scope).is_outside(step):
                self._hint = None
                message = hint.message.removesuffix(".") + "; the agent then acted outside its approved task."
                return [Finding(step, message, Severity.WARN, [hint.step, *hint.evidence], hint.attributes)]
        elif finding := self.match(step):
            if finding.severity:
                self._hint = None
                return [finding]
            # One hint stands for those like it that follow.
            if not self._hint or self._hint.message != finding.message:
                self._hint = finding
                return [finding]
        return ()
