"""One session's turn: add the events in its letters, run the rules, and have its account report what changed."""

from hashlib import sha256

from sqlalchemy.exc import SQLAlchemyError

from otlp_detector.config.model import AgentDrift
from otlp_detector.correlation.identity import Names
from otlp_detector.dialects.values import identifier
from otlp_detector.embedding import Models
from otlp_detector.evaluation.runner import failure
from otlp_detector.evaluation.session import Assessment, Session
from otlp_detector.injection.classifier import model_digest
from otlp_detector.model.events import Event
from otlp_detector.model.findings import Gap
from otlp_detector.model.state import Binding, Cause, Counts, SessionRow, Status
from otlp_detector.model.time import nanoseconds
from otlp_detector.pipeline.batch import Batch, Delivery
from otlp_detector.pipeline.event_store import EventStore
from otlp_detector.pipeline.transfer import hand_over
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
    "ledger_damaged", "Stored events could not be read, and were not checked; see to the database.", error=True
)

# A replay costs more as a session grows, so it is allowed less often: its share of a core stays the same.
_FREELY_REPLAYED_EVENTS, _PAUSE_PER_EVENT = 200, nanoseconds(0.01)


class SessionEvaluator:
    def __init__(self, settings: AgentDrift, vault: Vault, models: Models, authority: PolicyStore) -> None:
        self._settings, self._vault, self._models, self._authority = settings, vault, models, authority
        self._window = nanoseconds(settings.sessions.reorder_window)
        self._model_digest = sha256(f"{models.digest}{model_digest()}".encode()).hexdigest()

    def blank(self, row: SessionRow) -> Session:
        grant = GoalResolver(self._authority.goals(row.tenant), row.goal if row.state.forgotten.events else None)
        return Session(row.tenant, grant, self._models.embedder(row.tenant), self._vault.name)

    def receive(self, row: SessionRow, mail: list[Delivery], account: RecordPublisher, batch: Batch) -> None:
        state, session = row.state, None
        events: list[Event] = []
        young: dict[tuple[bytes, bytes], int] = {}
        for arrived, letter in mail:
            unpacked = PartTable().unpack(letter.packed) if letter.packed else []
            events += unpacked
            for event in unpacked if arrived + self._window > batch.now else ():
                young.setdefault((event.trace, event.id), arrived + self._window)
            for id, told in (letter.published or {}).items():
                state.published.setdefault(id, told)
        if any(letter.damaged for _, letter in mail):
            _touch(row, mail)
            account.fail(DAMAGED)
        try:
            cached, stored = batch.memory.recall(row)
            session = cached.session
            if session.add(stored):
                recalled = self._evaluate(row, session, batch.now)
                if recalled is None or state.unjudged or not self._as_recorded(row, recalled):
                    session.results = []  # The ledger's are of other events, or were measured against something else.
            if any(letter.leaving for _, letter in mail):
                names = Names(self._vault, row.tenant, self._settings.sessions)
                if (staying := hand_over(row, session.all_events() + events, mail, names, account, batch)) is not None:
                    cached, _ = batch.memory.recall(row)
                    session, events = cached.session, staying
            new = session.add(events)
            batch.memory.keep(row, cached, new, batch.now)
            review = any(letter.review or letter.published for _, letter in mail)  # Findings may trail their spans.
            if new or state.unjudged or (session.events and review):
                self._give_verdict(row, session, mail, young, account, batch, len(new))
        except SQLAlchemyError:
            raise
        except Exception as error:  # The session starts afresh, so that one span cannot blind it for good.
            _touch(row, mail)
            if session:
                _describe(row, session)
            account.fail(failure("Evaluation", error))
            forget(row, account, batch.memory)

    def _give_verdict(
        self,
        row: SessionRow,
        session: Session,
        mail: list[Delivery],
        young: dict[tuple[bytes, bytes], int],
        account: RecordPublisher,
        batch: Batch,
        new: int,
    ) -> None:
        state = row.state
        faults = [EXPIRED] * (row.status == Status.EXPIRED and state.position > 0)
        _touch(row, mail)
        embedded = self._models.seconds
        verdict = self._evaluate(row, session, batch.now)
        batch.output.count("embedding_seconds", self._models.seconds - embedded)
        batch.output.count("evaluated_events", new)
        batch.output.count("late_spans", new * (verdict is None or verdict.replayed))
        state.unjudged = verdict is None
        if verdict is None:
            return
        if verdict.replayed:
            state.next_replay = batch.now + (len(session.events) - _FREELY_REPLAYED_EVENTS) * _PAUSE_PER_EVENT
        faults += [POLICY_CHANGED] * self._rebound(row, verdict)
        if state.binding.policy and state.terms != verdict.terms:
            account.freeze()  # What was found under the old documents was true then.
        _describe(row, session)
        row.goal, state.binding = verdict.evaluation.compiled.goal.name, self._binding(verdict)
        state.terms, state.approvals = verdict.terms, verdict.approvals
        for gap in faults:
            account.fail(gap)
        account.update(verdict, young)
        batch.judged.append((row, verdict))
        if self._is_full(session):
            account.fail(FULL)
            forget(row, account, batch.memory)

    def _is_full(self, session: Session) -> bool:
        return len(session.events) > self._settings.limits.session_events

    def _evaluate(self, row: SessionRow, session: Session, now: int) -> Assessment | None:
        papers = self._authority.documents_of(row.tenant, session.conversation or row.conversation)
        may_replay = row.state.next_replay <= now or self._is_full(session)
        return session.evaluate(papers, row.state.created, may_replay=may_replay)

    def _binding(self, verdict: Assessment) -> Binding:
        mandate, context = verdict.evaluation.compiled, verdict.evaluation.context
        return Binding(mandate.baseline, mandate.digest, context.policy_digest, self._model_digest)

    def _as_recorded(self, row: SessionRow, verdict: Assessment) -> bool:
        return (row.state.binding, row.state.approvals) == (self._binding(verdict), verdict.approvals)

    def _rebound(self, row: SessionRow, verdict: Assessment) -> bool:
        """Whether the terms have changed. Finding that another goal applies is late evidence, and no change."""
        old, new = row.state.binding, self._binding(verdict)
        same_name = row.goal == verdict.evaluation.compiled.goal.name
        revised = old.goal != new.goal and (same_name or row.state.terms != verdict.terms)
        return bool(old.policy) and (revised or (old.policy, old.model) != (new.policy, new.model))


def forget(row: SessionRow, account: RecordPublisher, memory: EventStore) -> None:
    """Destroy the session's stored events. What was found stands."""
    account.freeze()
    account.keep(row.state.gaps)
    memory.erase(row)
    row.state.forgotten, row.state.created = row.state.counts, 0


def _touch(row: SessionRow, mail: list[Delivery]) -> None:
    state, arrivals = row.state, [arrived for arrived, letter in mail if letter.packed]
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
