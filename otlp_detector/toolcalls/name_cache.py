"""Remembers what follows from a name, such as a tool's, a parameter's or a host's."""

from collections.abc import Callable
from typing import TypeVar

from otlp_detector.language.word_cache import MAX_SIZE, WordCache

Value = TypeVar("Value")
_MAX_NAMES = 4096


def by_name(function: Callable[[str], Value]) -> Callable[[str], Value]:
    return WordCache(function, entry_size=MAX_SIZE // _MAX_NAMES).__getitem__
