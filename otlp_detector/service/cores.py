"""How many workers to run: what the container allows, and how much of that the load calls for."""

import contextlib
import math
import os
from collections import deque
from pathlib import Path

from otlp_detector.config.model import AgentDrift
from otlp_detector.model.stats import BatchStats

_CONTROL_GROUPS = Path("/sys/fs/cgroup")
_QUOTAS = (("cpu.max",), ("cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"))  # Control groups, versions 2 and 1.
_MEMORY_LIMITS = ("memory.max", "memory/memory.limit_in_bytes")
_PROCESS_BYTES = 192 * 2**20  # The receiving process, or a worker without its cache.
_STANDING = 2  # They keep the service within 600 MiB.
_MOST = 4  # About as many as one process's receivers can feed.
_PERIOD_SECONDS, _CALM_PERIODS = 3.0, 10


def usable_cores(control_groups: Path = _CONTROL_GROUPS) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for files in _QUOTAS:
        with contextlib.suppress(OSError, ValueError):  # There is no such file, or the quota is "max".
            quota, period = map(int, " ".join((control_groups / name).read_text() for name in files).split())
            if quota > 0:
                return min(cores, math.ceil(quota / period))
    return cores


def workers_allowed(settings: AgentDrift, control_groups: Path = _CONTROL_GROUPS) -> tuple[int, int]:
    """The fewest and the most."""
    if settings.workers:
        return settings.workers, settings.workers
    most = min(usable_cores(control_groups), _MOST)
    for name in _MEMORY_LIMITS:
        with contextlib.suppress(OSError, ValueError):
            processes = (int((control_groups / name).read_text()) - settings.limits.cache_bytes) // _PROCESS_BYTES
            most = max(min(most, processes - 1), 1)
    return min(most, _STANDING), most


class Demand:
    """Wants one more worker after each period of backlog, and fewer once those would long have been half idle."""

    def __init__(self, fewest: int, most: int) -> None:
        self.wanted, self._fewest, self._most = fewest, fewest, most
        self._since = self._busy = self._behind = 0.0
        self._needed: deque[int] = deque(maxlen=_CALM_PERIODS)

    def note(self, tally: BatchStats) -> None:
        self._busy += tally.seconds
        self._behind += tally.seconds * tally.full

    def review(self, now: float) -> int:
        if (period := now - self._since) >= _PERIOD_SECONDS:
            backlog = self._behind / period > self.wanted / 2
            self._needed.append(math.ceil(2 * self._busy / period))
            self.wanted = max(min(self.wanted + backlog, max(self._needed), self._most), self._fewest)
            self._since, self._busy, self._behind = now, 0.0, 0.0
        return self.wanted
