"""Adds the events in a session's inbox, runs the rules, and publishes what changed."""

from collections.abc import Callable, Sequence
from typing import Any

from otlp_detector.correlation.identity import TenantIds, trace_of
from otlp_detector.correlation.inbox import Inbox
from otlp_detector.dialects.values import identifier
from otlp_detector.evaluation.cache import Cached
from otlp_detector.evaluation.session import Assessment, Session
from otlp_detector.incidents.grouping import SessionGrouper
from otlp_detector.model.events import Event
from otlp_detector.model.findings import Gap
from otlp_detector.model.state import Binding, Cause, Counts, SessionRow, Status, with_names
from otlp_detector.model.time import nanoseconds
from otlp_detector.pipeline.batch import Batch
from otlp_detector.pipeline.recovery import event_number
from otlp_detector.pipeline.repair import abandon_chunks
from otlp_detector.policy.bodies import Verified
from otlp_detector.records.publisher import RecordPublisher
from otlp_detector.rules.shared.activity import Activity
from otlp_detector.storage.packing import Packed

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
SKIPPED = Gap(
    "processing_failed",
    "A span or log record made the detector fail, crash or stall, and was set aside unchecked; please report it.",
    error=True,
)

MAX_SINGLE_EVENTS = 1000  # Each may cost a replay.
# Late events replay their session at once, until that has taken more than a share of a core for some time.
_REPLAY_SHARE, _REPLAY_BURST = 0.1, nanoseconds(60)

RecentEvents = dict[tuple[bytes, bytes], int]
"""When the reorder window ends, for each event that is still within it. Its findings wait until then."""


