"""The Collector's `${env:NAME}`, `${env:NAME:-default}`, `${file:path}` and `$$`."""

import logging
import os
import re
from pathlib import Path
from typing import Any

from otlp_detector.config.syntax import KeyPath, parse
from otlp_detector.errors import ConfigError

_INNERMOST = re.compile(r"\$\{((?:(?!\$\{)[^}])*)\}")
_DOLLAR = "\0"  # Stands for an escaped dollar until all else is expanded. No YAML or variable can hold it.
_MAX_DEPTH = 100

_log = logging.getLogger(__name__)


def literal(text: str) -> str:
    """How to write text so that none of it is read as a reference."""
    return text.replace("$", "$$")


class ExpansionError(Exception):
    """A reference that cannot be expanded, and the key that holds it."""

    def __init__(self, path: KeyPath, problem: str) -> None:
        super().__init__(problem)
        self.path = path


class Expansion:
    """Expands the references in one configuration."""

    def __init__(self) -> None:
        self.texts: dict[KeyPath, str] = {}
        """The text behind each value that was read as YAML, for keys that want text: a token may be all digits."""

    def expand(self, value: Any, path: KeyPath = (), depth: int = 0) -> Any:
        if depth > _MAX_DEPTH:
            raise ExpansionError(path[:4], "it refers to itself; remove the loop")
        if isinstance(value, dict):
            return {str(key): self.expand(item, (*path, str(key)), depth + 1) for key, item in value.items()}
        if isinstance(value, list):
            return [self.expand(item, (*path, index), depth + 1) for index, item in enumerate(value)]
        if not isinstance(value, str):
            return value
        text = value.replace("$$", _DOLLAR)
        if whole := _INNERMOST.fullmatch(text):
            return self.expand(self._typed(_fetch(whole[1], path), path), path, depth + 1)
        if _INNERMOST.search(text):
            return self.expand(_INNERMOST.sub(lambda found: _fetch(found[1], path), text), path, depth + 1)
        return text.replace(_DOLLAR, "$")

    def _typed(self, text: str, path: KeyPath) -> Any:
        try:
            value = parse("", text).value
        except ConfigError:
            return text
        if isinstance(value, str) or (value is None and text):  # A token may start with #.
            return text
        self.texts[path] = text
        return value


def _fetch(reference: str, path: KeyPath) -> str:
    scheme, _, rest = reference.partition(":") if ":" in reference else ("env", "", reference)
    if scheme == "env":
        return _variable(rest, path)
    if scheme == "yaml":
        return rest
    if scheme != "file":
        raise ExpansionError(path, "write ${env:NAME}, ${env:NAME:-default} or ${file:path}, or $$ for a plain dollar")
    try:
        # Editors end a file with a newline, which is no part of a token or password.
        return Path(rest).read_text(encoding="utf-8-sig").rstrip("\n")
    except OSError as error:
        raise ExpansionError(path, f"cannot read {rest} ({error.strerror}); check the path") from None
    except ValueError:
        raise ExpansionError(path, f"{rest} is not text; save it as UTF-8") from None


def _variable(reference: str, path: KeyPath) -> str:
    name, has_default, default = reference.partition(":-")
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", name):
        raise ExpansionError(path, "a variable's name holds only letters, digits and _; write $$ for a plain dollar")
    if name not in os.environ and not has_default:
        _log.warning("the configuration refers to the environment variable %s, which is not set", name)
    return os.environ.get(name, default)
