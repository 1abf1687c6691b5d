"""The parts of a long history, stored once for all the inbox messages that repeat them.

A session's messages are packed with one `PartTable`. The parts that each adds to it are a row, and these rows are a
series. Two rules, both kept under the tenant's lock, let any worker read any message, whatever else has happened:

1. A message joins a series only if the series' last row is in the ledger.
2. A series is deleted whole, and only while no message in the inbox names it.
"""

import secrets
from collections.abc import Iterable
from operator import attrgetter
from typing import Any

import msgspec
from cachetools import TTLCache
from cryptography.exceptions import InvalidTag
from msgspec import Struct, field
from sqlalchemy import Connection, bindparam, exists, select

from otlp_detector.config.model import Sessions
from otlp_detector.correlation.inbox import InboxMessage, lock_tenant
from otlp_detector.model.events import TOOL, Event, Part
from otlp_detector.model.time import nanoseconds
from otlp_detector.storage.database import Ledger, fetch, insert
from otlp_detector.storage.keyring import DataKey
from otlp_detector.storage.packing import PartTable, encode
from otlp_detector.storage.tables import inbox, shared_parts

MIN_HISTORY = 24_000  # Characters. A shorter one is written again faster than it is shared.
MAX_SECONDS = 120.0  # For which a series takes new messages. Its text is deleted after that.
_MAX_ROWS = 256
_DELETED_AT_ONCE = 64  # Series.
_MAX_EXCESS = 4  # A worker may have to read a whole series, so it is not much larger than the history.
_MAX_CHARACTERS = 16 * 2**20  # In each process's memory.
_PART_CHARACTERS = 128  # What a part weighs besides its text.

_columns, _text = shared_parts.c, attrgetter("text")
_row_ids = select(_columns.id)
_expired = select(_columns.tenant, _columns.series).where(_columns.expires < bindparam("now")).distinct().subquery()
# With NOT IN, PostgreSQL would take quadratic time once the backlog outgrows its working memory.
_unused = select(_expired).where(~exists().where(inbox.c.series == _expired.c.series))
_deletion = shared_parts.delete().where(
    _columns.id.between(bindparam("first"), bindparam("last")), ~exists().where(inbox.c.series == bindparam("first"))
)
_decode = msgspec.msgpack.Decoder(tuple[int, list[Part]]).decode


class _WrittenSeries(Struct):
    """Its rows have the ids from its own on."""

    id: int
    expires: int
    table: PartTable = field(default_factory=PartTable)
    rows: int = 0
    size: int = 0


class _ReadSeries(Struct):
    """The first rows of a series."""

    parts: list[Part] = []
    ends: list[int] = []  # How many of them there are up to the end of each row.
    size: int = 0


class SharedPartsWriter:
    """Packs events into inbox messages, and remembers each session's series."""

    def __init__(self, data_key: DataKey, settings: Sessions) -> None:
        self._data_key, self._lifetime = data_key, nanoseconds(min(settings.idle_timeout, MAX_SECONDS))
        self._series: TTLCache[Any, _WrittenSeries] = _new_cache()

    def pack(
        self, connection: Connection, tenant: str, now: int, traces: list[tuple[Any, list[Event]]]
    ) -> list[tuple[InboxMessage, int]]:
        """For each session and its events: a message, and the bytes stored beside it. Hold the tenant's lock."""
        sizes = [_history_size(events) for _, events in traces]
        long = {session for (session, _), size in zip(traces, sizes, strict=True) if size >= MIN_HISTORY}
        current, rows, messages = self._take_joinable(connection, long, now), [], []
        for (session, events), size in zip(traces, sizes, strict=True):
            if size < MIN_HISTORY:
                messages.append((InboxMessage(PartTable().pack(events)), 0))
                continue
            series = current.get(session)
            if series is None or series.rows >= _MAX_ROWS or series.size > size * _MAX_EXCESS:
                series = current[session] = _WrittenSeries(secrets.randbits(54) * _MAX_ROWS, now + self._lifetime)
            packed, id = series.table.pack(events), series.id + series.rows
            sealed = self._data_key.seal(encode((id, packed.parts)), tenant)
            rows.append((id, series.id, session, tenant, series.expires, sealed))
            series.rows, series.size, packed.parts = series.rows + 1, series.size + _size(packed.parts), []
            messages.append((InboxMessage(packed, shared=(series.id, series.rows)), len(sealed)))
        insert(connection, shared_parts, rows)
        for session, series in current.items():
            if series.size <= _MAX_CHARACTERS:
                self._series[session] = series
        return messages

    def _take_joinable(self, connection: Connection, sessions: Iterable[int], now: int) -> dict[int, _WrittenSeries]:
        """By session. A series' last row is missing after a rollback, a deletion or a fail-over."""
        taken = ((session, self._series.pop(session, None)) for session in sessions)
        by_row = {each.id + each.rows - 1: (session, each) for session, each in taken if each and now <= each.expires}
        return dict(by_row[row[0]] for row in fetch(connection, _columns.id, by_row, _row_ids))