class SessionEvaluator:
    """Evaluates one session within a batch."""

    def __init__(self, row: SessionRow, batch: Batch) -> None:
        self._row, self._state, self._batch = row, row.state, batch
        self._caution = batch.recovery.cautions.get(row.id)
        self.publisher = RecordPublisher(row, batch.output)

    def receive(self, inbox: Inbox) -> None:
        row, store = self._row, self._batch.events
        cached, stored = store.load(row)
        # A message is packed and encrypted just as a first chunk is, so it can be stored as it came.
        first_chunk = inbox[0][1].sealed if len(inbox) == 1 and not (row.state.chunks or self._caution) else b""
        parts = cached.session.parts
        events, recent = self._unpack(inbox, parts.unpack if first_chunk else parts.unpack_alone)
        if self._caution or cached.chunks < row.state.chunks:
            events = self._start_over(cached, stored, events, inbox)
            cached, _ = store.load(row)
        elif stored:
            self._restore(cached.session, stored)
        if self._batch.moves and (staying := self._transfer(cached.session, events, inbox)) is not None:
            (cached, _), events = store.load(row), staying
        session = cached.session
        new = self._add_one_by_one(session, events) if self._caution else session.add(events)
        if first_chunk:
            store.add_chunk(row, cached, first_chunk)
        else:
            store.add(row, cached, new)
        if new or row.state.awaits_replay or (session.events and _asks_for_review(inbox)):
            gaps = [EXPIRED] if row.status == Status.EXPIRED and row.state.position else []
            self._reopen(inbox)
            if assessment := self._assess(session, len(new)):
                self._publish(session, assessment, recent, gaps)
        if self._caution and self._caution.without_storing:
            self.erase_events()
        elif cached.epoch == row.state.epoch:  # Its events were not erased. Only now is its size known.
            store.cache.put(row.id, cached, self._batch.now)

    def set_aside(self, inbox: Inbox) -> Inbox:
        """Give up the stored or new events with which this session failed. Returns what is left of its inbox."""
        if self._caution and self._caution.without_stored:
            abandon_chunks(self._batch.events.connection, self._row)
            self._fail(DAMAGED, inbox)
            self.erase_events()
        if self._caution and self._caution.without_new:
            self._fail(SKIPPED, inbox, [event for _, it in inbox if it.packed for event in it.packed.events])
            return []
        return inbox

    def erase_events(self) -> None:
        """Destroy the session's stored events. What was found stands."""
        self.publisher.freeze()
        self.publisher.keep(self._state.gaps)
        self._batch.events.erase(self._row)
        self._state.forgotten, self._state.created = self._state.counts, 0

    def _unpack(self, inbox: Inbox, unpack: Callable[[Packed], list[Event]]) -> tuple[list[Event], RecentEvents]:
        events: list[Event] = []
        recent: RecentEvents = {}
        is_damaged = False
        for arrived, message in inbox:
            unpacked = unpack(message.packed) if message.packed else []
            events += unpacked
            for event in unpacked if (until := arrived + self._batch.window) > self._batch.now else ():
                recent.setdefault((event.trace, event.id), until)
            if message.published:
                self.publisher.adopt(message.published)
            is_damaged |= message.damaged
        if is_damaged:
            self._fail(DAMAGED, inbox)
        return events, recent

    def _restore(self, session: Session, stored: list[Event]) -> None:
        """Bring the session to where it was last evaluated, if the cache did not have it there."""
        if session.add(stored):
            state, again = self._state, self._evaluate(session)
            unchanged = again and (state.binding, state.approvals) == (self._binding(again), again.approvals)
            if state.awaits_replay or not unchanged:
                session.results = []  # The ledger's are of other events, or were measured against another policy.

    def _start_over(self, cached: Cached, stored: list[Event], new: list[Event], inbox: Inbox) -> list[Event]:
        """After damage or a failure. Returns all the events that the session keeps, which are then stored again."""
        events, skip = cached.session.all_events() + stored + new, self._caution.skipped if self._caution else ()
        if cached.chunks < self._state.chunks:
            self._fail(DAMAGED, inbox)
        if skipped := [event for event in events if event_number(event) in skip]:
            self._fail(SKIPPED, inbox, skipped)
        self._batch.events.erase(self._row)
        return [event for event in events if event_number(event) not in skip]

    def _add_one_by_one(self, session: Session, events: list[Event]) -> list[Event]:
        """So that a failure, even a crash or a stall, points at its event."""
        progress, new = self._batch.recovery.progress, session.add(events[:-MAX_SINGLE_EVENTS])
        session.evaluate(self._documents(session), self._state.created)
        for event in events[-MAX_SINGLE_EVENTS:]:
            progress.move_to(self._row.id, event_number(event))
            new += session.add([event])
            session.evaluate(self._documents(session), self._state.created)
        progress.move_to(self._row.id)
        session.results = []  # None of them has been published yet.
        return new

    def _fail(self, gap: Gap, inbox: Inbox, lost: Sequence[Event] = ()) -> None:
        row, state = self._row, self._state
        if lost and not state.first.digest:  # Nothing else will say which session this is.
            first = min(lost, key=lambda event: event.start)
            row.conversation, row.agent = identifier(max(it.conversation for it in lost)), identifier(first.agent)
            row.started, row.ended, state.service = first.start, first.end, first.service
            state.first = Cause(first.trace, first.span, first.start, first.digest)
        self._reopen(inbox)
        self.publisher.fail(gap)

    def _transfer(self, session: Session, new: list[Event], inbox: Inbox) -> list[Event] | None:
        """Pass on the traces that belong elsewhere. If any does, the session restarts with the events returned."""
        if not (leaving := dict(message.leaving for _, message in inbox if message.leaving)):
            return None
        row, state, batch, events = self._row, self._state, self._batch, session.all_events() + new
        trace_id = TenantIds(batch.events.data_key, row.tenant, batch.settings.sessions).trace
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
            self.publisher.supersede(leaving[trace_id(min(gone))])
            row.status, state.created = Status.SUPERSEDED, 0
        return staying

    def _assess(self, session: Session, new_events: int) -> Assessment | None:
        """Run the rules. None means that they must wait for a replay."""
        state, batch, assessment = self._state, self._batch, self._evaluate(session)
        batch.output.count("evaluated_events", new_events)
        state.awaits_replay = assessment is None
        if assessment is None or assessment.replay_seconds is not None:
            batch.output.count("late_spans", new_events)
        return assessment

    def _publish(self, session: Session, assessment: Assessment, recent: RecentEvents, gaps: list[Gap]) -> None:
        row, state, publisher = self._row, self._state, self.publisher
        if state.binding.policy and self._policy_changed(assessment):
            gaps = [*gaps, POLICY_CHANGED]
        if state.binding.policy and state.goals_digest != assessment.goals_digest:
            publisher.freeze()  # What was found under the old documents was true then.
        _describe(row, session)
        _store_activity(row, assessment.evaluation.context.shared(Activity))
        row.goal, state.binding = assessment.evaluation.compiled.goal.name, self._binding(assessment)
        state.goals_digest, state.session_policy_digest, state.approvals = (
            assessment.goals_digest,
            assessment.session_policy_digest,
            assessment.approvals,
        )
        for gap in gaps:
            publisher.fail(gap)
        self._publish_records(session, assessment, recent)
        self._batch.evaluated.append((row, assessment.results.results if assessment.results else []))
        if self._is_full(session):
            publisher.fail(FULL)
            self.erase_events()

    def _publish_records(self, session: Session, assessment: Assessment, recent: RecentEvents) -> None:
        evaluation, shared = assessment.evaluation, assessment.evaluation.context.shared
        fingerprints = []
        if evaluation.fired.findings or session.instructions:  # Most sessions have nothing to group.
            (grouper := shared(SessionGrouper)).update(evaluation)
            fingerprints = grouper.fingerprints
        self.publisher.update(session, assessment, recent, lambda *finding: shared(SessionGrouper).assign(*finding))
        self.publisher.set_fingerprints(fingerprints)

    def _evaluate(self, session: Session) -> Assessment | None:
        """Replays that may bring an alert have an allowance of their own, which harmless late events do not use up."""
        state, now, documents = self._state, self._batch.now, self._documents(session)
        may_replay = state.next_replay <= now or self._is_full(session)
        if assessment := session.evaluate(documents, state.created, may_replay=may_replay):
            state.next_replay = _after_replay(state.next_replay, assessment, now)
        elif state.next_urgent_replay <= now and session.may_hold_alert():
            assessment = session.evaluate(documents, state.created)
            state.next_urgent_replay = _after_replay(state.next_urgent_replay, assessment, now)
        return assessment

    def _documents(self, session: Session) -> list[Verified[Any]]:
        return self._batch.policies.documents_of(self._row.tenant, session.conversation or self._row.conversation)

    def _is_full(self, session: Session) -> bool:
        return len(session.events) > self._batch.settings.limits.session_events

    def _binding(self, assessment: Assessment) -> Binding:
        goal, context = assessment.evaluation.compiled, assessment.evaluation.context
        return Binding(goal.baseline, goal.digest, context.policy_digest, self._batch.model_digest)

    def _policy_changed(self, assessment: Assessment) -> bool:
        """A late span may show that another goal applies, which is not a change of policy."""
        old, new = self._state.binding, self._binding(assessment)
        same_name = self._row.goal == assessment.evaluation.compiled.goal.name
        revised = old.goal != new.goal and (same_name or self._state.goals_digest != assessment.goals_digest)
        own_policy = old.policy != new.policy and self._state.session_policy_digest != assessment.session_policy_digest
        return revised or own_policy or old.model != new.model

    def _reopen(self, inbox: Inbox) -> None:
        state, arrivals = self._state, [arrived for arrived, message in inbox if message.packed]
        state.created = state.created or (min(arrivals) if arrivals else state.touched)
        state.touched = max([state.touched, *arrivals])
        self._row.status, state.superseded_by = Status.OPEN, None


