"""Links model calls that come as one log record a message.

A call's records may come in any order, in any requests and to any replica, so the ledger keeps digests of them. What
the call continues and offers is worked out afresh from all of them whenever one is added.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

import msgspec
from cryptography.exceptions import InvalidTag
from sqlalchemy import Connection, bindparam, func, select

from otlp_detector.correlation import link_keys
from otlp_detector.correlation.identity import Answer, Names
from otlp_detector.dialects.links import Message, keys_of, logged_calls
from otlp_detector.model.events import Event
from otlp_detector.model.time import LAST_TIME
from otlp_detector.storage import tables
from otlp_detector.storage.database import upsert
from otlp_detector.storage.keyring import Vault
from otlp_detector.storage.packing import encode

End = tuple[int, int]
"""The time and place of a call's output. A message belongs to the first call of its span that ends no earlier."""
Stored = dict[End, tuple[int | None, list[Message]]]
"""Some consecutive calls of one span, each with its offer."""

_UNANSWERED: End = (LAST_TIME, 0)
_SPANS_A_QUERY = 500
_decode = msgspec.msgpack.Decoder(list[Message]).decode

_call, _later = tables.logged_calls.c, tables.logged_calls.alias().c
_next_end = select(func.min(_later.until)).where(_later.span == _call.span, _later.until > bindparam("last"))
_around = select(_call.span, _call.until, _call.place, _call.offer, _call.messages).where(
    _call.span.in_(bindparam("spans", expanding=True)),
    _call.until >= bindparam("first"),
    _call.until <= func.coalesce(_next_end.scalar_subquery(), LAST_TIME),
)
_answered = tables.logged_calls.delete().where(_call.span == bindparam("span"), _call.until == LAST_TIME)
_earliest_offers = (
    select(_call.trace, func.min(_call.until))
    .where(_call.offer == bindparam("link"))
    .group_by(_call.trace)
    .order_by(func.min(_call.until))
    .limit(link_keys.KEPT)
)


class LoggedCalls:
    """Takes one request's records, under the tenant's lock."""

    def __init__(self, connection: Connection, vault: Vault, names: Names, tenant: str, now: int) -> None:
        self._connection, self._vault, self._names, self._tenant, self._now = connection, vault, names, tenant, now
        self._rows: list[tuple[int, int, int, int, int | None, int, bytes]] = []
        self._offered: list[link_keys.Offer] = []
        self._withdrawn: set[tuple[int, int]] = set()

    def add(self, records: list[Event]) -> tuple[list[tuple[int, Answer]], set[int]]:
        """Returns what each changed call continues, with its trace, and the links whose offers changed."""
        grouped: dict[tuple[bytes, bytes, str], list[Event]] = defaultdict(list)
        for event in records:
            grouped[event.trace, event.span, self._names.scope(event.service)].append(event)
        by_span = {self._names.link(repr(source)): events for source, events in grouped.items()}
        stored = self._load(by_span)
        wants = [want for span, events in by_span.items() for want in self._extend(span, events, stored[span])]
        if waiting := [{"span": span} for span in by_span if _UNANSWERED in stored[span]]:
            self._connection.execute(_answered, waiting)
        upsert(self._connection, tables.logged_calls, self._rows)
        changed = link_keys.withdraw(self._connection, self._withdrawn)
        for link in changed:  # A withdrawn offer may have kept another out.
            earliest = self._connection.execute(_earliest_offers, {"link": link})
            self._offered += [_offer(link, trace, until) for trace, until in earliest]
        return wants, changed | link_keys.make(self._connection, self._offered, self._now)

    def _load(self, by_span: dict[int, list[Event]]) -> dict[int, Stored]:
        """Only the calls that these records can belong to: all the calls of a trace may point at one span."""
        stored: dict[int, Stored] = defaultdict(dict)
        spans = list(by_span)
        for some in (spans[at : at + _SPANS_A_QUERY] for at in range(0, len(spans), _SPANS_A_QUERY)):
            times = [event.start for span in some for event in by_span[span]]
            rows = self._connection.execute(_around, {"spans": some, "first": min(times), "last": max(times)})
            for span, until, place, offer, sealed in rows:
                with suppress(InvalidTag):  # A damaged row costs a link, and must not refuse the request for ever.
                    stored[span][until, place] = offer, _decode(self._vault.unseal(sealed, self._tenant))
        return stored

    def _extend(self, span: int, events: list[Event], stored: Stored) -> Iterator[tuple[int, Answer]]:
        """Leaves in `stored` only the call that is no longer unanswered, if there is one."""
        trace, scope = self._names.trace(events[0].trace), self._names.scope(events[0].service)
        for call in logged_calls([message for _, messages in stored.values() for message in messages], events):
            end = (call[-1].start, call[-1].place) if call[-1].output else _UNANSWERED
            offered_before, before = stored.pop(end, (None, []))
            if call == before:
                continue
            wanted, offered = (self._names.link(key) if key else None for key in keys_of(call, scope))
            self._rows.append((span, *end, trace, offered, self._now, self._vault.seal(encode(call), self._tenant)))
            if offered_before and offered_before != offered:
                self._withdrawn.add((offered_before, trace))
            if offered:
                self._offered.append(_offer(offered, trace, end[0]))
            if first := next((message for message in call if message.parts and not message.output), None):
                yield trace, (first.start, span, first.place, wanted or 0)


def _offer(link: int, trace: int, answered: int) -> link_keys.Offer:
    """Just before the output, since a coarse clock may give the next call the same time."""
    return link, trace, max(answered - 1, 0)
