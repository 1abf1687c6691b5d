"""`otlp-detector validate`"""

from otlp_detector.cli.options import ConfigFiles, Overrides


def command(config: ConfigFiles = None, overrides: Overrides = None) -> None:
    """Check the configuration and its signed documents, without starting anything."""
    from otlp_detector.config.loader import load
    from otlp_detector.ledger.database import ledger_url
    from otlp_detector.trust.verifier import Verifier

    settings = load(config, overrides).processors.agent_drift
    if settings.storage.url is not None:
        ledger_url(settings.storage)
    verifier = Verifier(settings)
    for path in verifier.files():
        verifier.read(path)
    print("The configuration is valid.")
