"""Chooses the action that a decision belongs with, or the session that a start does, when it names none.

All that they share is an action's digest or a login, which many sessions may have. The events that share one are
paired like brackets in event time: an approval with the run that follows it, a rejection with the proposal before it
that never ran, and a start with the first goal of the session that follows it.
"""

from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import NamedTuple


class LinkRole(IntEnum):
    """What a correlation event stands for. The numbers are stored."""

    APPROVAL = 1
    REJECTION = 2
    START = 3
    PROPOSAL = 4
    RUN = 5
    GOAL = 6


APPROVAL, REJECTION, START, PROPOSAL, RUN, GOAL = LinkRole
UNLINKED = (APPROVAL, REJECTION, START)  # These may name no session, and so need a partner.


class CorrelationEvent(NamedTuple):
    """A forensic event, as one of those that share a link."""

    time: int
    id: int
    role: int
    trace: int
    owner: int  # The session that it names, or else its trace.


def partner(
    before: list[CorrelationEvent], unlinked: CorrelationEvent, after: list[CorrelationEvent]
) -> CorrelationEvent | None:
    """`before` and `after` are the unlinked event's neighbours, in order of time."""
    if unlinked.role == START:
        found = _session_begun(before, after)
    else:
        found = _unrun_proposal(before, after)
        if unlinked.role == APPROVAL:
            found = _approved(unlinked, after, found)
    others = (event for event in before + after if event.role not in UNLINKED)
    return found or min(others, key=lambda event: abs(event.time - unlinked.time), default=None)


def _matching(
    events: Iterable[CorrelationEvent], opening: LinkRole, closes: Callable[[CorrelationEvent], bool]
) -> CorrelationEvent | None:
    """The first closing event that no other opening event takes."""
    depth = 0
    for event in events:
        if event.role == opening:
            depth += 1
        elif closes(event):
            if not depth:
                return event
            depth -= 1
    return None


def _session_begun(before: list[CorrelationEvent], after: list[CorrelationEvent]) -> CorrelationEvent | None:
    """A session accepts a goal at each turn, and is started once."""
    firsts = {event.owner: event for event in reversed(before + after) if event.role == GOAL}
    return _matching(after, START, lambda event: firsts.get(event.owner) is event)


def _unrun_proposal(before: list[CorrelationEvent], after: list[CorrelationEvent]) -> CorrelationEvent | None:
    waiting: dict[int, list[CorrelationEvent]] = {}
    for event in before + after:
        if event.role == PROPOSAL:
            waiting.setdefault(event.owner, []).append(event)
        elif event.role == RUN and waiting.get(event.owner):
            waiting[event.owner].pop()
    return _matching(reversed(before), REJECTION, lambda event: event in waiting.get(event.owner, ()))


def _approved(
    approval: CorrelationEvent, after: list[CorrelationEvent], unrun: CorrelationEvent | None
) -> CorrelationEvent | None:
    """The approval of an action that never ran must not pass to one that was proposed long afterwards."""
    run = _matching(after, APPROVAL, lambda event: event.role == RUN)
    if not (run and unrun):
        return run or unrun
    proposed = [event.time for event in after if event.role == PROPOSAL and event.owner == run.owner and event < run]
    return unrun if proposed and proposed[-1] - approval.time > approval.time - unrun.time else run
