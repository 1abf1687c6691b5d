"""What each service's telemetry lets the detector check. It judges nothing, so it needs no model and no ledger."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from otlp_detector.config.model import AgentDrift
from otlp_detector.dialects.events import Event, EventKind, Reading, response_key
from otlp_detector.dialects.links import link_logged
from otlp_detector.rules import all_rules
from otlp_detector.rules.base import Rule
from otlp_detector.sessions.goals import Goals, Mandate
from otlp_detector.sessions.identity import trace_of
from otlp_detector.sessions.steps import StepKind
from otlp_detector.sessions.timeline import Timeline


class Link(StrEnum):
    ID = "by conversation id"
    RESPONSE = "by response id"
    HISTORY = "by repeated history"
    FIRST = "with no id, starting a conversation"
    BROKEN = "with no id, repeating history that these files lack"
    NONE = "with no id and no messages, so unlinked"


class Readiness(StrEnum):
    RUNS = "Run"
    BLIND = "Need content"
    UNFED = "Need events that these files lack, such as forensic ones"
    UNCONFIGURED = "Are off, or need a goal to configure them"


@dataclass
class Service:
    conventions: set[str] = field(default_factory=set)
    sessions: int = 0
    tool_calls: int = 0
    links: Counter[Link] = field(default_factory=Counter)
    goals: set[str] = field(default_factory=set)
    rules: dict[str, Readiness] = field(default_factory=dict)  # The best that any session allows.
    advice: Counter[str] = field(default_factory=Counter)  # By the number of sessions that need it.
    tools_of: set[str] = field(default_factory=set)  # The services whose sessions it only takes part in.


@dataclass
class Diagnosis:
    services: dict[str, Service] = field(default_factory=lambda: defaultdict(Service))
    passed: int = 0  # Spans of no known convention.
    rejected: Counter[str] = field(default_factory=Counter)


_FED_BY_READER = ("secret_in_telemetry",)  # Its evidence is made from any span that holds a credential.
LINK_ADVICE = (
    "Turns cannot be linked, so a read in one and a send in the next go unnoticed. Set gen_ai.conversation.id or "
    "session.id on a span of each trace, or name your own attribute in attributes::session."
)


def diagnose(readings: Iterable[Reading], settings: AgentDrift) -> Diagnosis:
    diagnosis, goals = Diagnosis(), Goals(settings)
    traces: dict[bytes, dict[bytes, Event]] = defaultdict(dict)
    for reading in readings:
        diagnosis.rejected.update(reading.rejected)
        diagnosis.passed += len(reading.passed)
        for event in (*reading.events, *(Event(EventKind.OTHER, *ids, id=ids[1]) for ids in reading.passed)):
            traces[trace_of(event)].setdefault(event.id, event)
    ordered = [sorted(events.values(), key=lambda event: event.start) for events in traces.values()]
    agents = sorted(
        (events for events in ordered if any(event.kind for event in events)), key=lambda e: _first(e).start
    )
    for events in agents:
        link_logged(events, "" if settings.sessions.join_services else _first(events).service)
    for events in _sessions(agents, diagnosis):
        _examine(events, diagnosis, goals)
    return diagnosis


def _first(events: list[Event]) -> Event:
    return next(event for event in events if event.kind)


def _sessions(traces: list[list[Event]], diagnosis: Diagnosis) -> Iterable[list[Event]]:
    """Traces in the order in which they began, so that each need only look back."""
    sessions: dict[object, list[Event]] = defaultdict(list)
    offered: dict[str, object] = {}
    for events in traces:
        first = _first(events)
        named = next((event for event in events if event.conversation), None)
        asking = next((event for event in events if event.kind is EventKind.MODEL and event.inputs), None)
        session: object = trace_of(first)
        if named:
            key = response_key(named.service, named.conversation)
            link = Link.RESPONSE if key in offered or any(key in event.offers for event in events) else Link.ID
            session = offered.get(key, (named.service, named.conversation))
        elif asking and asking.wants:
            link = Link.HISTORY if asking.wants in offered else Link.BROKEN
            session = offered.get(asking.wants, session)
        else:
            link = Link.FIRST if any(key.startswith("history") for e in events for key in e.offers) else Link.NONE
        diagnosis.services[first.service].links[link] += 1
        offered.update((key, session) for event in events for key in event.offers)
        sessions[session] += events
    return sessions.values()


def _examine(events: list[Event], diagnosis: Diagnosis, goals: Goals) -> None:
    name = _first(events).service
    service, timeline = diagnosis.services[name], Timeline()
    timeline.add(events)
    service.sessions += 1
    service.tool_calls += timeline.tool_calls
    service.advice.update(gap.message for gap in timeline.gaps())
    if service.links[Link.NONE]:
        service.advice[LINK_ADVICE] = min(service.links[Link.NONE], service.sessions)
    for event in events:
        if event.kind:
            diagnosis.services[event.service].conventions.add(event.convention or "AIDEFEND evidence")
            diagnosis.services[event.service].tools_of |= {name} - {event.service}
    fits = (goals.first_fit(event.labels) for event in events if event.digest)
    mandate = next((goals.mandates[fit] for fit in fits if fit is not None), goals.unapproved)
    service.goals.add(mandate.goal.name)
    seen = {(step.kind, step.text is not None) for step in timeline.steps}
    for rule in all_rules().values():
        now = _readiness(rule, mandate, seen)
        service.rules[rule.name] = min(now, service.rules.get(rule.name, now), key=list(Readiness).index)


def _readiness(rule: type[Rule], mandate: Mandate, seen: set[tuple[StepKind, bool]]) -> Readiness:
    if not any(rule in watchers for watchers in mandate.watchers.values()):
        return Readiness.UNCONFIGURED
    kinds = {kind for kind, _ in seen}
    if rule.watches[0] is StepKind.EVIDENCE:
        return Readiness.RUNS if StepKind.EVIDENCE in kinds or rule.name in _FED_BY_READER else Readiness.UNFED
    if rule.needs_content or {StepKind.CALL, StepKind.EVIDENCE} <= set(rule.watches):  # The latter read arguments.
        if any((kind, True) in seen for kind in rule.watches):
            return Readiness.RUNS
        return Readiness.BLIND if kinds.intersection(rule.watches) - {StepKind.EVIDENCE} else Readiness.UNFED
    return Readiness.RUNS if kinds.intersection(rule.watches) else Readiness.UNFED
