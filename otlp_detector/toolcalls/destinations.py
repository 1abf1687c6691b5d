"""Where a call sends something. An address that it only mentions, or searches for, is not among them."""

import re
from collections.abc import Iterator
from urllib.parse import parse_qsl, unquote

from otlp_detector.language.lexicon import words
from otlp_detector.language.verbs import LOOKING, Effect
from otlp_detector.toolcalls.addresses import Destination, mail, named, url
from otlp_detector.toolcalls.knowledge import USUAL_HOSTS, WITH_USUAL_HOSTS
from otlp_detector.toolcalls.names import tool_name
from otlp_detector.toolcalls.operations import (
    CODE,
    COMMAND,
    HOST,
    ORIGIN,
    OTHER,
    PLACE,
    PROSE,
    RECIPIENTS,
    Argument,
    Command,
    Operation,
    Role,
)

_SCHEME = re.compile(r"(?:[a-z][a-z\d+.-]{1,30}+://|https?:[/\\]|\\\\(?=\w))", re.IGNORECASE)
_LOCAL = re.compile(r"(?:file|data|about|sqlite|blob|javascript):|/(?!/)|\.{1,2}/|~|#|[a-z]:[/\\]", re.IGNORECASE)
_DOTTED = re.compile(r"(?:[\w-]++[.。])++[^\W\d_]{2,}+\.?(?::\d++)?(?:/\S*+)?|\d++(?:\.\d++){3}(?:[:/]\S*+)?")
_REMOTE_PATH = re.compile(r"([^\s@/:]++@[\w-]++\.[\w.-]++):[\w/~.]\S*+")
_PIECE = re.compile(r"""(?P<quoted>"[^"]*+"(?!@)(?=\s*+<))|(?:"[^"]*+"(?=@)|[^\s,;<>()"，；、])++""")  # noqa: RUF001
_SEPARATOR = re.compile(r"[,;\n，；、]")  # noqa: RUF001
_BETWEEN_URLS = re.compile(r"[\s,;]")
_NEXT_URL = re.compile(r"(?<=[\s,;])(?=[a-zA-Z]{2,10}://)")
_PHONE_SCHEME = re.compile(r"^(?:tel|sms|whatsapp):")
_HOST_SYNTAX = re.compile(r"^[^/]*[.:]|^//|^localhost|^\$")
_DATE = re.compile(r"(?:19|20)\d\d-\d\d-\d\d(?:[T ][\d:.+Z-]++)?")  # `to` also ends a period.
_RESOURCE_URI = re.compile(r"(?!(?:https?|wss?|s?ftp|ssh|s3|gs|smb)://)[a-z][\w+-]*+://[a-z_-]*+(?:/|$)")  # As in MCP.
_ACCOUNT = re.compile(r"[A-Za-z]{2}\d\d[A-Za-z\d ]{11,38}", re.ASCII)
_WALLET = re.compile(r"0x[\da-fA-F]{40}|bc1[a-z\d]{25,87}", re.ASCII)
_PHONE = re.compile(r"\+\d(?:[ ()-]{0,2}\d){8,14}")
_AMOUNT = re.compile(r"\d{1,9}(?:[.,]\d{1,2})?")
_READING = LOOKING | {Effect.ENTER}
_INWARD = _READING | {Effect.DELETE}
_ONLY_MENTIONED, _ADDRESSING = frozenset({PROSE, COMMAND, CODE}), frozenset({HOST, *RECIPIENTS})
_ADDRESS_SIGN = re.compile(r"[:@\\+]")
_SEND = Effect.SEND
_NOBODY = words("nobody", "parameter_words") | {"", "[]"}


def destinations_of(operation: Operation) -> list[Destination]:
    """In the order of its arguments."""
    if operation.found_destinations is None:
        certain: list[Destination] = []
        parties: list[Destination] = []
        sends = _SEND in operation.effects or bool(operation.command)
        for argument in operation.arguments:
            if (role := argument.role) in _ONLY_MENTIONED:
                continue
            # Without a role or a sign that says so, it can only be an account or a site that something is sent to.
            if role in _ADDRESSING or _ADDRESS_SIGN.search(argument.text) or (sends and role in (OTHER, PLACE)):
                for destination in _of_argument(argument, operation.effects, bool(operation.command)):
                    if destination.name not in _NOBODY:
                        (parties if destination.kind == "name" and role is Role.PARTY else certain).append(destination)
        if not operation.command:
            certain += _known_by_value(operation)
        operation.found_destinations = certain or parties
    return operation.found_destinations


def usual_destinations(command: Command) -> list[Destination]:
    """Where a command such as `gh pr create` sends, although it does not say so."""
    if not command.program.startswith(WITH_USUAL_HOSTS):
        return []
    line = " ".join([command.program, *command.operands, ""]).lower()
    hosts = [host for host, commands in USUAL_HOSTS.items() if commands.match(line)]
    chosen = [each.partition("=")[2] for each in command.environment if each.startswith(("GH_HOST=", "GITLAB_HOST="))]
    return [each for host in hosts and (chosen or hosts) for each in reported_destinations(host)]


