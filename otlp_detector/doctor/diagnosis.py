"""What each service's telemetry lets the detector check. It routes spans as `serve` does, but needs no model."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from operator import attrgetter
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from sqlalchemy import Connection, select

from otlp_detector.config.model import AgentDrift
from otlp_detector.correlation.inbox import open_message
from otlp_detector.evaluation.rule_set import RuleSet
from otlp_detector.model.events import Event, EventKind, response_key
from otlp_detector.model.steps import StepKind
from otlp_detector.otlp.signals import Request
from otlp_detector.pipeline.stages import Pipeline
from otlp_detector.policy.goals import Goals
from otlp_detector.policy.store import PolicyStore
from otlp_detector.receiver.callers import Caller
from otlp_detector.rules.base import Rule
from otlp_detector.rules.catalogue import RULES, SESSION_RULES
from otlp_detector.storage.database import Ledger
from otlp_detector.storage.keyring import Keyring, Vault
from otlp_detector.storage.packing import PartTable
from otlp_detector.storage.tables import inbox, logged_calls, traces
from otlp_detector.timeline import Timeline


class Link(StrEnum):
    ID = "by conversation id"
    RESPONSE = "by response id"
    HISTORY = "by repeated history"
    PAIRED = "by their action or login"
    FIRST = "with no id, starting a conversation"
    BROKEN = "with no id, repeating history that these files lack, or hold twice"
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


class _Trace(NamedTuple):
    events: list[Event]
    wants: bool  # It continues something,
    follows: bool  # and that was found.
    offers_history: bool


_FED_BY_READER = ("secret_in_telemetry",)  # Its evidence is made from any span that holds a credential.
LINK_ADVICE = (
    "Turns cannot be linked, so a read in one and a send in the next go unnoticed. Set gen_ai.conversation.id or "
    "session.id on a span of each trace, or name your own attribute in attributes::session."
)


def diagnose(requests: Iterable[Request], settings: AgentDrift) -> Diagnosis:
    diagnosis, authority, keyring = Diagnosis(), PolicyStore(settings, RULES), Keyring(Ed25519PrivateKey.generate())
    with Ledger.temporary() as ledger:
        ledger.prepare(keyring)
        vault = ledger.vault(keyring)
        pipeline, owner = Pipeline(settings, ledger, keyring, [], offline=True), Caller(may_set_tenant=True)
        pipeline.documents.load_files(0, strict=True)
        shares = [share for request in requests for share in pipeline.read(request, owner, 0)]
        pipeline.route(shares, 0)  # All at once, so that each trace is one letter.
        with ledger.transaction() as connection:
            authority.refresh(connection, 0)
            sessions = _routed(connection, vault)
    for _, reading in shares:
        diagnosis.rejected.update(reading.rejected)
        diagnosis.passed += len(reading.passed)
    for (tenant, _), own in sessions.items():
        own.sort(key=lambda trace: _first(trace.events).start)
        events = [event for trace in own for event in trace.events]
        offered = {key for event in events for key in event.link_keys}
        for trace in own:
            diagnosis.services[_first(trace.events).service].links[_link(trace, offered)] += 1
        _examine(events, diagnosis, authority.goals(tenant))
    return diagnosis


def _routed(connection: Connection, vault: Vault) -> dict[tuple[str, int], list[_Trace]]:
    """Agents' traces, by tenant and session."""
    logged = set(connection.scalars(select(logged_calls.c.trace).where(logged_calls.c.offer.is_not(None))))
    letters = select(inbox, traces.c.wants, traces.c.follows).join(traces, traces.c.id == inbox.c.trace)
    sessions = defaultdict(list)
    for row in connection.execute(letters.order_by(inbox.c.id)):
        packed = open_message(vault, row.tenant, row.letter).packed
        distinct = {event.id: event for event in PartTable().unpack(packed)} if packed else {}
        if any(event.kind for event in distinct.values()):
            events = sorted(distinct.values(), key=attrgetter("start"))
            offers = row.trace in logged or any(key.startswith("history") for each in events for key in each.link_keys)
            sessions[row.tenant, row.session].append(_Trace(events, bool(row.wants), bool(row.follows), offers))
    return sessions


def _first(events: list[Event]) -> Event:
    return next(event for event in events if event.kind)


def _link(trace: _Trace, offered: set[str]) -> Link:
    if named := next((event for event in trace.events if event.conversation), None):
        return Link.RESPONSE if response_key(named.service, named.conversation) in offered else Link.ID
    if not any(event.kind is EventKind.MODEL for event in trace.events):
        return Link.PAIRED if trace.follows else Link.NONE
    if trace.wants:
        return Link.HISTORY if trace.follows else Link.BROKEN
    return Link.FIRST if trace.offers_history else Link.NONE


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
    fits = (goals.first_match(event.labels) for event in events if event.digest)
    compiled = next((goals.compiled[fit] for fit in fits if fit is not None), goals.unapproved)
    service.goals.add(compiled.goal.name)
    enabled = RuleSet(compiled.goal, goals.policy).rules
    seen = {(step.kind, step.text is not None) for step in timeline.steps}
    for rule in SESSION_RULES:
        now = _readiness(rule, seen) if rule in enabled else Readiness.UNCONFIGURED
        service.rules[rule.name] = min(now, service.rules.get(rule.name, now), key=list(Readiness).index)


def _readiness(rule: type[Rule], seen: set[tuple[StepKind, bool]]) -> Readiness:
    kinds = {kind for kind, _ in seen}
    if rule.watches[0] is StepKind.EVIDENCE:
        return Readiness.RUNS if StepKind.EVIDENCE in kinds or rule.name in _FED_BY_READER else Readiness.UNFED
    if rule.needs_content or {StepKind.CALL, StepKind.EVIDENCE} <= set(rule.watches):  # The latter read arguments.
        if any((kind, True) in seen for kind in rule.watches):
            return Readiness.RUNS
        return Readiness.BLIND if kinds.intersection(rule.watches) - {StepKind.EVIDENCE} else Readiness.UNFED
    return Readiness.RUNS if kinds.intersection(rule.watches) else Readiness.UNFED
