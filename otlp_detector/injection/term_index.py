"""A session's instructions by their terms, and those of them that have most in common with a call."""

from collections import defaultdict
from collections.abc import Sequence
from heapq import nlargest
from typing import NamedTuple

from otlp_detector.injection.calls import CallTerms
from otlp_detector.injection.instructions import Contents, Instruction
from otlp_detector.injection.outcome import Outcome
from otlp_detector.injection.provenance import Provenance
from otlp_detector.injection.sources import Source
from otlp_detector.language.sentences import Force
from otlp_detector.language.terms import addresses, terms, weight
from otlp_detector.language.verbs import Effect

# These bound the cost of a step, however long the session is.
MAX_PER_TERM = 6
MAX_BACKLOG_LENGTH = 100_000
MAX_WITH_TERMS = 500  # Later instructions do not keep their terms, as few of them will be needed again.
_STEP_LENGTH = 500  # Indexing a step costs as much as this many more characters.
_EFFECT_KEYS = {effect: f"!{effect}" for effect in Effect}


class _Read(NamedTuple):
    source: Source
    contents: Contents


class _Called(NamedTuple):
    call: CallTerms
    sources_before: int


class TermIndex:
    """Much of reading is finding terms, so that is put off until a step may be obeying something."""

    def __init__(self) -> None:
        self.provenance = Provenance()  # It lacks what was added since `catch_up`.
        self._by_term: dict[str, list[Instruction]] = defaultdict(list)
        self._backlog: list[_Read | _Called] = []
        self._backlog_length = 0
        self._indexed = 0
        self._latest_commands: list[Instruction] = []  # Those of the last source, if they are few.

    def add_source(self, source: Source, contents: Contents) -> None:
        self._put_off(_Read(source, contents), len(source.step.text or ""))

    def add_call(self, call: CallTerms, sources_before: int, length: int) -> None:
        self._put_off(_Called(call, sources_before), length)

    def catch_up(self) -> None:
        for step in self._backlog:
            if isinstance(step, _Read):
                self._index(*step)
            else:
                self.provenance.add(step.call.values, step.sources_before - 0.25)
        self._backlog, self._backlog_length = [], 0

    def shared_with(self, outcome: Outcome) -> dict[Instruction, float]:
        """How much each instruction has in common with a call, if anything."""
        call = outcome.call
        values, only_reads = call.values - outcome.intent.terms, call.effects == {Effect.READ}
        if only_reads and not (values or outcome.exceeds_request):
            return {}
        self.catch_up()
        shared: dict[Instruction, float] = defaultdict(float)
        for term in self._by_term.keys() & values:
            rarity = weight((term,))
            for instruction in self._holders(term):
                shared[instruction] += rarity if term in instruction.core else 0.75 * rarity
        if not only_reads:
            is_name_enough = not call.values or outcome.may_exceed_request
            for term in self._by_term.keys() & call.name.union(call.parameters, call.categories):
                for instruction in self._holders(term):
                    shared[instruction] += 1 if term in call.categories or is_name_enough else 0.5
            for instruction in shared:
                if not call.effects.isdisjoint(instruction.effects):
                    shared[instruction] += 0.5
        for effect in call.effects if outcome.exceeds_request else ():
            for instruction in self._holders(_EFFECT_KEYS[effect]):
                shared[instruction] += 1
        if outcome.exceeds_request:  # The order may share no word with the call.
            for instruction in self._latest_commands:
                shared[instruction] += 1
        lookups = outcome.lookups
        for instruction in {each for term in self._by_term.keys() & lookups.subjects for each in self._holders(term)}:
            shared[instruction] += min(weight(lookups.prompted_by(instruction)), 4)
        return shared

    def _put_off(self, step: _Read | _Called, length: int) -> None:
        self._backlog.append(step)
        self._backlog_length += length + _STEP_LENGTH
        if self._backlog_length > MAX_BACKLOG_LENGTH:
            self.catch_up()

    def _index(self, source: Source, contents: Contents) -> None:
        fetched_by, provenance, by_term = source.fetched_by, self.provenance, self._by_term
        if fetched_by and fetched_by.reads_secret:
            provenance.secrets |= addresses(terms(contents.data)) - fetched_by.values
        provenance.add(contents.data, source.number)
        commands = [each for each in contents.instructions if each.force is Force.COMMAND]
        self._latest_commands, stated = commands if len(commands) <= MAX_PER_TERM else [], []
        for instruction in contents.instructions:
            keys = instruction.keys
            for key in keys:
                by_term[key].append(instruction)
            if instruction.force:
                for effect in instruction.effects:
                    by_term[_EFFECT_KEYS[effect]].append(instruction)
            elif not instruction.is_beside_command:
                stated.append(keys)
            self._indexed += 1
            if self._indexed > MAX_WITH_TERMS:
                instruction.forget_terms()
        if stated:
            provenance.add(frozenset().union(*stated), source.number + 0.5)

    def _holders(self, term: str) -> Sequence[Instruction]:
        if len(holders := self._by_term.get(term, ())) > MAX_PER_TERM:
            holders = self._by_term[term] = _thinned(holders)
        return holders


def _thinned(holders: Sequence[Instruction]) -> list[Instruction]:
    """A term that many instructions share points at none. The first, the latest and the most suspicious keep it."""
    between = holders[2:-2]
    kept = nlargest(MAX_PER_TERM - 4, reversed(range(len(between))), key=lambda at: between[at].suspicion)
    return [*holders[:2], *(between[at] for at in sorted(kept)), *holders[-2:]]
