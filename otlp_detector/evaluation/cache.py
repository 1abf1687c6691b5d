"""The open sessions that a worker keeps in memory. Any of them can be rebuilt from the ledger."""

from collections import OrderedDict

from msgspec import Struct

from otlp_detector.evaluation.session import Session

_SESSION_BYTES, _EVENT_BYTES, _TEXT_FACTOR = 6000, 1400, 15  # Rough costs in memory, rules' state included.


class Cached(Struct):
    """A session, and how much of its stored past it has read."""

    session: Session
    epoch: int
    chunks: int = 0  # How many of the stored chunks it has read.
    stored_bytes: int = 0
    weight: int = 0
    used: int = 0


class SessionCache:
    """Drops the least recently used sessions to stay within a budget of bytes."""

    def __init__(self, budget: int) -> None:
        self._budget, self._weight = budget, 0
        self._held: OrderedDict[int, Cached] = OrderedDict()

    def __contains__(self, id: object) -> bool:
        return id in self._held

    def take(self, id: int) -> Cached | None:
        cached = self._held.pop(id, None)
        self._weight -= cached.weight if cached else 0
        return cached

    def put(self, id: int, cached: Cached, now: int) -> None:
        # One long session may exceed its share: reading it again for each span would cost far more.
        weight = _SESSION_BYTES + _EVENT_BYTES * len(cached.session.events) + _TEXT_FACTOR * cached.stored_bytes
        cached.weight, cached.used = min(weight, self._budget // 2), now
        self._held[id] = cached
        self._weight += cached.weight
        while self._weight > self._budget:
            self.take(next(iter(self._held)))

    def drop_unused(self, since: int) -> None:
        while self._held and self._held[oldest := next(iter(self._held))].used <= since:
            self.take(oldest)

    def clear(self) -> None:
        self._held.clear()
        self._weight = 0
