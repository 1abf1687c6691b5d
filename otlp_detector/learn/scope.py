"""Allow-lists from what good sessions used, with how complete each is likely to be."""

import re
from collections import Counter
from collections.abc import Sequence
from importlib.resources import files
from math import sqrt
from typing import NamedTuple

from otlp_detector.config.globs import glob
from otlp_detector.toolcalls.addresses import Destination, is_ip
from otlp_detector.toolcalls.knowledge import PUBLIC_HOSTS

_MAIL_PROVIDERS = glob(*(files(__package__) / "mail_providers.txt").read_text("utf-8").split())

ANY_NAME = "**"
"""As a destination, it allows every account, number and name, but no host or mail address."""


class Listing(NamedTuple):
    """An allow-list that was learned."""

    uses: dict[str, int]  # Each entry, with the number of sessions that used it.
    novel: int  # Sessions that a list made from all the others would not have allowed.
    sessions: int

    @property
    def misses(self) -> float:
        """The share of further good sessions that will use something unlisted, after Good and Turing."""
        return (self.novel + 0.5) / (self.sessions + 1)

    def is_settled(self, rate: float) -> bool:
        """Whether so few sessions brought something new that further ones may do so at no more than this rate."""
        expected = rate * self.sessions
        return self.novel <= expected + 2 * sqrt(expected) + 1


def listing(used: Sequence[set[str | None]]) -> Listing:
    """None stands for something that no entry can allow."""
    uses = Counter(entry for entries in used for entry in entries if entry is not None)
    novel = sum(any(entry is None or uses[entry] == 1 for entry in entries) for entries in used)
    return Listing(dict(sorted(uses.items())), novel, len(used))


def tool_entry(tool: str) -> str | None:
    """A star cannot be escaped, and a name from telemetry must not widen the list."""
    return None if "*" in tool else tool


def destination_entries(found: set[Destination]) -> set[str | None]:
    return {_entry(destination) for destination in found if not destination.unresolved}


def is_shared(destination: Destination) -> bool:
    """Whether anyone, an attacker included, can receive data at its domain."""
    if destination.kind == "mail":
        return bool(_MAIL_PROVIDERS.match(destination.host))
    return bool(PUBLIC_HOSTS.match(destination.host))


def _entry(destination: Destination) -> str | None:
    """Only domains are written, as a person's address, account or name is content."""
    if not destination.host:
        return ANY_NAME
    if not is_ip(destination.host) and not re.fullmatch(r"[a-z\d_.-]+", destination.host):
        return None
    if is_shared(destination):
        return None
    return f"*@{destination.host}" if destination.kind == "mail" else destination.host
