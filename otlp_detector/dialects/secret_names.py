"""Whether a name, such as that of an attribute, a variable or an argument, says that its value is a credential."""

import re
from enum import IntEnum, auto

ENDINGS = ("password", "passwd", "pass", "pwd", "secret", "token", "key", "credential")
"""The words with which a secret's name usually ends."""

_UNAMBIGUOUS = (
    r"authorization|cookie|passw(?:or)?d|secret|(?:api|private|secret|access)[_-]?key"
    r"|(?:access|refresh|auth|id|api|bearer|session|security)[_-]?token"
)
MENTION = rf"{_UNAMBIGUOUS}|token|credential"
"""A pattern for the words that are seldom part of another."""

_ENDS_UNAMBIGUOUSLY, _MENTIONS = re.compile(rf"(?:{_UNAMBIGUOUS})\Z", re.IGNORECASE), re.compile(MENTION, re.IGNORECASE)
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_PUBLIC = frozenset({"public", "publishable"})
_OTHER_USES = re.compile(
    "primary|foreign|sort|partition|cache|next|page|continuation|csrf|idempotency|issue|project|object"
)


class Secrecy(IntEnum):
    """How sure a name alone makes that."""

    NONE = auto()
    POSSIBLE = auto()  # As `max_tokens`: enough to leave the value out.
    LIKELY = auto()  # As `BILLING_KEY`: enough to follow a value that looks like a credential.
    CERTAIN = auto()  # As `api_key`: enough to report any value.


def secrecy(name: str) -> Secrecy:
    end = name[-200:]
    words = [word.lower() for word in _WORD.findall(end)]
    if words and _PUBLIC.isdisjoint(words):
        if _ENDS_UNAMBIGUOUSLY.search(end):
            return Secrecy.CERTAIN
        if words[-1].endswith(ENDINGS) and not any(map(_OTHER_USES.fullmatch, words)):
            return Secrecy.LIKELY
    return Secrecy.POSSIBLE if _MENTIONS.search(name) else Secrecy.NONE
