"""Which of a language's phrases a text could have, found for all lists in one pass over its words.

A phrase has one bit for each set of keys that it needs, and a word has the bits of the sets that it is in. The phrase's
own bit comes right above those. So adding 1 to the lowest carries into its own bit only if the text has them all.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, reduce
from operator import or_

from propcache.api import cached_property

from otlp_detector.language.identification import may_be_foreign
from otlp_detector.language.lexicon import ENGLISH, UNSPACED, Language, languages
from otlp_detector.language.phrase_syntax import MIN_PREFIX_LENGTH, pattern, required_keys
from otlp_detector.language.word_cache import WordCache

MAY_BE_FOREIGN = 1  # A bit of the candidates that is no phrase's.
_KEY = re.compile(rf"[{UNSPACED}]|[^\W_{UNSPACED}]++")


class Phrase:
    """One phrase, and its bit among the candidates."""

    def __init__(self, written: str, language: Language, bit: int) -> None:
        self.bit, self._source = bit, pattern(written, language)
        if language is ENGLISH:
            self.pattern.search("")  # Compiled now, so that no later text waits for it.

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(self._source)


class PhraseIndex:
    """One language's phrases, by the words that they cannot match without."""

    def __init__(self, language: Language) -> None:
        self.lists: dict[tuple[str, str], list[Phrase]] = defaultdict(list)
        self._by_word: dict[str, int] = defaultdict(int)
        self._by_prefix: dict[str, int] = defaultdict(int)
        self._lowest_bits, self._own_bits = 0, MAY_BE_FOREIGN
        self._bits = WordCache(self._bits_of).__getitem__
        for section, lists in language.sections.items():
            for key, listed in lists.items():
                for written in listed if isinstance(listed, list) else ():
                    bit = self._add(required_keys(written, language))
                    self.lists[section, key].append(Phrase(written, language, bit))

    def candidates(self, words: Iterable[str]) -> int:
        """The bits of the phrases whose keys are all among these runs of letters and digits."""
        found: int = reduce(or_, filter(None, map(self._bits, words)), 0)
        return (found + self._lowest_bits) & self._own_bits

    def _add(self, required: list[frozenset[str]]) -> int:
        bit = 1 << self._own_bits.bit_length()
        self._lowest_bits |= bit
        for keys in required:
            for key in keys:
                if key[-1] == "*":
                    self._by_prefix[key[:MIN_PREFIX_LENGTH]] |= bit
                else:
                    self._by_word[key] |= bit
            bit <<= 1
        self._own_bits |= bit
        return bit

    def _bits_of(self, word: str) -> int:
        bits = MAY_BE_FOREIGN if may_be_foreign(word) else 0
        for key in (word,) if word.isascii() else _KEY.findall(word):
            bits |= self._by_word.get(key, 0) | self._by_prefix.get(key[:MIN_PREFIX_LENGTH], 0)
        return bits


@cache
def phrase_index(code: str) -> PhraseIndex:
    return PhraseIndex(next(language for language in languages() if language.code == code))