class SharedPartsReader:
    """Gives messages their parts. It reads only the rows that it has not read lately."""

    def __init__(self, data_key: DataKey) -> None:
        self._data_key = data_key
        self._series: TTLCache[Any, _ReadSeries] = _new_cache()

    def read(self, connection: Connection, tenant: str, wanted: list[tuple[int, int]]) -> list[list[Part] | None]:
        """For each series and number of rows: their parts, or None if one of them is damaged or missing."""
        found: dict[int, _ReadSeries] = {}
        distinct: dict[Part, Part] = {}  # A backlog can hold many series of one history.
        for id, rows in dict(sorted(wanted)).items():
            series = found[id] = self._series.pop((tenant, id), _ReadSeries())
            for row in sorted(map(tuple, fetch(connection, _columns.id, range(id + len(series.ends), id + rows)))):
                if (parts := self._open(row[-1], tenant, id + len(series.ends))) is None:
                    break
                series.parts += map(distinct.setdefault, parts, parts)
                series.ends.append(len(series.parts))
                series.size += _size(parts)
            if series.size <= _MAX_CHARACTERS:
                self._series[tenant, id] = series
        return [
            found[id].parts[: found[id].ends[rows - 1]] if rows <= len(found[id].ends) else None for id, rows in wanted
        ]

    def drop_expired(self) -> None:
        self._series.expire()

    def _open(self, sealed: bytes, tenant: str, expected: int) -> list[Part] | None:
        try:
            id, parts = _decode(self._data_key.unseal(sealed, tenant))
        except (InvalidTag, ValueError, msgspec.DecodeError):
            return None
        return parts if id == expected else None


def delete_expired(ledger: Ledger, now: int) -> None:
    """Requests wait for these locks. So the search takes none, and a transaction deletes little and locks no more."""
    with ledger.transaction() as connection:
        unused = sorted(map(tuple, connection.execute(_unused, {"now": now})))
    for start in range(0, len(unused), _DELETED_AT_ONCE):
        some = unused[start : start + _DELETED_AT_ONCE]
        with ledger.transaction() as connection:
            for tenant in dict(some):
                lock_tenant(connection, tenant, now)
            connection.execute(_deletion, [{"first": id, "last": id + _MAX_ROWS - 1} for _, id in some])


def _new_cache() -> TTLCache[Any, Any]:
    return TTLCache(_MAX_CHARACTERS, MAX_SECONDS, getsizeof=attrgetter("size"))


def _history_size(events: list[Event]) -> int:
    """Of the event that holds the most of it."""
    longest = events[0]
    for event in events:
        if event.kind is not TOOL and len(event.inputs) >= len(longest.inputs):
            longest = event
    return _size(longest.inputs + longest.context) if longest.inputs and longest.kind is not TOOL else 0


def _size(parts: list[Part] | tuple[Part, ...]) -> int:
    return sum(map(len, filter(None, map(_text, parts)))) + len(parts) * _PART_CHARACTERS
