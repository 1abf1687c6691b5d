"""Finds the earlier text that a new one starts with. Every model call repeats the history of the one before."""

from collections import OrderedDict
from collections.abc import Callable
from time import monotonic
from typing import Generic, TypeVar

V = TypeVar("V")

MIN_LENGTH = 1024  # A shorter text is read faster than it is looked up.
_MAX_CHARACTERS = 24 * 2**20
_ENTRY_CHARACTERS = 1024  # What an entry weighs besides its text.
_MAX_SECONDS = 600  # Content does not stay in memory for long after its session has ended.
_SAMPLE_LENGTH = 96
_END_LENGTH = 8  # A list's own end changes when it grows.


class PrefixCache(Generic[V]):
    """Keeps a value for the latest text of each history. A `scope` must include the tenant.

    A text is filed under a sample from the last power of two within its length, so a longer one finds it by trying its
    own samples in turn.
    """

    def __init__(self, new_value: Callable[[], V]) -> None:
        self._new_value, self._size = new_value, 0
        # A text, its value, and when that expires. The least recently used is first.
        self._entries: OrderedDict[object, tuple[str, V, float]] = OrderedDict()

    def replace(self, scope: object, text: str) -> tuple[int, V]:
        """Gives the text an earlier one's value, or a new one. Returns the length of the start that the two share."""
        entries, now, key, earlier = self._entries, monotonic(), None, None
        end = 1 << len(text).bit_length()
        while earlier is None and (end := end // 2) >= MIN_LENGTH:
            tried = scope, end, text[end - _SAMPLE_LENGTH : end - _END_LENGTH]
            key, earlier = key or tried, entries.pop(tried, None)
        if earlier:
            self._size -= len(earlier[0]) + _ENTRY_CHARACTERS
        if earlier and now < earlier[2]:
            shared, (_, value, expires) = _shared_length(earlier[0], text), earlier
        else:
            shared, value, expires = 0, self._new_value(), now + _MAX_SECONDS
        if key and len(text) < _MAX_CHARACTERS:
            entries[key] = text, value, expires
            self._size += len(text) + _ENTRY_CHARACTERS
        while entries and (self._size > _MAX_CHARACTERS or next(iter(entries.values()))[2] <= now):
            self._size -= len(entries.popitem(last=False)[1][0]) + _ENTRY_CHARACTERS
        return shared, value


def _shared_length(one: str, other: str) -> int:
    """By halving, because comparing slices is far faster than a loop over characters."""
    if other.startswith(one):
        return len(one)
    low, high = 0, min(len(one) - 1, len(other))
    middle = high  # Most often only the last character differs.
    while low < high:
        if other.startswith(one[low:middle], low):
            low = middle
        else:
            high = middle - 1
        middle = (low + high + 1) // 2
    return low
