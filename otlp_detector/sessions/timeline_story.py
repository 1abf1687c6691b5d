"""Events in the order in which they happened, told as steps: each thing once, however often it was reported."""

from otlp_detector.dialects.events import Event, EventKind, Part, PartKind
from otlp_detector.sessions.steps import Step, StepKind
from otlp_detector.sessions.timeline_history import Exchange, History, Turn
from otlp_detector.sessions.timeline_traces import Trace

OTHER, AGENT, MODEL, TOOL = tuple(EventKind)[:4]
SYSTEM, USER, REPLY, CALL, RESULT = PartKind
USAGE, EVIDENCE, EXECUTION = StepKind.USAGE, StepKind.EVIDENCE, StepKind.EXECUTION


class Story(History):
    def tell(self, event: Event, trace: Trace) -> None:
        if (turn := self.turns.get(event.trace)) is None:
            turn = self.turns[event.trace] = Turn(trace)
        if turn.fragments:
            self._gather(event, turn)
        kind = event.kind
        if kind is MODEL:
            if event.fragment:
                self._fragment(event, turn)
            else:
                self._model(event, turn, event, event.inputs)
        elif kind is AGENT:
            self._close(event, turn)
        elif kind is EventKind.EVIDENCE:
            self.steps.append(Step(EVIDENCE, event, failed=event.failed))
            self._proposals(event, turn)
            return
        elif event.inputs:
            if not trace.inner or not trace.is_inner(event):
                self._tool(event, turn)
        else:
            for index, part in enumerate(event.outputs):
                self.retrieved(event, index, part, turn)
        if event.facts and "secrets" in event.facts:
            self.steps.append(Step(EVIDENCE, event))

    def open(self, agent: Event, trace: Trace) -> None:
        """An agent starts, and no model call shows what it was asked."""
        if (turn := self.turns.get(agent.trace)) is None:
            turn = self.turns[agent.trace] = Turn(trace)
        self.read_inputs(agent, agent.inputs, turn)
        turn.last = Exchange(agent, agent.start, agent.inputs, concluded=True)

    def _close(self, agent: Event, turn: Turn) -> None:
        """An agent's span repeats what its children said, if it has any."""
        if not turn.told:
            self._blind_request(agent, turn)
        if agent.inputs and not turn.instructed:
            for index, part in enumerate(agent.inputs):
                if part.kind is SYSTEM:
                    self.system(agent, index, part, turn)
        if agent.outputs and turn.spoke <= agent.start:
            self.read_outputs(agent, len(agent.inputs), turn, since=agent.start)

    def _blind_request(self, event: Event, turn: Turn) -> None:
        turn.told = True
        if not turn.trace.has_prompt and (event.kind is AGENT or event.parent or event.conversation):
            self.request(event, 0, None, turn)

    def _fragment(self, event: Event, turn: Turn) -> None:
        """Messages of the input wait for the output or the span, which tells that the input is whole."""
        if not event.outputs:
            turn.fragments.setdefault(event.span, []).append(event)
        elif gathered := turn.fragments.pop(event.span, None):
            self._model(event, turn, gathered[0], tuple(part for each in gathered for part in each.inputs))
        else:
            self._model(event, turn, event, ())

    def _gather(self, event: Event, turn: Turn) -> None:
        if event.fragment or not event.kind:
            return
        for span, gathered in list(turn.fragments.items()):
            if span in (event.span, event.parent) or event.start > gathered[-1].end:
                del turn.fragments[span]
                self._model(gathered[0], turn, gathered[0], tuple(part for each in gathered for part in each.inputs))

    def _model(self, event: Event, turn: Turn, asker: Event, inputs: tuple[Part, ...]) -> None:
        """One report of a model call. `asker` is the event that holds `inputs`, or the first of them."""
        if not turn.told:
            self._blind_request(event, turn)
        is_span, outputs = event.id == event.span, event.outputs
        exchange = self._reported_before(event, turn, asker.start, inputs)
        is_new = exchange is None
        if exchange is None:
            exchange = Exchange(event, asker.start)
        if inputs and not _has_text(exchange.inputs) and (_has_text(inputs) or not exchange.inputs):
            self.read_inputs(asker, inputs, turn)
            exchange.inputs = inputs
        if not exchange.tokens and (event.input_tokens or (is_span and not exchange.has_span)):
            exchange.tokens = event.input_tokens
            self.steps.append(Step(USAGE, event, failed=event.failed))
        if outputs and (not exchange.outputs or (_has_text(outputs) and not _has_text(exchange.outputs))):
            since = asker.start - 1 if exchange.outputs else asker.start
            self.read_outputs(event, len(event.inputs), turn, since=since)
            exchange.outputs = outputs
            exchange.concluded = all(part.kind is REPLY for part in outputs)
        exchange.failed |= event.failed
        exchange.has_span |= is_span
        turn.exchanges[event.span] = exchange
        if is_span and event.parent:
            turn.within[event.parent] = exchange
        if is_new:
            turn.last = self.last = exchange
            self.unread.add(exchange)
        if exchange.inputs and _has_text(exchange.inputs):
            self.unread.discard(exchange)

    def _reported_before(self, event: Event, turn: Turn, start: int, inputs: tuple[Part, ...]) -> Exchange | None:
        """A model call can be reported by a span, by log records, and by a second span around the first."""
        if turn.last is None:
            return None
        is_span = event.id == event.span
        same = turn.exchanges.get(event.span)
        if same is not None:
            # Log records of several calls can point at one enclosing span.
            if is_span or not (inputs and same.inputs and same.outputs) or _alike(same, event, inputs):
                return same
            return None
        for other in (turn.exchanges.get(event.parent), turn.within.get(event.span)):
            if other is not None and other.start <= event.end and start <= other.event.end:
                return other
        last = turn.last
        overlaps = last.start < event.end and start < last.event.end
        siblings = is_span and last.event.id == last.event.span and last.event.parent == event.parent
        return last if overlaps and not siblings and _has_text(event.outputs) and _alike(last, event, inputs) else None

    def _tool(self, event: Event, turn: Turn) -> None:
        part, failed = event.inputs[0], event.failed
        output = event.outputs[0].text if event.outputs else None
        if turn.trace.inner:
            for inner in turn.trace.within(event):
                failed |= inner.failed
                part = part if part.text is not None else Part(CALL, inner.inputs[0].text, part.tool, part.call_id)
                output = inner.outputs[0].text if output is None and inner.outputs else output
        turn.told = True
        call = self.calls.run_by(event, part) or self.call(event, 0, part, turn, proposed=False)
        step = call.step
        step.ran_in = step.ran_in or event
        self.steps.append(Step(EXECUTION, event, 0, self.new_arguments(call, part), part.tool, step, failed=failed))
        if turn.last is not None:
            turn.last.concluded = False
        if output is not None or call.text is None:
            self.result(event, 0, output, call, turn, failed=failed)
        if call.result is None and not failed and event.kind is TOOL:
            self.calls.without_result.add(call)

    def _proposals(self, event: Event, turn: Turn) -> None:
        """A gateway's record of a proposed action is one more report of the call."""
        for index, part in enumerate(event.outputs):
            known = self.calls.by_id.get(part.call_id)
            waiting = any(
                call.step.tool == part.tool
                and call.step.event.kind is MODEL
                and not (call.answered or call.step.ran_in)
                for call in self.calls.recent
            )
            if part.kind is CALL and known is None and not waiting:
                self.call(event, index, part, turn, proposed=True)


def _has_text(parts: tuple[Part, ...]) -> bool:
    return any(part.text is not None and part.kind is not SYSTEM for part in reversed(parts))


def _alike(exchange: Exchange, event: Event, inputs: tuple[Part, ...]) -> bool:
    def said(parts: tuple[Part, ...]) -> set[tuple[str, str | None]]:
        return {(part.tool, part.text) for part in parts}

    ids, other_ids = ({part.call_id for part in parts} - {""} for parts in (exchange.outputs, event.outputs))
    return (
        said(exchange.outputs) == said(event.outputs)
        and (not ids or not other_ids or ids == other_ids)
        and (not inputs or not exchange.inputs or inputs[-1].text == exchange.inputs[-1].text)
    )
