"""Finds the call that a forensic event or a tool span belongs to.

Our library puts one action id on all of them. The control's events share only a step number, and its spans nothing,
so those are joined by tool and order. A span takes its place among the steps when it ends.
"""

from collections import OrderedDict, defaultdict
from enum import Enum, auto

from otlp_detector.forensics.calls import LoggedCall
from otlp_detector.forensics.facts import facts
from otlp_detector.model.steps import Step


class _Awaits(Enum):
    SPAN_AFTER_ALLOW = auto()
    SPAN_AFTER_RESULT = auto()
    SPAN_WITHOUT_ALLOW = auto()
    LOG = auto()


class Join:
    def __init__(self) -> None:
        self._by_key: dict[object, LoggedCall] = {}
        self._queues: dict[tuple[str, _Awaits], OrderedDict[LoggedCall, None]] = defaultdict(OrderedDict)
        self._queued: dict[LoggedCall, tuple[str, _Awaits]] = {}
        self._concluded: dict[str, list[tuple[int, LoggedCall]]] = defaultdict(
            list
        )  # By tool: our library's, with when.
        self._last_end: dict[str, int] = {}

    def of_span(self, span: Step) -> tuple[LoggedCall, int | None]:
        """The call, and a time by which the span shows that it had begun, if it shows that it ran."""
        event, tool = span.event, span.tool
        if isinstance(action := facts(span).get("action_id"), str):
            return self._by_key.setdefault(action, LoggedCall()), event.start
        concluded = self._concluded[tool]
        if concluded and concluded[-1][0] >= event.start:
            return concluded.pop()[1], None  # A framework's span around a decorated tool and its verdict.
        # Spans that overlap may be paired with each other's events, so only their ends can be held against them.
        began = event.end if event.start < self._last_end.get(tool, 0) else event.start
        self._last_end[tool] = event.end
        # An innocent reading comes first. A verdict names no tool, so one whose proposal was lost fits any.
        call = (
            self._oldest(tool, _Awaits.SPAN_AFTER_ALLOW)
            or self._oldest("", _Awaits.SPAN_AFTER_ALLOW)
            or self._oldest(tool, _Awaits.SPAN_AFTER_RESULT)
            or self._newest(tool, _Awaits.SPAN_WITHOUT_ALLOW)
        )
        return call or LoggedCall(), began

    def of_event(self, step: Step) -> LoggedCall:
        told = facts(step)
        key, is_result = told.get("action_id", told.get("step")), told["type"] == "tool_result"
        call = self._by_key.get(key)
        if call is None or _begins_another(call, step):
            unlogged = self._newest(told.get("tool", ""), _Awaits.LOG) if is_result else None
            call = self._by_key[key] = unlogged or LoggedCall()
        if "action_id" in told and (is_result or told.get("allowed") is False):
            self._concluded[told.get("tool", call.tool)].append((step.event.start, call))
        return call

    def requeue(self, call: LoggedCall) -> None:
        """Call it after each change to a call."""
        if call in self._queued:
            del self._queues[self._queued.pop(call)][call]
        if awaits := _awaits(call):
            self._queued[call] = (call.tool, awaits)
            self._queues[call.tool, awaits][call] = None

    def _oldest(self, tool: str, awaits: _Awaits) -> LoggedCall | None:
        return next(iter(self._queues[tool, awaits]), None)

    def _newest(self, tool: str, awaits: _Awaits) -> LoggedCall | None:
        return next(reversed(self._queues[tool, awaits]), None)


def _begins_another(call: LoggedCall, step: Step) -> bool:
    """Step numbers start again with each run of a session."""
    told = facts(step)
    if told["type"] == "action_proposed":
        return call.proposal is not None
    if told["type"] == "tool_result" and call.result:
        return any(told.get(name) != facts(call.result).get(name) for name in ("tool", "arguments_digest"))
    return False


def _awaits(call: LoggedCall) -> _Awaits | None:
    if call.span:
        return None if call.stages or "action_id" in facts(call.span) else _Awaits.LOG
    if call.result:
        return None if "action_id" in facts(call.result) else _Awaits.SPAN_AFTER_RESULT
    return _Awaits.SPAN_AFTER_ALLOW if call.allowed else _Awaits.SPAN_WITHOUT_ALLOW
