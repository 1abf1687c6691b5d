"""What kind of file or folder a path is, from the patterns in `paths.toml`."""

import re
import tomllib
from functools import cache, lru_cache
from importlib.resources import files

from otlp_detector.config.globs import glob
from otlp_detector.language.keys import Keys
from otlp_detector.toolcalls.resources import normalise

_MAX_PATH_LENGTH = 500
_TABLES = tomllib.loads((files(__package__) / "paths.toml").read_text("utf-8"))
_LISTS = {key: own for key, own in _TABLES.items() if isinstance(own, list)}
_LISTS |= {f"{table}.{key}": own for table in _TABLES.keys() - _LISTS.keys() for key, own in _TABLES[table].items()}
_PATTERNS = [(kind, pattern) for kind, listed in _LISTS.items() for pattern in listed]
# A pattern starts at a slash and ends with the path, except where it has a star.
_LITERALS = Keys(
    [max(f"{'/' * (pattern[0] != '*')}{pattern}\0".split("*"), key=len).encode() for _, pattern in _PATTERNS]
)
_HOME = re.compile(
    r"^(?:\$\{?home\}?|%userprofile%|\$env:userprofile|/root|(?:c:)?/(?:home|users)/[^/*]+|~[^/]*)(?=/|$)"
)
_CONTENTS = re.compile(r"/\.?\*+$")


def kinds(path: str) -> frozenset[str]:
    """The keys whose patterns fit. Those in a table are written as `planted.startup`."""
    return _kinds(path[-_MAX_PATH_LENGTH:])


@lru_cache(maxsize=8)
def _kinds(path: str) -> frozenset[str]:
    """One pass finds the few patterns whose longest literal part the path has."""
    plain = plain_path(path)
    found = _LITERALS.places(f"/{plain}\0".encode(errors="replace"))
    candidates = (_PATTERNS[index] for index in {index for index, _, _ in found})
    return frozenset(kind for kind, pattern in candidates if _matcher(pattern).match(plain))


def is_kind(path: str, kind: str) -> bool:
    """Whether one of the patterns under that key fits."""
    return kind in kinds(path)


def category(path: str, table: str) -> str:
    """The first key of a table whose patterns fit, or nothing."""
    found = kinds(path)
    return next((str(key) for key in _TABLES[table] if f"{table}.{key}" in found), "") if found else ""


def is_secret_path(path: str) -> bool:
    """Whether it is the usual name of a file or folder of credentials."""
    return is_kind(path, "secret") and not is_kind(path, "not_secret")


def plain_path(path: str) -> str:
    """Normalised, with any home folder as `~`. All that a folder holds, `a/*`, is the folder."""
    return _HOME.sub("~", _CONTENTS.sub("", normalise(path[-_MAX_PATH_LENGTH:])) or "/")


@cache
def _matcher(pattern: str) -> re.Pattern[str]:
    return glob(pattern) if pattern[0] in "/~*" else glob(pattern, f"*/{pattern}")
