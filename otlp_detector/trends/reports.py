"""What the records of a series say."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from otlp_detector.config.policy import Goal
from otlp_detector.evaluation.runner import exportable
from otlp_detector.model.findings import Gap, Severity, Value
from otlp_detector.model.record import COVERAGE, FINDING, RESULT
from otlp_detector.policy.goals import Goals
from otlp_detector.policy.suppressions import Subject, effective_severity
from otlp_detector.records import attributes
from otlp_detector.rules.base import Rule, rule_attributes
from otlp_detector.rules.trends import PersistentGoalDeviation, WorkflowDrift
from otlp_detector.trends.baseline import Terms
from otlp_detector.trends.checkpoints import Reset, Standing, Window
from otlp_detector.trends.samples import Sample, mean_alignment

_MOST_SHOWN = 5


class Report(NamedTuple):
    name: str
    severity: Severity
    body: str
    attributes: dict[str, Value]
    cause: Sample | None = None


def of_gap(gap: Gap, cause: Sample | None, measures: dict[str, Value]) -> Report:
    severity, own = attributes.of_gap(gap)
    return Report(COVERAGE, severity, gap.message, measures | own, cause)


def of_reset(reset: Reset, before: Standing) -> Report:
    own = named(reset_revision=reset.revision, reset_reason=reset.reason, cleared_cusum=before.cusum)
    return Report(RESULT, Severity.INFO, "A signed reset cleared the agent's trend. Earlier findings stand.", own)


class WindowReports:
    def __init__(self, window: Window, after: Standing, terms: Terms) -> None:
        self._samples, self._outcome, self._after, self._terms = window.samples, window.outcome, after, terms
        times, outcome = [sample.time for sample in window.samples], window.outcome
        self.measures = named(
            window=after.windows,
            sessions=len(times),
            calls=sum(len(sample.calls) for sample in window.samples),
            late_sessions=outcome.dispositions.count("late"),
            start_time_unix_nano=min(times),
            end_time_unix_nano=max(times),
            baseline_sha256=terms.digest,
            baseline_revision=terms.signed.revision if terms.signed else 0,
            cusum=after.cusum,
            **({} if outcome.adherence is None else {"adherence": outcome.adherence}),
            **{f"distance.{feature}": value for feature, value in outcome.distances.items()},
            **{f"p_value.{feature}": value for feature, value in outcome.p_values.items()},
        )

    def result(self) -> Report:
        body = f"Window {self._after.windows} of the agent's trend was checked."
        return Report(RESULT, Severity.INFO, body, self.measures, self._samples[-1])

    def findings(self, goals: Goals, now: int) -> list[Report]:
        made = {PersistentGoalDeviation.name: self._deviation, WorkflowDrift.name: self._drift}
        return [_under_policy(made[rule](), goals, now) for rule in self._outcome.crossed]

    def _deviation(self) -> Report:
        limits = self._terms.trends.deviation
        assert limits
        scored = [(mean, sample) for sample in self._samples if (mean := mean_alignment(sample.calls)) is not None]
        body = (
            f"The agent's last {len(scored)} sessions have a mean alignment of {self._outcome.adherence:.2f}, under "
            f"the floor of {limits.expected_floor:.2f}, and its shortfall has reached {self._after.cusum:.3f}."
        )
        own = named(expected_floor=limits.expected_floor, slack=limits.slack, alert_threshold=limits.alert_threshold)
        worst = [sample for _, sample in sorted(scored, key=lambda pair: pair[0])]
        return self._finding(PersistentGoalDeviation, body, own, worst)

    def _drift(self) -> Report:
        workflow, drifted = self._terms.trends.workflow, self._outcome.drifted
        assert workflow
        usual = Counter(call.tool for calls in self._terms.examples for call in calls)
        seen = Counter(call.tool for sample in self._samples for call in sample.calls)
        gain = {tool: seen[tool] / seen.total() - usual[tool] / usual.total() for tool in seen}
        gainers = sorted((tool for tool in gain if gain[tool] > 0), key=lambda tool: -gain[tool])
        body = (
            f"The agent's last {len(self._samples)} sessions differ from its baseline in {' and '.join(drifted)}, "
            f"by a distance of up to {max(self._outcome.distances[feature] for feature in drifted):.2f}."
        )
        own = named(
            drifted=drifted,
            gaining_tools=gainers[:_MOST_SHOWN],
            unknown_tools=[tool for tool in gainers if tool not in usual][:_MOST_SHOWN],
            baseline_sessions=len(workflow.examples),
            significance=workflow.significance,
            **{f"maximum_distance.{feature}": value for feature, value in workflow.maximum_distance},
        )
        worst = sorted(self._samples, key=lambda it: -sum(gain[call.tool] for call in it.calls) / len(it.calls))
        return self._finding(WorkflowDrift, body, own, worst)

    def _finding(self, rule: type[Rule], body: str, own: dict[str, Value], worst: Sequence[Sample]) -> Report:
        evidence = [sample.cause for sample in worst[:_MOST_SHOWN]]
        common: dict[str, Value] = {
            **rule_attributes(rule),
            "aidefend.evidence.trace_ids": [cause.trace.hex() for cause in evidence],
            "aidefend.evidence.span_ids": [cause.span.hex() for cause in evidence],
        }
        return Report(FINDING, rule.severity, body, self.measures | own | common, worst[0])


def _under_policy(finding: Report, goals: Goals, now: int) -> Report:
    assert finding.cause
    rule, at = str(finding.attributes["security_rule.name"]), max(now, finding.cause.cause.time)
    severity, suppressed = effective_severity(
        goals, Subject(rule, Goal(name=finding.cause.key.goal), at), finding.severity
    )
    return finding._replace(severity=severity, attributes=finding.attributes | suppressed)


def named(**values: Value) -> dict[str, Value]:
    return {f"aidefend.trend.{name}": exportable(value) for name, value in values.items()}