def _after_replay(allowed_at: int, assessment: Assessment | None, now: int) -> int:
    """When the next replay is allowed."""
    if not (assessment and assessment.replay_seconds):
        return allowed_at
    return max(allowed_at, now - _REPLAY_BURST) + nanoseconds(assessment.replay_seconds / _REPLAY_SHARE)


def _asks_for_review(inbox: Inbox) -> bool:
    return any(message.review or message.published for _, message in inbox)  # Findings may move after their events.


def _store_activity(row: SessionRow, activity: Activity) -> None:
    if activity.is_fresh and not row.state.forgotten.events:  # A trace may have left for another session.
        row.tools = row.destinations = ""
    row.tools = with_names(row.tools, activity.tools)
    row.destinations = with_names(row.destinations, activity.destinations)
    activity.tools, activity.destinations, activity.is_fresh = set(), set(), False


def _describe(row: SessionRow, session: Session) -> None:
    state, before = row.state, row.state.forgotten
    events, steps = len(session.events), len(session.results)
    state.counts = Counts(before.events + events, before.calls + session.tool_calls, before.steps + steps)
    row.ended = max(row.ended, session.ended) if before.events else session.ended
    if not (before.events and state.first.digest):
        row.conversation = identifier(session.conversation)
        row.agent = identifier(session.agent.agent) if session.agent else ""
        if first := session.first:
            row.started, state.service = first.start, first.service
            state.first = Cause(first.trace, first.span, first.start, first.digest)
