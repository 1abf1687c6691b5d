"""Traces are read and routed once, by the real pipeline. Their sessions can then be judged under any policy."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from msgspec import Struct, field

from otlp_detector.config.model import AgentDrift
from otlp_detector.config.policy import Goal, Policy, RuleSettings
from otlp_detector.config.thresholds import Thresholds
from otlp_detector.config.trends import Trends
from otlp_detector.evaluation.session import Session
from otlp_detector.model.findings import Severity
from otlp_detector.model.state import SessionRow
from otlp_detector.model.steps import StepKind
from otlp_detector.otlp.signals import Request
from otlp_detector.pipeline.scan import Scan, scanning
from otlp_detector.rules.catalogue import SESSION_RULES
from otlp_detector.toolcalls import Destination, tool_call
from otlp_detector.toolcalls.destinations import reported_destinations
from otlp_detector.trends.samples import Call, calls_among, cut

SERVICE = "service.name"
_NEVER_PAST = Thresholds(minimum_alignment=-1, maximum_drift=2)  # So the transformer is not asked.


class Run(Struct):
    """One session."""

    goal: str
    tenant: str
    agent: str
    service: str
    samples: list[list[Call]]
    alignments: list[float]
    drifts: list[float]
    destinations: set[Destination] | None = None  # None when no call had its arguments.
    alerts: set[str] = field(default_factory=set)  # By rule.

    @property
    def calls(self) -> list[Call]:
        return [call for sample in self.samples for call in sample]


class Recording:
    """The sessions of some traces. Each method gives all of them, in event-time order."""

    def __init__(self, scan: Scan, settings: AgentDrift) -> None:
        self._scan, self.models = scan, scan.models
        self.longest_pause = max(settings.sessions.idle_timeout, Trends().longest_pause)

    def measured(self, policy: Policy) -> Iterator[Run]:
        """With their scores and destinations."""
        goals = [goal.model_copy(update={"thresholds": _NEVER_PAST}) for goal in policy.goals]
        measuring = policy.model_copy(update={"goals": goals, "rules": policy.rules | _off_but("intent_drift")})
        for row, session in self._scan.sessions(measuring):
            run = self._run(row, session)
            run.destinations = _destinations(session)
            yield run

    def judged(self, policy: Policy) -> Iterator[Run]:
        """With their scores, and the alerts that a scan would give."""
        return (self._run(row, session) for row, session in self._scan.sessions(policy))

    def _run(self, row: SessionRow, session: Session) -> Run:
        assessment, results = session.evaluate([], 0), session.results
        assert assessment
        evaluation, scores = assessment.evaluation, [result.scores for result in results if result.scores]
        findings = [*evaluation.fired.findings.values(), *assessment.closing.findings.values()]
        samples = cut(results, calls_among(results), self.longest_pause)
        return Run(
            evaluation.compiled.goal.name,
            row.tenant,
            row.agent or row.state.service,
            row.state.service,
            [[Call.of(row.tenant, it) for it in calls] for _, calls in samples],
            [float(each["alignment"]) for each in scores if "alignment" in each],
            [float(each["drift"]) for each in scores if "drift" in each],
            alerts={rule.name for rule, finding in findings if evaluation.severity(rule, finding) >= Severity.WARN},
        )


@contextmanager
def recorded(settings: AgentDrift, requests: Iterable[Request]) -> Iterator[Recording]:
    """A scan with no rule. A later policy may match on what the settings' goals match on, or else on the service."""
    goals = [goal.model_copy(update={"trends": Trends()}) for goal in settings.goals]
    keeping = {
        "goals": goals or [Goal(name=SERVICE, match={SERVICE: ""})],  # Only attributes that a goal names are stored.
        "rules": _off_but(),
        "results": "findings",
        "limits": settings.limits.model_copy(update={"session_events": sys.maxsize}),
    }
    with scanning(settings.model_copy(update=keeping)) as scan:
        for _ in scan.run(requests):
            pass
        yield Recording(scan, settings)


def _off_but(kept: str = "") -> dict[str, RuleSettings]:
    return {rule.name: RuleSettings(enabled=False) for rule in SESSION_RULES if rule.name != kept}


def _destinations(session: Session) -> set[Destination] | None:
    calls = (step for step in session.timeline.steps if step.kind in (StepKind.CALL, StepKind.EXECUTION))
    found = [tool_call(call).destinations for call in calls if call.text]
    reported = (name for event in session.all_events() for name in (event.facts or {}).get("destination_ids", ()))
    found += map(reported_destinations, reported)
    return set().union(*found) if found else None
