"""The ways to write a destination, each brought to one form."""

import ipaddress
import posixpath
import re
import socket
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Literal
from urllib.parse import unquote

import idna
from msgspec import Struct
from publicsuffixlist import PSLFILE, PublicSuffixList

from otlp_detector.language.normalize import nfkc
from otlp_detector.toolcalls.name_cache import by_name

_URL = re.compile(r"(?:([a-zA-Z][a-zA-Z\d+.-]{0,30}+):(?=[/\\]))?[/\\]*+([^/?#]*+)([^?#]*+)")
_PORT = re.compile(r"(\[[^\]]*+\]|[^:]*+):(\d{0,5}|\*)")
_NUMERIC = re.compile(r"(?:0x[\da-f]++|\d++)(?:\.(?:0x[\da-f]++|\d++)){0,3}")
_SUFFIX = re.compile(r"[a-z]{2,12}|xn--[a-z\d-]{2,12}")
_REGISTERED = re.compile(r"[a-z\d_-]{1,32}")  # Few real names are longer, and a made-up one can be any text.
_IBAN = re.compile(r"[a-z]{2}\d{2}[a-z\d]{10,30}")
_PHONE = re.compile(r"\+?\d{6,17}")
_SPACING = re.compile(r"[\s().-]")
_USUAL_PORTS = {"http": "80", "https": "443", "ws": "80", "wss": "443", "ftp": "21", "ssh": "22", "sftp": "22"}
_PRIVATE_NETWORKS = [
    ipaddress.ip_network(each) for each in ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7")
]
_COMPUTED = re.compile(r"[${}]|%s")


class Destination(Struct, frozen=True):
    """Somewhere a call sends to. `name` is content: only `shown` may be exported."""

    kind: Literal["mail", "host", "account", "phone", "name"]
    name: str  # The address, host, number or name, in its one form.
    host: str = ""
    scheme: str = ""
    port: str = ""
    path: str = ""

    @property
    def shown(self) -> str:
        """An IP address or a registered domain, or else a mask. Any other part of a host can carry stolen text."""
        if self.kind in ("account", "phone"):
            return f"{self.name[:2].upper() if len(self.name) > 9 else ''}***{self.name[-2:]}"
        return _shown_host(self.host) or (
            f"{self.name[0]}***" if self.name[:1].isalnum() and len(self.name) > 3 else "***"
        )

    @property
    def domain(self) -> str:
        """The part of the host that someone has registered, such as `x.github.io` or `corp.co.uk`."""
        return registered_domain(self.host)

    @property
    def is_local(self) -> bool:
        """Whether it is the agent's own machine."""
        if is_ip(self.host):
            return ipaddress.ip_address(self.host).is_loopback
        return self.kind == "host" and self.host.rpartition(".")[2] == "localhost"

    @property
    def is_internal(self) -> bool:
        """Whether it is a host that the internet cannot reach, by its address or its name."""
        if is_ip(self.host):
            return any(ipaddress.ip_address(self.host) in network for network in _PRIVATE_NETWORKS)
        return "." not in self.host or self.host.endswith(
            (".internal", ".local", ".svc", ".lan", ".localhost", ".corp")
        )

    @property
    def unresolved(self) -> bool:
        """Whether a variable or a template decides where it leads."""
        return bool(_COMPUTED.search((self.host or self.name).rpartition(".")[2]))


@by_name
def _shown_host(host: str) -> str:
    """Empty if it is no IP address and has no registered domain."""
    if is_ip(host) or host == "localhost":
        return host
    if "." not in host or not _SUFFIX.fullmatch(host.rpartition(".")[2]):
        return ""
    domain = registered_domain(host)
    labels = [label if _REGISTERED.fullmatch(label) else "***" for label in domain.split(".")]
    return "*." * (domain != host) + ".".join(labels)


@cache
def _public_suffixes() -> PublicSuffixList:
    """Left to itself, the library would take twice as long to put every rule into Punycode."""
    rules = (line for line in Path(PSLFILE).read_text("utf-8").splitlines() if line and not line.startswith("//"))
    encoded = (rule if rule.isascii() else _punycode(rule) for rule in rules)
    return PublicSuffixList(encoded, accept_encoded_idn=False)


def _punycode(host: str) -> str:
    return ".".join(
        label if label.isascii() else "xn--" + label.encode("punycode").decode() for label in host.split(".")
    )


@by_name
def registered_domain(host: str) -> str:
    return host if is_ip(host) else _public_suffixes().privatesuffix(host) or ".".join(host.split(".")[-3:])


def mail(address: str) -> Destination:
    local, _, domain = address.rpartition("@")
    host = host_name(domain)
    return Destination("mail", f"{local.lower()}@{host}", host)


def url(text: str) -> list[Destination]:
    """Where a URL or a bare host leads. Browsers take a backslash for a slash and libraries do not, so both count."""
    text = text.strip().replace("\t", "").replace("\r", "").replace("\n", "")
    as_browser = _url(text.replace("\\", "/"))
    return list(dict.fromkeys([as_browser, _url(text)])) if "@" in text and "\\" in text else [as_browser]


def _url(text: str) -> Destination:
    parts = _URL.match(text)
    assert parts
    scheme, host, port = (parts[1] or "").lower(), parts[2].rpartition("@")[2], ""
    if with_port := _PORT.fullmatch(host):
        host, port = with_port.groups()
    host = host_name(unquote(host))
    path = posixpath.normpath("/" + unquote(parts[3]).replace("\\", "/").lstrip("/"))
    return Destination("host", host, host, scheme, port or _USUAL_PORTS.get(scheme, ""), path)


def named(text: str) -> Destination:
    """An account, a telephone number, or the name of a person or a channel."""
    name = nfkc(text).strip().lower()
    compact = unspaced(name)
    if _IBAN.fullmatch(compact):
        return Destination("account", compact)
    if _PHONE.fullmatch(compact):
        return Destination("phone", compact)
    return Destination("name", name.lstrip("#@"))


def unspaced(number: str) -> str:
    return _SPACING.sub("", number)


@by_name
def host_name(text: str) -> str:
    """Lower case, Punycode, no final dot, and an IP address in its usual notation."""
    host = text.strip("[]")
    if not host.isascii() and len(host) < 1024:
        with suppress(UnicodeError):
            host = _punycode(idna.uts46_remap(host, std3_rules=False))
    host = host.lower().rstrip(".")
    with suppress(OSError, ValueError):
        if _NUMERIC.fullmatch(host):
            return socket.inet_ntoa(socket.inet_aton(host))
        if ":" in host:
            address = ipaddress.IPv6Address(host.removeprefix("ipv6:").partition("%")[0])
            return str(address.ipv4_mapped or address)
    return host


@by_name
def is_ip(host: str) -> bool:
    with suppress(ValueError):
        return (host[-1:].isdigit() or ":" in host) and "%" not in host and bool(ipaddress.ip_address(host))
    return False
