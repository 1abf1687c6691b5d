"""`otlp-detector fetch-model`."""

from pathlib import Path
from typing import Annotated

import typer

from otlp_detector.cli.options import ConfigFiles, Overrides


def command(
    folder: Annotated[Path, typer.Argument(help="Where to put the model's files.")],
    config: ConfigFiles = None,
    overrides: Overrides = None,
) -> None:
    """Download the pinned embedding model into a folder, for use without a network."""
    from otlp_detector.config.loader import load
    from otlp_detector.embedding.manifest import fetch_into

    fetch_into(folder.expanduser(), load(config, overrides).processors.agent_drift.model.manifest)
    typer.echo(f"The model is in {folder}. Set processors::agent_drift::model::folder to that path.")
