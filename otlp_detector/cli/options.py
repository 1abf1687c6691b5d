"""The Collector's two options, which every command takes. Give each a default of None."""

from pathlib import Path
from typing import Annotated

import typer

ConfigFiles = Annotated[
    list[Path] | None,
    typer.Option("--config", metavar="FILE", help="A YAML configuration file. Repeat it to merge several, in order."),
]
Overrides = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Set one key after the files are read, as in a::b=value."),
]
