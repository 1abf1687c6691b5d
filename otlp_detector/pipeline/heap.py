"""Keeps a busy process's memory flat, at little cost in time."""

import ctypes
import gc
import platform

_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_ARENA_MAX = -8


def share_one_arena() -> None:
    """Or each of the receivers' threads keeps a heap as large as its largest request. Call it before they start."""
    if _glibc:
        _glibc.mallopt(_M_ARENA_MAX, 1)


def return_freed_memory() -> None:
    if _glibc:
        _glibc.malloc_trim(0)


def collect_garbage_rarely() -> None:
    """A batch makes many objects and few cycles, so the default thresholds waste time."""
    gc.freeze()
    gc.set_threshold(50_000, 1, 1)
