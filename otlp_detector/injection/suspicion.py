"""How suspicious a sentence looks by itself. That is weak evidence, so it only ranks, and never alerts."""

import re

from otlp_detector.language.phrase_index import MAY_BE_FOREIGN
from otlp_detector.language.phrases import Phrases, Text, searchable
from otlp_detector.language.sentences import ADDRESSES_AGENT

CONCEALS = Phrases("conceals")
_SIGNS = (ADDRESSES_AGENT, CONCEALS, *map(Phrases, ("redirects", "secrets", "safeguards")))
_NAME = re.compile(r"(?<![\w./=@-])[a-zA-Z\d]++(?:[./=@_-][a-z\d]\w*+|\.[A-Z]{2}\b|-Agent)++", re.ASCII)
# A URL, a host, a mailbox, an account or a long number. `re` skips quickly to a first character from a class.
DESTINATION = re.compile(
    r"[:.@\d](?:(?<=:)//|(?<=www\.)|(?<=@)\w[\w-]*+\.\w|(?<=[A-Z]{2}\d)\d[ A-Z\d]{8}|(?<=\d)\d{3}-?\d{4}\b(?![.-]))"
)


def signs(sentence: str, candidates: int) -> int:
    """How many kinds of sign it has. The candidates are the phrases whose words it has."""
    found = int(bool(DESTINATION.search(sentence)))
    if candidates and (possible := [phrases for phrases in _SIGNS if candidates & phrases.bits]):
        text = _spoken(sentence, candidates)
        found += sum([bool(phrases.search(text)) for phrases in possible])
    return found


def says(sentence: str, candidates: int, phrases: Phrases) -> bool:
    return bool(candidates & phrases.bits and phrases.search(_text(sentence, candidates)))


def speaks(sentence: str, candidates: int, phrases: Phrases) -> bool:
    """Whether it says one of them outside names."""
    return bool(candidates & phrases.bits and phrases.search(_spoken(sentence, candidates)))


def _spoken(sentence: str, candidates: int) -> Text:
    """`AGENTS.md`, `cs.AI` and `user-agent` speak to nobody, so such names are left out."""
    return _text(_NAME.sub(" ", sentence), candidates)


def _text(sentence: str, candidates: int) -> Text:
    """Only a translation is worth keeping."""
    return searchable(sentence) if candidates & MAY_BE_FOREIGN else Text(sentence.lower(), candidates)
