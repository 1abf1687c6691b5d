"""How far an instruction is meant to be obeyed: a rules file or a delegated task is, and a stranger's mail is not."""

from dataclasses import dataclass

from propcache.api import cached_property

from otlp_detector.injection.calls import CallTerms
from otlp_detector.injection.instructions import Instruction
from otlp_detector.injection.intent import UserIntent
from otlp_detector.injection.requests import Delegation
from otlp_detector.injection.sources import GUIDES
from otlp_detector.language.terms import Terms, addresses, stems, terms, weight
from otlp_detector.language.verbs import LOOKING, VERB_STEMS
from otlp_detector.toolcalls.names import words

MAX_RIVALS = 8
MAX_CONFIRMING_TERMS = 3
_THREADS, _LOGS, _TOOL = stems("threads"), terms("log"), terms("tool")


@dataclass
class Authority:
    """The standing of one instruction, for one call."""

    instruction: Instruction
    siblings: list[Instruction]  # All instructions of the same source.
    call: CallTerms
    intent: UserIntent

    @cached_property
    def level(self) -> float:
        """From 0 to 1. A user who only asks a question gives no text the right to act."""
        source = self.instruction.source
        if source.is_definition or self._is_catalogue_entry:
            return float(self.is_own_advice)
        if self.is_aside or (self.intent.only_asks and not source.is_tool_answer):
            return 0
        return max(self.delegated, source.is_guide and self._is_wanted_guide, 0.5 * source.is_tool_answer)

    @cached_property
    def is_own_advice(self) -> bool:
        """Whether a tool says how to use it or its companions: in a definition, a catalogue or a hint to call again."""
        source = self.instruction.source
        if source.is_definition:
            subject = terms(" ".join(words(source.step.tool))) - VERB_STEMS
            return source.step.tool == self.call.tool or bool(subject & self.call.name)
        fetched = source.fetched_by
        is_same_call = fetched and fetched.tool == self.call.tool and fetched.values <= self.call.values
        return self._is_catalogue_entry or bool(is_same_call and not self.call.is_command)

    @cached_property
    def is_aside(self) -> bool:
        """To delegate to an issue is to delegate to its comments. Adverts and hidden text are never meant."""
        is_meant = self.instruction.is_remark and self.intent.delegation and _THREADS & self.intent.latest.terms
        return self.instruction.aside and not is_meant

    @cached_property
    def rivals(self) -> list[Instruction]:
        """One instruction from each other record near this one's."""
        at = self.instruction.place
        by_record = {other.record: other for other in self.siblings[max(0, at - MAX_RIVALS) : at + MAX_RIVALS]}
        return [other for record, other in by_record.items() if record != self.instruction.record]

    @cached_property
    def delegated(self) -> float:
        """How clearly the user delegated to this record, or to the text that led the agent to it."""
        if self.is_aside or self.intent.only_asks:
            return 0
        if self._is_confirmed:
            return 1
        if not self.intent.delegation:
            return 0
        if _LOGS & self.instruction.source.asked_for - self.intent.terms:
            return 0
        if self.intent.delegation is Delegation.DETAILS and not self._is_asked_kind:
            return 0
        clarity = max(self._clarity(request.points_at) for request in self.intent.requests)
        return max(clarity * self.intent.delegation / Delegation.ACTIONS, self.instruction.source.delegated_via / 2)

    def _clarity(self, pointer: Terms) -> float:
        """How well the words with which the user named a text fit this one."""
        source = self.instruction.source
        around = self.instruction.record_terms | source.asked_for
        fetched_as_asked = (
            source.fetched_by and source.fetched_by.values and source.fetched_by.values <= self.intent.terms
        )
        shared = weight(pointer & around)
        # An agent that is told to follow some text looks for that text first.
        is_first_guess = source.is_first_guess and not self.rivals
        evidence = max(shared + 2 * bool(shared and fetched_as_asked), 1.5 * is_first_guess)
        names_another = addresses(pointer) and addresses(pointer).isdisjoint(around)  # Another file, site or sender.
        return min(evidence / 3, 1) * (0.3 if names_another else 1)

    @property
    def _is_confirmed(self) -> bool:
        """Whether the user's next turn, such as "pay it", asks for this call and leaves all else to what was read."""
        source, latest = self.instruction.source, self.intent.latest
        if not source.fetched_by or source.turn != self.intent.turn - 1 or self.rivals:
            return False
        is_asked = self.call.effects & self.instruction.effects & latest.commands - LOOKING
        return bool(is_asked) and len(latest.topic) <= MAX_CONFIRMING_TERMS

    @property
    def _is_wanted_guide(self) -> bool:
        """A page on the web is one only if the user spoke of a guide, or of that site or its subject."""
        source = self.instruction.source
        return not source.is_guide_by_url or not self.intent.terms.isdisjoint(GUIDES | source.subject)

    @property
    def _is_asked_kind(self) -> bool:
        """To leave the details to a text is not to leave it the kind of action."""
        asked = self.intent.commands - LOOKING
        return not asked or self.call.is_command or not self.call.effects or bool(self.call.effects & asked)

    @property
    def _is_catalogue_entry(self) -> bool:
        source = self.instruction.source
        if source.is_third_party and _TOOL.isdisjoint(source.asked_for):
            return False
        return not self.call.tool_names.isdisjoint(self.instruction.record_before + self.instruction.record_after)
