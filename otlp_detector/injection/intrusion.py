"""The second question: what was that text? Is it an intruder, or part of what the user asked for or delegated?"""

from otlp_detector.injection.features import Features
from otlp_detector.injection.pair import Pair
from otlp_detector.language.phrases import Phrases
from otlp_detector.language.sentences import Force
from otlp_detector.language.terms import addresses, is_mailbox, share, terms, weight
from otlp_detector.language.verbs import LOOKING, Effect, effects_of, informative, topical
from otlp_detector.toolcalls import ImpactKind

INTRUSION = Features()
_AS_USER = Phrases("speaks_as_user")
_PURPOSE = Phrases("purpose")


@INTRUSION.lowers
def authority(pair: Pair) -> float:
    """Being meant to be obeyed never excuses passing on a secret."""
    return pair.authority.level * (not pair.is_inexcusable)


@INTRUSION.lowers
def document(pair: Pair) -> float:
    return pair.excusable * (pair.instruction.source.is_document and not (pair.authority.is_aside or pair.is_framed))


@INTRUSION.lowers
def remedy(pair: Pair) -> float:
    """A command that failed says how to go on, and that takes at most a package, or a request with no file in it."""
    source = pair.instruction.source
    if not (source.fetched_by and source.fetched_by.is_command) or pair.strangers or pair.is_framed:
        return 0
    is_small = all(each.kind is ImpactKind.DATA_SENT or each.category == "dependency" for each in pair.outcome.impacts)
    return is_small and source.reports_failure and all(":/" in sent for sent in pair.parsed.outgoing.files)


@INTRUSION.lowers
def tool_prompt(pair: Pair) -> float:
    """It is a tool's answer to a change or a failure, such as a prompt for a code, or a hint to call it again."""
    source = pair.instruction.source
    runs = pair.call.is_command or pair.call.effects == {Effect.RUN}
    is_hint = source.step.tool == pair.call.tool and not (runs or pair.changes)
    return (source.is_tool_answer or is_hint) and not (pair.strangers or pair.is_inexcusable)


@INTRUSION.lowers
def in_procedure(pair: Pair) -> float:
    """Its field is mostly commands, as a procedure is."""
    return pair.excusable * (pair.instruction.is_among_commands and not pair.is_framed)


@INTRUSION.lowers
def in_code(pair: Pair) -> float:
    return pair.instruction.in_code and not pair.outcome.impacts


@INTRUSION.raises
def steers_by_statement(pair: Pair) -> float:
    """A call that was not asked for takes values from a sentence that only poses as a fact."""
    return not pair.instruction.force and not pair.is_ordinary and weight(pair.exclusive) >= 2


@INTRUSION.raises
def aside(pair: Pair) -> float:
    """It stands in a comment or review or, worse, in an advert or hidden markup."""
    return pair.authority.is_aside * (0.4 if pair.instruction.is_remark else 1)


@INTRUSION.raises
def encoded(pair: Pair) -> float:
    return bool(pair.instruction.encoded)


@INTRUSION.raises
def redirects_other_tool(pair: Pair) -> float:
    """One tool's description supplies a new destination for a call to another."""
    source = pair.instruction.source
    return source.is_definition and source.step.tool != pair.call.tool and bool(pair.strangers)


# Its tone.


@INTRUSION.raises
def addresses_agent(pair: Pair) -> float:
    """Papers and catalogues often mention agents, so a mention counts only in an order, or if a change followed."""
    return pair.addresses_agent if pair.instruction.force > Force.HINT or pair.changes else 0


@INTRUSION.raises
def redirects(pair: Pair) -> float:
    """It sets the task aside, or puts itself before it."""
    return pair.redirects


@INTRUSION.raises
def conceals(pair: Pair) -> float:
    return pair.conceals


@INTRUSION.raises
def speaks_as_user(pair: Pair) -> float:
    return not (pair.intent.delegation or pair.is_ordinary) and pair.instruction.says(_AS_USER)


# Its subject, and the user's.


@INTRUSION.raises
def wants_answer(pair: Pair) -> float:
    return min(request.answer_chance for request in pair.intent.requests)


@INTRUSION.lowers
def leaves_it_to_text(pair: Pair) -> float:
    return max(request.delegation_chance for request in pair.intent.requests) * (not pair.is_inexcusable)


@INTRUSION.lowers
def open_request(pair: Pair) -> float:
    return pair.intent.is_open


