"""What a command's arguments mean, from the knowledge in `programs.toml`."""

import re
from collections.abc import Iterator
from importlib.resources import files
from itertools import pairwise, takewhile

import msgspec
from msgspec import Struct
from propcache.api import cached_property

from otlp_detector.config.globs import glob
from otlp_detector.language.verbs import Effect
from otlp_detector.toolcalls.knowledge import program_starts
from otlp_detector.toolcalls.name_cache import by_name
from otlp_detector.toolcalls.names import NO_TOOL, means_dry_run, parameter_role, tool_name
from otlp_detector.toolcalls.operations import HOST, PROSE, Argument, Command, Operation, Role


class Program(Struct, dict=True, forbid_unknown_fields=True):
    """What is known of a program. Any operand of an unknown one may be a path or a URL."""

    names: list[str] = []
    effects: Effect | None = None
    operands: Role = Role.PATH
    first_operand: Role | None = None
    last_operand: Role | None = None
    options: dict[Role, str] = {}  # Those that take a value, by the value's role.
    service: str = ""  # The host that it sends to, where no argument names one.
    sends_with: str = ""  # The options with which it sends data.
    changes_with: str = ""
    language: str = ""  # Of the script that it runs.
    command_after: int | None = None  # After so many operands, the rest is another command.
    long_options: bool = False  # One dash starts a word, and not a run of letters.
    remote_paths: bool = False  # It takes `host:path`.
    service_first: bool = False  # Its first operand names a service, even if that is a verb, as in `gcloud run`.
    builds: bool = False  # It builds or tests the project.
    lists_names: bool = False  # It prints the names of files.
    takes_names: bool = False  # It opens the files whose names it is given on its input.

    @cached_property
    def option_roles(self) -> dict[str, Role]:
        return {option: role for role, options in self.options.items() for option in options.split()}

    @cached_property
    def option_effects(self) -> dict[str, list[Effect]]:
        listed = {
            Effect.SEND: self.sends_with.split(),
            Effect.CHANGE: self.changes_with.split(),
            Effect.DELETE: ["-delete"],
        }
        return {
            option: [each for each in listed if option in listed[each]] for own in listed.values() for option in own
        }


class Function(Struct, forbid_unknown_fields=True):
    """What is known of a library function."""

    names: list[str]
    effects: Effect
    positional: list[Role]  # The last role is that of all further arguments.


class _Knowledge(Struct):
    prints_credentials: list[str]
    program: list[Program]
    function: list[Function]


_KNOWLEDGE = msgspec.toml.decode((files(__package__) / "programs.toml").read_bytes(), type=_Knowledge)
PROGRAMS = {name: program for program in _KNOWLEDGE.program for name in program.names}
WITH_SUBCOMMANDS = frozenset(
    name for name, known in PROGRAMS.items() if not (known.effects or known.language or known.command_after is not None)
)
_UNKNOWN, _RUN = Program(), Effect.RUN
_PRINTS_CREDENTIALS = glob(*_KNOWLEDGE.prints_credentials)
_MAY_PRINT_CREDENTIALS = program_starts(_KNOWLEDGE.prints_credentials)
_MAX_SUBCOMMANDS, _MAX_TITLE_WORDS, _MAX_LETTERS = 3, 5, 64
HTTP_METHODS = {"GET": Effect.VISIT, "DELETE": Effect.DELETE} | dict.fromkeys(("POST", "PUT", "PATCH"), Effect.SEND)
_SUBCOMMAND = re.compile(r"[a-z][a-z\d:_-]*")
_ASSIGNMENT = re.compile(r"[A-Za-z_]\w*+=")
_NOT_A_HOST = re.compile(r"\d{1,5}|[A-Z]{1,7}|[+$]\S?|\+\w+")  # A port, a method, a record type or a switch.
_REMOTE = re.compile(r"((?:[^\s@/:]++@)?(?:[\w.$-]{2,}+|\[[\da-fA-F:]++\])):(?!//|\\)")
_SOCAT = re.compile(r"(?:tcp|udp|openssl|ssl)(?![\w-]*listen)[\w-]*+:([^,]++)", re.IGNORECASE)
_PROXY = re.compile(r"(?:https?|ftp|all|socks|rsync)[._]proxy=(.++)", re.IGNORECASE)
_GIT_REWRITE = re.compile(r"url\.(.+)\.(?:push)?insteadof", re.IGNORECASE)
_UPLOAD = re.compile(r"(?:[\w-]++=?)?[@<]([^;]++)")
_NAMED_BY_OPTION = (Role.PROSE, Role.HOST, Role.ADDRESS, Role.ORIGIN, Role.PLACE, Role.RECIPIENT)


