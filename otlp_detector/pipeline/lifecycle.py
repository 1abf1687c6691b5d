"""One session's turn: take in its letters, judge it, and let it go idle or expire when its time has come."""

from hashlib import sha256
from typing import NamedTuple

from msgspec import Struct, field
from sqlalchemy.exc import SQLAlchemyError

from otlp_detector.config.model import AgentDrift
from otlp_detector.dialects.events import Event
from otlp_detector.dialects.values import identifier
from otlp_detector.embedding import Models
from otlp_detector.ledger.packing import PartTable
from otlp_detector.pipeline import nanoseconds
from otlp_detector.pipeline.memory import Memory
from otlp_detector.provenance.model import model_digest
from otlp_detector.records.account import Account, Output
from otlp_detector.rules.base import Gap
from otlp_detector.sessions.evaluation import failure
from otlp_detector.sessions.grant import Grant
from otlp_detector.sessions.identity import Names, trace_of
from otlp_detector.sessions.router import Letter
from otlp_detector.sessions.session import Session, Verdict
from otlp_detector.sessions.state import Binding, Cause, Counts, Published, SessionRow, Status
from otlp_detector.trust.authority import Authority
from otlp_detector.trust.keyring import Vault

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


class Delivery(NamedTuple):
    arrived: int
    letter: Letter


_REVIEW = [Delivery(0, Letter(review=True))]


class Handover(Struct):
    """Events that belong to another session, with what has been reported of them."""

    events: list[Event] = field(default_factory=list)
    published: dict[str, Published] = field(default_factory=dict)
    arrived: int = 0


class Batch(Struct):
    """What the sessions of one transaction share."""

    now: int
    memory: Memory
    output: Output
    handovers: dict[str, Handover] = field(default_factory=dict)  # By tenant.
    judged: list[tuple[SessionRow, Verdict]] = field(default_factory=list)
    closed: list[SessionRow] = field(default_factory=list)


