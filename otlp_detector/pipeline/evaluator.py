"""Adds the events in a session's inbox, runs the rules, and publishes what changed."""

from hashlib import sha256

from sqlalchemy.exc import SQLAlchemyError

from otlp_detector.config.model import AgentDrift
from otlp_detector.correlation.identity import TenantIds, trace_of
from otlp_detector.correlation.inbox import Inbox
from otlp_detector.dialects.values import identifier
from otlp_detector.embedding import Models
from otlp_detector.evaluation.cache import Cached
from otlp_detector.evaluation.runner import failure
from otlp_detector.evaluation.session import Assessment, Session
from otlp_detector.injection.classifier import model_digest
from otlp_detector.model.events import Event
from otlp_detector.model.findings import Gap
from otlp_detector.model.state import Binding, Cause, Counts, SessionRow, Status
from otlp_detector.model.time import nanoseconds
from otlp_detector.pipeline.batch import Batch
from otlp_detector.pipeline.event_store import EventStore
from otlp_detector.policy.resolver import GoalResolver
from otlp_detector.policy.store import PolicyStore
from otlp_detector.records.publisher import RecordPublisher
from otlp_detector.storage.keyring import Vault
from otlp_detector.storage.packing import PartTable

EXPIRED = Gap(
    "session_expired",
    "The session went on past sessions::ttl, so its earlier steps no longer inform its later ones; raise the ttl.",
    error=True,
)
FULL = Gap(
    "session_full",
    "The session passed limits::session_events, so its earlier steps no longer inform its later ones.",
    error=True,
)
POLICY_CHANGED = Gap(
    "policy_changed",
    "The policy, goal or model changed during this session. Earlier findings stand, and the new policy now applies.",
    error=True,
)
DAMAGED = Gap(
    "ledger_damaged", "Stored events could not be read, and were not checked; check the database.", error=True
)

# A replay costs more as a session grows, so it is allowed less often: its share of a core stays the same.
_FREELY_REPLAYED_EVENTS, _PAUSE_PER_EVENT = 200, nanoseconds(0.01)

RecentEvents = dict[tuple[bytes, bytes], int]
"""When the reorder window ends, for each event that is still within it. Its findings wait until then."""


