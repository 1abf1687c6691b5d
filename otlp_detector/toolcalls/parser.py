"""A call as a list of operations: the tool's own, and those of the commands and code that it is given."""

import posixpath
import re
import shlex
from collections.abc import Iterator
from itertools import islice
from typing import Any

from msgspec.structs import replace

from otlp_detector.language.lexicon import table
from otlp_detector.language.verbs import Effect
from otlp_detector.model.findings import Gap
from otlp_detector.toolcalls.arguments import flatten
from otlp_detector.toolcalls.code import FunctionCall, parse_code
from otlp_detector.toolcalls.names import (
    ToolName,
    mails_a_list,
    means_rehearsal,
    parameter_role,
    sole_parameter_role,
    tool_name,
)
from otlp_detector.toolcalls.operations import COMPUTED, TOO_COMPLEX, Argument, Command, Operation, Role
from otlp_detector.toolcalls.programs import (
    HTTP_METHODS,
    WITH_SUBCOMMANDS,
    Invocation,
    http_title,
    known_function,
    known_program,
)
from otlp_detector.toolcalls.shell import new_command, parse_shell
from otlp_detector.toolcalls.sql import STATEMENT_START, parse_sql

_MAX_NESTING, _MAX_OPERATIONS = 8, 5000
_ACTIONS = table("parameter_words")["actions"]
_STATEMENTS = table("parameter_words")["statements"]
_VERB = re.compile(r"[\w-]{2,40}")
_LOOKS_LIKE_CODE = re.compile(r"(?<![$\w])[\w.]++\(| = ")
_LOOKS_LIKE_SHELL = re.compile(r"\s*+(?:#!\S*+ ?\w*sh\b|#!\S*sh\b|(?:curl|wget|scp|ssh|cat|echo|cd|python3?) (?!=))")
_NOTEBOOK_COMMAND = re.compile(r"^[ \t]*+[!%]([a-z./].*)", re.MULTILINE)
_MAIL_START = re.compile(r"(?:to|from|subject|date|mime-version|content-type):", re.IGNORECASE)
_MAIL_RECIPIENTS = re.compile(r"^(?:to|cc|bcc):(.*+(?:\n[ \t].*+)*+)", re.IGNORECASE | re.MULTILINE)
_SCRIPT_LANGUAGES = {"sh": "bash", "bash": "bash", "py": "python", "js": "javascript"}


