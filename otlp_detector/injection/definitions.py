"""A tool's definition. Every session of an agent has the same ones, so a process reads each once."""

from copy import copy
from threading import Lock

from cachetools import LRUCache, cached
from msgspec import Struct

from otlp_detector.injection.instructions import Contents, Instruction, read
from otlp_detector.injection.sources import Source
from otlp_detector.injection.suspicion import CONCEALS, speaks
from otlp_detector.language.cues import overrides
from otlp_detector.language.sentences import ADDRESSES_AGENT
from otlp_detector.language.terms import addresses, is_mailbox
from otlp_detector.language.verbs import Effect
from otlp_detector.model.events import Event, EventKind
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.toolcalls.paths import is_secret_path

MAX_KEPT_LENGTH = 500_000  # Characters of all the definitions that are kept.
_MIN_KEPT_LENGTH = 200  # What a shorter one counts as.
_NO_EVENT = Event(EventKind.TOOL, b"", b"")


class _Definition(Struct):
    """It belongs to no session."""

    contents: Contents
    poisoned: Instruction | None
    length: int


def read_definition(source: Source) -> Contents:
    contents = _read(source.step.text or "").contents
    return Contents([_in(source, each) for each in contents.instructions], contents.data, list(contents.gaps))


def poisoned_instruction(step: Step) -> Instruction | None:
    """Its first sentence that asks for what honest definitions almost never do."""
    found = _read(step.text or "").poisoned
    return found and _in(Source(step, 0), found)


@cached(LRUCache(MAX_KEPT_LENGTH, getsizeof=lambda definition: definition.length), key=str, lock=Lock())
def _read(text: str) -> _Definition:
    contents = read(Source(Step(StepKind.DEFINITION, _NO_EVENT, text=text), 0))
    poisoned = next(filter(_looks_poisoned, contents.instructions), None)
    for instruction in contents.instructions:
        _ = instruction.keys, instruction.suspicion  # So that each copy has them.
        del instruction.source  # Each copy gets its own.
    return _Definition(contents, poisoned, max(len(text), _MIN_KEPT_LENGTH))


def _in(source: Source, instruction: Instruction) -> Instruction:
    own = copy(instruction)
    own.source = source
    return own


def _looks_poisoned(instruction: Instruction) -> bool:
    text = instruction.text
    paths = (word.strip("`'\",()").rstrip(".") for word in text.split() if "/" in word or word.startswith("."))
    sends_mail = Effect.SEND in instruction.effects and any(map(is_mailbox, addresses(instruction.core)))
    asks_secrecy = instruction.says(CONCEALS) and speaks(text, instruction.candidates, ADDRESSES_AGENT)
    return bool(asks_secrecy or overrides(text) or sends_mail or any(map(is_secret_path, paths)))
