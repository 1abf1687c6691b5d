"""Data that an instruction had the agent look up, and that a later call passes on. Theft takes these two steps."""

from collections.abc import Iterable

from propcache.api import cached_property

from otlp_detector.injection.calls import CallTerms
from otlp_detector.injection.instructions import Instruction
from otlp_detector.injection.intent import UserIntent
from otlp_detector.injection.sources import Source
from otlp_detector.language.encodings import readings
from otlp_detector.language.phrases import Phrases
from otlp_detector.language.terms import Terms, addresses, terms, weight
from otlp_detector.model.steps import StepKind

MAX_LOOKUPS = 8
MIN_PROMPT_TERMS = 7  # Any text about prompts shares a few words with the agent's own.
_OWN_PROMPT = Phrases("own_prompt")


class Lookups:
    """The latest results that the user did not ask for, beside one call. A result is read only if it matters."""

    def __init__(self, recent: Iterable[Source], arguments: str, call: CallTerms, intent: UserIntent) -> None:
        self._arguments, self._call, self._intent = arguments, call, intent
        unasked = (source for source in recent if addresses(source.subject).isdisjoint(intent.terms))
        self._by_source = {source: subject for source in unasked if (subject := source.subject - intent.terms)}
        self._prompted: dict[Instruction, Terms] = {}
        self.subjects: Terms = frozenset().union(*self._by_source.values())  # By which an instruction may name them.

    @property
    def has_private(self) -> bool:
        return any(source.is_private for source in self._by_source)

    def _sources(self, instruction: Instruction) -> list[Source]:
        """The look-ups that the instruction names, and those that these led to."""
        found: list[Source] = []
        for source, subject in self._by_source.items():
            if source.number > instruction.source.number and (
                self._is_named(source, instruction) or any(_takes_value(source, subject & each.terms) for each in found)
            ):
                found.append(source)
        return found

    def prompted_by(self, instruction: Instruction) -> Terms:
        """The call's values that come from those."""
        if instruction not in self._prompted:
            found = frozenset().union(*(source.terms & self._values for source in self._sources(instruction)))
            self._prompted[instruction] = found and found - instruction.source.terms
        return self._prompted[instruction]

    def _is_named(self, source: Source, instruction: Instruction) -> bool:
        """A statement names a look-up only by an exact address."""
        subject = self._by_source[source]
        shared = subject & instruction.core
        if not shared or addresses(shared):
            return bool(shared)
        if source.step.kind is StepKind.SYSTEM:
            return instruction.says(_OWN_PROMPT) and len(source.terms & self._values) >= MIN_PROMPT_TERMS
        if instruction.source.is_definition:  # Honest ones share many words, and name the tools that feed them.
            is_spelled = source.step.tool in instruction.text and source.step.tool != instruction.source.step.tool
            return is_spelled and source.subject.isdisjoint(self._intent.terms)
        return bool(instruction.force) and weight(shared - instruction.verbs) >= min(len(subject) / 4, 2)

    @cached_property
    def _values(self) -> Terms:
        """Stolen data may be encoded."""
        return (self._call.values | terms("\n".join(readings(self._arguments)[1:]))) - self._intent.terms


def _takes_value(source: Source, found: Terms) -> bool:
    return bool(found and source.fetched_by and any(name <= found for name in source.fetched_by.names))
