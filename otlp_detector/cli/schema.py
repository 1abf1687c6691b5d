"""Print the configuration's JSON Schema, for editors."""

from otlp_detector.config.schema import schema_text
from otlp_detector.rules.catalogue import RULES


def command() -> None:
    print(schema_text(RULES), end="")
