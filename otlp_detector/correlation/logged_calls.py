"""Links model calls that come as one log record a message.

A call's records may come in any order, in any requests and to any replica, so the ledger keeps digests of them. The
call's parent key and link key are worked out afresh from all of them whenever one is added.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

import msgspec
from cryptography.exceptions import InvalidTag
from sqlalchemy import Connection, bindparam, func, select

from otlp_detector.correlation import link_keys
from otlp_detector.correlation.identity import RankedLink, TenantIds
from otlp_detector.dialects.links import LoggedMessage, link_keys_of, split_into_calls
from otlp_detector.model.events import Event
from otlp_detector.model.time import LAST_TIME
from otlp_detector.storage import tables
from otlp_detector.storage.database import upsert
from otlp_detector.storage.keyring import DataKey
from otlp_detector.storage.packing import encode

End = tuple[int, int]
"""The time and place of a call's output. A message belongs to the first call of its span that ends no earlier."""
Stored = dict[End, tuple[int | None, list[LoggedMessage]]]
"""Some consecutive calls of one span, each with its link key."""

_UNANSWERED: End = (LAST_TIME, 0)
_SPANS_PER_QUERY = 500
_decode = msgspec.msgpack.Decoder(list[LoggedMessage]).decode

_call, _later = tables.logged_calls.c, tables.logged_calls.alias().c
_next_end = select(func.min(_later.until)).where(_later.span == _call.span, _later.until > bindparam("last"))
_around = select(_call.span, _call.until, _call.place, _call.link_key, _call.messages).where(
    _call.span.in_(bindparam("spans", expanding=True)),
    _call.until >= bindparam("first"),
    _call.until <= func.coalesce(_next_end.scalar_subquery(), LAST_TIME),
)
_answered = tables.logged_calls.delete().where(_call.span == bindparam("span"), _call.until == LAST_TIME)
_earliest_keys = (
    select(_call.trace, func.min(_call.until))
    .where(_call.link_key == bindparam("link"))
    .group_by(_call.trace)
    .order_by(func.min(_call.until))
    .limit(link_keys.MAX_TRACES)
)


class LoggedCallLinker:
    """Links the calls in one request's log records, under the tenant's lock."""

    def __init__(self, connection: Connection, data_key: DataKey, ids: TenantIds, tenant: str, now: int) -> None:
        self._connection, self._data_key, self._ids, self._tenant, self._now = connection, data_key, ids, tenant, now
        self._rows: list[tuple[int, int, int, int, int | None, int, bytes]] = []
        self._new_keys: list[link_keys.LinkKey] = []
        self._old_keys: set[tuple[int, int]] = set()

    def add(self, records: list[Event]) -> tuple[list[tuple[int, RankedLink]], set[int]]:
        """Returns what each changed call continues, with its trace, and the links that changed."""
        grouped: dict[tuple[bytes, bytes, str], list[Event]] = defaultdict(list)
        for event in records:
            grouped[event.trace, event.span, self._ids.scope(event.service)].append(event)
        by_span = {self._ids.link(repr(source)): events for source, events in grouped.items()}
        stored = self._load(by_span)
        parents = [parent for span, events in by_span.items() for parent in self._extend(span, events, stored[span])]
        if waiting := [{"span": span} for span in by_span if _UNANSWERED in stored[span]]:
            self._connection.execute(_answered, waiting)
        upsert(self._connection, tables.logged_calls, self._rows)
        changed = link_keys.delete(self._connection, self._old_keys)
        for link in changed:  # A deleted key may have kept another out.
            earliest = self._connection.execute(_earliest_keys, {"link": link})
            self._new_keys += [_link_key(link, trace, until) for trace, until in earliest]
        return parents, changed | link_keys.add(self._connection, self._new_keys, self._now)

    def _load(self, by_span: dict[int, list[Event]]) -> dict[int, Stored]:
        """Only the calls that these records can belong to: all the calls of a trace may point at one span."""
        stored: dict[int, Stored] = defaultdict(dict)
        spans = list(by_span)
        for some in (spans[at : at + _SPANS_PER_QUERY] for at in range(0, len(spans), _SPANS_PER_QUERY)):
            times = [event.start for span in some for event in by_span[span]]
            rows = self._connection.execute(_around, {"spans": some, "first": min(times), "last": max(times)})
            for span, until, place, link_key, sealed in rows:
                with suppress(InvalidTag):  # A damaged row costs a link, and must not refuse the request for ever.
                    stored[span][until, place] = link_key, _decode(self._data_key.unseal(sealed, self._tenant))
        return stored

    def _extend(self, span: int, events: list[Event], stored: Stored) -> Iterator[tuple[int, RankedLink]]:
        """Leaves in `stored` only the call that is no longer unanswered, if there is one."""
        trace, scope = self._ids.trace(events[0].trace), self._ids.scope(events[0].service)
        for call in split_into_calls([message for _, messages in stored.values() for message in messages], events):
            end = (call[-1].start, call[-1].place) if call[-1].output else _UNANSWERED
            old_key, before = stored.pop(end, (None, []))
            if call == before:
                continue
            parent_key, link_key = (self._ids.link(key) if key else None for key in link_keys_of(call, scope))
            self._rows.append((span, *end, trace, link_key, self._now, self._data_key.seal(encode(call), self._tenant)))
            if old_key and old_key != link_key:
                self._old_keys.add((old_key, trace))
            if link_key:
                self._new_keys.append(_link_key(link_key, trace, end[0]))
            if first := next((message for message in call if message.parts and not message.output), None):
                yield trace, (first.start, span, first.place, parent_key or 0)


def _link_key(link: int, trace: int, answered: int) -> link_keys.LinkKey:
    """Just before the output, since a coarse clock may give the next call the same time."""
    return link, trace, max(answered - 1, 0)
