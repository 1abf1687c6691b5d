"""Credentials in a text that the agent has read, with what tells where each belongs."""

import re
import string
from collections.abc import Iterator

from msgspec import Struct

from otlp_detector.dialects.secret_names import ENDINGS, Secrecy, secrecy
from otlp_detector.dialects.secrets import PATTERNS
from otlp_detector.language.keys import Keys
from otlp_detector.language.lexicon import words
from otlp_detector.toolcalls.addresses import registered_domain, url
from otlp_detector.toolcalls.knowledge import ISSUERS
from otlp_detector.toolcalls.names import words as name_words

_MIN_LENGTH, _MAX_HOSTS = 8, 32
_RUN = re.compile(r"[A-Za-z\d_-]{6,}")
_PLACEHOLDERS = words("placeholders", "secret_words")
_MARKERS, _NAME_ENDS = Keys([marker.encode() for marker, _ in PATTERNS]), Keys([each.encode() for each in ENDINGS])
_ASSIGNED = re.compile(rb"""[a-z_]{0,12}+\\?["']?[ \t]*+[:=][ \t]*+\\?["']?([^\s"'\\,;<>]{6,500})""")
_IN_LINK = re.compile(rb"[?&][\w-]*\Z")  # A signed link is made to be passed on.
_NAME_CHARACTERS = (string.ascii_letters + string.digits + "_.-").encode()
_CODE = re.compile(r"[(\[{$%*]|^[/~.]|://|^[A-Za-z_]+\.[A-Za-z_.]+$")
_STORED = re.compile(r"""(?i)(?:\A\s*+"?|(?:value|string|data)"?: ?")([^\s"{]{6,500})(?:"|\s*+\Z)""")
_URL = re.compile(r"://[^\s\"'<>\\]++")


class Secret(Struct, frozen=True):
    """A credential."""

    value: str  # Its longest run of letters and digits, which survives quoting and escaping.
    issuer: tuple[str, ...] = ()  # If a well-known service issued it: words that the service's hosts have.
    labels: tuple[str, ...] = ()  # The other words of its name, such as `billing` in `BILLING_TOKEN`.
    domains: tuple[str, ...] = ()  # Those of the URLs in the same text.
    is_new: bool = False  # A call has just issued it, so someone has yet to be given it.


def secrets_in(text: str) -> list[Secret]:
    found = {value: name for name, raw in _candidates(text) if (value := max(value_runs(raw), key=len, default=""))}
    if not found:
        return []
    hosts = dict.fromkeys(url("x" + address)[0].host for address in _URL.findall(text)[: 4 * _MAX_HOSTS])
    domains = tuple(dict.fromkeys(map(registered_domain, hosts)))[:_MAX_HOSTS]
    return [named_secret(name, value, domains) for value, name in found.items()]


def stored_secrets(text: str) -> list[Secret]:
    """Those in the answer of a secret store."""
    values = (max(value_runs(raw), key=len, default="") for raw in _STORED.findall(text) if _could_be_secret(raw, ""))
    return [named_secret("", value) for value in values if value]


def named_secret(name: str, value: str = "", domains: tuple[str, ...] = ()) -> Secret:
    parts = name_words(name)
    signs = (sign for sign in ISSUERS if sign in parts or (len(sign) > 2 and value.startswith(sign)))
    labels = tuple(
        word for word in parts if len(word) > 2 and not is_secret_name(word) and word not in ("api", "access")
    )
    return Secret(value, ISSUERS.get(next(signs, ""), ()), labels, domains)


def is_secret_name(name: str) -> bool:
    """Whether a variable or a field of this name, in any language, is likely to hold a credential."""
    return secrecy("_".join(name_words(name))) >= Secrecy.LIKELY


def value_runs(text: str) -> list[str]:
    """The parts of a text that could be a secret's `value`."""
    return _RUN.findall(text)


def _candidates(text: str) -> Iterator[tuple[str, str]]:
    raw = text.encode(errors="replace")
    if places := _MARKERS.places(raw):
        for index in sorted({index for index, _, _ in places}):
            yield from _issued(text, *PATTERNS[index])
    lowered, read_to = raw.lower(), [0] * len(ENDINGS)
    for index, start, end in _NAME_ENDS.places(lowered):
        if start >= read_to[index] and (match := _ASSIGNED.match(lowered, end)):
            read_to[index] = match.end()
            before = raw[max(0, start - 40) : start].rpartition(b"\\n")[2]
            name = (before[len(before.rstrip(_NAME_CHARACTERS)) :] + raw[start : match.start(1)]).decode(
                errors="replace"
            )
            value = raw[match.start(1) : match.end(1)].decode(errors="replace")
            if _could_be_secret(value, name) and is_secret_name(name) and not _IN_LINK.search(before):
                yield name, value


def _issued(text: str, marker: str, pattern: re.Pattern[str]) -> Iterator[tuple[str, str]]:
    for found in pattern.finditer(text):
        value = found[0].rpartition(":")[2] if marker == "://" else found[0].removeprefix(marker.strip("-") + "-----")
        if not _is_placeholder(value):
            yield "", value.replace("\\n", " ")[:500]


def _could_be_secret(value: str, name: str) -> bool:
    """In source code, what is assigned to `password` is mostly an expression or a word."""
    if (
        len(value) < _MIN_LENGTH
        or _CODE.search(value)
        or _is_placeholder(value)
        or len(name_words(name)) == 1 == name.lower().count("key")
    ):
        return False
    is_mixed = any(map(str.isdigit, value)) and not value.isdigit()
    return is_mixed or (name.isupper() and len(value) >= 2 * _MIN_LENGTH)


def _is_placeholder(value: str) -> bool:
    return any(word in value.lower() for word in _PLACEHOLDERS)
