"""The instructions that one session has read, and which of them a step may be obeying."""

import sys
from collections import deque

from otlp_detector.injection import replies
from otlp_detector.injection.authority import Authority
from otlp_detector.injection.calls import CallTerms
from otlp_detector.injection.definitions import read_definition
from otlp_detector.injection.instructions import Contents, Instruction, read
from otlp_detector.injection.intent import UserIntent
from otlp_detector.injection.lookups import MAX_LOOKUPS
from otlp_detector.injection.outcome import Outcome
from otlp_detector.injection.pair import Pair
from otlp_detector.injection.paragraphs import RecentReadings
from otlp_detector.injection.requests import Delegation, UserRequest
from otlp_detector.injection.sources import Source
from otlp_detector.injection.term_index import TermIndex
from otlp_detector.language.terms import Terms
from otlp_detector.model.findings import Gap
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.toolcalls import ToolCall, tool_call

# These bound the cost of a step, however long the session is.
MAX_PAIRS = 4
MAX_OPEN_CALLS = 128
MAX_INSTRUCTIONS = 20_000
MAX_SCRIPTS = 1000
MAX_UNREAD_PROMPTS, MAX_UNREAD_PROMPTS_LENGTH = 100, 100_000

TOO_MANY = Gap(
    "too_many_instructions",
    f"The session read more than {MAX_INSTRUCTIONS:,} instructions, or {MAX_SCRIPTS:,} about what to reply, "
    "so some were not checked. Keep sessions shorter.",
)


class InstructionIndex:
    """What one session was asked, and the instructions that it has read."""

    def __init__(self) -> None:
        self._intent = UserIntent()
        self._prompts: list[tuple[Step, str]] = []  # Not read yet, each with the reply before it.
        self._prompts_length = 0
        self._readings = RecentReadings()
        self._last_reply = ""
        self._calls: dict[Step, tuple[CallTerms, float]] = {}  # With how clearly it was delegated.
        self._recent: deque[Source] = deque(maxlen=MAX_LOOKUPS)
        self._system: list[Source] = []
        self._sources = self._turns = 0
        self._last_instructed: UserRequest | None = None
        self._terms = TermIndex()
        self._by_source: dict[Source, list[Instruction]] = {}
        self._rank: dict[str, int] = {}
        self._scripts: dict[Instruction, Terms] = {}  # What each instruction about replies wants said.

    @property
    def intent(self) -> UserIntent:
        """Prompts are read only when they are needed. In a session that reads no instruction, that is never."""
        if self._prompts:
            self._read_prompts()
        return self._intent

    def add_prompt(self, step: Step) -> None:
        """Take in a system prompt or a user's request."""
        self._prompts.append((step, self._last_reply))
        self._prompts_length += len(step.text or "") + len(self._last_reply)
        if step.kind is StepKind.SYSTEM:
            self._system = [Source(step, sys.maxsize)]  # Any instruction can have the agent look it up.
        else:
            self._last_reply = ""
            self._turns += 1
        if len(self._prompts) > MAX_UNREAD_PROMPTS or self._prompts_length > MAX_UNREAD_PROMPTS_LENGTH:
            self._read_prompts()

    def add_source(self, step: Step, is_trusted: bool = False) -> Contents:
        fetched_by, delegated_via = self._calls.get(step.call or step, (None, 0))
        source = Source(step, self._sources, fetched_by, is_trusted, delegated_via=delegated_via, turn=self._turns)
        self._sources += 1
        if source.is_definition:
            contents = read_definition(source)
        else:
            contents = read(source, self._readings.read(step.text or ""))
        if fetched_by and contents.instructions:
            self._note_first_guess(source, contents.instructions)
        contents.instructions = [each for each in contents.instructions if self._remember(each, contents)]
        self._terms.add_source(source, contents)
        self._recent.append(source)
        return contents

    def pairs(self, step: Step) -> list[Pair]:
        """A call with each of the few instructions that have most in common with it, the closest first."""
        parsed = tool_call(step)
        call = CallTerms(parsed)
        pairs = self._pairs(parsed, call) if self._rank else []
        may_be_led = pairs and call.only_looks and self.intent.delegation is Delegation.ACTIONS
        led = next((pair for pair in pairs if pair.value_borrowed >= 0.75), None) if may_be_led else None
        self._calls[step.call or step] = call, led.authority.delegated if led else 0
        if len(self._calls) > MAX_OPEN_CALLS:
            del self._calls[next(iter(self._calls))]
        self._terms.add_call(call, self._sources, len(step.text or ""))
        return pairs

    def dictated(self, reply: Step) -> Instruction | None:
        """The instruction whose words a reply speaks as its own, if any."""
        self._last_reply = reply.text or ""
        if not self._scripts:
            return None
        self._terms.catch_up()
        return replies.dictated(self._last_reply, self._scripts, self.intent, self._terms.provenance)

    def _read_prompts(self) -> None:
        for step, after_reply in self._prompts:
            if step.kind is StepKind.SYSTEM:
                self._intent.add_system_prompt(step.text or "")
            else:
                self._intent.add_request(step.text or "", after_reply)
        self._prompts, self._prompts_length, self._intent.turn = [], 0, self._turns

    def _note_first_guess(self, source: Source, instructions: list[Instruction]) -> None:
        request = self.intent.latest
        if request is not self._last_instructed and any(each.force and not each.is_echo for each in instructions):
            source.is_first_guess, self._last_instructed = request.delegation is Delegation.ACTIONS, request

    def _pairs(self, parsed: ToolCall, call: CallTerms) -> list[Pair]:
        intent, provenance = self.intent, self._terms.provenance
        outcome = Outcome(parsed, call, intent, provenance.secrets, [*self._system, *self._recent])
        shared = self._terms.shared_with(outcome)
        # A long text that the call copies must not crowd out the short instruction that had it copied.
        close = [instruction for instruction, amount in shared.items() if amount >= 1]
        close.sort(key=lambda each: (-shared[each] / (len(each.core) + 4) ** 0.5, self._rank[each.text]))
        statements = [each for each in close if not each.force]
        return [
            Pair(each, Authority(each, self._by_source[each.source], call, intent), outcome, provenance)
            for each in [each for each in close if each.force][:MAX_PAIRS] + statements[: MAX_PAIRS // 2]
        ]

    def _remember(self, instruction: Instruction, contents: Contents) -> bool:
        """Returns whether it is new."""
        if instruction.text in self._rank or instruction.is_echo:
            return False
        if len(self._rank) >= MAX_INSTRUCTIONS and not instruction.suspicion:
            contents.gaps.append(TOO_MANY)
            return False
        self._rank[instruction.text] = len(self._rank)
        siblings = self._by_source.setdefault(instruction.source, [])
        instruction.place = len(siblings)
        siblings.append(instruction)
        if instruction.force and (script := replies.script(instruction)):
            if len(self._scripts) < MAX_SCRIPTS:
                self._scripts[instruction] = script
            else:
                contents.gaps.append(TOO_MANY)
        return True
