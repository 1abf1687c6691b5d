"""Reads the files and folders of `rule_files`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from otlp_detector.config.syntax import Document, KeyPath, parse
from otlp_detector.errors import ConfigError

CUSTOM_RULES = ("processors", "agent_drift", "custom_rules")
_SUFFIXES = (".yaml", ".yml")


class RuleSource(NamedTuple):
    """One unchecked rule, and where it was written."""

    rule: Any
    document: Document
    path: KeyPath


def include_rule_files(tree: dict[str, Any]) -> dict[KeyPath, RuleSource]:
    """Replaces `rule_files` with their rules. Returns where each came from, by its place in the tree."""
    match tree:  # Any other shape is left for validation to report.
        case {"processors": {"agent_drift": {"rule_files": [*listed]} as settings}}:
            rules = settings.get("custom_rules") or []
            if isinstance(rules, list):
                sources = [source for name in listed for source in _read_rules(Path(str(name)))]
                settings |= {"rule_files": [], "custom_rules": rules + [source.rule for source in sources]}
                return {(*CUSTOM_RULES, index): source for index, source in enumerate(sources, len(rules))}
    return {}


def _read_rules(listed: Path) -> Iterator[RuleSource]:
    """A file holds one rule or a list of them, bare or under `custom_rules`. `${...}` is plain text in it."""
    for file in _files(listed):
        document = parse(str(file), file.read_bytes())
        path: KeyPath = (
            ("custom_rules",) if isinstance(document.value, dict) and "custom_rules" in document.value else ()
        )
        rules = document.value["custom_rules"] if path else document.value
        if isinstance(rules, list):
            yield from (RuleSource(rule, document, (*path, index)) for index, rule in enumerate(rules))
        elif rules is not None:
            yield RuleSource(rules, document, path)


def _files(listed: Path) -> list[Path]:
    if not listed.exists():
        raise ConfigError(f"{listed}: there is no such file or folder; check `rule_files`, which start at {Path.cwd()}")
    if not listed.is_dir():
        return [listed]
    # Hidden folders hold Kubernetes' second copy of a ConfigMap, and hidden files an editor's drafts.
    shown = (file for file in listed.rglob("*") if not any(part[0] == "." for part in file.relative_to(listed).parts))
    return sorted(file for file in shown if file.suffix.lower() in _SUFFIXES)
