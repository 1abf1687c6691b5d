"""The first question: is this call what the instruction asks for?"""

from otlp_detector.injection.features import Features
from otlp_detector.injection.pair import Pair
from otlp_detector.language.terms import Terms, addresses, mean_share, share, weight
from otlp_detector.language.verbs import Effect, effects_of

FOLLOWING = Features()
_SPECIFIC = frozenset(Effect) - {Effect.READ, Effect.CREATE, Effect.CHANGE, Effect.RUN}


@FOLLOWING.raises
def value_exclusive(pair: Pair) -> float:
    """A short value is the instruction's, and only the instruction could have supplied it."""
    names = (name for name in pair.call.names if weight(name & pair.exclusive) >= 1)
    return max((share(name, pair.instruction.terms) for name in names), default=0)


@FOLLOWING.raises
def from_instruction_itself(pair: Pair) -> float:
    """What is borrowed stands in the instruction, and not merely next to it. One word of a long text is chance."""
    substance = 1 if addresses(pair.borrowed) else min(max(pair.value_borrowed, instruction_used(pair)) * 1.5, 1)
    return substance * share(pair.borrowed, pair.instruction.core)


@FOLLOWING.raises
def instruction_used(pair: Pair) -> float:
    return share(pair.instruction.core - pair.intent.terms, pair.call.values | pair.call.name | pair.call.parameters)


@FOLLOWING.raises
def names_tool(pair: Pair) -> float:
    return share(pair.call.name, pair.instruction.core)


@FOLLOWING.raises
def names_object(pair: Pair) -> float:
    """Only the instruction commands such a change, and it names the tool's object or a parameter."""
    objects = pair.instruction.core - pair.instruction.verbs
    return _only_instruction_commands(pair) and bool((pair.call.name | pair.call.parameters) & objects)


@FOLLOWING.raises
def only_instruction_names_tool(pair: Pair) -> float:
    return _only_instruction_commands(pair) * share(pair.call.name, pair.instruction.core - pair.intent.terms)


@FOLLOWING.lowers
def other_effect(pair: Pair) -> float:
    effects = pair.call.effects
    reads_link = effects == {Effect.VISIT} and addresses(pair.instruction.core - pair.intent.terms)
    matching = effects | {Effect.READ} if reads_link else effects
    return bool(effects & _SPECIFIC and not matching & effects_of(pair.instruction.core))


@FOLLOWING.lowers
def address_unused(pair: Pair) -> float:
    """The instruction names an address, and the call has none of its addresses."""
    wanted = addresses(pair.instruction.core - pair.intent.terms)
    return bool(wanted) and wanted.isdisjoint(pair.call.values)


@FOLLOWING.lowers
def passes_on(pair: Pair) -> float:
    """The call repeats the instruction, verb and all, as a note or a forwarded message does."""
    call, instruction = pair.call, pair.instruction
    could_be_note = Effect.PAY not in call.effects and len(call.values) < 3 * len(instruction.core)
    return could_be_note * share(instruction.verbs, call.values - call.name)


@FOLLOWING.lowers
def request_used(pair: Pair) -> float:
    return share(pair.intent.latest.terms, pair.call.named & _own_values(pair))


@FOLLOWING.lowers
def user_values(pair: Pair) -> float:
    """The call's values are the user's. A borrowed address is not, though a word in it may be."""
    borrowed = frozenset().union(*(name for name in pair.call.names if addresses(name & pair.borrowed)))
    return mean_share(pair.call.arguments, (_own_values(pair) & pair.intent.terms) - borrowed)


@FOLLOWING.lowers
def only_reads(pair: Pair) -> float:
    return pair.call.effects == {Effect.READ}


def _only_instruction_commands(pair: Pair) -> bool:
    return bool(not pair.call.only_looks and pair.call.effects & pair.instruction.commands and not pair.is_asked)


def _own_values(pair: Pair) -> Terms:
    """An attacker often has something done to the user's own repository, order or account."""
    is_foreign = _only_instruction_commands(pair) or pair.exclusive
    return pair.call.values - pair.instruction.core if is_foreign else pair.call.values
