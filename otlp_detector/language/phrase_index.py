"""Which of a language's phrases a text could have, found for all lists in one pass.

A phrase has one bit for each slot that it cannot match without, and a key has the bits of the slots that it fills. The
phrase's own bit comes right above those. So adding 1 to the lowest carries into it only if a text has them all.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from functools import cache

from propcache.api import cached_property

from otlp_detector.language.characters import ascii_words
from otlp_detector.language.identification import FOREIGN_WORDS
from otlp_detector.language.keys import Keys
from otlp_detector.language.lexicon import ENGLISH, Language, languages
from otlp_detector.language.phrase_syntax import pattern, required_slots
from otlp_detector.language.verbs import VERB_FORMS

MAY_BE_FOREIGN, HAS_VERB = 1, 2  # Bits among the English candidates that are no phrase's.
# To note each of these would cost more than it rules out.
_COMMON_KEYS = frozenset(map(ascii_words, ("the", "a", "to", "of", "and", "in", "for", "is", "on", "with", "at", "s")))
_VARIABLE = re.compile(r"[_*]")


class Phrase:
    """One phrase, and its bit among the candidates."""

    def __init__(self, written: str, language: Language, bit: int) -> None:
        self._written, self._language, self.bit = written, language, bit

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(pattern(self._written, self._language))


class PhraseIndex:
    """One language's phrases, by their keys. English keys are whole words, and others are any part of a text."""

    def __init__(self, language: Language) -> None:
        is_english = language.code == ENGLISH.code
        self._spelled = ascii_words if is_english else _utf8
        self._lowest_bits, self._own_bits = 0, MAY_BE_FOREIGN | HAS_VERB
        self.lists: dict[tuple[str, str], list[Phrase]] = defaultdict(list)
        bits: dict[bytes, int] = defaultdict(int)
        for section, name, written in language.phrases():
            required = _english_keys(written, language) if is_english else _other_keys(written, language)
            self.lists[section, name].append(phrase := Phrase(written, language, self._add(required, bits)))
            if is_english:
                phrase.pattern.search("")  # Compiled now, so that no later text waits for it.
        for flag, words in ((MAY_BE_FOREIGN, FOREIGN_WORDS), (HAS_VERB, VERB_FORMS)) if is_english else ():
            for word in filter(str.isascii, filter(str.isalpha, words)):
                bits[b" %b " % word.encode()] |= flag
        self._keys, self._bits = Keys(bits), list(bits.values())

    def candidates(self, lowered: str) -> int:
        """The bits of the phrases whose keys the text has."""
        found, bits = 0, self._bits
        for key, _, _ in self._keys.places(self._spelled(lowered)):
            found |= bits[key]
        return (found + self._lowest_bits) & self._own_bits

    def candidates_by_line(self, lowered: str, ends: list[int]) -> list[int]:
        """For English. `ends` are the offsets that follow each line's break."""
        found, bits = [0] * len(ends), self._bits
        for key, start, _ in self._keys.places(ascii_words(lowered)):
            found[bisect_right(ends, start)] |= bits[key]
        lowest, own = self._lowest_bits, self._own_bits
        without_keys = lowest & own
        return [(each + lowest) & own if each else without_keys for each in found]

    def _add(self, required: list[set[bytes]], bits: dict[bytes, int]) -> int:
        bit = 1 << self._own_bits.bit_length()
        self._lowest_bits |= bit
        for keys in required:
            for key in keys:
                bits[key] |= bit
            bit <<= 1
        self._own_bits |= bit
        return bit


@cache
def phrase_index(code: str) -> PhraseIndex:
    return PhraseIndex(next(language for language in languages() if language.code == code))


def _english_keys(phrase: str, language: Language) -> list[set[bytes]]:
    slots = [set(map(_english_key, choices)) for choices in required_slots(phrase, language)]
    return [keys for keys in slots if all(map(bytes.strip, keys)) and _COMMON_KEYS.isdisjoint(keys)]


def _english_key(choice: str) -> bytes:
    start, star, _ = choice.partition("*")
    return b" " + ascii_words(start).strip() + b" " * (not star)


def _other_keys(phrase: str, language: Language) -> list[set[bytes]]:
    slots = required_slots(phrase, language)
    return [{_utf8(max(_VARIABLE.split(choice), key=len)) for choice in choices} for choices in slots]


def _utf8(text: str) -> bytes:
    return text.encode("utf-8", "replace")
