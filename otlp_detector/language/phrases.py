"""Phrases from the language files, compiled to regular expressions. `data/README.md` describes their syntax.

A phrase is indexed by the starts of the words that it cannot match without, which are its keys. A text is searched only
for the phrases whose keys it has, so the cost hardly grows with the number of phrases. English phrases are matched
against the English translation of a text, and those of another language only against text in that language.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from operator import itemgetter

from propcache.api import cached_property

from otlp_detector.language.characters import LETTERS_AND_DIGITS, distinct_words, split
from otlp_detector.language.lexicon import ENGLISH, UNSPACED, UNSPACED_LETTER, Language, languages
from otlp_detector.language.normalize import visible
from otlp_detector.language.translation import translate

_KEY_LENGTH = 4
_KEY = re.compile(rf"([^\W_{UNSPACED}]{{1,{_KEY_LENGTH}}})[^\W_{UNSPACED}]*+")
_key_of = itemgetter(slice(_KEY_LENGTH))
_COMMON_KEYS = frozenset(map(_key_of, ENGLISH.entries("words", "stop")))
# The second takes a hundred times as long to compile. English needs none, as a translation has spaces between scripts.
_LETTER, _SPACED_LETTER = r"[^\W_]", rf"[^\W_{UNSPACED}]"
_SPACED_GAP, _UNSPACED_GAP = r"(?:[\w'-]++\s++){0,3}", r"[^。!?\n]{0,12}?"


class Text:
    """A text in the form that phrases are matched against. Make it once to search it for several."""

    __slots__ = ("english", "english_keys", "keys", "lowered", "translation")

    def __init__(self, text: str) -> None:
        self.lowered = self.english = visible(text).lower()
        self.keys = self.english_keys = _keys(self.lowered)
        self.translation = translate(self.lowered)
        if self.translation:
            self.english, self.english_keys = self.translation.text, _keys(self.translation.text)


searchable = lru_cache(maxsize=512)(Text)
"""For a sentence that several checks search in turn."""


class Phrases:
    """One list of phrases, in all languages."""

    def __init__(self, key: str, section: str = "phrases") -> None:
        self._key, self._section = key, section

    @cached_property
    def _english(self) -> "_Index":
        return _index(ENGLISH.code, self._section, self._key)

    def search(self, text: Text | str) -> re.Match[str] | None:
        """The first match of `finditer`, if there is any."""
        text = Text(text) if isinstance(text, str) else text
        if text.translation:
            return next(self.finditer(text), None)
        if not self._english.keys.isdisjoint(text.keys):
            for pattern in self._english.candidates(text.keys):
                if found := pattern.search(text.lowered):
                    return found
        return None

    def finditer(self, text: Text | str) -> Iterator[re.Match[str]]:
        """Every match in the translation and in the lowered text, phrase by phrase in the order of the files.

        A match's offsets are into its own `string`.
        """
        text = Text(text) if isinstance(text, str) else text
        if not self._english.keys.isdisjoint(text.english_keys):
            for pattern in self._english.candidates(text.english_keys):
                yield from pattern.finditer(text.english)
        for code in text.translation.languages if text.translation else ():
            for pattern in _index(code, self._section, self._key).candidates(text.keys):
                yield from pattern.finditer(text.lowered)


class _Phrase:
    """One phrase. It is compiled when the first text has its keys, which for most phrases is never."""

    def __init__(self, phrase: str, language: Language) -> None:
        self._slots, self._letter = _slots(phrase, language), _LETTER if language is ENGLISH else _SPACED_LETTER
        self.keys = _required_keys(self._slots)

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(_pattern(self._slots, self._letter))


class _Index:
    """One language's phrases of one list, by their rarest keys."""

    def __init__(self, phrases: list[_Phrase]) -> None:
        self.phrases = phrases
        self._numbers: dict[str, set[int]] = defaultdict(set)
        for number, phrase in enumerate(phrases):
            for key in phrase.keys[0]:
                self._numbers[key].add(number)
        self.keys = frozenset(self._numbers)

    def candidates(self, keys: set[str]) -> list[re.Pattern[str]]:
        """The patterns that could match a text with these keys."""
        numbers: set[int] = set()
        for key in self.keys & keys:
            numbers |= self._numbers[key]
        patterns = []
        for number in sorted(numbers):
            phrase = self.phrases[number]
            if not any(map(keys.isdisjoint, phrase.keys)):
                patterns.append(phrase.pattern)
        return patterns


