"""Check the configuration and its signed documents, without starting anything."""

from otlp_detector.cli.options import ConfigFiles, Overrides, load_settings
from otlp_detector.policy.store import Verifier
from otlp_detector.rules.catalogue import RULES
from otlp_detector.storage.database import ledger_url


def command(config: ConfigFiles = None, overrides: Overrides = None) -> None:
    settings = load_settings(config, overrides)
    if settings.storage.url is not None:
        ledger_url(settings.storage)
    verifier = Verifier(settings, RULES)
    for path in verifier.files():
        verifier.read(path)
    print("The configuration is valid.")
