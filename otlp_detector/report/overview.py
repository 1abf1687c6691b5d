"""Many sessions in one pass: their totals, and the few that most need a look."""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property

from msgspec import Struct

from otlp_detector.incidents.queries import OPEN
from otlp_detector.model.findings import Gap, Severity
from otlp_detector.report.incidents import IncidentDetails
from otlp_detector.report.model import Finding, Session
from otlp_detector.report.queries import Queries
from otlp_detector.report.selection import Selection
from otlp_detector.report.wording import counted

_MAX_TRENDS = 1000
MAX_INCIDENTS = 200
_MAX_PER_INCIDENT = 50  # Alerts, and sessions of each kind.


class RuleTotal(Struct):
    """How often one rule fired at one severity."""

    rule: str
    severity: Severity
    findings: int = 0
    sessions: int = 0

    @property
    def is_alert(self) -> bool:
        return self.severity >= Severity.WARN

    @property
    def extent(self) -> str:
        return f"{self.sessions:,}" if self.sessions else "(many)"


class Overview:
    """Totals cover every selected session, however few of them are `shown`."""

    def __init__(self, queries: Queries, selection: Selection, limit: int) -> None:
        self._queries, self._selection = queries, selection
        self.sessions = self.alerted = self.tool_calls = self.events = self.first = self.last = 0
        self.lookups = queries.lookups
        self.coverage: Counter[str] = Counter()
        self.starts: list[tuple[int, bool]] = []  # With whether the session has an alert.
        self._without_goal = 0
        self._gaps: Counter[Gap] = Counter()
        self._rules: dict[tuple[str, int], RuleTotal] = {}
        self.shown = heapq.nlargest(limit, self._counted(queries.sessions(selection)), key=_urgency)
        self.trends: list[Finding] = queries.trends(selection, _MAX_TRENDS)
        self.trend_gaps = queries.trend_gaps(selection)
        for trend in self.trends:
            self._total(trend.rule, trend.severity).findings += 1

    @cached_property
    def incidents(self) -> list[IncidentDetails]:
        """Open ones first, then the most severe, and then the widest."""
        found = self._queries.incidents(self._selection, MAX_INCIDENTS)
        found.sort(key=lambda each: (each.state != OPEN, -Severity[each.severity], -each.sessions))
        return [self._queries.details(incident, _MAX_PER_INCIDENT) for incident in found]

    @property
    def rules(self) -> list[RuleTotal]:
        return sorted(self._rules.values(), key=lambda total: (-total.severity, -total.findings, total.rule))

    @property
    def alerts(self) -> int:
        return sum(total.findings for total in self._rules.values() if total.is_alert)

    @property
    def weaker_signals(self) -> int:
        """Findings that are not alerts."""
        return sum(total.findings for total in self._rules.values()) - self.alerts

    @property
    def unchecked(self) -> int:
        return self.coverage["ERROR"] + self.coverage["INSUFFICIENT_DATA"]

    @property
    def headline(self) -> str:
        """It never calls clean what was not fully checked."""
        sessions, trends = counted(self.sessions, "session"), sum(trend.is_alert for trend in self.trends)
        if self.alerted:
            where = sessions if self.sessions == 1 else f"{self.alerted:,} of {sessions}"
            across = f", and {trends:,} across sessions" if trends else ""
            return f"{counted(self.alerts - trends, 'alert')} in {where}{across}"
        if trends:
            return f"{counted(trends, 'alert')} across sessions"
        if not self.sessions:
            return "No agent sessions were found"
        if self.unchecked:
            return f"No alerts, but {self.unchecked:,} of {sessions} could not be fully checked"
        return f"No alerts in {sessions}" + (" so far" if self.coverage["PENDING"] else "")

    @property
    def coverage_in_words(self) -> str:
        sessions, pending = counted(self.sessions, "session"), self.coverage["PENDING"]
        text = f"Every rule had its inputs in {self.coverage['PASS']:,} of {sessions}."
        if self.unchecked:
            text = f"{self.unchecked:,} of {sessions} could not be fully checked, so an alert may have been missed."
        return text + (f" Still open: {pending:,}." if pending else "")

    @property
    def commonest_gaps(self) -> list[tuple[Gap, int]]:
        return sorted(self._gaps.items(), key=lambda pair: (not pair[0].error, -pair[1], pair[0].reason))

    @property
    def goal_advice(self) -> str:
        if not self._without_goal:
            return ""
        return (
            f"{counted(self._without_goal, 'session')} matched no goal, so the first request stood in for one. "
            "Add `goals` to the config to check tools, destinations and sensitive reads too."
        )

    def _counted(self, sessions: Iterable[Session]) -> Iterator[Session]:
        for session in sessions:
            row = session.row
            self.sessions += 1
            self.alerted += bool(session.alerts)
            self.tool_calls += row.state.counts.calls
            self.events += row.state.counts.events
            self.coverage[session.coverage] += 1
            self._without_goal += not row.goal and row.state.binding.baseline == "first_request"
            if session.coverage != "PENDING":
                self._gaps.update(session.gaps)
            if row.started:
                self.first, self.last = min(self.first or row.started, row.started), max(self.last, row.ended)
                self.starts.append((row.started, bool(session.alerts)))
            if row.state.published:
                for key, times in Counter((t.rule, t.severity) for t in row.state.published.values()).items():
                    total = self._total(*key)
                    total.findings += times
                    total.sessions += 1
            yield session

    def _total(self, rule: str, severity: int) -> RuleTotal:
        return self._rules.setdefault((rule, severity), RuleTotal(rule, Severity(severity)))


def _urgency(session: Session) -> tuple[int, ...]:
    severity = session.severity or 0
    return (
        severity * bool(session.alerts),
        session.coverage == "ERROR",
        bool(severity),
        bool(session.gaps),
        session.row.ended,
    )
