"""Decides which session each trace belongs to, and puts its events in that session's inbox.

A trace belongs where the one trace that it continues does, or else to the session that its own identity names. Evidence
for either can come late, so a trace can move: its old session then gets a notice.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import partial
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection, bindparam

from otlp_detector.config.model import Sessions
from otlp_detector.correlation import forensic_links, link_keys
from otlp_detector.correlation.identity import (
    RankedLink,
    TenantIds,
    TraceIdentity,
    best_link,
    names_its_user,
    same_user,
    trace_of,
)
from otlp_detector.correlation.inbox import NO_TRACE, InboxMessage, inbox_row, lock_tenant
from otlp_detector.correlation.logged_calls import LoggedCallLinker
from otlp_detector.correlation.shared_parts import SharedPartsWriter
from otlp_detector.model.events import EVIDENCE, Event
from otlp_detector.model.state import Published
from otlp_detector.model.time import LAST_TIME
from otlp_detector.storage import tables
from otlp_detector.storage.database import fetch, insert, upsert
from otlp_detector.storage.keyring import DataKey
from otlp_detector.storage.packing import encode

_decode_identity = msgspec.msgpack.Decoder(TraceIdentity).decode
_move_messages = (
    tables.inbox.update()
    .where(tables.inbox.c.session == bindparam("old"), tables.inbox.c.trace == bindparam("moved"))
    .values(session=bindparam("new"))
)
# In place of a link key's start: the key leads to a user's session, from traces with its conversation id but no user.
_A_SESSION = -1


class _Trace(Struct, gc=False):
    identity: TraceIdentity
    session: int | None = None
    follows: int | None = None  # The trace that it continues, or the session that it joins.
    parent_key: tuple[int, int] | None = None  # When it began, and the link by which it would continue another.


def _read_identity(stored: bytes) -> TraceIdentity:
    """A damaged row is made again from later events. An error would refuse other sessions' spans along with these."""
    try:
        return _decode_identity(stored)
    except (msgspec.DecodeError, UnicodeError):
        return TraceIdentity()


