"""Events in the order in which they happened, turned into steps: each thing once, however often it was reported."""

from collections import defaultdict
from itertools import islice

from msgspec.structs import replace

from otlp_detector.dialects.messages import OUTPUT_MISSING
from otlp_detector.dialects.providers import TOOLS_UNREPORTED
from otlp_detector.model.events import (
    AGENT,
    DECISION,
    EVIDENCE,
    MODEL,
    REFUSED,
    REPLY,
    SYSTEM,
    TOOL,
    Event,
    Part,
)
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.timeline.actions import STAGES, Actions
from otlp_detector.timeline.calls import same_reporter
from otlp_detector.timeline.history import HistoryReader
from otlp_detector.timeline.omitted import OmittedCalls
from otlp_detector.timeline.state import ModelCall, TraceState
from otlp_detector.timeline.step_log import StepLog
from otlp_detector.timeline.traces import Trace, is_span

USAGE, EXECUTION = StepKind.USAGE, StepKind.EXECUTION
_VAGUE_GAPS = {OUTPUT_MISSING, TOOLS_UNREPORTED}  # Any other names a truer cause of a missing output.
_MAX_INTERLEAVED = 64  # Model calls of sub-agents, between a call and the end of its tool.


class TimelineBuilder:
    """Builds steps from events that are already in order."""

    def __init__(self, omitted: OmittedCalls) -> None:
        self.log = StepLog()
        self.states: dict[bytes, TraceState] = {}
        self.without_input: dict[ModelCall, None] = {}  # Model calls that did not fail, and whose input has no text.
        self._unpaired_usage: dict[tuple[tuple[int, int], bool], int] = defaultdict(int)  # By tokens and signal.
        self._actions = Actions()
        self._history = HistoryReader(self.log, omitted)

    def open_agent(self, agent: Event, trace: Trace) -> None:
        """An agent starts, and no model call shows what it was asked or which tools it has."""
        state = self.states.setdefault(agent.trace, TraceState(trace))
        if agent.context and not trace.has_context:
            self.log.context(agent, agent.start, state)
        if agent.id in trace.agent_prompts:
            if agent.partial:
                state.fetched = ()
                for decision in self.log.calls.decided_only():
                    self._call_from_decision(decision)
                self.log.calls.early_decisions.clear()
            self._history.read_inputs(agent, agent.inputs, state)
            state.last = ModelCall(agent, agent.start, agent.inputs, concluded=True)

    def add(self, event: Event, trace: Trace) -> None:
        if (state := self.states.get(event.trace)) is None:
            state = self.states[event.trace] = TraceState(trace)
        if state.fragments and not event.fragment:
            self._flush_fragments(event, state)
        kind = event.kind
        if event.context:  # An agent's definitions count when it starts, or not at all.
            self.log.context(event, event.end, state, definitions=kind is not AGENT)
        if event.partial:
            self.log.partial_emitter = event.emitter
        if kind is MODEL:
            if event.partial:
                self._partial_model(event, state)
            elif not event.fragment:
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
            if trace.inner and trace.is_inner(event):
                pass  # The span around it reports both.
            elif kind is DECISION:
                self._decision(event, event.inputs[0])
            else:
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
            is_new = agent.inputs or agent.partial or (REPLY, last.text) not in log.seen
            if is_new and state.last_output <= agent.start:
                self._history.read_outputs(agent, ModelCall(agent, agent.start), state)
                if state.last and last.text:
                    log.without_output.pop(state.last, None)
            if last.text:
                log.answers.append(last.text)

    def _begin(self, event: Event, state: TraceState) -> None:
        """With content off, a trace stands for a request, unless it may be one step of a hand-written loop."""
        state.begun = True
        if event.partial and (self.log.has_user_text or not event.inputs or self.log.is_pending_request(None)):
            return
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
            if not event.gaps or _VAGUE_GAPS.issuperset(event.gaps):
                self.log.without_output[model_call] = None
        earlier = model_call.inputs
        if inputs and not (earlier and _has_text(earlier)) and ((has_text := _has_text(inputs)) or not earlier):
            known_steps = len(self.log.steps)
            self._history.read_inputs(source, inputs, state)
            if len(self.log.steps) > known_steps:
                self._explain_last_output(self.log.steps[known_steps:], model_call)
            model_call.inputs = inputs
            if has_text:
                self.without_input.pop(model_call, None)
        if not model_call.tokens and (event.input_tokens or (from_span and not model_call.span)):
            model_call.tokens = event.input_tokens
            self.log.steps.append(Step(USAGE, event, failed=event.failed))
        if event.outputs:
            self._history.read_outputs(event, model_call, state)
        if event.failed:
            model_call.failed = True
            self.log.without_output.pop(model_call, None)
            self.without_input.pop(model_call, None)
        state.model_calls[event.span] = model_call
        if from_span:
            model_call.span = event.span
            state.within[event.parent] = model_call
        if not known:
            state.last = self.log.last = model_call

    def _partial_model(self, event: Event, state: TraceState) -> None:
        """Any part of a model call: its input, its output or its token use."""
        self._history.read_inputs(event, event.inputs, state)
        if event.input_tokens or is_span(event):  # A span and a log record may both report it.
            tokens = event.input_tokens, event.output_tokens
            if self._unpaired_usage[tokens, not is_span(event)]:
                self._unpaired_usage[tokens, not is_span(event)] -= 1
            else:
                self._unpaired_usage[tokens, is_span(event)] += 1
                self.log.steps.append(Step(USAGE, event, failed=event.failed))
        if event.outputs:
            self._history.read_outputs(event, ModelCall(event, event.start), state)

    def _explain_last_output(self, new_steps: list[Step], current: ModelCall) -> None:
        """History shows an output that its own span lacked. After an empty one, any new message will do."""
        last = self.log.last
        if last is None or last is current:
            return
        if last.is_empty or any(step.kind in (StepKind.CALL, StepKind.REPLY) for step in new_steps):
            self.log.without_output.pop(last, None)

    def _decision(self, event: Event, part: Part) -> None:
        log = self.log
        call = log.calls.decided_by(event, part)
        key = part.call_id or part.tool
        if call is None and key and (event.decision != REFUSED or (part.call_id and is_span(event))):
            if key in log.calls.early_decisions and not part.call_id:
                self._call_from_decision(log.calls.early_decisions.pop(key))
            if event.decision or key not in log.calls.early_decisions:
                log.calls.early_decisions[key] = event  # The tool's own report will show more of it.
        elif event.decision and (call or part.tool):
            log.decision(event, event.decision, call or log.call(event, 0, part, proposed=False))

    def _call_from_decision(self, event: Event) -> None:
        """The call was allowed, and no report of its end has come: it was interrupted, or still runs."""
        call = self.log.call(event, 0, event.inputs[0], proposed=False)
        if event.decision:
            self.log.decision(event, event.decision, call)

    def _tool(self, event: Event, state: TraceState) -> None:
        log, part, failed = self.log, event.inputs[0], event.failed
        output = event.outputs[0].text if event.outputs else None
        inners = state.trace.within(event) if state.trace.inner else ()
        calls, decision, decided = log.calls, event.decision, log.calls.early_decisions
        if decided and (early := decided.pop(part.call_id, None) or decided.pop(part.tool, None)):
            decision = decision or early.decision
        for inner in inners:
            decision = decision or inner.decision
            failed |= inner.failed
            part = replace(part, text=inner.inputs[0].text) if part.text is None else part
            output = inner.outputs[0].text if output is None and inner.outputs else output
        action = self._actions.of_span(event, part.tool)
        part = calls.named_as_proposed(event, part)
        if (call := calls.run_by(event, part, action.call)) is None:
            proposal = calls.proposed_otherwise(event, part) if part.call_id in calls.by_id else None
            call = log.call(event, 0, part, proposed=False)
            call.step.proposal = proposal
            self._explain_output_before(event)
        action.call = action.call or call
        if decision:
            log.decision(event, decision, call)
        step = call.step
        if event.partial:
            call.signals += (is_span(event),)
        is_reported = call.decision == REFUSED or (event.partial and step.ran_in is not None)
        call.failed = failed or (is_reported and call.failed)
        arguments = None if part.text == call.text else log.new_arguments(call, part)
        if call.decision != REFUSED:
            step.ran_in = step.ran_in or event
        if (arguments and not (call.decision == REFUSED and step.text)) or not is_reported:
            log.steps.append(Step(EXECUTION, event, 0, arguments, part.tool, step, failed=failed, action=action.number))
        for inner in inners:  # A server may add to the arguments.
            if inner.inputs[0].text != part.text and (arguments := log.new_arguments(call, inner.inputs[0])):
                log.steps.append(Step(EXECUTION, inner, 0, arguments, part.tool, step, failed=failed))
        if output is not None or (call.text is None and not event.partial):  # Otherwise a later event may show it.
            log.result(event, 0, output, call, state)
        if call.decision == REFUSED:
            calls.without_result.pop(call, None)
        elif call.result is None and event.kind is TOOL:
            calls.without_result[call] = event
        state.begun = True
        if state.last is not None:
            state.last.concluded = False

    def _explain_output_before(self, tool: Event) -> None:
        """A call that no output showed is what came of the model call before it."""
        without_output = self.log.without_output
        for model_call in islice(reversed(without_output), _MAX_INTERLEAVED):
            if model_call.start <= tool.start:
                del without_output[model_call]
                return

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
    if not event.span:  # With no trace context, a response follows its request.
        return last if (not inputs and last.inputs and not last.outputs) or _alike(last, event, inputs) else None
    if (same := state.model_calls.get(event.span)) is not None:
        if is_span(event):
            return None if same.span == event.span else same
        # Log records of several calls can point at one enclosing span.
        complete = inputs and same.inputs and same.outputs and same.span != event.span
        return same if not complete or _alike(same, event, inputs) else None
    for other in (state.model_calls.get(event.parent), state.within.get(event.span)):
        if other is not None and other.start <= event.end and start <= other.event.end:
            return other
    if start >= last.event.end or last.start >= event.end:
        return None
    if _wraps_same_request(last, event, inputs):
        return last
    siblings = is_span(event) and is_span(last.event) and last.event.parent == event.parent
    if siblings and same_reporter(last.event, event):  # Parallel samples.
        return None
    return last if _has_text(event.outputs) and _alike(last, event, inputs) else None


def _wraps_same_request(last: ModelCall, event: Event, inputs: tuple[Part, ...]) -> bool:
    """A provider's SDK makes a span of its own, which has no content, beside the span of an instrumentation."""
    if not set(event.link_keys).isdisjoint(key for key in last.event.link_keys if key.startswith("response")):
        return True
    encloses = event.start <= last.start or last.event.end >= event.end
    one_is_empty = bool(inputs or event.outputs) != bool(last.inputs or last.outputs)
    return encloses and one_is_empty and last.event.kind is MODEL and not same_reporter(last.event, event)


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
    for part in reversed(parts):  # noqa: SIM110 (a generator costs more than the usual single round)
        if part.text is not None and part.kind is not SYSTEM:
            return True
    return False
