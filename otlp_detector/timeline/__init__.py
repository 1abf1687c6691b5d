"""A session's events in, in any order. Its steps out, each once and in order, with the gaps in its telemetry."""

from itertools import groupby
from operator import attrgetter, itemgetter
from typing import Any

from otlp_detector.dialects.classification import UNKNOWN_OPERATION
from otlp_detector.dialects.messages import OUTPUT_MISSING
from otlp_detector.dialects.providers import TOOLS_UNREPORTED
from otlp_detector.model.events import AGENT, MODEL, SYSTEM, TOOL, Event, EventKind
from otlp_detector.model.findings import Gap
from otlp_detector.model.steps import Step
from otlp_detector.timeline.builder import TimelineBuilder
from otlp_detector.timeline.duplicates import Duplicates
from otlp_detector.timeline.gaps import MISSING_PARENT, SequenceNumbers, content_gaps, gap
from otlp_detector.timeline.omitted import OmittedCalls
from otlp_detector.timeline.traces import Trace, is_span

Position = tuple[Any, ...]  # Time, rank, start, fragment or length of history, trace and id.
_OPENING, _MODEL_RECORD, _MODEL_SPAN, _EVIDENCE, _TOOL_SPAN, _CLOSING = range(6)  # The order at equal times.
_RANKS = dict.fromkeys(EventKind, _EVIDENCE) | {MODEL: _MODEL_SPAN, TOOL: _TOOL_SPAN, AGENT: _CLOSING}
_CLOCK_ERROR = 5_000_000  # Nanoseconds. JavaScript's spans start on a whole millisecond.
_CLOSABLE_GAPS = (UNKNOWN_OPERATION, OUTPUT_MISSING)  # By other events.
_position, _trace_id = itemgetter(0), attrgetter("trace")


