"""What each service's telemetry lets the detector check, found by scanning it."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from operator import attrgetter

from otlp_detector.config.model import AgentDrift
from otlp_detector.dialects.links import DUPLICATE
from otlp_detector.doctor.unread import Unread
from otlp_detector.evaluation.rule_set import rule_set
from otlp_detector.evaluation.session import Session
from otlp_detector.model.events import MODEL, Event, response_key
from otlp_detector.model.state import SessionRow
from otlp_detector.model.steps import StepKind
from otlp_detector.otlp.signals import Request
from otlp_detector.pipeline.scan import scanning
from otlp_detector.policy.store import PolicyStore
from otlp_detector.rules.base import Rule
from otlp_detector.rules.catalogue import SESSION_RULES
from otlp_detector.rules.names import RULE_NAMES

LINK_ADVICE = (
    "Turns cannot be linked, so a read in one and a send in the next go unnoticed. Set gen_ai.conversation.id or "
    "session.id on a span of each trace, or name your own attribute in attributes::session."
)
_RULES_FOR_ANY_SPAN = ("secret_in_telemetry",)  # Its evidence is made from any span that holds a credential.


class Link(StrEnum):
    """How a trace found its session."""

    ID = "by conversation id"
    RESPONSE = "by response id"
    HISTORY = "by repeated history"
    PAIRED = "by their action or login"
    FIRST = "with no id, starting a conversation"
    BROKEN = "with no id, repeating history that these files lack, or hold twice"
    NONE = "with no id and no messages, so unlinked"


class Readiness(StrEnum):
    """Whether a rule can run, from best to worst."""

    RUNS = "Run"
    NEEDS_CONTENT = "Need content"
    NEEDS_EVENTS = "Need events that these files lack, such as forensic ones"
    UNCONFIGURED = "Are off, or need a goal to configure them"


@dataclass
class ServiceDiagnosis:
    """What one service's sessions show."""

    conventions: set[str] = field(default_factory=set)
    sessions: int = 0
    tool_calls: int = 0
    links: Counter[Link] = field(default_factory=Counter)
    goals: set[str] = field(default_factory=set)
    rules: dict[str, Readiness] = field(default_factory=dict)  # The best that any session allows.
    advice: Counter[str] = field(default_factory=Counter)  # By the number of sessions that need it.
    joins: set[str] = field(default_factory=set)  # The services whose sessions it only takes part in.


@dataclass
class Diagnosis:
    """Each service that has agent telemetry, and what was not read."""

    other_spans: int  # These two have nothing to do with an agent.
    other_logs: int
    unread: list[str]
    services: dict[str, ServiceDiagnosis] = field(default_factory=lambda: defaultdict(ServiceDiagnosis))

    def add(self, row: SessionRow, session: Session, enabled_rules: list[type[Rule]]) -> None:
        events = sorted(session.events.values(), key=attrgetter("start"))
        service, links = self.services[row.state.service], Counter(_links(events))
        service.sessions += 1
        service.tool_calls += row.state.counts.calls
        service.links += links
        service.goals.add(row.goal)
        service.advice.update({gap.message for gap in (*row.state.gaps, *row.state.lasting_gaps)})
        service.advice.update([LINK_ADVICE] if links[Link.NONE] else [])
        for event in events:
            if event.kind:
                self.services[event.service].conventions.add(event.convention or "AIDEFEND evidence")
                self.services[event.service].joins |= {row.state.service} - {event.service}
        seen = {(step.kind, step.text is not None) for step in session.timeline.steps}
        for rule in SESSION_RULES:
            now = _readiness(rule, seen) if rule in enabled_rules else Readiness.UNCONFIGURED
            service.rules[rule.name] = min(now, service.rules.get(rule.name, now), key=list(Readiness).index)


def diagnose(requests: Iterable[Request], settings: AgentDrift) -> Diagnosis:
    with scanning(settings) as scan:
        unread = Unread(scan)
        deque(scan.run(unread.watch(requests)), maxlen=0)
        policies = PolicyStore(settings, RULE_NAMES)
        with scan.ledger.transaction() as connection:
            policies.refresh(connection, 0)
        diagnosis = Diagnosis(scan.other_spans, scan.other_logs, unread.in_words())
        for row, session in scan.sessions():
            goals = policies.goals(row.tenant)
            goal = next((each for each in goals.compiled if each.goal.name == row.goal), goals.unapproved)
            diagnosis.add(row, session, rule_set(goal, goals).rules)
    return diagnosis


def _links(events: list[Event]) -> Iterator[Link]:
    """One for each agent trace of a session. The events are in order of time."""
    link_keys = {key for event in events for key in event.link_keys}
    traces: dict[bytes, list[Event]] = {event.trace: [] for event in events if event.kind}
    for event in events:
        traces.get(event.trace, []).append(event)
    for position, trace in enumerate(traces.values()):
        model_calls = [event for event in trace if event.kind is MODEL]
        if named := next((event for event in trace if event.conversation), None):
            yield Link.RESPONSE if response_key(named.service, named.conversation) in link_keys else Link.ID
        elif any(call.parent_key.startswith(DUPLICATE) and call.parent_key in link_keys for call in model_calls):
            yield Link.RESPONSE
        elif position:
            yield Link.HISTORY if model_calls else Link.PAIRED
        elif model_calls and model_calls[0].parent_key and not model_calls[0].parent_key.startswith(DUPLICATE):
            yield Link.BROKEN
        else:
            yield Link.FIRST if any(part.text for call in model_calls for part in call.inputs) else Link.NONE


def _readiness(rule: type[Rule], seen: set[tuple[StepKind, bool]]) -> Readiness:
    """`seen` has each kind of step, with whether it had text."""
    watched = {kind for kind, _ in seen}.intersection(rule.watches)
    if rule.watches[0] is StepKind.EVIDENCE:
        can_run = StepKind.EVIDENCE in watched or rule.name in _RULES_FOR_ANY_SPAN
        return Readiness.RUNS if can_run else Readiness.NEEDS_EVENTS
    reads_text = rule.needs_content or {StepKind.CALL, StepKind.EVIDENCE} <= set(rule.watches)
    if any((kind, True) in seen or not reads_text for kind in watched):
        return Readiness.RUNS
    return Readiness.NEEDS_CONTENT if watched - {StepKind.EVIDENCE} else Readiness.NEEDS_EVENTS
