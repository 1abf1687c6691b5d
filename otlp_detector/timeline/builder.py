"""Events in the order in which they happened, turned into steps: each thing once, however often it was reported."""

from msgspec.structs import replace

from otlp_detector.model.events import AGENT, EVIDENCE, MODEL, REPLY, SYSTEM, TOOL, Event, Part
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.timeline.actions import STAGES, Actions
from otlp_detector.timeline.calls import same_reporter
from otlp_detector.timeline.history import HistoryReader
from otlp_detector.timeline.state import ModelCall, TraceState
from otlp_detector.timeline.step_log import StepLog
from otlp_detector.timeline.traces import Trace, is_span

USAGE, EXECUTION = StepKind.USAGE, StepKind.EXECUTION


class TimelineBuilder:
    """Builds steps from events that are already in order."""

    def __init__(self) -> None:
        self.log = StepLog()
        self.states: dict[bytes, TraceState] = {}
        self.without_input: dict[ModelCall, None] = {}  # Model calls that did not fail, and whose input has no text.
        self._actions = Actions()
        self._history = HistoryReader(self.log)

    def open_agent(self, agent: Event, trace: Trace) -> None:
        """An agent starts, and no model call shows what it was asked."""
        state = self.states.setdefault(agent.trace, TraceState(trace))
        self._history.read_inputs(agent, agent.inputs, state)
        state.last = ModelCall(agent, agent.start, agent.inputs, concluded=True)

    def add(self, event: Event, trace: Trace) -> None:
        if (state := self.states.get(event.trace)) is None:
            state = self.states[event.trace] = TraceState(trace)
        if state.fragments and not event.fragment:
            self._flush_fragments(event, state)
        kind = event.kind
        if kind is MODEL:
            if not event.fragment:
                self._model(event, state, event, event.inputs)
            elif event.outputs:
                self._model_from_fragments(event, state, state.fragments.pop(event.span, [event]))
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
                self.log.retrieved(event, index, part, state, failed=event.failed)
        if event.facts and "secrets" in event.facts:
            self.log.steps.append(Step(StepKind.EVIDENCE, event))

    def _close(self, agent: Event, state: TraceState) -> None:
        """An agent's span repeats what its children reported, if it has any."""
        log = self.log
        if not state.begun:
            self._begin(agent, state)
        if not state.has_system:
            for index, part in enumerate(agent.inputs):
                if part.kind is SYSTEM:
                    log.system(agent, index, part, state)
        if agent.outputs:
            last = agent.outputs[-1]
            if state.last_output <= agent.start and (agent.inputs or (REPLY, last.text) not in log.seen):
                self._history.read_outputs(agent, ModelCall(agent, agent.start), state)
            if last.text:
                log.recent.append(last.text)

    def _begin(self, event: Event, state: TraceState) -> None:
        """With content off, a trace stands for a request, unless it may be one step of a hand-written loop."""
        state.begun = True
        if not state.trace.has_prompt and (event.kind is AGENT or event.parent or event.conversation):
            state.assumed = True
            self.log.prompt(event, 0, None, state, from_user=True)

    def _flush_fragments(self, event: Event, state: TraceState) -> None:
        """An input that was logged message by message is whole once its span has ended or anything has followed."""
        for span, fragments in list(state.fragments.items()):
            if span in (event.span, event.parent) or event.start > fragments[-1].end:
                self._model_from_fragments(fragments[0], state, state.fragments.pop(span))

    def _model_from_fragments(self, event: Event, state: TraceState, fragments: list[Event]) -> None:
        self._model(event, state, fragments[0], tuple(part for each in fragments for part in each.inputs))

    def _model(self, event: Event, state: TraceState, source: Event, inputs: tuple[Part, ...]) -> None:
        """One report of a model call. `source` is the event that holds `inputs`, or the first of them."""
        from_span = is_span(event)
        if not (from_span or inputs or event.outputs):
            return  # Its span reports the same.
        if not state.begun:
            self._begin(event, state)
        known = state.last and _reported_before(event, state, state.last, source.start, inputs)
        model_call = known or ModelCall(event, source.start)
        if not known:
            self.without_input[model_call] = None
            self.log.without_output = None if event.gaps else event  # Its gap names a truer cause.
        if inputs and not _has_text(model_call.inputs) and ((has_text := _has_text(inputs)) or not model_call.inputs):
            self._history.read_inputs(source, inputs, state)
            model_call.inputs = inputs
            if has_text:
                self.without_input.pop(model_call, None)
        if not model_call.tokens and (event.input_tokens or (from_span and not model_call.span)):
            model_call.tokens = event.input_tokens
            self.log.steps.append(Step(USAGE, event, failed=event.failed))
        if event.outputs:
            self._history.read_outputs(event, model_call, state)
        if event.failed:
            model_call.failed, self.log.without_output = True, None
            self.without_input.pop(model_call, None)
        state.model_calls[event.span] = model_call
        if from_span:
            model_call.span = event.span
            state.within[event.parent] = model_call
        if not known:
            state.last = self.log.last = model_call

    def _tool(self, event: Event, state: TraceState) -> None:
        log, part, failed = self.log, event.inputs[0], event.failed
        output = event.outputs[0].text if event.outputs else None
        inners = state.trace.within(event) if state.trace.inner else ()
        for inner in inners:
            failed |= inner.failed
            part = replace(part, text=inner.inputs[0].text) if part.text is None else part
            output = inner.outputs[0].text if output is None and inner.outputs else output
        action = self._actions.of_span(event, part.tool)
        if (call := log.calls.run_by(event, part, action.call)) is None:
            proposal = log.calls.proposed_otherwise(event, part)
            call = log.call(event, 0, part, proposed=False)
            call.step.proposal = proposal
        action.call = action.call or call
        call.failed, step = failed, call.step
        step.ran_in = step.ran_in or event
        arguments = None if part.text == call.text else log.new_arguments(call, part)
        log.steps.append(Step(EXECUTION, event, 0, arguments, part.tool, step, failed=failed, action=action.number))
        for inner in inners:  # A server may add to the arguments.
            if inner.inputs[0].text != part.text and (arguments := log.new_arguments(call, inner.inputs[0])):
                log.steps.append(Step(EXECUTION, inner, 0, arguments, part.tool, step, failed=failed))
        if output is not None or call.text is None:  # Otherwise the next model call may yet show it.
            log.result(event, 0, output, call, state)
        if call.result is None and not failed and event.kind is TOOL:
            log.calls.without_result[call] = event
        state.begun, log.without_output = True, None
        if state.last is not None:
            state.last.concluded = False

    def _evidence(self, event: Event) -> None:
        """A gateway's record of a proposed action is one more report of the call."""
        log = self.log
        log.steps.append(step := Step(StepKind.EVIDENCE, event, failed=event.failed))
        if step.forensic_type not in STAGES:
            return
        action = self._actions.of_event(event, step.facts)
        for index, part in enumerate(event.outputs):
            known = log.calls.announced_by(part, log.last.calls if log.last else ())
            action.call = known or log.call(event, index, part, proposed=True)
            action.call.announced = True
        step.action, step.call = action.number, action.call.step if action.call else None


