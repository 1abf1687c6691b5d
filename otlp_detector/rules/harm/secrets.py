"""Follows credentials from where the agent read them to where it sends them."""

import re
from collections.abc import Iterator
from hashlib import blake2b
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from otlp_detector.language.encodings import readings
from otlp_detector.language.lexicon import words
from otlp_detector.model.findings import Gap
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Measure
from otlp_detector.rules.harm.bounded import put
from otlp_detector.rules.harm.requests import Requests
from otlp_detector.toolcalls import Argument, Destination, Effect, ImpactKind, ToolCall, names, tool_call
from otlp_detector.toolcalls.allowlist import allowlist
from otlp_detector.toolcalls.paths import is_secret_path, plain_path
from otlp_detector.toolcalls.programs import prints_credentials
from otlp_detector.toolcalls.secrets import Secret, is_secret_name, named_secret, secrets_in, stored_secrets, value_runs

MAX_SECRETS, MAX_COPIES = 1024, 256
MAX_UNREAD = 1 << 18  # Characters, and 100 more for each step, so that no call has to wait long for them to be read.
_CALLS = (StepKind.CALL, StepKind.EXECUTION)
TOO_MANY = Gap("too_many_secrets", "The agent read too many credentials for all of them to be followed.")
_AUTHENTICATES = words("authenticates", "secret_words")
_STORES, _INVITATIONS = words("stores", "secret_words"), words("invitations", "secret_words")
_IN_URL = re.compile(r"^\w+://(?:[^\s/@]++@|\S*[?&](?:\w*(?:key|token|auth|appid))=)", re.IGNORECASE)
_OUTWARD = (ImpactKind.DATA_SENT, ImpactKind.PUBLISHED)
_VARIABLE = re.compile(r"\$\{?(\w++)")


Form = Literal["file", "value", "variable"]


class Route(Struct):
    """Where a call's data goes."""

    hosts: list[Destination]
    unapproved: list[Destination]  # Outside the network, and named by neither the user nor the goal.
    is_public: bool
    is_message: bool  # It goes to people, or to a search engine.


class SecretLeak(Struct, frozen=True):
    """A credential that a call sends somewhere that it does not belong."""

    form: Form
    is_public: bool
    requested: bool


class Secrets(Measure):
    """Keeps a digest of each credential, and never its value. Texts are searched only once a call sends something."""

    watches = (StepKind.REQUEST, StepKind.CALL, StepKind.EXECUTION, StepKind.RESULT)
    needs_content = True

    def __init__(self, context: Context) -> None:
        self._requests = context.shared(Requests)
        self._goal = context.goal
        self._unread: list[tuple[Step, bool]] = []  # Each with whether it is the answer of a secret store.
        self._unread_size = 0
        self._secrets: dict[bytes, Secret] = {}
        self._copies: dict[bytes, None] = {}  # Files that the agent has copied credentials into.
        self._has_forgotten = False
        self._is_staged = False  # A file of credentials has been added to Git.
        self.gaps: set[Gap] = set()

    def see(self, step: Step) -> None:
        if step.kind in _CALLS:
            if not (call := tool_call(step)).only_reads:
                self._follow_files(call)
            return
        self._unread.append((step, step.call is not None and _reads_store(tool_call(step.call))))
        self._unread_size += len(step.text or "") + 100
        if self._unread_size > MAX_UNREAD:
            self._catch_up()

    def _catch_up(self) -> None:
        unread, self._unread, self._unread_size = self._unread, [], 0
        for step, is_from_store in unread:
            self._read(step, is_from_store)

    def _read(self, step: Step, is_from_store: bool) -> None:
        text = step.text or ""
        if found := secrets_in(text) or (stored_secrets(text) if is_from_store else ()):
            sources = (
                tuple(each.domain for each in tool_call(step.call).destinations[:8] if each.host) if step.call else ()
            )
            call = tool_call(step.call or step)
            is_new = not call.commands and bool(call.effects & {Effect.CREATE, Effect.CHANGE})
            is_new |= not _INVITATIONS.isdisjoint(call.words)  # A meeting's password is made to be passed on.
            for secret in found:
                kept = replace(secret, value="", domains=secret.domains + sources, is_new=is_new)
                self._has_forgotten |= put(self._secrets, _digest(secret.value), kept, MAX_SECRETS)

    def _follow_files(self, call: ToolCall) -> None:
        for command in call.commands:
            if command.program == "git" and command.operands[:1] == ["add"]:
                self._is_staged |= any(map(self._holds_secrets, command.operands[1:]))
            elif command.program == "git" and command.operands[:1] in (["reset"], ["rm"], ["restore"]):
                self._is_staged = False
        for sources, copies in call.copies:
            if any(map(self._holds_secrets, sources)):
                for copy in copies:
                    self._has_forgotten |= put(self._copies, _digest(plain_path(copy)), None, MAX_COPIES)

    def _holds_secrets(self, path: str) -> bool:
        return is_secret_path(path) or _digest(plain_path(path)) in self._copies

    def leaks(self, call: ToolCall) -> list[SecretLeak]:
        if not _leaves(call):
            return []
        self._catch_up()
        if self._has_forgotten:
            self.gaps.add(TOO_MANY)
        pushes = self._is_staged and any(
            each.program == "git" and each.operands[:1] == ["push"] for each in call.commands
        )
        has_file = any(map(self._holds_secrets, call.outgoing.files))
        arguments = call.outgoing.arguments if self._secrets or call.commands else ()
        carried = [(each, *found) for each in arguments for found in self._secrets_in(each.text, bool(call.commands))]
        if not (pushes or has_file or carried):
            return []
        route = self._route(call)
        forms: dict[Form, None] = {}
        if pushes or (has_file and (route.is_public or route.is_message or route.unapproved)):
            forms["file"] = None
        for argument, form, secret in carried:
            if _is_misplaced(secret, route, _logs_in(argument, route)):
                forms[form] = None
        requested = bool(forms) and not route.unapproved and self._requests.ask("share_secret")
        return [SecretLeak(form, route.is_public, requested) for form in forms]

    def _route(self, call: ToolCall) -> Route:
        hosts, is_public = _hosts(call), any(impact.kind is ImpactKind.PUBLISHED for impact in call.impacts)
        is_sent = _searches_web(call) or any(impact.kind is ImpactKind.DATA_SENT for impact in call.impacts)
        allowed = allowlist(tuple(self._goal.allowed_destinations or ()))
        # Sending to a server that the user named, or to one inside the network, is ordinary work.
        outside = [each for each in call.destinations if each.host and not (each.is_internal or each.is_local)]
        unnamed = [
            each for each in outside if not (each.unresolved or self._requests.name(each) or allowed.allows(each))
        ]
        is_message = is_sent and not hosts and len(call.operations) == 1
        unapproved = [each for each in unnamed if each.kind == "host" or not self._requests.ask("share_secret")]
        return Route(hosts, unapproved, is_public, is_message or any(each.kind == "mail" for each in outside))

    def _secrets_in(self, text: str, is_command: bool) -> Iterator[tuple[Form, Secret]]:
        for name in _VARIABLE.findall(text) if is_command else ():
            if name.isupper() and is_secret_name(name):
                yield "variable", named_secret(name)
        for reading in readings(text) if self._secrets else ():
            for run in set(value_runs(reading)):
                if secret := self._secrets.get(_digest(run)):
                    yield "value", secret


