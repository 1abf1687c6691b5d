"""Which rules a goal gives something to check, and which steps each of them sees."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeVar

from otlp_detector.model.steps import StepKind
from otlp_detector.policy.goals import CompiledGoal, Goals
from otlp_detector.rules.base import Measure, Rule, Watcher
from otlp_detector.rules.catalogue import MEASURES, SESSION_RULES, custom_rules
from otlp_detector.rules.cel.rule import CelRule
from otlp_detector.rules.cel.screen import Screen

_WITHOUT_TEXT = frozenset({StepKind.EVIDENCE, StepKind.APPROVAL, StepKind.REFUSAL})  # Even with content.
Kind = TypeVar("Kind", bound=Watcher)


class Watchers(NamedTuple):
    """All that sees one kind of step."""

    measures: list[type[Measure]]
    rules: list[type[Rule]]
    screen: Screen | None  # It picks the rules in CEL.


class RuleSet:
    """The measures and the enabled rules of one goal, without those to which a session gives nothing to do."""

    def __init__(
        self,
        compiled: CompiledGoal,
        goals: Goals,
        has_content: bool = True,
        has_evidence: bool = True,
        reads_text: bool = True,
    ) -> None:
        """Without `reads_text`, the rules are chosen as if no step had text."""
        goal, policy = compiled.goal, goals.policy
        self.has_evidence = has_evidence or goal.require.forensic_log or bool(goal.require.human_approval)
        self._has_content, self._has_baseline = has_content, has_content or bool(goal.description)
        disabled = {name for name, settings in policy.rules.items() if not settings.enabled}
        enabled = (rule for rule in (*SESSION_RULES, *custom_rules(policy)) if rule.name not in disabled)
        self.rules = self._with_work(rule for rule in enabled if rule.applies(goal, policy))
        self.eager = [rule for rule in self.rules if rule.eager]
        self.settling = [rule for rule in self.rules if (rule.settle, rule.report) != (Rule.settle, Rule.report)]
        measures = [measure for measure in MEASURES if measure.applies(goal)]
        measures += [measure for rule in self.rules for measure in rule.measures]
        self.measures = self._with_work(dict.fromkeys(measures))
        in_cel = [rule for rule in self.rules if issubclass(rule, CelRule)]
        in_python = [rule for rule in self.rules if rule not in in_cel]
        screen = Screen(in_cel) if in_cel else None
        self.with_text, self.without_text = (
            {
                kind: Watchers(
                    _watching(self.measures, kind, has_text),
                    _watching(in_python, kind, has_text and reads_text),
                    screen if kind in CelRule.watches else None,
                )
                for kind in StepKind
            }
            for has_text in (True, False)
        )

    def _with_work(self, watchers: Iterable[type[Kind]]) -> list[type[Kind]]:
        return [
            each
            for each in watchers
            if (self.has_evidence or not each.needs_evidence)
            and (self._has_baseline or not each.needs_baseline)
            and (self._has_content or not _is_idle_without_content(each))
        ]


def _watching(watchers: list[type[Kind]], kind: StepKind, has_text: bool) -> list[type[Kind]]:
    return [
        each
        for each in watchers
        if kind in each.watches and (has_text or not each.needs_content or kind in _WITHOUT_TEXT)
    ]


def _is_idle_without_content(watcher: type[Watcher]) -> bool:
    if issubclass(watcher, CelRule):
        return watcher.is_built_in
    is_eager = issubclass(watcher, Rule) and watcher.eager
    return watcher.needs_content and not is_eager and _WITHOUT_TEXT.isdisjoint(watcher.watches)


rule_set = lru_cache(maxsize=1024)(RuleSet)
