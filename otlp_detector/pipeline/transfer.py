"""Sends a trace on to the session that it has turned out to belong to, with its findings."""

from otlp_detector.correlation.identity import Names, trace_of
from otlp_detector.model.events import Event
from otlp_detector.model.state import SessionRow, Status
from otlp_detector.pipeline.batch import Batch, Delivery, Transfer
from otlp_detector.records.publisher import RecordPublisher


def hand_over(
    row: SessionRow, events: list[Event], mail: list[Delivery], names: Names, account: RecordPublisher, batch: Batch
) -> list[Event] | None:
    """If any of its traces has left, the session starts over, with the events that this returns."""
    state = row.state
    leaving = dict(letter.leaving for _, letter in mail if letter.leaving)
    gone = {source for source in set(map(trace_of, events)) if names.trace(source) in leaving}
    if not gone:
        return None
    handover = batch.handovers.setdefault(row.tenant, Transfer())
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
    return staying
