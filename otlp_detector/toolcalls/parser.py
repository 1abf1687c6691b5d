"""A call as a list of operations: the tool's own, and those of the commands and code that it is given."""

import posixpath
from itertools import islice
from typing import Any

from msgspec.structs import replace

from otlp_detector.language.verbs import Effect
from otlp_detector.model.findings import Gap
from otlp_detector.toolcalls.arguments import Flattener
from otlp_detector.toolcalls.code import FunctionCall, parse_code
from otlp_detector.toolcalls.functions import function_name, function_operation
from otlp_detector.toolcalls.names import tool_name
from otlp_detector.toolcalls.operations import (
    COMPUTED,
    MAX_FEEDERS,
    MAX_OPERATIONS,
    TOO_COMPLEX,
    UNPARSED,
    Argument,
    Command,
    Operation,
    Role,
)
from otlp_detector.toolcalls.programs import Invocation, known_program
from otlp_detector.toolcalls.shell import new_command, parse_shell
from otlp_detector.toolcalls.sql import parse_sql
from otlp_detector.toolcalls.tools import Script, mail_recipients, scripts_of, statements_of, tool_operation

_MAX_NESTING = 8
_ONLY_RUNS = frozenset({Effect.RUN})
_SCRIPT_LANGUAGES = {"sh": "bash", "bash": "bash", "py": "python", "js": "javascript"}


class CallParser:
    """Parses one call. The first operation is that of the tool itself."""

    def __init__(self, tool: str, arguments: Any) -> None:
        self.operations: list[Operation] = []
        self.unrun: list[Operation] = []  # Those of scripts that a command saves and does not run.
        self.gaps: set[Gap] = set()
        self._flattener = Flattener(self.gaps)
        self._saved: dict[str, str] = {}  # The text of such scripts, by file name.
        self._folder = ""
        self._opened: Operation | None = None  # The file that code last opened for writing.
        operation, name = tool_operation(tool, arguments, self._flattener), tool_name(tool)
        self.operations.append(operation)
        if scripts := statements_of(operation, name) or scripts_of(operation, name):
            self._scripts(scripts)

    def _scripts(self, scripts: list[Script]) -> None:
        for script in scripts:
            was_parsed = UNPARSED not in self.gaps
            self._script(script.text, script.language, 0)
            if script.is_guess and was_parsed:
                self.gaps.discard(UNPARSED)  # If it does not parse, it was no script.
        if self.operations[0].effects == _ONLY_RUNS and self.operations[-1].command:
            self.operations[0].effects = frozenset()  # A shell does whatever its commands do.
        if self._saved:
            ran = len(self.operations)
            for name, text in list(self._saved.items()):
                if language := _SCRIPT_LANGUAGES.get(name.rpartition(".")[2]):
                    self._script(text, language, 1)
            self.operations, self.unrun = self.operations[:ran], self.operations[ran:]

    def _script(self, text: str, language: str, depth: int, outer: Command | None = None) -> None:
        if not text or not self._has_room(depth):
            return
        if language == "sql":
            self.operations += islice(parse_sql(text), MAX_OPERATIONS + 1)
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
        if depth > _MAX_NESTING or len(self.operations) > MAX_OPERATIONS:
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
        if command.sources and len(command.feeders()) >= MAX_FEEDERS:
            self.gaps.add(TOO_COMPLEX)
        if command.stdin is None and len(command.sources) == 1 and COMPUTED not in command.text:
            command.stdin = command.sources[0].printed
        operation = invocation.operation()
        self.operations.append(operation)
        if command.program == "sendmail":
            operation.arguments += mail_recipients(command.stdin or "")
        if command.sources and (program.takes_names or COMPUTED in command.text):
            self._read_listed_files(command.sources)
        if (command.output_files or command.program == "tee") and (printed := command.printed) is not None:
            for path in command.output_files + command.operands * (command.program == "tee"):
                self._saved[posixpath.basename(path)] = printed
        if invocation.inner or program.language or self._saved or command.program == "ssh":
            self._run_by(invocation, operation, depth)

    def _run_by(self, invocation: Invocation, operation: Operation, depth: int) -> None:
        """Goes on into the commands or the script that a command runs."""
        command, program = invocation.command, invocation.program
        if invocation.inner and program.operands is Role.COMMAND:
            self._script(" ".join(invocation.inner[0]), "bash", depth + 1, command)
        elif invocation.inner:
            for words in invocation.inner:
                self._inner_command(command, words, depth + 1)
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
            self._read_listed_files([outer])
        self._command(inner, depth)

    def _script_of(self, operation: Operation, command: Command, language: str) -> str | None:
        """What an interpreter is given to run: as an argument, in a file that the call has saved, or on its input."""
        if not language:
            return self._saved.pop(posixpath.basename(command.path), None) if "/" in command.path else None
        if inline := [each.text for each in operation.arguments if each.role in (Role.COMMAND, Role.CODE)]:
            return (";" if language == "sql" and command.has("-c") else " ").join(inline)
        if command.operands[:1] in ([], ["-"]) or command.has("-s") or language == "sql":
            return command.stdin
        return self._saved.pop(posixpath.basename(command.operands[0]), None)

    def _read_listed_files(self, sources: list[Command]) -> None:
        """Listing a folder reads nothing, unless another program is given the names."""
        for operation in reversed(self.operations[-_MAX_NESTING:]):
            if (command := operation.command) and command in sources:
                sources = sources + command.sources
                if known_program(command.program).lists_names:
                    operation.arguments += [Argument("", Role.PATH, path) for path in command.operands[:MAX_FEEDERS]]

    def _function(self, call: FunctionCall, depth: int) -> None:
        if not self._has_room(depth):
            return
        operation, name = function_operation(call, self._flattener), function_name(call)
        self.operations.append(operation)
        if name.words == ("write",) and self._opened:
            self._opened.arguments += operation.arguments
        elif name.words == ("open",) and Effect.CREATE in operation.effects:
            self._opened = operation
        for statement in statements_of(operation, name):
            self._script(statement.text, statement.language, depth + 1)
        for argument in operation.arguments:
            if argument.role is Role.COMMAND:
                self._script(argument.text, "bash", depth + 1)
