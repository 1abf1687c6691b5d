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
        self._requests = _Pool(MAX_REQUESTS)
        # A tenant's share holds the largest request both compressed and plain.
        self._bytes = _Pool(3 * largest_request)

    @contextmanager
    def admit(self, tenant: str) -> Iterator[Reserve]:
        held = 0

        def reserve(size: int) -> None:
            nonlocal held
            self._bytes.take(tenant, size)
            held += size

        self._requests.take(tenant, 1)
        try:
            yield reserve
        finally:
            self._bytes.release(tenant, held)
            self._requests.release(tenant, 1)


class _Pool:
    def __init__(self, size: int) -> None:
        self._size, self._lock = size, threading.Lock()
        self._held: Counter[str] = Counter()

    def take(self, tenant: str, amount: int) -> None:
        with self._lock:
            if self._held.total() + amount > self._size or self._held[tenant] + amount > self._size * _TENANT_SHARE:
                raise overloaded()
            self._held[tenant] += amount

    def release(self, tenant: str, amount: int) -> None:
        with self._lock:
            self._held[tenant] -= amount
