"""The built-in rules' names, for checking a configuration without loading the rules and all that they build on."""

from pathlib import Path

_OTHER_FILES = {"__init__", "base", "catalogue", "names", "trends"}
_TREND_RULES = ("persistent_goal_deviation", "workflow_drift")


class RuleNames(tuple[str, ...]):
    """What the configuration is told of the rules. Each rule's file has its name."""

    def check_expression(self, source: str) -> None:
        from otlp_detector.rules.cel.conditions import condition  # noqa: PLC0415 (only custom rules need it)

        _ = condition(source).program


_files = {file.stem for pattern in ("*.py", "*.yaml") for file in Path(__file__).parent.glob(pattern)}
RULE_NAMES = RuleNames((*sorted(_files - _OTHER_FILES), *_TREND_RULES))
