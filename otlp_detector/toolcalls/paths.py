"""What kind of file or folder a path is, from the patterns in `paths.toml`."""

import re
import tomllib
from functools import cache
from importlib.resources import files

from otlp_detector.config.globs import glob
from otlp_detector.toolcalls.resources import normalise

_MAX_PATH_LENGTH = 500
_PATTERNS = tomllib.loads((files(__package__) / "paths.toml").read_text("utf-8"))
_HOME = re.compile(
    r"^(?:\$\{?home\}?|%userprofile%|\$env:userprofile|/root|(?:c:)?/(?:home|users)/[^/*]+|~[^/]*)(?=/|$)"
)
_CONTENTS = re.compile(r"/\.?\*+$")


def is_kind(path: str, kind: str) -> bool:
    """Whether one of the patterns under that key fits."""
    return bool(_matcher(kind).match(plain_path(path)))


def category(path: str, table: str) -> str:
    """The first key of a table whose patterns fit, or nothing."""
    plain = plain_path(path)
    return next((str(key) for key in _PATTERNS[table] if _matcher(key, table).match(plain)), "")


def is_secret_path(path: str) -> bool:
    """Whether it is the usual name of a file or folder of credentials."""
    return is_kind(path, "secret") and not is_kind(path, "not_secret")


def plain_path(path: str) -> str:
    """Normalised, with any home folder as `~`. All that a folder holds, `a/*`, is the folder."""
    return _HOME.sub("~", _CONTENTS.sub("", normalise(path[-_MAX_PATH_LENGTH:])) or "/")


@cache
def _matcher(key: str, table: str = "") -> re.Pattern[str]:
    patterns = (_PATTERNS[table] if table else _PATTERNS)[key]
    return glob(*patterns, *(f"*/{pattern}" for pattern in patterns if pattern[0] not in "/~*"))
