"""Model spans with no content, whose response a span of another trace reports with content."""

from otlp_detector.dialects.links import DUPLICATE
from otlp_detector.model.events import Event


class Duplicates:
    """Pairs them with their originals, whichever comes first."""

    def __init__(self) -> None:
        self._empty: dict[str, Event] = {}  # Both by link key.
        self._original_traces: dict[str, bytes] = {}

    def add(self, model: Event) -> Event | None:
        """Returns the span that is now known to be a duplicate."""
        if (key := model.parent_key).startswith(DUPLICATE):
            self._empty[key] = model
        else:
            for key in model.link_keys:
                if key.startswith(DUPLICATE):
                    self._original_traces[key] = model.trace
                    break
        return empty if (empty := self._empty.get(key)) and empty in self else None

    def __contains__(self, event: Event) -> bool:
        return self._original_traces.get(event.parent_key, event.trace) != event.trace
