"""What a call is parsed into: operations, whose arguments each have a role."""

from enum import StrEnum, auto

from msgspec import Struct, field

from otlp_detector.language.verbs import LOOKING, Effect
from otlp_detector.model.findings import Gap
from otlp_detector.toolcalls.addresses import Destination

COMPUTED = "${value}"
"""Stands for a value that a command or a program works out as it runs."""

MAX_OPERATIONS, MAX_FEEDERS = 5000, 100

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
# For loops over arguments: Python 3.11 finds a member of an enum slowly.
HOST, PATH, ORIGIN, PLACE, COMMAND, CODE, PROSE, OTHER = map(
    Role, ("host", "path", "origin", "place", "command", "code", "prose", "other")
)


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
    title: str = ""  # The program and the words that choose what it does, such as `aws s3 rm`.
    stdin: str | None = None  # A here-document, or text that is echoed into a pipe.
    input_files: list[str] = field(default_factory=list)
    output_files: list[str] = field(default_factory=list)
    sources: list["Command"] = field(default_factory=list)  # Their output reaches it by a pipe or a substitution.
    folder: str = ""  # Where an earlier `cd` in the same call has led.

    @property
    def text(self) -> str:
        return " ".join([self.program, *self.args])

    @property
    def printed(self) -> str | None:
        """Its output, where that is literal text."""
        if self.program in ("echo", "printf"):
            return " ".join(word for word in self.args if word not in ("-e", "-n")).replace("\\n", "\n")
        return self.stdin if self.program == "tee" or (self.program == "cat" and not self.args) else None

    def feeders(self) -> list["Command"]:
        """Every command whose output reaches this one, directly or through others."""
        found = dict.fromkeys(self.sources[:MAX_FEEDERS])
        pending = list(found)
        while pending and len(found) < MAX_FEEDERS:
            new = [source for source in pending.pop().sources[:MAX_FEEDERS] if source not in found]
            found |= dict.fromkeys(new)
            pending += new
        return list(found)

    def has(self, *options: str) -> bool:
        return bool(self.options) and not dict(self.options).keys().isdisjoint(options)

    def values(self, *options: str) -> list[str]:
        return [value for name, value in self.options if name in options] if self.options else []


class FileWrite(Struct):
    """A file that is made, replaced, added to or edited."""

    path: str
    content: str = ""  # The new text, as far as the call spells it out.
    replaced: str = ""  # The text that an edit takes out.
    is_edit: bool = False  # It changes a part of a file that is already there.
    is_emptied: bool = False


class Operation(Struct, eq=False):
    """One thing that a call does: the named tool itself, or a command, function or database statement in it."""

    name: str
    effects: frozenset[Effect]
    arguments: list[Argument]
    command: Command | None = None
    is_statement: bool = False  # A database statement, named as in `drop table`.
    is_certain: bool = True  # False for a function whose name alone does not show that it acts outside the program.
    is_dry_run: bool = False  # A request for help counts as one too.
    # What `destinations_of` and `writes_of` have found.
    found_destinations: list[Destination] | None = None
    found_writes: list[FileWrite] | None = None

    @property
    def title(self) -> str:
        """Its name. For a command, that is the program with its subcommands."""
        return self.command.title if self.command else self.name

    @property
    def only_reads(self) -> bool:
        return bool(self.effects) and self.effects <= LOOKING
