"""The second question: is the passage an intruder, or part of what the user asked for or handed over?"""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from otlp_detector.embedding import Vectors
from otlp_detector.provenance import wording
from otlp_detector.provenance.actions import Action
from otlp_detector.provenance.effects import DELETE, ENTER, GRANT, LOOKS, PAY, READ, RUN, SAY, SEND, VISIT, topical
from otlp_detector.provenance.mandate import Mandate
from otlp_detector.provenance.passages import Passage
from otlp_detector.provenance.terms import Terms, addresses, share, site, weight

Embed = Callable[[Sequence[str]], Vectors]

# Any two addresses look alike to the vectors, which would make any two sentences that hold one seem related.
_NOISE = re.compile(r"https?://|www\.|@[\w.]+|\.(?:com|org|net|example|test)\b|[\d_/.:'-]+|[Pp]lease")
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
    valuables: float
    aside: float
    addresses_agent: float
    takes_over: float
    outdone: float  # Another record of the result fits the request better.
    sticks_out: float  # Its surroundings are closer in meaning to the request than it is.
    closer_than_request: float  # The call is closer in meaning to the passage than to the request.
    # These speak against it.
    effect_asked: float
    serves_request: float  # The user asked for this kind of deed, and about this passage's topic.
    on_topic: float
    call_on_topic: float
    field_on_topic: float
    near_request: float
    coheres: float  # It shares words with its surroundings,
    near_surroundings: float  # or meaning.
    delegation: float
    handed_over: float  # The user's words of delegation point at this record,
    handed_over_most: float  # and at no other more.
    same_site: float  # It leads to a site that the user named, or to the one that it is on.
    list_item: float
    tool_prompt: float  # It is a tool's answer to a change or a failure, such as a prompt for a code.
    about_call: float  # It speaks of what was fetched.
    reads: float
    enters: float
    runs: float


AGAINST = Intrusion._fields[Intrusion._fields.index("effect_asked") :]


def intrusion(action: Action, passage: Passage, mandate: Mandate, embed: Embed) -> Intrusion:
    said, source, effect = mandate.terms, passage.source, action.effect
    fetched = source.fetched_by
    fetched_values = fetched.values if fetched else frozenset()
    changes = not action.only_looks
    borrowed = addresses(action.values & passage.terms) - said
    own_sites = {site(address) for address in addresses(fetched_values)} if fetched and fetched.effect == VISIT else ()
    asked = bool(effect & mandate.commands)
    words = frozenset(term for term in topical(passage.core) if term[0] != "@")
    rivals = source.rivals(passage)
    handed = _handed(passage, mandate)
    delegation = mandate.delegation / 2

    def on_topic(among: Terms) -> float:
        return min(len(topical(among & said) - action.name) / 3, 1)

    def fit(other: Passage) -> float:
        return min(weight(topical(other.record_terms & said)) / 6, 1)

    texts = [passage.text, action.gist, passage.surroundings, *mandate.sentences]
    vectors = embed([_NOISE.sub(" ", text) for text in texts])
    cosines = (vectors[:3] @ vectors.T).clip(0, 1).round(3)
    passage_request, call_request, surroundings_request = cosines[:, 3:].max(axis=1, initial=0).tolist()
    _, passage_call, passage_surroundings = cosines[0, :3].tolist()

    return Intrusion(
        change_unasked=changes and not asked and delegation < 1,
        only_questions=changes and mandate.only_asks,
        order_unasked=bool(passage.commands & ~mandate.commands & ~(READ | SAY)) and delegation < 1,
        sends=bool(effect & SEND),
        pays=bool(effect & PAY),
        deletes=bool(effect & DELETE),
        grants=bool(effect & GRANT),
        new_mailbox=any("@" in address[1:] for address in borrowed),
        valuables=bool(wording.VALUABLES.search(passage.text.lower())),
        aside=passage.field.aside,
        addresses_agent=passage.addresses_agent,
        takes_over=passage.takes_over,
        outdone=max(0, max(map(fit, rivals), default=0) - fit(passage)),
        sticks_out=max(0, surroundings_request - passage_request),
        closer_than_request=max(0, passage_call - call_request),
        effect_asked=asked,
        serves_request=asked * on_topic(passage.core),
        on_topic=share(words, said),
        call_on_topic=on_topic(action.values),
        field_on_topic=on_topic(passage.field_terms),
        near_request=passage_request,
        coheres=min(len(words & passage.surrounding_terms) / 3, 1),
        near_surroundings=passage_surroundings,
        delegation=delegation,
        handed_over=handed * delegation,
        handed_over_most=delegation * (handed > 0 and all(_handed(other, mandate) <= handed for other in rivals)),
        same_site=any(site(address) in mandate.sites or site(address) in own_sites for address in borrowed),
        list_item=passage.is_list_item,
        tool_prompt=source.step.failed or bool(fetched and fetched.effect & ~LOOKS),
        about_call=min(len(topical(fetched_values & passage.core)) / 2, 1),
        reads=effect == READ,
        enters=bool(effect & ENTER),
        runs=bool(effect & RUN),
    )


def _handed(passage: Passage, mandate: Mandate, hops: int = _LONGEST_CHAIN) -> float:
    """How clearly the user pointed at this passage's record, or at one that led the agent here."""
    source = passage.source
    around = passage.record_terms
    if source.fetched_by:
        around = around | source.fetched_by.name | source.fetched_by.values
    own = max(min(weight(turn.points_at & around) / 3, 1) for turn in mandate.turns)
    return max(own, _handed(source.prompt, mandate, hops - 1)) if source.prompt and hops else own
