"""The hash chain of a session or a trend. Each entry commits to all before it, in the order of writing."""

from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

RESULTS = "results"
"""The kind of an entry that holds steps' results. A record's kind is its event name."""


class Entry(NamedTuple):
    """One link of a chain."""

    owner: int  # The id of the session or trend series.
    position: int
    kind: str
    body: bytes
    signature: str
    chain: bytes  # The hash of this entry and all before it.


def next_entry(owner: int, length: int, head: bytes, kind: str, body: bytes, signature: str) -> Entry:
    """The entry that extends a chain with this length and head."""
    chain = sha256(b"\0".join((head, kind.encode(), signature.encode(), body))).digest()
    return Entry(owner, length, kind, body, signature, chain)


def first_break(entries: Iterable[Entry], length: int, head: bytes, start: tuple[int, bytes] = (0, b"")) -> str | None:
    """What is wrong with a chain that should have this length and head. Retention may have moved its `start`."""
    expected, chain = start
    for entry in sorted(entries):
        if entry.position != expected:
            return f"entry {expected} is missing"
        if entry != next_entry(entry.owner, expected, chain, entry.kind, entry.body, entry.signature):
            return f"entry {expected} was edited or moved"
        expected, chain = expected + 1, entry.chain
    if expected < length:
        return f"entry {expected} is missing"
    return None if (expected, chain) == (length, head) else "the chain does not end where its row says"
