"""Which rules a goal gives something to check, and which steps each of them sees."""

from functools import lru_cache

from otlp_detector.config.policy import Goal, Policy
from otlp_detector.model.steps import StepKind
from otlp_detector.policy.goals import CompiledGoal, Goals
from otlp_detector.rules.catalogue import MEASURES, SESSION_RULES, custom_rules


class RuleSet:
    """The measures and the enabled rules of one goal, by the kind of step that they watch."""

    def __init__(self, goal: Goal, policy: Policy) -> None:
        disabled = {name for name, settings in policy.rules.items() if not settings.enabled}
        rules = (*SESSION_RULES, *custom_rules(policy))
        self.rules = [rule for rule in rules if rule.name not in disabled and rule.applies(goal, policy)]
        self.eager = [rule for rule in self.rules if rule.eager]
        measures = [measure for measure in MEASURES if measure.applies(goal)]
        measures = list(dict.fromkeys([*measures, *(measure for rule in self.rules for measure in rule.measures)]))
        self.measures = {kind: [measure for measure in measures if kind in measure.watches] for kind in StepKind}
        self.with_text = {kind: [rule for rule in self.rules if kind in rule.watches] for kind in StepKind}
        self.without_text = {
            kind: [rule for rule in rules if not rule.needs_content or kind is StepKind.EVIDENCE]
            for kind, rules in self.with_text.items()
        }


@lru_cache(maxsize=1024)
def rule_set(compiled: CompiledGoal, goals: Goals) -> RuleSet:
    return RuleSet(compiled.goal, goals.policy)
