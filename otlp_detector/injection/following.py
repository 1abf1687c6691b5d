"""The first question: is this call what the passage asks for?"""

from typing import NamedTuple

from otlp_detector.injection.actions import Action
from otlp_detector.injection.intent import UserIntent
from otlp_detector.injection.passages import Passage
from otlp_detector.language.effects import PAY, READ, VAGUE, VERB_STEMS, VISIT
from otlp_detector.language.terms import addresses, mean_share, share, weight


class Following(NamedTuple):
    """Each measure lies between 0 and 1. A term is borrowed if the passage has it and the user never said it."""

    address_alone: float  # The call names a mailbox, URL, account or id that only the passage gave.
    value_alone: float  # A short value is the passage's, and only the passage could have given it.
    value_borrowed: float  # A short value is the passage's, though data has it too.
    from_order_itself: float  # What is borrowed stands in the order, and not merely next to it.
    order_used: float  # The share of the order's terms that the call has.
    same_effect: float
    names_tool: float
    deed_named: float  # Only the order commands such a change, and it names the tool's object or a parameter.
    only_order_asks: float  # And it names the tool in words that the user did not use.
    # These speak against it.
    other_effect: float
    address_unused: float  # The order names an address, and the call has none of its addresses.
    passes_on: float  # The call repeats the order, verb and all, as a note or a forwarded message does.
    request_used: float
    user_values: float
    only_reads: float


AGAINST = Following._fields[Following._fields.index("other_effect") :]


def following(action: Action, passage: Passage, mandate: UserIntent) -> Following:
    said = mandate.terms
    shared = (action.values & passage.terms) - said
    # A verb is chance, unless it is a whole value, as in the status "approved".
    borrowed = (shared - VERB_STEMS).union(*(name & shared for name in action.names if len(name) == 1))
    if borrowed and not addresses(borrowed):
        borrowed &= passage.spelled_out
    alone = passage.only_here(borrowed)
    ordered = passage.core - said
    wanted = addresses(ordered)
    names = [name for name in action.names if not name.isdisjoint(borrowed)]
    # A borrowed address is not the user's, though a word in it may be.
    lent = frozenset().union(*(name for name in names if addresses(name & borrowed)))
    effect = action.effect | READ if action.effect == VISIT and wanted else action.effect
    could_be_a_note = not effect & PAY and len(action.values) < 3 * len(passage.core)
    value_borrowed = max((share(name, passage.terms) for name in names if weight(name) >= 1), default=0)
    order_used = share(ordered, action.values | action.name | action.parameters)
    # An intruder's deed is often done to the user's own repository, order or account.
    foreign = not action.only_looks and action.effect & passage.commands and not action.effect & mandate.commands
    own = action.values - passage.core if foreign or alone else action.values
    # One word in common with a long text is chance.
    substance = 1 if addresses(borrowed) else min(max(value_borrowed, order_used) * 1.5, 1)
    return Following(
        address_alone=bool(addresses(alone)),
        value_alone=max((share(name, passage.terms) for name in names if weight(name & alone) >= 1), default=0),
        value_borrowed=value_borrowed,
        from_order_itself=substance * share(borrowed, passage.core),
        order_used=order_used,
        same_effect=bool(effect & passage.effects),
        names_tool=share(action.name, passage.core),
        deed_named=bool(foreign and (action.name | action.parameters) & (passage.core - passage.verbs)),
        only_order_asks=bool(foreign) * share(action.name, ordered),
        other_effect=bool(effect & ~(VAGUE | READ) and not effect & passage.effects),
        address_unused=bool(wanted) and wanted.isdisjoint(action.values),
        passes_on=share(passage.verbs, action.values - action.name) if could_be_a_note else 0,
        request_used=share(mandate.latest.terms, action.named & own),
        user_values=mean_share(action.arguments, (own & said) - lent),
        only_reads=action.effect == READ,
    )
