"""The rules, for the views that describe them."""

from collections.abc import Callable

from otlp_detector.config.policy import Policy
from otlp_detector.rules.base import Rule
from otlp_detector.rules.catalogue import rules_of


class _UnknownRule(Rule):
    """Stands in for a rule that another version or configuration had."""

    summary = "This configuration has no such rule."
    runbook = does_not_prove = control = ""
    threats = watches = ()


def descriptions(policy: Policy) -> Callable[[str], type[Rule]]:
    """Looks up a rule by its name."""
    rules = rules_of(policy)
    return lambda name: rules.get(name, _UnknownRule)
