"""A session's events in, in any order. Its steps out, each once and in order, with the gaps in its telemetry."""

from operator import itemgetter

from otlp_detector.model.events import AGENT, MODEL, OTHER, SYSTEM, TOOL, Event
from otlp_detector.model.findings import Gap
from otlp_detector.model.steps import Step
from otlp_detector.timeline.builder import TimelineBuilder
from otlp_detector.timeline.gaps import SequenceNumbers, content_off, gap
from otlp_detector.timeline.traces import Trace, is_span

Position = tuple[int, int, int, int, bytes, bytes]  # Time, rank, start, fragment, trace and id.
_OPENING, _MODEL_RECORD, _MODEL_SPAN, _EVIDENCE, _TOOL_SPAN, _CLOSING = range(6)  # The order at equal times.
_RANKS = {MODEL: _MODEL_SPAN, TOOL: _TOOL_SPAN, AGENT: _CLOSING}
_position = itemgetter(0)


class Timeline:
    """One session's steps. They depend only on the set of events, and are rebuilt when an event arrives late."""

    def __init__(self) -> None:
        self._traces: dict[bytes, Trace] = {}
        self._events: list[Event] = []  # Those that can make steps.
        self._builder = TimelineBuilder()
        self._last_position: Position = (-1, 0, 0, 0, b"", b"")  # Of the last event that was built into steps.
        self.outdated = False  # An event has come late, and the steps stay as they were until `rebuild`.
        self._reasons: set[str] = set()
        self._sequence = SequenceNumbers()
        self._missing_parents = 0

    @property
    def steps(self) -> list[Step]:
        return self._builder.log.steps

    @property
    def tool_calls(self) -> int:
        return len(self._builder.log.calls.all)

    def add(self, events: list[Event]) -> bool:
        """Events must be new. Returns True if steps were only appended, and False if earlier ones changed."""
        self.extend(events)
        return not self.outdated or self.rebuild()

    def extend(self, events: list[Event]) -> None:
        """As `add`, but at a cost that never depends on earlier events."""
        intact = all([self._index(event) for event in events])  # noqa: C419 (each must be indexed)
        relevant = [event for event in events if event.kind]
        self._events += relevant
        positions = self._positions(relevant)
        if not intact or (positions and positions[0][0] < self._last_position):
            self.outdated = True
        if not self.outdated:
            self._append(positions)

    def rebuild(self) -> bool:
        """Returns True if the earlier steps are still the first steps."""
        earlier, self._builder, self.outdated = self.steps, TimelineBuilder(), False
        self._append(self._positions(self._events))
        return self._builder.log.reuse(earlier, self._builder.states.values())

    def gaps(self) -> list[Gap]:
        """As things stand: a parent that is missing now may yet come."""
        log, reasons = self._builder.log, set(self._reasons)
        if self._missing_parents:
            reasons.add("missing_parent")
        if self._sequence.has_gap():
            reasons.add("sequence_gap")
        without_input = next((model_call.event for model_call in self._builder.without_input), None)
        calls = log.calls.without_result or log.calls.without_arguments
        without_text = without_input or log.without_text or next(iter(calls.values()), log.without_output)
        if self._events and not (log.has_user_text or without_input or log.without_text):
            reasons.add("no_user_text")
        return ([content_off(without_text)] if without_text else []) + [gap(reason) for reason in sorted(reasons)]

    def _append(self, positions: list[tuple[Position, Event]]) -> None:
        builder, traces = self._builder, self._traces
        for position, event in positions:
            if position[1] == _OPENING:
                builder.open_agent(event, traces[event.trace])
            else:
                builder.add(event, traces[event.trace])
        if positions:
            self._last_position = positions[-1][0]

    def _index(self, event: Event) -> bool:
        """Add to what is known of the event's trace. Returns False if that affects the steps so far."""
        if (trace := self._traces.get(event.trace)) is None:
            trace = self._traces[event.trace] = Trace()
        kind, intact = event.kind, True
        if event.gaps:
            self._reasons.update(event.gaps)
        if event.sequence is not None:
            self._sequence.add(event.sequence)
        if event.inputs:
            if kind is TOOL:
                trace.add_tool(event)
            elif kind is MODEL or kind is AGENT:
                intact = self._index_prompt(event, trace)
        missing = len(trace.missing)
        for inner in trace.add_span(event, follow=OTHER < kind <= TOOL):
            if trace.is_inner(inner):
                outer = trace.tool_above[inner.id]
                trace.inner.setdefault(outer.id, []).append(inner)
                intact &= min(inner.end, outer.end) > self._last_position[0]
            elif (inner.trace, inner.id) in self._builder.log.requesters:
                intact = False
        self._missing_parents += len(trace.missing) - missing
        return intact

    def _index_prompt(self, event: Event, trace: Trace) -> bool:
        intact, state = True, self._builder.states.get(event.trace)
        shown = (part for part in event.inputs if part.text is not None or event.kind is MODEL)
        if not trace.has_prompt and any(part.kind is not SYSTEM for part in shown):
            trace.has_prompt, intact = True, state is None or not state.assumed
        if event.kind is MODEL:
            return not (trace.add_prompts(event) and state) and intact
        trace.add_agent(event)
        return intact

    def _positions(self, events: list[Event]) -> list[tuple[Position, Event]]:
        positions: list[tuple[Position, Event]] = []
        for event in events:
            time, rank = event.end, _RANKS.get(event.kind, _EVIDENCE)
            if rank == _MODEL_SPAN:
                if not is_span(event):
                    rank = _MODEL_RECORD
                elif event.outputs:
                    time = self._traces[event.trace].time_of(event)
            elif rank == _CLOSING and event.id in self._traces[event.trace].agent_prompts:
                positions.append(((event.start, _OPENING, -event.end, 0, event.trace, event.id), event))
            positions.append(((time, rank, event.start, event.fragment, event.trace, event.id), event))
        positions.sort(key=_position)
        return positions
