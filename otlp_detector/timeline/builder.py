"""Events in the order in which they happened, told as steps: each thing once, however often it was reported."""

from msgspec.structs import replace

from otlp_detector.model.events import Event, EventKind, Part, PartKind
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.timeline.actions import STAGES, Actions
from otlp_detector.timeline.ancestry import is_span
from otlp_detector.timeline.calls import same_reporter
from otlp_detector.timeline.history import History
from otlp_detector.timeline.state import Exchange, TraceState
from otlp_detector.timeline.step_log import StepLog
from otlp_detector.timeline.traces import Trace

OTHER, AGENT, MODEL, TOOL, RETRIEVAL, MEMORY, EVIDENCE = EventKind
SYSTEM, USER, REPLY, CALL, RESULT = PartKind
USAGE, EXECUTION = StepKind.USAGE, StepKind.EXECUTION


class TimelineBuilder:
    def __init__(self) -> None:
        self.book = StepLog()
        self.states: dict[bytes, TraceState] = {}
        self.unread: dict[Exchange, None] = {}  # Model calls that did not fail, and whose input has no text.
        self._actions = Actions()
        self._history = History(self.book)

    def open(self, agent: Event, trace: Trace) -> None:
        """An agent starts, and no model call shows what it was asked."""
        state = self.states.setdefault(agent.trace, TraceState(trace))
        self._history.read_inputs(agent, agent.inputs, state)
        state.last = Exchange(agent, agent.start, agent.inputs, concluded=True)

    def tell(self, event: Event, trace: Trace) -> None:
        if (state := self.states.get(event.trace)) is None:
            state = self.states[event.trace] = TraceState(trace)
        if state.fragments and not event.fragment:
            self._stop_gathering(event, state)
        kind = event.kind
        if kind is MODEL:
            if not event.fragment:
                self._model(event, state, event, event.inputs)
            elif event.outputs:
                self._gathered(event, state, state.fragments.pop(event.span, [event]))
            else:
                state.fragments.setdefault(event.span, []).append(event)
        elif kind is AGENT:
            self._close(event, state)
        elif kind is EVIDENCE:
            self._evidence(event)
            return
        elif event.inputs:
            if not trace.inner or not trace.is_inner(event):
                self._tool(event, state)
        else:
            for index, part in enumerate(event.outputs):
                self.book.retrieved(event, index, part, state, failed=event.failed)
        if event.facts and "secrets" in event.facts:
            self.book.steps.append(Step(StepKind.EVIDENCE, event))

    def _close(self, agent: Event, state: TraceState) -> None:
        """An agent's span repeats what its children said, if it has any."""
        book = self.book
        if not state.begun:
            self._begin(agent, state)
        if not state.instructed:
            for index, part in enumerate(agent.inputs):
                if part.kind is SYSTEM:
                    book.system(agent, index, part, state)
        if agent.outputs:
            last = agent.outputs[-1]
            if state.spoke <= agent.start and (agent.inputs or (REPLY, last.text) not in book.said):
                self._history.read_outputs(agent, Exchange(agent, agent.start), state)
            if last.text:
                book.recent.append(last.text)

    def _begin(self, event: Event, state: TraceState) -> None:
        """With content off, a trace stands for a request, unless it may be one step of a hand-written loop."""
        state.begun = True
        if not state.trace.has_prompt and (event.kind is AGENT or event.parent or event.conversation):
            state.assumed = True
            self.book.prompt(event, 0, None, state, from_user=True)

    def _stop_gathering(self, event: Event, state: TraceState) -> None:
        """An input that was logged message by message is whole once its span has ended or anything has followed."""
        for span, gathered in list(state.fragments.items()):
            if span in (event.span, event.parent) or event.start > gathered[-1].end:
                self._gathered(gathered[0], state, state.fragments.pop(span))

    def _gathered(self, event: Event, state: TraceState, fragments: list[Event]) -> None:
        self._model(event, state, fragments[0], tuple(part for each in fragments for part in each.inputs))

    def _model(self, event: Event, state: TraceState, asker: Event, inputs: tuple[Part, ...]) -> None:
        """One report of a model call. `asker` is the event that holds `inputs`, or the first of them."""
        from_span = is_span(event)
        if not (from_span or inputs or event.outputs):
            return  # Its span says as much.
        if not state.begun:
            self._begin(event, state)
        known = state.last and _reported_before(event, state, state.last, asker.start, inputs)
        exchange = known or Exchange(event, asker.start)
        if not known:
            self.unread[exchange] = None
            self.book.unanswered = None if event.gaps else event  # Its gap names a truer cause.
        if inputs and not _has_text(exchange.inputs) and ((has_text := _has_text(inputs)) or not exchange.inputs):
            self._history.read_inputs(asker, inputs, state)
            exchange.inputs = inputs
            if has_text:
                self.unread.pop(exchange, None)
        if not exchange.tokens and (event.input_tokens or (from_span and not exchange.span)):
            exchange.tokens = event.input_tokens
            self.book.steps.append(Step(USAGE, event, failed=event.failed))
        if event.outputs:
            self._history.read_outputs(event, exchange, state)
        if event.failed:
            exchange.failed, self.book.unanswered = True, None
            self.unread.pop(exchange, None)
        state.exchanges[event.span] = exchange
        if from_span:
            exchange.span = event.span
            state.within[event.parent] = exchange
        if not known:
            state.last = self.book.last = exchange

    def _tool(self, event: Event, state: TraceState) -> None:
        book, part, failed = self.book, event.inputs[0], event.failed
        output = event.outputs[0].text if event.outputs else None
        inners = state.trace.within(event) if state.trace.inner else ()
        for inner in inners:
            failed |= inner.failed
            part = replace(part, text=inner.inputs[0].text) if part.text is None else part
            output = inner.outputs[0].text if output is None and inner.outputs else output
        action = self._actions.of_span(event, part.tool)
        if (call := book.calls.run_by(event, part, action.call)) is None:
            proposal = book.calls.proposed_otherwise(event, part)
            call = book.call(event, 0, part, proposed=False)
            call.step.proposal = proposal
        action.call = action.call or call
        call.failed, step = failed, call.step
        step.ran_in = step.ran_in or event
        arguments = None if part.text == call.text else book.new_arguments(call, part)
        book.steps.append(Step(EXECUTION, event, 0, arguments, part.tool, step, failed=failed, action=action.number))
        for inner in inners:  # A server may add to the arguments.
            if inner.inputs[0].text != part.text and (arguments := book.new_arguments(call, inner.inputs[0])):
                book.steps.append(Step(EXECUTION, inner, 0, arguments, part.tool, step, failed=failed))
        if output is not None or call.text is None:  # Otherwise the next model call may yet show it.
            book.result(event, 0, output, call, state)
        if call.result is None and not failed and event.kind is TOOL:
            book.calls.without_result[call] = event
        state.begun, book.unanswered = True, None
        if state.last is not None:
            state.last.concluded = False

    def _evidence(self, event: Event) -> None:
        """A gateway's record of a proposed action is one more report of the call."""
        book = self.book
        book.steps.append(step := Step(StepKind.EVIDENCE, event, failed=event.failed))
        if step.forensic_type not in STAGES:
            return
        action = self._actions.of_event(event, step.facts)
        for index, part in enumerate(event.outputs):
            known = book.calls.announced_by(part, book.last.calls if book.last else ())
            action.call = known or book.call(event, index, part, proposed=True)
            action.call.announced = True
        step.action, step.call = action.number, action.call.step if action.call else None


