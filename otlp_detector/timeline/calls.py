"""Finds which reports are of the same tool call. Ids help, but may be missing, reused or unrelated."""

import re
from collections.abc import Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from otlp_detector.dialects.payloads import BARE
from otlp_detector.dialects.values import parse_json
from otlp_detector.model.events import EVIDENCE, MEMORY, MODEL, REFUSED, Event, Part
from otlp_detector.model.steps import Step

MAX_OPEN_CALLS = 1024  # Parallel calls of one tool that can be told apart without ids.
_MAX_RECENT = 32
_SEPARATORS = ("-", ".", "/", ":", "__")  # Between a plugin or server and its tool. One underscore only joins words.
_HYPHENATED_WORDS = re.compile(r"[a-z0-9-]+")


class Call(Struct, eq=False, gc=False):
    """One tool call, from all its reports."""

    step: Step
    text: str | None  # The arguments, from whichever report had them.
    call_id: str
    proposed: bool  # A model's message has shown it.
    announced: bool = False  # A forensic event has proposed it.
    id_reused: bool = False
    failed: bool = False
    result: str | None = None
    decision: str = ""
    signals: tuple[bool, ...] = ()  # For each partial report that it ran: whether that was a span.
    answered: bool = False  # It has a result, though perhaps without text.


class Calls:
    """The tool calls of one session."""

    def __init__(self) -> None:
        self.all: list[Call] = []
        self.by_id: dict[str, Call] = {}
        self.by_content: dict[tuple[str, str | None], list[Call]] = {}
        self.without_arguments: dict[Call, Event] = {}
        self.without_result: dict[Call, Event] = {}  # They were not refused, yet no result is known.
        self.has_result = False
        # By call id, or else tool: decisions that came before any other report of the call.
        self.early_decisions: dict[str, Event] = {}
        self.with_withheld_result: dict[Call, Event] = {}  # A message has a placeholder for it.
        self.with_cut_result: set[Call] = set()
        self._open: dict[str, list[Call]] = {}  # By tool: proposed, and not yet run or answered.
        self._unproposed: dict[str, list[Call]] = {}  # By tool: run, and in no model's message yet.
        self._has_proposal = False  # Without content, no model's message shows a call.
        self._last_end = 0  # Of the tool spans so far.

    @property
    def recent(self) -> list[Call]:
        return self.all[-_MAX_RECENT:]

    def add(self, step: Step, part: Part, *, proposed: bool) -> Call:
        event, tool, text, id = step.event, part.tool, part.text, part.call_id
        call = Call(step, text, id, proposed)
        self.all.append(call)
        self.by_content.setdefault((tool, text), []).append(call)
        if id:
            call.id_reused = id in self.by_id
            self.by_id[id] = call
        if text is None:
            self.without_arguments[call] = event
        if event.kind is not EVIDENCE and event.kind is not MEMORY:
            self.without_result[call] = event
        queue = (self._open if proposed else self._unproposed).setdefault(tool, [])
        queue.append(call)
        if len(queue) > MAX_OPEN_CALLS:
            del queue[0]
        self._has_proposal |= proposed
        return call

    def decided_only(self) -> list[Event]:
        """The decisions that are all there is of their calls."""
        early = self.early_decisions
        return [it for key, it in early.items() if key not in self.by_id and it.inputs[0].tool] if early else []

    def named_as_proposed(self, event: Event, part: Part) -> Part:
        """A tool span's call under the name that the model used, if the two differ only by a prefix."""
        known = self.by_id.get(part.call_id)
        if known is None and self._has_proposal and part.tool not in self._open:
            waiting = (call for call in self.recent if call.proposed and not (call.answered or call.step.ran_in))
            fitting = (call for call in waiting if not (call.call_id and part.call_id))
            known = next((call for call in fitting if same_tool(call.step.tool, part.tool)), None)
        if known is None or known.step.tool == part.tool or event.partial:
            return part
        return replace(part, tool=known.step.tool) if same_tool(known.step.tool, part.tool) else part

    def run_by(self, event: Event, part: Part, logged: Call | None) -> Call | None:
        """The known call that a tool span ran. `logged` is the call of the span's action."""
        overlaps = event.start < self._last_end
        if event.end > self._last_end:
            self._last_end = event.end
        named = self.by_id.get(part.call_id)
        if event.partial:
            return named or self._without_common_id(event, part)
        if named is not None and not _may_run(event, part, named):
            named = None
        if named is not None and not named.id_reused:
            return named
        if logged and (logged.step.ran_in or logged.step.event.kind is not EVIDENCE):
            logged = None  # A model's message tells parallel calls apart by their arguments, and a log cannot.
        running = self._running(event, part) if overlaps else None
        return running or logged or (self._waiting(event, part) if part.tool in self._open else None) or named

    def _without_common_id(self, event: Event, part: Part) -> Call | None:
        """The first recent call like this one that the event's signal has not reported yet."""
        for call in self.recent:
            is_open = (event.id == event.span) not in call.signals and call.decision != REFUSED
            is_like = call.step.tool == part.tool and not differ(call.text, part.text)
            if is_open and is_like and not (call.call_id and part.call_id):
                if part.call_id:
                    self.by_id[part.call_id] = call
                return call
        return None

    def decided_by(self, event: Event, part: Part) -> Call | None:
        """The known call that a person was asked about."""
        return self.by_id.get(part.call_id) or self._waiting(event, part)

    def shown_before(self, event: Event, part: Part) -> Call | None:
        """The call in a model's output, if another report of it came first, as when clocks differ."""
        call = self.by_id.get(part.call_id)
        if call is None or event.partial:
            return call
        is_same = same_tool(call.step.tool, part.tool) and not differ(call.text, part.text)
        earlier = call.step.event
        # A hosted call is proposed again once it is approved.
        is_waiting = earlier.kind is MODEL and earlier is not event and not (call.answered or call.step.ran_in)
        return call if is_same and (is_waiting or (not call.proposed and earlier.trace == event.trace)) else None

    def proposed_otherwise(self, event: Event, part: Part) -> Step | None:
        """The proposal that has the id of a tool span, which did not run it."""
        call = self.by_id[part.call_id]
        return call.step if not call.step.ran_in and call.step.event.trace == event.trace else None

    def announced_by(self, part: Part, latest: Iterable[Call]) -> Call | None:
        """The known call that a forensic event proposes. `latest` are the calls of the last model output."""
        # A gateway proposes each call once, so an id that it uses again is another call's.
        if (named := self.by_id.get(part.call_id)) and not named.announced:
            return named
        waiting = (call for call in latest if not (call.announced or call.answered or call.step.ran_in))
        return next((call for call in waiting if call.step.tool == part.tool), None)

    def _running(self, event: Event, part: Part) -> Call | None:
        """The call that a second instrumentation reports beside the first, with no id in common."""
        for call in reversed(self.recent):
            if (ran := call.step.ran_in) is not None and ran.end > event.start and ran.trace == event.trace:
                if call.step.tool == part.tool and not same_reporter(ran, event) and not differ(call.text, part.text):
                    return call
            elif ran is not None:
                break
        return None

    def _waiting(self, event: Event, part: Part) -> Call | None:
        queue = self._open.get(part.tool)
        while queue and (queue[0].answered or queue[0].step.ran_in):
            del queue[0]
        if not queue:
            return None
        waiting = [call for call in queue if not call.answered and call.step.ran_in is None]
        waiting = [call for call in waiting if call.step.event is waiting[-1].step.event] + waiting
        for call in waiting:
            if call.text == part.text:
                return call
        for call in waiting:
            if not differ(call.text, part.text):
                return call
        call = waiting[0]
        return call if call.step.event.trace == event.trace and not (call.call_id and part.call_id) else None

    def run_before(self, part: Part, since: int = 0) -> Call | None:
        """The call that a message shows, of those known only from a tool span that ended after `since`."""
        queue = self._unproposed.get(part.tool)
        while queue and queue[0].proposed:
            del queue[0]
        if not queue or queue[-1].step.event.end <= since:
            return None
        fitting = [
            call
            for call in queue
            if not call.proposed and call.step.event.end > since and not differ(call.text, part.text)
        ]
        return next((call for call in fitting if call.call_id == part.call_id), fitting[0] if fitting else None)

    def lacking_result(self, tool: str) -> Call | None:
        """The call that a result with no usable id most likely answers: the first of the latest that lack one.

        A framework words a failure in its own way, so a failed call can have a second result.
        """
        found = None
        for call in reversed(self.recent):
            is_open = call.result is None or (call.failed and call is self.all[-1])
            if is_open and call.step.ran_in and tool in ("", call.step.tool):
                if found and found.step.event is not call.step.event:
                    break
                found = call
        return found

    def shown_as(self, call: Call, part: Part) -> None:
        """Remember how messages write a call, which its span may have written otherwise."""
        call.proposed = self._has_proposal = True
        if part.call_id:
            self.by_id.setdefault(part.call_id, call)
        if call not in (alike := self.by_content.setdefault((part.tool, part.text), []))[-MAX_OPEN_CALLS:]:
            alike.append(call)


