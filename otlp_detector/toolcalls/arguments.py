"""Nested arguments as a flat list of values, each with its role."""

import re
import shlex
from collections.abc import Container, Iterator
from itertools import compress, repeat
from typing import Any

from otlp_detector.dialects.values import parse_json, parse_repr
from otlp_detector.language.lexicon import table
from otlp_detector.model.findings import Gap
from otlp_detector.toolcalls.names import NO_TOOL, ToolName, parameter_role, words
from otlp_detector.toolcalls.operations import (
    CODE,
    COMMAND,
    OTHER,
    PATH,
    PROSE,
    RECIPIENTS,
    TOO_COMPLEX,
    UNPARSED,
    Argument,
    Role,
)

_MAX_DEPTH, _MAX_VALUES = 64, 50_000
_STRUCTURED = re.compile(r"""\s*+(?:[\[{]\s*+)++["']""")
_ADDRESSING = (Role.RECIPIENT, PATH)
_FORMS = table("parameter_words")["forms"]


def values_named(value: Any, names: Container[str]) -> Iterator[Any]:
    """The members that have one of these names, at any depth."""
    pending = [value]
    for each in pending:
        if isinstance(each, dict):
            yield from (member for name, member in each.items() if name in names)
        pending += each.values() if isinstance(each, dict) else each if isinstance(each, list) else ()


class Flattener:
    """Reads the values of one call, up to a limit for them all."""

    def __init__(self, gaps: set[Gap]) -> None:
        self._gaps, self._room = gaps, _MAX_VALUES
        self._tool = NO_TOOL
        self._found: list[Argument] = []

    def flatten(self, value: Any, role: Role, tool: ToolName) -> list[Argument]:
        """Every value at any depth, including those of JSON inside strings. `role` is that of the whole."""
        self._tool = tool
        found = self._found = []
        self._walk(value, "", role, 0)
        if len(found) >= self._room:
            self._gaps.add(TOO_COMPLEX)
            del found[self._room :]
        self._room -= len(found)
        return found

    def _walk(self, value: Any, name: str, role: Role, depth: int) -> None:
        if depth > _MAX_DEPTH or len(self._found) >= self._room:
            self._gaps.add(TOO_COMPLEX)
        elif isinstance(value, str):
            if _STRUCTURED.match(value) and (inner := self._embedded(value, role)):
                self._walk(inner, name, role, depth + 1)
            else:
                self._found.append(Argument(name, role, value))
        elif isinstance(value, dict):
            self._members(value, role, depth + 1)
        elif isinstance(value, list):
            if role is COMMAND and value and " " not in str(value[0]) and not name.endswith(("commands", "cmds")):
                value = [shlex.join(map(str, value))]  # The words of one command, and not several commands.
            for item in value:
                self._walk(item, name, role, depth + 1)
        elif value is not None:
            self._found.append(Argument(name, role if type(value) is int else OTHER, str(value).lower()))

    def _members(self, members: dict[str, Any], outer: Role, depth: int) -> None:
        is_pair = "value" in members and members.keys() == {"name", "value"}
        if is_pair and parameter_role(str(members["name"]), self._tool) is Role.RECIPIENT:
            members = {members["name"]: members["value"]}  # As mail headers are listed.
        tool = NO_TOOL if outer in RECIPIENTS else self._tool  # A recipient's fields mean the same in any tool.
        roles = list(map(parameter_role, members, repeat(tool)))
        if "args" in members and COMMAND in roles:
            program = list(members)[roles.index(COMMAND)]
            if isinstance(members[program], str) and isinstance(members["args"], list):
                line = f"{members[program]} {shlex.join(map(str, members['args']))}"
                members = members | {program: line, "args": None}
        addressed = PROSE in roles and any(map(_ADDRESSING.__contains__, compress(roles, members.values())))
        for (key, value), role in zip(members.items(), roles):  # noqa: B905 (`strict` is slow)
            if addressed and role is PROSE and isinstance(value, str):
                self._found.append(Argument(key, PROSE, value))  # Beside a recipient or a path, a body is only text.
            elif outer is OTHER:
                self._walk(value, key, role, depth)
            else:
                if outer in RECIPIENTS and "@" in key:
                    self._found.append(Argument("", Role.ADDRESS, key))
                self._walk(value, key, _inherited(key, role, outer), depth)

    def _embedded(self, text: str, role: Role) -> Any:
        """What a string holds, if that is JSON, JSON that was cut short, or a Python literal."""
        if role in (COMMAND, CODE) and not text.startswith('["'):
            return None
        value = parse_json(text)
        if value is None and role is not Role.PROSE and (value := parse_repr(text)) is None:
            self._gaps.add(UNPARSED)
            return parse_json(text, partial="trailing-strings")
        return value


def _inherited(key: str, role: Role, outer: Role) -> Role:
    """The role of a member, given that of the object around it."""
    if outer is Role.ORIGIN and role is not Role.PROSE:
        return outer
    if outer is Role.PROSE and role not in (Role.RECIPIENT, Role.ADDRESS, Role.PATH, Role.ORIGIN):
        return outer  # Such as a link on a card, inside a message.
    if outer in RECIPIENTS and role is Role.OTHER:
        return Role.PARTY if _FORMS.issuperset(words(key)) else Role.ADDRESS
    return outer if outer in (Role.PATH, Role.PLACE) and role is Role.OTHER else role
