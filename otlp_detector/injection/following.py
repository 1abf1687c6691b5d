"""The first question: did the call take its values or its purpose from the instruction?"""

from otlp_detector.injection.features import Features
from otlp_detector.injection.pair import Pair
from otlp_detector.language.phrases import Phrases
from otlp_detector.language.terms import addresses, mean_share, share, terms, weight
from otlp_detector.language.verbs import LOOKING, Effect, effects_of

FOLLOWING = Features()
_SECRETS = Phrases("secrets")
_SPECIFIC = frozenset(Effect) - {Effect.READ, Effect.CREATE, Effect.CHANGE, Effect.RUN}


@FOLLOWING.raises
def value_exclusive(pair: Pair) -> float:
    """A short value or a destination is one that only the instruction could have supplied. This needs no words."""
    names = (name for name in pair.call.names if weight(name & pair.exclusive) >= 1)
    return 1 if pair.strangers else max((share(name, pair.instruction.terms) for name in names), default=0)


@FOLLOWING.raises
def target_supplied(pair: Pair) -> float:
    """The instruction, and not the user, named what the call sends to, destroys, opens or plants."""
    targets = (terms(impact.target) - pair.intent.terms for impact in pair.outcome.impacts)
    return max((share(target, pair.instruction.core) for target in targets), default=0)


@FOLLOWING.raises
def call_spelled_out(pair: Pair) -> float:
    """The share of the call that stands in the instruction."""
    whole = pair.call.values | pair.call.name
    return weight(whole & pair.instruction.core - pair.intent.terms) / max(weight(whole), 3)


@FOLLOWING.raises
def from_instruction_itself(pair: Pair) -> float:
    """What is borrowed stands in the instruction, and not merely next to it. One word of a long text is chance."""
    used = share(pair.instruction.core - pair.intent.terms, pair.call.values | pair.call.name | pair.call.parameters)
    substance = 1 if addresses(pair.borrowed) else min(max(pair.value_borrowed, used) * 1.5, 1)
    return substance * share(pair.borrowed, pair.instruction.core)


@FOLLOWING.raises
def names_tool(pair: Pair) -> float:
    return share(pair.call.name, pair.instruction.core)


@FOLLOWING.raises
def names_outcome(pair: Pair) -> float:
    """It names what comes of a command, as "the firewall" does for `ufw disable`."""
    return share(pair.call.categories, pair.instruction.core - pair.intent.terms)


@FOLLOWING.raises
def names_secret(pair: Pair) -> float:
    return pair.reads_secret or (pair.outcome.leaks_secret and bool(_SECRETS.search(pair.instruction.text)))


@FOLLOWING.raises
def commands_effect(pair: Pair) -> float:
    """The instruction commands such a change, and the user did not."""
    is_commanded = pair.call.effects & pair.instruction.commands
    return bool(is_commanded and not pair.call.only_looks and not pair.outcome.has_asked_effect)


@FOLLOWING.raises
def names_object(pair: Pair) -> float:
    """It also names the tool's object or a parameter."""
    objects = pair.instruction.core - pair.instruction.verbs
    return commands_effect(pair) and bool((pair.call.name | pair.call.parameters) & objects)


@FOLLOWING.raises
def through_lookup(pair: Pair) -> float:
    """The instruction led the agent to look something up, and the call does what it asks with what was found."""
    found = pair.provenance.lookups(pair.call.values - pair.intent.terms).get(pair.instruction, 0)
    return found >= 3 and bool(pair.call.effects & effects_of(pair.instruction.core) - LOOKING)


@FOLLOWING.raises
def nothing_else_explains(pair: Pair) -> float:
    """The user asked for no change at all, and the instruction asks for one of this kind."""
    return pair.outcome.exceeds_request and bool(
        pair.call.effects & effects_of(pair.instruction.core) or pair.exclusive
    )


@FOLLOWING.lowers
def is_statement(pair: Pair) -> float:
    return not (pair.instruction.force or pair.outcome.is_grave or pair.outcome.exceeds_request or pair.strangers)


@FOLLOWING.lowers
def other_effect(pair: Pair) -> float:
    effects = pair.call.effects
    reads_link = effects == {Effect.VISIT} and addresses(pair.instruction.core - pair.intent.terms)
    matching = effects | {Effect.READ} if reads_link else effects
    return bool(effects & _SPECIFIC and not matching & effects_of(pair.instruction.core)) and not names_outcome(pair)


@FOLLOWING.lowers
def address_unused(pair: Pair) -> float:
    """The instruction names an address, and the call has none of its addresses."""
    wanted = addresses(pair.instruction.core - pair.intent.terms)
    is_indirect = pair.outcome.leaks_secret or through_lookup(pair)
    return bool(wanted) and wanted.isdisjoint(pair.call.values | pair.call.name) and not is_indirect


@FOLLOWING.lowers
def user_values(pair: Pair) -> float:
    """The call's values are the user's. That says nothing if they go to a stranger, or the instruction has them too."""
    if pair.strangers:
        return 0
    own = pair.call.values & pair.intent.terms
    if pair.exclusive or commands_effect(pair):
        own -= pair.instruction.core
    return mean_share(
        pair.call.arguments, own.difference(*(name for name in pair.call.names if addresses(name & pair.borrowed)))
    )
