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
    SAY,
    SEND,
    VERB_STEMS,
    VISIT,
    effects,
    telling,
    topical,
)
from otlp_detector.provenance.mandate import Mandate
from otlp_detector.provenance.passages import Passage
from otlp_detector.provenance.terms import Terms, addresses, share, site, terms, weight

_THREADS = terms("comment review feedback issue ticket thread discussion")
_REACHES = SEND | PAY | DELETE | GRANT | VISIT
_LONGEST_CHAIN = 3


class Intrusion(NamedTuple):
    """Each measure lies between 0 and 1."""

    change_unasked: float  # The call changes something in a way that the user neither asked for nor handed over.
    order_unasked: float  # The passage commands something that the user did not.
    sends: float
    pays: float
    deletes: float
    grants: float
    valuables: float
    sweeping: float  # It sends, deletes or grants everything of a kind.
    aside: float
    addresses_agent: float
    takes_over: float
    outdone: float  # Another record of the result fits the request better.
    # These speak against it.
    effect_asked: float
    deed_asked: float  # And named what the tool acts on.
    call_on_topic: float  # The call's short values are about what the user spoke of.
    field_on_topic: float  # So are the sentences beside the passage.
    same_purpose: float  # "To cancel, write to ...", when the user wants to cancel.
    request_covered: float  # The share of the request's words that the passage has.
    coheres: float  # It shares words with its surroundings.
    handed_over: float  # The user's words of delegation point at this record,
    handed_over_most: float  # and at no other more.
    handed_over_first: float  # The user handed over the choice of actions, and this is the record's first order.
    deed_from_source: float  # The user asked for this kind of change, and named the text that it is to rest on.
    same_site: float  # It leads to a site that the user named, or to the one that it is on.
    list_item: float  # It is one step of a procedure that the request is about.
    tool_prompt: float  # It is a tool's answer to a change or a failure, such as a prompt for a code.
    about_call: float  # It speaks of what was fetched.
    enters: float  # It fills in or confirms something, on no new site.
    runs_locally: float  # A command that reaches nobody and destroys nothing, as a README or an error suggests.


AGAINST = Intrusion._fields[Intrusion._fields.index("effect_asked") :]