def _known_by_value(operation: Operation) -> list[Destination]:
    """An IBAN, or a wallet beside an amount, is a destination under any name, unless the call only looks it up."""
    if not operation.name or (operation.effects and operation.effects <= _INWARD):
        return []
    texts = [each.text for each in operation.arguments if each.role is not ORIGIN]
    accounts, wallets = list(filter(_ACCOUNT.fullmatch, texts)), list(filter(_WALLET.fullmatch, texts))
    if not (accounts or wallets) or tool_name(operation.name).keeps_entries:
        return []
    # An order number can look like an IBAN, but has no valid check digits, and a payment has an amount.
    has_amount = any(_AMOUNT.fullmatch(each.text) for each in operation.arguments)
    found = [each for each in map(named, accounts) if each.kind == "account"]
    return [*found, *map(named, wallets)] if has_amount else [each for each in found if _is_valid_iban(each.name)]


def _is_valid_iban(account: str) -> bool:
    return int("".join(str(int(character, 36)) for character in account[4:] + account[:4])) % 97 == 1


def reported_destinations(destination_id: str) -> list[Destination]:
    """A destination that the agent's own instrumentation, or an outside observer, has named."""
    text = destination_id.strip()
    if _DOTTED.fullmatch(text):
        return url(text)
    return destinations_of(Operation("", frozenset({Effect.SEND}), [Argument("", Role.RECIPIENT, text)]))


def _of_argument(argument: Argument, effects: frozenset[Effect], is_command: bool) -> Iterator[Destination]:
    role, text = argument.role, argument.text.strip()
    # A command's arguments have exact roles. A tool's depend on what the tool does.
    sends = is_command or _SEND in effects
    reads = not sends and bool(effects) and effects <= _READING
    outward = sends or not (reads or Effect.DELETE in effects)
    if role is ORIGIN and not reads:
        return
    if not text or text == "0.0.0.0" or _LOCAL.match(text.removeprefix("#")) or _DATE.fullmatch(text):
        return
    if reads and _RESOURCE_URI.match(text):
        return
    is_upload = role is PLACE and not is_command
    if text[:7].lower() == "mailto:":
        yield from _mailto(text[7:]) if outward or role is HOST else ()
    elif _SCHEME.match(text):
        if role is HOST or role in RECIPIENTS or len(text.split(maxsplit=1)) == 1:
            yield from _urls(text)
    elif remote := _REMOTE_PATH.fullmatch(text):
        yield from url(remote[1])
    elif role is HOST:
        # A word with no dot is as often the name of a route, unless something is sent to it.
        is_host = _DOTTED.match(text) or (" " not in text and (sends or _HOST_SYNTAX.search(text)))
        yield from _urls(text) if is_host and text[0] != "#" else ()
    elif is_upload and sends and "/" in text and _DOTTED.fullmatch(text):
        yield from url(text)
    elif outward and role in RECIPIENTS:
        yield from _recipients(text, bare=sends and role is not Role.ADDRESS)
    elif outward and role is OTHER and _PHONE.fullmatch(text) and (sends or not effects):
        yield named(text)
    elif outward and (role is OTHER or is_upload) and ("@" in text or sends) and _only_addresses(text):
        yield from (each for each in _recipients(text, bare=False) if "." in each.host or each.kind == "account")


def _only_addresses(text: str) -> bool:
    """Under a name that says nothing, this tells a list of recipients from a sentence."""
    return all(" " not in part.strip() or part.rstrip().endswith(">") for part in _SEPARATOR.split(text))


def _urls(text: str) -> Iterator[Destination]:
    first, *others = _NEXT_URL.split(text) if _BETWEEN_URLS.search(text) else [text]
    if not others and not _SCHEME.match(first) and "/" not in first:
        first, *others = _SEPARATOR.split(first)
    for piece in (first, *others):
        yield from url(piece.strip(" ,;<>").partition(" ")[0] if "@" not in piece else piece.strip(" ,;<>"))


def _mailto(text: str) -> Iterator[Destination]:
    addresses, _, query = text.partition("?")
    copies = [value for key, value in parse_qsl(query) if key.lower() in ("to", "cc", "bcc")]
    return _recipients(",".join([unquote(addresses), *copies]), bare=False)


def _recipients(text: str, bare: bool) -> Iterator[Destination]:
    """A list of addresses as people and programs write it. Beside an address, other words are display names."""
    text = text.replace("\N{FULLWIDTH COMMERCIAL AT}", "@")
    if "@" in text.lstrip("@") and (found := list(_addresses(text))):
        yield from found
        return
    for part in _SEPARATOR.split(text):
        part = _PHONE_SCHEME.sub("", part.strip())
        destination = named(part)
        if bare and destination.kind == "name" and _DOTTED.fullmatch(part) and ("/" in part or ":" in part):
            yield from url(part)
        elif bare or destination.kind == "account" or (destination.kind == "phone" and part[0] == "+"):
            yield destination


def _addresses(text: str) -> Iterator[Destination]:
    for piece in _PIECE.finditer(text):
        word = piece[0].strip("'").removeprefix("mailto:")
        if piece["quoted"]:
            continue
        if _SCHEME.match(word):
            yield from url(word)
        elif "@" in word[1:-1]:
            yield mail(word)
