"""Every rule that the configuration can name."""

from typing import Any

from otlp_detector.rules import all_rules
from otlp_detector.trends import RULES


def catalogue() -> dict[str, Any]:
    """Session rules and trend rules, which have the same metadata."""
    return {**all_rules(), **{rule.name: rule for rule in RULES}}
