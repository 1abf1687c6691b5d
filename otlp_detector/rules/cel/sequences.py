"""Finds calls that come in a given order, with a fixed amount of state however long the session is."""

from __future__ import annotations

from collections.abc import Container, Iterator
from math import inf
from typing import NamedTuple

from otlp_detector.config.custom_rules import CustomRule, SequenceItem
from otlp_detector.model.steps import Step
from otlp_detector.model.time import nanoseconds


class Match(NamedTuple):
    """The calls that match a sequence so far."""

    first_time: int
    first_number: int  # The first call's place among the session's calls.
    last: Step
    earlier: Match | None

    def calls(self) -> Iterator[Step]:
        """The latest first."""
        match: Match | None = self
        while match:
            yield match.last
            match = match.earlier


class Position(NamedTuple):
    """One call of a sequence, as expressions: what it must match, and what no call just before it may."""

    wanted: str
    forbidden: tuple[str, ...] = ()


class Sequence:
    """A rule's calls, with `times` written out. A rule with `when` is a sequence of one."""

    def __init__(self, rule: CustomRule) -> None:
        items = rule.sequence or [SequenceItem(when=rule.when)]
        self.positions: list[Position] = []
        forbidden: list[str] = []
        for item in items:
            if item.when:
                self.positions += [Position(item.when, tuple(forbidden)), *[Position(item.when)] * (item.times - 1)]
                forbidden = []
            elif item.not_:
                forbidden.append(item.not_)
        self.last_item = len(self.positions) - items[-1].times  # The position at which it starts.
        self.max_time = inf if rule.within is None else nanoseconds(rule.within)
        self.max_calls = rule.within_calls or inf


class SequenceMatcher:
    """Follows one sequence through one session.

    Of the partial matches of one length, the one that began last can go wherever the others can. So only it is kept.
    """

    def __init__(self, sequence: Sequence) -> None:
        self._sequence = sequence
        self._partial: dict[int, Match] = {}  # By length.

    def advance(self, call: Step, number: int, true: Container[str]) -> Match | None:
        """`true` holds the expressions that are true of the call. Returns the match that it completes, if any."""
        sequence, time = self._sequence, call.event.start
        positions, extended = sequence.positions, {}
        if positions[0].wanted in true:
            extended[1] = Match(time, number, call, None)
        for length, match in list(self._partial.items()):
            in_reach = time - match.first_time <= sequence.max_time and number - match.first_number < sequence.max_calls
            wanted, forbidden = positions[length]
            if in_reach and wanted in true:
                extended[length + 1] = Match(match.first_time, match.first_number, call, match)
            if not in_reach or any(expression in true for expression in forbidden):
                del self._partial[length]
        self._partial |= extended
        if complete := self._partial.pop(len(positions), None):  # The last item is counted afresh.
            self._partial = {length: match for length, match in self._partial.items() if length <= sequence.last_item}
        return complete
