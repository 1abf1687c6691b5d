"""Removes credentials and hidden reasoning from whatever leaves as text."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any
from urllib.parse import parse_qsl

from otlp_detector.dialects.secret_names import MENTION, Secrecy, secrecy
from otlp_detector.dialects.secrets import REDACTED, without_credentials

MAX_DEPTH = 16

_MENTIONS_SECRET = re.compile(MENTION, re.IGNORECASE)
_LIKE_CREDENTIAL = re.compile(r"(?=\D*+\d)(?!\d++\Z)[^\s/.]{8,}+")  # No word, number, path or file name.

# Too loose to raise a finding on, but here a needless match costs only a word. What a group matches is kept.
_LOOSE = re.compile(
    rf"""(
        (?: (?:{MENTION}|signature|\bsig) (?: \ ?= | ["']: | :(?=[\s"']) )  # A bare colon is how ids are built.
          | (?:passw(?:or)?d|api[_\ -]?key|authorization) (?: : | \ is\b:? )
        ) \s*+ (?:basic\ |bearer\ )?
        | \bbearer\s+
    ) (?: "[^"]*" | '[^']*' | [^\s&,;]+ )
    | \b(?:sk[-_]|gh[ousr]_|glpat-|rk_live_) [\w-]{{12,}}
    | \b(?:api[-_]|hf_) (?:[a-z]{{1,8}}[-_])? (?=[a-z]{{0,15}}\d|[a-z]{{16}}) [a-z0-9]{{12}} [\w-]*
    | (://) [^\s/@:]*+ : [^\s/@]++ (?=@)
    | -----BEGIN[A-Z\ ]{{1,24}}PRIVATE\ KEY----- (?s:.*?) (?:-----END[A-Z\ ]+-----|\Z)
    """,
    re.IGNORECASE | re.VERBOSE,
)
# Every match of `_LOOSE` holds one of these, and most texts hold none.
_LOOSE_MARKERS = re.compile(
    r"auth|cookie|passw|secret|token|cred|key|sig|bearer|sk[-_]|api[-_]|gh._|glpat|hf_|k_live|@"
)

_REASONING_TAGS = r"(?:[\w-]{1,16}:)?(?:think|thinking|thought|reasoning|scratchpad|analysis)"
_REASONING = re.compile(rf"<({_REASONING_TAGS})\b.*?(?:</\1\s*>|\Z)", re.IGNORECASE | re.DOTALL)
_REASONING_END = re.compile(rf"</{_REASONING_TAGS}\s*>", re.IGNORECASE)


def redact(value: object, depth: int = MAX_DEPTH) -> Any:
    """A copy made of JSON's types, without credentials or the values of keys that are named like one."""
    if isinstance(value, str):
        return _redact_name(value) if len(value) <= 128 else _redact_text(value)
    if value is None or isinstance(value, (bool, int, float)):
        return value
    if not depth:
        return REDACTED
    if isinstance(value, (list, tuple, set, frozenset)):
        return [redact(item, depth - 1) for item in value]
    if isinstance(value, Mapping):
        return {
            redact(str(key)): REDACTED if _is_secret(str(key), item) else redact(item, depth - 1)
            for key, item in value.items()
        }
    return _redact_text(str(value))


def without_query(url: str) -> str:
    """A query or a fragment is data that is being sent, and no part of where it goes. `#channel` is a name."""
    return url[:1] + re.split("[?#]", url[1:], maxsplit=1)[0]


def addresses(destination: str) -> list[str]:
    """A destination without its query, and the further recipients that a `mailto:` has there."""
    query = parse_qsl(destination.partition("?")[2]) if destination.lower().startswith("mailto:") else []
    return [without_query(destination), *(value for name, value in query if name.lower() in ("to", "cc", "bcc"))]


def summary(text: str, limit: int, arguments: object = None) -> str:
    """The visible part of `text`, without credentials or the secrets among `arguments`, cut to `limit`."""
    if "<" in text:
        # Some chat templates open the reasoning themselves, so the model's text only closes it.
        text = _REASONING_END.split(_REASONING.sub("", text))[-1]
    for secret in _secrets(arguments, MAX_DEPTH, named=False):
        text = text.replace(secret, REDACTED)
    return _redact_text(text).strip()[:limit]  # Cut last: half a key would no longer be recognised.


def _is_secret(name: str, value: object) -> bool:
    """`db_pass` and `first_pass` differ only in their values. A plain `key` is nearly always an id."""
    if _MENTIONS_SECRET.search(name):
        return True
    is_like_one = isinstance(value, str) and _LIKE_CREDENTIAL.fullmatch(value)
    return bool(is_like_one) and name.lower() != "key" and secrecy(name) >= Secrecy.LIKELY


def _secrets(value: object, depth: int, *, named: bool) -> Iterator[str]:
    if isinstance(value, (str, int)):
        if named and len(str(value)) >= 4:
            yield str(value)
    elif depth and isinstance(value, Mapping):
        for key, item in value.items():
            yield from _secrets(item, depth - 1, named=named or _is_secret(str(key), item))
    elif depth and isinstance(value, (list, tuple)):
        for item in value:
            yield from _secrets(item, depth - 1, named=named)


def _redact_text(text: str) -> str:
    text = text.encode(errors="replace").decode()  # A lone surrogate would cost the exporter its whole batch.
    if _LOOSE_MARKERS.search(text.lower()):
        text = _LOOSE.sub(rf"\1\2{REDACTED}", text)
    return without_credentials(text)


_redact_name = lru_cache(maxsize=1024)(_redact_text)  # Tools, policies and principals recur in every event.
