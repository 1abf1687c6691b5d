"""Jensen-Shannon distances between groups of samples, and how often chance alone gives as great a one."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from otlp_detector.config.trends import Workflow
from otlp_detector.trends.samples import Call

Floats = NDArray[np.float64]
Calls = Sequence[Call]

FEATURES: dict[str, Callable[[Calls], Sequence[Hashable]]] = {
    "tools": lambda calls: [call.tool for call in calls],
    "resources": lambda calls: [call.resource for call in calls],
    "transitions": lambda calls: list(pairwise(call.tool for call in calls)),
}
_SHUFFLES_AT_ONCE = 250


def examples_of(workflow: Workflow) -> list[Calls]:
    return [
        [Call(call) if isinstance(call, str) else Call(*next(iter(call.items()))) for call in example]
        for example in workflow.examples
    ]


def shares(feature: str, samples: Sequence[Calls]) -> Floats:
    """A row for each sample and a column for each category, known or not. A row sums to 1, or else is all 0."""
    seen = [FEATURES[feature](calls) for calls in samples]
    columns = {category: at for at, category in enumerate(dict.fromkeys(each for row in seen for each in row))}
    table = np.zeros((len(samples), len(columns)))
    for row, categories in enumerate(seen):
        for category in categories:
            table[row, columns[category]] += 1 / len(categories)
    return table


def distances(table: Floats, chosen: Floats) -> Floats:
    """For each row of `chosen`, from the samples that it marks with 1 to the others. 0 if either side is empty."""
    inside, outside = chosen @ table, (1 - chosen) @ table
    totals = inside.sum(1, keepdims=True), outside.sum(1, keepdims=True)
    one, other = inside / np.maximum(totals[0], 1e-9), outside / np.maximum(totals[1], 1e-9)
    divergence = _entropy((one + other) / 2) - (_entropy(one) + _entropy(other)) / 2
    return np.where((totals[0] * totals[1])[:, 0] > 0, np.sqrt(divergence.clip(0, 1)), 0)


def distance(table: Floats, size: int) -> float:
    """From the last `size` samples to the others."""
    return float(distances(table, (np.arange(len(table)) >= len(table) - size)[None].astype(float))[0])


def by_chance(table: Floats, size: int, shuffles: int) -> Floats:
    """The distances of groups of `size` samples that are picked at random, though always in the same way."""
    return np.concatenate([distances(table, chosen) for chosen in _groups(len(table), size, shuffles)])


def p_value(table: Floats, size: int, shuffles: int) -> float:
    """A permutation test of whole samples, so it allows for correlated calls and for a small baseline."""
    as_great = by_chance(table, size, shuffles) >= distance(table, size) - 1e-9
    return (1 + int(as_great.sum())) / (1 + shuffles)


def _groups(count: int, size: int, shuffles: int) -> Iterator[Floats]:
    bits = np.random.PCG64(0)  # Its raw stream, unlike a Generator's, is the same in every version of NumPy.
    for done in range(0, shuffles, _SHUFFLES_AT_ONCE):
        draws = np.asarray(bits.random_raw((min(_SHUFFLES_AT_ONCE, shuffles - done), count)))
        yield (draws.argsort(1) < size).astype(float)


def _entropy(rows: Floats) -> Floats:
    entropies: Floats = -(rows * np.log2(np.maximum(rows, 1e-300))).sum(1)
    return entropies
