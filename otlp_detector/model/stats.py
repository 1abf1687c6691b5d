"""What the service tells a worker, and what it hears of each batch."""

from collections.abc import Mapping
from typing import NamedTuple

Metric = tuple[str, tuple[tuple[str, str], ...]]
"""A metric's name and labels."""


class Shard(NamedTuple):
    """Which of one service's workers this is."""

    number: int = 0
    of: int = 1


class BatchStats(NamedTuple):
    counts: Mapping[Metric, float]
    records: int
    seconds: float
    full: bool  # More is likely to be waiting.
    gauges: Mapping[Metric, float] = {}