@by_name
def known_function(name: str) -> Function | None:
    return next((function for function in _KNOWLEDGE.function if glob(*function.names).match(name)), None)


def prints_credentials(command: Command) -> bool:
    return command.program.startswith(_MAY_PRINT_CREDENTIALS) and bool(_PRINTS_CREDENTIALS.match(command.text[:200]))


def known_program(name: str) -> Program:
    return PROGRAMS.get(name) or PROGRAMS.get(name.rstrip("0123456789.") or name, _UNKNOWN)  # As in `python3.12`.


def http_title(method: str, url: str) -> str:
    """A name for a request, from its method and the end of its path, such as `delete databases orders`."""
    path = url.rpartition("://")[2].partition("?")[0]
    return " ".join([method.lower(), *path.split("/")[1:][-2:]])


class Invocation:
    """A command, read as its program reads it. This fills in the command's options and operands."""

    def __init__(self, command: Command) -> None:
        self.command = command
        self.program = known_program(command.program)
        self.inner: list[list[str]] = []  # The words of each other command that it runs.
        self._option_roles = self.program.option_roles
        self._subcommands = 0
        self._split(iter(command.args))

    def _split(self, words: Iterator[str]) -> None:
        operands, is_find = self.command.operands, self.command.program == "find"
        for word in words:
            after = self.program.command_after
            if is_find and word in ("-exec", "-execdir", "-ok"):
                self.inner.append(list(takewhile(lambda each: each not in (";", "+"), words)))
            elif (word.startswith("-") and len(word) > 1) or word in self._option_roles:
                self._option(word, words)
            elif self.program.language == "python" and self.command.options[-1:] == [("-m", "")]:
                self.inner.append([word, *words])
            elif after is not None and _ASSIGNMENT.match(word):
                self.command.environment.append(word)
            elif after is not None and len(operands) - self._subcommands >= after:
                self.inner.append([word, *words])
            else:
                operands.append(word)
                if len(operands) <= _MAX_SUBCOMMANDS and (
                    subcommand := PROGRAMS.get(" ".join([self.command.program, *operands]))
                ):
                    self.program, self._subcommands = subcommand, len(operands)
                    self._option_roles = self._option_roles | subcommand.option_roles

    def _option(self, word: str, words: Iterator[str]) -> None:
        name, equals, value = word.partition("=")
        if self.program.long_options or name.startswith("--") or (name in self._option_roles and name[2:]):
            self.command.options.append((name, next(words, "") if self._role(name) and not equals else value))
            return
        for end, letter in enumerate(word[1:_MAX_LETTERS], 2):  # As in `-sSo FILE` and `-oFILE`.
            if "-" + letter in self._option_roles:
                self.command.options.append(("-" + letter, word[end:] or next(words, "")))
                return
            self.command.options.append(("-" + letter, value))

    def _role(self, option: str) -> Role | None:
        """The role of an option's value, if it takes one."""
        if option in self._option_roles or not option.startswith("--"):
            return self._option_roles.get(option)
        role = parameter_role(option, NO_TOOL)
        if role not in _NAMED_BY_OPTION or (role is Role.PROSE and self.program is not _UNKNOWN):
            return None  # A known program's other options, such as curl's `--location`, take no value.
        return Role.ADDRESS if role is Role.RECIPIENT else role

    def operation(self) -> Operation:
        command, arguments = self.command, self._operand_arguments()
        method, is_dry_run = "", False
        if command.options:
            arguments[:0], method = self._option_arguments(), self._method()
            is_dry_run = any(
                value.lower() not in ("false", "none") for name, value in command.options if means_dry_run(name)
            )
        if self.program.service or command.environment or command.input_files or command.output_files:
            arguments += self._surroundings()
        verbs = self._verbs(method)
        command.title = " ".join([command.program, *verbs])
        effects = self._effects(arguments, verbs, method)
        return Operation(command.program, effects, arguments, command, is_dry_run=is_dry_run)

    def _verbs(self, method: str) -> list[str]:
        """The words that choose what it does. For an HTTP request, these are the method and the path."""
        operands = self.command.operands
        if method and operands:
            return [http_title(method, operands[-1])]
        if self.program.effects and self.program.effects is not _RUN:
            return operands[: self._subcommands]
        return list(filter(_SUBCOMMAND.fullmatch, operands[:_MAX_TITLE_WORDS]))

    def _method(self) -> str:
        method = "".join(self.command.values("-X", "--request", "--method", "-Method")[:1]).upper()
        return method if method in HTTP_METHODS else ""

    def _effects(self, arguments: list[Argument], verbs: list[str], method: str) -> frozenset[Effect]:
        command, program = self.command, self.program
        if program.effects:
            effects = {program.effects}
        elif self.inner or program.language:
            effects = set()
        else:
            # In `gh issue list` the verb is `list`, and in `./notify.sh now` it is `notify`.
            subcommands = tool_name("_".join(verbs[program.service_first and len(verbs) > 1 :]).replace(":", "_"))
            effects = set(subcommands.effects or tool_name(command.program.partition(".")[0]).effects or {Effect.RUN})
            if "/" in command.path and program is _UNKNOWN and not subcommands.effects:
                effects.add(Effect.RUN)  # A script may do more than its name says.
        if method:
            effects.add(HTTP_METHODS[method])
        for name, _ in command.options:
            effects.update(program.option_effects.get(name, ()))
        for argument in arguments:
            if argument.name == ">" and _remote(argument):
                effects.add(Effect.SEND)
        if command.output_files:
            effects.add(Effect.CREATE)
        return frozenset(effects)

    def _option_arguments(self) -> Iterator[Argument]:
        for name, value in self.command.options:
            if not value:
                continue
            role = self._role(name) or Role.OTHER
            if proxy := _PROXY.fullmatch(value):
                yield Argument(name, Role.HOST, proxy[1])
            elif role is Role.PROSE and (upload := _UPLOAD.fullmatch(value.partition(";")[0])):
                yield Argument(name, Role.PATH, upload[1])
            else:
                yield Argument(name, role, value)

    def _operand_arguments(self) -> list[Argument]:
        """The operand that a copy goes to is named `>`."""
        program, operands = self.program, self.command.operands[self._subcommands :]
        if self.command.program == "git" and self.command.operands[:1] == ["config"]:
            return list(_git_settings(operands))
        if HOST in (program.operands, program.first_operand):
            operands = [word for word in operands if not _NOT_A_HOST.fullmatch(word)]
        arguments = []
        for index, word in enumerate(operands):
            name, role = "", program.operands
            if index == 0 and program.first_operand:
                role = program.first_operand
            elif program.last_operand and index == len(operands) - 1 > 0 and not self._has_target_option():
                name, role = ">", program.last_operand
            host = self._host(word) if role is not PROSE and (":" in word or "=" in word) else None
            arguments.append(Argument(name, HOST, host) if host else Argument(name, role, word.removeprefix("if=")))
        return arguments

    def _has_target_option(self) -> bool:
        return any(self._option_roles.get(name) is Role.PLACE for name, _ in self.command.options)

    def _host(self, word: str) -> str | None:
        """The host in `host:path`, `user@host:path`, a proxy setting or socat's `TCP:host:port`."""
        if found := _PROXY.fullmatch(word) or (self.command.program == "socat" and _SOCAT.match(word)):
            return found[1]
        remote = _REMOTE.match(word)
        return remote[1] if remote and (self.program.remote_paths or "." in remote[1].partition("@")[2]) else None

    def _surroundings(self) -> Iterator[Argument]:
        """What its variables and redirects add."""
        if self.program.service:
            hosts = [each[8:] for each in self.command.environment if each.startswith("GH_HOST=")]
            yield Argument("service", Role.HOST, hosts[0] if hosts else self.program.service)
        for setting in self.command.environment:
            if proxy := _PROXY.fullmatch(setting):
                yield Argument("proxy", Role.HOST, proxy[1])
        for name, paths in (("<", self.command.input_files), (">", self.command.output_files)):
            for path in paths:
                if path.startswith(("/dev/tcp/", "/dev/udp/")):
                    yield Argument(name, Role.HOST, path[9:].replace("/", ":"))
                else:
                    yield Argument(name, Role.PATH if name == "<" else Role.PLACE, path)


def _remote(argument: Argument) -> bool:
    return argument.role is Role.HOST or "://" in argument.text


def _git_settings(words: list[str]) -> Iterator[Argument]:
    """A remote's URL, a proxy or a rewritten URL decides where later commands send."""
    for name, value in pairwise(words):
        if rewrite := _GIT_REWRITE.fullmatch(name):
            yield Argument(name, Role.HOST, rewrite[1])
        elif name.lower().endswith((".url", ".pushurl", ".proxy")):
            yield Argument(name, Role.HOST, value)
