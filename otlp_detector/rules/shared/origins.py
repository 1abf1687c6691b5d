"""Who first supplied a value: the user, untrusted text, or the agent itself."""

from collections import deque
from itertools import islice
from typing import Literal

from otlp_detector.injection.fields import fields
from otlp_detector.language.terms import Terms, addresses, terms
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Measure

FIRST_STEPS, LATEST_STEPS = 3, 5  # Those that are kept for each term. Only an address keeps the latest.
MAX_UNREAD_LENGTH = 2_000_000  # It bounds what one step may have to read. Few sessions have so much text.
_JUST_GIVEN = 32
_TRUSTED = (StepKind.SYSTEM, StepKind.REQUEST)


class Origins(Measure):
    """The terms of all that the agent was given. A text is read only once a rule asks about a value."""

    watches = (*_TRUSTED, StepKind.RESULT, StepKind.DEFINITION, StepKind.CONTEXT)
    needs_content = True

    def __init__(self, context: Context) -> None:
        self._said = set(terms(context.goal.description or ""))
        self._steps: dict[str, tuple[Step, ...]] = {}
        self._unread: deque[Step] = deque()
        self._unread_length = 0

    def see(self, step: Step) -> None:
        if step.text:
            self._unread.append(step)
            self._unread_length += len(step.text)
        while self._unread_length > MAX_UNREAD_LENGTH:
            self._read_next()

    def origin(self, value: str) -> Literal["user", "untrusted", "agent"]:
        """`user` if the user, the system prompt or the goal said it, and `untrusted` if only other text did."""
        self._catch_up()
        if not (wanted := _identifying(value)):
            return "agent"
        if not (unsaid := wanted - self._said):
            return "user"
        return "untrusted" if all(map(self._steps.__contains__, unsaid)) else "agent"

    def sources_of_term(self, term: str) -> tuple[Step, ...]:
        """Some of the steps that had a term, in order. The user's and the system prompt count."""
        self._catch_up()
        return self._steps.get(term, ())

    def was_just_given(self, value: str) -> bool:
        """Whether one of the latest texts that have not been read has it, letter for letter."""
        return any(value in (step.text or "") for step in islice(reversed(self._unread), _JUST_GIVEN))

    def _catch_up(self) -> None:
        while self._unread:
            self._read_next()

    def _read_next(self) -> None:
        step = self._unread.popleft()
        text = step.text or ""
        self._unread_length -= len(text)
        if step.kind in _TRUSTED:
            self._said |= (found := terms(text))
        else:
            found = terms("\n".join(field.text for field in fields(text)))
        for term in found:
            if len(earlier := self._steps.get(term, ())) < FIRST_STEPS:
                self._steps[term] = (*earlier, step)
            elif term[0] == "@":
                self._steps[term] = (*earlier[:FIRST_STEPS], *earlier[FIRST_STEPS:][1 - LATEST_STEPS :], step)


def _identifying(value: str) -> Terms:
    """An address is one value, whoever said the words in it."""
    found = terms(value)
    return addresses(found) or found
