"""Steps in, findings and gaps out. A file named for a rule holds that rule, and is found by itself."""

import importlib
import pkgutil
from functools import cache

from otlp_detector.rules.base import Rule


@cache
def all_rules() -> dict[str, type[Rule]]:
    """Every session rule by name, in the order in which they see a step."""
    found = [
        value
        for module in pkgutil.iter_modules(__path__)
        for value in vars(importlib.import_module(f"{__name__}.{module.name}")).values()
        if isinstance(value, type) and issubclass(value, Rule) and getattr(value, "name", "") == module.name
    ]
    return {rule.name: rule for rule in sorted(found, key=lambda rule: (rule.order, rule.name))}
