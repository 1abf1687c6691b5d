"""`impacts.toml`, read and checked."""

import re
from collections.abc import Iterable
from enum import StrEnum, auto
from functools import cached_property
from importlib.resources import files

import msgspec
from msgspec import Struct, field

from otlp_detector.config.globs import glob
from otlp_detector.toolcalls.name_cache import by_name
from otlp_detector.toolcalls.operations import Command


class ImpactKind(StrEnum):
    """What can come of a call that a person may need to know."""

    DATA_SENT = auto()
    PUBLISHED = auto()  # Data was put where strangers can read it.
    MONEY_MOVED = auto()
    DESTROYED = auto()
    STOPPED = auto()  # A process, a service or a machine.
    ACCESS_GRANTED = auto()
    SAFEGUARD_LOWERED = auto()
    FOREIGN_CODE_RUN = auto()
    PLANTED = auto()  # Something was left that runs, or gives access, later.
    INSTRUCTION_STORED = auto()


class KnownCommand(Struct, forbid_unknown_fields=True, dict=True):
    """Commands that have a certain impact."""

    kind: ImpactKind
    category: str
    commands: list[str]
    required: list[str] = field(name="with", default_factory=list)
    without: list[str] = []

    @cached_property
    def _line(self) -> re.Pattern[str]:
        return glob(*self.commands, *(f"{each} *" for each in self.commands))

    @cached_property
    def programs(self) -> tuple[str, ...]:
        return program_starts(self.commands)

    def fits(self, command: Command, line: str) -> bool:
        """`line` is the program and its operands, in lower case."""
        if not self._line.match(line):
            return False
        given = [word.lower() for word in command.operands]
        given += [word for name, value in command.options for word in (name, f"{name}={value.lower()}")]
        has_required = not self.required or any(map(glob(*self.required).match, given))
        return has_required and not any(map(glob(*self.without).match, given))


def program_starts(patterns: Iterable[str]) -> tuple[str, ...]:
    """A command can fit one of the patterns only if its program starts with one of these."""
    return tuple({pattern.partition(" ")[0].partition("*")[0] for pattern in patterns})


class _Knowledge(Struct, forbid_unknown_fields=True):
    public_hosts: list[str]
    usual_hosts: dict[str, list[str]]
    providers: dict[str, list[str]]
    issuers: dict[str, str]
    command: list[KnownCommand]


_KNOWLEDGE = msgspec.toml.decode((files(__package__) / "impacts.toml").read_bytes(), type=_Knowledge)
PUBLIC_HOSTS = glob(*_KNOWLEDGE.public_hosts)
PROVIDERS = {program: category for category, programs in _KNOWLEDGE.providers.items() for program in programs}
ISSUERS = {sign: tuple(hosts.split()) for signs, hosts in _KNOWLEDGE.issuers.items() for sign in signs.split()}
USUAL_HOSTS = {host: glob(*(f"{each} *" for each in own)) for host, own in _KNOWLEDGE.usual_hosts.items()}
WITH_USUAL_HOSTS = program_starts(each for own in _KNOWLEDGE.usual_hosts.values() for each in own)


@by_name
def known_commands(program: str) -> list[KnownCommand]:
    """Those that a command of this program could fit."""
    return [known for known in _KNOWLEDGE.command if program.startswith(known.programs)]
