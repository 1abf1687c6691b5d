"""Makes a `Rule` from its definition in CEL."""

from collections.abc import Iterable
from pathlib import Path
from typing import ClassVar

import yaml

from otlp_detector.config.custom_rules import CustomRule
from otlp_detector.config.policy import Goal, Policy
from otlp_detector.model.findings import Finding, Gap, Severity, Value
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Rule
from otlp_detector.rules.cel.calls import Call, Calls
from otlp_detector.rules.cel.conditions import Outcome, condition
from otlp_detector.rules.cel.precheck import precheck
from otlp_detector.rules.cel.sequences import Sequence, SequenceMatcher
from otlp_detector.rules.cel.variables import VARIABLES


class CompiledRule:
    """What all sessions share of one rule."""

    def __init__(self, definition: CustomRule, is_built_in: bool) -> None:
        self.sequence = Sequence(definition)
        self.conditions = {
            source: condition(source) for path, source in definition.expressions() if path != ("info_when",)
        }
        self.info_when = condition(definition.info_when) if definition.info_when else None
        when = definition.when if is_built_in else None
        self.precheck = precheck(when) if when else None
        self.is_about_results = when is not None and condition(when).variables == ["call.repeats"]


class CelRule(Rule):
    """Judges each call as soon as all the values that the rule needs of it are known."""

    definition: ClassVar[CustomRule]
    compiled: ClassVar[CompiledRule]
    is_built_in: ClassVar[bool]  # Such a rule leaves it to the session's coverage to say that content is missing.
    watches = Calls.watches

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._calls = context.shared(Calls)
        self._matcher = SequenceMatcher(self.compiled.sequence)
        self._undecided: set[Step] = set()
        self._unexcused: dict[Step, Call] = {}  # They match, and `info_when` waits for a value that may never come.
        self._matched: set[Step] = set()

    @classmethod
    def applies(cls, goal: Goal, policy: Policy) -> bool:
        return cls.definition.goals is None or goal.name in cls.definition.goals

    def observe(self, step: Step) -> Iterable[Finding | Gap]:
        call = self._calls.see(step)
        if call is None or (self.is_built_in and call.content is None):
            return ()
        compiled = self.compiled
        is_due = call.has_new_arguments or call.step in self._undecided or compiled.is_about_results
        if not is_due or call.step in self._matched:
            return ()
        self._undecided.discard(call.step)
        self._unexcused.pop(call.step, None)
        outcomes: dict[str, Outcome] = {}
        may_hold = compiled.precheck is None or compiled.precheck(call, self.context)
        for source, each in compiled.conditions.items() if may_hold else ():
            if (outcome := each.test(call, self.context)) is not Outcome.FALSE:
                outcomes[source] = outcome
        found = self._decide(call, outcomes, is_final=step.kind is StepKind.RESULT) if outcomes else []
        return [*call.parsed.gaps, *sorted(call.gaps, key=str), *found] if call.has_new_arguments else found

    def _decide(self, call: Call, outcomes: dict[str, Outcome], *, is_final: bool) -> list[Finding | Gap]:
        """`outcomes` are those of the conditions that are not false."""
        info_when = self.compiled.info_when if Outcome.TRUE in outcomes.values() or not self.is_built_in else None
        lowered = info_when.test(call, self.context) if info_when else Outcome.FALSE
        if Outcome.UNKNOWN in (lowered, *outcomes.values()):
            self._undecided.add(call.step)
            call.waiting[type(self)] = None
            if not is_final:
                if outcomes.get(self.definition.when or "") is Outcome.TRUE:
                    self._unexcused[call.step] = call
                return []
        found: list[Finding | Gap] = [self._failed()] if Outcome.ERROR in (lowered, *outcomes.values()) else []
        if true := {source for source, outcome in outcomes.items() if outcome is Outcome.TRUE}:
            self._matched.add(call.step)
            if match := self._matcher.advance(call.step, call.number, true):
                severity = Severity.INFO if lowered is Outcome.TRUE else None
                found.append(Finding(call.step, self.summary, severity, list(match.calls())[1:], _attributes(call)))
        return found

    def settle(self) -> Iterable[Finding | Gap]:
        unexcused = [
            Finding(step, self.summary, attributes=_attributes(call)) for step, call in self._unexcused.items()
        ]
        if not self._undecided or self.is_built_in:
            return unexcused
        message = (
            f"The rule {self.name} needs a call's arguments or result, which were not sent; switch on content capture."
        )
        return [*unexcused, Gap(f"rule_input_missing.{self.name}", message)]

    def _failed(self) -> Gap:
        message = (
            f"The rule {self.name} could not be evaluated on a call: a value had another type than the rule expects, "
            "or a loop was too long. Check the type first, as in type(call.arguments.amount) == string."
        )
        return Gap(f"rule_failed.{self.name}", message)


def _attributes(call: Call) -> dict[str, Value]:
    """What may be told of a call without its content."""
    attributes: dict[str, Value] = {}
    if impacts := sorted({f"{impact.kind}:{impact.category}" for impact in call.parsed.impacts}):
        attributes["aidefend.impacts"] = impacts
    if call.parsed.destinations:
        attributes["aidefend.destination"] = call.parsed.destinations[0].shown
    return attributes


def make_rule(definition: CustomRule, control: str = "custom") -> type[Rule]:
    """`control` is its findings' `security_rule.ruleset.name`."""
    used = {name for _, source in definition.expressions() for name in condition(source).variables}
    is_built_in = control != "custom"
    members = {
        "name": definition.name,
        "control": control,
        "summary": definition.description or f"The rule {definition.name} matched.",
        "does_not_prove": definition.does_not_prove,
        "runbook": definition.runbook,
        "threats": tuple(definition.threats),
        "severity": Severity[definition.severity],
        "measures": tuple(measure for name in sorted(used) for measure in VARIABLES[name].measures),
        "definition": definition,
        "is_built_in": is_built_in,
        "compiled": CompiledRule(definition, is_built_in),
    }
    return type(definition.name, (CelRule,), members)


def built_in_rules() -> list[type[Rule]]:
    """One in each YAML file among the rules."""
    files = sorted(Path(__file__).parent.parent.glob("*.yaml"))
    return [make_rule(CustomRule(**yaml.load(file.read_bytes(), yaml.CSafeLoader)), "AID-D-010") for file in files]