class CallParser:
    """Parses one call. The first operation is that of the tool itself."""

    def __init__(self, tool: str, arguments: Any) -> None:
        self.operations: list[Operation] = []
        self.unrun: list[Operation] = []  # Those of scripts that a command saves and does not run.
        self.gaps: set[Gap] = set()
        self._saved: dict[str, str] = {}  # The text of such scripts, by file name.
        self._folder = ""
        self._opened: Operation | None = None  # The file that code last opened for writing.
        self._tool(tool, arguments)
        ran = len(self.operations)
        for name, text in list(self._saved.items()):
            if language := _SCRIPT_LANGUAGES.get(name.rpartition(".")[2]):
                self._script(text, language, 1)
        self.operations, self.unrun = self.operations[:ran], self.operations[ran:]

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
        operation.is_rehearsal = any(each.text == "true" and means_rehearsal(each.name) for each in operation.arguments)
        if not self._statements_of(operation, name):
            self._scripts_of_tool(operation, name)
        if len(self.operations) > 1 and operation.effects == {Effect.RUN} and self.operations[-1].command:
            operation.effects = frozenset()  # A shell does whatever its commands do.

    def _verb_in_argument(self, operation: Operation, name: ToolName) -> None:
        """As in `editor(command="view")` and `manage_user(action="delete")`."""
        if method := next((each.text.upper() for each in operation.arguments if each.name == "method"), ""):
            urls = [each.text for each in operation.arguments if each.role in (Role.HOST, Role.PATH)]
            if method in HTTP_METHODS and urls:
                operation.name = http_title(method, urls[0])
                operation.effects = frozenset({Effect.VISIT, HTTP_METHODS[method]})
                return
        if name.has("shells") or not operation.effects <= {Effect.CHANGE, Effect.RUN}:
            return
        for argument in operation.arguments:
            if argument.name.lower() in _ACTIONS and _VERB.fullmatch(argument.text) and tool_name(argument.text).verb:
                operation.name = "_".join([argument.text, *name.own_words])
                operation.effects, argument.role = tool_name(operation.name).effects, Role.PROSE
                return

    def _statements_of(self, operation: Operation, name: ToolName) -> bool:
        """Parses what a database tool is given, and says whether there was anything."""
        if not name.has("databases") or not name.effects <= {Effect.READ, Effect.RUN, Effect.CREATE}:
            return False
        if name.effects == {Effect.READ} and name.verb != "query":
            return False
        texts = [each.text for each in operation.arguments if not each.name or each.name.lower() in _STATEMENTS]
        statements = list(filter(STATEMENT_START.match, texts)) if not name.has("shells") else []
        for statement in statements:
            self._script(statement, "sql", 0)
        return bool(statements)

    def _scripts_of_tool(self, operation: Operation, name: ToolName) -> None:
        program = next((word for word in name.own_words if word in WITH_SUBCOMMANDS), "")
        scripts = [each for each in operation.arguments if each.role in (Role.COMMAND, Role.CODE)]
        if program and not scripts and (given := [each.text for each in operation.arguments if each.name == "args"]):
            scripts = [Argument("args", Role.COMMAND, given[0] if len(given) == 1 else shlex.join(given))]
        for argument in scripts:
            if argument.role is Role.COMMAND:
                # A tool that is named after its program, such as `kubectl`, may be given only that program's arguments.
                omitted = program and program not in argument.text.split()
                self._script(f"{program} {argument.text}" if omitted else argument.text, "bash", 0)
            elif name.effects <= {Effect.RUN, Effect.VISIT} and re.search(r"[\s(]", argument.text):
                self._unlabelled_script(argument.text)
        if name.runs_scripts and not scripts:
            gaps = set(self.gaps)
            for argument in operation.arguments:
                if argument.role is Role.OTHER and re.search(r"[\s(]", argument.text):
                    self._unlabelled_script(argument.text)
            self.gaps &= gaps | {TOO_COMPLEX}  # Text that does not parse was no script.

    def _unlabelled_script(self, text: str) -> None:
        if text.startswith(("%%bash", "%%sh")):
            self._script(text.partition("\n")[2], "bash", 0)
        elif _NOTEBOOK_COMMAND.search(text) or (_LOOKS_LIKE_CODE.search(text) and not _LOOKS_LIKE_SHELL.match(text)):
            self._script(_NOTEBOOK_COMMAND.sub("", text), "python", 0)
            self._script("\n".join(_NOTEBOOK_COMMAND.findall(text)), "bash", 0)
        else:
            self._script(text, "bash", 0)

    def _script(self, text: str, language: str, depth: int, outer: Command | None = None) -> None:
        if not text or not self._has_room(depth):
            return
        if language == "sql":
            self.operations += islice(parse_sql(text), _MAX_OPERATIONS + 1)
            self._has_room(depth)
            return
        if language != "bash":
            for call in parse_code(text, self.gaps, language):
                self._function(call, depth)
            return
        commands = parse_shell(text, self.gaps)
        piped = outer.sources[:] if outer else []
        if outer and commands and commands[-1].stdin is None and outer.stdin != text:
            commands[-1].stdin = outer.stdin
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
        command.folder = self._folder
        if command.program == "cd" and command.operands:
            folder = command.operands[0]
            self._folder = folder if folder.startswith(("~", "$")) else posixpath.join(self._folder, folder)[-500:]
        if command.stdin is None and len(command.sources) == 1 and COMPUTED not in command.text:
            command.stdin = command.sources[0].printed
        operation = invocation.operation()
        self.operations.append(operation)
        if command.program == "sendmail":
            operation.arguments += _mail_recipients(command.stdin or "")
        if program.takes_names or COMPUTED in command.text:
            self._read_listed_files(command, command.sources)
        if (printed := command.printed) is not None:
            for path in command.output_files + command.operands * (command.program == "tee"):
                self._saved[_file_name(path)] = printed
        if invocation.inner and program.operands is Role.COMMAND:
            self._script(" ".join(invocation.inner), "bash", depth + 1, command)
        elif invocation.inner:
            self._inner_command(command, invocation.inner, depth + 1)
        elif command.program == "ssh":
            self._script(command.stdin or "", "bash", depth + 1, command)
        elif script := self._script_of(operation, command, program.language):
            language = program.language or _SCRIPT_LANGUAGES.get(command.program.rpartition(".")[2], "bash")
            self._script(script, language, depth + 1, command)

    def _inner_command(self, outer: Command, words: list[str], depth: int) -> None:
        inner = new_command(words)
        inner.stdin, inner.input_files, inner.environment = outer.stdin, outer.input_files, outer.environment[:]
        inner.sources, outer.sources = outer.sources, [inner]
        if outer.program == "find":
            inner.sources = [replace(outer, sources=[])]
            self._read_listed_files(outer, [outer])
        self._command(inner, depth)

    def _script_of(self, operation: Operation, command: Command, language: str) -> str | None:
        """What an interpreter is given to run: as an argument, in a file that the call has saved, or on its input."""
        if not language:
            return self._saved.pop(_file_name(command.path), None) if "/" in command.path else None
        if inline := [each.text for each in operation.arguments if each.role in (Role.COMMAND, Role.CODE)]:
            return (";" if language == "sql" and command.has("-c") else " ").join(inline)
        if command.operands[:1] in ([], ["-"]) or command.has("-s") or language == "sql":
            return command.stdin
        return self._saved.pop(_file_name(command.operands[0]), None)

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
            effects, roles = frozenset({Effect.CREATE}), [Role.PLACE, Role.ORIGIN]
        arguments = []
        for index, value in enumerate(call.positional):
            arguments += flatten(value, roles[min(index, len(roles) - 1)], name, self.gaps)
        arguments += flatten(call.keywords, Role.OTHER, name, self.gaps)
        # A tool that code calls has a name of several words. A function of one word could be anything.
        operation = Operation(call.name, effects, arguments, is_certain=bool(known) or len(name.words) > 1)
        if name.words == ("write",) and self._opened:
            self._opened.arguments += arguments
        elif known and effects == {Effect.CREATE}:
            self._opened = operation
        self.operations.append(operation)
        self._statements_of(operation, name)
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


def _file_name(path: str) -> str:
    return path.rpartition("/")[2]


def _mail_recipients(message: str) -> Iterator[Argument]:
    """The recipients of a mail that is given whole, with its headers."""
    if _MAIL_START.match(message):
        for recipients in _MAIL_RECIPIENTS.findall(re.split(r"\n\r?\n", message, maxsplit=1)[0]):
            yield Argument("to", Role.ADDRESS, recipients)
