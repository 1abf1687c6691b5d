"""Appends steps, and leaves out those that repeat a known text."""

import json
from collections.abc import Iterable

from otlp_detector.dialects.truncation import is_cut, may_be_cut
from otlp_detector.model.events import (
    CONTEXT,
    DEFINITION,
    DOCUMENT,
    MODEL,
    REFUSED,
    RESULT,
    SYSTEM,
    TOOL,
    Event,
    Part,
    PartKind,
)
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.timeline.calls import Call, Calls, adds_to, differ
from otlp_detector.timeline.state import ModelCall, TraceState

MAX_FRAMING = 80  # Characters that a framework may put around a text without making it another.
_MIN_DISTINCTIVE_LENGTH = 24  # A shorter result can be part of another text by chance.
_MAX_RECENT = 16
_MAX_FETCHED = 128  # Documents that one prompt may hold.
_REQUEST, _REPLY, _CALL, _RESULT = StepKind.REQUEST, StepKind.REPLY, StepKind.CALL, StepKind.RESULT  # For speed.
_CONVERSATION = (_REQUEST, _REPLY, _CALL)
_SPACE_AND_QUOTES = str.maketrans("", "", " \n\t\"'\\")


class StepLog:
    """The steps so far, with indexes of their calls and texts."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.calls = Calls()
        self.last: ModelCall | None = None
        self.seen: set[tuple[PartKind, str | None]] = set()
        self.answers: list[str] = []  # Results and final answers, which histories restate.
        self.requesters: set[tuple[bytes, bytes]] = set()  # The trace and id of each event that holds a request.
        self.has_user_text = False
        self.has_omitted_calls = False  # A history has shown calls that a model's output left out.
        self.last_reply: str | None = None
        self.partial_emitter = ""  # What reports this session in partial events, if anything does.
        self.without_text: Event | None = None  # The first event with a request or a retrieval that has no text.
        self.without_output: dict[ModelCall, None] = {}  # Until something shows what came of them.
        self.without_reply: Event | None = None  # A partial event's request, until a reply follows.
        self.reasons: set[str] = set()  # Gaps that only the order of events shows.
        self.given: dict[Part, int] = {}  # Definitions and other context, and when each was first given to a model.
        self._definitions: dict[tuple[str, bool], str | None] = {}  # The last, by tool and whether its span gave it.
        self._last_context: tuple[Part, ...] = ()

    @property
    def recent_answers(self) -> list[str]:
        return self.answers[-_MAX_RECENT:]

    def is_new(self, kind: PartKind, text: str | None) -> bool:
        """True the first time that it is asked of a text."""
        known = len(self.seen)
        self.seen.add((kind, text))
        return len(self.seen) > known

    def context(self, event: Event, time: int, state: TraceState, *, definitions: bool = True) -> None:
        """Every model call repeats it. A tool's span has only a summary of the definition that the model was given."""
        if event.kind is MODEL:
            if event.context == self._last_context:
                return
            self._last_context = event.context
        for index, part in enumerate(event.context, len(event.inputs) + len(event.outputs)):
            is_summary = not definitions or (event.kind is TOOL and (part.tool, False) in self._definitions)
            if part in self.given or (part.kind is DEFINITION and is_summary):
                continue
            self.given[part] = time
            if part.kind is DOCUMENT:
                self.retrieved(event, index, part, state)
            elif part.kind is CONTEXT:
                self.steps.append(Step(StepKind.CONTEXT, event, index, part.text, part.tool))
            else:
                self._definition(event, index, part)

    def _definition(self, event: Event, index: int, part: Part) -> None:
        from_tool_span = event.kind is TOOL
        changed = differ(self._definitions.get((part.tool, from_tool_span)), part.text)
        self._definitions[part.tool, from_tool_span] = part.text
        self.steps.append(Step(StepKind.DEFINITION, event, index, part.text, part.tool, changed=changed))

    def reply(self, event: Event, index: int, text: str | None) -> None:
        is_repeat = event.partial and (
            self._repeats(_REPLY, text) or (text and text == self.last_reply and not self.without_reply)
        )
        if not is_repeat:
            self.steps.append(Step(_REPLY, event, index, text))
        if text is not None:
            self.last_reply, self.without_reply = text, None

    def is_pending_request(self, text: str | None) -> bool:
        """Whether it is the last request, and nothing has come of that yet."""
        return self._repeats(_REQUEST, text)

    def _repeats(self, kind: StepKind, text: str | None) -> bool:
        last = next((step for step in reversed(self.steps) if step.kind in _CONVERSATION), None)
        return last is not None and last.kind is kind and last.text == text

    def decision(self, event: Event, decision: str, call: Call) -> None:
        if decision != call.decision:
            call.decision = decision
            kind = StepKind.REFUSAL if decision == REFUSED else StepKind.APPROVAL
            self.steps.append(Step(kind, event, 0, None, call.step.tool, call.step))
        if decision == REFUSED:
            call.answered, self.without_reply = True, None  # It may end the turn.
            self.calls.without_result.pop(call, None)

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
        step = Step(_REQUEST if from_user else StepKind.DELEGATION, event, index, text)
        self.steps.append(step)
        if from_user:
            state.request = step
            self.requesters.add((event.trace, event.id))
            self.has_user_text |= text is not None
            self.without_reply = event if event.partial else None
        if text is None:
            self.without_text = self.without_text or event
        return from_user

    def call(self, event: Event, index: int, part: Part, *, proposed: bool) -> Call:
        step = Step(_CALL, event, index, part.text, part.tool, call_id=part.call_id)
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
            call.result, self.calls.has_result = text, True
            self.calls.without_result.pop(call, None)
            self.calls.with_withheld_result.pop(call, None)
            self._remember(text, state)
            # A coding agent says when its telemetry is cut. Other markers are its tools', which the model saw too.
            if is_cut(text) or (event.kind is TOOL and not event.partial and may_be_cut(text)):
                self.calls.with_cut_result.add(call)
        call.answered = True
        self.steps.append(Step(_RESULT, event, index, text, call.step.tool, call.step, failed=call.failed))

    def retrieved(self, event: Event, index: int, part: Part, state: TraceState, *, failed: bool = False) -> None:
        """Untrusted text that belongs to no call."""
        self.steps.append(Step(_RESULT, event, index, part.text, part.tool, failed=failed))
        if part.text is not None:
            self._remember(part.text, state)
            if is_cut(part.text):
                self.reasons.add("content_truncated")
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
        self.answers.append(result)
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
