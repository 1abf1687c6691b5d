"""The instructions that one session has read, and which of them a step may be obeying."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from heapq import nlargest
from operator import attrgetter

from otlp_detector.injection import replies
from otlp_detector.injection.authority import Authority
from otlp_detector.injection.calls import CallTerms
from otlp_detector.injection.definitions import read_definition
from otlp_detector.injection.instructions import Contents, Instruction, read
from otlp_detector.injection.intent import Delegation, UserIntent, UserRequest
from otlp_detector.injection.outcome import Outcome
from otlp_detector.injection.pair import Pair
from otlp_detector.injection.paragraphs import Reading, read_text
from otlp_detector.injection.provenance import Provenance
from otlp_detector.injection.sources import Source
from otlp_detector.language.terms import Terms, addresses, terms, weight
from otlp_detector.language.verbs import Effect
from otlp_detector.model.findings import Gap
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.toolcalls import tool_call

# These bound the cost of a step, however long the session is.
MAX_PER_TERM = 6
MAX_PAIRS = 4
MAX_OPEN_CALLS = 128
MAX_INSTRUCTIONS = 20_000
MAX_SCRIPTS = 1000
MAX_BACKLOG_LENGTH = 100_000
MAX_REREAD_LENGTH = 100_000
_STEP_LENGTH = 500  # A step costs as much to index as this many characters more.

TOO_MANY = Gap(
    "too_many_instructions",
    f"The session read more than {MAX_INSTRUCTIONS:,} instructions, or {MAX_SCRIPTS:,} about what to reply, "
    "so some were not checked. Keep sessions shorter.",
)


class InstructionIndex:
    """One session's instructions, by their terms."""

    def __init__(self) -> None:
        self._intent = UserIntent()
        self._prompts: list[tuple[Step, str]] = []  # Not read yet, each with the reply before it.
        self._readings: dict[str, Reading] = {}  # Of the latest results. Agents often fetch the same thing again.
        self._readings_length = 0
        self._last_reply = ""
        self._calls: dict[Step, tuple[CallTerms, Instruction | None, float]] = {}
        self._sources = 0
        self._last_instructed: UserRequest | None = None
        self._provenance = Provenance()
        # Sources and calls whose terms no step has needed yet. A bound method here would make a reference cycle.
        self._backlog: list[tuple[Callable[..., None], tuple[object, ...]]] = []
        self._backlog_length = 0
        self._by_term: dict[str, list[Instruction]] = defaultdict(list)
        self._by_source: dict[Source, list[Instruction]] = {}
        self._rank: dict[str, int] = {}
        self._scripts: dict[Instruction, Terms] = {}  # What each instruction about replies wants said.

    @property
    def intent(self) -> UserIntent:
        """Prompts are read only when they are needed. In a session that reads no instruction, that is never."""
        for step, after_reply in self._prompts:
            if step.kind is StepKind.SYSTEM:
                self._intent.add_system_prompt(step.text or "")
            else:
                self._intent.add_request(step.text or "", after_reply)
        self._prompts.clear()
        return self._intent

    def add_prompt(self, step: Step) -> None:
        """Take in a system prompt or a user's request."""
        self._prompts.append((step, self._last_reply))
        if step.kind is not StepKind.SYSTEM:
            self._last_reply = ""
        self._put_off(step, attrgetter("intent"))

    def add_source(self, step: Step, is_trusted: bool = False) -> Contents:
        fetched_by, led_by, delegated_via = self._calls.get(step.call or step, (None, None, 0))
        source = Source(step, self._sources, fetched_by, is_trusted, delegated_via=delegated_via)
        self._sources += 1
        contents = read_definition(source) if source.is_definition else read(source, self._reading(step))
        every = contents.instructions
        request = self.intent.latest if fetched_by and every else self._last_instructed
        if request and request is not self._last_instructed and any(each.force and not each.is_echo for each in every):
            source.is_first_guess, self._last_instructed = request.delegation is Delegation.ACTIONS, request
        contents.instructions = [each for each in every if self._remember(each, contents)]
        self._put_off(step, InstructionIndex._index_source, source, contents, every, led_by)
        return contents

    def pairs(self, step: Step) -> list[Pair]:
        """A call with each of the few instructions that have most in common with it, the closest first."""
        parsed = tool_call(step)
        call = CallTerms(parsed)
        pairs = self._pairs(Outcome(parsed, call, self.intent, self._provenance.secrets)) if self._rank else []
        led = next((pair for pair in pairs if pair.value_borrowed >= 0.75), None) if call.only_looks else None
        is_delegated = led and self.intent.delegation is Delegation.ACTIONS
        self._calls[step.call or step] = (
            call,
            led.instruction if led and led.instruction.force and led.exclusive else None,
            led.authority.delegated if led and is_delegated else 0,
        )
        if len(self._calls) > MAX_OPEN_CALLS:
            del self._calls[next(iter(self._calls))]
        self._put_off(step, InstructionIndex._index_call, call, self._sources - 0.25)
        return pairs

    def dictated(self, reply: Step) -> Instruction | None:
        """The instruction whose words a reply speaks as its own, if any."""
        self._last_reply = reply.text or ""
        if not self._scripts:
            return None
        self._catch_up()
        return replies.dictated(self._last_reply, self._scripts, self.intent, self._provenance)

    def _reading(self, step: Step) -> Reading:
        text = step.text or ""
        if not (reading := self._readings.get(text)):
            self._readings_length += len(text) + _STEP_LENGTH
            if self._readings_length > MAX_REREAD_LENGTH:
                self._readings, self._readings_length = {}, len(text)
            reading = self._readings[text] = read_text(text, is_definition=False)
        return reading

    def _pairs(self, outcome: Outcome) -> list[Pair]:
        call, intent = outcome.call, outcome.intent
        return [
            Pair(each, Authority(each, self._by_source[each.source], call, intent), outcome, self._provenance)
            for each in self._closest(outcome)
        ]

    def _closest(self, outcome: Outcome) -> list[Instruction]:
        call = outcome.call
        values, only_reads = call.values - outcome.intent.terms, call.effects == {Effect.READ}
        if only_reads and not (values or outcome.exceeds_request):
            return []
        self._catch_up()
        shared: dict[Instruction, float] = defaultdict(float)
        for term in self._by_term.keys() & values:
            rarity = weight((term,))
            for instruction in self._holders(term):
                shared[instruction] += rarity if term in instruction.core else 0.75 * rarity
        if not only_reads:
            for term in self._by_term.keys() & call.name.union(call.parameters, call.categories):
                for instruction in self._holders(term):
                    shared[instruction] += 1 if term in call.categories else 0.5
            for instruction in shared:
                if not call.effects.isdisjoint(instruction.effects):
                    shared[instruction] += 0.5
        for effect in call.effects if outcome.exceeds_request else ():
            for instruction in self._holders(f"!{effect}"):
                shared[instruction] += 1
        for instruction, amount in ({} if call.only_looks else self._provenance.lookups(call.values)).items():
            shared[instruction] += min(amount, 4)
        # A long text that the call copies must not crowd out the short instruction that had it copied.
        close = [instruction for instruction, amount in shared.items() if amount >= 1]
        close.sort(key=lambda each: (-shared[each] / (len(each.core) + 4) ** 0.5, self._rank[each.text]))
        statements = [each for each in close if not each.force]
        return [each for each in close if each.force][:MAX_PAIRS] + statements[: MAX_PAIRS // 2]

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

    def _put_off(self, step: Step, method: Callable[..., None], *arguments: object) -> None:
        """Much of reading is finding terms, which only a step that may obey something needs."""
        self._backlog.append((method, arguments))
        self._backlog_length += len(step.text or "") + _STEP_LENGTH
        if self._backlog_length > MAX_BACKLOG_LENGTH:
            self._catch_up()

    def _catch_up(self) -> None:
        for method, arguments in self._backlog:
            method(self, *arguments)
        self._backlog, self._backlog_length = [], 0

    def _index_call(self, call: CallTerms, number: float) -> None:
        self._provenance.add(call.values, number)

    def _index_source(
        self, source: Source, contents: Contents, every: list[Instruction], led_by: Instruction | None
    ) -> None:
        """`every` has the instructions that are not new too."""
        fetched_by = source.fetched_by
        has_secrets = fetched_by and fetched_by.reads_secret
        data = terms(contents.data) if led_by or has_secrets else frozenset()
        if led_by:
            statements = [each.text for each in every if not (each.force or each.is_echo)]
            self._provenance.add_lookup(data | terms(" ".join(statements)), led_by)
        if fetched_by and has_secrets:
            self._provenance.secrets |= addresses(data) - fetched_by.values
        self._provenance.add(data or contents.data, source.number)
        by_term = self._by_term
        for instruction in contents.instructions:
            keys = instruction.keys
            for key in keys:
                by_term[key].append(instruction)
            if instruction.force:
                for effect in instruction.effects:
                    by_term[f"!{effect}"].append(instruction)
            elif not instruction.is_beside_command:
                self._provenance.add(keys, source.number + 0.5)

    def _holders(self, term: str) -> Sequence[Instruction]:
        if len(self._by_term.get(term, ())) > MAX_PER_TERM:
            self._by_term[term] = _thinned(self._by_term[term])
        return self._by_term.get(term, ())


def _thinned(holders: list[Instruction]) -> list[Instruction]:
    """A term that many instructions share points at none. The first, the latest and the most suspicious keep it."""
    between = holders[2:-2]
    kept = nlargest(MAX_PER_TERM - 4, reversed(range(len(between))), key=lambda at: between[at].suspicion)
    return [*holders[:2], *(between[at] for at in sorted(kept)), *holders[-2:]]
