"""Reads, merges, expands and checks the configuration, in the Collector's order."""

import os
from collections.abc import Mapping, Sequence
from functools import reduce
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from otlp_detector.config.custom_rules import KnownRules
from otlp_detector.config.expansion import Expansion, ExpansionError
from otlp_detector.config.keys import siblings, written
from otlp_detector.config.mistakes import cross_check, explain
from otlp_detector.config.model import Config
from otlp_detector.config.rule_files import CUSTOM_RULES, RuleSource, include_rule_files
from otlp_detector.config.syntax import Document, KeyPath, parse
from otlp_detector.errors import ConfigError


def load(
    files: Sequence[Path] | None = None,
    overrides: Sequence[str] | None = None,
    known_rules: KnownRules | None = None,
) -> Config:
    """Rules' names and expressions are checked only against `known_rules`."""
    documents, expansion = _read(files, overrides), Expansion()
    tree = _resolve(documents, expansion)
    included = include_rule_files(tree)
    while True:
        try:
            config = Config.model_validate(tree)
            break
        except ValidationError as invalid:
            errors = invalid.errors()
            if not any(_reread(tree, error, expansion.texts) for error in errors):
                # A misspelt key also shows as a missing one, and is the better thing to report.
                first = min(errors, key=lambda error: error["type"] != "extra_forbidden")
                raise _mistake(documents, *explain(first), included) from None
    for path, problem in cross_check(config, known_rules):
        raise _mistake(documents, path, problem, included)
    return config


def merged(
    files: Sequence[Path] | None = None, overrides: Sequence[str] | None = None, *, expand: bool = True
) -> dict[str, Any]:
    """The unchecked tree. Without `expand`, it keeps its `${...}`, so no secret is copied if it is written out."""
    tree = _resolve(_read(files, overrides), Expansion() if expand else None)
    if expand:
        include_rule_files(tree)
    return tree


def _read(files: Sequence[Path] | None, overrides: Sequence[str] | None) -> list[Document]:
    return [*map(_read_file, files or ()), *map(_read_override, overrides or ())]


def _read_file(path: Path) -> Document:
    name = str(path).removeprefix("file:")
    try:
        document = parse(name, os.environ[name[4:]] if name.startswith("env:") else Path(name).read_bytes())
    except KeyError:
        raise ConfigError(f"{name}: the variable is not set; set it to the configuration's text") from None
    except OSError as error:
        raise ConfigError(f"{name}: cannot read it ({error.strerror}); check the path given to --config") from None
    if not isinstance(document.value, dict | None):
        raise ConfigError(f"{name}: this is not a configuration; it starts with keys such as `processors:`")
    return document


def _read_override(setting: str) -> Document:
    key, equals, text = setting.partition("=")
    parts = key.strip().replace(".", "::").split("::")
    if not equals or not all(parts):
        raise ConfigError("--set takes a key and a value, as in --set processors::agent_drift::workers=2")
    value = parse(f"--set {key}", text).value
    return Document("--set", reduce(lambda inner, part: {part: inner}, reversed(parts), value))


def _resolve(documents: list[Document], expansion: Expansion | None) -> dict[str, Any]:
    tree: dict[str, Any] = reduce(_merge, (document.value or {} for document in documents), {})
    try:
        return expansion.expand(tree) if expansion else tree
    except ExpansionError as error:
        raise _mistake(documents, error.path, str(error), {}) from None


def _merge(earlier: Any, later: Any) -> Any:
    """Maps combine. Anything else, a list or a bare `key:` included, replaces what came before."""
    if isinstance(earlier, dict) and isinstance(later, dict):
        return earlier | {key: _merge(earlier.get(key), value) for key, value in later.items()}
    return later


def _reread(tree: Any, error: ErrorDetails, texts: dict[KeyPath, str]) -> bool:
    """Gives a value its other meaning, if it has one that the key needs. Returns whether it did."""
    path = error["loc"]
    try:
        parent = reduce(lambda inner, part: inner[part], path[:-1], tree)
        value = parent[path[-1]]
    except (LookupError, TypeError):
        return False
    if error["type"] in ("string_type", "path_type") and texts.get(path):
        parent[path[-1]] = texts.pop(path)
    elif value is not None or error["type"] == "extra_forbidden" or isinstance(parent, list):
        return False
    elif error["type"] == "model_type":  # A bare `section:` has its defaults.
        parent[path[-1]] = {}
    elif path[-1] in siblings(path):  # So has a bare `key:`. An entry of a map, such as `match`, has none.
        del parent[path[-1]]
    else:
        return False
    return True


def _mistake(
    documents: list[Document], path: KeyPath, problem: str, included: Mapping[KeyPath, RuleSource]
) -> ConfigError:
    """Blames a rule's own file, or else the last document among those that hold the most of the path."""
    if source := included.get(path[: len(CUSTOM_RULES) + 1]):
        documents, path = [source.document], (*source.path, *path[len(CUSTOM_RULES) + 1 :])
    places = [document.locate(path) for document in reversed(documents)]
    _, place = max(places, key=lambda found: found[0], default=(0, "the default configuration"))
    return ConfigError(": ".join(filter(None, (place, written(path), problem))))
