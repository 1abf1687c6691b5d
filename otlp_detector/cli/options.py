"""What most commands take: files, and the Collector's two options. Give each option a default of None."""

from pathlib import Path
from typing import Annotated

import typer

from otlp_detector.config.loader import load
from otlp_detector.config.model import AgentDrift
from otlp_detector.rules.names import RULE_NAMES

ConfigFiles = Annotated[
    list[Path] | None,
    typer.Option("--config", metavar="FILE", help="A YAML configuration file. Repeat it to merge several, in order."),
]
TelemetryFiles = Annotated[
    list[Path],
    typer.Argument(metavar="FILE...", help="Files or folders of traces, logs or transcripts; - is standard input."),
]
Overrides = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Set one key after the files are read, as in a::b=value."),
]


def load_settings(config: ConfigFiles, overrides: Overrides) -> AgentDrift:
    """The detector's own section of the configuration."""
    return load(config, overrides, RULE_NAMES).processors.agent_drift
