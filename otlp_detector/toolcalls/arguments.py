"""A call's arguments as a flat list of values, each with its role."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from otlp_detector.toolcalls.programs import code_fields, command_fields, header_fields, word_fields
from otlp_detector.toolcalls.roles import (
    RECIPIENTS,
    Argument,
    Deed,
    Role,
    deed_of,
    mails_a_list,
    role_of,
    sole_role,
    words,
)

_MAX_DEPTH, _MAX_FIELDS = 64, 50_000
_STOCK_NAMES = {"input", "query", "text"}
_CODE_MARK = re.compile(r"\w\(| = ")
_SHELL_START = re.compile(r"\s*+(?:#!\S*+ ?\w*sh\b|#!\S*sh\b|(?:curl|wget|scp|ssh|cat|echo|cd|python3?) (?!=))")
_STRUCTURED = re.compile(r"""\s*+(?:[\[{]\s*+)++["']""")


def fields(tool: str, arguments: str) -> list[Argument]:
    deed = deed_of(tool)
    try:
        value = json.loads(arguments)
    except (ValueError, RecursionError):
        value = arguments
    role = Role.OTHER
    if isinstance(value, dict) and mails_a_list(tool, value):
        deed = Deed.OTHER  # Not sure enough for a bare name, such as a channel's, to count.
    if isinstance(value, dict) and len(value) == 1 and value.keys() <= _STOCK_NAMES and (sole := sole_role(tool)):
        (value,), role = value.values(), sole
    found = list(islice(_walk(value, tool, deed, role, 0), _MAX_FIELDS))
    return found if len(found) < _MAX_FIELDS else [*found, Argument(deed, Role.UNREADABLE, "")]


def _walk(value: Any, tool: str, deed: Deed, role: Role, depth: int) -> Iterator[Argument]:
    if depth > _MAX_DEPTH:
        yield Argument(deed, Role.UNREADABLE, "")
    elif isinstance(value, dict):
        yield from _members(value, tool, deed, role, depth + 1)
    elif isinstance(value, list):
        if role is Role.COMMAND and all(isinstance(item, str) for item in value) and value and " " not in value[0]:
            yield from word_fields(value, 0)
        else:
            for item in value:
                yield from _walk(item, tool, deed, role, depth + 1)
    elif isinstance(value, str):
        yield from _text(value, tool, deed, role, depth)
    elif type(value) is int:
        yield Argument(deed, role, str(value))


def _members(members: dict[str, Any], tool: str, deed: Deed, outer: Role, depth: int) -> Iterator[Argument]:
    if members.keys() == {"name", "value"} and role_of(name := str(members["name"])) is Role.RECIPIENT:
        members = {name: members["value"]}  # As mail headers are listed.
    roles = {key: role_of(key, tool) for key in members}
    program = next((key for key in members if roles[key] is Role.COMMAND), None)
    if program and isinstance(members[program], str) and isinstance(members.get("args"), list):
        yield from word_fields([*members[program].split(), *map(str, members["args"])], 0)
        roles.pop("args")
    addressed = any(role is Role.RECIPIENT and members[key] for key, role in roles.items())
    for key, role in roles.items():
        value = members[key]
        if role is Role.PROSE and addressed and isinstance(value, str):
            yield Argument(deed, role, value)  # Beside a recipient, a body is only a body, even if it is JSON.
            continue
        if role is Role.COMMAND and key.endswith(("commands", "cmds")) and isinstance(value, list):
            value = [[line] if isinstance(line, str) else line for line in value]  # Lines, and not one's words.
        if outer is Role.ORIGIN and role is not Role.PROSE:
            role = outer
        elif outer is Role.PROSE and role not in (Role.RECIPIENT, Role.ADDRESS, Role.PATH, Role.ORIGIN):
            role = outer  # Such as a link on a card, inside a message.
        elif outer in RECIPIENTS and role is Role.OTHER:
            role = Role.PARTY if words(key) in (["id"], ["name"], ["number"]) else Role.ADDRESS
        elif outer in (Role.PATH, Role.PLACE) and role is Role.OTHER:
            role = outer
        if outer in RECIPIENTS and "@" in key:
            yield Argument(deed, Role.ADDRESS, key)
        yield from _walk(value, tool, deed, role, depth)


def _text(text: str, tool: str, deed: Deed, role: Role, depth: int) -> Iterator[Argument]:
    if _STRUCTURED.match(text):
        try:
            inner = json.loads(text)
        except RecursionError:
            yield Argument(deed, Role.UNREADABLE, "")
        except ValueError:  # A Python literal, or JSON that was cut short.
            yield from [Argument(deed, role, text)] if role is Role.PROSE else code_fields(text, 0, deed, role)
        else:
            yield from _walk(inner, tool, deed, role, depth + 1)
        return
    if deed is Deed.SENDS and role in (Role.OTHER, Role.PROSE):
        yield from header_fields(text)
    if role is Role.COMMAND:
        yield from command_fields(text, 0)
    elif role is Role.CODE or (role is Role.OTHER and deed is Deed.RUNS):
        is_code = _CODE_MARK.search(text) and not _SHELL_START.match(text)
        yield from code_fields(text, 0) if is_code else command_fields(text, 0)
    if role not in (Role.COMMAND, Role.CODE) or " " not in text:
        yield Argument(deed, Role.OTHER if role in (Role.COMMAND, Role.CODE) else role, text)
