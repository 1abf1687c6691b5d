"""Print the configuration as it is understood, defaults included."""

import json
import sys
from typing import Annotated, Any, Literal

import typer

from otlp_detector.cli.options import ConfigFiles, Overrides
from otlp_detector.config.expansion import literal
from otlp_detector.config.loader import load
from otlp_detector.config.syntax import dump
from otlp_detector.rules.names import RULE_NAMES


def command(
    config: ConfigFiles = None,
    overrides: Overrides = None,
    mode: Annotated[Literal["redacted", "unredacted"], typer.Option(help="Whether secrets are hidden.")] = "redacted",
    output: Annotated[Literal["yaml", "json"], typer.Option("--format", help="How it is written.")] = "yaml",
) -> None:
    loaded = load(config, overrides, RULE_NAMES)
    tree = _plain(loaded.model_dump(by_alias=True, exclude_none=True), reveal=mode == "unredacted")
    if output == "json":
        print(json.dumps(tree, indent=2))
    else:
        sys.stdout.buffer.write(dump(tree).encode())  # YAML is UTF-8, whatever the locale.


def _plain(value: Any, *, reveal: bool) -> Any:
    """A tree that `--config` reads back as the same configuration."""
    if isinstance(value, dict):
        return {key: _plain(item, reveal=reveal) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item, reveal=reveal) for item in value]
    if hasattr(value, "get_secret_value"):
        value = value.get_secret_value() if reveal else "[REDACTED]"
    return value if isinstance(value, int | float | None) else literal(str(value))
