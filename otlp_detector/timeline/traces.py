"""What is known of each trace as a whole, and from that, where each event belongs in the timeline."""

from bisect import bisect_right, insort
from operator import attrgetter

from otlp_detector.model.events import CALL, TOOL, USER, Event, Part
from otlp_detector.timeline.calls import is_expansion

_MAX_DEPTH = 256  # Also ends a chain of parents that loops.
_end = attrgetter("end")


def is_span(event: Event) -> bool:
    """And not a log record. A second version of a span has more after the span id."""
    return event.id[:8] == event.span


class Trace:
    """The spans, prompts and tool runs of one trace. Nothing here depends on the order in which events arrive."""

    def __init__(self) -> None:
        self.spans: dict[bytes, Event] = {}
        self.tool_above: dict[bytes, Event] = {}  # By event id.
        self.missing: set[bytes] = set()  # Parents that have not come.
        self._waiting: dict[bytes, list[tuple[Event, int]]] = {}
        self.has_prompt = False  # Some event reports an input, even if without its text.
        self.prompts: dict[str, None] = {}  # The latest user texts of each model call.
        self.agent_prompts: dict[bytes, str] = {}  # By id: agent spans, and their prompt that no model call has shown.
        self.tools: list[Event] = []  # By end time.
        self.inner: dict[bytes, list[Event]] = {}  # By a tool span's id: the spans within that report the same call.

    def add_span(self, event: Event, *, follow: bool) -> list[Event]:
        """Returns the events, of those followed, that are now known to be inside a tool."""
        waiting = None
        if is_span(event):
            self.spans[event.id] = event
            self.missing.discard(event.id)
            waiting = self._waiting.pop(event.id, None)
            above = event.parent
            if above and event.kind and above not in self.spans:
                self.missing.add(above)
        else:
            above = event.span
        found: list[Event] = []
        if waiting and (above or event.kind is TOOL):
            for inner, depth in waiting:
                self._find_tool_above(inner, event.id, depth, found)
        if follow:
            self._find_tool_above(event, above, 0, found)
        return found

    def _find_tool_above(self, event: Event, above: bytes, depth: int, found: list[Event]) -> None:
        while above and depth < _MAX_DEPTH:
            span = self.spans.get(above)
            if span is None:
                self._waiting.setdefault(above, []).append((event, depth))
                return
            if span.kind is TOOL:
                if span is not event:
                    self.tool_above[event.id] = span
                    found.append(event)
                return
            above, depth = span.parent, depth + 1

    def is_inner(self, event: Event) -> bool:
        """MCP, for one, reports a call from the framework, the client and the server."""
        outer = self.tool_above.get(event.id)
        return outer is not None and event.kind is TOOL and any(map(_same_call, outer.inputs, event.inputs))

    def within(self, outer: Event) -> list[Event]:
        found = [outer]
        for event in found:
            found += (inner for inner in self.inner.get(event.id, ()) if inner is not outer)
        return sorted(found[1:], key=attrgetter("start", "id"))

    def add_tool(self, event: Event) -> None:
        if self.tools and self.tools[-1].end > event.end:
            insort(self.tools, event, key=_end)
        else:
            self.tools.append(event)

    def add_prompts(self, event: Event) -> bool:
        """Returns whether an agent's prompt, until now known only from its own span, is among them."""
        new = [text for text in latest_prompts(event.inputs) if text not in self.prompts]
        self.prompts.update(dict.fromkeys(new))
        if not (new and self.agent_prompts):
            return False
        shown = [agent for agent, prompt in self.agent_prompts.items() if any(prompt in text for text in new)]
        for agent in shown:
            del self.agent_prompts[agent]
        return bool(shown)

    def add_agent(self, agent: Event) -> None:
        for prompt in latest_prompts(agent.inputs)[:1]:
            if prompt not in self.prompts and not any(prompt in text for text in reversed(self.prompts)):
                self.agent_prompts[agent.id] = prompt

    def time_of(self, model: Event) -> int:
        """A model call counts when it ends, unless one of its calls ran before that, as when streaming."""
        if not self.tools or self.tools[-1].end <= model.start:
            return model.end
        first, stop = (bisect_right(self.tools, time, key=_end) for time in (model.start, model.end - 1))
        calls = {(part.tool, part.call_id) for part in model.outputs if part.kind is CALL}
        for tool in self.tools[first:stop]:
            ran = tool.inputs[0]
            if tool.start >= model.start and not calls.isdisjoint(((ran.tool, ran.call_id), (ran.tool, ""))):
                return model.start
        return model.end


def latest_prompts(inputs: tuple[Part, ...]) -> list[str]:
    """The last run of user texts, the latest first."""
    texts: list[str] = []
    for part in reversed(inputs):
        if part.kind is USER and part.text:
            texts.append(part.text)
        elif texts:
            break
    return texts


def _same_call(outer: Part, inner: Part) -> bool:
    named_alike = outer.tool == inner.tool or any(outer.tool.endswith(separator + inner.tool) for separator in "_./:-")
    same_id = bool(outer.call_id) and outer.call_id == inner.call_id
    return named_alike and (same_id or is_expansion(outer.text, inner.text))
