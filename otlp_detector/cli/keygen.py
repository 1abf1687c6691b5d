"""Make an Ed25519 key pair, for signing documents or for the detector itself."""

from pathlib import Path
from typing import Annotated

import typer

from otlp_detector.errors import TrustError
from otlp_detector.trust.signing import create_key


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where the private key goes, such as ops.key.")],
) -> None:
    public = file.with_suffix(".pub")
    if file.exists() or public.exists() or public == file:
        raise TrustError(f"{file} or {public} would be overwritten; choose another name, such as ops.key")
    create_key(file)
    print(f"Keep {file} secret. Its public key is {public}.")
