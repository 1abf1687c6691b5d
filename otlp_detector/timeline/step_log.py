"""Appends steps, and leaves out those that repeat a known text."""

import json
from collections import deque
from collections.abc import Iterable

from otlp_detector.model.events import RESULT, SYSTEM, Event, Part, PartKind
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.timeline.calls import Call, Calls, adds_to
from otlp_detector.timeline.state import ModelCall, TraceState

MAX_FRAMING = 80  # Characters that a framework may put around a text without making it another.
_MIN_DISTINCTIVE_LENGTH = 24  # A shorter result can be part of another text by chance.
_MAX_RECENT = 16
_MAX_FETCHED = 128  # Documents that one prompt may hold.
_SPACE_AND_QUOTES = str.maketrans("", "", " \n\t\"'\\")


class StepLog:
    """The steps so far, with indexes of their calls and texts."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.calls = Calls()
        self.last: ModelCall | None = None
        self.seen: set[tuple[PartKind, str | None]] = set()
        self.recent: deque[str] = deque(maxlen=_MAX_RECENT)  # Results and final answers, which histories restate.
        self.requesters: set[tuple[bytes, bytes]] = set()  # The trace and id of each event that holds a request.
        self.has_user_text = False
        self.without_text: Event | None = None  # The first event with a request or a retrieval that has no text.
        self.without_output: Event | None = None  # The latest model call, until something shows what came of it.

    def is_new(self, kind: PartKind, text: str | None) -> bool:
        """True the first time that it is asked of a text."""
        new = (kind, text) not in self.seen
        self.seen.add((kind, text))
        return new

    def system(self, event: Event, index: int, part: Part, state: TraceState) -> None:
        """Documents and memories that were pasted into the instructions do not gain their authority."""
        state.has_system = True
        if self.is_new(SYSTEM, part.text):
            text = part.text and without(state.fetched, part.text)
            if text == part.text or (text and self.is_new(SYSTEM, text)):
                self.steps.append(Step(StepKind.SYSTEM, event, index, text))

    def prompt(self, event: Event, index: int, text: str | None, state: TraceState, *, from_user: bool) -> bool:
        """Returns whether it counts as the user's: no user speaks from inside a tool."""
        from_user = from_user and event.id not in state.trace.tool_above
        step = Step(StepKind.REQUEST if from_user else StepKind.DELEGATION, event, index, text)
        self.steps.append(step)
        if from_user:
            state.request = step
            self.requesters.add((event.trace, event.id))
            self.has_user_text |= text is not None
        if text is None:
            self.without_text = self.without_text or event
        return from_user

    def call(self, event: Event, index: int, part: Part, *, proposed: bool) -> Call:
        step = Step(StepKind.CALL, event, index, part.text, part.tool, call_id=part.call_id)
        self.steps.append(step)
        return self.calls.add(step, part, proposed=proposed)

    def confirm(self, event: Event, index: int, part: Part, call: Call) -> None:
        """A message shows a known call. Rules must see its arguments, if only this report has them."""
        self.calls.shown_as(call, part)
        if call.text is None and (text := self.new_arguments(call, part)) not in (None, "{}"):
            self.steps.append(Step(StepKind.EXECUTION, event, index, text, part.tool, call.step))

    def new_arguments(self, call: Call, part: Part) -> str | None:
        if not adds_to(call.text, part.text):
            return None
        if call.text is None:
            call.text = part.text
            self.calls.without_arguments.pop(call, None)
        return part.text

    def result(self, event: Event, index: int, text: str | None, call: Call, state: TraceState) -> None:
        """Unless the call's result is known, and this says no more."""
        if text is None:
            if call.answered:
                return
        elif call.result is not None and restates(text, call.result):
            return
        else:
            call.result = text
            self.calls.without_result.pop(call, None)
            self._remember(text, state)
        call.answered = True
        self.steps.append(Step(StepKind.RESULT, event, index, text, call.step.tool, call.step, failed=call.failed))

    def retrieved(self, event: Event, index: int, part: Part, state: TraceState, *, failed: bool = False) -> None:
        """Untrusted text that belongs to no call."""
        self.steps.append(Step(StepKind.RESULT, event, index, part.text, part.tool, failed=failed))
        if part.text is not None:
            self._remember(part.text, state)
        elif not failed:
            self.without_text = self.without_text or event

    def reuse(self, earlier: list[Step], states: Iterable[TraceState]) -> bool:
        """If a rebuilt timeline starts with the earlier steps, keep those objects, which rules already hold."""
        if len(earlier) > len(self.steps):
            return False
        kept = dict(zip(self.steps, earlier, strict=False))
        for new, old in kept.items():
            same_place = new.kind is old.kind and new.event is old.event and new.index == old.index
            same_call = (new.call and kept.get(new.call)) is old.call
            if not (same_place and same_call and _content(new) == _content(old)):
                return False
        for new, old in kept.items():
            old.ran_in = new.ran_in
        self.steps[: len(earlier)] = earlier
        for step in self.steps[len(earlier) :]:
            step.call = step.call and kept.get(step.call, step.call)
        for call in self.calls.all:
            call.step = kept.get(call.step, call.step)
        for state in states:
            state.request = state.request and kept.get(state.request, state.request)
        return True

    def _remember(self, result: str, state: TraceState) -> None:
        self.seen.add((RESULT, result))
        self.recent.append(result)
        state.fetched = (*state.fetched[-_MAX_FETCHED:], result)


def _content(step: Step) -> tuple[object, ...]:
    return step.text, step.tool, step.failed, step.action, step.proposal is None


def without(results: Iterable[str], text: str) -> str:
    for result in results:
        if len(result := result.strip()) >= _MIN_DISTINCTIVE_LENGTH:
            text = text.replace(result, "")
            if "\\" in text:  # It may stand in printed JSON or Python.
                text = text.replace(json.dumps(result)[1:-1], "").replace(repr(result)[1:-1], "")
    return text.strip()


def restates(text: str, known: str) -> bool:
    """Whether it is a known text again, perhaps cut, spaced or labelled otherwise."""
    if text == known:
        return True
    text, known = text.translate(_SPACE_AND_QUOTES), known.translate(_SPACE_AND_QUOTES)
    return text in known or (bool(known) and known in text and len(text) - len(known) < MAX_FRAMING)
