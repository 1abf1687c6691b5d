"""Remembers what follows from a name, such as a tool's, a parameter's or a host's."""

from collections.abc import Callable
from typing import TypeVar

Value = TypeVar("Value")
_MAX_NAMES, _MAX_LENGTH = 4096, 200


class _NameCache(dict[str, Value]):
    def __init__(self, function: Callable[[str], Value]) -> None:
        self._function = function

    def __missing__(self, name: str) -> Value:
        value = self._function(name)
        if len(name) <= _MAX_LENGTH:
            if len(self) >= _MAX_NAMES:
                self.clear()
            self[name] = value
        return value


def by_name(function: Callable[[str], Value]) -> Callable[[str], Value]:
    """Unlike `lru_cache`, it keeps no long text."""
    return _NameCache(function).__getitem__
