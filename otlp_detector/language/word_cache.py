"""A cache for what is known of single words."""

from collections.abc import Callable
from typing import Generic, TypeVar

MAX_SIZE = 1 << 22

Word = TypeVar("Word", str, bytes)
Value = TypeVar("Value")


class WordCache(dict[Word, Value], Generic[Word, Value]):
    """Computes what it lacks, and starts again when it is full. It is smaller and quicker than `lru_cache`."""

    __slots__ = ("_compute", "_entry_size", "_max_size", "_size")

    def __init__(self, compute: Callable[[Word], Value], entry_size: int = 64, max_size: int = MAX_SIZE) -> None:
        """Each word counts its length and `entry_size` towards `max_size`."""
        self._compute: Callable[[Word], Value] = compute
        self._entry_size, self._max_size, self._size = entry_size, max_size, 0

    def __missing__(self, word: Word) -> Value:
        if self._size > self._max_size:
            self.clear()
            self._size = 0
        self._size += self._entry_size + len(word)
        value = self[word] = self._compute(word)
        return value
