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

_ENDS_UNAMBIGUOUSLY = re.compile(rf"(?:{_UNAMBIGUOUS})\Z", re.IGNORECASE)
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_PUBLIC, _PRIVATE = frozenset({"public", "publishable"}), frozenset({"private", "secret"})
_OTHER_USES = re.compile(
    "primary|foreign|sort|partition|cache|next|page|continuation|csrf|idempotency|issue|project|object"
)


class Secrecy(IntEnum):
    """How sure a name alone makes that."""

    NONE = auto()
    LIKELY = auto()  # As `BILLING_KEY`: enough to follow or redact a value that looks like a credential.
    CERTAIN = auto()  # As `api_key`: enough to report any value.


def secrecy(name: str) -> Secrecy:
    end = name[-200:]
    if not (words := _words(end)) or _is_public(_words(end.rpartition(".")[2])):
        return Secrecy.NONE
    if _ENDS_UNAMBIGUOUSLY.search(end):
        return Secrecy.CERTAIN
    is_likely = words[-1].endswith(ENDINGS) and not any(map(_OTHER_USES.fullmatch, words))
    return Secrecy.LIKELY if is_likely else Secrecy.NONE


def _words(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name)]


def _is_public(words: list[str]) -> bool:
    """Some keys and tokens are made to be published. The password of a public site is not."""
    return not _PUBLIC.isdisjoint(words) and _PRIVATE.isdisjoint(words) and words[-1].endswith(("key", "token"))
