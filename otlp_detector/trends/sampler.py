"""Takes samples from sessions' chains, so that each call is in exactly one however often its session is judged."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache

import msgspec
from sqlalchemy import Connection, bindparam, select

from otlp_detector.config.model import Sessions
from otlp_detector.config.trends import SAMPLE_CALLS
from otlp_detector.ledger.chain import RESULTS, Entry
from otlp_detector.ledger.database import fetch, remove, upsert
from otlp_detector.ledger.tables import entries
from otlp_detector.ledger.trend_tables import counted, cursors, samples
from otlp_detector.pipeline import nanoseconds
from otlp_detector.sessions.state import Cause, Result, SessionRow
from otlp_detector.trends.samples import Call, Key, Sample, calls_among, key_of, number, portions, standing_results
from otlp_detector.trends.terms import Approved

_unread = (
    select(entries)
    .where(entries.c.session.in_(bindparam("sessions", expanding=True)), entries.c.position >= bindparam("first"))
    .where(entries.c.kind == RESULTS)
    .order_by(entries.c.session, entries.c.position)
)
Reported = list[tuple[Call, Result]]


class Sampler:
    def __init__(self, sessions: Sessions, approved: Approved) -> None:
        self._approved = approved
        self._window, self._patience = nanoseconds(sessions.reorder_window), nanoseconds(sessions.idle_timeout)

    def take(self, connection: Connection, judged: Iterable[SessionRow], closed: list[SessionRow], now: int) -> None:
        """Sample the sessions that have gone idle, and those that have gone on for long without doing so."""
        terms, idle = cache(self._approved.terms), {row.id for row in closed}
        lasting = [row for row in judged if row.state.created + self._patience <= now]
        rows = {
            row.id: row for row in (*lasting, *closed) if row.goal and row.state.counts.calls and terms(key_of(row))
        }
        cursor = {id: (0, 0) for id in rows} | {id: (at, n) for id, at, n in fetch(connection, cursors.c.session, rows)}
        gained = {id: row.state.counts.calls - cursor[id][1] for id, row in rows.items()}
        if not (ready := [row for id, row in rows.items() if id in idle or gained[id] >= SAMPLE_CALLS]):
            return

        reported = _read(connection, ready, {id: position for id, (position, _) in cursor.items()})
        sources = {call.source for calls in reported.values() for call, _ in calls}
        known = {row.source for row in fetch(connection, counted.c.source, sources)}
        taken: list[tuple[int, Sample]] = []
        marks = {}
        for row in ready:
            key, own = key_of(row), reported[row.id]
            fresh = [(call, result) for call, result in own if call.source not in known]
            known.update(call.source for call, _ in fresh)
            marks |= {call.source: (call.source, row.id, key.id, now) for call, _ in fresh}
            # A late span can become the first report of a call, so the session's own count has the last word.
            for call, _ in fresh[max(gained[row.id], 0) :]:
                marks[call.source] = (call.source, row.id, 0, now)
            taken += _samples(row, key, own, fresh[: max(gained[row.id], 0)], now)
        due = now + self._window
        encode = msgspec.msgpack.encode
        upsert(connection, samples, [(id, it.key.id, it.cause.time, due, encode(it)) for id, it in taken])
        upsert(connection, counted, sorted(marks.values()))
        upsert(connection, cursors, [(row.id, row.state.position, row.state.counts.calls) for row in ready])

    def forget(self, connection: Connection, sessions: Sequence[int]) -> None:
        for column in (cursors.c.session, counted.c.session):
            remove(connection, column, sessions)


def _read(connection: Connection, rows: list[SessionRow], positions: dict[int, int]) -> dict[int, Reported]:
    """The calls that each session's chain has gained or revised since it was last sampled."""
    by_position: dict[int, list[int]] = defaultdict(list)
    for row in rows:
        by_position[positions[row.id]].append(row.id)
    chains: dict[int, list[Entry]] = defaultdict(list)
    for first, sessions in by_position.items():
        for entry in connection.execute(_unread, {"sessions": sessions, "first": first}).all():
            chains[entry.session].append(Entry(*entry))
    return {
        row.id: [(Call.of(row.tenant, result), result) for result in calls_among(standing_results(chains[row.id]))]
        for row in rows
    }


def _samples(row: SessionRow, key: Key, reported: Reported, fresh: Reported, now: int) -> list[tuple[int, Sample]]:
    state = row.state
    parts = [([call for call, _ in fresh[part]], fresh[part][-1][1]) for part in portions(len(fresh))]
    if len(fresh) < len(reported):
        parts.append(([], reported[-1][1]))
    return [
        (
            number(msgspec.msgpack.encode((key, last.trace, last.span, index, len(calls), state.counts.calls))),
            Sample(key, row.id, row.conversation, state.service, state.binding, _cause(last), now, calls),
        )
        for index, (calls, last) in enumerate(parts)
    ]


def _cause(result: Result) -> Cause:
    return Cause(result.trace, result.span, result.time, result.digest)
