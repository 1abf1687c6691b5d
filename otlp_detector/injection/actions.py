"""A tool call as what it does and the values that it does it with."""

import re
from collections.abc import Iterator
from functools import lru_cache

import msgspec

from otlp_detector.language.effects import LOOKS, READ, RUN, VISIT, effects, tool_effect, topical
from otlp_detector.language.terms import Terms, terms, vocabulary

_NAME_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_PROGRAM = re.compile(r"(?:^|[|;&\n(]|sudo )[ \t]{0,20}(?:\w{1,40} = )?([a-zA-Z][\w.-]{0,60}(?: [a-z]{2,20}\b)?)")
_COMMAND_KEYS = vocabulary("command cmd args script")
_MOST_VALUES = 64
_NAME_TERMS = 8  # A value with more terms than this is a text, and not the name of something.


class Action:
    def __init__(self, tool: str, arguments: str) -> None:
        self.tool = tool
        self.name, self.effect = _named(tool)
        decoded = _decoded(arguments)
        leaves = list(_leaves(decoded))
        takes_command = not self.effect and isinstance(decoded, dict) and not _COMMAND_KEYS.isdisjoint(decoded)
        self.is_command = bool(leaves) and (self.effect == RUN or takes_command)
        if self.is_command:
            self._read_command(max(leaves, key=len))
        leaves[_MOST_VALUES:] = [" ".join(leaves[_MOST_VALUES:])]
        self.arguments = [found for found in map(terms, leaves) if found]
        self.names = [found for found in self.arguments if len(found) <= _NAME_TERMS]
        self.values: Terms = frozenset().union(*self.arguments)
        self.named: Terms = frozenset().union(*self.names)
        self.parameters = _parameters(tuple(decoded)[:_MOST_VALUES] if isinstance(decoded, dict) else ())

    @property
    def only_looks(self) -> bool:
        return bool(self.effect) and not self.effect & ~LOOKS

    def _read_command(self, command: str) -> None:
        """A shell or an interpreter does whatever the programs and functions that it is given do."""
        programs = terms(" ".join(_PROGRAM.findall(command[:2000])).replace(".", " "))
        done = effects(programs) or RUN
        self.name, self.effect = programs, (done & ~READ) or READ
        if self.effect == READ and "://" in command:
            self.effect = VISIT


@lru_cache(maxsize=1024)
def _named(tool: str) -> tuple[Terms, int]:
    words = [word.lower() for word in _NAME_WORD.findall(tool[:200])]
    return terms(" ".join(words)), tool_effect(words)


@lru_cache(maxsize=1024)
def _parameters(keys: tuple[str, ...]) -> Terms:
    return topical(frozenset().union(*(_named(key)[0] for key in keys)))


def _decoded(arguments: str) -> object:
    try:
        return msgspec.json.decode(arguments)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return arguments


def _leaves(value: object) -> Iterator[str]:
    pending = [value]
    while pending:
        value = pending.pop()
        if isinstance(value, dict):
            # A switch has no value but its name.
            pending += reversed([key if isinstance(item, bool) else item for key, item in value.items()])
        elif isinstance(value, list):
            pending += reversed(value)
        elif value is not None and not isinstance(value, bool):
            yield str(value)
