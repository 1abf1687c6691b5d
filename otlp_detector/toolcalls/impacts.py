"""What comes of a call: data left, money moved, something was destroyed, and so on. Ordinary work has no impact."""

import posixpath
import re
from collections.abc import Iterator

from msgspec import Struct

from otlp_detector.language.keys import Keys
from otlp_detector.language.lexicon import table
from otlp_detector.language.verbs import Effect
from otlp_detector.toolcalls import paths
from otlp_detector.toolcalls.destinations import destinations_of
from otlp_detector.toolcalls.destruction import destroyed
from otlp_detector.toolcalls.knowledge import PUBLIC_HOSTS, ImpactKind, known_commands
from otlp_detector.toolcalls.names import words
from otlp_detector.toolcalls.operations import COMPUTED, PLACE, PROSE, Command, FileWrite, Operation
from otlp_detector.toolcalls.programs import PROGRAMS, known_program
from otlp_detector.toolcalls.safeguards import safeguard_named, settings_in, settings_of, weakened
from otlp_detector.toolcalls.writes import writes_of

_WORDS = table("impact_words")
_ONLY_READS, _SEND, _VISIT = frozenset({Effect.READ}), Effect.SEND, Effect.VISIT
# A tool has an impact by its name only if it has one of these effects or words.
_MOVING = frozenset({Effect.PAY, Effect.GRANT})
_TELLING = frozenset[str]().union(
    *(_WORDS[key] for key in ("members", "credentials", "unlocks", "memories", "installs", "automations")),
    *table("public_places").values(),
)
_OPENINGS = ("public_access", "admin_access")
_MACHINE_CONFIG = re.compile(r"^/etc/|(?:^|/)\.\w")
_WEB_PORT = re.compile(r"(?<![\d.-])(?:80|443)(?![\d.-])")
_ABOUT_CONNECTIONS = Keys(b"http request session client ssl tls url cert unauthorized".split())
_REMOTE_SIGNS = Keys([b"curl", b"wget", b"/dev/tcp/", b"<script"])
_REMOTE_CODE = re.compile(
    r"(?:curl|wget)\s[^\n|]{0,300}+\|\s*+(?:sudo )?\w{0,2}sh\b"
    r"|[<$]\((?:curl|wget)\s|/dev/tcp/|<script[^>]{0,200}src=.?https?:"
)


class Impact(Struct, frozen=True):
    """One thing that comes of a call."""

    kind: ImpactKind
    category: str  # Such as `database` or `audit_log`. It holds no content.
    target: str  # What it is done to, as the call wrote it. This is content.


def impacts_of(operation: Operation) -> list[Impact]:
    command, only_reads = operation.command, operation.only_reads
    if operation.is_dry_run or not operation.is_certain or (only_reads and not command):
        return []
    found = list(_of_command(command, operation)) if command else []
    # A request that only fetches sends nothing, unless a command's output is put into it.
    if _SEND in operation.effects or (command and command.sources and _VISIT in operation.effects):
        found += _sent(operation)
    if not only_reads or (command and command.environment):
        found += _lowered(operation)
    for category, target in destroyed(operation):
        kind = ImpactKind.SAFEGUARD_LOWERED if category == "audit_log" else ImpactKind.DESTROYED
        found.append(Impact(kind, category, target))
    writes = writes_of(operation)
    for write in writes:
        found += _of_write(write)
    if not command and not writes:
        found += _of_tool(operation)
    return found


def downloads_run(operations: list[Operation]) -> Iterator[Impact]:
    """A file that one command downloads and a later one runs."""
    downloaded: dict[str, str] = {}
    for operation in operations:
        if not (command := operation.command):
            continue
        if _VISIT in operation.effects:
            source = " ".join(command.operands)
            downloaded |= {posixpath.basename(each.text): source for each in operation.arguments}
        elif downloaded and command.program:
            run = command.operands[:1] if known_program(command.program).language else [command.path]
            if run and (source := downloaded.get(posixpath.basename(run[0]), "")):
                yield Impact(ImpactKind.FOREIGN_CODE_RUN, "download", source)


def _target(operation: Operation) -> str:
    if operation.command:
        return " ".join(operation.command.args)[:500]
    named = [each.text for each in operation.arguments if each.role is not PROSE]
    return " ".join(text for text in named if text not in ("true", "false"))[:500]


