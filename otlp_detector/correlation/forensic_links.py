"""Keeps the forensic events that share a digest or a login, and finds a trace for those that name no session."""

from collections import defaultdict
from collections.abc import Iterator

from sqlalchemy import Connection, bindparam, select, union_all

from otlp_detector.correlation.identity import Answer, Names, trace_of
from otlp_detector.correlation.pairing import SEEKING, LinkRole, Mark, partner
from otlp_detector.model.events import Event
from otlp_detector.storage.database import fetch, upsert
from otlp_detector.storage.tables import marks

REACH = 64
"""How many marks on either side bear on a choice. It bounds the cost of an event, however popular its link."""

_ROLES = {"session_start": LinkRole.START, "action_proposed": LinkRole.PROPOSAL, "tool_result": LinkRole.RUN}
_ROLES |= {"goal_accepted": LinkRole.GOAL, "human_decision": LinkRole.APPROVAL}
_MILLISECOND = 1_000_000

_time = marks.c.time
_of_link = select(*(marks.c[name] for name in Mark._fields)).where(marks.c.link == bindparam("link"))
_between = _of_link.where(_time.between(bindparam("first"), bindparam("last")))
_more_between = _between.offset(bindparam("than")).limit(1)
_around = union_all(
    _of_link.where(_time < bindparam("first"))
    .order_by(_time.desc(), marks.c.id.desc())
    .limit(2 * REACH)
    .subquery()
    .select(),
    _between,
    _of_link.where(_time > bindparam("last")).order_by(_time, marks.c.id).limit(2 * REACH).subquery().select(),
)


def pair(connection: Connection, names: Names, events: list[Event], now: int) -> Iterator[tuple[int, Answer]]:
    """Store these events' marks. Yields the trace of each seeker whose choice may have changed, and that choice."""
    new: dict[int, list[Mark]] = defaultdict(list)
    for event in events:
        facts = event.facts or {}
        # Our library's digests name one action each, so their offers are enough.
        if (key := event.wants or "".join(event.offers)) and "action_id" not in facts:
            new[names.link(key)].append(_mark(names, event))
    rows = [(link, *mark, now) for link, own in new.items() for mark in own]
    # Most links have no seeker. A row under its complement says that one has, so that one query tells which.
    rows += [(~link, 0, 0, 0, 0, 0, now) for link, own in new.items() if any(mark.role in SEEKING for mark in own)]
    upsert(connection, marks, rows)
    for link in (~row.link for row in fetch(connection, marks.c.link, [~link for link in new])):
        yield from _choices(connection, link, sorted(mark.time for mark in new[link]))


def _choices(connection: Connection, link: int, times: list[int]) -> Iterator[tuple[int, Answer]]:
    """Of the seekers near these times. Times with many old marks between them are taken apart."""
    first, last, half = times[0], times[-1], len(times) // 2
    period = {"link": link, "first": first, "last": last}
    if first < last and connection.execute(_more_between, {**period, "than": len(times) + 2 * REACH}).first():
        yield from _choices(connection, link, times[:half])
        yield from _choices(connection, link, times[half:])
        return
    line = sorted(Mark(*row) for row in connection.execute(_around, period))
    changed = [at for at, mark in enumerate(line) if first <= mark.time <= last]
    for at in range(max(changed[0] - REACH, 0), min(changed[-1] + REACH + 1, len(line))):
        if (seeker := line[at]).role in SEEKING:
            found = partner(*_neighbours(line, at))
            yield seeker.trace, (-link, seeker.time, seeker.id, found.trace if found else 0)


def _neighbours(line: list[Mark], at: int) -> tuple[list[Mark], Mark, list[Mark]]:
    """An event that was sent again under another time has two marks, and counts once."""
    seeker = line[at]
    near = {mark.id: mark for mark in reversed(line[max(at - REACH, 0) : at + REACH + 1]) if mark.id != seeker.id}
    ordered = sorted(near.values())
    return [mark for mark in ordered if mark < seeker], seeker, [mark for mark in ordered if mark > seeker]


def _mark(names: Names, event: Event) -> Mark:
    facts, trace = event.facts or {}, names.trace(trace_of(event))
    role = LinkRole.REJECTION if facts.get("decision") == "REJECTED" and event.wants else _ROLES[facts["type"]]
    # A run is marked where it began. Its duration is rounded, and must not put that before its approval.
    lasted = max(facts.get("milliseconds", 0) - 1, 0) * _MILLISECOND
    owner = names.link(f"owner\0{event.conversation}") if event.conversation else trace
    return Mark(max(event.start - lasted, 0), names.trace(event.id), int(role), trace, owner)
