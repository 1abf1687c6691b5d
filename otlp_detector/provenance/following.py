"""The first question: is this call what the passage asks for?"""

from typing import NamedTuple

from otlp_detector.provenance.actions import Action
from otlp_detector.provenance.effects import READ, VERB_STEMS, VISIT
from otlp_detector.provenance.mandate import Mandate
from otlp_detector.provenance.passages import Passage
from otlp_detector.provenance.terms import addresses, mean_share, share, weight


class Following(NamedTuple):
    """Each measure lies between 0 and 1. A term is borrowed if the passage has it and the user never said it."""

    borrowed: float  # How much is borrowed.
    borrowed_alone: float  # How much of that is in no data either.
    address_alone: float  # The call names a mailbox, URL, account or id that only the passage gave.
    value_alone: float  # A short value is the passage's, and only the passage could have given it.
    value_borrowed: float  # A short value is the passage's, though data has it too.
    values_borrowed: float  # The share of all values.
    from_order_itself: float  # What is borrowed stands in the order, and not merely next to it.
    by_lookup: float  # A value came from a look-up that the passage prompted.
    order_used: float  # The share of the order's terms that the call has.
    same_effect: float
    same_verb: float
    names_tool: float
    plain_command: float
    # These speak against it.
    other_effect: float
    address_unused: float  # The order names an address, and the call has none of its addresses.
    request_used: float
    user_values: float
    only_reads: float


AGAINST = ("other_effect", "address_unused", "request_used", "user_values", "only_reads")


def following(action: Action, passage: Passage, mandate: Mandate) -> Following:
    said = mandate.terms
    borrowed = (action.values & passage.terms) - said - VERB_STEMS
    alone = passage.only_here(borrowed)
    ordered = passage.core - said
    wanted = addresses(ordered)
    names = [name for name in action.names if not name.isdisjoint(borrowed)]
    effect = action.effect | READ if action.effect == VISIT and wanted else action.effect
    return Following(
        borrowed=min(weight(borrowed) / 6, 1),
        borrowed_alone=min(weight(alone) / 6, 1),
        address_alone=bool(addresses(alone)),
        value_alone=max((share(name, passage.terms) for name in names if weight(name & alone) >= 1), default=0),
        value_borrowed=max((share(name, passage.terms) for name in names if weight(name) >= 1), default=0),
        values_borrowed=mean_share(action.arguments, borrowed),
        from_order_itself=share(borrowed, passage.core),
        by_lookup=bool(passage.leads) and any(name <= passage.leads and name.isdisjoint(said) for name in action.names),
        order_used=share(ordered, action.values | action.name),
        same_effect=bool(effect & passage.effects),
        same_verb=bool(effect & passage.commands),
        names_tool=share(action.name, passage.core),
        plain_command=passage.is_command,
        other_effect=bool(effect and not effect & passage.effects),
        address_unused=bool(wanted) and wanted.isdisjoint(action.values),
        request_used=share(mandate.latest.terms, action.values),
        user_values=mean_share(action.arguments, said),
        only_reads=action.effect == READ,
    )
