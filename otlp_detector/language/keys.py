"""Finds fixed byte strings in one pass, with Aho-Corasick. That is many times faster than `re`."""

from collections.abc import Collection, Iterable, Iterator

from ahocorasick_rs import BytesAhoCorasick

PIECE_LENGTH = 1 << 16  # The library lists all matches at once, at over 100 bytes each.

Place = tuple[int, int, int]  # A key's number, its start and its end.


class Keys:
    """Byte strings, numbered in the order given."""

    def __init__(self, keys: Collection[bytes]) -> None:
        self._find = BytesAhoCorasick(keys).find_matches_as_indexes
        self._longest = max(map(len, keys), default=0)

    def places(self, data: bytes) -> Iterable[Place]:
        """All of them, even where they overlap."""
        return self._find(data, True) if len(data) <= PIECE_LENGTH else self._in_pieces(data)

    def occur_in(self, text: str) -> bool:
        return any(self.places(text.encode(errors="replace")))

    def _in_pieces(self, data: bytes) -> Iterator[Place]:
        for at in range(0, len(data), PIECE_LENGTH):
            for number, start, end in self._find(data[at : at + PIECE_LENGTH + self._longest], True):
                if start < PIECE_LENGTH:
                    yield number, at + start, at + end
