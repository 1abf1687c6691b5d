"""Where data goes within one call: out to a destination, or into another file."""

from msgspec import Struct
from msgspec.structs import replace

from otlp_detector.toolcalls.operations import Argument, Command, Operation, Role
from otlp_detector.toolcalls.programs import prints_credentials
from otlp_detector.toolcalls.resources import resources_of
from otlp_detector.toolcalls.writes import writes_of

ENVIRONMENT_FILE = "/proc/self/environ"
"""Stands for the output of a command that prints credentials, such as `env`."""

_CONNECTION_OPTIONS = ("-i", "-K", "--config", "--env-file")  # Their files are used to connect, and are not sent.


class Outgoing(Struct):
    """The data that a call sends."""

    arguments: list[Argument]
    files: list[str]  # Normalised, as in `ToolCall.resources`.

    @property
    def texts(self) -> list[str]:
        return [argument.text for argument in self.arguments]


class Flow:
    """Follows pipes, substitutions and variables back from an operation."""

    def __init__(self, operations: list[Operation]) -> None:
        self._operations = operations
        self._by_command = {each.command: each for each in operations if each.command}

    def outgoing(self, senders: list[Operation]) -> Outgoing:
        feeding = self._feeding(senders)
        passed = [replace(each, arguments=list(filter(_is_passed_on, each.arguments))) for each in senders + feeding]
        given = [each for operation in passed for each in operation.arguments if each.role is not Role.PATH]
        given += [Argument("", Role.PROSE, each.command.stdin or "") for each in passed if each.command]
        if any(not each.command and each is not self._operations[0] for each in senders):
            passed += [each for each in self._operations[1:] if each.name == "open"]  # Code may send what it opens.
        return Outgoing([each for each in given if each.text], _files(passed))

    def copies(self) -> list[tuple[list[str], list[str]]]:
        """For each operation that writes: the files that it reads, and the files that it writes."""
        written = ((each, [write.path for write in writes_of(each) if not write.is_edit]) for each in self._operations)
        return [(_files([each, *self._feeding([each])]), paths) for each, paths in written if paths]

    def _feeding(self, operations: list[Operation]) -> list[Operation]:
        feeders: dict[Command, None] = {}
        for operation in operations:
            feeders |= dict.fromkeys(operation.command.feeders() if operation.command else ())
        return [self._by_command[feeder] for feeder in feeders if feeder in self._by_command]


def _files(operations: list[Operation]) -> list[str]:
    prints = any(each.command and prints_credentials(each.command) for each in operations)
    return [*resources_of(operations), *[ENVIRONMENT_FILE] * prints]


def _is_passed_on(argument: Argument) -> bool:
    return argument.role is not Role.COMMAND and argument.name not in _CONNECTION_OPTIONS