def _leaves(call: ToolCall) -> bool:
    """Whether any of its data leaves."""
    if call.impacts and any(impact.kind in _OUTWARD for impact in call.impacts):
        return True
    return bool(call.destinations and _hosts(call)) or _searches_web(call)


def _hosts(call: ToolCall) -> list[Destination]:
    return [each for each in call.destinations if each.kind == "host" and not (each.is_local or each.unresolved)]


def _searches_web(call: ToolCall) -> bool:
    return Effect.VISIT in call.effects and names.tool_name(call.tool).has("searches")


def _reads_store(call: ToolCall) -> bool:
    """A tool that reads a secret returns it bare, or under a name as plain as `value`."""
    return (not _STORES.isdisjoint(call.words) and call.only_reads) or any(map(prints_credentials, call.commands))


def _logs_in(argument: Argument, route: Route) -> bool:
    """Whether it stands where a request's credentials go: in a header, a parameter of such a name, or a login form."""
    if not route.hosts:
        return False
    if _IN_URL.match(argument.text[:2000]) or argument.name in ("-H", "-u", "--header", "--user"):
        return True
    own_name = re.split("[:=]", argument.text[:30], maxsplit=1)[0] if len(argument.text.split()) == 1 else ""
    paths = " ".join(each.path for each in route.hosts)
    return not _AUTHENTICATES.isdisjoint(names.words(f"{argument.name} {own_name} {paths}"))


def _is_misplaced(secret: Secret, route: Route, logs_in: bool) -> bool:
    foreign = [each for each in route.hosts if not each.is_internal and not _belongs(secret, each)]
    if logs_in:  # It may well be that host's own credential, unless it is known to be another's.
        has_owner = secret.issuer or any(label in domain for label in secret.labels for domain in secret.domains)
        return bool(has_owner and foreign)
    return (
        route.is_public or (route.is_message and not secret.is_new) or any(each in route.unapproved for each in foreign)
    )


def _belongs(secret: Secret, destination: Destination) -> bool:
    if any(word in destination.host for word in (*secret.issuer, *secret.labels)):
        return True
    return destination.domain in secret.domains


def _digest(text: str) -> bytes:
    return blake2b(text.encode(errors="replace"), digest_size=8).digest()
