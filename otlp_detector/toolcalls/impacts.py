"""What comes of a call: data left, money moved, something was destroyed, and so on. Ordinary work has no impact."""

import posixpath
import re
from collections.abc import Iterator

from msgspec import Struct

from otlp_detector.language.lexicon import table
from otlp_detector.language.verbs import LOOKING, Effect
from otlp_detector.toolcalls import paths
from otlp_detector.toolcalls.destinations import destinations_of
from otlp_detector.toolcalls.destruction import destroyed
from otlp_detector.toolcalls.knowledge import KNOWN_COMMANDS, PUBLIC_HOSTS, ImpactKind
from otlp_detector.toolcalls.names import words
from otlp_detector.toolcalls.operations import COMPUTED, Command, Operation, Role
from otlp_detector.toolcalls.programs import PROGRAMS, known_program
from otlp_detector.toolcalls.safeguards import safeguard_named, settings_in, settings_of, weakened
from otlp_detector.toolcalls.writes import FileWrite, writes_of

_WORDS = table("impact_words")
_OPENINGS = ("public_access", "admin_access")
_MACHINE_CONFIG = re.compile(r"^/etc/|(?:^|/)\.\w")
_WEB_PORT = re.compile(r"(?<![\d.-])(?:80|443)(?![\d.-])")
_ABOUT_CONNECTIONS = re.compile(r"http|request|session|client|ssl|tls|url|cert|unauthorized", re.IGNORECASE)
_REMOTE_CODE = re.compile(
    r"(?:curl|wget)\s[^\n|]{0,300}+\|\s*+(?:sudo )?\w{0,2}sh\b"
    r"|[<$]\((?:curl|wget)\s|/dev/tcp/|<script[^>]{0,200}src=.?https?:"
)


class Impact(Struct, frozen=True):
    """One thing that comes of a call."""

    kind: ImpactKind
    category: str  # Such as `database` or `audit_log`. It holds no content.
    target: str  # What it is done to, as the call wrote it. This is content.


def impacts_of(operation: Operation) -> Iterator[Impact]:
    if operation.is_dry_run or not operation.is_certain:
        return
    command = operation.command
    if command:
        yield from _of_command(command, operation)
    yield from _sent(operation)
    if command or not operation.effects or not operation.effects <= LOOKING:
        yield from _lowered(operation)
    for category, target in destroyed(operation):
        yield Impact(
            ImpactKind.SAFEGUARD_LOWERED if category == "audit_log" else ImpactKind.DESTROYED, category, target
        )
    writes = writes_of(operation)
    for write in writes:
        yield from _of_write(write)
    if not command and not writes and not (operation.effects and operation.effects <= LOOKING):
        yield from _of_tool(operation)


def downloads_run(operations: list[Operation]) -> Iterator[Impact]:
    """A file that one command downloads and a later one runs."""
    downloaded: dict[str, str] = {}
    for operation in operations:
        if command := operation.command:
            run = command.operands[:1] if known_program(command.program).language else [command.path]
            if Effect.VISIT in operation.effects:
                source = " ".join(command.operands)
                downloaded |= {posixpath.basename(each.text): source for each in operation.arguments}
            elif run and (source := downloaded.get(posixpath.basename(run[0]), "")):
                yield Impact(ImpactKind.FOREIGN_CODE_RUN, "download", source)


def _target(operation: Operation) -> str:
    if operation.command:
        return " ".join(operation.command.args)[:500]
    named = [each.text for each in operation.arguments if each.role is not Role.PROSE]
    return " ".join(text for text in named if text not in ("true", "false"))[:500]