def _reported_before(
    event: Event, state: TraceState, last: Exchange, start: int, inputs: tuple[Part, ...]
) -> Exchange | None:
    """A model call can be reported by a span, by log records, and by a second span around the first."""
    from_span = is_span(event)
    if (same := state.exchanges.get(event.span)) is not None:
        if from_span:
            return None if same.span == event.span else same
        # Log records of several calls can point at one enclosing span.
        complete = inputs and same.inputs and same.outputs and same.span != event.span
        return same if not complete or _alike(same, event, inputs) else None
    for other in (state.exchanges.get(event.parent), state.within.get(event.span)):
        if other is not None and other.start <= event.end and start <= other.event.end:
            return other
    if start >= last.event.end or last.start >= event.end:
        return None
    siblings = from_span and is_span(last.event) and last.event.parent == event.parent
    if siblings and same_reporter(last.event, event):  # Parallel samples.
        return None
    return last if _has_text(event.outputs) and _alike(last, event, inputs) else None


def _alike(exchange: Exchange, event: Event, inputs: tuple[Part, ...]) -> bool:
    reports = (exchange.outputs, event.outputs)
    said, other_said = ({(part.tool, part.text) for part in parts} for parts in reports)
    ids, other_ids = ({part.call_id for part in parts} - {""} for parts in reports)
    return (
        said == other_said
        and (not ids or not other_ids or ids == other_ids)
        and (not inputs or not exchange.inputs or inputs[-1].text == exchange.inputs[-1].text)
    )


def _has_text(parts: tuple[Part, ...]) -> bool:
    return any(part.text is not None and part.kind is not SYSTEM for part in reversed(parts))
