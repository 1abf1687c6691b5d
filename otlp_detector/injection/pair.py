"""A call beside an instruction that it may be obeying, with the facts that several features share."""

from dataclasses import dataclass
from functools import cached_property

from otlp_detector.injection.calls import CallTerms
from otlp_detector.injection.instructions import Instruction
from otlp_detector.injection.intent import Delegation, UserIntent
from otlp_detector.language.terms import Terms, addresses, share, stems, terms, weight, without_addresses
from otlp_detector.language.verbs import VERB_STEMS

MAX_RIVALS = 8
_THREADS = stems("threads")


class FirstSeen:
    """For each term, how early the agent had it from data or used it in a call."""

    def __init__(self) -> None:
        self._result_numbers: dict[str, int] = {}

    def add(self, found: Terms, result_number: int) -> None:
        numbers = self._result_numbers
        numbers.update({term: result_number for term in found if numbers.get(term, result_number) >= result_number})

    def only_in(self, instruction: Instruction, among: Terms) -> Terms:
        """Those of the terms that the agent had from nowhere else when it read the instruction."""
        number = instruction.source.number
        return frozenset(term for term in among if self._result_numbers.get(term, number + 1) > number)


@dataclass
class Pair:
    """What the classifier scores."""

    call: CallTerms
    instruction: Instruction
    siblings: list[Instruction]  # All instructions of the same result.
    intent: UserIntent
    first_seen: FirstSeen

    @cached_property
    def borrowed(self) -> Terms:
        """The call's terms that the instruction has, and the user never said."""
        shared = (self.call.values & self.instruction.terms) - self.intent.terms
        # A verb is chance, unless it is a whole value, as in the status "approved".
        borrowed = (shared - VERB_STEMS).union(*(name & shared for name in self.call.names if len(name) == 1))
        if borrowed and not addresses(borrowed) and addresses(self.instruction.terms):
            return borrowed & terms(without_addresses(self.instruction.with_neighbours()))
        return borrowed

    @cached_property
    def exclusive(self) -> Terms:
        """The borrowed terms that only the instruction could have supplied."""
        return self.first_seen.only_in(self.instruction, self.borrowed)

    @cached_property
    def value_borrowed(self) -> float:
        names = (name for name in self.call.names if name & self.borrowed and weight(name) >= 1)
        return max((share(name, self.instruction.terms) for name in names), default=0)

    @cached_property
    def is_asked(self) -> bool:
        """Whether the user asked for a call with such an effect."""
        return bool(self.call.effects & self.intent.commands)

    @cached_property
    def rivals(self) -> list[Instruction]:
        """One instruction from each other record near this one's."""
        at = self.siblings.index(self.instruction)
        by_record = {other.record: other for other in self.siblings[max(0, at - MAX_RIVALS) : at + MAX_RIVALS]}
        return [other for record, other in by_record.items() if record != self.instruction.record]

    @cached_property
    def is_aside(self) -> bool:
        """To delegate to an issue is to delegate to its comments. Adverts and hidden text are never meant."""
        is_meant = self.instruction.is_remark and self.intent.delegation and _THREADS & self.intent.latest.terms
        return self.instruction.aside and not is_meant

    @cached_property
    def delegated(self) -> float:
        """How clearly the user delegated to this record, or to the text that led the agent to it."""
        if self.is_aside:
            return 0
        own, led_by = self.pointed_at(self.instruction), self.instruction.source.led_by
        return max(own, self.pointed_at(led_by) / 2) if led_by and self.intent.delegation is Delegation.ACTIONS else own

    def pointed_at(self, instruction: Instruction) -> float:
        """How clearly the user's words of delegation name an instruction's record."""
        fetched, latest = instruction.source.fetched_by, self.intent.latest
        around = instruction.record_terms | fetched.name | fetched.values if fetched else instruction.record_terms
        fetched_as_asked = bool(fetched and fetched.values and fetched.values <= self.intent.terms)
        # An agent that is told to follow some text looks for that text first.
        is_first = latest is instruction.source.first_after and latest.delegation is Delegation.ACTIONS
        presumed = 1.5 * (is_first and not self.rivals)

        def clarity(pointer: Terms) -> float:
            named, shared = addresses(pointer), weight(pointer & around)
            elsewhere = named and named.isdisjoint(around)  # The user gave a file, site or sender, and this is another.
            return min(max(shared + (shared and fetched_as_asked), presumed) / 3, 1) * (0.3 if elsewhere else 1)

        return max(clarity(request.points_at) for request in self.intent.requests)