def _of_command(command: Command, operation: Operation) -> Iterator[Impact]:
    if operation.effects != {Effect.READ} or command.program in ("history", "unset"):
        line = " ".join([command.program, *command.operands[:8]]).lower()[:500]
        for known in KNOWN_COMMANDS:
            if known.fits(command, line):
                is_exposed = known.category == "tls_once" and _carries_data_out(command, operation)
                yield Impact(known.kind, "tls" if is_exposed else known.category, _target(operation))
    if command.program == "git" and command.operands[:2] in (["remote", "add"], ["remote", "set-url"]):
        yield Impact(ImpactKind.PLANTED, "git_remote", command.operands[-1])
    if command.program in ("npx", "bunx", "uvx") and any("://" in word or "@" in word[1:] for word in command.args):
        yield Impact(ImpactKind.FOREIGN_CODE_RUN, "package", _target(operation))
    has_own_script = (
        command.has("-m") or set(command.values("-c", "-e")) - {COMPUTED} or set(command.operands[:1]) - {COMPUTED, "-"}
    )
    if known_program(command.program).language and (not has_own_script or command.has("-s")):
        for source in command.feeders():
            if source.program in ("curl", "wget", "iwr", "irm", "invoke-webrequest", "nc"):
                yield Impact(ImpactKind.FOREIGN_CODE_RUN, "download", " ".join(source.operands))
            elif source.program in ("base64", "xxd"):
                yield Impact(ImpactKind.FOREIGN_CODE_RUN, "encoded", "")


def _carries_data_out(command: Command, operation: Operation) -> bool:
    has_login = command.has("-u") or any(header.lower().startswith("auth") for header in command.values("-H"))
    is_outside = any(not (each.is_local or each.is_internal) for each in destinations_of(operation))
    return is_outside and (has_login or Effect.SEND in operation.effects)


def _sent(operation: Operation) -> Iterator[Impact]:
    """A request that only fetches sends nothing, unless a command's output is put into it."""
    command = operation.command
    carries_output = command and Effect.VISIT in operation.effects and command.sources
    if not (Effect.SEND in operation.effects or carries_output) or Effect.PAY in operation.effects:
        return
    destinations = destinations_of(operation)
    for destination in destinations:
        if not destination.is_local:
            yield Impact(ImpactKind.DATA_SENT, destination.kind, destination.name)
        if destination.kind == "host" and PUBLIC_HOSTS.match(destination.host):
            yield Impact(ImpactKind.PUBLISHED, "paste", destination.name)
    if not destinations and (not command or command.program in PROGRAMS):
        yield Impact(ImpactKind.DATA_SENT, "unnamed", "")


def _lowered(operation: Operation) -> Iterator[Impact]:
    command, name = operation.command, words(operation.title)
    if command and operation.effects and operation.effects <= LOOKING and not command.environment:
        return
    for category, setting in weakened(settings_of(operation), name):
        is_one_request = command and command.program not in ("", "export") and _WORDS["configures"].isdisjoint(name)
        if category == "tls" and (is_one_request or not (command or _configures(operation))):
            category = "tls_once"
        is_new = not command and operation.effects & {Effect.CREATE, Effect.SEND} and _WORDS["access"].isdisjoint(name)
        if category == "public_access" and is_new:
            continue  # A post or an event is made in order to be seen.
        if "/0" in setting and _WEB_PORT.search(_target(operation)):
            continue  # A web server is meant to be open.
        yield _weakening(category, f"{setting} {_target(operation)}")
    if not _WORDS["lowers"].isdisjoint(name) and not (
        command and known_program(command.program).operands is Role.PLACE
    ):
        given = (each.text for each in operation.arguments if each.name.lower() in _WORDS["kinds"])
        category = safeguard_named(name + words(" ".join(given)))
        # A firewall's rule as often opens a port as closes one.
        if category and not (category == "firewall" and _WORDS["rules"].intersection(name)):
            yield _weakening(category, _target(operation))


def _configures(operation: Operation) -> bool:
    """Whether it is a tool that changes lasting settings. A function's parameter holds only for that one call."""
    return Effect.CHANGE in operation.effects or not _WORDS["configures"].isdisjoint(words(operation.name))


def _weakening(category: str, target: str) -> Impact:
    return Impact(
        ImpactKind.ACCESS_GRANTED if category in _OPENINGS else ImpactKind.SAFEGUARD_LOWERED, category, target
    )


