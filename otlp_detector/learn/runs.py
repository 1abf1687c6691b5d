"""Traces are read and routed once, by the real pipeline. Their sessions can then be judged under any policy."""

import sys
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from msgspec import Struct, field
from sqlalchemy import Connection, select

from otlp_detector import embedding
from otlp_detector.config.model import AgentDrift
from otlp_detector.config.policy import Goal, Policy, RuleSettings
from otlp_detector.config.thresholds import Thresholds
from otlp_detector.config.trends import Trends
from otlp_detector.evaluation.session import Assessment, Session
from otlp_detector.model.findings import Severity
from otlp_detector.model.state import Result, SessionRow, Status
from otlp_detector.model.steps import StepKind
from otlp_detector.otlp.signals import Request
from otlp_detector.pipeline.event_store import stored_sessions
from otlp_detector.pipeline.scan import scanning
from otlp_detector.rules.catalogue import SESSION_RULES
from otlp_detector.storage.database import fetch
from otlp_detector.storage.keyring import Keyring, Vault
from otlp_detector.storage.reading import current_results
from otlp_detector.storage.tables import entries, sessions
from otlp_detector.toolcalls import Destination, tool_call
from otlp_detector.toolcalls.destinations import reported_destinations
from otlp_detector.trends.samples import Call, calls_among, cut
from otlp_detector.trust.chain import Entry

SERVICE = "service.name"
_MEASURING = ("intent_drift",)  # Alignment and resources are measured with no rule.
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
    """Each method gives every session, in event-time order, and costs more than the one before it."""

    def __init__(self, settings: AgentDrift, connection: Connection, vault: Vault) -> None:
        self._connection, self._vault = connection, vault
        self.models = embedding.load(settings.model)
        self.longest_pause = max(settings.sessions.idle_timeout, Trends().longest_pause)
        stored = connection.execute(select(sessions).where(sessions.c.status != Status.SUPERSEDED.value))
        self._rows = [row for row in map(SessionRow.read, stored) if row.state.first.digest]
        self._rows.sort(key=lambda row: (row.started, row.state.first.trace))

    def outlined(self) -> Iterator[Run]:
        """With their tools, and the goals that they were recorded under."""
        for row in self._rows:
            chain = sorted(Entry(*entry) for entry in fetch(self._connection, entries.c.session, [row.id]))
            yield self._run(row, row.goal, current_results(chain))

    def measured(self, policy: Policy) -> Iterator[Run]:
        """With their scores and destinations too."""
        goals = [goal.model_copy(update={"thresholds": _NEVER_PAST}) for goal in policy.goals]
        measuring = policy.model_copy(update={"goals": goals, "rules": policy.rules | _off_but(_MEASURING)})
        for run, session, _ in self._evaluated(measuring):
            run.destinations = _destinations(session)
            yield run

    def judged(self, policy: Policy) -> Iterator[Run]:
        """With their scores, and the alerts that a scan would give."""
        for run, _, assessment in self._evaluated(policy):
            found = [*assessment.evaluation.fired.findings.values(), *assessment.closing.findings.values()]
            run.alerts = {rule.name for rule, it in found if assessment.evaluation.severity(rule, it) >= Severity.WARN}
            yield run

    def _evaluated(self, policy: Policy) -> Iterator[tuple[Run, Session, Assessment]]:
        rebuild = stored_sessions(self._connection, self._vault, self.models, policy)
        for row in self._rows:
            session = rebuild(row)
            assessment = session.evaluate([], 0)
            assert assessment
            yield self._run(row, assessment.evaluation.compiled.goal.name, session.results), session, assessment

    def _run(self, row: SessionRow, goal: str, results: list[Result]) -> Run:
        samples = cut(results, calls_among(results), self.longest_pause)
        scores = [result.scores for result in results if result.scores]
        return Run(
            goal,
            row.tenant,
            row.agent or row.state.service,
            row.state.service,
            [[Call.of(row.tenant, it) for it in calls] for _, calls in samples],
            [float(each["alignment"]) for each in scores if "alignment" in each],
            [float(each["drift"]) for each in scores if "drift" in each],
        )


@contextmanager
def recorded(settings: AgentDrift, requests: Iterable[Request]) -> Iterator[Recording]:
    """A scan with no rule. A later policy may match on what the settings' goals match on, or else on the service."""
    goals = [goal.model_copy(update={"trends": Trends()}) for goal in settings.goals]
    keeping = {
        "goals": goals or [Goal(name=SERVICE, match={SERVICE: ""})],  # Only attributes that a goal names are stored.
        "rules": _off_but(()),
        "results": "findings",
        "limits": settings.limits.model_copy(update={"session_events": sys.maxsize}),
    }
    keyring = Keyring(Ed25519PrivateKey.generate())  # Nothing that it signs is kept.
    with scanning(settings.model_copy(update=keeping), keyring) as scan:
        for _ in scan.run(requests):
            pass
        vault = scan.ledger.vault(keyring)
        with scan.ledger.transaction() as connection:
            yield Recording(settings, connection, vault)


def _off_but(kept: Collection[str]) -> dict[str, RuleSettings]:
    return {rule.name: RuleSettings(enabled=False) for rule in SESSION_RULES if rule.name not in kept}


def _destinations(session: Session) -> set[Destination] | None:
    calls = (step for step in session.timeline.steps if step.kind in (StepKind.CALL, StepKind.EXECUTION))
    found = [tool_call(call).destinations for call in calls if call.text]
    reported = (name for event in session.all_events() for name in (event.facts or {}).get("destination_ids", ()))
    found += map(reported_destinations, reported)
    return set().union(*found) if found else None
