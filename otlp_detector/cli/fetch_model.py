"""Download the pinned embedding model into a folder, for use without a network."""

from pathlib import Path
from typing import Annotated

import typer

from otlp_detector.cli.options import ConfigFiles, Overrides, load_settings
from otlp_detector.embedding.manifest import fetch_into


def command(
    folder: Annotated[Path, typer.Argument(help="Where to put the model's files.")],
    config: ConfigFiles = None,
    overrides: Overrides = None,
) -> None:
    fetch_into(folder.expanduser(), load_settings(config, overrides).model.manifest)
    print(f"The model is in {folder}. Set processors::agent_drift::model::folder to that path.")
