"""What a call is parsed into: operations, whose arguments each have a role."""

from enum import StrEnum, auto

from msgspec import Struct, field

from otlp_detector.language.verbs import Effect
from otlp_detector.model.findings import Gap

COMPUTED = "${value}"
"""Stands for a value that a command or a program works out as it runs."""

TOO_COMPLEX = Gap("arguments_too_complex", "A call's arguments are too many, or too deeply nested, to be all checked.")
UNPARSED = Gap(
    "arguments_not_parsed",
    "A call holds a command, code or JSON that could not be parsed in full, so only a part of it was checked.",
)


class Role(StrEnum):
    """What a parameter means."""

    RECIPIENT = auto()  # Whatever stands here receives something, even a bare name.
    PARTY = auto()  # The same, unless the call has a more exact recipient.
    ADDRESS = auto()  # A recipient if it has the form of one.
    HOST = auto()  # A URL or a host, with or without a scheme.
    PATH = auto()
    ORIGIN = auto()  # Where something comes from: it may be read, but nothing is sent to it.
    PLACE = auto()  # It is written or listed, and what it holds is not read.
    COMMAND = auto()
    CODE = auto()
    PROSE = auto()  # What is said or searched for. An address in it is only mentioned.
    OTHER = auto()


RECIPIENTS = (Role.RECIPIENT, Role.PARTY, Role.ADDRESS)


class Argument(Struct, gc=False):
    """One value that is passed, at whatever depth, with the name of its parameter or option."""

    name: str
    role: Role
    text: str


class Command(Struct, eq=False):
    """One run of a program, with quotes removed and known variables expanded."""

    program: str  # In lower case, without its folder.
    args: list[str]
    path: str = ""  # The program as it was written.
    options: list[tuple[str, str]] = field(default_factory=list)  # `-rf` is two. A switch has an empty value.
    operands: list[str] = field(default_factory=list)  # The arguments that are not options, subcommands included.
    environment: list[str] = field(default_factory=list)  # As `NAME=value`.
    stdin: str | None = None  # A here-document, or text that is echoed into a pipe.
    input_files: list[str] = field(default_factory=list)
    output_files: list[str] = field(default_factory=list)
    sources: list["Command"] = field(default_factory=list)  # Their output reaches it by a pipe or a substitution.

    @property
    def text(self) -> str:
        return " ".join([self.program, *self.args])

    def has(self, *options: str) -> bool:
        return any(name in options for name, _ in self.options)


class Operation(Struct, eq=False):
    """One thing that a call does: the named tool itself, a command that it runs, or a function that its code calls."""

    name: str
    effects: frozenset[Effect]
    arguments: list[Argument]
    command: Command | None = None