def same_tool(one: str, other: str) -> bool:
    """Whether two names are equal but for a plugin's or server's prefix. `force-push` is a name of its own."""
    if one == other:
        return True
    short, long = sorted((one, other), key=len)
    has_prefix = bool(short) and long.endswith(short) and long.removesuffix(short).endswith(_SEPARATORS)
    return has_prefix and not _HYPHENATED_WORDS.fullmatch(long)


def same_reporter(one: Event, other: Event) -> bool:
    return one.convention == other.convention and one.emitter == other.emitter


def _may_run(event: Event, part: Part, call: Call) -> bool:
    """Whether a tool span can have run the call that has its id."""
    if call.step.tool != part.tool:
        return False
    if (ran := call.step.ran_in) is None:
        return not (call.answered and call.step.event.trace != event.trace)
    return _repeats(event, ran) and not differ(call.text, part.text)


def _repeats(event: Event, ran: Event) -> bool:
    """Whether a tool span is a retry of another, or a second instrumentation's report of it."""
    same_id = ran.trace == event.trace and ran.inputs[0].call_id == event.inputs[0].call_id
    return same_id and (ran.failed or ran.end > event.start)


def differ(one: str | None, other: str | None) -> bool:
    """Whether two reports of arguments contradict each other. One may lack names, or add defaults."""
    if one is None or other is None or one == other:
        return False
    first: dict[str, Any] = parse_json(one) or {}
    second: dict[str, Any] = parse_json(other) or {}
    if (BARE in first) != (BARE in second):
        bare, named = (first, second) if BARE in first else (second, first)
        values = list(named.values())
        return not (bare[BARE] in values or bare[BARE] == values or str(bare[BARE]) in map(str, values))
    return any(first[name] != second[name] for name in first.keys() & second.keys())


def is_expansion(outer: str | None, inner: str | None) -> bool:
    """Whether the arguments of a span inside another may be that one's, perhaps named or with defaults added."""
    if outer is None or inner is None or outer == inner:
        return True
    given, passed = parse_json(outer) or {}, parse_json(inner) or {}
    return (BARE in given or given.keys() <= passed.keys()) and bool(given) and not differ(outer, inner)


def adds_to(known: str | None, other: str | None) -> bool:
    """Whether a second report of arguments says anything that the first did not."""
    if other is None or known == other:
        return False
    if known is None or differ(known, other):
        return True
    first, second = parse_json(known) or {}, parse_json(other) or {}
    return any(value is not None for name, value in second.items() if name not in first and name != BARE)
