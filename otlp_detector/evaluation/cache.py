"""The sessions that a worker keeps in memory. Any of them can be rebuilt from the ledger."""

from collections import OrderedDict
from itertools import islice

from msgspec import Struct

from otlp_detector.evaluation.follow_ups import FollowUps, Service
from otlp_detector.evaluation.session import Session
from otlp_detector.model.time import nanoseconds

# What a session takes in memory, with its timeline and its rules' state, as measured on recorded sessions.
_WITH_TEXT, _WITHOUT_TEXT = (20_000, 6500), (6000, 2800)  # Bytes for the session, and for each event.
_BYTES_PER_CHARACTER, _BYTES_PER_PART_USE, _INSTRUCTION_BYTES = 3, 8, 3000
_LARGE_BYTES, _ACTIVE = 2**20, nanoseconds(60)


class Cached(Struct):
    """A session, and how much of its stored past it has read."""

    session: Session
    epoch: int
    chunks: int = 0  # How many of the stored chunks it has read.
    weight: int = 0
    used: int = 0
    has_resumed: bool = False  # It has gone on after the end of a turn.


def weight_of(session: Session) -> int:
    """An estimate of its size in memory, in bytes."""
    parts = session.parts
    own, each_event = _WITH_TEXT if parts.characters else _WITHOUT_TEXT
    history = _BYTES_PER_CHARACTER * parts.characters + _BYTES_PER_PART_USE * parts.uses
    return own + each_event * len(session.events) + _INSTRUCTION_BYTES * session.instructions + history


class SessionCache:
    """Drops sessions to stay within a budget of bytes."""

    def __init__(self, budget: int) -> None:
        self._budget, self._weight = budget, 0
        self._held: OrderedDict[int, Cached] = OrderedDict()
        self._follow_ups = FollowUps()

    def __contains__(self, id: object) -> bool:
        return id in self._held

    def take(self, id: int) -> Cached | None:
        cached = self._held.pop(id, None)
        self._weight -= cached.weight if cached else 0
        return cached

    def put(self, id: int, cached: Cached, now: int) -> None:
        # One long session may exceed its share: reading it again for each span would cost far more.
        cached.weight, cached.used = min(weight_of(cached.session), self._budget // 2), now
        self._held[id] = cached
        self._weight += cached.weight
        while self._weight > self._budget:
            self.take(self._victim(now))

    def note_turn(self, id: int, service: Service, *, resumed: bool, ended: bool) -> bool:
        """Returns whether the session has probably finished: its first turn has ended, and a second would be rare."""
        self._follow_ups.add(service, resumed=resumed, ended=ended)
        if (cached := self._held.get(id)) is None:
            return False
        cached.has_resumed |= resumed
        return ended and not cached.has_resumed and self._follow_ups.are_rare(service)

    def drop_if_small(self, id: int) -> None:
        """When no more spans are expected. A long session is costly to replay, and its user is often back."""
        if (cached := self._held.get(id)) and cached.weight < _LARGE_BYTES:
            self.take(id)

    def _victim(self, now: int) -> int:
        """The least recently used, unless that is large and active.

        Large sessions that take turns would each be dropped just before their next step. So the one that last had its
        turn goes, and only those that do not fit are replayed. The newest stays, as its events may not be saved yet.
        """
        id, oldest = next(iter(self._held.items()))
        if oldest.weight < _LARGE_BYTES or oldest.used < now - _ACTIVE:
            return id
        earlier = islice(reversed(self._held.items()), 1, None)
        return next(id for id, cached in earlier if cached.weight >= _LARGE_BYTES)

    def drop_unused(self, since: int) -> None:
        while self._held and self._held[oldest := next(iter(self._held))].used <= since:
            self.take(oldest)

    def clear(self) -> None:
        self._held.clear()
        self._weight = 0
