"""Chooses the action that a decision belongs with, or the session that a start does, when it names none.

All that they share is an action's digest or a login, which many sessions may have. The events that share one are
paired like brackets in event time: an approval with the run that follows it, a rejection with the proposal before it
that never ran, and a start with the first goal of the session that follows it.
"""

from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import NamedTuple


class LinkRole(IntEnum):
    """Stored."""

    APPROVAL = 1
    REJECTION = 2
    START = 3
    PROPOSAL = 4
    RUN = 5
    GOAL = 6


APPROVAL, REJECTION, START, PROPOSAL, RUN, GOAL = LinkRole
SEEKING = (APPROVAL, REJECTION, START)


class Mark(NamedTuple):
    """An event, as one of those that share a link."""

    time: int
    id: int
    role: int
    trace: int
    owner: int  # The session that it names, or else its trace.


def partner(before: list[Mark], seeker: Mark, after: list[Mark]) -> Mark | None:
    """`before` and `after` are the seeker's neighbours, in order of time."""
    if seeker.role == START:
        found = _session_begun(before, after)
    else:
        found = _unrun_proposal(before, after)
        if seeker.role == APPROVAL:
            found = _approved(seeker, after, found)
    others = (mark for mark in before + after if mark.role not in SEEKING)
    return found or min(others, key=lambda mark: abs(mark.time - seeker.time), default=None)


def _matching(marks: Iterable[Mark], opening: LinkRole, closes: Callable[[Mark], bool]) -> Mark | None:
    """The first closing mark that no other opening mark takes."""
    depth = 0
    for mark in marks:
        if mark.role == opening:
            depth += 1
        elif closes(mark):
            if not depth:
                return mark
            depth -= 1
    return None


def _session_begun(before: list[Mark], after: list[Mark]) -> Mark | None:
    """A session accepts a goal at each turn, and is started once."""
    firsts = {mark.owner: mark for mark in reversed(before + after) if mark.role == GOAL}
    return _matching(after, START, lambda mark: firsts.get(mark.owner) is mark)


def _unrun_proposal(before: list[Mark], after: list[Mark]) -> Mark | None:
    waiting: dict[int, list[Mark]] = {}
    for mark in before + after:
        if mark.role == PROPOSAL:
            waiting.setdefault(mark.owner, []).append(mark)
        elif mark.role == RUN and waiting.get(mark.owner):
            waiting[mark.owner].pop()
    return _matching(reversed(before), REJECTION, lambda mark: mark in waiting.get(mark.owner, ()))


def _approved(approval: Mark, after: list[Mark], unrun: Mark | None) -> Mark | None:
    """The approval of an action that never ran must not pass to one that was proposed long afterwards."""
    run = _matching(after, APPROVAL, lambda mark: mark.role == RUN)
    if not (run and unrun):
        return run or unrun
    proposed = [mark.time for mark in after if mark.role == PROPOSAL and mark.owner == run.owner and mark < run]
    return unrun if proposed and proposed[-1] - approval.time > approval.time - unrun.time else run
