"""Keeps a busy process's memory flat, at little cost in time."""

import ctypes
import gc
import platform
import sys
import time

_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_GROWTH, _GROWTH_WITHOUT_GARBAGE = 1.5, 3.0
MIN_GARBAGE = 10_000  # Objects.
_COUNT_CPU_SECONDS, _TRIM_SECONDS = 0.2, 5.0


def share_one_arena() -> None:
    """Or each of the receivers' threads keeps a heap as large as its largest request. Call it before they start."""
    if _glibc:
        _glibc.mallopt(_M_ARENA_MAX, 1)


def return_large_blocks() -> None:
    """At once, when they are freed. Loading the transformer makes several passing copies of it."""
    if _glibc:
        _glibc.mallopt(_M_MMAP_THRESHOLD, 4 * 2**20)
        _glibc.mallopt(_M_TRIM_THRESHOLD, 8 * 2**20)


def collect_garbage_rarely() -> None:
    """A batch makes many objects and few cycles, so the default thresholds waste time."""
    gc.freeze()
    gc.set_threshold(50_000, 1, 1)


class Heap:
    """Collects garbage only when there may be some, since a collection walks everything that is held."""

    def __init__(self, max_cpu_seconds: float) -> None:
        """At least one is made in each `max_cpu_seconds`, since garbage can be large and yet few objects."""
        self._max_cpu_seconds = max_cpu_seconds
        self._max_blocks, self._collected = sys.getallocatedblocks() * _GROWTH_WITHOUT_GARBAGE, time.process_time()
        self._counted = self._trimmed = 0.0

    def tidy(self) -> None:
        cpu, grown = time.process_time(), False
        if cpu > self._counted + _COUNT_CPU_SECONDS:  # Counting walks the heap too.
            self._counted, grown = cpu, sys.getallocatedblocks() > self._max_blocks
        if grown or cpu > self._collected + self._max_cpu_seconds:
            growth = _GROWTH if gc.collect() > MIN_GARBAGE else _GROWTH_WITHOUT_GARBAGE
            self._max_blocks, self._collected = sys.getallocatedblocks() * growth, time.process_time()
        if _glibc and time.monotonic() > self._trimmed + _TRIM_SECONDS:
            _glibc.malloc_trim(0)
            self._trimmed = time.monotonic()
