"""What is known of each trace as a whole, and from that, where each event belongs in the timeline."""

from bisect import bisect_right, insort
from operator import attrgetter

from msgspec.structs import replace

from otlp_detector.model.events import AGENT, CALL, DECISION, MODEL, TOOL, USER, Event, Part
from otlp_detector.timeline.calls import is_expansion

CallKey = tuple[str, str, str | None]  # A tool, and the call's id or else its arguments.

_CONTENT_KINDS = {MODEL: MODEL, AGENT: MODEL, TOOL: TOOL}  # By a span's kind, that of the record with its content.
_FOLLOWED = frozenset({AGENT, MODEL, TOOL, DECISION})  # It matters whether these are inside a tool.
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
        self.has_context = False  # Some model call reports definitions or other context.
        self.parents: set[bytes] = set()
        self.proposers: dict[CallKey, Event] = {}  # The first model span whose output has each call.
        self.first_runs: dict[CallKey, int] = {}  # When a tool span first started for each.
        self.detached: dict[bytes, list[Event]] = {}  # By span: log records with its content, until it comes.
        self.tools: list[Event] = []  # By end time.
        self.inner: dict[bytes, list[Event]] = {}  # By a tool span's id: the spans within that report the same call.

    def add_span(self, event: Event) -> list[Event]:
        """Returns the events that are now known to be inside a tool."""
        id, above, kind = event.id, event.span, event.kind
        found: list[Event] = []
        if is_span(event):
            self.spans[id], above = event, event.parent
            self.parents.add(above)
            if id in self.missing:
                self.missing.remove(id)
            if above and kind and above not in self.spans:
                self.missing.add(above)
            if id in self._waiting:
                waiting = self._waiting.pop(id)
                for inner, depth in waiting if above or kind is TOOL else ():
                    self._find_tool_above(inner, id, depth, found)
        if above and kind in _FOLLOWED:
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
        if outer is not None and event.kind is DECISION:
            return bool(event.inputs) and not (event.inputs[0].tool or event.inputs[0].call_id)
        return outer is not None and event.kind is TOOL and any(map(_same_call, outer.inputs, event.inputs))

    def within(self, outer: Event) -> list[Event]:
        found = [outer]
        for event in found:
            found += (inner for inner in self.inner.get(event.id, ()) if inner is not outer)
        return sorted(found[1:], key=attrgetter("start", "id"))

    def attach(self, event: Event) -> list[Event]:
        """The events that count from now on. A detached record waits for its span, and takes its kind."""
        if event.detached:
            self.detached.setdefault(event.span, []).append(event)
        span = self.spans.get(event.span) if event.detached else event if is_span(event) else None
        records = self.detached.pop(event.span, ()) if span else ()
        attached = [_attached(each, span) for each in records if span and each.kind is _CONTENT_KINDS.get(span.kind)]
        return attached if event.detached else [event, *attached]

    def add_proposals(self, model: Event) -> bool:
        """Returns whether a tool span that has already come belongs after it."""
        moved = False
        for part in model.outputs:
            if part.kind is CALL:
                for key in ((part.tool, part.call_id, None), (part.tool, "", part.text)):
                    first = self.proposers.get(key)
                    if first is None or _order(model) < _order(first):
                        self.proposers[key] = model
                        moved |= self.first_runs.get(key, model.start + 1) <= model.start
        return moved

    def proposer_after(self, tool: Event) -> Event | None:
        """The model call that asked for a tool, if the tool's clock says that it ran before that started."""
        model = self.proposers.get(key := _key(tool.inputs[0]))
        return model if model and tool.start <= model.start and (key[1] or key[2]) else None

    def agent_of(self, event: Event) -> str:
        span: Event | None = event if event.agent or is_span(event) else self.spans.get(event.span)
        for _ in range(_MAX_DEPTH):
            if span is None or span.agent:
                break
            span = self.spans.get(span.parent)
        return span.agent if span else ""

    def add_tool(self, event: Event) -> None:
        key = _key(event.inputs[0])
        if self.first_runs.setdefault(key, event.start) > event.start:
            self.first_runs[key] = event.start
        if self.tools and self.tools[-1].end > event.end:
            insort(self.tools, event, key=_end)
        else:
            self.tools.append(event)

    def add_prompts(self, event: Event) -> bool:
        """Returns whether an agent's prompt, until now known only from its own span, is among them."""
        new = []
        for text in latest_prompts(event.inputs):
            if text not in self.prompts:
                self.prompts[text] = None
                new.append(text)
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
        first = bisect_right(self.tools, model.start, key=_end)
        if self.tools[first].end >= model.end:
            return model.end
        stop = bisect_right(self.tools, model.end - 1, key=_end)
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


def _key(call: Part) -> CallKey:
    return (call.tool, call.call_id, None) if call.call_id else (call.tool, "", call.text)


def _order(model: Event) -> tuple[int, int, bytes]:
    return model.start, len(model.inputs), model.id


def _attached(record: Event, span: Event) -> Event:
    if span.kind is TOOL:
        call = replace(span.inputs[0], text=record.inputs[0].text) if span.inputs and record.inputs else None
        return replace(record, inputs=(call,) if call else (), start=span.start, end=span.end)
    return replace(record, kind=span.kind, agent=span.agent, start=span.start, end=span.end)


def _same_call(outer: Part, inner: Part) -> bool:
    named_alike = outer.tool == inner.tool or any(outer.tool.endswith(separator + inner.tool) for separator in "_./:-")
    same_id = bool(outer.call_id) and outer.call_id == inner.call_id
    return named_alike and (same_id or is_expansion(outer.text, inner.text))
