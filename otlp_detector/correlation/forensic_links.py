"""Keeps the forensic events that share a digest or a login, and finds a trace for those that name no session."""

from collections import defaultdict
from collections.abc import Iterator

from sqlalchemy import Connection, bindparam, select, union_all

from otlp_detector.correlation.identity import RankedLink, TenantIds, trace_of
from otlp_detector.correlation.pairing import UNLINKED, CorrelationEvent, LinkRole, partner
from otlp_detector.model.events import Event
from otlp_detector.storage.database import fetch, upsert
from otlp_detector.storage.tables import correlation_events

MAX_NEIGHBOURS = 64
"""How many events on either side bear on a choice. It bounds the cost of an event, however popular its link."""

_ROLES = {"session_start": LinkRole.START, "action_proposed": LinkRole.PROPOSAL, "tool_result": LinkRole.RUN}
_ROLES |= {"goal_accepted": LinkRole.GOAL, "human_decision": LinkRole.APPROVAL}
_MILLISECOND = 1_000_000

_time = correlation_events.c.time
_of_link = select(*(correlation_events.c[name] for name in CorrelationEvent._fields)).where(
    correlation_events.c.link == bindparam("link")
)
_between = _of_link.where(_time.between(bindparam("first"), bindparam("last")))
_more_between = _between.offset(bindparam("than")).limit(1)
_around = union_all(
    _of_link.where(_time < bindparam("first"))
    .order_by(_time.desc(), correlation_events.c.id.desc())
    .limit(2 * MAX_NEIGHBOURS)
    .subquery()
    .select(),
    _between,
    _of_link.where(_time > bindparam("last"))
    .order_by(_time, correlation_events.c.id)
    .limit(2 * MAX_NEIGHBOURS)
    .subquery()
    .select(),
)


def pair(connection: Connection, ids: TenantIds, events: list[Event], now: int) -> Iterator[tuple[int, RankedLink]]:
    """Store these events. Yields the trace of each unlinked event whose partner may have changed, and that partner."""
    new: dict[int, list[CorrelationEvent]] = defaultdict(list)
    for event in events:
        facts = event.facts or {}
        # Our library's digests name one action each, so their link keys are enough.
        if (key := event.parent_key or "".join(event.link_keys)) and "action_id" not in facts:
            new[ids.link(key)].append(_correlation_event(ids, event))
    rows = [(link, *each, now) for link, own in new.items() for each in own]
    # Most links have no unlinked event. A row under its complement says that one has, so one query finds them.
    rows += [(~link, 0, 0, 0, 0, 0, now) for link, own in new.items() if any(each.role in UNLINKED for each in own)]
    upsert(connection, correlation_events, rows)
    for link in (~row.link for row in fetch(connection, correlation_events.c.link, [~link for link in new])):
        yield from _choices(connection, link, sorted(each.time for each in new[link]))


def _choices(connection: Connection, link: int, times: list[int]) -> Iterator[tuple[int, RankedLink]]:
    """For the unlinked events near these times. Times with many older events between them are looked up apart."""
    first, last, half = times[0], times[-1], len(times) // 2
    period = {"link": link, "first": first, "last": last}
    if first < last and connection.execute(_more_between, {**period, "than": len(times) + 2 * MAX_NEIGHBOURS}).first():
        yield from _choices(connection, link, times[:half])
        yield from _choices(connection, link, times[half:])
        return
    events = sorted(CorrelationEvent(*row) for row in connection.execute(_around, period))
    changed = [at for at, each in enumerate(events) if first <= each.time <= last]
    for at in range(max(changed[0] - MAX_NEIGHBOURS, 0), min(changed[-1] + MAX_NEIGHBOURS + 1, len(events))):
        if (unlinked := events[at]).role in UNLINKED:
            found = partner(*_neighbours(events, at))
            yield unlinked.trace, (-link, unlinked.time, unlinked.id, found.trace if found else 0)


def _neighbours(
    events: list[CorrelationEvent], at: int
) -> tuple[list[CorrelationEvent], CorrelationEvent, list[CorrelationEvent]]:
    """An event that was sent again under another time has two rows, and counts once."""
    unlinked = events[at]
    near = {
        each.id: each
        for each in reversed(events[max(at - MAX_NEIGHBOURS, 0) : at + MAX_NEIGHBOURS + 1])
        if each.id != unlinked.id
    }
    ordered = sorted(near.values())
    return [each for each in ordered if each < unlinked], unlinked, [each for each in ordered if each > unlinked]


def _correlation_event(ids: TenantIds, event: Event) -> CorrelationEvent:
    facts, trace = event.facts or {}, ids.trace(trace_of(event))
    role = LinkRole.REJECTION if facts.get("decision") == "REJECTED" and event.parent_key else _ROLES[facts["type"]]
    # A run counts from when it began. Its duration is rounded, and must not put that before its approval.
    lasted = max(facts.get("milliseconds", 0) - 1, 0) * _MILLISECOND
    owner = ids.link(f"owner\0{event.conversation}") if event.conversation else trace
    return CorrelationEvent(max(event.start - lasted, 0), ids.trace(event.id), int(role), trace, owner)
