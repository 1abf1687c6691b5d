"""A session's time: when it is judged, goes idle and expires, and when it next needs a worker."""

from otlp_detector.config.model import Sessions
from otlp_detector.correlation.router import InboxMessage
from otlp_detector.model.state import SessionRow, State, Status
from otlp_detector.model.time import nanoseconds
from otlp_detector.pipeline.batch import Batch, Delivery
from otlp_detector.pipeline.evaluator import SessionEvaluator, forget
from otlp_detector.records.publisher import RecordPublisher

_REVIEW = [Delivery(0, InboxMessage(review=True))]


class Lifecycle:
    def __init__(self, settings: Sessions, judge: SessionEvaluator) -> None:
        self.idle_timeout = nanoseconds(settings.idle_timeout)
        self._ttl, self._retention = nanoseconds(settings.ttl), nanoseconds(settings.retention)
        self._window, self._judge = nanoseconds(settings.reorder_window), judge

    def advance(self, row: SessionRow, mail: list[Delivery], batch: Batch) -> None:
        state, account = row.state, RecordPublisher(row, batch.output)
        if state.closing and not mail and state.touched + self.idle_timeout <= batch.now:
            mail = _REVIEW  # Missing evidence may have reached its store since.
        elif state.unjudged and not mail and self._review_at(state) <= batch.now:
            mail = _REVIEW
        if mail:
            self._expire(row, account, batch, max(arrived for arrived, _ in mail))
            self._judge.receive(row, mail, account, batch)
        if state.held and state.held_until <= batch.now and not state.unjudged:
            account.release()
        if state.touched + self.idle_timeout <= batch.now:
            self._close(row, account, batch)
        self._expire(row, account, batch, batch.now)
        wakes = [state.created + self._ttl] if state.chunks else []
        if row.status == Status.OPEN:
            wakes.append(state.touched + self.idle_timeout)
        if state.unjudged or state.held:
            wakes.append(self._review_at(state) if state.unjudged else state.held_until)
        row.wake = min(wakes, default=state.touched + (self._retention if state.position else 0))

    def _review_at(self, state: State) -> int:
        """When stored events are judged if no more mail comes. The newest has its reorder window first."""
        return max(state.next_replay, state.touched + self._window)

    def _close(self, row: SessionRow, account: RecordPublisher, batch: Batch) -> None:
        if row.state.unjudged:
            row.state.next_replay = 0
            self._judge.receive(row, _REVIEW, account, batch)
        if row.status == Status.OPEN:
            if row.state.first.digest or row.state.lasting_gaps:  # Spans that only name a session are no agent's.
                account.close()
                batch.closed.append(row)
            row.status = Status.IDLE if row.state.chunks else Status.EXPIRED
            batch.memory.release(row)

    def _expire(self, row: SessionRow, account: RecordPublisher, batch: Batch, now: int) -> None:
        if row.state.chunks and row.state.created + self._ttl <= now:
            self._close(row, account, batch)
            forget(row, account, batch.memory)
            row.status = Status.EXPIRED
