"""Who is behind a message that has the user's role: a user, another agent or a tool."""

from otlp_detector.dialects.values import to_json
from otlp_detector.model.events import AGENT, CALL, REPLY, RESULT, SYSTEM, USER, Event, Part
from otlp_detector.timeline.calls import MAX_OPEN_CALLS
from otlp_detector.timeline.state import HistoryCursor, Speaker, TraceState
from otlp_detector.timeline.step_log import MAX_FRAMING, StepLog, without


def speaker_of(event: Event, inputs: tuple[Part, ...]) -> Speaker:
    return event.agent, inputs[0].text if inputs[0].kind is SYSTEM else None


def stands_for_result(event: Event, inputs: tuple[Part, ...], index: int, cursor: HistoryCursor, log: StepLog) -> bool:
    """Whether it stands where a call's result belongs, in the provider's format or in ReAct's."""
    before, text = inputs[index - 1], inputs[index].text or ""
    if index and before.kind in (CALL, USER) and cursor.pending:  # Parallel calls' results follow one another.
        if text.startswith("Observation:"):
            return True
        if cursor.pending[0][1].step.event.trace == event.trace or (RESULT, text) in log.seen:
            return True
        results = (each.result for _, each in cursor.pending[:MAX_OPEN_CALLS])
        bare_client = not event.parent  # It has a trace a model call.
        return bare_client and any(result is None or (result and result.strip() in text) for result in results)
    return index > 0 and before.kind is REPLY and text.startswith("Observation:") and "Action" in (before.text or "")


def relays_result(text: str, state: TraceState) -> bool:
    """Whether it hands the model what a tool has just returned, in the middle of a turn."""
    if state.request is None or not state.fetched:
        return False
    latest = state.fetched[-1].strip()
    return without(state.fetched, text) != text or (text.endswith(f": {latest}") and len(text) < MAX_FRAMING)


def asks_again(event: Event, inputs: tuple[Part, ...], state: TraceState, log: StepLog, asked_in: bytes) -> bool:
    """Whether a text that ends the input, and was seen before, is a new message and not a retry."""
    if "content_truncated" in event.gaps:
        return False  # It only seems to end the input.
    if event.partial:
        return not log.is_pending_request(inputs[-1].text)
    last = state.last or log.last
    if asked_in != event.trace:
        return last is None or not (last.failed and last.inputs == inputs)
    if last is None or not last.concluded or last.event.end > event.start or last.event.kind is not event.kind:
        return False
    other_since = state.request is not None and state.request.text != inputs[-1].text
    return last.inputs == inputs or (other_since and speaker_of(event, inputs) == state.addressed)


def is_delegated(event: Event, inputs: tuple[Part, ...], index: int, state: TraceState, log: StepLog) -> bool:
    """A sub-agent's spans end before the tool span around them, so this cannot wait for that span."""
    if event.partial and event.kind is AGENT:  # Such events report only what the user typed.
        return False
    text, request = inputs[index].text, state.request
    waiting = [call for call in log.calls.recent if not call.answered and call.step.ran_in is None]
    if request is None:  # A sub-agent in a trace of its own is given an argument of a call that is still running.
        alone = text is not None and all(part.kind is SYSTEM for part in inputs[:index])
        running = [call for call in waiting if log.last is not None and call in log.last.calls]
        return alone and any(f":{to_json(text).decode()}" in (call.text or "") for call in running)
    if request.event is event:  # Earlier turns, first seen as history.
        return False
    if index and inputs[index - 1].kind is RESULT:  # A framework's addition, in the middle of the turn.
        return True
    speaker = speaker_of(event, inputs)
    if text is not None and Part(USER, request.text) in inputs:  # The conversation goes on, perhaps after a hand-off.
        last = state.last
        return speaker != state.addressed and not (
            last and last.inputs and speaker == speaker_of(last.event, last.inputs)
        )
    return speaker != state.addressed or any(call.step.event.trace == event.trace for call in waiting)
