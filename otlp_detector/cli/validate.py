"""`otlp-detector validate`"""

from otlp_detector.cli.options import ConfigFiles, Overrides


def command(config: ConfigFiles = None, overrides: Overrides = None) -> None:
    """Check the configuration without starting anything."""
    from otlp_detector.config.loader import load

    load(config, overrides)
    print("The configuration is valid.")
