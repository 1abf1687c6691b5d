"""A session's events, in any order, as one sequence of steps."""

from operator import itemgetter

from otlp_detector.dialects.events import Event, EventKind, PartKind
from otlp_detector.rules.base import Gap
from otlp_detector.sessions.steps import Step
from otlp_detector.sessions.timeline_gaps import content_off, gap
from otlp_detector.sessions.timeline_story import Story
from otlp_detector.sessions.timeline_traces import Trace

OTHER, AGENT, MODEL, TOOL = tuple(EventKind)[:4]

Place = tuple[int, int, int, int, bytes, bytes]  # Time, rank, start, fragment, trace and id.
_OPENING = 0
_RANKS = {MODEL: 2, AGENT: 5, TOOL: 4}  # For equal times. Log records come before their span.
_place = itemgetter(0)


class Timeline:
    """The steps depend only on the set of events. They are told afresh when a late event changes the past."""

    def __init__(self) -> None:
        self._traces: dict[bytes, Trace] = {}
        self._events: list[Event] = []  # Those that can make steps.
        self._story = Story()
        self._told: Place = (-1, 0, 0, 0, b"", b"")  # The last place told.
        self._reasons: set[str] = set()
        self._sequence: set[int] = set()

    @property
    def steps(self) -> list[Step]:
        return self._story.steps

    @property
    def tool_calls(self) -> int:
        return self._story.calls.count

    def add(self, events: list[Event]) -> bool:
        """Events must be new. Returns True if steps were only appended, and False if earlier ones may have changed."""
        intact = True
        for event in events:
            intact &= self._note(event)
        telling = [event for event in events if event.kind or (event.facts and "secrets" in event.facts)]
        self._events += telling
        places = self._places(telling)
        if not intact or (places and places[0][0] < self._told):
            intact, self._story = not self.steps, Story()
            places = self._places(self._events)
        story, traces = self._story, self._traces
        for place, event in places:
            if place[1] == _OPENING:
                story.open(event, traces[event.trace])
            else:
                story.tell(event, traces[event.trace])
        if places:
            self._told = places[-1][0]
        return intact

    def gaps(self) -> list[Gap]:
        """As things stand: a parent that is missing now may yet come."""
        story, reasons = self._story, set(self._reasons)
        if any(trace.missing for trace in self._traces.values()):
            reasons.add("missing_parent")
        if self._sequence and max(self._sequence) - min(1, *self._sequence) >= len(self._sequence):
            reasons.add("sequence_gap")
        blind = [
            call.step.ran_in or call.step.event for call in story.calls.without_arguments | story.calls.without_result
        ]
        blind += (exchange.event for exchange in story.unread if not exchange.failed)
        blind += filter(None, [story.blind])
        if not story.has_user_text and (story.steps or blind) and (not blind or not story.unread):
            reasons.add("no_user_text")
        gaps = [content_off(min(blind, key=lambda event: (not event.emitter, event.start, event.id)))] if blind else []
        return gaps + [gap(reason) for reason in sorted(reasons)]

    def _note(self, event: Event) -> bool:
        """Add to what is known of the event's trace. Returns False if that changes what has been told."""
        if (trace := self._traces.get(event.trace)) is None:
            trace = self._traces[event.trace] = Trace()
        kind, intact = event.kind, True
        if event.gaps:
            self._reasons.update(event.gaps)
        if event.sequence is not None:
            self._sequence.add(event.sequence)
        if kind is TOOL:
            trace.add_tool(event)
        elif event.inputs and (kind is MODEL or kind is AGENT):
            if not trace.has_prompt and any(part.kind is not PartKind.SYSTEM for part in event.inputs):
                trace.has_prompt, intact = True, event.trace not in self._story.turns
            if kind is MODEL:
                intact &= not trace.add_prompts(event)
            elif trace.opens(event):
                trace.openers.append(event)
        for inner in trace.add(event, follow=AGENT <= kind <= TOOL):
            if trace.is_inner(inner):
                outer = trace.tool_above[inner.id]
                trace.inner.setdefault(outer.id, []).append(inner)
                intact &= min(inner.end, outer.end) > self._told[0]
            elif (inner.trace, inner.id) in self._story.requesters:
                intact = False
        return intact

    def _places(self, events: list[Event]) -> list[tuple[Place, Event]]:
        places: list[tuple[Place, Event]] = []
        for event in events:
            time, rank = event.end, _RANKS.get(event.kind, 3)
            if event.kind is MODEL:
                if event.id != event.span:
                    rank = 1
                elif event.outputs:
                    time = self._traces[event.trace].time_of(event)
            elif (
                event.kind is AGENT
                and event.inputs
                and any(event is each for each in self._traces[event.trace].openers)
            ):
                places.append(((event.start, _OPENING, -event.end, 0, event.trace, event.id), event))
            places.append(((time, rank, event.start, event.fragment, event.trace, event.id), event))
        places.sort(key=_place)
        return places
