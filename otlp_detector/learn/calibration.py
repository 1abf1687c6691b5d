"""Limits that good sessions pass at a chosen rate. Each allows for the sample itself being small."""

from collections.abc import Sequence
from math import ceil, floor, log, sqrt
from statistics import NormalDist, fmean, stdev

import numpy as np

from otlp_detector.config.trends import Deviation, Distances
from otlp_detector.trends import distances
from otlp_detector.trends.distances import Calls

TREND_WINDOWS = 500
"""For a trend, the chosen rate is the chance of any false alert in this many windows."""
MIN_SPREAD = 0.01  # Sessions that are all alike say little of how the next may differ.
MIN_MARGIN = 0.25  # Between the usual distance and its maximum, for the same reason.
_TAIL = 8
_SHUFFLES = 1000
MAX_STRETCHES = 200


def lower_limit(values: Sequence[float], rate: float) -> float:
    """A value that about this share of further ones will be under."""
    if rank := floor((len(values) + 1) * rate):
        return sorted(values)[rank - 1]
    # So rare a value is not to be expected in the sample. An exponential tail through its lowest few stands in.
    *lowest, anchor = sorted(values)[: _TAIL + 1]
    scale = max(anchor - fmean(lowest), MIN_SPREAD)
    return min(lowest[0], anchor - scale * log((len(lowest) + 1) / (len(values) + 1) / rate))


def window_size(rate: float) -> int:
    """Enough sessions that chance moves their mean by no more than one session differs from the next."""
    return max(ceil(_normal(rate / TREND_WINDOWS) ** 2), 10)


def deviation(means: Sequence[float], rate: float, model: str) -> Deviation:
    """`means` are samples' mean alignments, in event-time order."""
    size, spread = window_size(rate), _spread(means)
    error = spread / sqrt(size)
    # The CUSUM never falls, so chance must seldom add to it.
    slack = (_student(rate / TREND_WINDOWS, len(means)) - 1) * error
    expected = fmean(means) - _student(rate / 2, len(means)) * spread / sqrt(len(means))
    leanest_season = min(fmean(means[stretch]) for stretch in _stretches(len(means), size))
    expected = max(min(expected, leanest_season + slack), -1)
    return Deviation(
        expected_floor=round(expected, 4), slack=round(slack, 4), alert_threshold=round(2 * error, 4), model=model
    )


def maximum_distances(samples: Sequence[Calls], examples: Sequence[Calls], rate: float) -> Distances:
    """Past what random windows of the examples reach, and past every real stretch, as work may have seasons."""
    size, found = window_size(rate), {}
    # Few examples lack the rarer kinds of session, and so vary less among themselves than later windows do.
    reach = _student(rate / TREND_WINDOWS, len(examples)) * (1 + 10 / len(examples))
    for feature in distances.FEATURES:
        chance = distances.by_chance(distances.shares(feature, examples), min(size, len(examples) // 2), _SHUFFLES)
        spread = float(np.std(chance))
        seasons = (
            distances.distance(distances.shares(feature, [*examples, *samples[stretch]]), len(samples[stretch]))
            for stretch in _stretches(len(samples), size)
        )
        limit = max(float(np.mean(chance)) + max(reach * spread, MIN_MARGIN), max(seasons) + 2 * spread)
        found[feature] = round(min(limit, 0.99), 3)
    return Distances(**found)


def _stretches(count: int, size: int) -> list[slice]:
    starts = max(count - size + 1, 1)
    return [slice(start, start + size) for start in range(0, starts, ceil(starts / MAX_STRETCHES))]


def _spread(values: Sequence[float]) -> float:
    return max(stdev(values), MIN_SPREAD)


def _normal(tail: float) -> float:
    return NormalDist().inv_cdf(1 - tail)


def _student(tail: float, count: int) -> float:
    """The t quantile for a sample of this size, by the first term of its Cornish-Fisher expansion."""
    z = _normal(tail)
    return z * (1 + (z * z + 1) / (4 * (count - 1)))
