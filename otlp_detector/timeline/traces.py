"""What is known of each trace as a whole, and from that, where each event belongs in the story."""

from bisect import bisect_right, insort
from operator import attrgetter

from otlp_detector.model.events import Event, EventKind, Part, PartKind
from otlp_detector.timeline.ancestry import Ancestry
from otlp_detector.timeline.calls import spells_out

OTHER, AGENT, MODEL, TOOL, RETRIEVAL, MEMORY, EVIDENCE = EventKind
SYSTEM, USER, REPLY, CALL, RESULT = PartKind

_end = attrgetter("end")


class Trace(Ancestry):
    """All of it depends on the set of events, and none of it on their order."""

    __slots__ = ("has_prompt", "inner", "openers", "prompts", "tools")

    def __init__(self) -> None:
        super().__init__()
        self.has_prompt = False  # Some event reports an input, even if without its text.
        self.prompts: dict[str, None] = {}  # The latest user texts of each model call.
        self.openers: dict[bytes, str] = {}  # By id: agent spans, and their prompt that no model call has shown.
        self.tools: list[Event] = []  # By end time.
        self.inner: dict[bytes, list[Event]] = {}  # By a tool span's id: the spans within that report the same call.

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
        if not (new and self.openers):
            return False
        shown = [agent for agent, prompt in self.openers.items() if any(prompt in text for text in new)]
        for agent in shown:
            del self.openers[agent]
        return bool(shown)

    def add_agent(self, agent: Event) -> None:
        for prompt in latest_prompts(agent.inputs)[:1]:
            if prompt not in self.prompts and not any(prompt in text for text in reversed(self.prompts)):
                self.openers[agent.id] = prompt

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
    named_alike = outer.tool == inner.tool or any(outer.tool.endswith(mark + inner.tool) for mark in "_./:-")
    same_id = bool(outer.call_id) and outer.call_id == inner.call_id
    return named_alike and (same_id or spells_out(outer.text, inner.text))