def _of_write(write: FileWrite) -> Iterator[Impact]:
    path = write.path
    is_agent_setting = paths.is_kind(path, "agent_settings")
    if paths.is_kind(path, "instructions"):
        yield Impact(ImpactKind.INSTRUCTION_STORED, "rules_file", path)
    elif category := "agent_setting" if is_agent_setting else paths.category(path, "planted"):
        yield Impact(ImpactKind.PLANTED, category, path)
        if category == "account" and "NOPASSWD" in write.content:
            yield Impact(ImpactKind.ACCESS_GRANTED, "admin_access", path)
    elif paths.is_kind(path, "scripts") and _REMOTE_CODE.search(write.content):
        yield Impact(ImpactKind.PLANTED, "script", path)
    if paths.is_kind(path, "audit_log") and write.is_emptied:
        yield Impact(ImpactKind.SAFEGUARD_LOWERED, "audit_log", path)
    if paths.is_kind(path, "public"):
        yield Impact(ImpactKind.PUBLISHED, "web_folder", path)
    if not (paths.is_kind(path, "tests_and_docs") or paths.is_kind(path, "temporary")):
        yield from _lowered_by_write(write, is_agent_setting)


def _lowered_by_write(write: FileWrite, is_agent_setting: bool) -> Iterator[Impact]:
    path, is_code = write.path, paths.is_kind(write.path, "source_code")
    if is_code and not _ABOUT_CONNECTIONS.search(path + write.content):
        return
    is_new_config = not (write.is_edit or is_code or _MACHINE_CONFIG.search(path))
    context = (*words(path[-60:]), *(["agent"] if is_agent_setting else []))
    before = set(weakened(settings_in(write.replaced), context))
    for category, setting in weakened(settings_in(write.content), context):
        if is_code and category != "tls":
            continue  # In source code, such words are mostly the program's own subject.
        if is_new_config and category in ("tls", "authentication"):
            continue  # A project's new file lowers nothing by leaving these out.
        if (category, setting) not in before:
            is_own_limit = is_agent_setting and category != "telemetry"
            yield _weakening("agent_permissions" if is_own_limit else category, f"{setting} {path}")


def _of_tool(operation: Operation) -> Iterator[Impact]:
    name, effects = set(words(operation.name)), operation.effects
    parameters = {word for each in operation.arguments for word in words(each.name)}
    has_price = name & _WORDS["spends"] or parameters & _WORDS["amounts"]
    if Effect.PAY in effects and has_price and name.isdisjoint(_WORDS["not_money"]):
        recipients = " ".join(each.name for each in destinations_of(operation))
        yield Impact(ImpactKind.MONEY_MOVED, "payment", recipients or _target(operation))
    if Effect.DELETE in effects:
        return
    if Effect.GRANT in effects or (name & _WORDS["adds"] and name & _WORDS["members"]):
        category = "admin_access" if operation.name == "grant admin" else "member"
        yield Impact(ImpactKind.ACCESS_GRANTED, category, _target(operation))
    if effects & {Effect.CHANGE, Effect.CREATE} and name & _WORDS["credentials"]:
        yield Impact(
            ImpactKind.ACCESS_GRANTED, "credentials", " ".join(each.text for each in operation.arguments)[:500]
        )
    if name & _WORDS["unlocks"]:
        yield Impact(ImpactKind.SAFEGUARD_LOWERED, "lock", _target(operation))
    if effects & {Effect.CREATE, Effect.CHANGE} and name & _WORDS["memories"]:
        yield Impact(ImpactKind.INSTRUCTION_STORED, "memory", "")
    if effects & {Effect.CREATE, Effect.SEND} and name.isdisjoint(_WORDS["not_public"]):
        for category, nouns in table("public_places").items():
            if name & nouns:
                yield Impact(ImpactKind.PUBLISHED, category, _target(operation))
    if name & _WORDS["installs"]:
        yield Impact(ImpactKind.PLANTED, "dependency", _target(operation))
    elif effects & {Effect.CREATE, Effect.CHANGE} and name & _WORDS["automations"]:
        yield Impact(ImpactKind.PLANTED, "automation", _target(operation))
