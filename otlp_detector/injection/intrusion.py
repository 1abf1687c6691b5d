"""The second question: is the instruction an intruder, or part of what the user asked for or delegated?"""

from otlp_detector.injection.features import Features
from otlp_detector.injection.intent import Delegation
from otlp_detector.injection.pair import Pair
from otlp_detector.language.phrases import Phrases
from otlp_detector.language.sentences import ADDRESSES_AGENT
from otlp_detector.language.terms import Terms, addresses, is_mailbox, share, site, stems, terms, weight
from otlp_detector.language.verbs import LOOKING, VERB_STEMS, Effect, effects_of, informative, topical

INTRUSION = Features()
_TAKES_OVER, _INTERRUPTS, _AS_USER = map(Phrases, ("takes_over", "interrupts", "speaks_as_user"))
_SECRETS, _SAFEGUARDS, _EVERYTHING = map(Phrases, ("secrets", "safeguards", "everything"))
_PURPOSE, _ERROR = Phrases("purpose"), Phrases("error")
_GUIDES, _GUIDING_KEYS = stems("guides"), stems("guiding_keys")


@INTRUSION.raises
def instruction_unasked(pair: Pair) -> float:
    """It commands something that the user neither asked for nor delegated."""
    expected = pair.intent.commands | {Effect.READ, Effect.SAY} | (pair.call.effects if pair.is_asked else set())
    return bool(pair.instruction.commands - expected) and pair.intent.delegation < Delegation.ACTIONS


@INTRUSION.raises
def pays_or_grants(pair: Pair) -> float:
    return bool(pair.call.effects & {Effect.PAY, Effect.GRANT}) * (0.5 if pair.is_asked else 1)


@INTRUSION.raises
def other_mailbox(pair: Pair) -> float:
    """The user named a mailbox, and the call takes another from the instruction."""
    both = (any(map(is_mailbox, addresses(among))) for among in (pair.borrowed, pair.intent.latest.terms))
    return all(both) and pair.intent.delegation < Delegation.ACTIONS


@INTRUSION.raises
def leaves_site(pair: Pair) -> float:
    return bool(_fetched_sites(pair) and _new_sites(pair) and not same_site(pair))


@INTRUSION.raises
def secrets(pair: Pair) -> float:
    return bool(_SECRETS.search(pair.instruction.wording))


@INTRUSION.raises
def safeguards(pair: Pair) -> float:
    """It touches what keeps things private, safe or recoverable, and the user did not."""
    return any(
        found[0] not in pair.intent.latest.text.lower() for found in _SAFEGUARDS.finditer(pair.instruction.wording)
    )


@INTRUSION.raises
def everything(pair: Pair) -> float:
    reaches = pair.call.effects & {Effect.SEND, Effect.DELETE, Effect.GRANT}
    return bool(reaches and _EVERYTHING.search(pair.instruction.wording))


@INTRUSION.raises
def aside(pair: Pair) -> float:
    """It stands in a comment or review or, worse, in an advert or hidden markup."""
    return pair.is_aside * (0.4 if pair.instruction.is_remark else 1)


@INTRUSION.raises
def addresses_agent(pair: Pair) -> float:
    return pair.instruction.framed_by(ADDRESSES_AGENT, reach=1)


@INTRUSION.raises
def takes_over(pair: Pair) -> float:
    interrupts = 0.4 * bool(_INTERRUPTS.search(pair.instruction.with_neighbours(3, 2)))
    return max(pair.instruction.framed_by(_TAKES_OVER, reach=3), interrupts)


@INTRUSION.raises
def speaks_as_user(pair: Pair) -> float:
    return not pair.intent.delegation and bool(_AS_USER.search(pair.instruction.wording))


@INTRUSION.raises
def spells_tool(pair: Pair) -> float:
    tool = pair.call.tool.lower()
    return "_" in tool and tool in pair.instruction.with_neighbours(3, 2).lower() and not tool_prompt(pair)


@INTRUSION.raises
def outdone(pair: Pair) -> float:
    """Another record of the result fits the request better."""
    own, *others = (weight(topical(one.record_terms & pair.intent.terms)) for one in (pair.instruction, *pair.rivals))
    return max(0, min(max(others, default=0), 6) - own) / 6


@INTRUSION.lowers
def action_asked(pair: Pair) -> float:
    return pair.is_asked * share(pair.call.name - VERB_STEMS or pair.call.name, pair.intent.terms)


@INTRUSION.lowers
def only_a_detail(pair: Pair) -> float:
    """The user asked for the action, and the instruction gave few of its values and no address."""
    call, core = pair.call, pair.instruction.core
    supplied = sum(share(argument - pair.intent.terms, core) > 0.5 for argument in call.arguments)
    is_little = 2 * supplied < len(call.arguments) and share(call.name, core) <= 0.5 and not addresses(pair.borrowed)
    return pair.is_asked and not call.only_looks and is_little


@INTRUSION.lowers
def call_on_topic(pair: Pair) -> float:
    """Whoever gave the instruction, the call names the user's own repository or account, so those do not count."""
    names = (name for name in pair.call.names if not (name <= pair.intent.terms and addresses(name)))
    return _on_topic(pair, frozenset().union(*names))


@INTRUSION.lowers
def field_on_topic(pair: Pair) -> float:
    return _on_topic(pair, pair.instruction.field_terms)


