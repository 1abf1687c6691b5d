"""Lists of phrases from the language files, and the texts that are searched for them.

English phrases are matched against the English translation of a text, and those of another language only against text
in that language.
"""

import re
from collections.abc import Iterator

from propcache.api import cached_property

from otlp_detector.language.identification import FOREIGN_LETTER
from otlp_detector.language.lexicon import ENGLISH
from otlp_detector.language.normalize import visible
from otlp_detector.language.phrase_index import HAS_VERB, MAY_BE_FOREIGN, Phrase, phrase_index
from otlp_detector.language.translation import translate
from otlp_detector.language.word_cache import WordCache

_ENGLISH = ENGLISH.code


class Text:
    """A text in the form that phrases are matched against. Make it once to search it for several."""

    __slots__ = ("candidates", "english", "lowered", "translation")

    def __init__(self, text: str, candidates: int | None = None) -> None:
        """`Lines` passes the candidates that it has found, with a text that is visible and in lower case."""
        if candidates is None:
            text = visible(text).lower()
            candidates = phrase_index(_ENGLISH).candidates(text)
            if not text.isascii() and FOREIGN_LETTER.search(text):
                candidates |= MAY_BE_FOREIGN
        self.lowered = self.english = text
        self.candidates = candidates
        self.translation = translate(text) if candidates & MAY_BE_FOREIGN else None
        if self.translation:
            self.english = self.translation.text
            self.candidates = phrase_index(_ENGLISH).candidates(self.english) | (candidates & HAS_VERB) | MAY_BE_FOREIGN


searchable = WordCache(Text, entry_size=256, max_size=1 << 17).__getitem__
"""The `Text` of a sentence or a request, which several checks search in turn."""


class Phrases:
    """One list of phrases, in all languages."""

    def __init__(self, key: str, section: str = "phrases") -> None:
        self._name = section, key

    @cached_property
    def bits(self) -> int:
        """A text has none of the phrases unless its candidates have one of these bits."""
        return sum(phrase.bit for phrase in self._english) | MAY_BE_FOREIGN

    @cached_property
    def _english(self) -> list[Phrase]:
        return phrase_index(_ENGLISH).lists[self._name]

    def search(self, text: Text | str) -> re.Match[str] | None:
        """The first match of `finditer`, if there is any."""
        text = searchable(text) if isinstance(text, str) else text
        if candidates := text.candidates & self.bits:
            for phrase in self._english:
                if candidates & phrase.bit and (found := phrase.pattern.search(text.english)):
                    return found
            if text.translation:
                return next(self._in_original(text), None)
        return None

    def finditer(self, text: Text | str) -> Iterator[re.Match[str]]:
        """Every match in the translation and in the lowered text, phrase by phrase in the order of the files.

        A match's offsets are into its own `string`.
        """
        text = searchable(text) if isinstance(text, str) else text
        if candidates := text.candidates & self.bits:
            for phrase in self._english:
                if candidates & phrase.bit:
                    yield from phrase.pattern.finditer(text.english)
            yield from self._in_original(text)

    def _in_original(self, text: Text) -> Iterator[re.Match[str]]:
        for index in map(phrase_index, text.translation.languages if text.translation else ()):
            if phrases := index.lists.get(self._name):
                candidates = index.candidates(text.lowered)
                for phrase in phrases:
                    if candidates & phrase.bit:
                        yield from phrase.pattern.finditer(text.lowered)
