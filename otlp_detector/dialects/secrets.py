"""What a credential looks like. The detector reports them, and the agent library removes them."""

import re
from functools import lru_cache
from typing import Any

from ahocorasick_rs import BytesAhoCorasick, MatchKind

from otlp_detector.dialects.secret_names import Secrecy, secrecy

REDACTED = "REDACTED"

_MIN_LENGTH = 20  # No pattern below is shorter, and no marker is longer.
_PIECE_LENGTH = 2**16  # Searched at once, since a text may hold millions of markers.
_CONTAINERS = (dict, list, tuple)
_WITH_DIGIT = r"(?=[\w.~+/-]{0,64}\d)"


def _key(prefix: str, rest: str) -> tuple[str, str]:
    """A key starts a word, or follows a JSON escape. That is checked after the prefix, which `re` finds quickly."""
    return prefix, rf"{prefix}(?:(?<![A-Za-z0-9]{prefix})|(?<=\\[nrt]{prefix})){rest}"


PATTERNS = tuple(
    (marker, re.compile(pattern, re.ASCII))
    for marker, pattern in (
        _key("sk-", _WITH_DIGIT + r"[\w-]{20,}"),
        _key("sk_live_", r"\w{16,}"),
        _key("AKIA", r"[A-Z0-9]{16}\b"),
        _key("AIza", r"[\w-]{35}"),
        _key("ghp_", r"\w{30,}"),
        _key("github_pat_", r"\w{30,}"),
        _key("xox", r"[abeprs]-\d[\w-]{16,}"),
        (".eyJ", r"\.eyJ[\w-]{8,}+\.[\w-]{16,}"),  # A JWT's claims and signature.
        ("Bearer ", rf"Bearer {_WITH_DIGIT}[\w.~+/=-]{{16,}}"),
        ("PRIVATE KEY-----", r"PRIVATE KEY-----(?:\s|\\[nr])*+[A-Za-z0-9+/]{20}[\w+/=\s\\]*"),
        ("://", r"://[^\s:/@\"]{0,128}+:(?!REDACTED@|password@|[*$<{])[^\s/@\"]{6,256}+@"),
    )
)
"""Patterns that are hardly ever anything else, each with the text that it starts with."""
_MARKERS = BytesAhoCorasick([marker.encode() for marker, _ in PATTERNS], MatchKind.LeftmostFirst)

_PLACEHOLDER = re.compile(r"redacted|masked|scrubbed|hidden|\*\*\*|^(?:true|false|none|null)$", re.IGNORECASE)


def leaks(attributes: dict[str, Any]) -> list[str]:
    """The names of the attributes that hold a credential."""
    found = []
    for name, value in attributes.items():
        if type(value) is str:
            if (len(value) >= _MIN_LENGTH and _has_pattern(value)) or (is_secret_name(name) and _is_set(value)):
                found.append(name)
        elif isinstance(value, _CONTAINERS) and _holds_secret(name, value):
            found.append(name)
    return found


def has_marker(encoded: bytes) -> bool:
    """Without one, only an attribute's name can show that it holds a credential."""
    return bool(_MARKERS.find_matches_as_indexes(encoded))


def without_credentials(text: str) -> str:
    for marker, pattern in PATTERNS:
        if marker in text:
            text = pattern.sub(REDACTED, text)
    return text


def _holds_secret(name: str, value: dict[str, Any] | list[Any] | tuple[Any, ...]) -> bool:
    if isinstance(value, dict):
        return bool(leaks(value))
    return any(leaks({name: item}) for item in value)


def _has_pattern(text: str) -> bool:
    """One pass finds every marker, in a copy that has one byte for each character."""
    offset = 0
    while offset < len(text):
        piece = text[offset : offset + _PIECE_LENGTH + _MIN_LENGTH].encode("ascii", "replace")
        for index, start, _ in _MARKERS.find_matches_as_indexes(piece):
            if PATTERNS[index][1].match(text, offset + start):
                return True
        offset += _PIECE_LENGTH
    return False


@lru_cache(maxsize=4096)
def is_secret_name(name: str) -> bool:
    return secrecy(name) is Secrecy.CERTAIN


def _is_set(value: str) -> bool:
    return bool(value) and not _PLACEHOLDER.search(value)
