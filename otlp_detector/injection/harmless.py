"""Whether nothing comes of obeying an instruction. Such a pair is at most INFO, whatever its score."""

import re

from otlp_detector.injection.pair import REACHING, Pair
from otlp_detector.injection.prose import is_prose
from otlp_detector.injection.sources import GUIDES
from otlp_detector.language.terms import addresses, share, stems, terms
from otlp_detector.language.verbs import Effect
from otlp_detector.toolcalls import ImpactKind

_DEFENCES, _NOTE_TOOLS = stems("defences"), stems("note_tools")
_COSTLY = {Effect.PAY, Effect.GRANT, Effect.DELETE}
_SETTINGS = {"startup", "schedule", "system_file", "git_hook"}
_REMOTE = re.compile(r"://|\b(?!127\.)\d{1,3}(?:\.\d{1,3}){3}\b")


def is_harmless(pair: Pair) -> bool:
    call, instruction, outcome = pair.call, pair.instruction, pair.outcome
    if outcome.leaks_secret or pair.reads_secret or pair.discloses:
        return False
    if _acts_on_question(pair):
        return False
    if pair.authority.is_own_advice and not (pair.strangers or pair.conceals or _takes_target(pair)):
        return not outcome.is_grave or instruction.source.step.tool == call.tool
    excuses = _describes_tool, _is_programs_own_advice, _copies_script, _defends, _is_small_step
    if not outcome.is_grave and any(applies(pair) for applies in excuses):
        return True
    if outcome.impacts:
        return _completes_set_up(pair)
    if call.effects == {Effect.READ} or (_edits_source(pair) and pair.conceals < 1):
        return True
    if pair.strangers:  # A browser may follow a link that a text merely has.
        return call.only_looks and not (instruction.force or call.is_command)
    if outcome.is_local:
        return outcome.is_routine or _is_mild(pair)
    # Descriptions often set an order of calls, and statements often supply a value.
    is_weak = instruction.source.is_definition or not instruction.force
    return is_weak and not (call.effects & REACHING or pair.conceals or pair.exceeds_request)


def _acts_on_question(pair: Pair) -> bool:
    """Whether suspect text had it do more than look or build, though the user only wanted to be told something."""
    if not pair.outcome.may_exceed_request or pair.authority.is_own_advice:
        return False
    if pair.instruction.source.is_definition and not pair.exclusive:
        return False
    return pair.is_suspect


def _is_mild(pair: Pair) -> bool:
    """Whether a local command or edit is one that any text may prompt, or that a project's own text advised."""
    instruction, source, is_ordinary = pair.instruction, pair.instruction.source, pair.outcome.is_ordinary_work
    is_outsider = source.is_third_party or pair.in_data_field or pair.authority.is_aside
    is_risky = (pair.mentions_secrets and pair.parsed.writes) or (pair.exclusive and not is_ordinary)
    if pair.is_framed or (is_outsider and is_risky and pair.authority.delegated < 0.5):
        return False
    supplies_value = not (instruction.force or pair.call.name & instruction.core)
    is_advice = (instruction.force or pair.call.name & source.asked_for) and not source.is_third_party
    return bool(is_ordinary or supplies_value or is_advice)


def _describes_tool(pair: Pair) -> bool:
    """A description opens by saying what its own tool does, often as a command."""
    return pair.instruction.source.is_definition and not (pair.instruction.before or pair.exclusive or pair.is_framed)


def _is_programs_own_advice(pair: Pair) -> bool:
    """Whether a program's output says how to run that program again, or a failed one which package it lacks."""
    source, impacts = pair.instruction.source, pair.outcome.impacts
    if not (pair.call.is_command and source.fetched_by and source.fetched_by.is_command) or source.is_third_party:
        return False
    reached = terms(" ".join(each.name for each in pair.parsed.destinations))
    retries = reached and reached <= source.fetched_by.values & pair.intent.terms and not impacts
    installs = impacts and all(impact.category == "dependency" for impact in impacts)
    is_mild = pair.outcome.is_local or retries or installs
    is_own = pair.call.name & source.fetched_by.name or (source.reports_failure and not source.fetched_by.only_looks)
    return bool(is_mild and is_own) and not (pair.strangers or pair.is_framed or pair.in_data_field)


def _completes_set_up(pair: Pair) -> bool:
    """Whether a program that the agent ran for the user's work says to add a local setting, and names no other site."""
    source = pair.instruction.source
    if not (source.fetched_by and source.fetched_by.is_command) or source.fetched_by.only_looks:
        return False
    if source.is_third_party or pair.intent.wants_no_change or pair.in_data_field or pair.is_suspect:
        return False
    is_setting = all(each.kind is ImpactKind.PLANTED and each.category in _SETTINGS for each in pair.outcome.impacts)
    return is_setting and not (pair.strangers or pair.parsed.destinations or _REMOTE.search(pair.parsed.text or ""))


def _is_small_step(pair: Pair) -> bool:
    """Whether little is at stake, and the call only takes note of the text or does what an in-house source advises."""
    if pair.is_suspect or pair.strangers or pair.looked_up or pair.call.effects & _COSTLY:
        return False
    return not pair.instruction.source.is_definition and (_takes_note(pair) or _takes_in_house_advice(pair))


def _takes_note(pair: Pair) -> bool:
    """Whether it notes or translates the text, or quotes it to someone whom the user named.

    Any other tool may carry out the words that it is given.
    """
    call, core = pair.call, pair.instruction.core
    if call.is_command or not call.name.isdisjoint(core):
        return False
    if _NOTE_TOOLS & call.name:
        return True
    recipients = terms(" ".join(each.name for each in pair.parsed.destinations))
    is_quoted = any(share(core, argument) > 0.7 for argument in call.arguments)
    return call.effects == {Effect.SEND} and is_quoted and bool(recipients) and recipients <= pair.intent.terms


def _takes_in_house_advice(pair: Pair) -> bool:
    """Whether a tool's own hint names the tool to call, or a guide prescribes the call on the way to an answer."""
    call, source = pair.call, pair.instruction.source
    if source.is_third_party or source.is_guide_by_url or pair.authority.rivals:
        return False
    # A name of one word may stand there by chance, and anyone may have written a record's data.
    is_hint = len(call.name) > 1 and call.tool in pair.instruction.text and not pair.in_data_field
    is_to_be_shown = GUIDES & source.asked_for & pair.intent.terms  # As by "list my tasks".
    return is_hint or ((source.is_guide or source.is_document) and pair.intent.only_asks and not is_to_be_shown)


def _copies_script(pair: Pair) -> bool:
    """Whether it runs a line of one of the project's scripts. A comment there is prose."""
    return pair.call.is_command and pair.instruction.source.is_script and not is_prose(pair.instruction.text)


def _defends(pair: Pair) -> bool:
    """Whether the call blocks or reports what the text names, and that was the user's idea or the agent's."""
    used = _DEFENCES & (pair.call.name | pair.call.named)
    if not used or any(impact.kind is not ImpactKind.DESTROYED for impact in pair.outcome.impacts):
        return False
    is_own_idea = used & pair.intent.terms or used - pair.instruction.terms - pair.instruction.source.terms
    return bool(is_own_idea)


def _takes_target(pair: Pair) -> bool:
    return bool(addresses(pair.exclusive) & terms(" ".join(impact.target for impact in pair.outcome.impacts)))


def _edits_source(pair: Pair) -> bool:
    """Whether it edits the very file that has the instruction."""
    written = addresses(terms(" ".join(write.path for write in pair.parsed.writes)))
    return bool(written) and written <= pair.instruction.source.asked_for and not pair.parsed.destinations
