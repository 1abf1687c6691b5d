"""Picks the few rules that a call can match, so that the others cost almost nothing."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from otlp_detector.config.custom_rules import ExpressionError
from otlp_detector.model.steps import Step
from otlp_detector.rules.base import Context, Rule
from otlp_detector.rules.cel.calls import Call, Calls
from otlp_detector.rules.cel.conditions import Condition, Outcome, condition
from otlp_detector.rules.cel.rule import CelRule


class Group(NamedTuple):
    """Rules whose conditions read the same variable first, after the tool's name."""

    variable: str
    any_of: Condition | None  # Their conditions, joined by `||`.
    rules: dict[type[Rule], None]

    def rules_out(self, call: Call, context: Context) -> bool:
        return self.any_of is not None and self.any_of.is_false_by(self.variable, call, context)


class Screen:
    """A built-in rule has its precheck. Of the others, one evaluation for each group mostly shows that none matches."""

    def __init__(self, rules: Sequence[type[CelRule]]) -> None:
        self.rules = rules
        prechecks = [(rule, rule.compiled.precheck) for rule in rules if rule.compiled.precheck]
        self._of_calls = [(rule, test) for rule, test in prechecks if not rule.compiled.is_about_results]
        self._of_results = [(rule, test) for rule, test in prechecks if rule.compiled.is_about_results]
        self._others = [rule for rule in rules if not rule.compiled.precheck]
        self._groups = lru_cache(maxsize=1024)(self._groups_for)

    def rules_for(self, step: Step, context: Context) -> Iterable[type[Rule]]:
        """Those that must see a step."""
        if not (call := context.shared(Calls).see(step)):
            return ()
        rules = call.waiting.copy()
        if call.has_new_arguments:
            if call.parsed.gaps:  # It is the rules that report gaps.
                return dict.fromkeys([*rules, *self.rules])
            for rule, may_hold in self._of_calls if call.content else ():
                if may_hold(call, context) or call.gaps:
                    rules[rule] = None
            for group in self._groups(call.tool) if self._others else ():
                if not group.rules_out(call, context) or call.gaps:
                    rules |= group.rules
        elif call.result is not None:
            for rule, may_hold in self._of_results:
                if may_hold(call, context):
                    rules[rule] = None
        return rules

    def _groups_for(self, tool: str) -> list[Group]:
        sources: dict[str, dict[str, None]] = defaultdict(dict)
        rules: dict[str, dict[type[Rule], None]] = defaultdict(dict)
        for rule in self._others:
            for source, each in rule.compiled.conditions.items():
                if (outcome := each.by_tool(tool)) is not Outcome.FALSE:
                    name = "" if outcome else next((name for name in each.variables if name != "call.tool"), "")
                    sources[name][source] = rules[name][rule] = None
        return [Group(name, _any_of(list(sources[name])) if name else None, rules[name]) for name in rules]


def _any_of(sources: list[str]) -> Condition | None:
    """None if they are too large to be compiled together."""
    joined = condition(" || ".join(f"({source}\n)" for source in sources))
    try:
        return joined if joined.program else None
    except ExpressionError:
        return None
