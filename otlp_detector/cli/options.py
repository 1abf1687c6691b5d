"""The Collector's two options, which most commands take. Give each a default of None."""

from pathlib import Path
from typing import Annotated

import typer

from otlp_detector.config.loader import load
from otlp_detector.config.model import AgentDrift
from otlp_detector.rules.catalogue import RULES

ConfigFiles = Annotated[
    list[Path] | None,
    typer.Option("--config", metavar="FILE", help="A YAML configuration file. Repeat it to merge several, in order."),
]
Overrides = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Set one key after the files are read, as in a::b=value."),
]


def load_settings(config: ConfigFiles, overrides: Overrides) -> AgentDrift:
    """The detector's own section of the configuration."""
    return load(config, overrides, RULES).processors.agent_drift
