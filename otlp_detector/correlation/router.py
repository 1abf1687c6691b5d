"""Decides which session each trace belongs to, and posts its events to that session's inbox.

A trace belongs where the one trace that it continues does, or else to the session that its own claim names. Evidence
for either can come late, so a trace can move: its old session is then told to let it go.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import partial
from typing import Any

import msgspec
from cryptography.exceptions import InvalidTag
from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection, bindparam

from otlp_detector.config.model import Sessions
from otlp_detector.correlation import forensic_links, link_keys
from otlp_detector.correlation.identity import Answer, Claim, Names, answered, names_its_user, same_user, trace_of
from otlp_detector.correlation.logged_calls import LoggedCalls
from otlp_detector.model.events import Event, EventKind
from otlp_detector.model.state import Published
from otlp_detector.model.time import LAST_TIME
from otlp_detector.storage import tables
from otlp_detector.storage.database import fetch, insert, upsert
from otlp_detector.storage.keyring import Vault
from otlp_detector.storage.packing import Packed, PartTable, encode

_decode_claim = msgspec.msgpack.Decoder(Claim).decode
_readdress = (
    tables.inbox.update()
    .where(tables.inbox.c.session == bindparam("old"), tables.inbox.c.trace == bindparam("moved"))
    .values(session=bindparam("new"))
)
_A_SESSION = -1  # The start of an offer from a user's session to the traces with its conversation id but no user.
_NO_TRACE = -1  # Keeps a notice to leave from being readdressed with the trace's events.


class InboxMessage(Struct, array_like=True, gc=False):
    """What an inbox row holds: one trace's events, or a notice."""

    packed: Packed | None = None
    published: dict[str, Published] | None = None  # What was reported of these events in their last session.
    leaving: tuple[int, int] | None = None  # The trace and its new session.
    review: bool = False  # A signed document about the session has come.
    damaged: bool = False  # Never stored: it stands for a row that could not be read.


_decode_letter = msgspec.msgpack.Decoder(InboxMessage).decode


class _Trace(Struct, gc=False):
    claim: Claim
    session: int | None = None
    follows: int | None = None
    wants: tuple[int, int] | None = None


def lock_tenant(connection: Connection, tenant: str, now: int) -> None:
    """Until the transaction ends. Lock several in order of name, so that two replicas cannot deadlock."""
    upsert(connection, tables.tenants, [(tenant, now)])


def open_message(vault: Vault, tenant: str, sealed: bytes) -> InboxMessage:
    try:
        return _decode_letter(vault.unseal(sealed, tenant))
    except (InvalidTag, ValueError, msgspec.DecodeError):
        return InboxMessage(damaged=True)


def ask_review(connection: Connection, vault: Vault, tenant: str, sessions: Iterable[int], now: int) -> None:
    """Have these sessions judged again, though they have no new events."""
    insert(
        connection,
        tables.inbox,
        [_row(vault, tenant, id, _NO_TRACE, now, InboxMessage(review=True)) for id in sessions],
    )


def _row(
    vault: Vault, tenant: str, session: int | None, trace: int, arrived: int, letter: InboxMessage
) -> tuple[Any, ...]:
    sealed = vault.seal(encode(letter), tenant)
    return session, trace, tenant, arrived, len(sealed), sealed


