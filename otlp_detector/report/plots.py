"""The geometry of the page's plots, in the units of their SVG view boxes."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from otlp_detector.config.policy import Policy
from otlp_detector.policy.goals import Goals
from otlp_detector.report.session_view import Row, SessionView

WIDTH, HEIGHT = 320, 112
LEFT, RIGHT, TOP, BOTTOM = 28, 316, 8, 94
_MAX_POINTS = 60
_MAX_LABELS = 8
_BARS = 60
_RULES = {"drift": ("intent_drift", "gradual_escalation"), "alignment": ("goal_misalignment",)}  # By their score.


class Point(NamedTuple):
    """One step in a plot."""

    x: int
    y: int
    row: Row
    score: float
    is_labelled: bool


class Plot:
    """One score of a session's steps, against its threshold."""

    def __init__(self, name: str, rows: list[Row], threshold: float, calibrated: bool | None) -> None:
        self.name, self.threshold, self.calibrated = name, threshold, calibrated
        self.higher_is_worse = name == "drift"
        self.had_a_part = any(each.is_alert and each.rule in _RULES[name] for row in rows for each in row.findings)
        sign = 1 if self.higher_is_worse else -1
        # Of a long session's steps, each point shows the one of its share that alerted, or else the worst.
        share = math.ceil(len(rows) / _MAX_POINTS)
        shares = (rows[at : at + share] for at in range(0, len(rows), share))
        rows = [max(own, key=lambda row: (row.has_alert, sign * row.scores[name])) for own in shares]
        scores: list[float] = [row.scores[name] for row in rows]
        extent = [0, 1, *scores, threshold]
        self._low, self._high = min(extent) - 0.05, max(extent) + 0.05
        step, labelled = (RIGHT - LEFT) / len(rows), math.ceil(len(rows) / _MAX_LABELS)
        self.points = [
            Point(round(LEFT + step * (place + 0.5)), self.y(score), row, score, place % labelled == 0)
            for place, (row, score) in enumerate(zip(rows, scores, strict=True))
        ]

    def y(self, score: float) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * (score - self._low) / (self._high - self._low))


class Plotter:
    """Draws the threshold that a session was evaluated by. The config only tells whether that one was calibrated."""

    def __init__(self, policy: Policy) -> None:
        goals = Goals(policy)
        self._declared = {each.digest: each.goal.thresholds for each in (*goals.compiled, goals.unapproved)}

    def plots(self, view: SessionView) -> list[Plot]:
        declared = self._declared.get(view.session.row.state.binding.goal)
        plots = []
        if turns := [row for row in view.rows if "drift_margin" in row.scores]:
            threshold = round(turns[-1].scores["drift"] + turns[-1].scores["drift_margin"], 4)
            plots.append(Plot("drift", turns, threshold, declared.maximum_drift is not None if declared else None))
        if calls := [row for row in view.rows if "alignment_margin" in row.scores]:
            threshold = round(calls[-1].scores["alignment"] - calls[-1].scores["alignment_margin"], 4)
            calibrated = declared.minimum_alignment is not None if declared else None
            plots.append(Plot("alignment", calls, threshold, calibrated))
        return plots


class Bar(NamedTuple):
    """One period in the activity chart."""

    place: int
    start: int
    sessions: int
    alerted: int


def activity(starts: Sequence[tuple[int, bool]]) -> list[Bar]:
    """How many sessions began in each of some equal stretches of time. Too few make no picture."""
    if len(starts) < _BARS // 3 or not (span := max(starts)[0] - (first := min(starts)[0])):
        return []
    sessions, alerted = [0] * _BARS, [0] * _BARS
    for start, has_alert in starts:
        place = (start - first) * _BARS // (span + 1)
        sessions[place] += 1
        alerted[place] += has_alert
    return [Bar(place, first + span * place // _BARS, sessions[place], alerted[place]) for place in range(_BARS)]
