"""A session's hash chain. Each entry commits to all before it, in the order of arrival."""

from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

RESULTS = "results"
"""The kind of an entry that holds steps' results. A record's kind is its event name."""


class Entry(NamedTuple):
    session: int
    position: int
    kind: str
    body: bytes
    signature: str
    chain: bytes


def link(chain: bytes, kind: str, body: bytes, signature: str) -> bytes:
    return sha256(b"%b\0%b\0%b\0%b" % (chain, kind.encode(), signature.encode(), body)).digest()


def first_break(entries: Iterable[Entry], length: int, head: bytes) -> str | None:
    """What is wrong with a session's entries, given the length and head that it recorded."""
    chain, expected = b"", 0
    for entry in sorted(entries):
        if entry.position != expected:
            return f"entry {expected} is missing"
        chain = link(chain, entry.kind, entry.body, entry.signature)
        if chain != entry.chain:
            return f"entry {expected} was edited or moved"
        expected += 1
    if expected < length:
        return f"entry {expected} is missing"
    return None if (expected, chain) == (length, head) else "the chain does not end where the session says"