class SessionEvaluator:
    """Evaluates one session at a time. It keeps nothing between them."""

    def __init__(self, settings: AgentDrift, vault: Vault, models: Models, policies: PolicyStore) -> None:
        self._settings, self._vault, self._models, self._policies = settings, vault, models, policies
        self._window = nanoseconds(settings.sessions.reorder_window)
        self._model_digest = sha256(f"{models.digest}{model_digest()}".encode()).hexdigest()

    def new_session(self, row: SessionRow) -> Session:
        resolver = GoalResolver(self._policies.goals(row.tenant), row.goal if row.state.forgotten.events else None)
        return Session(row.tenant, resolver, self._models.embedder(row.tenant), self._vault.name)

    def receive(self, row: SessionRow, inbox: Inbox, publisher: RecordPublisher, batch: Batch) -> None:
        events, recent = self._unpack(row, inbox, publisher, batch.now)
        session = None
        try:
            cached = self._restore(row, batch)
            if (staying := self._transfer(row, cached.session, events, inbox, publisher, batch)) is not None:
                cached, events = self._restore(row, batch), staying
            session = cached.session
            new = session.add(events)
            batch.events.add(row, cached, new, batch.now)
            review = any(message.review or message.published for _, message in inbox)  # Findings may trail spans.
            if new or row.state.unjudged or (session.events and review):
                gaps = [EXPIRED] if row.status == Status.EXPIRED and row.state.position else []
                _reopen(row, inbox)
                if assessment := self._assess(row, session, len(new), batch):
                    self._publish(row, session, assessment, recent, publisher, gaps)
                    batch.evaluated.append((row, assessment))
                    if self._is_full(session):
                        publisher.fail(FULL)
                        erase_events(row, publisher, batch.events)
        except SQLAlchemyError:
            raise
        except Exception as error:  # The session starts afresh, so that one span cannot blind it for good.
            _reopen(row, inbox)
            if session:
                _describe(row, session)
            publisher.fail(failure("Evaluation", error))
            erase_events(row, publisher, batch.events)

    def _unpack(
        self, row: SessionRow, inbox: Inbox, publisher: RecordPublisher, now: int
    ) -> tuple[list[Event], RecentEvents]:
        events: list[Event] = []
        recent: RecentEvents = {}
        for arrived, message in inbox:
            unpacked = PartTable().unpack(message.packed) if message.packed else []
            events += unpacked
            for event in unpacked if arrived + self._window > now else ():
                recent.setdefault((event.trace, event.id), arrived + self._window)
            publisher.adopt(message.published or {})
        if any(message.damaged for _, message in inbox):
            _reopen(row, inbox)
            publisher.fail(DAMAGED)
        return events, recent

    def _restore(self, row: SessionRow, batch: Batch) -> Cached:
        """The session as it was last evaluated, from the cache or from its stored events."""
        cached, stored = batch.events.load(row)
        if cached.session.add(stored):
            assessment = self._evaluate(row, cached.session, batch.now)
            if assessment is None or row.state.unjudged or not self._as_recorded(row, assessment):
                cached.session.results = []  # The ledger's are of other events, or were measured against other terms.
        return cached

    def _transfer(
        self,
        row: SessionRow,
        session: Session,
        new: list[Event],
        inbox: Inbox,
        publisher: RecordPublisher,
        batch: Batch,
    ) -> list[Event] | None:
        """Pass on the traces that belong elsewhere. If any does, the session restarts with the events returned."""
        if not (leaving := dict(message.leaving for _, message in inbox if message.leaving)):
            return None
        state, events = row.state, session.all_events() + new
        trace_id = TenantIds(self._vault, row.tenant, self._settings.sessions).trace
        if not (gone := {trace for trace in set(map(trace_of, events)) if trace_id(trace) in leaving}):
            return None
        transfer = batch.transfers[row.tenant]
        transfer.arrived = max(transfer.arrived, state.touched, *(arrived for arrived, _ in inbox))
        transfer.events.extend(event for event in events if trace_of(event) in gone)
        for id in [id for id, published in state.published.items() if published.source in gone]:
            transfer.published[id] = state.published.pop(id)
        batch.events.erase(row)
        state.counts, state.held, state.closing, state.gaps = state.forgotten, [], [], []
        staying = [event for event in events if trace_of(event) not in gone]
        if not staying and not state.forgotten.events:
            publisher.supersede(leaving[trace_id(min(gone))])
            row.status, state.created = Status.SUPERSEDED, 0
        return staying

    def _assess(self, row: SessionRow, session: Session, new_events: int, batch: Batch) -> Assessment | None:
        """Run the rules. None means that they must wait for a replay."""
        state, embedding_seconds = row.state, self._models.seconds
        assessment = self._evaluate(row, session, batch.now)
        batch.output.count("embedding_seconds", self._models.seconds - embedding_seconds)
        batch.output.count("evaluated_events", new_events)
        batch.output.count("late_spans", new_events * (assessment is None or assessment.replayed))
        state.unjudged = assessment is None
        if assessment and assessment.replayed:
            state.next_replay = batch.now + (len(session.events) - _FREELY_REPLAYED_EVENTS) * _PAUSE_PER_EVENT
        return assessment

    def _publish(
        self,
        row: SessionRow,
        session: Session,
        assessment: Assessment,
        recent: RecentEvents,
        publisher: RecordPublisher,
        gaps: list[Gap],
    ) -> None:
        state = row.state
        if self._terms_changed(row, assessment):
            gaps = [*gaps, POLICY_CHANGED]
        if state.binding.policy and state.terms != assessment.terms:
            publisher.freeze()  # What was found under the old documents was true then.
        _describe(row, session)
        row.goal, state.binding = assessment.evaluation.compiled.goal.name, self._binding(assessment)
        state.terms, state.approvals = assessment.terms, assessment.approvals
        for gap in gaps:
            publisher.fail(gap)
        publisher.update(assessment, recent)

    def _is_full(self, session: Session) -> bool:
        return len(session.events) > self._settings.limits.session_events

    def _evaluate(self, row: SessionRow, session: Session, now: int) -> Assessment | None:
        documents = self._policies.documents_of(row.tenant, session.conversation or row.conversation)
        may_replay = row.state.next_replay <= now or self._is_full(session)
        return session.evaluate(documents, row.state.created, may_replay=may_replay)

    def _binding(self, assessment: Assessment) -> Binding:
        goal, context = assessment.evaluation.compiled, assessment.evaluation.context
        return Binding(goal.baseline, goal.digest, context.policy_digest, self._model_digest)

    def _as_recorded(self, row: SessionRow, assessment: Assessment) -> bool:
        return (row.state.binding, row.state.approvals) == (self._binding(assessment), assessment.approvals)

    def _terms_changed(self, row: SessionRow, assessment: Assessment) -> bool:
        """Whether the terms have changed. Finding that another goal applies is late evidence, and no change."""
        old, new = row.state.binding, self._binding(assessment)
        same_name = row.goal == assessment.evaluation.compiled.goal.name
        revised = old.goal != new.goal and (same_name or row.state.terms != assessment.terms)
        return bool(old.policy) and (revised or (old.policy, old.model) != (new.policy, new.model))


def erase_events(row: SessionRow, publisher: RecordPublisher, events: EventStore) -> None:
    """Destroy the session's stored events. What was found stands."""
    publisher.freeze()
    publisher.keep(row.state.gaps)
    events.erase(row)
    row.state.forgotten, row.state.created = row.state.counts, 0


def _reopen(row: SessionRow, inbox: Inbox) -> None:
    state, arrivals = row.state, [arrived for arrived, message in inbox if message.packed]
    state.created = state.created or min(arrivals, default=state.touched)
    state.touched = max([state.touched, *arrivals])
    row.status, state.superseded_by = Status.OPEN, None


def _describe(row: SessionRow, session: Session) -> None:
    state, before = row.state, row.state.forgotten
    state.counts = Counts(
        before.events + len(session.events),
        before.calls + session.tool_calls,
        before.steps + len(session.results),
    )
    row.ended = max(row.ended, session.ended) if before.events else session.ended
    if not (before.events and state.first.digest):
        row.conversation = identifier(session.conversation)
        row.agent = identifier(session.agent.agent) if session.agent else ""
        if first := session.first:
            row.started, state.service = first.start, first.service
            state.first = Cause(first.trace, first.span, first.start, first.digest)
