"""A cache for what is known of single words."""

from collections.abc import Callable
from typing import Generic, TypeVar

MAX_SIZE = 1 << 22  # The words' lengths, and a fixed amount for each: at most 65,536 words.
_ENTRY_SIZE = 64

Word = TypeVar("Word", str, bytes)
Value = TypeVar("Value")


class WordCache(dict[Word, Value], Generic[Word, Value]):
    """Computes what it lacks, and starts again when it is full. It is smaller and quicker than `lru_cache`."""

    __slots__ = ("_compute", "_entry_size", "_size")

    def __init__(self, compute: Callable[[Word], Value], entry_size: int = _ENTRY_SIZE) -> None:
        self._compute: Callable[[Word], Value] = compute
        self._entry_size, self._size = entry_size, 0

    def __missing__(self, word: Word) -> Value:
        value = self[word] = self._compute(word)
        self._size += self._entry_size + len(word)
        if self._size > MAX_SIZE:
            self.clear()
            self._size = 0
        return value
