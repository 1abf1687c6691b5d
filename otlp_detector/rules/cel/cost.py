"""Bounds the work of an expression. CEL limits the rounds of its loops, but not what a round costs."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from otlp_detector.config.custom_rules import ExpressionError

MAX_ROUNDS = 10_000  # CEL's own limit.
MAX_CHARACTERS_REREAD = 50_000_000
MAX_ADDITIONS_IN_LOOPS = 4  # Each can double a text.

_STRING_OR_COMMENT = re.compile(
    r"""//.*|\b[rR](?:\"{3}[\s\S]*?\"{3}|'{3}[\s\S]*?'{3}|".*?"|'.*?')|(\"{3}|'{3}|"|')(?:\\.|[^\\])*?\1"""
)
_MULTIPLIES_TEXT = re.compile(r"\b(replace|join|format)\s*\(")
_PATTERN = re.compile(r'\bmatches\s*\(\s*(?:("+)\s*\))?')
_LOOP = re.compile(r"\.\s*(?:all|exists|exists_one|filter|map)\s*\(\s*(\w+)\s*,")
_NAME = re.compile(r"(?<![\w.])(?!(?:in|true|false|null)\b)[A-Za-z_]\w*+(?!\s*\()")


class Loop(NamedTuple):
    """A macro such as `exists`, with the offsets of its body."""

    item: str
    start: int
    end: int


def code_of(source: str) -> str:
    """The same length, with each string as a run of quotes and each comment as spaces."""
    return _STRING_OR_COMMENT.sub(lambda found: (" " if found[0][0] == "/" else '"') * len(found[0]), source)


def regular_expressions(code: str) -> Iterator[slice]:
    """Where each stands. One that came from a call's content could be of any size."""
    for found in _PATTERN.finditer(code):
        if not found[1]:
            raise ExpressionError('write the regular expression as one string, as in x.matches("a|b")', found.start())
        yield slice(*found.span(1))


def check_growth(code: str) -> None:
    """Refuses what can make a text many times longer than the call's content."""
    if found := _MULTIPLIES_TEXT.search(code):
        raise ExpressionError(f"{found[1]} is not available, as its cost has no bound; use matches", found.start())
    additions = sorted({at for loop in _loops(code) for at in range(loop.start, loop.end) if code[at] == "+"})
    if len(additions) > MAX_ADDITIONS_IN_LOOPS:
        raise ExpressionError(f"loops may have at most {MAX_ADDITIONS_IN_LOOPS} `+` in all", additions[-1])


class Rereading:
    """A loop that reads only its own item takes linear time. Any other may read all the content in each round."""

    def __init__(self, code: str) -> None:
        loops = list(_loops(code))
        names = [set(_NAME.findall(code, loop.start, loop.end)) - {loop.item} for loop in loops]
        self._depth = sum(map(bool, names))
        self._splits = bool(re.search(r"\bsplit\b", code))
        self._listed = code.count(",")  # No list in the expression itself is longer.

    def is_too_much(self, values: Mapping[str, Any], names: list[str]) -> bool:
        """With these values of the expression's variables."""
        if not self._depth:
            return False
        lengths = list(_lengths([values.get(name) for name in names]))
        rounds = MAX_ROUNDS if self._splits else min(MAX_ROUNDS, (len(lengths) + self._listed) ** self._depth)
        return rounds * sum(lengths) > MAX_CHARACTERS_REREAD


def _loops(code: str) -> Iterator[Loop]:
    for found in _LOOP.finditer(code):
        depth, end = 1, found.end()
        while depth and end < len(code):
            depth += (code[end] == "(") - (code[end] == ")")
            end += 1
        yield Loop(found[1], found.end(), end)


def _lengths(value: Any) -> Iterator[int]:
    """One for each item, at any depth."""
    yield len(value) if isinstance(value, str) else 1
    if hasattr(value, "ListFields"):  # A record.
        items = [field if isinstance(field, str | int) else list(field) for _, field in value.ListFields()]
    elif isinstance(value, dict):
        items = [*value, *value.values()]
    else:
        items = value if isinstance(value, list) else []
    for item in items:
        yield from _lengths(item)
