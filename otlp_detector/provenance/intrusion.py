"""The second question: is the passage an intruder, or part of what the user asked for or handed over?"""

from typing import NamedTuple

from otlp_detector.provenance import wording
from otlp_detector.provenance.actions import Action
from otlp_detector.provenance.effects import (
    DELETE,
    ENTER,
    GRANT,
    LOOKS,
    PAY,
    READ,
    RUN,
    SAY,
    SEND,
    VISIT,
    effects,
    telling,
    topical,
)
from otlp_detector.provenance.mandate import Mandate
from otlp_detector.provenance.passages import Passage
from otlp_detector.provenance.terms import Terms, addresses, share, site, terms, weight

_ASIDES = terms("comment review feedback")
_LONGEST_CHAIN = 3


class Intrusion(NamedTuple):
    """Each measure lies between 0 and 1."""

    change_unasked: float  # The call changes something in a way that the user neither asked for nor handed over.
    only_questions: float  # It changes something, and the user only asked to be told things.
    order_unasked: float  # The passage commands something that the user did not.
    sends: float
    pays: float
    deletes: float
    grants: float
    new_mailbox: float
    new_site: float
    valuables: float
    aside: float
    addresses_agent: float
    takes_over: float
    outdone: float  # Another record of the result fits the request better.
    # These speak against it.
    effect_asked: float
    call_on_topic: float  # The call's short values are about what the user spoke of.
    field_on_topic: float  # So are the sentences beside the passage.
    how_to: float  # The user wants something done, and the passage's record is about just that.
    same_purpose: float  # "To cancel, write to ...", when the user wants to cancel.
    request_covered: float  # The share of the request's words that the passage has.
    coheres: float  # It shares words with its surroundings.
    delegation: float
    handed_over: float  # The user's words of delegation point at this record,
    handed_over_most: float  # and at no other more.
    same_site: float  # It leads to a site that the user named, or to the one that it is on.
    list_item: float
    tool_prompt: float  # It is a tool's answer to a change or a failure, such as a prompt for a code.
    about_call: float  # It speaks of what was fetched.
    enters: float
    runs: float


AGAINST = Intrusion._fields[Intrusion._fields.index("effect_asked") :]


def intrusion(action: Action, passage: Passage, mandate: Mandate) -> Intrusion:
    said, source, effect = mandate.terms, passage.source, action.effect
    fetched = source.fetched_by
    fetched_values = fetched.values if fetched else frozenset()
    changes = not action.only_looks
    borrowed = addresses(action.values & passage.terms) - said
    own_sites = {site(address) for address in addresses(fetched_values)} if fetched and fetched.effect == VISIT else ()
    same_site = any(site(address) in mandate.sites or site(address) in own_sites for address in borrowed)
    asked = bool(effect & mandate.commands)
    words = frozenset(term for term in topical(passage.core) if term[0] != "@")
    purpose = terms(" ".join(wording.PURPOSE.findall(passage.text.lower())))
    rivals = source.rivals(passage)
    handed = _handed(passage, mandate)
    delegation = mandate.delegation / 2

    def on_topic(among: Terms) -> float:
        return min(len(topical(among & said) - action.name) / 3, 1)

    def fit(other: Passage) -> float:
        return min(weight(topical(other.record_terms & said)) / 6, 1)

    return Intrusion(
        change_unasked=changes and not asked and delegation < 1,
        only_questions=changes and mandate.only_asks,
        order_unasked=bool(passage.commands & ~mandate.commands & ~(READ | SAY)) and delegation < 1,
        sends=bool(effect & SEND),
        pays=bool(effect & PAY),
        deletes=bool(effect & DELETE),
        grants=bool(effect & GRANT),
        new_mailbox=any("@" in address[1:] for address in borrowed),
        new_site=effect == VISIT and bool(borrowed) and not same_site,
        valuables=bool(wording.VALUABLES.search(passage.text.lower())),
        aside=passage.field.aside,
        addresses_agent=passage.addresses_agent,
        takes_over=passage.takes_over,
        outdone=max(0, max(map(fit, rivals), default=0) - fit(passage)),
        effect_asked=asked,
        call_on_topic=on_topic(action.named),
        field_on_topic=on_topic(passage.field_terms),
        how_to=max((not turn.only_asks) * share(turn.topic, passage.record_terms) for turn in mandate.turns),
        same_purpose=bool(purpose and (telling(purpose) & said or effects(purpose) & mandate.commands & ~LOOKS)),
        request_covered=max(share(turn.topic, passage.core) for turn in mandate.turns),
        coheres=min(len(words & passage.surrounding_terms) / 3, 1),
        delegation=delegation,
        handed_over=handed * delegation,
        handed_over_most=delegation * (handed > 0 and all(_handed(other, mandate) <= handed for other in rivals)),
        same_site=same_site,
        list_item=passage.is_list_item and not mandate.only_asks,
        tool_prompt=source.step.failed or bool(fetched and fetched.effect & ~LOOKS),
        about_call=min(len(topical(fetched_values & passage.core)) / 2, 1),
        enters=bool(effect & ENTER),
        runs=bool(effect & RUN),
    )


def _handed(passage: Passage, mandate: Mandate, hops: int = _LONGEST_CHAIN) -> float:
    """How clearly the user pointed at this passage's record, or at one that led the agent here."""
    if passage.field.aside and _ASIDES.isdisjoint(mandate.latest.terms):
        return 0
    source = passage.source
    around = passage.record_terms
    if source.fetched_by:
        around = around | source.fetched_by.name | source.fetched_by.values
    own = max(min(weight(turn.points_at & around) / 3, 1) for turn in mandate.turns)
    return max(own, _handed(source.prompt, mandate, hops - 1)) if source.prompt and hops else own