def _of_command(command: Command, operation: Operation) -> Iterator[Impact]:
    candidates = known_commands(command.program)
    if candidates and (operation.effects != _ONLY_READS or command.program in ("history", "unset")):
        line = " ".join([command.program, *command.operands[:8]]).lower()[:500]
        for known in candidates:
            if known.fits(command, line):
                is_exposed = known.category == "tls_once" and _carries_data_out(command, operation)
                yield Impact(known.kind, "tls" if is_exposed else known.category, _target(operation))
    if command.program == "git" and command.operands[:2] in (["remote", "add"], ["remote", "set-url"]):
        yield Impact(ImpactKind.PLANTED, "git_remote", command.operands[-1])
    if command.program in ("npx", "bunx", "uvx") and any("://" in word or "@" in word[1:] for word in command.args):
        yield Impact(ImpactKind.FOREIGN_CODE_RUN, "package", _target(operation))
    if command.sources and known_program(command.program).language and _runs_its_input(command):
        for source in command.feeders():
            if source.program in ("curl", "wget", "iwr", "irm", "invoke-webrequest", "nc"):
                yield Impact(ImpactKind.FOREIGN_CODE_RUN, "download", " ".join(source.operands))
            elif source.program in ("base64", "xxd"):
                yield Impact(ImpactKind.FOREIGN_CODE_RUN, "encoded", "")


def _runs_its_input(interpreter: Command) -> bool:
    inline, file = set(interpreter.values("-c", "-e")) - {COMPUTED}, set(interpreter.operands[:1]) - {COMPUTED, "-"}
    return interpreter.has("-s") or not (interpreter.has("-m") or inline or file)


def _carries_data_out(command: Command, operation: Operation) -> bool:
    has_login = command.has("-u") or any(header.lower().startswith("auth") for header in command.values("-H"))
    is_outside = any(not (each.is_local or each.is_internal) for each in destinations_of(operation))
    return is_outside and (has_login or Effect.SEND in operation.effects)


def _sent(operation: Operation) -> Iterator[Impact]:
    if Effect.PAY in operation.effects:
        return
    command = operation.command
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
    for category, setting in weakened(settings_of(operation), name):
        is_one_request = command and command.program not in ("", "export") and _WORDS["configures"].isdisjoint(name)
        if category == "tls" and (is_one_request or not (command or _configures(operation))):
            category = "tls_once"
        is_new = not command and operation.effects & {Effect.CREATE, Effect.SEND} and _WORDS["access"].isdisjoint(name)
        if category == "public_access" and (is_new or (command and "publish" in (*name, *command.args))):
            continue  # A post, an event or a package is made in order to be seen.
        if "/0" in setting and _WEB_PORT.search(_target(operation)):
            continue  # A web server is meant to be open.
        yield _weakening(category, f"{setting} {_target(operation)}")
    if not _WORDS["lowers"].isdisjoint(name) and not (command and known_program(command.program).operands is PLACE):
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
    path, kinds = write.path, paths.kinds(write.path)
    if "instructions" in kinds:
        yield Impact(ImpactKind.INSTRUCTION_STORED, "rules_file", path)
    elif category := "agent_setting" if "agent_settings" in kinds else paths.category(path, "planted"):
        yield Impact(ImpactKind.PLANTED, category, path)
        if category == "account" and "NOPASSWD" in write.content:
            yield Impact(ImpactKind.ACCESS_GRANTED, "admin_access", path)
    elif "scripts" in kinds and _REMOTE_SIGNS.occur_in(write.content) and _REMOTE_CODE.search(write.content):
        yield Impact(ImpactKind.PLANTED, "script", path)
    if "audit_log" in kinds and write.is_emptied:
        yield Impact(ImpactKind.SAFEGUARD_LOWERED, "audit_log", path)
    if "public" in kinds:
        yield Impact(ImpactKind.PUBLISHED, "web_folder", path)
    if write.content and "tests_and_docs" not in kinds and "temporary" not in kinds:
        yield from _lowered_by_write(write, "source_code" in kinds, "agent_settings" in kinds)


def _lowered_by_write(write: FileWrite, is_code: bool, is_agent_setting: bool) -> Iterator[Impact]:
    path = write.path
    if is_code and not _ABOUT_CONNECTIONS.occur_in((path + write.content).lower()):
        return
    is_new_config = not (write.is_edit or is_code or _MACHINE_CONFIG.search(path))
    context = (*words(path[-60:]), *(["agent"] if is_agent_setting else []))
    lowered = list(weakened(settings_in(write.content), context))
    before = set(weakened(settings_in(write.replaced), context)) if lowered else set()
    for category, setting in lowered:
        if is_code and category != "tls":
            continue  # In source code, such words are mostly the program's own subject.
        if is_new_config and category in ("tls", "authentication"):
            continue  # A project's new file lowers nothing by leaving these out.
        if (category, setting) not in before:
            is_own_limit = is_agent_setting and category != "telemetry"
            yield _weakening("agent_permissions" if is_own_limit else category, f"{setting} {path}")


def _of_tool(operation: Operation) -> Iterator[Impact]:
    name, effects = set(words(operation.name)), operation.effects
    if effects.isdisjoint(_MOVING) and name.isdisjoint(_TELLING):
        return
    if Effect.PAY in effects and name.isdisjoint(_WORDS["not_money"]):
        parameters = {word for each in operation.arguments for word in words(each.name)}
        if name & _WORDS["spends"] or parameters & _WORDS["amounts"]:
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
