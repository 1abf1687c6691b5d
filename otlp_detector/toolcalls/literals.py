"""Finds any of several fixed texts in one pass, many times faster than `re` does."""

from ahocorasick_rs import BytesAhoCorasick, MatchKind


class Literals:
    """Some texts in ASCII. Where two start at one place, the first counts."""

    def __init__(self, *literals: str) -> None:
        encoded = [literal.encode() for literal in literals]
        self.places = BytesAhoCorasick(encoded, MatchKind.LeftmostFirst).find_matches_as_indexes

    def occur_in(self, text: str) -> bool:
        return bool(self.places(text.encode(errors="replace")))