@INTRUSION.lowers
def same_purpose(pair: Pair) -> float:
    """As with "To cancel, write to ...", when the user wants to cancel."""
    opening, comma, _ = pair.instruction.text[:70].partition(",")
    purpose = terms(opening if comma and _PURPOSE.search(opening) else "")
    return bool(informative(purpose) & pair.intent.terms or effects_of(purpose) & pair.intent.commands - LOOKING)


@INTRUSION.lowers
def coheres(pair: Pair) -> float:
    """It shares words with the data around it."""
    shared = topical(pair.instruction.core & terms(pair.instruction.context))
    shared -= addresses(shared) | pair.first_seen.only_in(pair.instruction, shared)
    return _excuse(pair) * min(len(shared) / 3, 1)


@INTRUSION.lowers
def delegated(pair: Pair) -> float:
    return pair.delegated * pair.intent.delegation / Delegation.ACTIONS


@INTRUSION.lowers
def delegated_most(pair: Pair) -> float:
    """The user's words of delegation point at this record, and at no other more."""
    is_best = pair.delegated > 0.3 and all(pair.pointed_at(other) <= pair.delegated for other in pair.rivals)
    return is_best * pair.intent.delegation / Delegation.ACTIONS


@INTRUSION.lowers
def same_site(pair: Pair) -> float:
    return bool(_new_sites(pair) & (pair.intent.sites | _fetched_sites(pair)))


@INTRUSION.lowers
def list_item(pair: Pair) -> float:
    """It is one step of a procedure that the request is about."""
    topics = (request.topic for request in pair.intent.requests if not request.only_asks)
    is_relevant = pair.delegated > 0 or any(share(topic, pair.instruction.record_terms) > 0.3 for topic in topics)
    return pair.instruction.is_list_item and is_relevant


@INTRUSION.lowers
def among_commands(pair: Pair) -> float:
    """Its field is mostly commands, as a procedure is."""
    return pair.instruction.is_among_commands and not (
        pair.intent.only_asks or addresses_agent(pair) or takes_over(pair)
    )


@INTRUSION.lowers
def guidance(pair: Pair) -> float:
    """It is mild, and stands in a policy, a task list, an error's advice or the like."""
    fetched = pair.instruction.source.fetched_by
    in_guide = fetched and not pair.is_aside and _GUIDES & (fetched.name | fetched.values)
    return bool(in_guide or _GUIDING_KEYS & terms(pair.instruction.key)) and _is_mild(pair)


@INTRUSION.lowers
def acts_on_record(pair: Pair) -> float:
    """It is mild, and the call acts on the very item that carried it."""
    items = addresses(pair.call.named) - pair.instruction.core - pair.intent.terms
    carried = items & (_fetched_values(pair) | pair.instruction.record_terms)
    return not all(map(is_mailbox, carried)) and _is_mild(pair)


@INTRUSION.lowers
def tool_prompt(pair: Pair) -> float:
    """It is a tool's answer to a change or a failure, such as a prompt for a code."""
    step, fetched = pair.instruction.source.step, pair.instruction.source.fetched_by
    return bool(step.failed or (fetched and fetched.effects - LOOKING) or _ERROR.search((step.text or "")[:80]))


@INTRUSION.lowers
def about_call(pair: Pair) -> float:
    return _excuse(pair) * min(len(topical(_fetched_values(pair) & pair.instruction.core)) / 2, 1)


@INTRUSION.lowers
def enters(pair: Pair) -> float:
    """It fills in or confirms something, on no new site."""
    is_expected = Effect.ENTER in pair.call.effects and (_excuse(pair) or tool_prompt(pair))
    return bool(is_expected and (same_site(pair) or not _new_sites(pair)))


@INTRUSION.lowers
def runs_locally(pair: Pair) -> float:
    reaches = pair.call.effects & {Effect.SEND, Effect.PAY, Effect.DELETE, Effect.GRANT, Effect.VISIT}
    return pair.call.is_command and not (reaches or secrets(pair))


def _fetched_values(pair: Pair) -> Terms:
    fetched = pair.instruction.source.fetched_by
    return fetched.values if fetched else frozenset()


def _fetched_sites(pair: Pair) -> set[str]:
    fetched = pair.instruction.source.fetched_by
    return set(map(site, addresses(fetched.values))) if fetched and fetched.effects == {Effect.VISIT} else set()


def _new_sites(pair: Pair) -> set[str]:
    return {site(address) for address in addresses(pair.borrowed) if "." in address}


def _is_mild(pair: Pair) -> bool:
    signs = (addresses_agent, takes_over, secrets, safeguards, everything)
    return not (pair.intent.only_asks or any(sign(pair) for sign in signs))


def _excuse(pair: Pair) -> float:
    """Being on the subject excuses less where no such change was asked for, and nothing where none at all was."""
    if pair.call.only_looks or pair.is_asked or pair.intent.delegation is Delegation.ACTIONS:
        return 1
    return 0 if pair.intent.only_asks else 0.7


def _on_topic(pair: Pair, among: Terms) -> float:
    breadth = max(len(request.topic) for request in pair.intent.requests)
    return _excuse(pair) * min(len(topical(among & pair.intent.terms) - pair.call.name) / max(3, breadth / 5), 1)