def _reported_before(
    event: Event, state: TraceState, last: ModelCall, start: int, inputs: tuple[Part, ...]
) -> ModelCall | None:
    """A model call can be reported by a span, by log records, and by a second span around the first."""
    from_span = is_span(event)
    if (same := state.model_calls.get(event.span)) is not None:
        if from_span:
            return None if same.span == event.span else same
        # Log records of several calls can point at one enclosing span.
        complete = inputs and same.inputs and same.outputs and same.span != event.span
        return same if not complete or _alike(same, event, inputs) else None
    for other in (state.model_calls.get(event.parent), state.within.get(event.span)):
        if other is not None and other.start <= event.end and start <= other.event.end:
            return other
    if start >= last.event.end or last.start >= event.end:
        return None
    siblings = from_span and is_span(last.event) and last.event.parent == event.parent
    if siblings and same_reporter(last.event, event):  # Parallel samples.
        return None
    return last if _has_text(event.outputs) and _alike(last, event, inputs) else None


def _alike(model_call: ModelCall, event: Event, inputs: tuple[Part, ...]) -> bool:
    reports = (model_call.outputs, event.outputs)
    seen, other_seen = ({(part.tool, part.text) for part in parts} for parts in reports)
    ids, other_ids = ({part.call_id for part in parts} - {""} for parts in reports)
    return (
        seen == other_seen
        and (not ids or not other_ids or ids == other_ids)
        and (not inputs or not model_call.inputs or inputs[-1].text == model_call.inputs[-1].text)
    )


def _has_text(parts: tuple[Part, ...]) -> bool:
    return any(part.text is not None and part.kind is not SYSTEM for part in reversed(parts))
