"""Every rule that the configuration can name."""

import importlib
from importlib.util import find_spec
from typing import Any

from otlp_detector.rules import all_rules


def catalogue() -> dict[str, Any]:
    trends = importlib.import_module("otlp_detector.trends") if find_spec("otlp_detector.trends") else None
    return {**all_rules(), **{rule.name: rule for rule in getattr(trends, "RULES", ())}}
