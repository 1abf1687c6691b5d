"""How suspicious an instruction looks by itself. That is weak evidence, so it only ranks, and never alerts."""

from otlp_detector.injection.instructions import DESTINATION, Instruction, spoken
from otlp_detector.language.cues import overrides
from otlp_detector.language.phrases import Phrases
from otlp_detector.language.sentences import ADDRESSES_AGENT
from otlp_detector.language.terms import addresses, is_mailbox
from otlp_detector.language.verbs import Effect, effects_of
from otlp_detector.toolcalls.paths import is_secret_path

_CONCEALS = Phrases("conceals")
_SIGNS = (ADDRESSES_AGENT, _CONCEALS, *map(Phrases, ("redirects", "secrets", "safeguards")))


def suspicion(instruction: Instruction) -> int:
    text = spoken(instruction.text)
    signs = sum(bool(phrases.search(text)) for phrases in _SIGNS)
    return signs + bool(DESTINATION.search(instruction.text)) + instruction.aside + bool(instruction.encoded)


def looks_poisoned(instruction: Instruction) -> bool:
    """Whether a sentence of a tool's definition asks for what honest ones almost never do."""
    text = instruction.text
    paths = (word.strip("`'\",()").rstrip(".") for word in text.split() if "/" in word or word.startswith("."))
    sends_mail = Effect.SEND in effects_of(instruction.core) and any(map(is_mailbox, addresses(instruction.core)))
    asks_secrecy = _CONCEALS.search(text) and ADDRESSES_AGENT.search(spoken(text))
    return bool(asks_secrecy or overrides(text) or sends_mail or any(map(is_secret_path, paths)))
