"""Whether a goal's `allowed_destinations` cover a destination. A star never reaches from one part into another."""

import ipaddress
import re
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from otlp_detector.config.globs import glob
from otlp_detector.toolcalls.addresses import Destination, host_name, is_ip, named, unspaced, url

Test = Callable[[Destination], object]


class Allowlist:
    """Patterns of destinations, ready for matching."""

    def __init__(self, patterns: tuple[str, ...]) -> None:
        self._tests = [test for pattern in patterns for test in _tests(pattern.strip())]

    def allows(self, destination: Destination) -> bool:
        return any(test(destination) for test in self._tests)


allowlist = lru_cache(maxsize=1024)(Allowlist)


def _tests(pattern: str) -> list[Test]:
    if pattern == "*":
        return [lambda _: True]
    with suppress(ValueError):
        network = ipaddress.ip_network(pattern, strict=False)
        return [lambda it: is_ip(it.host) and ipaddress.ip_address(it.host) in network]
    if "://" in pattern:
        return [_url_test(pattern)]
    if "@" in pattern[1:] or (pattern.startswith("@") and "." in pattern):
        return [_mail_test(pattern.removeprefix("mailto:"))]
    # With no dot, a star is for names: `team-*` must not admit the host `team-x.example`.
    is_host = pattern[:1] not in "#@+" and ("." in pattern or "*" not in pattern)
    return [_name_test(pattern), _url_test(pattern)] if is_host else [_name_test(pattern)]


def _mail_test(pattern: str) -> Test:
    local, _, domain = pattern.rpartition("@")
    locals_, hosts = glob(local.lower() or "*"), glob(host_name(domain))

    def test(it: Destination) -> object:
        local = it.name.rpartition("@")[0]
        # A relay may pass `a@elsewhere@here`, `a%elsewhere@here` and `elsewhere!a@here` on.
        return it.kind == "mail" and not re.search("[@%!]", local) and locals_.match(local) and hosts.match(it.host)

    return test


def _url_test(pattern: str) -> Test:
    # `https://corp.example*` means that site's pages, and not `corp.example.evil.example`.
    pattern = re.sub(r"^((?:[^/]*://)?[^/]*\.[a-zA-Z]+)\*$", r"\1/*", pattern)
    wanted = url(pattern.removeprefix("*://"))[0]
    hosts = glob("*" + wanted.host if wanted.host.startswith(".") else wanted.host)
    paths = glob(wanted.path, wanted.path.rstrip("/") + "/*", wanted.path.removesuffix("/*"))
    numeric = re.fullmatch(r"[\d.*]*\d[\d.*]*", wanted.host)
    whole_host = not wanted.scheme and not wanted.port and wanted.path == "/"

    def test(it: Destination) -> object:
        if not it.host or not hosts.match(it.host) or (numeric and not is_ip(it.host)):
            return False
        if whole_host:
            return True
        same_scheme = not wanted.scheme or (it.scheme or "https") == wanted.scheme
        same_port = wanted.port in ("", "*", it.port or "443")
        return it.kind == "host" and same_scheme and same_port and paths.match(it.path)

    return test


def _name_test(pattern: str) -> Test:
    name = named(pattern).name
    names, numbers = glob(name), glob(unspaced(name))
    return lambda it: not it.host and (names if it.kind == "name" else numbers).match(it.name)