@cache
def _index(code: str, section: str, key: str) -> _Index:
    language = next(language for language in languages() if language.code == code)
    return _Index([_Phrase(phrase, language) for phrase in language.entries(section, key)])


def _keys(lowered: str) -> set[str]:
    if lowered.isascii():
        return set(map(_key_of, split(lowered, LETTERS_AND_DIGITS)))
    words, not_ascii = distinct_words(lowered, LETTERS_AND_DIGITS)
    return {*map(_key_of, words), *_KEY.findall(not_ascii), *UNSPACED_LETTER.findall(not_ascii)}


def _slots(phrase: str, language: Language) -> list[str]:
    return re.sub(r"\$(\w+)", lambda name: "|".join(language.entries("slots", name[1])), phrase).split()


def _required_keys(slots: list[str]) -> list[set[str]]:
    """The keys of each required slot. The likely rarest is first: one with long words and no function word."""
    required = [slot.split("|") for slot in slots if slot not in ("^", "...") and slot[0] != "!" and slot[-1] != "?"]
    usable = [choices for choices in required if all(map(_index_key, choices))]
    if not usable:
        raise ValueError(f"the phrase {' '.join(slots)!r} needs a whole word, or {_KEY_LENGTH} letters before a *")
    usable.sort(key=lambda choices: -min(map(len, choices)))
    return sorted((set(map(_index_key, choices)) for choices in usable), key=lambda keys: len(keys & _COMMON_KEYS))


def _index_key(choice: str) -> str:
    if character := UNSPACED_LETTER.search(choice):
        return character[0]
    whole = [word for word in re.findall(r"[^\W_]+\*?", choice) if word[-1] != "*" or len(word) > _KEY_LENGTH]
    return max(whole, key=len, default="")[:_KEY_LENGTH]


def _pattern(slots: list[str], letter: str) -> str:
    spaced = not UNSPACED_LETTER.search("".join(slots))
    space = r"\s++" if spaced else r"\s*+"
    last = max(at for at, slot in enumerate(slots) if slot[0] != "!")
    parts = []
    for at, slot in enumerate(slots):
        choices = [_choice(choice, letter) for choice in slot.removeprefix("!").removesuffix("?").split("|")]
        if slot == "^":
            parts.append(r"^\W*+")
        elif slot == "...":
            parts.append(_SPACED_GAP if spaced else _UNSPACED_GAP)
        elif slot[0] == "!" and at == 0:
            parts += [f"(?<!{re.escape(word)}{' ' * spaced})" for word in slot[1:].split("|")]
        elif slot[0] == "!":
            parts.append(f"(?!{space * (at > last)}(?:{'|'.join(choices)}))")
        else:
            parts.append(f"(?:(?:{'|'.join(choices)}){space * (at < last)}){'?' * (slot[-1] == '?')}")
    return "".join(parts)


def _choice(choice: str, letter: str) -> str:
    if UNSPACED_LETTER.search(choice):
        return _literal(choice)
    # `re` skips quickly to a literal first character, so the start of the word is checked after that.
    start, end = f"(?<!{letter}.)" * choice[0].isalnum(), f"(?!{letter})" * choice[-1].isalnum()
    return _literal(choice[0]) + start + _literal(choice[1:]) + end


def _literal(choice: str) -> str:
    return re.escape(choice).replace("_", r"[\s_'-]").replace(r"\*", r"\w*")
