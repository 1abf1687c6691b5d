"""Shows a session's steps to the rules, and keeps what they say."""

import logging
import math
import traceback
from collections.abc import Iterable, Sequence
from functools import cache

from otlp_detector.correlation.identity import trace_of
from otlp_detector.evaluation.rule_set import RuleSet, rule_set
from otlp_detector.model.events import EventKind
from otlp_detector.model.findings import Finding, Gap, Severity, Value
from otlp_detector.model.record import record_id
from otlp_detector.model.state import Cause, Draft, StepId
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.policy.goals import CompiledGoal, Goals
from otlp_detector.policy.resolver import GoalResolver
from otlp_detector.policy.suppressions import Subject, effective_severity
from otlp_detector.rules.base import Context, Measure, Rule, rule_attributes
from otlp_detector.rules.shared.destinations import step_destinations
from otlp_detector.timeline import Timeline
from otlp_detector.toolcalls import Destination

MAX_EVIDENCE = 16
_EVIDENCE = StepKind.EVIDENCE
_FAILURES = ("failed", "INCOMPLETE")  # In a completeness report.
_log_once = cache(logging.getLogger(__name__).error)  # Repeats are counted as coverage.


class Fired:
    """Findings by id, and gaps by reason."""

    def __init__(self, tenant: str, salt: str = "") -> None:
        self.findings: dict[str, tuple[type[Rule], Finding]] = {}
        self.gaps: dict[str, Gap] = {}
        self.unreported: list[str] = []  # The findings that have yet to be published.
        self._tenant, self._salt = tenant, salt
        self._subjects: dict[bytes, dict[str, int]] = {}

    def add_gap(self, gap: Gap) -> None:
        self.gaps.setdefault(gap.reason, gap)

    def take(self, rule: type[Rule], outcomes: Iterable[Finding | Gap]) -> None:
        for outcome in outcomes:
            if isinstance(outcome, Gap):
                self.add_gap(outcome)
                continue
            step = outcome.step
            cause = f"{self._tenant}\0{rule.name}{self._salt}\0{step.kind}\0{step.index}\0".encode()
            cause += step.event.trace + step.event.id
            # A subject is content, so the id holds its number and not a hash that could be guessed.
            subjects = self._subjects.setdefault(cause, {})
            number = subjects.setdefault(outcome.subject, len(subjects))
            if (id := record_id(b"%b\0%d" % (cause, number))) not in self.findings:
                self.findings[id] = rule, outcome
                self.unreported.append(id)