class Lifecycle:
    def __init__(self, settings: AgentDrift, vault: Vault, models: Models, authority: Authority) -> None:
        self.window = nanoseconds(settings.sessions.reorder_window)
        self.idle_timeout = nanoseconds(settings.sessions.idle_timeout)
        self._ttl = nanoseconds(settings.sessions.ttl)
        self._retention = nanoseconds(settings.sessions.retention)
        self._settings, self._vault, self._models = settings, vault, models
        self._authority = authority
        self._model_digest = sha256(f"{models.digest}{model_digest()}".encode()).hexdigest()

    def blank(self, row: SessionRow) -> Session:
        grant = Grant(self._authority.goals(row.tenant), row.goal if row.state.forgotten.events else None)
        return Session(row.tenant, grant, self._models.embedder(row.tenant), self._vault.name)

    def advance(self, row: SessionRow, mail: list[Delivery], batch: Batch) -> None:
        state, account = row.state, Account(row, batch.output)
        if state.closing and not mail and state.touched + self.idle_timeout <= batch.now:
            mail = _REVIEW  # Missing evidence may have reached its store since.
        elif state.unjudged and not mail and state.next_replay <= batch.now:
            mail = _REVIEW
        if mail:
            self._expire(row, account, batch, max(arrived for arrived, _ in mail))
            self._receive(row, mail, account, batch)
        if state.held and state.held_until <= batch.now and not state.unjudged:
            account.release()
        if state.touched + self.idle_timeout <= batch.now:
            self._close(row, account, batch)
        self._expire(row, account, batch, batch.now)
        wakes = [state.created + self._ttl] if state.chunks else []
        if row.status == Status.OPEN:
            wakes.append(state.touched + self.idle_timeout)
        if state.unjudged or state.held:
            wakes.append(state.next_replay if state.unjudged else state.held_until)
        row.wake = min(wakes, default=state.touched + (self._retention if state.position else 0))

    def _close(self, row: SessionRow, account: Account, batch: Batch) -> None:
        if row.state.unjudged:
            row.state.next_replay = 0
            self._receive(row, _REVIEW, account, batch)
        if row.status == Status.OPEN:
            if row.state.first.digest or row.state.lasting_gaps:  # Spans that only name a session are no agent's.
                account.close()
                batch.closed.append(row)
            row.status = Status.IDLE if row.state.chunks else Status.EXPIRED
            batch.memory.release(row)

    def _expire(self, row: SessionRow, account: Account, batch: Batch, now: int) -> None:
        if row.state.chunks and row.state.created + self._ttl <= now:
            self._close(row, account, batch)
            self._forget(row, account, batch.memory)
            row.status = Status.EXPIRED

    def _forget(self, row: SessionRow, account: Account, memory: Memory) -> None:
        account.freeze()
        account.keep(row.state.gaps)
        memory.erase(row)
        row.state.forgotten, row.state.created = row.state.counts, 0

    def _receive(self, row: SessionRow, mail: list[Delivery], account: Account, batch: Batch) -> None:
        state, session = row.state, None
        events: list[Event] = []
        young: dict[tuple[bytes, bytes], int] = {}
        for arrived, letter in mail:
            unpacked = PartTable().unpack(letter.packed) if letter.packed else []
            events += unpacked
            for event in unpacked if arrived + self.window > batch.now else ():
                young.setdefault((event.trace, event.id), arrived + self.window)
            state.published.update(letter.published or {})
        if any(letter.damaged for _, letter in mail):
            self._touch(row, mail)
            account.fail(DAMAGED)
        try:
            cached, stored = batch.memory.recall(row)
            session = cached.session
            if session.add(stored):
                recalled = self._evaluate(row, session, batch.now)
                if recalled is None or state.unjudged or self._rebound(row, recalled):
                    session.results = []  # The ledger's are of other events, or were measured against something else.
            if any(letter.leaving for _, letter in mail):
                events, departed = self._hand_over(row, session, events, mail, account, batch)
                if departed:
                    cached, _ = batch.memory.recall(row)
                    session = cached.session
            new = session.add(events)
            batch.memory.keep(row, cached, new, batch.now)
            if new or state.unjudged or (session.events and any(letter.review for _, letter in mail)):
                self._judge(row, session, mail, young, account, batch, len(new))
        except SQLAlchemyError:
            raise
        except Exception as error:  # The session starts afresh, so that one span cannot blind it for good.
            self._touch(row, mail)
            if session:
                self._describe(row, session)
            account.fail(failure("Evaluation", error))
            self._forget(row, account, batch.memory)

    def _judge(
        self,
        row: SessionRow,
        session: Session,
        mail: list[Delivery],
        young: dict[tuple[bytes, bytes], int],
        account: Account,
        batch: Batch,
        new: int,
    ) -> None:
        state = row.state
        faults = [EXPIRED] * (row.status == Status.EXPIRED and state.position > 0)
        self._touch(row, mail)
        embedded = self._models.seconds
        verdict = self._evaluate(row, session, batch.now)
        batch.output.count("embedding_seconds", self._models.seconds - embedded)
        batch.output.count("evaluated_events", new)
        batch.output.count("late_spans", new * (verdict is None or verdict.replayed))
        state.unjudged = verdict is None
        if verdict is None:
            state.next_replay = max(state.next_replay, state.touched + self.window)
            return
        if verdict.replayed:
            state.next_replay = batch.now + (len(session.events) - _FREELY_REPLAYED_EVENTS) * _PAUSE_PER_EVENT
        faults += [POLICY_CHANGED] * self._rebound(row, verdict)
        if (
            state.binding.policy and state.terms != verdict.terms
        ):  # What was found under the old documents was true then.
            account.freeze()
        self._describe(row, session)
        row.goal, state.binding = verdict.evaluation.mandate.goal.name, self._binding(verdict)
        state.terms = verdict.terms
        for gap in faults:
            account.fail(gap)
        account.update(verdict, young)
        batch.judged.append((row, verdict))
        if self._is_full(session):
            account.fail(FULL)
            self._forget(row, account, batch.memory)

    def _is_full(self, session: Session) -> bool:
        return len(session.events) > self._settings.limits.session_events

    def _evaluate(self, row: SessionRow, session: Session, now: int) -> Verdict | None:
        papers = self._authority.papers_of(row.tenant, session.conversation or row.conversation)
        may_replay = row.state.next_replay <= now or self._is_full(session)
        return session.evaluate(papers, row.state.created, may_replay=may_replay)

    def _binding(self, verdict: Verdict) -> Binding:
        mandate, context = verdict.evaluation.mandate, verdict.evaluation.context
        return Binding(mandate.baseline, mandate.digest, context.policy_digest, self._model_digest)

    def _rebound(self, row: SessionRow, verdict: Verdict) -> bool:
        """Whether the terms have changed. Finding that another goal applies is late evidence, and no change."""
        old, new = row.state.binding, self._binding(verdict)
        same_name = row.goal == verdict.evaluation.mandate.goal.name
        revised = old.goal != new.goal and (same_name or row.state.terms != verdict.terms)
        return bool(old.policy) and (revised or (old.policy, old.model) != (new.policy, new.model))

    def _touch(self, row: SessionRow, mail: list[Delivery]) -> None:
        state, arrivals = row.state, [arrived for arrived, letter in mail if letter.packed]
        state.created = state.created or min(arrivals, default=state.touched)
        state.touched = max([state.touched, *arrivals])
        row.status, state.superseded_by = Status.OPEN, None

    def _describe(self, row: SessionRow, session: Session) -> None:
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

    def _hand_over(
        self,
        row: SessionRow,
        session: Session,
        arriving: list[Event],
        mail: list[Delivery],
        account: Account,
        batch: Batch,
    ) -> tuple[list[Event], bool]:
        """Send on the traces that have left. Returns the events to add, and whether the session starts over."""
        state, names = row.state, Names(self._vault, row.tenant, self._settings.sessions)
        leaving = dict(letter.leaving for _, letter in mail if letter.leaving)
        events = session.all_events() + arriving
        gone = {source for source in set(map(trace_of, events)) if names.trace(source) in leaving}
        if not gone:
            return arriving, False
        handover = batch.handovers.setdefault(row.tenant, Handover())
        handover.arrived = max(handover.arrived, state.touched, *(arrived for arrived, _ in mail))
        handover.events.extend(event for event in events if trace_of(event) in gone)
        for id in [id for id, told in state.published.items() if told.source in gone]:
            handover.published[id] = state.published.pop(id)
        batch.memory.erase(row)
        state.counts, state.held, state.closing, state.gaps = state.forgotten, [], [], []
        staying = [event for event in events if trace_of(event) not in gone]
        if not staying and not state.forgotten.events:
            account.supersede(leaving[names.trace(min(gone))])
            row.status, state.created = Status.SUPERSEDED, 0
        return staying, True
