"""Which tool span, if any, each span ran inside. Spans come in any order, and some never come."""

from otlp_detector.model.events import Event, EventKind

_DEEPEST = 256  # Also ends a chain that loops.
_TOOL = EventKind.TOOL


def is_span(event: Event) -> bool:
    """And not a log record. A second version of a span has more after the span id."""
    return event.id[:8] == event.span


class Ancestry:
    """Of one trace."""

    __slots__ = ("_waiting", "missing", "spans", "tool_above")

    def __init__(self) -> None:
        self.spans: dict[bytes, Event] = {}
        self.tool_above: dict[bytes, Event] = {}  # By event id.
        self.missing: set[bytes] = set()  # Parents that have not come.
        self._waiting: dict[bytes, list[tuple[Event, int]]] = {}

    def add(self, event: Event, *, follow: bool) -> list[Event]:
        """Returns the events, of those followed, that are now known to be inside a tool."""
        climbing = None
        if is_span(event):
            self.spans[event.id] = event
            self.missing.discard(event.id)
            climbing = self._waiting.pop(event.id, None)
            above = event.parent
            if above and event.kind and above not in self.spans:
                self.missing.add(above)
        else:
            above = event.span
        found: list[Event] = []
        if climbing and (above or event.kind is _TOOL):
            for inner, depth in climbing:
                self._climb(inner, event.id, depth, found)
        if follow:
            self._climb(event, above, 0, found)
        return found

    def _climb(self, event: Event, above: bytes, depth: int, found: list[Event]) -> None:
        while above and depth < _DEEPEST:
            span = self.spans.get(above)
            if span is None:
                self._waiting.setdefault(above, []).append((event, depth))
                return
            if span.kind is _TOOL:
                if span is not event:
                    self.tool_above[event.id] = span
                    found.append(event)
                return
            above, depth = span.parent, depth + 1