class Router:
    """Routes one tenant's events within one transaction, holding the tenant's lock."""

    def __init__(self, connection: Connection, vault: Vault, settings: Sessions, tenant: str, now: int) -> None:
        self._connection, self._now = connection, now
        self._names = Names(vault, tenant, settings)
        self._traces: dict[int, _Trace] = {}
        self._outdated: set[link_keys.Offer] = set()  # An earlier event has changed their trace's user or conversation.
        self._row = partial(_row, vault, tenant)
        self._logged_calls = partial(LoggedCalls, connection, vault, self._names, tenant, now)
        lock_tenant(connection, tenant, now)

    def post(self, events: list[Event], published: dict[str, Published] | None = None) -> int:
        """Returns the bytes that this adds to the backlog."""
        by_source: dict[bytes, list[Event]] = defaultdict(list)
        for event in events:
            by_source[trace_of(event)].append(event)
        by_trace = {self._names.trace(source): own for source, own in by_source.items()}
        changed = self._extend_claims(by_trace)
        new_links = self._new_offers(by_trace, changed)
        if records := [event for event in events if event.fragment and event.trace]:
            wants, offered = self._logged_calls().add(records)
            changed |= self._answer("logged", wants)
            new_links |= offered
        if evidence := [event for event in events if event.kind is EventKind.EVIDENCE]:
            changed |= self._answer(
                "paired", list(forensic_links.pair(self._connection, self._names, evidence, self._now))
            )
        changed |= self._link(changed, new_links)
        self._place(changed)
        rows = []
        for trace, own in by_trace.items():
            theirs = published and {id: told for id, told in published.items() if told.source == trace_of(own[0])}
            rows.append(
                self._row(self._traces[trace].session, trace, self._now, InboxMessage(PartTable().pack(own), theirs))
            )
        insert(self._connection, tables.inbox, rows)
        return sum(len(row[-1]) for row in rows)

    def _load(self, column: str, keys: Collection[int]) -> set[int]:
        rows = fetch(self._connection, tables.traces.c[column], keys)
        for trace, session, _, follows, stored in rows:
            if trace not in self._traces:
                claim = _decode_claim(stored)
                self._traces[trace] = _Trace(claim, session, follows, self._names.wants(claim))
        return {row[0] for row in rows}

    def _extend_claims(self, by_trace: dict[int, list[Event]]) -> set[int]:
        self._load("id", by_trace)
        changed = set()
        for trace, events in by_trace.items():
            known = self._traces.get(trace) or self._traces.setdefault(trace, _Trace(Claim()))
            claim = self._names.extend(known.claim, events)
            if known.session is None or claim != known.claim:
                before = self._session_offers([known])
                known.claim, known.wants = claim, self._names.wants(claim)
                if before and before != self._session_offers([known]):
                    self._outdated.update(before)
                changed.add(trace)
        return changed

    def _answer(self, field: str, answers: list[tuple[int, Answer]]) -> set[int]:
        """Put what took several events to work out into these traces' claims. Returns those that changed."""
        self._load("id", {trace for trace, _ in answers} - self._traces.keys())
        changed = set()
        for trace, answer in answers:
            if known := self._traces.get(trace):  # Unless retention has deleted it.
                claim = replace(known.claim, **{field: answered(getattr(known.claim, field), answer)})
                if claim != known.claim:
                    known.claim, known.wants = claim, self._names.wants(claim)
                    changed.add(trace)
        return changed

    def _new_offers(self, by_trace: dict[int, list[Event]], changed: set[int]) -> set[int]:
        """Store what these traces offer, and return the links whose offers changed."""
        offered = [
            (self._names.link(key), trace, min(event.start, LAST_TIME - 1))
            for trace, events in by_trace.items()
            for event in events
            for key in event.offers
        ]
        withdrawn = link_keys.withdraw(self._connection, {(link, session) for link, session, _ in self._outdated})
        # Other traces may still be of the session that was withdrawn.
        offered += self._session_offers(self._traces[trace] for trace in changed | self._load("wants", withdrawn))
        return withdrawn | link_keys.make(self._connection, offered, self._now)

    def _session_offers(self, traces: Iterable[_Trace]) -> list[link_keys.Offer]:
        return [
            (named.wants[1], self._names.home(0, named.claim), _A_SESSION)
            for named in traces
            if named.wants and names_its_user(named.claim)
        ]

    def _link(self, changed: set[int], new_links: set[int]) -> set[int]:
        """Find the one earlier trace that each affected trace continues. Returns those whose answer changed."""
        affected = {trace: self._traces[trace] for trace in changed | self._load("wants", new_links)}
        standing = link_keys.standing(self._connection, {known.wants[1] for known in affected.values() if known.wants})
        relinked = set()
        for trace, known in affected.items():
            began, link = known.wants or (0, 0)
            starts = standing.get(link, {}).items()
            earlier = [other for other, start in starts if other != trace and _A_SESSION < start < began]
            if not earlier and known.claim.user is None:
                earlier = [session for session, start in starts if start == _A_SESSION]
            follows = earlier[0] if len(earlier) == 1 else None
            if (paired := known.claim.paired) and paired[0] == -link and paired[3] not in (0, trace):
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
            for trace in self._leaders_first(changed):
                before.setdefault(trace, self._traces[trace].session)
                self._traces[trace].session = self._session_of(trace)
            followers = self._load("follows", [trace for trace in changed if before[trace] is not None])
            followers |= {trace for trace in before if self._traces[trace].follows in changed}
            changed = {trace for trace in followers if self._session_of(trace) != self._traces[trace].session}
        placed = [(trace, self._traces[trace]) for trace in before]
        rows = [(trace, at.session, at.wants and at.wants[1], at.follows, encode(at.claim)) for trace, at in placed]
        upsert(self._connection, tables.traces, rows)
        self._move(
            [(trace, old, at.session) for trace, at in placed if (old := before[trace]) not in (None, at.session)]
        )

    def _leaders_first(self, traces: set[int]) -> list[int]:
        waiting = set(traces)
        ordered: list[int] = []
        for first in sorted(traces):
            line: list[int] = []
            trace: int | None = first
            while trace is not None and trace in waiting:
                waiting.remove(trace)
                line.append(trace)
                trace = self._traces[trace].follows
            ordered += reversed(line)
        return ordered

    def _session_of(self, trace: int) -> int:
        known = self._traces[trace]
        leader = self._traces.get(known.follows) if known.follows else None
        if known.follows and not leader:  # It follows a session, and no one trace.
            return known.follows
        if leader and leader.session is not None and same_user(known.claim, leader.claim):
            return leader.session
        return self._names.home(trace, known.claim)

    def _move(self, moves: list[tuple[int, Any, Any]]) -> None:
        if moves:
            self._connection.execute(
                _readdress, [{"moved": trace, "old": old, "new": new} for trace, old, new in moves]
            )
            # A notice is due at once, so that the new session has the whole trace before it is judged.
            notices = [self._row(old, _NO_TRACE, 0, InboxMessage(leaving=(trace, new))) for trace, old, new in moves]
            insert(self._connection, tables.inbox, notices)
