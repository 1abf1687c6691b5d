"""A call as a list of operations: the tool's own, and those of the commands and code that it is given."""

import re
from collections.abc import Iterator
from typing import Any

from otlp_detector.language.lexicon import table
from otlp_detector.language.verbs import Effect
from otlp_detector.model.findings import Gap
from otlp_detector.toolcalls.arguments import flatten
from otlp_detector.toolcalls.code import FunctionCall, parse_code
from otlp_detector.toolcalls.names import (
    ToolName,
    mails_a_list,
    parameter_role,
    sole_parameter_role,
    tool_name,
)
from otlp_detector.toolcalls.operations import COMPUTED, TOO_COMPLEX, Argument, Command, Operation, Role
from otlp_detector.toolcalls.programs import Invocation, known_function, known_program
from otlp_detector.toolcalls.shell import new_command, parse_shell

_MAX_NESTING, _MAX_OPERATIONS = 8, 5000
_ACTIONS = table("parameter_words")["actions"]
_VERB = re.compile(r"[\w-]{2,40}")
_LOOKS_LIKE_CODE = re.compile(r"(?<![$\w])[\w.]++\(| = ")
_LOOKS_LIKE_SHELL = re.compile(r"\s*+(?:#!\S*+ ?\w*sh\b|#!\S*sh\b|(?:curl|wget|scp|ssh|cat|echo|cd|python3?) (?!=))")
_MAIL_START = re.compile(r"(?:to|from|subject|date|mime-version|content-type):", re.IGNORECASE)
_MAIL_RECIPIENTS = re.compile(r"^(?:to|cc|bcc):(.*+(?:\n[ \t].*+)*+)", re.IGNORECASE | re.MULTILINE)
_SCRIPT_LANGUAGES = {"sh": "bash", "bash": "bash", "py": "python", "js": "javascript"}


