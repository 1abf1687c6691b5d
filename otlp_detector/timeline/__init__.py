"""A session's events, in any order, as one sequence of steps."""

from operator import itemgetter

from otlp_detector.model.events import Event, EventKind, PartKind
from otlp_detector.model.findings import Gap
from otlp_detector.model.steps import Step
from otlp_detector.timeline.ancestry import is_span
from otlp_detector.timeline.builder import TimelineBuilder
from otlp_detector.timeline.gaps import Numbering, content_off, gap
from otlp_detector.timeline.traces import Trace

OTHER, AGENT, MODEL, TOOL, RETRIEVAL, MEMORY, EVIDENCE = EventKind

Place = tuple[int, int, int, int, bytes, bytes]  # Time, rank, start, fragment, trace and id.
_OPENING, _MODEL_RECORD, _MODEL_SPAN, _EVIDENCE, _TOOL_SPAN, _CLOSING = range(6)  # The order at equal times.
_RANKS = {MODEL: _MODEL_SPAN, TOOL: _TOOL_SPAN, AGENT: _CLOSING}
_place = itemgetter(0)


class Timeline:
    """The steps depend only on the set of events. They are told afresh when an event comes late."""

    def __init__(self) -> None:
        self._traces: dict[bytes, Trace] = {}
        self._events: list[Event] = []  # Those that can make steps.
        self._story = TimelineBuilder()
        self._told: Place = (-1, 0, 0, 0, b"", b"")  # The last place told.
        self.outdated = False  # An event has come late, and the steps stay as they were until they are retold.
        self._reasons: set[str] = set()
        self._numbering = Numbering()
        self._missing_parents = 0

    @property
    def steps(self) -> list[Step]:
        return self._story.book.steps

    @property
    def tool_calls(self) -> int:
        return len(self._story.book.calls.all)

    def add(self, events: list[Event]) -> bool:
        """Events must be new. Returns True if steps were only appended, and False if earlier ones changed."""
        self.extend(events)
        return not self.outdated or self.retell()

    def extend(self, events: list[Event]) -> None:
        """As `add`, but at a cost that never depends on earlier events."""
        intact = all([self._note(event) for event in events])  # noqa: C419 (each must be noted)
        telling = [event for event in events if event.kind]
        self._events += telling
        places = self._places(telling)
        if not intact or (places and places[0][0] < self._told):
            self.outdated = True
        if not self.outdated:
            self._tell(places)

    def retell(self) -> bool:
        """Returns True if the story still begins as it did."""
        earlier, self._story, self.outdated = self.steps, TimelineBuilder(), False
        self._tell(self._places(self._events))
        return self._story.book.adopt(earlier, self._story.states.values())

    def gaps(self) -> list[Gap]:
        """As things stand: a parent that is missing now may yet come."""
        book, reasons = self._story.book, set(self._reasons)
        if self._missing_parents:
            reasons.add("missing_parent")
        if self._numbering.has_gap():
            reasons.add("sequence_gap")
        unread = next((exchange.event for exchange in self._story.unread), None)
        calls = book.calls.without_result or book.calls.without_arguments
        blind = unread or book.blind or next(iter(calls.values()), book.unanswered)
        if self._events and not (book.has_user_text or unread or book.blind):
            reasons.add("no_user_text")
        return ([content_off(blind)] if blind else []) + [gap(reason) for reason in sorted(reasons)]

    def _tell(self, places: list[tuple[Place, Event]]) -> None:
        story, traces = self._story, self._traces
        for place, event in places:
            if place[1] == _OPENING:
                story.open(event, traces[event.trace])
            else:
                story.tell(event, traces[event.trace])
        if places:
            self._told = places[-1][0]

    def _note(self, event: Event) -> bool:
        """Add to what is known of the event's trace. Returns False if that bears on what has been told."""
        if (trace := self._traces.get(event.trace)) is None:
            trace = self._traces[event.trace] = Trace()
        kind, intact = event.kind, True
        if event.gaps:
            self._reasons.update(event.gaps)
        if event.sequence is not None:
            self._numbering.add(event.sequence)
        if event.inputs:
            if kind is TOOL:
                trace.add_tool(event)
            elif kind is MODEL or kind is AGENT:
                intact = self._note_prompt(event, trace)
        missing = len(trace.missing)
        for inner in trace.add(event, follow=OTHER < kind <= TOOL):
            if trace.is_inner(inner):
                outer = trace.tool_above[inner.id]
                trace.inner.setdefault(outer.id, []).append(inner)
                intact &= min(inner.end, outer.end) > self._told[0]
            elif (inner.trace, inner.id) in self._story.book.requesters:
                intact = False
        self._missing_parents += len(trace.missing) - missing
        return intact

    def _note_prompt(self, event: Event, trace: Trace) -> bool:
        intact, state = True, self._story.states.get(event.trace)
        shown = (part for part in event.inputs if part.text is not None or event.kind is MODEL)
        if not trace.has_prompt and any(part.kind is not PartKind.SYSTEM for part in shown):
            trace.has_prompt, intact = True, state is None or not state.assumed
        if event.kind is MODEL:
            return not (trace.add_prompts(event) and state) and intact
        trace.add_agent(event)
        return intact

    def _places(self, events: list[Event]) -> list[tuple[Place, Event]]:
        places: list[tuple[Place, Event]] = []
        for event in events:
            time, rank = event.end, _RANKS.get(event.kind, _EVIDENCE)
            if rank == _MODEL_SPAN:
                if not is_span(event):
                    rank = _MODEL_RECORD
                elif event.outputs:
                    time = self._traces[event.trace].time_of(event)
            elif rank == _CLOSING and event.id in self._traces[event.trace].openers:
                places.append(((event.start, _OPENING, -event.end, 0, event.trace, event.id), event))
            places.append(((time, rank, event.start, event.fragment, event.trace, event.id), event))
        places.sort(key=_place)
        return places
