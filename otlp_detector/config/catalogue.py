"""Every rule that the configuration can name."""

from functools import cache

from otlp_detector.rules import all_rules
from otlp_detector.rules.base import Rule
from otlp_detector.trends import RULES


@cache
def catalogue() -> dict[str, type[Rule]]:
    """Session rules and trend rules, which have the same metadata."""
    return {**all_rules(), **{rule.name: rule for rule in RULES}}
