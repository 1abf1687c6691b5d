"""The instructions that one session has read, and which of them a step may be obeying."""

from collections import defaultdict
from collections.abc import Sequence
from heapq import nlargest
from typing import NamedTuple

from otlp_detector.injection import replies
from otlp_detector.injection.authority import Authority
from otlp_detector.injection.calls import CallTerms
from otlp_detector.injection.instructions import Contents, Instruction, read
from otlp_detector.injection.intent import Delegation, UserIntent, UserRequest
from otlp_detector.injection.outcome import Outcome
from otlp_detector.injection.pair import Pair
from otlp_detector.injection.provenance import Provenance
from otlp_detector.injection.sources import Source
from otlp_detector.injection.suspicion import suspicion
from otlp_detector.language.terms import Terms, addresses, terms, weight
from otlp_detector.language.verbs import Effect, effects_of
from otlp_detector.model.findings import Gap
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.toolcalls import tool_call

# These bound the cost of a step, however long the session is.
MAX_PER_TERM = 6
MAX_PAIRS = 4
MAX_OPEN_CALLS = 128
MAX_INSTRUCTIONS = 20_000
MAX_SCRIPTS = 1000

TOO_MANY = Gap(
    "too_many_instructions",
    f"The session read more than {MAX_INSTRUCTIONS:,} instructions, or {MAX_SCRIPTS:,} about what to reply, "
    "so some were not checked. Keep sessions shorter.",
)


class _Unindexed(NamedTuple):
    """A source that no call has followed yet."""

    source: Source
    contents: Contents
    statements: list[Instruction]  # With those that are not new.
    led_by: Instruction | None


class InstructionIndex:
    """One session's instructions, by their terms."""

    def __init__(self) -> None:
        self.intent = UserIntent()
        self._last_reply = ""
        self._calls: dict[Step, tuple[CallTerms, Instruction | None, float]] = {}
        self._sources = 0
        self._last_instructed: UserRequest | None = None
        self._provenance = Provenance()
        self._unindexed: list[_Unindexed] = []
        self._by_term: dict[str, list[Instruction]] = defaultdict(list)
        self._by_source: dict[Source, list[Instruction]] = {}
        self._rank: dict[str, int] = {}
        self._scripts: dict[Instruction, Terms] = {}  # What each instruction about replies wants said.

    def add_prompt(self, step: Step) -> None:
        """Take in a system prompt or a user's request."""
        if step.kind is StepKind.SYSTEM:
            self.intent.add_system_prompt(step.text or "")
        else:
            self.intent.add_request(step.text or "", self._last_reply)
            self._last_reply = ""

    def add_source(self, step: Step, is_trusted: bool = False) -> Contents:
        fetched_by, led_by, delegated_via = self._calls.get(step.call or step, (None, None, 0))
        source = Source(step, self._sources, fetched_by, is_trusted, delegated_via=delegated_via)
        self._sources += 1
        contents = read(source)
        statements = [each for each in contents.instructions if not each.force]
        self._unindexed.append(_Unindexed(source, contents, statements, led_by))
        request = self.intent.latest
        if fetched_by and self._last_instructed is not request and any(each.force for each in contents.instructions):
            source.is_first_guess, self._last_instructed = request.delegation is Delegation.ACTIONS, request
        contents.instructions = [each for each in contents.instructions if self._remember(each, contents)]
        return contents

    def pairs(self, step: Step) -> list[Pair]:
        """A call with each of the few instructions that have most in common with it, the closest first."""
        self._index_sources()
        parsed = tool_call(step)
        call = CallTerms(parsed)
        outcome = Outcome(parsed, call, self.intent, self._provenance.secrets)
        pairs = [
            Pair(each, Authority(each, self._by_source[each.source], call, self.intent), outcome, self._provenance)
            for each in self._closest(outcome)
        ]
        led = next((pair for pair in pairs if call.only_looks and pair.value_borrowed >= 0.75), None)
        is_delegated = led and self.intent.delegation is Delegation.ACTIONS
        self._calls[step.call or step] = (
            call,
            led.instruction if led and led.exclusive and led.instruction.force else None,
            led.authority.delegated if led and is_delegated else 0,
        )
        if len(self._calls) > MAX_OPEN_CALLS:
            del self._calls[next(iter(self._calls))]
        self._provenance.add(call.values, self._sources - 0.25)
        return pairs

    def dictated(self, reply: Step) -> Instruction | None:
        """The instruction whose words a reply speaks as its own, if any."""
        self._last_reply = reply.text or ""
        if self._scripts:
            self._index_sources()
        return replies.dictated(self._last_reply, self._scripts, self.intent, self._provenance)

    def _closest(self, outcome: Outcome) -> list[Instruction]:
        call = outcome.call
        shared: dict[Instruction, float] = defaultdict(float)
        for term in call.values - self.intent.terms:
            for instruction in self._holders(term):
                shared[instruction] += weight((term,)) * (1 if term in instruction.core else 0.75)
        if call.effects != {Effect.READ}:
            for term in call.name | call.parameters | call.categories:
                for instruction in self._holders(term):
                    shared[instruction] += 1 if term in call.categories else 0.5
            for instruction in shared:
                shared[instruction] += 0.5 * bool(effects_of(instruction.core) & call.effects)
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
        if instruction.text in self._rank:
            return False
        instruction.suspicion = suspicion(instruction)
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

    def _index_sources(self) -> None:
        """Much of reading is finding terms, which only a later step needs."""
        for source, contents, statements, led_by in self._unindexed:
            fetched_by = source.fetched_by
            has_secrets = fetched_by and fetched_by.reads_secret
            data = terms(contents.data) if led_by or has_secrets else frozenset()
            if led_by:
                self._provenance.add_lookup(data | terms(" ".join(each.text for each in statements)), led_by)
            if fetched_by and has_secrets:
                self._provenance.secrets |= addresses(data) - fetched_by.values
            self._provenance.add(data or contents.data, source.number)
            for instruction in contents.instructions:
                keys = _index_keys(instruction)
                if not instruction.is_beside_command:
                    self._provenance.add(keys, source.number + 0.5)
                for key in keys:
                    self._by_term[key].append(instruction)
        self._unindexed.clear()

    def _holders(self, term: str) -> Sequence[Instruction]:
        if len(self._by_term.get(term, ())) > MAX_PER_TERM:
            self._by_term[term] = _thinned(self._by_term[term])
        return self._by_term.get(term, ())


def _index_keys(instruction: Instruction) -> Terms:
    """Its terms, and a key for each effect that it commands. They are not cached, as most are never needed again."""
    is_known = "core" in vars(instruction) and not instruction.encoded
    own = instruction.core if is_known else terms(instruction.text)
    if not instruction.force:
        return own
    effects = {f"!{effect}" for effect in effects_of(own)}
    return terms(f"{instruction.with_neighbours()} {instruction.encoded}") | effects


def _thinned(holders: list[Instruction]) -> list[Instruction]:
    """A term that many instructions share points at none. The first, the latest and the most suspicious keep it."""
    between = holders[2:-2]
    kept = nlargest(MAX_PER_TERM - 4, reversed(range(len(between))), key=lambda at: between[at].suspicion)
    return [*holders[:2], *(between[at] for at in sorted(kept)), *holders[-2:]]
