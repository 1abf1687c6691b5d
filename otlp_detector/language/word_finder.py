"""Finds the words of a long list in a text without splitting the text."""

from collections import defaultdict
from collections.abc import Iterable

from otlp_detector.language.keys import Keys


class WordFinder:
    """ASCII words, in any case. White space and all that is not ASCII end a word, as do the separators."""

    def __init__(self, words: Iterable[str], separators: str) -> None:
        self._words = list(filter(str.isascii, words))
        self._keys = Keys([b" %b " % word.encode() for word in self._words])
        ends = {*map(ord, separators), ord("?"), *(byte for byte in range(128) if chr(byte).isspace())}
        self._table = bytes(ord(" ") if byte in ends else byte for byte in range(256)).lower()

    def lines_with_several(self, text: str) -> dict[tuple[int, int], set[str]]:
        """The start and end of each line that has two or more of the words, and which they are."""
        if not (found := self._keys.places(f" {text} ".encode("ascii", "replace").translate(self._table))):
            return {}
        by_end: dict[int, set[str]] = defaultdict(set)
        end = -1
        for number, start, _ in found:
            if start > end and (end := text.find("\n", start)) < 0:
                end = len(text)
            by_end[end].add(self._words[number])
        return {(text.rfind("\n", 0, end) + 1, end): words for end, words in by_end.items() if len(words) > 1}
