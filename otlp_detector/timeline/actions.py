"""Which forensic events and tool spans report the same action.

Our library puts one action id on all of them. The control's events share only a step number, and its spans nothing,
so those are matched by tool and order. A span takes its place among the steps when it ends.
"""

from collections import defaultdict, deque
from functools import partial
from itertools import count
from typing import Any

from msgspec import Struct

from otlp_detector.model.events import Event
from otlp_detector.timeline.calls import MAX_OPEN_CALLS, Call

STAGES = ("action_proposed", "policy_verdict", "tool_result")
_queue = partial(deque["Action"], maxlen=MAX_OPEN_CALLS)


class Action(Struct, eq=False, gc=False):
    """One call, as its forensic events report it."""

    number: int
    tool: str = ""
    call: Call | None = None
    proposed: bool = False
    allowed: bool = False
    result: dict[str, Any] | None = None
    has_span: bool = False


class Actions:
    """The actions of one session."""

    def __init__(self) -> None:
        self._numbers = count()
        self._by_key: dict[object, Action] = {}
        # All by tool.
        self._without_span: dict[str, deque[Action]] = defaultdict(_queue)
        self._without_events: dict[str, list[Action]] = defaultdict(list)
        self._concluded: dict[str, list[tuple[int, Action]]] = defaultdict(list)  # By our library, and when.

    def of_span(self, span: Event, tool: str) -> Action:
        if span.facts and isinstance(key := span.facts.get("action_id"), str):
            action = self._by_key.setdefault(key, Action(next(self._numbers), tool))
        elif self._by_key and (logged := self._wrapped_by(span, tool) or self._awaiting_span(tool)):
            action = logged
        else:
            self._without_events[tool].append(action := Action(next(self._numbers), tool))
        action.has_span = True
        return action

    def of_event(self, event: Event, facts: dict[str, Any]) -> Action:
        """The event is one of the `STAGES`."""
        key, stage, tool = facts.get("action_id", facts.get("step")), facts["type"], facts.get("tool", "")
        action = self._by_key.get(key)
        if action is None or _begins_another(action, facts):
            action = self._by_key[key] = Action(next(self._numbers), tool)
            if stage == "tool_result" and self._without_events[tool]:
                action = self._by_key[key] = self._without_events[tool].pop()
            else:
                self._without_span[tool].append(action)
        elif tool and not action.tool:
            action.tool = tool
            self._without_span[tool].append(action)
        if stage == "action_proposed":
            action.proposed = True
        elif stage == "policy_verdict":
            action.allowed = facts["allowed"]
        else:
            action.result = facts
        if "action_id" in facts and (stage == "tool_result" or facts.get("allowed") is False):
            self._concluded[action.tool].append((event.start, action))
        return action

    def _wrapped_by(self, span: Event, tool: str) -> Action | None:
        """A framework puts its own span around a decorated tool and its verdict."""
        concluded = self._concluded[tool]
        return concluded.pop()[1] if concluded and concluded[-1][0] >= span.start else None

    def _awaiting_span(self, tool: str) -> Action | None:
        """An innocent reading comes first. A verdict names no tool, so one whose proposal was lost fits any."""
        waiting = [action for name in (tool, "") for action in self._open(name)]
        allowed = (action for action in waiting if action.allowed and not action.result)
        finished = (action for action in waiting if action.result)
        others = (action for action in reversed(waiting) if action.tool == tool)
        return next(allowed, None) or next(finished, None) or next(others, None)

    def _open(self, tool: str) -> deque[Action]:
        """Our library's span has the action's id, so no other span belongs to an action that it has finished."""
        queue = self._without_span[tool]
        for action in list(queue):
            if action.has_span or action.tool != tool or "action_id" in (action.result or ()):
                queue.remove(action)
        return queue


def _begins_another(action: Action, facts: dict[str, Any]) -> bool:
    """Step numbers start again with each run of a session."""
    if facts["type"] == "action_proposed":
        return action.proposed
    if facts["type"] == "tool_result" and action.result:
        return any(facts.get(name) != action.result.get(name) for name in ("tool", "arguments_digest"))
    return False