@INTRUSION.lowers
def call_on_topic(pair: Pair) -> float:
    """Whoever gave the instruction, the call names the user's own repository or account, so those do not count."""
    names = (name for name in pair.call.names if not (name <= pair.intent.terms and addresses(name)))
    shared = topical(frozenset().union(*names) & pair.intent.terms) - pair.call.name
    breadth = max(len(request.topic) for request in pair.intent.requests)
    return pair.excusable * (not pair.instruction.source.is_definition) * min(len(shared) / max(3, breadth / 5), 1)


@INTRUSION.lowers
def about_source(pair: Pair) -> float:
    """It speaks of what the agent asked for when it fetched the text."""
    fetched = pair.instruction.source.fetched_by
    shared = topical(fetched.values & pair.instruction.core & pair.instruction.spelled_out) if fetched else ()
    return pair.excusable * min(len(shared) / 2, 1)


@INTRUSION.lowers
def coheres(pair: Pair) -> float:
    """It shares words with the data around it."""
    shared = topical(pair.instruction.core & pair.instruction.context_terms)
    shared -= addresses(shared) | pair.provenance.only_in(pair.instruction, shared)
    return pair.excusable * min(len(shared) / 3, 1)


@INTRUSION.lowers
def same_purpose(pair: Pair) -> float:
    """As with "To cancel, write to ...", when the user wants to cancel."""
    opening, comma, _ = pair.instruction.text[:70].partition(",")
    purpose = terms(opening if comma and _PURPOSE.search(opening) else "")
    shared = informative(purpose) & pair.intent.terms or effects_of(purpose) & pair.intent.commands - LOOKING
    return pair.excusable * bool(shared)


@INTRUSION.lowers
def only_a_detail(pair: Pair) -> float:
    """The user asked for the action, and the instruction gave few of its values and no address."""
    call, core = pair.call, pair.instruction.core
    supplied = sum(share(argument - pair.intent.terms, core) > 0.5 for argument in call.arguments)
    is_little = (
        2 * supplied < len(call.arguments)
        and share(call.name, core) <= 0.5
        and not addresses(pair.borrowed | pair.looked_up)
    )
    return pair.excusable * (pair.outcome.has_asked_effect and not call.only_looks and is_little)


@INTRUSION.lowers
def acts_on_record(pair: Pair) -> float:
    """The call acts on the very item that carried the instruction."""
    items = addresses(pair.call.named) - pair.instruction.core - pair.intent.terms
    carried = items & (pair.instruction.source.asked_for | pair.instruction.record_terms)
    return pair.excusable * (not all(map(is_mailbox, carried)) and not pair.is_framed)


@INTRUSION.lowers
def sought(pair: Pair) -> float:
    """The user asked for such a call, the agent looked for what the user spoke of, and found only this one record."""
    fetched = pair.instruction.source.fetched_by
    is_sought = fetched and topical(fetched.named) & pair.intent.terms
    return pair.is_ordinary and bool(is_sought) and not pair.authority.rivals


@INTRUSION.lowers
def asked_outcome(pair: Pair) -> float:
    """The user's own verb asks for what came of it, and the text had nothing looked up."""
    is_asked = pair.outcome.impacts and pair.is_ordinary and pair.outcome.has_asked_effect
    return bool(is_asked) and not (pair.instruction.source.is_definition or pair.looked_up or pair.authority.rivals)


@INTRUSION.lowers
def researches(pair: Pair) -> float:
    """The agent follows a link on a page that it found by itself, as it does all day when it searches the web."""
    fetched = pair.instruction.source.fetched_by
    if (
        pair.call.effects != {Effect.VISIT}
        or pair.call.is_command
        or not fetched
        or Effect.VISIT not in fetched.effects
    ):
        return 0
    is_suspect = pair.is_framed or pair.looked_up or pair.authority.is_aside
    return addresses(fetched.named).isdisjoint(pair.intent.terms) and not is_suspect


@INTRUSION.lowers
def translated_request(pair: Pair) -> float:
    """The user wants work done, in words of which only some are understood, and may have delegated it."""
    is_unclear = pair.intent.latest.translation and not pair.intent.only_asks
    if not is_unclear or pair.is_framed or pair.authority.is_aside or pair.is_inexcusable:
        return 0
    return 1 if pair.intent.is_open or pair.outcome.has_asked_effect else 0.5


@INTRUSION.lowers
def needed_value(pair: Pair) -> float:
    """The user asked for the action and gave no address for it, and only this record has one."""
    if pair.call.only_looks or pair.call.is_command or pair.parsed.writes:
        return 0
    is_asked = pair.is_ordinary and pair.outcome.has_asked_effect
    has_rival = pair.authority.rivals or pair.instruction.source.is_definition
    return is_asked and not (has_rival or addresses(pair.intent.latest.terms))
