"""What a window means for its series. It is pure, so that `verify --ledger` can do it again."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from statistics import fmean

from msgspec.structs import replace

from otlp_detector.model.findings import Gap
from otlp_detector.rules.trends import PersistentGoalDeviation, WorkflowDrift
from otlp_detector.trends import distances
from otlp_detector.trends.baseline import Terms
from otlp_detector.trends.checkpoints import Outcome, Standing
from otlp_detector.trends.samples import Sample, mean_alignment

LATE = Gap("trend_late_session", "Sessions came after their window was finalised, and were counted in a later one.")
AHEAD = Gap("trend_clock_ahead", "Sessions are dated in the future, and were counted as they came; set the clock.")
MISSING = Gap("trend_interval_missing", "The agent's trend has no session for longer than trends::longest_gap.")
UNSCORED = Gap("trend_not_scored", "Most sessions of a window have no alignment; give the goal a description.")
OTHER_MODEL = Gap("trend_model_changed", "The floor was measured with another model; run `learn` again.", error=True)
_CLOCK_TOLERANCE = 60 * 10**9


def judge(before: Standing, samples: Sequence[Sample], terms: Terms, model: str) -> tuple[Outcome, Standing]:
    """`model` is the digest of the embedding model that gave the scores."""
    outcome = Outcome([_disposition(sample, before.high_water) for sample in samples])
    times = sorted(each.time for each, how in zip(samples, outcome.dispositions, strict=True) if how == "on_time")
    times = [before.high_water, *times] if before.high_water else times
    outcome.gaps += [gap for how, gap in (("late", LATE), ("ahead", AHEAD)) if how in outcome.dispositions]
    outcome.gaps += [MISSING] * any(later - earlier > terms.longest_gap for earlier, later in pairwise(times))
    after = replace(before, windows=before.windows + 1, high_water=max(times, default=0))
    after = _judge_alignment(after, samples, terms, model, outcome)
    return outcome, _judge_workflow(after, samples, terms, outcome)


def cleared(before: Standing, revision: int) -> Standing:
    return replace(before, cusum=0.0, deviating=False, drifting=False, reset=revision)


def _disposition(sample: Sample, high_water: int) -> str:
    """No date keeps a sample out of the trend, and none in the future moves the high-water mark."""
    if sample.taken and sample.time > sample.taken + _CLOCK_TOLERANCE:
        return "ahead"
    return "late" if sample.time < high_water else "on_time"


def _judge_alignment(
    standing: Standing, samples: Sequence[Sample], terms: Terms, model: str, outcome: Outcome
) -> Standing:
    means = [mean for sample in samples if (mean := mean_alignment(sample.calls)) is not None]
    outcome.adherence = round(fmean(means), 6) if means else None
    if not (deviation := terms.trends.deviation):
        return standing
    if outcome.adherence is None or 2 * len(means) < len(samples):
        outcome.gaps.append(UNSCORED)
        return standing
    if deviation.model not in (None, model):
        outcome.gaps.append(OTHER_MODEL)
        return standing
    cusum = round(standing.cusum + max(0.0, deviation.expected_floor - outcome.adherence - deviation.slack), 6)
    crosses = cusum >= deviation.alert_threshold and not standing.deviating
    outcome.crossed += [PersistentGoalDeviation.name] * crosses
    return replace(standing, cusum=cusum, deviating=standing.deviating or crosses)


def _judge_workflow(standing: Standing, samples: Sequence[Sample], terms: Terms, outcome: Outcome) -> Standing:
    if not (workflow := terms.trends.workflow):
        return standing
    together, tests = [*terms.examples, *(sample.calls for sample in samples)], len(distances.FEATURES)
    for feature, maximum in workflow.maximum_distance:
        table = distances.shares(feature, together)
        outcome.distances[feature] = round(distances.distance(table, len(samples)), 4)
        if outcome.distances[feature] > maximum and not standing.drifting:
            p_value = distances.p_value(table, len(samples), ceil(4 * tests / workflow.significance))
            outcome.p_values[feature] = round(min(1.0, tests * p_value), 6)  # Bonferroni's correction.
    outcome.drifted = [feature for feature, p_value in outcome.p_values.items() if p_value <= workflow.significance]
    outcome.crossed += [WorkflowDrift.name] * bool(outcome.drifted)
    # One alert lasts until every distance is back under its maximum.
    lasts = standing.drifting and any(outcome.distances[name] > most for name, most in workflow.maximum_distance)
    return replace(standing, drifting=lasts or bool(outcome.drifted))
