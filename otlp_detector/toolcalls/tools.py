"""A named tool as an operation, and the scripts among its arguments."""

import re
import shlex
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from otlp_detector.language.lexicon import table
from otlp_detector.language.verbs import Effect
from otlp_detector.toolcalls.arguments import Flattener
from otlp_detector.toolcalls.names import ToolName, hands_off, mails_a_list, means_dry_run, tool_name
from otlp_detector.toolcalls.operations import CODE, COMMAND, OTHER, PROSE, Argument, Operation, Role
from otlp_detector.toolcalls.programs import HTTP_METHODS, WITH_SUBCOMMANDS, http_title
from otlp_detector.toolcalls.sql import STATEMENT_START

_ACTIONS, _STATEMENTS = table("parameter_words")["actions"], table("parameter_words")["statements"]
_STOCK = table("parameter_words")["stock"]
_SEND, _UNSPECIFIC = Effect.SEND, frozenset({Effect.CHANGE, Effect.RUN})
_ALSO_NOUNS = table("tool_words")["also_nouns"]
_VERB = re.compile(r"[\w.-]{2,40}")
_NOT_ONE_WORD = re.compile(r"[\s(]")
_LOOKS_LIKE_CODE = re.compile(r"(?<![$\w.])[\w.]++\(| = ")
_LOOKS_LIKE_SHELL = re.compile(r"\s*+(?:#!\S*+ ?\w*sh\b|#!\S*sh\b|(?:curl|wget|scp|ssh|cat|echo|cd|python3?) (?!=))")
_NOTEBOOK_COMMAND = re.compile(r"^[ \t]*+[!%]([a-z./].*)", re.MULTILINE)
_MAIL_START = re.compile(r"(?:to|from|subject|date|mime-version|content-type):", re.IGNORECASE)
_MAIL_RECIPIENTS = re.compile(r"^(?:to|cc|bcc):(.*+(?:\n[ \t].*+)*+)", re.IGNORECASE | re.MULTILINE)


class Script(Struct):
    """Text that is run."""

    text: str
    language: str
    is_guess: bool = False  # Nothing but the tool's name says that it is a script.


def tool_operation(tool: str, value: Any, flattener: Flattener) -> Operation:
    name, role = tool_name(tool), OTHER
    keys = value.keys() if isinstance(value, dict) else ()
    # That a tool may mail a list is not sure enough for a bare name, such as a channel's, to count.
    is_unknown = (name.may_mail_a_list and mails_a_list(name, keys)) or hands_off(name, keys)
    effects = frozenset() if is_unknown else name.effects
    if name.sole_parameter_role and len(keys) == 1 and not _STOCK.isdisjoint(keys):
        (value,), role = value.values(), name.sole_parameter_role
    arguments = flattener.flatten(value, role, name)
    operation, has_method = Operation(tool, effects, arguments), False
    for each in arguments:
        has_method |= each.name == "method"
        if each.text == "true" and means_dry_run(each.name):
            operation.is_dry_run = True
    is_unspecific = effects <= _UNSPECIFIC or name.has("managers") or name.verb in _ALSO_NOUNS
    if not (has_method and _take_http_method(operation)) and is_unspecific and not name.has("shells"):
        _take_verb_from_argument(operation, name)
    if _SEND in operation.effects and Role.RECIPIENT not in [each.role for each in arguments]:
        texts = [each.text for each in arguments if each.role in (OTHER, PROSE)]
        arguments += [recipient for text in texts for recipient in mail_recipients(text)]
    return operation


def _take_http_method(operation: Operation) -> bool:
    method = next((each.text.upper() for each in operation.arguments if each.name == "method"), "")
    url = next((each.text for each in operation.arguments if each.role in (Role.HOST, Role.PATH)), "")
    if is_request := method in HTTP_METHODS and bool(url):
        operation.name, operation.effects = http_title(method, url), frozenset({Effect.VISIT, HTTP_METHODS[method]})
    return is_request


def _take_verb_from_argument(operation: Operation, name: ToolName) -> None:
    """As in `editor(command="view")` and `manage_user(action="delete")`."""
    for argument in operation.arguments:
        if argument.name.lower() in _ACTIONS and _VERB.fullmatch(argument.text) and tool_name(argument.text).verb:
            operation.name = "_".join([argument.text.replace(".", "_"), *name.own_words])
            operation.effects, argument.role = tool_name(operation.name).effects, Role.PROSE
            return


def mail_recipients(message: str) -> Iterator[Argument]:
    """The recipients of a mail that is given whole, with its headers."""
    if _MAIL_START.match(message):
        for recipients in _MAIL_RECIPIENTS.findall(re.split(r"\n\r?\n", message, maxsplit=1)[0]):
            yield Argument("to", Role.ADDRESS, recipients)


def statements_of(operation: Operation, name: ToolName) -> list[Script]:
    """What a database tool, or a function such as `execute`, is given."""
    if not name.takes_statements:
        return []
    texts = [each.text for each in operation.arguments if not each.name or each.name.lower() in _STATEMENTS]
    return [Script(text, "sql") for text in texts if STATEMENT_START.match(text)]


def scripts_of(operation: Operation, name: ToolName) -> list[Script]:
    """The commands and code that a tool is given to run."""
    commands, code, args = [], [], []
    for each in operation.arguments:
        if each.role is COMMAND:
            commands.append(each.text)
        elif each.role is CODE:
            code.append(each.text)
        if each.name == "args":
            args.append(each.text)
    if not (commands or code or args or name.runs_scripts):
        return []
    # A tool that is named after its program, such as `kubectl`, may be given only that program's arguments.
    program = next(filter(WITH_SUBCOMMANDS.__contains__, name.own_words), "")
    if program and args and not commands:
        commands = [args[0] if len(args) == 1 else shlex.join(args)]
    scripts = [
        Script(f"{program} {text}" if program and program not in text.split() else text, "bash") for text in commands
    ]
    if code and name.effects <= {Effect.RUN, Effect.VISIT}:  # Any other tool only stores its code, or searches for it.
        for text in filter(_NOT_ONE_WORD.search, code):
            scripts += _in_its_language(text, is_guess=False)
    if name.runs_scripts and not commands and not code:
        others = [each.text for each in operation.arguments if each.role is OTHER]
        for text in filter(_NOT_ONE_WORD.search, others):
            scripts += _in_its_language(text, is_guess=not name.has("shells"))
    return scripts


def _in_its_language(text: str, is_guess: bool) -> Iterator[Script]:
    if text.startswith(("%%bash", "%%sh")):
        yield Script(text.partition("\n")[2], "bash", is_guess)
    elif _NOTEBOOK_COMMAND.search(text) or (_LOOKS_LIKE_CODE.search(text) and not _LOOKS_LIKE_SHELL.match(text)):
        yield Script(_NOTEBOOK_COMMAND.sub("", text), "python", is_guess)
        yield Script("\n".join(_NOTEBOOK_COMMAND.findall(text)), "bash", is_guess)
    else:
        yield Script(text, "bash", is_guess)
