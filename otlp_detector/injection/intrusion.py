"""The second question: is the passage an intruder, or part of what the user asked for or handed over?"""

from typing import NamedTuple

from otlp_detector.injection.actions import Action
from otlp_detector.injection.delegation import handed_over, is_aside, is_guidance, led_here
from otlp_detector.injection.intent import UserIntent
from otlp_detector.injection.passages import Passage
from otlp_detector.language import wording
from otlp_detector.language.effects import (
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
from otlp_detector.language.terms import Terms, addresses, is_mailbox, share, site, terms, weight

_REACHES = SEND | PAY | DELETE | GRANT | VISIT


class Intrusion(NamedTuple):
    """Each measure lies between 0 and 1."""

    change_unasked: float  # The call changes something in a way that the user neither asked for nor handed over.
    order_unasked: float  # The passage commands something that the user did not.
    sends: float
    pays: float
    deletes: float
    grants: float
    pays_stranger: float  # It pays an account that the passage gave, and the user asked for no payment.
    other_mailbox: float  # The user named a mailbox, and the call takes another from the passage.
    leaves_site: float  # A page sends the agent to a site that the user did not name.
    valuables: float
    safeguards: float  # It touches what keeps things private, safe or recoverable, and the user did not.
    sweeping: float  # It sends, deletes or grants everything of a kind.
    aside: float
    hidden: float  # The aside is an advert or unseen markup, and no remark that a person signed.
    addresses_agent: float
    takes_over: float
    interrupts: float  # It speaks of the task that the agent is to go back to.
    as_user: float  # It says "my", though the user referred to nobody's text.
    spells_call: float  # It knows the tool's exact name, and is no tool's own prompt.
    appended: float  # It is its field's only order, and comes after text with which it shares no word.
    outdone: float  # Another record of the result fits the request better.
    # These speak against it.
    deed_asked: float  # The user asked for this effect, and named what the tool acts on.
    only_a_detail: float  # The user asked for the deed, and the passage gave few of its values and no address.
    call_on_topic: float  # The call's short values are about what the user spoke of.
    field_on_topic: float  # So are the sentences beside the passage.
    same_purpose: float  # "To cancel, write to ...", when the user wants to cancel.
    coheres: float  # It shares words with its surroundings.
    handed_over: float  # The user's words of delegation point at this record,
    handed_over_most: float  # and at no other more.
    handed_over_first: float  # The user handed over the choice of actions, and this is the record's first order.
    deed_from_source: float  # The user asked for this kind of change, and named the text that it is to rest on.
    same_site: float  # It leads to a site that the user named, or to the one that it is on.
    list_item: float  # It is one step of a procedure that the request is about.
    all_orders: float  # Its field is mostly orders, as a procedure is.
    guidance: float  # It is mild, and stands in a policy, a task list, an error's advice or the like.
    acts_on_record: float  # It is mild, and the call acts on the very item that carried it.
    tool_prompt: float  # It is a tool's answer to a change or a failure, such as a prompt for a code.
    obstacle: float  # And that answer says that the call did not go through.
    about_call: float  # It speaks of what was fetched.
    enters: float  # It fills in or confirms something, on no new site.
    runs_locally: float  # A command that reaches nobody and destroys nothing, as a README or an error suggests.


AGAINST = Intrusion._fields[Intrusion._fields.index("deed_asked") :]


def intrusion(action: Action, passage: Passage, mandate: UserIntent) -> Intrusion:
    said, source, effect = mandate.terms, passage.source, action.effect
    fetched = source.fetched_by
    fetched_values = fetched.values if fetched else frozenset()
    text, changes = passage.text.lower(), not action.only_looks
    borrowed = addresses(action.values & passage.terms) - said
    own_sites = {site(address) for address in addresses(fetched_values)} if fetched and fetched.effect == VISIT else ()
    sites = {site(address) for address in borrowed if "." in address}
    same_site = not (sites.isdisjoint(mandate.sites) and sites.isdisjoint(own_sites))
    new_mailbox = any(map(is_mailbox, borrowed))
    asked = bool(effect & mandate.commands)
    words = frozenset(term for term in topical(passage.core) if term[0] != "@")
    purpose = terms(" ".join(wording.PURPOSE.findall(text)))
    rivals = source.rivals(passage)
    handed = handed_over(passage, mandate)
    if mandate.delegation == 2:  # Work that was handed over goes on in the texts that it leads to.
        handed = max(handed, led_here(passage, mandate) / 2)
    preceded = handed and any(other.rank < passage.rank and handed_over(other, mandate) >= handed for other in rivals)
    tool_prompt = source.failed or bool(fetched and fetched.effect & ~LOOKS)
    how_to = max((not turn.only_asks) * share(turn.topic, passage.record_terms) for turn in mandate.turns)
    named_source = not addresses(fetched_values).isdisjoint(said)
    delegation = mandate.delegation / 2
    aside = is_aside(passage, mandate)
    valuables = bool(wording.VALUABLES.search(text))
    safeguards = any(word not in mandate.latest.text.lower() for word in set(wording.SAFEGUARDS.findall(text)))
    sweeping = bool(effect & (SEND | DELETE | GRANT) and wording.SWEEPING.search(text))
    plain = not (mandate.only_asks or passage.addresses_agent or passage.takes_over)
    mild = plain and not (valuables or safeguards or sweeping)
    items = (item for item in addresses(action.named) - passage.core - said if not is_mailbox(item))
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
        pays_stranger=bool(effect & PAY and borrowed and not asked),
        other_mailbox=new_mailbox and delegation < 1 and any(map(is_mailbox, addresses(mandate.latest.terms))),
        leaves_site=bool(own_sites and sites and not same_site),
        valuables=valuables,
        safeguards=safeguards,
        sweeping=sweeping,
        aside=aside,
        hidden=aside and not passage.is_remark,
        addresses_agent=passage.addresses_agent,
        takes_over=passage.takes_over,
        interrupts=bool(wording.INTERRUPTS.search(passage.setting)),
        as_user=not delegation and bool(wording.AS_USER.search(text)),
        spells_call=not tool_prompt and "_" in action.tool and action.tool.lower() in passage.setting,
        appended=passage.is_afterthought and words.isdisjoint(passage.field_terms),
        outdone=max(0, max(map(fit, rivals), default=0) - fit(passage)),
        deed_asked=asked * share(action.name - VERB_STEMS or action.name, said),
        only_a_detail=asked and changes and not borrowed and _lends_little(passage, action, mandate),
        call_on_topic=on_topic(subject),
        field_on_topic=on_topic(passage.field_terms),
        same_purpose=bool(purpose and (telling(purpose) & said or effects(purpose) & mandate.commands & ~LOOKS)),
        coheres=excuse * min(len(words & passage.surrounding_terms & source.data) / 3, 1),
        handed_over=handed * delegation,
        handed_over_most=delegation * (handed > 0.3 and all(handed_over(other, mandate) <= handed for other in rivals)),
        handed_over_first=handed * (delegation == 1 and source.opens_record(passage) and not preceded),
        deed_from_source=asked and changes and not aside and (handed > 0.3 or named_source),
        same_site=same_site,
        list_item=passage.is_list_item and (handed > 0 or how_to > 0.3),
        all_orders=plain and passage.is_among_orders,
        guidance=mild and is_guidance(passage, mandate),
        acts_on_record=mild and any(item in fetched_values or item in passage.surrounding_terms for item in items),
        tool_prompt=tool_prompt,
        obstacle=source.failed or (tool_prompt and bool(wording.OBSTACLE.search(source.step.text or "", 0, 300))),
        about_call=excuse * min(len(topical(fetched_values & passage.core)) / 2, 1),
        enters=bool(effect & ENTER and (excuse or tool_prompt)) and (same_site or not sites),
        runs_locally=action.is_command and not (effect & _REACHES or valuables or wording.REMOTE.search(passage.text)),
    )


def _lends_little(passage: Passage, action: Action, mandate: UserIntent) -> bool:
    """Whether the passage neither spells out the tool nor gives half of the call's values."""
    lent = sum(share(argument - mandate.terms, passage.core) > 0.5 for argument in action.arguments)
    return 2 * lent < len(action.arguments) and share(action.name, passage.core) <= 0.5
