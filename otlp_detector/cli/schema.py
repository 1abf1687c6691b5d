"""Print the configuration's JSON Schema, for editors."""

from otlp_detector.config.schema import schema_text
from otlp_detector.rules.names import RULE_NAMES


def command() -> None:
    print(schema_text(RULE_NAMES), end="")
