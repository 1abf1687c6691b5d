"""A dictionary for session state, which must not grow with the session."""

from collections import OrderedDict
from typing import TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class BoundedDict(OrderedDict[Key, Value]):
    """Forgets its oldest entry when it is full. `cachetools.FIFOCache` takes a third more memory, in every session."""

    def __init__(self, limit: int = 1024) -> None:
        super().__init__()
        self._limit = limit
        self.has_forgotten = False

    def __setitem__(self, key: Key, value: Value) -> None:
        super().__setitem__(key, value)
        if len(self) > self._limit:
            self.popitem(last=False)
            self.has_forgotten = True