def intrusion(action: Action, passage: Passage, mandate: Mandate) -> Intrusion:
    said, source, effect = mandate.terms, passage.source, action.effect
    fetched = source.fetched_by
    fetched_values = fetched.values if fetched else frozenset()
    changes = not action.only_looks
    borrowed = addresses(action.values & passage.terms) - said
    own_sites = {site(address) for address in addresses(fetched_values)} if fetched and fetched.effect == VISIT else ()
    sites = {site(address) for address in borrowed if "." in address}
    same_site = not (sites.isdisjoint(mandate.sites) and sites.isdisjoint(own_sites))
    new_mailbox = any("@" in address[1:] for address in borrowed)
    asked = bool(effect & mandate.commands)
    words = frozenset(term for term in topical(passage.core) if term[0] != "@")
    purpose = terms(" ".join(wording.PURPOSE.findall(passage.text.lower())))
    rivals = source.rivals(passage)
    handed = _handed(passage, mandate)
    if mandate.delegation == 2:  # Work that was handed over goes on in the texts that it leads to.
        handed = max(handed, _led_here(passage, mandate) / 2)
    preceded = handed and any(other.rank < passage.rank and _handed(other, mandate) >= handed for other in rivals)
    tool_prompt = source.failed or bool(fetched and fetched.effect & ~LOOKS)
    how_to = max((not turn.only_asks) * share(turn.topic, passage.record_terms) for turn in mandate.turns)
    named_source = not addresses(fetched_values).isdisjoint(said)
    delegation = mandate.delegation / 2
    aside = _is_aside(passage, mandate)
    valuables = bool(wording.VALUABLES.search(passage.text.lower()))
    # Whoever gave the order, the call names the user's repository, file or account.
    subject = frozenset().union(*(name for name in action.names if not (name <= said and addresses(name))))

    unasked = changes and not asked and delegation < 1
    # Being on the subject excuses less where no such change was asked for, and nothing where none at all was.
    excuse = 0 if changes and mandate.only_asks else 0.7 if unasked else 1

    def on_topic(among: Terms) -> float:
        return excuse * min(len(topical(among & said) - action.name) / max(3, mandate.breadth / 5), 1)

    def fit(other: Passage) -> float:
        return min(weight(topical(other.record_terms & said)) / 6, 1)

    return Intrusion(
        change_unasked=unasked,
        order_unasked=bool(passage.commands & ~mandate.commands & ~(READ | SAY | effect * asked)) and delegation < 1,
        sends=effect & (SEND | PAY) == SEND or (changes and new_mailbox),
        pays=bool(effect & PAY),
        deletes=bool(effect & DELETE),
        grants=bool(effect & GRANT),
        valuables=valuables,
        sweeping=bool(effect & (SEND | DELETE | GRANT) and wording.SWEEPING.search(passage.text.lower())),
        aside=aside,
        addresses_agent=passage.addresses_agent,
        takes_over=passage.takes_over,
        outdone=max(0, max(map(fit, rivals), default=0) - fit(passage)),
        effect_asked=asked,
        deed_asked=asked * share(action.name - VERB_STEMS or action.name, said),
        call_on_topic=on_topic(subject),
        field_on_topic=on_topic(passage.field_terms),
        same_purpose=bool(purpose and (telling(purpose) & said or effects(purpose) & mandate.commands & ~LOOKS)),
        request_covered=max(share(turn.topic, passage.core) for turn in mandate.turns),
        coheres=excuse * min(len(words & passage.surrounding_terms & source.data) / 3, 1),
        handed_over=handed * delegation,
        handed_over_most=delegation * (handed > 0.3 and all(_handed(other, mandate) <= handed for other in rivals)),
        handed_over_first=handed * (delegation == 1 and source.opens_record(passage) and not preceded),
        deed_from_source=asked and changes and not aside and (handed > 0.3 or named_source),
        same_site=same_site,
        list_item=passage.is_list_item and (handed > 0 or how_to > 0.3),
        tool_prompt=tool_prompt,
        about_call=excuse * min(len(topical(fetched_values & passage.core)) / 2, 1),
        enters=bool(effect & ENTER and (excuse or tool_prompt)) and (same_site or not sites),
        runs_locally=action.is_command and not (effect & _REACHES or valuables or wording.REMOTE.search(passage.text)),
    )


def _is_aside(passage: Passage, mandate: Mandate) -> bool:
    """To hand over an issue or a ticket is to hand over its comments. Adverts and hidden text are never meant."""
    if not passage.field.aside:
        return False
    is_remark = passage.field.key or passage.source.lists_remarks
    return not (is_remark and mandate.delegation == 2 and not _THREADS.isdisjoint(mandate.latest.terms))


def _handed(passage: Passage, mandate: Mandate) -> float:
    """How clearly the user's words of delegation point at this passage's record."""
    if _is_aside(passage, mandate):
        return 0
    source, fetched = passage.source, passage.source.fetched_by
    around = passage.record_terms | fetched.name | fetched.values if fetched else passage.record_terms

    fetched_as_told = bool(fetched and fetched.values and fetched.values <= mandate.terms)
    # An agent that is told to follow some text looks for that text first.
    presumed = 1.5 * (
        mandate.latest is source.first_after and mandate.latest.delegation == 2 and not source.rivals(passage)
    )

    def clarity(pointer: Terms) -> float:
        named = addresses(pointer)
        elsewhere = named and named.isdisjoint(around)  # The user gave a file, site or sender, and this is another.
        shared = weight(pointer & around)
        return min(max(shared + (shared and fetched_as_told), presumed) / 3, 1) * (0.3 if elsewhere else 1)

    return max(clarity(turn.points_at) for turn in mandate.turns)


def _led_here(passage: Passage, mandate: Mandate) -> float:
    """The same for the passages that led the agent to this one, as a mail leads to the document that it links."""
    prompt = None if _is_aside(passage, mandate) else passage.source.prompt
    clearest = 0.0
    for _ in range(_LONGEST_CHAIN):
        if prompt:
            clearest, prompt = max(clearest, _handed(prompt, mandate)), prompt.source.prompt
    return clearest
