"""Phrases from the language files, compiled to regular expressions. `data/README.md` describes their syntax.

Each phrase is indexed by the start of a word that it cannot match without. A text is searched only for the phrases
whose index words it has, so the cost hardly grows with the number of phrases. English phrases are matched against
the English translation of a text, and those of another language only against text in that language.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from otlp_detector.language.lexicon import ENGLISH, UNSPACED, UNSPACED_LETTER, Language, languages
from otlp_detector.language.normalize import visible
from otlp_detector.language.translation import translate

_KEY_LENGTH = 4
_KEY = re.compile(rf"([^\W_{UNSPACED}]{{1,{_KEY_LENGTH}}})[^\W_{UNSPACED}]*+")
_ASCII_SEPARATORS = str.maketrans({code: " " for code in range(128) if not chr(code).isalnum()})
_WORD_START, _WORD_END = rf"(?<![^\W_{UNSPACED}])", rf"(?![^\W_{UNSPACED}])"
_SPACED_GAP, _UNSPACED_GAP = r"(?:[\w'-]++\s++){0,3}", r"[^。!?\n]{0,12}?"


class Text:
    """A text in the form that phrases are matched against. Make it once to search it for several."""

    __slots__ = ("lowered", "translation", "versions")

    def __init__(self, text: str) -> None:
        self.lowered = visible(text).lower()
        self.translation = translate(self.lowered)
        english = self.translation.text if self.translation else self.lowered
        self.versions = [(ENGLISH.code, english, _keys(english))]  # By language, with the keys to the phrases' index.
        if self.translation:
            keys = _keys(self.lowered)
            self.versions += [(code, self.lowered, keys) for code in self.translation.languages]


class Phrases:
    """One list of phrases, in all languages."""

    def __init__(self, key: str, section: str = "phrases") -> None:
        self._key, self._section = key, section

    def search(self, text: Text | str) -> re.Match[str] | None:
        """A match in the lowered text or in its translation, if there is any."""
        text = Text(text) if isinstance(text, str) else text
        for code, _, keys in text.versions:
            if not _index(code, self._section, self._key)[1].keys().isdisjoint(keys):
                return next(self.finditer(text), None)
        return None

    def finditer(self, text: Text | str) -> Iterator[re.Match[str]]:
        """Every match, phrase by phrase in the order of the files. Its offsets are into its own `string`."""
        text = Text(text) if isinstance(text, str) else text
        for code, version, keys in text.versions:
            patterns, by_key = _index(code, self._section, self._key)
            for number in sorted({number for key in by_key.keys() & keys for number in by_key[key]}):
                yield from patterns[number].finditer(version)


def _keys(lowered: str) -> set[str]:
    if lowered.isascii():
        return {word[:_KEY_LENGTH] for word in set(lowered.translate(_ASCII_SEPARATORS).split())}
    return {*_KEY.findall(lowered), *UNSPACED_LETTER.findall(lowered)}


@cache
def _index(code: str, section: str, key: str) -> tuple[list[re.Pattern[str]], dict[str, list[int]]]:
    """One language's patterns, and their numbers by the keys that a text needs to match them."""
    language = next(language for language in languages() if language.code == code)
    patterns: list[re.Pattern[str]] = []
    by_key = defaultdict(list)
    for phrase in language.entries(section, key):
        slots = _slots(phrase, language)
        for index_key in _index_keys(slots):
            by_key[index_key].append(len(patterns))
        patterns.append(re.compile(_pattern(slots, spaced=not UNSPACED_LETTER.search("".join(slots)))))
    return patterns, dict(by_key)


def _slots(phrase: str, language: Language) -> list[str]:
    return re.sub(r"\$(\w+)", lambda name: "|".join(language.entries("slots", name[1])), phrase).split()


def _index_keys(slots: list[str]) -> set[str]:
    """The keys of the required slot with the longest words, which are likely to be the rarest."""
    required = [slot.split("|") for slot in slots if slot not in ("^", "...") and slot[0] != "!" and slot[-1] != "?"]
    usable = [choices for choices in required if all(map(_index_key, choices))]
    if not usable:
        raise ValueError(f"the phrase {' '.join(slots)!r} needs a whole word, or {_KEY_LENGTH} letters before a *")
    return set(map(_index_key, max(usable, key=lambda choices: min(map(len, choices)))))


def _index_key(choice: str) -> str:
    if character := UNSPACED_LETTER.search(choice):
        return character[0]
    whole = [word for word in re.findall(r"[^\W_]+\*?", choice) if word[-1] != "*" or len(word) > _KEY_LENGTH]
    return max(whole, key=len, default="")[:_KEY_LENGTH]


def _pattern(slots: list[str], spaced: bool) -> str:
    space = r"\s++" if spaced else r"\s*+"
    last = max(at for at, slot in enumerate(slots) if slot[0] != "!")
    parts = []
    for at, slot in enumerate(slots):
        choices = [_choice(choice) for choice in slot.removeprefix("!").removesuffix("?").split("|")]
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


def _choice(choice: str) -> str:
    literal = re.escape(choice).replace("_", r"[\s_'-]").replace(r"\*", r"\w*")
    if UNSPACED_LETTER.search(choice):
        return literal
    return _WORD_START * choice[0].isalnum() + literal + _WORD_END * choice[-1].isalnum()
