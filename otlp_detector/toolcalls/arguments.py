"""Nested arguments as a flat list of values, each with its role."""

import re
import shlex
from collections.abc import Container, Iterator
from itertools import islice
from typing import Any

from otlp_detector.dialects.values import parse_json, parse_repr
from otlp_detector.language.lexicon import table
from otlp_detector.model.findings import Gap
from otlp_detector.toolcalls.names import ToolName, parameter_role, tool_name, words
from otlp_detector.toolcalls.operations import RECIPIENTS, TOO_COMPLEX, UNPARSED, Argument, Role

_MAX_DEPTH, _MAX_VALUES = 64, 50_000
_STRUCTURED = re.compile(r"""\s*+(?:[\[{]\s*+)++["']""")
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
        self._tool = tool_name("")

    def flatten(self, value: Any, role: Role, tool: ToolName) -> list[Argument]:
        """Every value at any depth, including those of JSON inside strings. `role` is that of the whole."""
        self._tool = tool
        found = list(islice(self._walk(value, "", role, 0), self._room))
        self._room -= len(found)
        if not self._room:
            self._gaps.add(TOO_COMPLEX)
        return found

    def _walk(self, value: Any, name: str, role: Role, depth: int) -> Iterator[Argument]:
        if depth > _MAX_DEPTH:
            self._gaps.add(TOO_COMPLEX)
        elif isinstance(value, dict):
            yield from self._members(value, role, depth + 1)
        elif isinstance(value, list):
            if role is Role.COMMAND and value and " " not in str(value[0]) and not name.endswith(("commands", "cmds")):
                value = [shlex.join(map(str, value))]  # The words of one command, and not several commands.
            for item in value:
                yield from self._walk(item, name, role, depth + 1)
        elif isinstance(value, str):
            if inner := self._embedded(value, role):
                yield from self._walk(inner, name, role, depth + 1)
            else:
                yield Argument(name, role, value)
        elif value is not None:
            yield Argument(name, role if type(value) is int else Role.OTHER, str(value).lower())

    def _members(self, members: dict[str, Any], outer: Role, depth: int) -> Iterator[Argument]:
        if members.keys() == {"name", "value"} and parameter_role(str(members["name"]), self._tool) is Role.RECIPIENT:
            members = {members["name"]: members["value"]}  # As mail headers are listed.
        tool = tool_name("") if outer in RECIPIENTS else self._tool  # A recipient's fields mean the same in any tool.
        roles = {key: parameter_role(key, tool) for key in members}
        program = next((key for key in members if roles[key] is Role.COMMAND), None)
        if program and isinstance(members[program], str) and isinstance(members.get("args"), list):
            members = members | {program: f"{members[program]} {shlex.join(map(str, members['args']))}", "args": None}
        addressed = any(role in (Role.RECIPIENT, Role.PATH) and members[key] for key, role in roles.items())
        for key, value in members.items():
            if roles[key] is Role.PROSE and addressed and isinstance(value, str):
                yield Argument(key, Role.PROSE, value)  # Beside a recipient or a path, a body is only text.
                continue
            if outer in RECIPIENTS and "@" in key:
                yield Argument("", Role.ADDRESS, key)
            yield from self._walk(value, key, _inherited(key, roles[key], outer), depth)

    def _embedded(self, text: str, role: Role) -> Any:
        """What a string holds, if that is JSON, JSON that was cut short, or a Python literal."""
        if role in (Role.COMMAND, Role.CODE) and not text.startswith('["'):
            return None
        if not _STRUCTURED.match(text):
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