class Evaluation:
    """One run of the rules over a session, from its start. It goes on for as long as steps are only appended."""

    reads_text = True

    def __init__(self, context: Context, compiled: CompiledGoal, goals: Goals, arrived: int) -> None:
        self.context, self.compiled = context, compiled
        self.agents: list[AgentEvaluation] = []
        self.fired = Fired(context.tenant)
        self.seen = 0  # How many steps the rules have seen.
        self.recalled_calls = 0
        self._goals, self._arrived = goals, arrived
        self._rules: dict[type[Rule], Rule] = {}
        self._measures: dict[type[Measure], Measure] = {}
        self._rule_set = self._start_rules(has_evidence=False)

    def _start_rules(self, has_evidence: bool) -> RuleSet:
        chosen = rule_set(self.compiled, self._goals, self.context.has_content, has_evidence, self.reads_text)
        for kind in chosen.eager:
            if kind not in self._rules:
                self._rules[kind] = kind(self.context)
        return chosen

    def advance(self, steps: list[Step]) -> None:
        """`steps` are all the session's, of which the first `seen` must not have changed."""
        self.context.steps = steps
        for agent in self.agents:  # First, so that the scores which stay are those of the session's goal.
            agent.advance(steps)
        self._show(steps)
        self.seen = len(steps)
        for agent in self.agents:
            agent.pass_on(agent.fired, self.fired)

    def _show(self, steps: list[Step]) -> None:
        context, rules, chosen, fired = self.context, self._rules, self._rule_set, self.fired
        for step in steps[self.seen :]:
            if step.kind is _EVIDENCE and not chosen.has_evidence and step.forensic_type:
                chosen = self._start_evidence(steps[: steps.index(step)])
            step.scores = None
            measures, kinds, screen = (chosen.without_text if step.text is None else chosen.with_text)[step.kind]
            if measures:
                self._measure(measures, step)
            if context.resumed:  # What is recalled informs the rules, but was reported when it happened.
                fired = Fired("") if _is_recalled(step) else self.fired
                self.recalled_calls += fired is not self.fired and step.kind is StepKind.CALL
            try:
                if screen and (picked := screen.rules_for(step, context)):
                    kinds = [*kinds, *picked]
            except Exception as error:
                self.fired.add_gap(failure("The choice of rules", error))
                kinds = [*kinds, *(screen.rules if screen else ())]
            for kind in kinds:
                try:
                    rule = rules.get(kind) or rules.setdefault(kind, kind(context))
                    if outcomes := rule.observe(step):
                        fired.take(kind, outcomes)
                except Exception as error:
                    self.fired.add_gap(failure(f"The rule {kind.name}", error))

    def _measure(self, measures: list[type[Measure]], step: Step) -> None:
        made = self._measures
        for measure in measures:
            try:
                (made.get(measure) or made.setdefault(measure, self.context.shared(measure))).see(step)
            except Exception as error:
                self.fired.add_gap(failure(f"The measure {measure.__name__}", error))

    def _start_evidence(self, earlier: list[Step]) -> RuleSet:
        """Most sessions have no forensic event, and are spared the rules that check them."""
        self._rule_set = self._start_rules(has_evidence=True)
        starting = [measure for measure in self._rule_set.measures if measure.needs_evidence]
        for step in earlier:
            self._measure([measure for measure in starting if step.kind in measure.watches], step)
        return self._rule_set

    def settle(self) -> tuple[Fired, dict[str, Value]]:
        """What else would stand if the session ended here, and what the rules add to its summary."""
        closing, report = Fired(self.context.tenant, "\0closing"), {}
        for kind in self._rule_set.settling:
            if (rule := self._rules.get(kind)) is None:
                continue
            try:
                if outcomes := rule.settle():
                    closing.take(kind, outcomes)
                report.update(rule.report())
            except Exception as error:
                closing.add_gap(failure(f"The rule {kind.name}", error))
        for agent in self.agents:
            own_closing, own_report = agent.settle()
            agent.pass_on(own_closing, closing)
            report |= {name: value for name, value in own_report.items() if name not in report or value in _FAILURES}
        return closing, report

    def severity(self, rule: type[Rule], finding: Finding) -> Severity:
        return self._under_policy(rule, finding)[0]

    def _under_policy(self, rule: type[Rule], finding: Finding) -> tuple[Severity, dict[str, Value]]:
        step = finding.step
        destinations = self._destinations(finding) if self._goals.suppressions else ()
        subject = Subject(rule.name, self.context.goal, max(step.event.start, self._arrived), step.tool, destinations)
        return effective_severity(self._goals, subject, finding.severity or rule.severity)

    def _destinations(self, finding: Finding) -> Sequence[Destination]:
        """All of a call's. Of a reply's links, only the one that the finding is about."""
        found = step_destinations(finding.step, self.context.goal)
        return [each for each in found if finding.step.kind is not StepKind.REPLY or repr(each) == finding.subject]

    def draft(self, id: str, rule: type[Rule], finding: Finding) -> Draft:
        step = finding.step
        shown = step.ran_in or step.event  # People look for the tool's own span.
        evidence = [earlier.ran_in or earlier.event for earlier in finding.evidence[:MAX_EVIDENCE]]
        attributes: dict[str, Value] = {
            **{name: exportable(value) for name, value in finding.attributes.items()},
            **rule_attributes(rule),
            "aidefend.evidence.tools": [earlier.tool for earlier in finding.evidence[:MAX_EVIDENCE]],
            "aidefend.evidence.trace_ids": [event.trace.hex() for event in evidence],
            "aidefend.evidence.span_ids": [event.span.hex() for event in evidence],
        }
        if step.tool:
            attributes["aidefend.tool.name"] = step.tool
        severity, suppressed = self._under_policy(rule, finding)
        attributes |= suppressed
        cause = Cause(shown.trace, shown.span, shown.start, shown.digest)
        steps = [StepId.of(each) for each in (step, *finding.evidence[:MAX_EVIDENCE])]
        return Draft(id, rule.name, severity.value, finding.message, trace_of(step.event), cause, attributes, steps)


class AgentEvaluation(Evaluation):
    """Holds one agent's steps to its own goal, where the session has another. Text is read only for the session's."""

    reads_text = False

    def __init__(
        self, context: Context, compiled: CompiledGoal, resolver: GoalResolver, timeline: Timeline, arrived: int
    ) -> None:
        super().__init__(context, compiled, resolver.goals, arrived)
        self._resolver, self._timeline = resolver, timeline

    def pass_on(self, own: Fired, session: Fired) -> None:
        """Add the gaps, and the new findings about this agent or about the session's start."""
        for rule, finding in map(own.findings.__getitem__, own.unreported):
            step = finding.step
            goals = self._resolver.goals_of(step.event, self._timeline.agent_of(step.event))
            if self.compiled in goals or step is self.context.steps[0]:
                finding.attributes = {**finding.attributes, "aidefend.agent_goal.name": self.compiled.goal.name}
                session.take(rule, [finding])
        own.unreported = []
        session.gaps = own.gaps | session.gaps


def _is_recalled(step: Step) -> bool:
    """Whether it is known only from the history that a model was given."""
    in_history = step.event.kind in (EventKind.MODEL, EventKind.AGENT) and step.index < len(step.event.inputs)
    return in_history and step.kind in (StepKind.CALL, StepKind.REPLY)


def exportable(value: Value) -> Value:
    """JSON has no NaN, and a score's last digits are noise."""
    if isinstance(value, float):
        return round(float(value), 4) if math.isfinite(value) else str(value)
    return value


def failure(what: str, error: Exception) -> Gap:
    """Logs where it happened, but not the error's message, which may quote content."""
    where = traceback.extract_tb(error.__traceback__)[-1]
    _log_once(f"{what} failed with {type(error).__name__} in {where.name}, line {where.lineno}.")
    message = f"{what} failed with {type(error).__name__}, so this session was not fully checked; please report it."
    return Gap("processing_failed", message, error=True)
