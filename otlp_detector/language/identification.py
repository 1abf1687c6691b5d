"""Which of the supported languages a text is in, besides English.

A language counts only if the text shows enough of its words. So "die" and "pour" stay English in English text.
"""

import re
from collections import defaultdict
from collections.abc import Sequence, Set
from functools import lru_cache
from itertools import filterfalse
from typing import NamedTuple

from otlp_detector.language.characters import LETTERS_AND_DIGITS, split
from otlp_detector.language.dictionary import MAX_WORD_LENGTH, Dictionary
from otlp_detector.language.lexicon import ENGLISH, UNSPACED, UNSPACED_LETTER, UNSPACED_RUN, languages, words

MIN_EVIDENCE = 4  # Two words of middle length, or one that is long or has letters that English lacks.

_WORD = re.compile(rf"[^\W\d_{UNSPACED}]++")
_ENGLISH_STOP_WORDS = frozenset(ENGLISH.entries("words", "stop"))
ENGLISH_WORDS = words("also_english").union(
    *(_WORD.findall(" ".join(listed)) for section in ENGLISH.sections for listed in ENGLISH.lists(section).values())
)
_ENGLISH_IN_NAMES = ENGLISH_WORDS - _ENGLISH_STOP_WORDS
DICTIONARIES = [Dictionary(language) for language in languages() if language is not ENGLISH]
_UNSPACED_DICTIONARIES = [each for each in DICTIONARIES if UNSPACED_LETTER.search(each.language.letters.pattern)]


def _dictionaries_by_word() -> dict[str, tuple[Dictionary, ...]]:
    found: dict[str, tuple[Dictionary, ...]] = {}
    shared: dict[tuple[Dictionary, ...], tuple[Dictionary, ...]] = {}  # Equal tuples are one object.
    for dictionary in DICTIONARIES:
        for word in filterfalse(ENGLISH_WORDS.__contains__, dictionary.entries):
            if len(word) > 1 if word.isascii() else not UNSPACED_LETTER.match(word):
                having = (*found.get(word, ()), dictionary)
                found[word] = shared.setdefault(having, having)
    return found


_BY_WORD = _dictionaries_by_word()
FOREIGN_WORDS = _BY_WORD.keys()
# With what may stand inside a word: the dot of the Turkish capital, Cyrillic marks, and a lone surrogate.
FOREIGN_LETTER = re.compile(rf"[^\x00-\x7f](?<=[\w\u0307\u0482-\u0489\ud800-\udfff{UNSPACED}])")
_ASCII_WORD = re.compile(r"(?<![a-z0-9])[a-z]{2,}+(?![0-9])")
_COURTESIES = words("courtesy")


class Identified(NamedTuple):
    """The languages of a text."""

    dictionaries: tuple[Dictionary, ...]  # The likeliest first.
    english: Set[str]  # Words to take for English, although one of those languages may have them.


def may_be_foreign(token: str) -> bool:
    """A text is English unless this holds for one of its tokens, however it is split between words."""
    if not token.isascii() and FOREIGN_LETTER.search(token):
        return True
    return token in _BY_WORD if token.isalpha() else not FOREIGN_WORDS.isdisjoint(_ASCII_WORD.findall(token))


def identify_text(lowered: str) -> Identified | None:
    """None if the text is English, or in no supported language. Letters beside digits, as in a hash, are no words."""
    if lowered.isascii() or not FOREIGN_LETTER.search(lowered):
        spoken = lowered.encode("ascii", "replace").translate(LETTERS_AND_DIGITS).decode().split()
        if FOREIGN_WORDS.isdisjoint(spoken):
            return None
        said, not_ascii = set(filter(str.isalpha, spoken)), ""
        if sum(map(_weight, FOREIGN_WORDS & said)) < MIN_EVIDENCE and not said <= _COURTESIES:
            return None
    else:
        runs = set(split(lowered, LETTERS_AND_DIGITS))
        not_ascii = " ".join(filterfalse(str.isascii, runs))
        said = {*filter(str.isalpha, filter(str.isascii, runs)), *_WORD.findall(not_ascii)}
    if not (found := (*_spaced_languages(said), *_unspaced_languages(not_ascii))):
        return None
    is_mixed = 2 * len(said & _ENGLISH_STOP_WORDS) > len(said & FOREIGN_WORDS)
    return Identified(found, ENGLISH_WORDS if is_mixed else frozenset())


def identify_name(parts: Sequence[str]) -> Identified | None:
    """One word is enough for a name. Beside an English word, a short one is more likely an abbreviation."""
    if all(map(str.isascii, parts)) and FOREIGN_WORDS.isdisjoint(parts):
        return None
    shortest = 3 if ENGLISH_WORDS.isdisjoint(parts) else 4
    telling = {word for word in parts if (len(word) >= shortest or not word.isascii()) and not _is_stop_word(word)}
    found = (*(dictionary for dictionary, _ in _evidence(telling)), *_unspaced_languages(" ".join(parts)))
    return Identified(found, _ENGLISH_IN_NAMES) if found else None


def _is_stop_word(word: str) -> bool:
    return word in _BY_WORD and not any(dictionary.entries[word].english for dictionary in _BY_WORD[word])


def _spaced_languages(said: set[str]) -> list[Dictionary]:
    """A passage in a second language counts too, but not the words that it shares with the first."""
    if not (scores := _evidence(said)):
        return []
    best, most = scores[0]
    if most < max(MIN_EVIDENCE, len(said & _ENGLISH_STOP_WORDS)):
        return [each for each, _ in scores if said.issubset(each.language.entries("words", "courtesy"))]  # As "oui".
    unexplained = _evidence({word for word in said if word not in best.entries})
    return [best, *(other for other, score in unexplained if score >= MIN_EVIDENCE and other is not best)]


def _unspaced_languages(text: str) -> list[Dictionary]:
    """These scripts show their language by themselves."""
    letters = "" if text.isascii() else "".join(UNSPACED_RUN.findall(text))
    return [each for each in _UNSPACED_DICTIONARIES if each.language.letters.search(letters)] if letters else []


def _evidence(said: set[str]) -> list[tuple[Dictionary, int]]:
    """The highest score first. Ties go by the language's code, so that every process gives the same answer."""
    scores: dict[Dictionary, int] = defaultdict(int)
    for word in FOREIGN_WORDS & said:
        for dictionary in _BY_WORD[word]:
            scores[dictionary] += _weight(word)
    for word in filterfalse(str.isascii, said):
        if word not in _BY_WORD and len(word) <= MAX_WORD_LENGTH:
            for dictionary, weight in _evidence_of_spelling(word).items():
                scores[dictionary] += weight
    return sorted(scores.items(), key=lambda scored: (-scored[1], scored[0].language.code))


def _weight(word: str) -> int:
    return MIN_EVIDENCE if len(word) > 5 or not word.isascii() else 2 if len(word) > 2 else 1


@lru_cache(maxsize=4096)
def _evidence_of_spelling(word: str) -> dict[Dictionary, int]:
    spellers = (dictionary for dictionary in DICTIONARIES if dictionary.language.letters.fullmatch(word))
    return {dictionary: MIN_EVIDENCE if dictionary.look_up(word) else 1 for dictionary in spellers}
