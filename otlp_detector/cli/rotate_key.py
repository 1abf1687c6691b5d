"""Replace the detector's key. The old one is kept, so that its records verify and open sessions go on."""

from otlp_detector.cli.options import ConfigFiles, Overrides, load_settings
from otlp_detector.storage.keyring import rotate


def command(config: ConfigFiles = None, overrides: Overrides = None) -> None:
    path = rotate(load_settings(config, overrides).keys)
    print(f"Made a new {path}. Restart `serve` to use it, and give {path.with_suffix('.pub')} to those who verify.")
