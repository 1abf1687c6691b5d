"""Scores a window against its baseline. It is pure, so that `verify --ledger` can do it again."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from statistics import fmean

from msgspec.structs import replace

from otlp_detector.model.findings import Gap
from otlp_detector.rules.trends import PersistentGoalDeviation, WorkflowDrift
from otlp_detector.trends import distances
from otlp_detector.trends.baseline import TrendBaseline
from otlp_detector.trends.checkpoints import Outcome, SeriesState
from otlp_detector.trends.samples import Sample, mean_alignment

LATE = Gap("trend_late_session", "Sessions came after their window was finalised, and were counted in a later one.")
AHEAD = Gap("trend_clock_ahead", "Sessions are dated in the future, and were counted as they came; set the clock.")
MISSING = Gap("trend_interval_missing", "The agent's trend has no session for longer than trends::longest_gap.")
UNSCORED = Gap("trend_not_scored", "Most sessions of a window have no alignment; give the goal a description.")
OTHER_MODEL = Gap("trend_model_changed", "The floor was measured with another model; run `learn` again.", error=True)
_CLOCK_TOLERANCE = 60 * 10**9


def score_window(
    before: SeriesState, samples: Sequence[Sample], baseline: TrendBaseline, model: str
) -> tuple[Outcome, SeriesState]:
    """`model` is the digest of the embedding model that gave the scores."""
    outcome = Outcome([_disposition(sample, before.high_water) for sample in samples])
    times = sorted(each.time for each, how in zip(samples, outcome.dispositions, strict=True) if how == "on_time")
    times = [before.high_water, *times] if before.high_water else times
    outcome.gaps += [gap for how, gap in (("late", LATE), ("ahead", AHEAD)) if how in outcome.dispositions]
    outcome.gaps += [MISSING] * any(later - earlier > baseline.longest_gap for earlier, later in pairwise(times))
    after = replace(before, windows=before.windows + 1, high_water=max(times, default=0))
    after = _score_alignment(after, samples, baseline, model, outcome)
    return outcome, _score_workflow(after, samples, baseline, outcome)


def after_reset(before: SeriesState, revision: int) -> SeriesState:
    return replace(before, cusum=0.0, deviating=False, drifting=False, reset=revision)


def _disposition(sample: Sample, high_water: int) -> str:
    """No date keeps a sample out of the trend, and none in the future moves the high-water mark."""
    if sample.taken and sample.time > sample.taken + _CLOCK_TOLERANCE:
        return "ahead"
    return "late" if sample.time < high_water else "on_time"


def _score_alignment(
    state: SeriesState, samples: Sequence[Sample], baseline: TrendBaseline, model: str, outcome: Outcome
) -> SeriesState:
    means = [mean for sample in samples if (mean := mean_alignment(sample.calls)) is not None]
    outcome.adherence = round(fmean(means), 6) if means else None
    if not (deviation := baseline.trends.deviation):
        return state
    if outcome.adherence is None or 2 * len(means) < len(samples):
        outcome.gaps.append(UNSCORED)
        return state
    if deviation.model not in (None, model):
        outcome.gaps.append(OTHER_MODEL)
        return state
    cusum = round(state.cusum + max(0.0, deviation.expected_floor - outcome.adherence - deviation.slack), 6)
    crosses = cusum >= deviation.alert_threshold and not state.deviating
    outcome.crossed += [PersistentGoalDeviation.name] * crosses
    return replace(state, cusum=cusum, deviating=state.deviating or crosses)


def _score_workflow(
    state: SeriesState, samples: Sequence[Sample], baseline: TrendBaseline, outcome: Outcome
) -> SeriesState:
    if not (workflow := baseline.trends.workflow):
        return state
    together, tests = [*baseline.examples, *(sample.calls for sample in samples)], len(distances.FEATURES)
    for feature, maximum in workflow.maximum_distance:
        table = distances.shares(feature, together)
        outcome.distances[feature] = round(distances.distance(table, len(samples)), 4)
        if outcome.distances[feature] > maximum and not state.drifting:
            p_value = distances.p_value(table, len(samples), ceil(4 * tests / workflow.significance))
            outcome.p_values[feature] = round(min(1.0, tests * p_value), 6)  # Bonferroni's correction.
    outcome.drifted = [feature for feature, p_value in outcome.p_values.items() if p_value <= workflow.significance]
    outcome.crossed += [WorkflowDrift.name] * bool(outcome.drifted)
    # One alert lasts until every distance is back under its maximum.
    lasts = state.drifting and any(outcome.distances[name] > limit for name, limit in workflow.maximum_distance)
    return replace(state, drifting=lasts or bool(outcome.drifted))
