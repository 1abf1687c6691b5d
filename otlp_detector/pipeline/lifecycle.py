"""When a session is evaluated, goes idle, expires and is deleted, and when it next needs a worker."""

from otlp_detector.correlation.inbox import Inbox, InboxMessage
from otlp_detector.model.state import SessionRow, State, Status
from otlp_detector.model.time import nanoseconds
from otlp_detector.pipeline.batch import Batch
from otlp_detector.pipeline.evaluator import SessionEvaluator
from otlp_detector.timeline.gaps import MISSING_PARENT

DELETE_RETRY = nanoseconds(600)
_MAX_IDLE_CHECK_INTERVAL = nanoseconds(1)
_REVIEW: Inbox = [(0, InboxMessage(review=True))]


def advance(row: SessionRow, inbox: Inbox, batch: Batch) -> None:
    """Bring a session up to the present."""
    state, evaluator = row.state, SessionEvaluator(row, batch)
    inbox = evaluator.set_aside(inbox)
    was_over = not inbox and row.status in (Status.EXPIRED, Status.SUPERSEDED)
    was_between_turns = bool(inbox) and _is_between_turns(state)
    # Evidence that was missing may have reached its store by the time that the session goes idle.
    if (
        inbox
        or (state.closing and _is_idle(state, batch))
        or (state.awaits_replay and _replay_at(state, batch) <= batch.now)
    ):
        if state.chunks and inbox:
            _expire(row, evaluator, batch, max(arrived for arrived, _ in inbox))
        evaluator.receive(inbox or _REVIEW)
    if state.held and state.held_until <= batch.now and not state.awaits_replay:
        evaluator.publisher.release()
    if _is_idle(state, batch):
        _close(row, evaluator, batch)
    _expire(row, evaluator, batch, batch.now)
    if inbox:
        _drop_if_finished(row, batch, resumed=was_between_turns)
    row.wake = _next_timeout(row, batch)
    if was_over and row.wake <= batch.now:
        batch.past_retention.append(row.id)
        row.wake = batch.now + DELETE_RETRY  # In case it cannot be deleted yet.


def _is_idle(state: State, batch: Batch) -> bool:
    return state.touched + batch.idle_timeout <= batch.now


def _is_between_turns(state: State) -> bool:
    """A root span comes last, so a turn has ended when no span lacks its parent."""
    return bool(state.chunks) and all(gap.reason != MISSING_PARENT for gap in state.gaps)


def _drop_if_finished(row: SessionRow, batch: Batch, *, resumed: bool) -> None:
    """Memory that is freed at once is used again while it is still in the processor's cache."""
    state, cache = row.state, batch.events.cache
    has_finished = cache.note_turn(row.id, (row.tenant, state.service), resumed=resumed, ended=_is_between_turns(state))
    if has_finished and not (state.closing or state.awaits_replay):
        cache.drop_if_small(row.id)


def _replay_at(state: State, batch: Batch) -> int:
    """When stored events are evaluated if no more come. The newest has its reorder window first."""
    return max(state.next_replay, state.touched + batch.window)


def _idle_check(state: State, batch: Batch) -> int:
    """Rounded up, so that sessions which go idle at about the same time share a commit and an export."""
    idle_at, interval = state.touched + batch.idle_timeout, min(batch.idle_timeout // 10, _MAX_IDLE_CHECK_INTERVAL)
    return idle_at + -idle_at % (interval or 1)


def _next_timeout(row: SessionRow, batch: Batch) -> int:
    state = row.state
    timeouts = [state.created + batch.ttl] if state.chunks else []
    if row.status == Status.OPEN:
        timeouts.append(_idle_check(state, batch))
    if state.awaits_replay or state.held:
        timeouts.append(_replay_at(state, batch) if state.awaits_replay else state.held_until)
    return min(timeouts) if timeouts else state.touched + (batch.retention if state.position else 0)


def _close(row: SessionRow, evaluator: SessionEvaluator, batch: Batch) -> None:
    if row.state.awaits_replay:
        row.state.next_replay = 0
        evaluator.receive(_REVIEW)
    if row.status == Status.OPEN:
        if row.state.first.digest or row.state.lasting_gaps:  # Spans that only name a session are no agent's.
            evaluator.publisher.close()
            batch.closed.append(row)
        row.status = Status.IDLE if row.state.chunks else Status.EXPIRED
        batch.events.cache.drop_if_small(row.id)


def _expire(row: SessionRow, evaluator: SessionEvaluator, batch: Batch, now: int) -> None:
    if row.state.chunks and row.state.created + batch.ttl <= now:
        _close(row, evaluator, batch)
        evaluator.erase_events()
        row.status = Status.EXPIRED
