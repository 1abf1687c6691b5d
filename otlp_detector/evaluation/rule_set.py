"""Which rules a goal gives something to check, and which steps each of them sees."""

from functools import cache, lru_cache

from otlp_detector.config.policy import Goal, Policy
from otlp_detector.model.steps import StepKind
from otlp_detector.policy.goals import CompiledGoal, Goals
from otlp_detector.rules.base import Rule
from otlp_detector.rules.catalogue import MEASURES, SESSION_RULES, custom_rules
from otlp_detector.rules.cel.rule import CelRule
from otlp_detector.rules.cel.screen import Screen

_WITHOUT_TEXT = frozenset({StepKind.EVIDENCE, StepKind.APPROVAL, StepKind.REFUSAL})  # Even with content.


class RuleSet:
    """The measures and the enabled rules of one goal, by the kind of step that they watch."""

    def __init__(self, goal: Goal, policy: Policy, has_content: bool) -> None:
        disabled = {name for name, settings in policy.rules.items() if not settings.enabled}
        rules = (*SESSION_RULES, *custom_rules(policy))
        self.rules = [rule for rule in rules if rule.name not in disabled and rule.applies(goal, policy)]
        if not has_content:
            self.rules = [rule for rule in self.rules if not _is_idle_without_content(rule)]
        self.eager = [rule for rule in self.rules if rule.eager]
        measures = [measure for measure in MEASURES if measure.applies(goal)]
        measures += [measure for rule in self.rules for measure in rule.measures]
        measures = [measure for measure in dict.fromkeys(measures) if has_content or not measure.needs_content]
        self.measures = {kind: [measure for measure in measures if kind in measure.watches] for kind in StepKind}
        self.screen = Screen([rule for rule in self.rules if issubclass(rule, CelRule)])
        self.watching = cache(self._watching)

    def _watching(self, kind: StepKind, has_text: bool) -> list[type[Rule]]:
        """The rules that see a step, besides those in CEL, which `screen` picks."""
        return [
            rule
            for rule in self.rules
            if kind in rule.watches
            and (has_text or not rule.needs_content or kind in _WITHOUT_TEXT)
            and not issubclass(rule, CelRule)
        ]


def _is_idle_without_content(rule: type[Rule]) -> bool:
    if issubclass(rule, CelRule):
        return rule.is_built_in
    return rule.needs_content and not rule.eager and _WITHOUT_TEXT.isdisjoint(rule.watches)


@lru_cache(maxsize=1024)
def rule_set(compiled: CompiledGoal, goals: Goals, has_content: bool = True) -> RuleSet:
    """A session in which no step has text is spared the rules and measures that only read text."""
    return RuleSet(compiled.goal, goals.policy, has_content)
