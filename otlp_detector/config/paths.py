"""Where the detector keeps its own files."""

import os
import tempfile
from pathlib import Path

from platformdirs import user_state_path

from otlp_detector.errors import ConfigError

STATE_VARIABLE = "OTLP_DETECTOR_STATE_DIR"


def state_dir() -> Path:
    """The folder of the default ledger and key. It is made private if it is new, and is known to be writable."""
    folder = Path(os.environ.get(STATE_VARIABLE) or user_state_path("otlp-detector")).expanduser()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ConfigError(
            f"cannot write to the state folder {folder} ({error.strerror}); set {STATE_VARIABLE} to a writable folder"
        ) from error
    return folder
