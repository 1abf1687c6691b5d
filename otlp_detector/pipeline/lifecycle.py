"""When a session is evaluated, goes idle, expires and is deleted, and when it next needs a worker."""

from otlp_detector.config.model import Sessions
from otlp_detector.correlation.inbox import Inbox, InboxMessage
from otlp_detector.model.state import SessionRow, State, Status
from otlp_detector.model.time import nanoseconds
from otlp_detector.pipeline.batch import Batch
from otlp_detector.pipeline.evaluator import SessionEvaluator, erase_events
from otlp_detector.records.publisher import RecordPublisher

DELETE_RETRY = nanoseconds(600)
_REVIEW: Inbox = [(0, InboxMessage(review=True))]


class Lifecycle:
    """Brings a session up to the present."""

    def __init__(self, settings: Sessions, evaluator: SessionEvaluator) -> None:
        self._idle_timeout, self._window = nanoseconds(settings.idle_timeout), nanoseconds(settings.reorder_window)
        self._ttl, self._retention = nanoseconds(settings.ttl), nanoseconds(settings.retention)
        self._evaluator = evaluator

    def advance(self, row: SessionRow, inbox: Inbox, batch: Batch) -> None:
        state, publisher = row.state, RecordPublisher(row, batch.output)
        was_over = not inbox and row.status in (Status.EXPIRED, Status.SUPERSEDED)
        if not inbox and self._needs_review(state, batch.now):
            inbox = _REVIEW
        if inbox:
            self._expire(row, publisher, batch, max(arrived for arrived, _ in inbox))
            self._evaluator.receive(row, inbox, publisher, batch)
        if state.held and state.held_until <= batch.now and not state.unjudged:
            publisher.release()
        if state.touched + self._idle_timeout <= batch.now:
            self._close(row, publisher, batch)
        self._expire(row, publisher, batch, batch.now)
        row.wake = self._next_timeout(row)
        if was_over and row.wake <= batch.now:
            batch.past_retention.append(row.id)
            row.wake = batch.now + DELETE_RETRY  # In case it cannot be deleted yet.

    def _needs_review(self, state: State, now: int) -> bool:
        if state.closing and state.touched + self._idle_timeout <= now:
            return True  # Missing evidence may have reached its store since.
        return state.unjudged and self._replay_at(state) <= now

    def _replay_at(self, state: State) -> int:
        """When stored events are evaluated if no more come. The newest has its reorder window first."""
        return max(state.next_replay, state.touched + self._window)

    def _next_timeout(self, row: SessionRow) -> int:
        state = row.state
        timeouts = [state.created + self._ttl] if state.chunks else []
        if row.status == Status.OPEN:
            timeouts.append(state.touched + self._idle_timeout)
        if state.unjudged or state.held:
            timeouts.append(self._replay_at(state) if state.unjudged else state.held_until)
        return min(timeouts, default=state.touched + (self._retention if state.position else 0))

    def _close(self, row: SessionRow, publisher: RecordPublisher, batch: Batch) -> None:
        if row.state.unjudged:
            row.state.next_replay = 0
            self._evaluator.receive(row, _REVIEW, publisher, batch)
        if row.status == Status.OPEN:
            if row.state.first.digest or row.state.lasting_gaps:  # Spans that only name a session are no agent's.
                publisher.close()
                batch.closed.append(row)
            row.status = Status.IDLE if row.state.chunks else Status.EXPIRED
            batch.events.evict(row)

    def _expire(self, row: SessionRow, publisher: RecordPublisher, batch: Batch, now: int) -> None:
        if row.state.chunks and row.state.created + self._ttl <= now:
            self._close(row, publisher, batch)
            erase_events(row, publisher, batch.events)
            row.status = Status.EXPIRED
