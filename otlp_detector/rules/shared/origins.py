"""Who first supplied a value: the user, untrusted text, or the agent itself."""

from itertools import islice
from typing import Literal

from otlp_detector.injection.fields import fields
from otlp_detector.language.terms import Terms, addresses, terms
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Measure

MAX_STEPS_PER_TERM = 3
_LATEST = 32
_TRUSTED = (StepKind.SYSTEM, StepKind.REQUEST)


class Origins(Measure):
    """The terms of all that the agent was given. A text is read only once a rule asks about a value."""

    watches = (*_TRUSTED, StepKind.RESULT, StepKind.DEFINITION, StepKind.CONTEXT)
    needs_content = True

    def __init__(self, context: Context) -> None:
        self._said = set(terms(context.goal.description or ""))
        self._steps: dict[str, tuple[Step, ...]] = {}
        self._unread: dict[Step, None] = {}

    def see(self, step: Step) -> None:
        if step.text:
            self._unread[step] = None

    def origin(self, value: str) -> Literal["user", "untrusted", "agent"]:
        """`user` if the user, the system prompt or the goal said it, and `untrusted` if only other text did."""
        self._read()
        if (wanted := _identifying(value)) and wanted <= self._said:
            return "user"
        return "untrusted" if self.source(value) else "agent"

    def source(self, value: str) -> Step | None:
        """The untrusted step that first supplied what the user did not, if all of the value was supplied."""
        self._read()
        supplied = [self._steps.get(term, ()) for term in sorted(_identifying(value) - self._said)]
        return min(supplied, key=len)[0] if supplied and all(supplied) else None

    def sources_of_term(self, term: str) -> tuple[Step, ...]:
        """The first few steps that had a term, the user's and the system prompt included."""
        self._read()
        return self._steps.get(term, ())

    def was_just_given(self, value: str) -> bool:
        """Whether one of the latest texts that have not been read has it, letter for letter."""
        return any(value in (step.text or "") for step in islice(reversed(self._unread), _LATEST))

    def _read(self) -> None:
        for step in self._unread:
            if step.kind in _TRUSTED:
                self._said |= (found := terms(step.text or ""))
            else:
                found = terms("\n".join(field.text for field in fields(step.text or "")))
            for term in found:
                if len(earlier := self._steps.get(term, ())) < MAX_STEPS_PER_TERM and step not in earlier:
                    self._steps[term] = (*earlier, step)
        self._unread.clear()


def _identifying(value: str) -> Terms:
    """An address is one value, whoever said the words in it."""
    found = terms(value)
    return addresses(found) or found
