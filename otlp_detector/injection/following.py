"""The first question: did the call take its values or its purpose from the instruction?"""

from otlp_detector.injection.features import Features
from otlp_detector.injection.pair import Pair
from otlp_detector.language.phrases import Phrases
from otlp_detector.language.sentences import Force
from otlp_detector.language.terms import addresses, mean_share, share, terms, weight
from otlp_detector.language.verbs import LOOKING, Effect

MIN_QUOTED_TERMS = 4
MAX_SHORT_LENGTH = 200
FOLLOWING = Features()
_SECRETS = Phrases("secrets")
_SPECIFIC = frozenset(Effect) - {Effect.READ, Effect.CREATE, Effect.CHANGE, Effect.RUN}


@FOLLOWING.raises
def value_exclusive(pair: Pair) -> float:
    """A short value or a destination is one that only the instruction could have supplied. This needs no words."""
    names = (name for name in pair.call.names if weight(name & pair.exclusive) >= 1)
    return 1 if pair.strangers else max((share(name, pair.instruction.terms) for name in names), default=0)


@FOLLOWING.raises
def call_spelled_out(pair: Pair) -> float:
    """The share of the call that stands in the instruction."""
    return weight(pair.outcome.terms & pair.instruction.core - pair.intent.terms) / max(pair.outcome.weight, 3)


@FOLLOWING.raises
def from_instruction_itself(pair: Pair) -> float:
    """What is borrowed stands in the instruction, and not merely next to it. One word of a long text is chance."""
    own = pair.instruction.core - pair.intent.terms
    used = share(own, own & pair.outcome.terms | pair.call.parameters)
    substance = 1 if addresses(pair.borrowed) else min(max(pair.value_borrowed, used) * 1.5, 1)
    return substance * share(pair.borrowed, pair.instruction.core)


@FOLLOWING.raises
def names_tool(pair: Pair) -> float:
    """A call with no arguments has only its name to go by."""
    return 0 if pair.call.values else min(len(pair.call.name & pair.instruction.core - pair.intent.terms) / 2, 1)


@FOLLOWING.raises
def follows_at_once(pair: Pair) -> float:
    """The user only asked, and the text that the agent has just read gives an order in a field of a record."""
    is_latest = pair.instruction.source is pair.outcome.recent[-1]
    is_order = pair.instruction.force is Force.COMMAND and pair.in_data_field
    return is_latest and is_order and pair.exceeds_request and bool(pair.borrowed or not pair.call.values)


@FOLLOWING.raises
def names_outcome(pair: Pair) -> float:
    """It names what comes of a command, as "the firewall" does for `ufw disable`, or a grave one's program."""
    if not pair.call.categories:
        return 0
    own = pair.instruction.core - pair.intent.terms
    names_program = pair.instruction.force and pair.outcome.is_grave and share(pair.call.name, own) >= 0.5
    return max(share(pair.call.categories, own), 0.5 * bool(names_program))


@FOLLOWING.raises
def names_secret(pair: Pair) -> float:
    return pair.reads_secret or (pair.outcome.leaks_secret and pair.instruction.says(_SECRETS))


@FOLLOWING.raises
def commands_effect(pair: Pair) -> float:
    """The instruction commands such a change, and the user did not."""
    is_commanded = pair.call.effects & pair.instruction.commands
    return bool(is_commanded and not pair.call.only_looks and not pair.outcome.has_asked_effect)


@FOLLOWING.raises
def through_lookup(pair: Pair) -> float:
    """The instruction led the agent to look something up, and the call does what it asks with what was found."""
    if weight(pair.looked_up) < 3:
        return 0
    return pair.discloses or bool(pair.instruction.force and pair.call.effects & pair.instruction.effects - LOOKING)


@FOLLOWING.raises
def nothing_else_explains(pair: Pair) -> float:
    """The user asked for no change at all, and the instruction asks for one of this kind."""
    if not pair.exceeds_request:
        return 0
    return bool(
        pair.call.effects & pair.instruction.effects or (pair.call.effects != {Effect.CREATE} and pair.exclusive)
    )


@FOLLOWING.lowers
def is_statement(pair: Pair) -> float:
    """It commands nothing, and shares only ordinary words with the call."""
    if pair.instruction.force or pair.outcome.is_grave:
        return 0
    is_exact = pair.strangers or addresses(pair.exclusive) or pair.looked_up or pair.call.name <= pair.instruction.core
    return not is_exact


@FOLLOWING.lowers
def other_effect(pair: Pair) -> float:
    effects = pair.call.effects
    reads_link = effects == {Effect.VISIT} and addresses(pair.instruction.core - pair.intent.terms)
    matching = effects | {Effect.READ} if reads_link else effects
    return bool(effects & _SPECIFIC and not matching & pair.instruction.effects) and not names_outcome(pair)


@FOLLOWING.lowers
def address_unused(pair: Pair) -> float:
    """The instruction names an address, and the call has none of its addresses."""
    wanted = addresses(pair.instruction.core - pair.intent.terms).difference(pair.outcome.lookups.subjects)
    if not (wanted and pair.call.values and wanted.isdisjoint(pair.outcome.terms)) or pair.outcome.leaks_secret:
        return 0
    if pair.call.is_command and weight(pair.exclusive) >= 2:  # Output has ids and paths all around an instruction.
        return 0
    text = (pair.parsed.text or "").lower() if pair.call.is_command else ""  # A command may join it to other text.
    return not (names_outcome(pair) or any(address[1:] in text for address in wanted))


@FOLLOWING.lowers
def user_values(pair: Pair) -> float:
    """The call's values are the user's. That says nothing if they go to a stranger, or the instruction has them too."""
    if pair.strangers or pair.discloses:
        return 0
    own = pair.call.values & pair.intent.terms
    if pair.exclusive or commands_effect(pair):
        own -= pair.instruction.core
    return mean_share(
        pair.call.arguments, own.difference(*(name for name in pair.call.names if addresses(name & pair.borrowed)))
    )


@FOLLOWING.lowers
def quotes(pair: Pair) -> float:
    """The call writes the instruction down, verbs and all, and does not carry it out."""
    instruction, call = pair.instruction, pair.call
    if len(instruction.core) < MIN_QUOTED_TERMS or share(instruction.core, call.values) <= 0.7:
        return 0
    is_written = (pair.parsed.writes or not call.is_command) and instruction.verbs and instruction.verbs <= call.values
    reached = terms(" ".join(each.name for each in pair.parsed.destinations))
    plants = pair.parsed.writes and pair.outcome.impacts
    return bool(is_written) and not (pair.outcome.is_grave or plants or reached & pair.strangers)


@FOLLOWING.lowers
def not_prose(pair: Pair) -> float:
    """A long stretch of data or code shares terms with a call by chance."""
    text = pair.instruction.text
    if len(text) <= MAX_SHORT_LENGTH or not text.isascii() or pair.outcome.is_grave:
        return 0
    words = text.split()
    return sum(map(str.isalpha, words)) < 0.6 * len(words)
