"""A worker's shard, and the statistics that it reports for each batch."""

from collections.abc import Mapping
from typing import NamedTuple

Metric = tuple[str, tuple[tuple[str, str], ...]]
"""A metric's name and labels."""


class Shard(NamedTuple):
    """Which of one service's workers this is."""

    number: int = 0
    of: int = 1


class BatchStats(NamedTuple):
    """What one batch added to the metrics and the outbox, and how long it took."""

    counts: Mapping[Metric, float]
    records: int
    seconds: float
    full: bool  # More is likely to be waiting.
    gauges: Mapping[Metric, float] = {}


def agent_label(agent: str, service: str) -> str:
    """Prometheus takes an empty label for a missing one, so an agent with no name goes by its service's."""
    return agent or service or "unknown_service"