class Router:
    """Routes one tenant's events within one transaction, holding the tenant's lock."""

    def __init__(
        self,
        connection: Connection,
        data_key: DataKey,
        settings: Sessions,
        writer: SharedPartsWriter,
        tenant: str,
        now: int,
    ) -> None:
        self._connection, self._now = connection, now
        self._ids = TenantIds(data_key, tenant, settings)
        self._traces: dict[int, _Trace] = {}
        # Keys of traces whose user or conversation an earlier event has changed.
        self._outdated: set[link_keys.LinkKey] = set()
        self._pack = partial(writer.pack, connection, tenant, now)
        self._row = partial(inbox_row, data_key, tenant)
        self._logged_calls = partial(LoggedCallLinker, connection, data_key, self._ids, tenant, now)
        lock_tenant(connection, tenant, now)

    def route(self, events: list[Event], published: dict[str, Published] | None = None) -> int:
        """`published` are the findings that move with these events. Returns the bytes added to the backlog."""
        by_source: dict[bytes, list[Event]] = defaultdict(list)
        for event in events:
            by_source[event.trace or trace_of(event)].append(event)
        by_trace = {self._ids.trace(source): own for source, own in by_source.items()}
        changed = self._extend_identities(by_trace)
        new_links = self._store_link_keys(by_trace, changed)
        if records := [event for event in events if event.fragment and event.trace]:
            parents, links = self._logged_calls().add(records)
            changed |= self._set_links("logged", parents)
            new_links |= links
        if evidence := [event for event in events if event.kind is EVIDENCE]:
            pairs = forensic_links.pair(self._connection, self._ids, evidence, self._now)
            changed |= self._set_links("paired", list(pairs))
        changed |= self._link(changed, new_links)
        self._place(changed)
        return self._store(by_trace, published)

    def _store(self, by_trace: dict[int, list[Event]], published: dict[str, Published] | None) -> int:
        placed, rows = [(self._traces[trace].session, own) for trace, own in by_trace.items()], []
        for trace, (session, own), (message, shared_bytes) in zip(by_trace, placed, self._pack(placed), strict=True):
            if published:
                source = trace_of(own[0])
                message.published = {id: finding for id, finding in published.items() if finding.source == source}
            rows.append(self._row(session, trace, self._now, message, shared_bytes))
        insert(self._connection, tables.inbox, rows)
        return sum(row.size for row in rows)

    def _load(self, column: str, keys: Collection[int]) -> set[int]:
        rows = fetch(self._connection, tables.traces.c[column], keys)
        for trace, session, _, follows, stored in rows:
            if trace not in self._traces:
                identity = _read_identity(stored)
                self._traces[trace] = _Trace(identity, session, follows, self._ids.parent_key(identity))
        return {row[0] for row in rows}

    def _extend_identities(self, by_trace: dict[int, list[Event]]) -> set[int]:
        self._load("id", by_trace)
        changed = set()
        for trace, events in by_trace.items():
            known = self._traces.get(trace) or self._traces.setdefault(trace, _Trace(TraceIdentity()))
            identity = self._ids.extend(known.identity, events)
            if known.session is None or identity != known.identity:
                before = self._session_keys([known])
                known.identity, known.parent_key = identity, self._ids.parent_key(identity)
                if before and before != self._session_keys([known]):
                    self._outdated.update(before)
                changed.add(trace)
        return changed

    def _set_links(self, field: str, links: list[tuple[int, RankedLink]]) -> set[int]:
        """Put what took several events to work out into these traces' identities. Returns those that changed."""
        self._load("id", {trace for trace, _ in links} - self._traces.keys())
        changed = set()
        for trace, link in links:
            if known := self._traces.get(trace):  # Unless retention has deleted it.
                identity = replace(known.identity, **{field: best_link(getattr(known.identity, field), link)})
                if identity != known.identity:
                    known.identity, known.parent_key = identity, self._ids.parent_key(identity)
                    changed.add(trace)
        return changed

    def _store_link_keys(self, by_trace: dict[int, list[Event]], changed: set[int]) -> set[int]:
        """Store these traces' link keys, and return the links that changed."""
        keys = [
            (self._ids.link(key), trace, min(event.start, LAST_TIME - 1))
            for trace, events in by_trace.items()
            for event in events
            for key in event.link_keys
        ]
        deleted = link_keys.delete(self._connection, {(link, session) for link, session, _ in self._outdated})
        # Other traces may still be of the session that was deleted.
        keys += self._session_keys(self._traces[trace] for trace in changed | self._load("parent_key", deleted))
        return deleted | link_keys.add(self._connection, keys, self._now)

    def _session_keys(self, traces: Iterable[_Trace]) -> list[link_keys.LinkKey]:
        return [
            (named.parent_key[1], self._ids.own_session(0, named.identity), _A_SESSION)
            for named in traces
            if named.parent_key and names_its_user(named.identity)
        ]

    def _link(self, changed: set[int], new_links: set[int]) -> set[int]:
        """Find the one earlier trace that each affected trace continues. Returns those whose parent changed."""
        affected = {trace: self._traces[trace] for trace in changed | self._load("parent_key", new_links)}
        starts_by_link = link_keys.load(
            self._connection, {known.parent_key[1] for known in affected.values() if known.parent_key}
        )
        relinked = set()
        for trace, known in affected.items():
            began, link = known.parent_key or (0, 0)
            starts = starts_by_link.get(link, {}).items()
            earlier = [other for other, start in starts if other != trace and _A_SESSION < start < began]
            if not earlier and known.identity.user is None:
                earlier = [session for session, start in starts if start == _A_SESSION]
            follows = earlier[0] if len(earlier) == 1 else None
            if (paired := known.identity.paired) and paired[0] == -link and paired[3] not in (0, trace):
                follows = paired[3]
            if follows != known.follows:
                known.follows = follows
                relinked.add(trace)
        return relinked

    def _place(self, changed: set[int]) -> None:
        """Give these traces their sessions, and then any trace that follows one of them."""
        before: dict[int, int | None] = {}
        self._load("id", {self._traces[trace].follows or trace for trace in changed} - self._traces.keys())
        while changed:
            for trace in self._parents_first(changed):
                before.setdefault(trace, self._traces[trace].session)
                self._traces[trace].session = self._session_of(trace)
            followers = self._load("follows", [trace for trace in changed if before[trace] is not None])
            followers |= {trace for trace in before if self._traces[trace].follows in changed}
            changed = {trace for trace in followers if self._session_of(trace) != self._traces[trace].session}
        placed = [(trace, self._traces[trace]) for trace in before]
        rows = [
            (trace, known.session, known.parent_key and known.parent_key[1], known.follows, encode(known.identity))
            for trace, known in placed
        ]
        upsert(self._connection, tables.traces, rows)
        self._move(
            [
                (trace, old, known.session)
                for trace, known in placed
                if (old := before[trace]) not in (None, known.session)
            ]
        )

    def _parents_first(self, traces: set[int]) -> list[int]:
        waiting = set(traces)
        ordered: list[int] = []
        for first in sorted(traces):
            chain: list[int] = []
            trace: int | None = first
            while trace is not None and trace in waiting:
                waiting.remove(trace)
                chain.append(trace)
                trace = self._traces[trace].follows
            ordered += reversed(chain)
        return ordered

    def _session_of(self, trace: int) -> int:
        known = self._traces[trace]
        parent = self._traces.get(known.follows) if known.follows else None
        if known.follows and not parent:  # It follows a session, and no one trace.
            return known.follows
        if parent and parent.session is not None and same_user(known.identity, parent.identity):
            return parent.session
        return self._ids.own_session(trace, known.identity)

    def _move(self, moves: list[tuple[int, Any, Any]]) -> None:
        if moves:
            self._connection.execute(
                _move_messages, [{"moved": trace, "old": old, "new": new} for trace, old, new in moves]
            )
            # A notice is due at once, so that the new session has the whole trace before it is evaluated.
            notices = [self._row(old, NO_TRACE, 0, InboxMessage(leaving=(trace, new))) for trace, old, new in moves]
            insert(self._connection, tables.inbox, notices)
