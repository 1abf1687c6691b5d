"""Finds the earlier text that a new one starts with. Every model call repeats the history of the one before."""

from typing import Any

from cachetools import TTLCache

MIN_LENGTH = 2048  # A shorter text is read faster than it is looked up.
_MAX_CHARACTERS = 24 * 2**20
_MAX_SECONDS = 600  # Content does not stay in memory for long after its session has ended.
_SAMPLE_LENGTH = 96


class PrefixCache:
    """Keeps a value for the latest text of each history. A `scope` must include the tenant.

    A text is filed under a sample from the last power of two within its length, so a longer one finds it by trying its
    own samples in turn.
    """

    def __init__(self) -> None:
        self._entries: TTLCache[Any, tuple[str, Any]] = TTLCache(
            _MAX_CHARACTERS, _MAX_SECONDS, getsizeof=lambda entry: len(entry[0])
        )

    def take(self, scope: object, text: str) -> tuple[int, Any]:
        """Removes an earlier text. Returns the length of the start that the two share, and its value; or 0 and None."""
        end = 1 << len(text).bit_length()
        while (end := end // 2) >= MIN_LENGTH:
            if entry := self._entries.pop(_key(scope, text, end), None):
                return _shared_length(entry[0], text), entry[1]
        return 0, None

    def put(self, scope: object, text: str, value: object) -> None:
        if MIN_LENGTH <= len(text) <= _MAX_CHARACTERS:
            self._entries[_key(scope, text, 1 << (len(text).bit_length() - 1))] = text, value


def _key(scope: object, text: str, end: int) -> tuple[object, int, str]:
    return scope, end, text[end - _SAMPLE_LENGTH : end - 8]  # A list's own end changes when it grows.


def _shared_length(one: str, other: str) -> int:
    """By halving, because comparing slices is far faster than a loop over characters."""
    low, high = 0, min(len(one), len(other))
    while low < high:
        middle = (low + high + 1) // 2
        if other.startswith(one[low:middle], low):
            low = middle
        else:
            high = middle - 1
    return low
