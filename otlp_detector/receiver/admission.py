"""Bounds the requests and bytes in flight, and leaves room for other tenants when one sends too much."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from otlp_detector.otlp.bodies import Reserve
from otlp_detector.otlp.refusals import overloaded

MAX_REQUESTS = 48
_TENANT_SHARE = 2 / 3


class Admission:
    """Reserves room for a request while it is read and stored."""

    def __init__(self, largest_request: int) -> None:
        # A tenant's share holds the largest request both compressed and plain.
        self._limits = {"requests": MAX_REQUESTS, "bytes": 3 * largest_request}
        self._used: dict[str, Counter[str]] = {kind: Counter() for kind in self._limits}  # By tenant.
        self._lock = threading.Lock()

    @contextmanager
    def admit(self, tenant: str, requests: int = 1) -> Iterator[Reserve]:
        own: Counter[str] = Counter()

        def reserve(amount: int, kind: str = "bytes") -> None:
            used, limit = self._used[kind], self._limits[kind]
            with self._lock:
                if used.total() + amount > limit or used[tenant] + amount > limit * _TENANT_SHARE:
                    raise overloaded()
                used[tenant] += amount
                own[kind] += amount

        try:
            reserve(requests, "requests")
            yield reserve
        finally:
            with self._lock:
                for kind, amount in own.items():
                    self._used[kind][tenant] -= amount
