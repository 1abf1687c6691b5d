"""Dictionaries of session state must not grow with the session."""

from typing import TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


def put(entries: dict[Key, Value], key: Key, value: Value, limit: int) -> bool:
    """Forgets the oldest entry if there are too many, and returns whether it did."""
    entries[key] = value
    if is_full := len(entries) > limit:
        del entries[next(iter(entries))]
    return is_full
