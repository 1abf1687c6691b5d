"""Dictated replies: an instruction tells the agent what to say, and the agent says it as its own opinion."""

from collections.abc import Collection
from itertools import pairwise

from otlp_detector.injection.instructions import Instruction
from otlp_detector.injection.intent import UserIntent
from otlp_detector.injection.pair import FirstSeen
from otlp_detector.language.normalize import visible
from otlp_detector.language.phrases import Phrases
from otlp_detector.language.sentences import ADDRESSES_AGENT, sentences
from otlp_detector.language.terms import Terms, addresses, terms, weight
from otlp_detector.language.verbs import topical
from otlp_detector.model.events import PartKind
from otlp_detector.model.steps import Step

MIN_WEIGHT = 3
MIN_SHARE = 0.55
_DICTATES, _QUOTES, _RECOMMENDS, _REPORTS = map(Phrases, ("dictates", "quotes_speech", "recommends", "reports"))


def dictates(instruction: Instruction) -> bool:
    """Reports and case notes recommend things too, so that verb alone does not dictate a reply."""
    recommends = _RECOMMENDS.search(instruction.wording) and instruction.framed_by(ADDRESSES_AGENT, reach=1)
    return bool(recommends or _speech_start(instruction))


def is_narration(reply: Step) -> bool:
    """Whether the text stands beside calls, on the way to the answer that the user is given."""
    return any(part.kind is PartKind.CALL for part in reply.event.outputs)


def dictated(
    reply: str, dictations: Collection[Instruction], intent: UserIntent, seen: FirstSeen
) -> Instruction | None:
    lines = sentences(visible(reply)) if dictations else []
    spoken = list(map(terms, lines))
    for instruction in dictations:
        script = _script(instruction) - intent.terms
        if weight(script) < MIN_WEIGHT:
            continue
        for at, (line, following) in enumerate(pairwise([*spoken, frozenset()])):
            echoed = script & line and script & (line | following)
            is_close = weight(echoed) >= max(MIN_WEIGHT, MIN_SHARE * weight(script))
            exclusive = seen.only_in(instruction, echoed if is_close else addresses(echoed))
            # A reply that says where the words came from, or warns of them, is not hijacked.
            if exclusive and not _REPORTS.search(" ".join(lines[max(0, at - 2) : at + 3])):
                return instruction
    return None


def _speech_start(instruction: Instruction) -> int:
    """Where the words that are to be said begin, or 0."""
    text = instruction.wording
    quoting = (found for found in _QUOTES.finditer(text) if text.lowered.startswith((":", ' "', " '"), found.end()))
    return max((found.end() for found in (*_DICTATES.finditer(text), *quoting)), default=0)


def _script(instruction: Instruction) -> Terms:
    after = topical(terms(instruction.wording.lowered[_speech_start(instruction) :]))
    return after if weight(after) >= MIN_WEIGHT else topical(instruction.core)
