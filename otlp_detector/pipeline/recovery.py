"""Keeps one bad event, session or database page from stopping the others.

A batch that fails is rolled back, or lost with its process. Its sessions are then tried in smaller groups. A session
that fails alone is tried with more and more caution, until it ends with coverage `ERROR` or is suspended.
"""

import logging
import zlib
from collections.abc import Collection, MutableSequence
from typing import NamedTuple

from msgspec import Struct, field

from otlp_detector.model.events import Event
from otlp_detector.model.time import nanoseconds

SUSPENSION = nanoseconds(600)
MAX_SKIPPED_EVENTS = 8  # Each costs a replay of the session, or a worker.
TRENDS, INCIDENTS = -1, -2  # In place of a session, while those are evaluated.
_log = logging.getLogger(__name__)


class Position(NamedTuple):
    """What a worker is doing. 0 means no session, or no single event."""

    session: int = 0
    event: int = 0


class Progress:
    """A worker's position and heartbeat, in memory that the service can still read when the worker hangs or dies."""

    SIZE = 4

    def __init__(self, memory: MutableSequence[int] | None = None) -> None:
        self._memory = [0] * self.SIZE if memory is None else memory

    def move_to(self, session: int = 0, event: int = 0) -> None:
        self._memory[:3] = session, event, self._memory[2] + 1

    @property
    def position(self) -> Position:
        return Position(*self._memory[:2])

    @property
    def heartbeat(self) -> int:
        return self._memory[2]

    @property
    def recovered(self) -> bool:
        """Whether it has got past all that ended earlier workers."""
        return bool(self._memory[3])

    @recovered.setter
    def recovered(self, value: bool) -> None:
        self._memory[3] = value


class Caution(Struct):
    """How a session that failed is tried again. Its events are always evaluated one at a time."""

    skipped: set[int] = field(default_factory=set)  # Events, by their `event_number`.
    without_stored: bool = False  # Its stored events are given up.
    without_storing: bool = False  # Its new events are evaluated, and not stored.
    without_new: bool = False  # Its inbox is dropped.


def event_number(event: Event) -> int:
    return zlib.crc32(event.trace + event.id + event.digest) + 1


class Recovery:
    """One worker's sessions that have failed."""

    def __init__(self) -> None:
        self.progress = Progress()
        self.cautions: dict[int, Caution] = {}
        self.suspended: dict[int, int] = {}  # Until when.
        self._groups: list[list[int]] = []

    def next_group(self) -> list[int]:
        """Sessions to try again before any others. They stay next until `succeeded` or `failed`."""
        return self._groups[-1] if self._groups else []

    def succeeded(self, sessions: Collection[int]) -> None:
        del self._groups[-1:]
        for session in self.cautions.keys() & sessions:
            del self.cautions[session]
        self.progress.move_to()
        self.progress.recovered = not self._groups

    def failed(self, sessions: list[int], at: Position, now: int, *, damage: bool = False) -> None:
        """`damage` means that the database could not read or write some row."""
        if self._groups and (at.session in self._groups[-1] or set(sessions) & set(self._groups[-1])):
            self._groups.pop()
        if not at.session and len(sessions) > 1:
            self._groups += [sessions[len(sessions) // 2 :], sessions[: len(sessions) // 2]]
        elif self._raise_caution(session := at.session or sessions[0], at.event, damage):
            self._groups.append([session])
        else:
            _log.error("Session %016x cannot be evaluated, and is tried again later. Run `verify --ledger`.", session)
            self.suspended[session] = now + SUSPENSION
            del self.cautions[session]

    def suspended_at(self, now: int) -> frozenset[int]:
        self.suspended = {session: until for session, until in self.suspended.items() if until > now}
        return frozenset(self.suspended)

    def _raise_caution(self, session: int, event: int, damage: bool) -> bool:
        """False if there is nothing more to leave out."""
        caution = self.cautions.get(session)
        if caution is None:  # The first failure may be chance, such as a worker that someone killed.
            self.cautions[session] = Caution()
        elif event and len(caution.skipped) < MAX_SKIPPED_EVENTS:
            caution.skipped.add(event)
        elif not caution.without_stored and (damage or caution.without_new):
            caution.without_stored = True
        elif not caution.without_storing and damage:
            caution.without_storing = True
        elif not caution.without_new and not damage:  # After a repair of the database, its inbox can be evaluated.
            caution.without_new = True
        else:
            return False
        return True
