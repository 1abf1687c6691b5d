"""`otlp-detector fetch-model`"""

from pathlib import Path
from typing import Annotated

import typer

from otlp_detector.cli.options import ConfigFiles, Overrides, load_settings


def command(
    folder: Annotated[Path, typer.Argument(help="Where to put the model's files.")],
    config: ConfigFiles = None,
    overrides: Overrides = None,
) -> None:
    """Download the pinned embedding model into a folder, for use without a network."""
    from otlp_detector.embedding.manifest import fetch_into

    fetch_into(folder.expanduser(), load_settings(config, overrides).model.manifest)
    print(f"The model is in {folder}. Set processors::agent_drift::model::folder to that path.")