class CallParser:
    """Parses one call. The first operation is that of the tool itself."""

    def __init__(self, tool: str, arguments: Any) -> None:
        self.operations: list[Operation] = []
        self.gaps: set[Gap] = set()
        self._tool(tool, arguments)

    def _tool(self, tool: str, value: Any) -> None:
        name, role = tool_name(tool), Role.OTHER
        keys = list(value) if isinstance(value, dict) else []
        if len(keys) == 1 and (sole := sole_parameter_role(name, keys[0])):
            value, role = value[keys[0]], sole
        operation = Operation(tool, name.effects, flatten(value, role, name, self.gaps))
        self.operations.append(operation)
        if mails_a_list(name, keys):
            operation.effects = frozenset()  # Not sure enough for a bare name, such as a channel's, to count.
        self._verb_in_argument(operation, name)
        if Effect.SEND in operation.effects:
            texts = [each.text for each in operation.arguments if each.role in (Role.OTHER, Role.PROSE)]
            if not any(each.role is Role.RECIPIENT for each in operation.arguments):
                operation.arguments += [recipient for text in texts for recipient in _mail_recipients(text)]
        self._scripts_of_tool(operation, name)
        if len(self.operations) > 1 and operation.effects == {Effect.RUN} and self.operations[-1].command:
            operation.effects = frozenset()  # A shell does whatever its commands do.

    def _verb_in_argument(self, operation: Operation, name: ToolName) -> None:
        """As in `editor(command="view")` and `manage_user(action="delete")`."""
        if name.has("shells") or not operation.effects <= {Effect.CHANGE, Effect.RUN}:
            return
        for argument in operation.arguments:
            if argument.name.lower() in _ACTIONS and _VERB.fullmatch(argument.text) and tool_name(argument.text).verb:
                operation.name = "_".join([argument.text, *name.own_words])
                operation.effects, argument.role = tool_name(operation.name).effects, Role.PROSE
                return

    def _scripts_of_tool(self, operation: Operation, name: ToolName) -> None:
        scripts = [each for each in operation.arguments if each.role in (Role.COMMAND, Role.CODE)]
        for argument in scripts:
            if argument.role is Role.COMMAND:
                self._script(argument.text, "bash", 0)
            elif name.effects <= {Effect.RUN, Effect.VISIT} and re.search(r"[\s(]", argument.text):
                self._unlabelled_script(argument.text)
        if name.runs_scripts and not scripts:
            gaps = set(self.gaps)
            for argument in operation.arguments:
                if argument.role is Role.OTHER and re.search(r"[\s(]", argument.text):
                    self._unlabelled_script(argument.text)
            self.gaps &= gaps | {TOO_COMPLEX}  # Text that does not parse was no script.

    def _unlabelled_script(self, text: str) -> None:
        is_code = _LOOKS_LIKE_CODE.search(text) and not _LOOKS_LIKE_SHELL.match(text)
        self._script(text, "python" if is_code else "bash", 0)

    def _script(self, text: str, language: str, depth: int, outer: Command | None = None) -> None:
        if not text or not self._has_room(depth):
            return
        if language != "bash":
            for call in parse_code(text, self.gaps, language):
                self._function(call, depth)
            return
        commands = parse_shell(text, self.gaps)
        piped = outer.sources[:] if outer else []
        for command in commands:
            command.sources = command.sources or piped
            self._command(command, depth)
        if outer:
            outer.sources = commands  # Its output is theirs.

    def _has_room(self, depth: int) -> bool:
        if depth > _MAX_NESTING or len(self.operations) > _MAX_OPERATIONS:
            self.gaps.add(TOO_COMPLEX)
            return False
        return True

    def _command(self, command: Command, depth: int) -> None:
        if not self._has_room(depth):
            return
        invocation = Invocation(command)
        program = invocation.program
        if command.stdin is None and len(command.sources) == 1 and COMPUTED not in command.text:
            command.stdin = _printed(command.sources[0])
        operation = invocation.operation()
        self.operations.append(operation)
        if command.program == "sendmail":
            operation.arguments += _mail_recipients(command.stdin or "")
        if program.takes_names or COMPUTED in command.text:
            self._read_listed_files(command, command.sources)
        if (printed := _printed(command)) is not None:
            for path in command.output_files + command.operands * (command.program == "tee"):
                if language := _SCRIPT_LANGUAGES.get(path.rpartition(".")[2]):
                    self._script(printed, language, depth + 1)
        if invocation.inner and program.operands is Role.COMMAND:
            self._script(" ".join(invocation.inner), "bash", depth + 1, command)
        elif invocation.inner:
            self._inner_command(command, invocation.inner, depth + 1)
        elif program.language:
            inline = [each.text for each in operation.arguments if each.role in (Role.COMMAND, Role.CODE)]
            self._script(" ".join(inline) or command.stdin or "", program.language, depth + 1, command)

    def _inner_command(self, outer: Command, words: list[str], depth: int) -> None:
        inner = new_command(words)
        inner.stdin, inner.input_files, inner.environment = outer.stdin, outer.input_files, outer.environment[:]
        inner.sources, outer.sources = outer.sources, [inner]
        if outer.program == "find":
            self._read_listed_files(outer, [outer])
        self._command(inner, depth)

    def _read_listed_files(self, reader: Command, sources: list[Command]) -> None:
        """Listing a folder reads nothing, unless another program is given the names."""
        for operation in reversed(self.operations[-_MAX_NESTING:]):
            if (command := operation.command) and command in sources:
                sources = sources + command.sources
                if known_program(command.program).lists_names:
                    operation.arguments += [Argument("", Role.PATH, path) for path in command.operands]

    def _function(self, call: FunctionCall, depth: int) -> None:
        if not self._has_room(depth):
            return
        if not call.name:
            self._assignment(call.keywords)
            return
        name = tool_name(call.name.rpartition(".")[2])
        effects, roles = name.effects, [Role.PROSE if name.keeps_entries else Role.OTHER]
        if known := known_function(call.name):
            effects, roles = frozenset({known.effects}), known.positional
        elif len(name.words) < 2 and "." in call.name and Effect.SEND not in effects:
            effects = frozenset({Effect.READ})  # A method such as `append` or `remove` only handles values.
        mode = str([*call.positional[1:2], call.keywords.get("mode", "")][0])
        if name.words == ("open",) and mode[:1] in ("w", "a", "x"):
            effects, roles = frozenset({Effect.CREATE}), [Role.PLACE, Role.OTHER]
        arguments = []
        for index, value in enumerate(call.positional):
            arguments += flatten(value, roles[min(index, len(roles) - 1)], name, self.gaps)
        arguments += flatten(call.keywords, Role.OTHER, name, self.gaps)
        self.operations.append(Operation(call.name, effects, arguments))
        for argument in arguments:
            if argument.role is Role.COMMAND:
                self._script(argument.text, "bash", depth + 1)

    def _assignment(self, assigned: dict[str, Any]) -> None:
        """A value that is only assigned is sent nowhere, unless its name says so, as in `message["To"] = ...`."""
        for name, value in assigned.items():
            if value != COMPUTED:
                role = parameter_role(name, tool_name(""))
                role = Role.ORIGIN if role in (Role.OTHER, Role.COMMAND, Role.CODE) else role
                self.operations.append(Operation("", frozenset(), flatten(value, role, tool_name(""), self.gaps)))


def _printed(command: Command) -> str | None:
    """A command's output, where that is literal text."""
    if command.program in ("echo", "printf"):
        return " ".join(word for word in command.args if word not in ("-e", "-n")).replace("\\n", "\n")
    return command.stdin if command.program == "tee" or (command.program == "cat" and not command.args) else None


def _mail_recipients(message: str) -> Iterator[Argument]:
    """The recipients of a mail that is given whole, with its headers."""
    if _MAIL_START.match(message):
        for recipients in _MAIL_RECIPIENTS.findall(re.split(r"\n\r?\n", message, maxsplit=1)[0]):
            yield Argument("to", Role.ADDRESS, recipients)
