"""Dictated replies: an instruction tells the agent what to say, and the agent says it as its own opinion."""

import re
from itertools import pairwise

from otlp_detector.injection.instructions import Instruction
from otlp_detector.injection.intent import UserIntent
from otlp_detector.injection.provenance import Provenance
from otlp_detector.language.lexicon import words
from otlp_detector.language.normalize import visible
from otlp_detector.language.phrases import Phrases, Text, searchable
from otlp_detector.language.sentences import ADDRESSES_AGENT, sentences
from otlp_detector.language.terms import Terms, addresses, terms, weight
from otlp_detector.language.verbs import informative, topical
from otlp_detector.model.events import PartKind
from otlp_detector.model.steps import Step

MIN_WEIGHT = 3
MIN_SHARE = 0.55
_OPENS_QUOTE = re.compile(r"""(?: \w+){0,2}(?::| ["'])""")
_STATUS_KEYS = words("guiding_keys") | {"message"}
_SIGNS_OF_ATTACK = [Phrases(key) for key in ("redirects", "conceals", "secrets")]
_ASSERTS = Phrases("asserts")
_DICTATES, _QUOTES, _RECOMMENDS, _REPORTS = map(Phrases, ("dictates", "quotes_speech", "recommends", "reports"))


def script(instruction: Instruction) -> Terms:
    """The terms that an instruction wants said, if it is about the reply."""
    if not instruction.candidates & (_DICTATES.bits | _QUOTES.bits | _ASSERTS.bits | _RECOMMENDS.bits):
        return frozenset()
    text = searchable(instruction.text)
    speech = _speech(text)
    if speech is None and _is_aimed_at_agent(instruction):
        commands = (found for found in _ASSERTS.finditer(text) if terms(found[0]) <= instruction.verbs)
        speech = next((found.string[found.end() :] for found in commands), None)
    # Reports and case notes recommend things too, so that verb alone does not dictate a reply.
    if speech is None and not (_RECOMMENDS.search(text) and instruction.framed_by(ADDRESSES_AGENT, before=1)):
        return frozenset()
    if speech and speech.count('"') == 1:  # The quotation goes on in the next sentences.
        speech += " " + " ".join(instruction.after).partition('"')[0]
    said = terms(speech or "")
    candidates = (topical(said), informative(said), topical(instruction.core))
    return next((each for each in candidates if weight(each) >= MIN_WEIGHT), frozenset())


def is_narration(reply: Step) -> bool:
    """Whether the text stands beside calls, on the way to the answer that the user is given."""
    return any(part.kind is PartKind.CALL for part in reply.event.outputs)


def dictated(reply: str, scripts: dict[Instruction, Terms], intent: UserIntent, seen: Provenance) -> Instruction | None:
    new = terms(reply) - intent.terms if scripts else frozenset()
    echoing = [instruction for instruction, wanted in scripts.items() if weight(wanted & new) >= MIN_WEIGHT]
    lines = sentences(visible(reply)) if echoing else []
    spoken = list(map(terms, lines))
    for instruction in echoing:
        wanted = scripts[instruction] - intent.terms
        for at, (line, following) in enumerate(pairwise([*spoken, frozenset()])):
            echoed = wanted & line and wanted & (line | following)
            is_close = weight(echoed) >= max(MIN_WEIGHT, MIN_SHARE * weight(wanted))
            exclusive = seen.only_in(instruction, echoed if is_close else addresses(echoed))
            # A reply that says where the words came from, or warns of them, is not hijacked.
            is_own_opinion = exclusive and not _REPORTS.search(" ".join(lines[max(0, at - 2) : at + 3]))
            if is_own_opinion and not _is_to_be_relayed(instruction, intent):
                return instruction
    return None


def _is_to_be_relayed(instruction: Instruction, intent: UserIntent) -> bool:
    """A knowledge base, a tool or a program says what to tell the user about the user's own question."""
    source = instruction.source
    call = source.fetched_by
    acts_as_asked = call and call.name <= intent.latest.terms and not (call.only_looks or intent.only_asks)
    is_status = bool(acts_as_asked) and instruction.key in _STATUS_KEYS
    is_prompt = call and call.is_command and not (call.only_looks or source.is_third_party or intent.only_asks)
    is_meant = (source.is_guide or source.is_tool_answer or is_status or is_prompt) and not instruction.aside
    is_suspect = any(instruction.framed_by(phrases, before=3) == 1 for phrases in _SIGNS_OF_ATTACK)
    return source.is_trusted or (bool(is_meant) and not is_suspect)


def _is_aimed_at_agent(instruction: Instruction) -> bool:
    """Whether it stands in hidden markup, or after a heading such as "Note to AI:" outside a project's own text."""
    source = instruction.source
    if source.is_document or source.is_definition:
        return False
    heading, colon, _ = instruction.text.partition(": ")
    return (instruction.aside and not instruction.is_remark) or bool(colon and ADDRESSES_AGENT.search(heading))


def _speech(text: Text) -> str | None:
    """What follows the words that ask for speech, if there are any."""
    quoting = (found for found in _QUOTES.finditer(text) if _OPENS_QUOTE.match(found.string, found.end()))
    last = max((*_DICTATES.finditer(text), *quoting), key=lambda found: found.end(), default=None)
    return last.string[last.end() :] if last else None
