"""What the records of a series say."""

from collections import Counter

from otlp_detector.config.policy import Goal
from otlp_detector.evaluation.runner import exportable
from otlp_detector.model.findings import Severity, Value
from otlp_detector.model.record import FINDING, RESULT
from otlp_detector.policy.goals import Goals
from otlp_detector.policy.suppressions import Subject, effective_severity
from otlp_detector.records.output import UnsignedRecord
from otlp_detector.rules.base import rule_attributes
from otlp_detector.rules.trends import PersistentGoalDeviation, WorkflowDrift
from otlp_detector.trends.baseline import TrendBaseline
from otlp_detector.trends.checkpoints import Reset, SeriesState, Window
from otlp_detector.trends.samples import Sample, mean_alignment

_MAX_SHOWN = 5

TrendRecord = tuple[UnsignedRecord, Sample | None]
"""A record, and the sample that it points to."""
_Explanation = tuple[str, dict[str, Value], list[Sample]]  # A body, attributes, and the samples, worst first.


def reset_record(reset: Reset, before: SeriesState) -> TrendRecord:
    own = trend_attributes(reset_revision=reset.revision, reset_reason=reset.reason, cleared_cusum=before.cusum)
    body = "A signed reset cleared the agent's trend. Earlier findings stand."
    return UnsignedRecord(RESULT, Severity.INFO, body, own), None


class WindowRecords:
    """The result and the findings of one window."""

    def __init__(self, window: Window, after: SeriesState, baseline: TrendBaseline) -> None:
        self._samples, self._outcome, self._after, self._baseline = window.samples, window.outcome, after, baseline
        times, outcome = [sample.time for sample in window.samples], window.outcome
        self.measures = trend_attributes(
            window=after.windows,
            sessions=len(times),
            calls=sum(len(sample.calls) for sample in window.samples),
            late_sessions=outcome.dispositions.count("late"),
            start_time_unix_nano=min(times),
            end_time_unix_nano=max(times),
            baseline_sha256=baseline.digest,
            baseline_revision=baseline.signed.revision if baseline.signed else 0,
            cusum=after.cusum,
            **({} if outcome.adherence is None else {"adherence": outcome.adherence}),
            **{f"distance.{feature}": value for feature, value in outcome.distances.items()},
            **{f"p_value.{feature}": value for feature, value in outcome.p_values.items()},
        )

    def result(self) -> TrendRecord:
        body = f"Window {self._after.windows} of the agent's trend was checked."
        return UnsignedRecord(RESULT, Severity.INFO, body, self.measures), self._samples[-1]

    def findings(self, goals: Goals, now: int) -> list[TrendRecord]:
        records: list[TrendRecord] = []
        for rule, explain in ((PersistentGoalDeviation, self._deviation), (WorkflowDrift, self._drift)):
            if rule.name in self._outcome.crossed:
                body, own, worst = explain()
                subject = Subject(rule.name, Goal(name=worst[0].key.goal), max(now, worst[0].cause.time))
                severity, suppression = effective_severity(goals, subject, rule.severity)
                own["aidefend.evidence.trace_ids"] = [sample.cause.trace.hex() for sample in worst[:_MAX_SHOWN]]
                own["aidefend.evidence.span_ids"] = [sample.cause.span.hex() for sample in worst[:_MAX_SHOWN]]
                own |= self.measures | rule_attributes(rule) | suppression
                records.append((UnsignedRecord(FINDING, severity, body, own), worst[0]))
        return records

    def _deviation(self) -> _Explanation:
        limits = self._baseline.trends.deviation
        assert limits
        scored = [(mean, sample) for sample in self._samples if (mean := mean_alignment(sample.calls)) is not None]
        body = (
            f"The agent's last {len(scored)} sessions have a mean alignment of {self._outcome.adherence:.2f}, under "
            f"the floor of {limits.expected_floor:.2f}, and its shortfall has reached {self._after.cusum:.3f}."
        )
        own = trend_attributes(
            expected_floor=limits.expected_floor, slack=limits.slack, alert_threshold=limits.alert_threshold
        )
        worst = [sample for _, sample in sorted(scored, key=lambda pair: pair[0])]
        return body, own, worst

    def _drift(self) -> _Explanation:
        workflow, drifted = self._baseline.trends.workflow, self._outcome.drifted
        assert workflow
        usual = Counter(call.tool for calls in self._baseline.examples for call in calls)
        seen = Counter(call.tool for sample in self._samples for call in sample.calls)
        gain = {tool: seen[tool] / seen.total() - usual[tool] / usual.total() for tool in seen}
        gainers = sorted((tool for tool in gain if gain[tool] > 0), key=lambda tool: -gain[tool])
        body = (
            f"The agent's last {len(self._samples)} sessions differ from its baseline in {' and '.join(drifted)}, "
            f"by a distance of up to {max(self._outcome.distances[feature] for feature in drifted):.2f}."
        )
        own = trend_attributes(
            drifted=drifted,
            gaining_tools=gainers[:_MAX_SHOWN],
            unknown_tools=[tool for tool in gainers if tool not in usual][:_MAX_SHOWN],
            baseline_sessions=len(workflow.examples),
            significance=workflow.significance,
            **{f"maximum_distance.{feature}": value for feature, value in workflow.maximum_distance},
        )
        worst = sorted(self._samples, key=lambda it: -sum(gain[call.tool] for call in it.calls) / len(it.calls))
        return body, own, worst


def trend_attributes(**values: Value) -> dict[str, Value]:
    return {f"aidefend.trend.{name}": exportable(value) for name, value in values.items()}
