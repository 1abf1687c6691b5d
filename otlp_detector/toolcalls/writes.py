"""The files that a call writes, with what it puts in them."""

import re
from collections.abc import Iterator

from otlp_detector.language.lexicon import table
from otlp_detector.language.verbs import Effect
from otlp_detector.toolcalls.names import tool_name, words
from otlp_detector.toolcalls.operations import CODE, OTHER, PATH, PLACE, PROSE, FileWrite, Operation

_PARAMETER = table("parameter_words")
_WRITING = frozenset({Effect.CREATE, Effect.CHANGE})
_ARCHIVE = re.compile(r"\.(?:tar(?:\.\w+)?|tgz|zip)$")
_PATCHED_FILE = re.compile(r"^(?:\*\*\* (?:Add|Update) File: |\+\+\+ (?:b/)?)(\S.*)", re.MULTILINE)


def writes_of(operation: Operation) -> list[FileWrite]:
    if operation.is_statement or _WRITING.isdisjoint(operation.effects):
        return []
    if operation.found_writes is None:
        found = _of_patches(operation) or (_of_command(operation) if operation.command else _of_tool(operation))
        operation.found_writes = list(found)
    return operation.found_writes


def _of_patches(operation: Operation) -> list[FileWrite]:
    command = operation.command
    if "patch" not in words(operation.name) and not (command and command.operands[:1] == ["apply"]):
        return []
    texts = [argument.text for argument in operation.arguments]
    return [write for patch in ([*texts, command.stdin or ""] if command else texts) for write in _patched(patch)]


def _of_tool(operation: Operation) -> list[FileWrite]:
    paths = [each for each in operation.arguments if each.role is PLACE]
    paths = paths or [each for each in operation.arguments if each.role is PATH]
    if not paths:
        return []
    new, old = [], []
    for argument in operation.arguments:
        name = words(argument.name)
        if not _PARAMETER["replaced"].isdisjoint(name):
            old.append(argument.text)
        elif argument.role in (PROSE, CODE, OTHER) and _PARAMETER["not_content"].isdisjoint(name):
            new.append(argument.text)
    is_edit = Effect.CHANGE in operation.effects and not tool_name(operation.name).has("moves")
    return [FileWrite(paths[-1].text, "\n".join(new), "\n".join(old), is_edit)]


def _of_command(operation: Operation) -> Iterator[FileWrite]:
    command = operation.command
    assert command
    if command.program == "sed" and Effect.CHANGE in operation.effects and any(command.operands):
        script, *paths = [word for word in command.operands if word]
        parts = script.split(script[1]) if script[:1] == "s" and script[1:] else []
        old, new = (parts[1], parts[2]) if len(parts) > 2 else ("", script)
        yield from (FileWrite(path, new, old, is_edit=True) for path in paths)
    if command.program in ("tar", "zip") and (archives := list(filter(_ARCHIVE.search, command.operands))):
        extracts = command.has("-x", "-t", "--extract") or (
            command.program == "tar" and command.operands[0][:1] in "xt"
        )
        yield from [] if extracts else [FileWrite(archives[0])]
    for argument in operation.arguments:
        is_made = command.program in ("tee", "touch", "mkdir") or argument.name
        if argument.role is PLACE and is_made and argument.text != "-":
            is_emptied = command.program in ("", ":", "true") or command.args in (
                ["/dev/null"],
                ["/dev/null", argument.text],
            )
            yield FileWrite(argument.text, command.printed or "", is_emptied=is_emptied)


def _patched(patch: str) -> Iterator[FileWrite]:
    """Reads a unified diff, or the patch format of coding agents."""
    _, *parts = _PATCHED_FILE.split(patch)
    for path, body in zip(parts[::2], parts[1::2], strict=True):
        lines = body.splitlines()
        new = "\n".join(line[1:] for line in lines if line.startswith("+"))
        old = "\n".join(line[1:] for line in lines if line.startswith("-") and not line.startswith("--- "))
        yield FileWrite(path.strip(), new, old, is_edit=any(line.startswith(("-", " ", "@@")) for line in lines))
