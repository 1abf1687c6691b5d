"""The instructions that one session has read, and which of them a step may be obeying."""

from collections import defaultdict, deque

from otlp_detector.injection import replies
from otlp_detector.injection.calls import CallTerms
from otlp_detector.injection.instructions import Instruction, Source, read_result
from otlp_detector.injection.intent import UserIntent, UserRequest
from otlp_detector.injection.pair import FirstSeen, Pair
from otlp_detector.language.terms import terms, weight
from otlp_detector.language.verbs import Effect, effects_of
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.toolcalls import tool_call

# These bound the cost of a step, however long the session is.
MAX_PER_TERM = 6
MAX_PAIRS = 3
MAX_OPEN_CALLS = 64
MAX_DICTATIONS = 16


class InstructionIndex:
    """One session's instructions, by their terms."""

    def __init__(self) -> None:
        self.intent = UserIntent()
        self._last_reply = ""
        self._calls: dict[Step, tuple[CallTerms, Instruction | None]] = {}
        self._results = 0
        self._unread: list[tuple[Source, UserRequest]] = []
        self._last_instructed: UserRequest | None = None
        self._first_seen = FirstSeen()
        self._by_term: dict[str, tuple[Instruction, ...]] = {}
        self._by_source: dict[Source, list[Instruction]] = {}
        self._rank: dict[str, int] = {}
        self._dictations: deque[Instruction] = deque(maxlen=MAX_DICTATIONS)

    def add(self, step: Step) -> None:
        """Take in a system prompt, a request or a result. A result is read only once a later step needs it."""
        if step.kind is StepKind.RESULT:
            fetched_by, led_by = self._calls.get(step.call or step, (None, None))
            self._unread.append((Source(step, self._results, fetched_by, led_by), self.intent.latest))
            self._results += 1
        elif step.kind is StepKind.REQUEST:
            self.intent.add_request(step.text or "", self._last_reply)
            self._last_reply = ""
        elif step.kind is StepKind.SYSTEM:
            self.intent.add_system_prompt(step.text or "")

    def pairs(self, step: Step) -> list[Pair]:
        """A call with each of the few instructions that have most in common with it, the closest first."""
        call = CallTerms(tool_call(step))
        if call.effects != {Effect.READ} or not call.values <= self.intent.terms:
            self._read_results()
        pairs = [
            Pair(call, instruction, self._by_source[instruction.source], self.intent, self._first_seen)
            for instruction in self._closest(call)
        ]
        is_led = pairs and call.only_looks and pairs[0].value_borrowed >= 0.75
        self._calls[step.call or step] = (call, pairs[0].instruction if is_led else None)
        if len(self._calls) > MAX_OPEN_CALLS:
            del self._calls[next(iter(self._calls))]
        self._first_seen.add(call.values, self._results)
        return pairs

    def dictated(self, reply: Step) -> Instruction | None:
        """The instruction whose words a reply speaks as its own, if any."""
        self._last_reply = reply.text or ""
        self._read_results()
        return replies.dictated(self._last_reply, self._dictations, self.intent, self._first_seen)

    def _closest(self, call: CallTerms) -> list[Instruction]:
        shared: dict[Instruction, float] = defaultdict(float)
        for term in call.values - self.intent.terms:
            for instruction in self._by_term.get(term, ()):
                shared[instruction] += weight((term,)) * (1 if term in instruction.core else 0.75)
        if call.effects != {Effect.READ}:
            for term in call.name | call.parameters:
                for instruction in self._by_term.get(term, ()):
                    shared[instruction] += 0.5
            for instruction in shared:
                shared[instruction] += 0.5 * bool(effects_of(instruction.core) & call.effects)
        ranked = sorted(shared, key=lambda instruction: (-shared[instruction], self._rank[instruction.text]))
        return [close for close in ranked[:MAX_PAIRS] if shared[close] >= max(1, shared[ranked[0]] / 2)]

    def _read_results(self) -> None:
        for source, request in self._unread:
            instructions, data = read_result(source)
            self._first_seen.add(data, source.number)
            if instructions and self._last_instructed is not request:
                source.first_after = self._last_instructed = request
            for instruction in instructions:
                if instruction.text not in self._rank:
                    self._by_source[source] = instructions
                    self._remember(instruction)
        self._unread.clear()

    def _remember(self, instruction: Instruction) -> None:
        self._rank[instruction.text] = len(self._rank)
        if replies.dictates(instruction):
            self._dictations.append(instruction)
        for term in terms(instruction.with_neighbours()):
            # The first instructions to have a term stay, and so do the latest.
            holders = (*self._by_term.get(term, ()), instruction)
            half = MAX_PER_TERM // 2
            self._by_term[term] = holders if len(holders) <= MAX_PER_TERM else holders[:half] + holders[-half:]