class Timeline:
    """One session's steps. They depend only on the set of events, and are rebuilt when an event arrives late."""

    def __init__(self) -> None:
        self._traces: dict[bytes, Trace] = {}
        self._events: list[Event] = []  # Those that can make steps.
        self._omitted = OmittedCalls()
        self._duplicates = Duplicates()
        self._builder = TimelineBuilder(self._omitted)
        self._last_position: Position = (-1, 0, 0, 0, b"", b"")  # Of the last event that was built into steps.
        self.outdated = False  # An event has come late, and the steps stay as they were until `rebuild`.
        self._late: list[tuple[Position, Event]] = []  # That event, and those that have come since.
        self._reasons: set[str] = set()
        self._sequence = SequenceNumbers()
        self._incomplete: set[Trace] = set()  # They lack a parent, or the span of a detached record.
        # Spans whose operation is not understood. One that encloses other spans is only a wrapper, and is left out.
        self._unknown: set[tuple[bytes, bytes]] = set()
        self._traces_with_agent_context: set[bytes] = set()

    @property
    def steps(self) -> list[Step]:
        return self._builder.log.steps

    @property
    def tool_calls(self) -> int:
        calls = self._builder.log.calls
        return len(calls.all) + len(calls.decided_only())

    def add(self, events: list[Event]) -> bool:
        """Events must be new. Returns True if steps were only appended, and False if earlier ones changed."""
        self.extend(events)
        return not self.outdated or self.rebuild()

    def extend(self, events: list[Event]) -> None:
        """As `add`, but at a cost that never depends on earlier events."""
        intact, relevant = True, []
        for id, own in groupby(events, _trace_id):
            if (trace := self._traces.get(id)) is None:
                trace = self._traces[id] = Trace()
            for arrived in own:
                for event in trace.attach(arrived) if arrived.detached or trace.detached else (arrived,):
                    intact &= self._index(event, trace)
                    if event.kind:
                        relevant.append(event)
            self._review(trace)
        self._events += relevant
        positions = self._positions(relevant)
        if not intact or (positions and positions[0][0] < self._last_position):
            self.outdated = True
        if self.outdated:
            self._late += positions
        else:
            self._append(positions)

    def append_late(self) -> None:
        """Add steps for the events that wait for `rebuild`. They stand in order of arrival until then."""
        self._append(self._late)
        self._late = []

    def rebuild(self) -> bool:
        """Returns True if the earlier steps are still the first steps."""
        earlier, self._builder, self.outdated = self.steps, TimelineBuilder(self._omitted), False
        self._late = []
        self._append(self._positions(self._events))
        return self._builder.log.reuse(earlier, self._builder.states.values())

    def agent_of(self, event: Event) -> str:
        """The agent that the event or its nearest ancestor names, of those that have come."""
        return self._traces[event.trace].agent_of(event)

    def gaps(self) -> list[Gap]:
        """As things stand: a parent that is missing now may yet come."""
        reasons = set(self._reasons)
        if self._incomplete:
            reasons.add(MISSING_PARENT)
        if self._builder.log.has_omitted_calls:
            reasons.discard(TOOLS_UNREPORTED)
        if self._sequence.has_gap():
            reasons.add("sequence_gap")
        if self._unknown:
            reasons.add(UNKNOWN_OPERATION)
        return content_gaps(self._builder, reasons) if self._events else [gap(reason) for reason in sorted(reasons)]

    def _review(self, trace: Trace) -> None:
        if trace.missing or trace.detached:
            self._incomplete.add(trace)
        else:
            self._incomplete.discard(trace)

    def _append(self, positions: list[tuple[Position, Event]]) -> None:
        builder, traces = self._builder, self._traces
        for position, event in positions:
            if position[1] == _OPENING:
                builder.open_agent(event, traces[event.trace])
            else:
                builder.add(event, traces[event.trace])
        if positions:
            self._last_position = positions[-1][0]

    def _index(self, event: Event, trace: Trace) -> bool:
        """Add to what is known of the event's trace. Returns False if that affects the steps so far."""
        kind, intact = event.kind, True
        if event.gaps:
            self._reasons.update(reason for reason in event.gaps if reason not in _CLOSABLE_GAPS)
            if UNKNOWN_OPERATION in event.gaps and event.span not in trace.parents:
                self._unknown.add((event.trace, event.span))
        if self._unknown:
            self._unknown.discard((event.trace, event.parent))
        if event.sequence is not None:
            self._sequence.add(event.sequence)
        if event.inputs:
            if kind is TOOL:
                trace.add_tool(event)
            elif kind is MODEL or kind is AGENT:
                intact = self._index_prompt(event, trace)
        if kind is MODEL:
            if event.inputs and not event.partial and (call := self._omitted.add(event)):
                known = self._builder.log.calls.by_id
                intact &= not (call.call_id in known and self._omitted.before(call, known))
            if event.outputs and is_span(event):
                intact &= not trace.add_proposals(event)
            if event.context and not trace.has_context:
                trace.has_context = True
                intact &= event.trace not in self._traces_with_agent_context
        elif kind is AGENT and event.context:
            self._traces_with_agent_context.add(event.trace)
        for inner in trace.add_span(event):
            if trace.is_inner(inner):
                outer = trace.tool_above[inner.id]
                trace.inner.setdefault(outer.id, []).append(inner)
                intact &= min(inner.end, outer.end) > self._last_position[0]
            elif (inner.trace, inner.id) in self._builder.log.requesters:
                intact = False
        if kind is MODEL and (event.link_keys or event.parent_key) and (duplicate := self._duplicates.add(event)):
            intact &= duplicate is event or duplicate.end > self._last_position[0]
            self._traces[duplicate.trace].missing.discard(duplicate.parent)  # It is never exported.
            self._review(self._traces[duplicate.trace])
        return intact

    def _index_prompt(self, event: Event, trace: Trace) -> bool:
        intact, state = True, self._builder.states.get(event.trace)
        if not trace.has_prompt and _shows_input(event):
            trace.has_prompt, intact = True, state is None or not state.assumed
        if event.kind is MODEL:
            return not (trace.add_prompts(event) and state) and intact
        trace.add_agent(event)
        return intact

    def _positions(self, events: list[Event]) -> list[tuple[Position, Event]]:
        positions: list[tuple[Position, Event]] = []
        for event in events:
            if event.parent_key and event in self._duplicates:
                continue
            trace = self._traces[event.trace]
            if event.kind is AGENT and (event.id in trace.agent_prompts or self._adds_context(event, trace)):
                positions.append(((event.start, _OPENING, -event.end, 0, event.trace, event.id), event))
            if event.kind is TOOL and trace.proposers and event.inputs and (model := trace.proposer_after(event)):
                positions.append(((*_position_of(model, trace), event.start, event.id), event))
            else:
                positions.append((_position_of(event, trace), event))
        positions.sort(key=_position)
        return positions

    def _adds_context(self, agent: Event, trace: Trace) -> bool:
        """An agent's span comes last, so it would make every turn late if it counted for context that is known."""
        if trace.has_context or not agent.context:
            return False
        given = self._builder.log.given
        return any(given.get(part, agent.start) >= agent.start for part in agent.context)


def _shows_input(event: Event) -> bool:
    return any(part.kind is not SYSTEM and (part.text is not None or event.kind is MODEL) for part in event.inputs)


def _position_of(event: Event, trace: Trace) -> Position:
    time, kind, place = event.end, event.kind, event.fragment
    rank = _RANKS[kind]
    if kind is MODEL:
        place = place or len(event.inputs)  # Without timestamps, the longer history is the later one.
        if not is_span(event):
            rank = _MODEL_RECORD
        elif event.partial and event.inputs:  # Its results came before the calls that ran while it streamed.
            time = min(time, event.start + _CLOCK_ERROR)
        elif event.outputs:
            time = trace.time_of(event)
    return time, rank, event.start, place, event.trace, event.id
