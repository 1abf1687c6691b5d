"""Finds what is new in a model's messages, and who is speaking."""

from collections import deque

from msgspec import Struct

from otlp_detector.dialects.events import Event, Part, PartKind
from otlp_detector.dialects.values import to_json
from otlp_detector.sessions.steps import Step, StepKind
from otlp_detector.sessions.timeline_calls import Call, Calls, adds_to
from otlp_detector.sessions.timeline_traces import Trace

SYSTEM, USER, REPLY, CALL, RESULT = PartKind

_FRAMING = 80  # Characters that a framework may put around a result without making it another.
_DISTINCTIVE = 24  # A shorter result can be in a user's words by chance.
_SPACE_AND_QUOTES = str.maketrans("", "", " \n\t\"'\\")


class Exchange(Struct, eq=False):
    """One model call, from all its reports."""

    event: Event
    start: int
    inputs: tuple[Part, ...] = ()
    outputs: tuple[Part, ...] = ()
    tokens: int = 0
    has_span: bool = False
    failed: bool = False
    concluded: bool = False  # It replied, and no tool has run since.


class Turn(Struct, eq=False):
    """The story of one trace so far."""

    trace: Trace
    told: bool = False
    instructed: bool = False
    spoke: int = 0  # When a model's output was last seen.
    request: Step | None = None
    speaker: tuple[str, str | None] = ("", None)  # The name and instructions of the agent that the user addressed.
    last: Exchange | None = None
    exchanges: dict[bytes, Exchange] = {}  # By span.
    within: dict[bytes, Exchange] = {}  # By its span's parent.
    fragments: dict[bytes, list[Event]] = {}


class Thread(Struct, eq=False):
    """How far one agent's history has been read."""

    inputs: tuple[Part, ...] = ()
    counts: dict[tuple[str, str | None], int] = {}  # How often each user text and call has stood in it.
    claimed: set[Call] = set()
    pending: list[tuple[Part, Call]] = []  # Calls whose results should follow.


class History:
    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.calls = Calls()
        self.turns: dict[bytes, Turn] = {}
        self.last: Exchange | None = None
        self.unread: set[Exchange] = set()  # Model calls whose input has no text.
        self.has_user_text = False
        self.requesters: set[tuple[bytes, bytes]] = set()  # Traces and ids of the events that hold a request.
        self.blind: Event | None = None  # The first event with a request or a retrieval that has no text.
        self._threads: dict[Part | None, Thread] = {}
        self._asked: dict[str | None, tuple[int, bytes]] = {}  # By text: how often, and last in which trace.
        self._said: set[tuple[PartKind, str | None]] = set()
        self._results: deque[str] = deque(maxlen=16)

    def read_inputs(self, event: Event, inputs: tuple[Part, ...], turn: Turn) -> None:
        """Everything is judged by how often it has been seen, so history may be repeated whole, in part or not at all."""
        opening = next((part for part in inputs if part.kind is not SYSTEM), None)
        thread = self._threads.get(opening)
        read = len(thread.inputs) if thread else 0
        if thread is None or len(inputs) <= read or inputs[:read] != thread.inputs:
            thread, read = Thread(), 0
            self._threads[opening] = thread
        thread.inputs = inputs
        latest = next((at for at in range(len(inputs) - 1, -1, -1) if inputs[at].kind is not SYSTEM), 0)
        echo = read > 0 and self.last is not None and bool(self.last.outputs)  # The last output comes back first.
        for index in range(read, len(inputs)):
            part = inputs[index]
            if part.kind is USER:
                self._user(event, inputs, index, turn, thread, is_latest=index == latest)
            elif part.kind is CALL:
                self._past_call(event, index, part, turn, thread)
            elif part.kind is RESULT:
                self._past_result(event, index, part, turn, thread)
            elif part.kind is SYSTEM:
                self.system(event, index, part, turn)
            elif part.text is not None and (REPLY, part.text) not in self._said:
                self._said.add((REPLY, part.text))
                if not echo:
                    self.steps.append(Step(StepKind.REPLY, event, index, part.text))
            echo = echo and part.kind in (REPLY, CALL)

    def read_outputs(self, event: Event, offset: int, turn: Turn, *, since: int) -> None:
        """A call here is new, unless a tool span that ended after `since` has reported it."""
        turn.spoke, turn.told = event.end, True
        thread = Thread()
        outputs = list(enumerate(event.outputs, offset))
        if all(part.kind is not RESULT for part in event.outputs):
            outputs.sort(key=lambda output: output[1].kind)
        for index, part in outputs:
            if part.kind is CALL:
                if call := self.calls.run_before(part, since):
                    self._confirm(event, index, part, call)
                else:
                    call = self.call(event, index, part, turn, proposed=True)
                thread.pending.append((part, call))
            elif part.kind is RESULT:
                self._past_result(event, index, part, turn, thread)
            elif part.kind is REPLY:
                self._said.add((REPLY, part.text))
                self.steps.append(Step(StepKind.REPLY, event, index, part.text))

    def system(self, event: Event, index: int, part: Part, turn: Turn) -> None:
        turn.instructed = True
        if (SYSTEM, part.text) not in self._said:
            self._said.add((SYSTEM, part.text))
            self.steps.append(Step(StepKind.SYSTEM, event, index, part.text))

    def request(self, event: Event, index: int, text: str | None, turn: Turn, *, delegated: bool = False) -> None:
        delegated = delegated or event.id in turn.trace.tool_above
        step = Step(StepKind.DELEGATION if delegated else StepKind.REQUEST, event, index, text)
        self.steps.append(step)
        if not delegated:
            turn.request = step
            self.requesters.add((event.trace, event.id))
            self.has_user_text |= text is not None
        if text is None:
            self.blind = self.blind or event

    def call(self, event: Event, index: int, part: Part, turn: Turn, *, proposed: bool) -> Call:
        step = Step(StepKind.CALL, event, index, part.text, part.tool)
        self.steps.append(step)
        return self.calls.add(step, part, proposed=proposed)

    def new_arguments(self, call: Call, part: Part) -> str | None:
        if not adds_to(call.text, part.text):
            return None
        if call.text is None:
            call.text = part.text
            self.calls.without_arguments.discard(call)
        return part.text

    def result(
        self, event: Event, index: int, text: str | None, call: Call, turn: Turn, *, failed: bool = False
    ) -> None:
        if text is None and call.answered:
            return
        call.answered = True
        if text is not None:
            call.result = text
            self.calls.without_result.discard(call)
            self._remember(text)
        self.steps.append(Step(StepKind.RESULT, event, index, text, call.step.tool, call.step, failed=failed))

    def retrieved(self, event: Event, index: int, part: Part, turn: Turn) -> None:
        """Untrusted text that belongs to no call."""
        self.steps.append(
            Step(StepKind.RESULT, event, index, part.text, part.tool, failed=event.failed and not event.inputs)
        )
        if part.text is not None:
            self._remember(part.text)
        elif not event.failed:
            self.blind = self.blind or event

    def _remember(self, result: str) -> None:
        self._said.add((RESULT, result))
        self._results.append(result)

    def _user(
        self, event: Event, inputs: tuple[Part, ...], index: int, turn: Turn, thread: Thread, *, is_latest: bool
    ) -> None:
        text = inputs[index].text
        if thread.pending and inputs[index - 1].kind is CALL:  # In a result's place, it is one, whatever its role.
            known = thread.pending[0][1].result
            if known is None or known in (text or ""):
                self._past_result(event, index, Part(RESULT, text), turn, thread)
                return
        thread.pending.clear()
        count = thread.counts["", text] = thread.counts.get(("", text), 0) + 1
        times, trace = self._asked.get(text, (0, b""))
        if count <= times and not (is_latest and self._asks_again(event, inputs, turn, trace)):
            return
        if text is None and turn.request is not None and count > 1:
            return  # Some give every message of the history the user's role, which only content would give away.
        self._asked[text] = (times + 1, event.trace)
        own_words = text and self._without_results(text)
        if (
            text
            and own_words != text
            and (turn.request is not None or not own_words or len(own_words) < _FRAMING // 4)
            and self._follows_tool(turn)
        ):
            self._past_result(event, index, Part(RESULT, text), turn, thread)
            return
        speaker = (event.agent, inputs[0].text if inputs[0].kind is SYSTEM else None)
        delegated = self._is_delegated(inputs, text, speaker, turn)
        self.request(
            event,
            index,
            text if self._follows_tool(turn) is False and turn.last else own_words or text,
            turn,
            delegated=delegated,
        )
        if not delegated:
            turn.speaker = speaker

    def _follows_tool(self, turn: Turn) -> bool:
        last = turn.last or self.last
        return last is not None and not last.concluded and not last.failed

    def _asks_again(self, event: Event, inputs: tuple[Part, ...], turn: Turn, asked_in: bytes) -> bool:
        """Whether a text that ends the input, and was seen before, is a new message and not a retry."""
        last = turn.last or self.last
        if asked_in != event.trace:
            return last is None or not (last.failed and last.inputs == inputs)
        return (
            last is not None
            and last.concluded
            and last.event.end <= event.start
            and (
                last.event.kind is event.kind
                and (
                    last.inputs == inputs
                    or (
                        turn.request is not None
                        and turn.request.text != inputs[-1].text
                        and _speaker_of(event, inputs) == turn.speaker
                    )
                )
            )
        )

    def _is_delegated(
        self, inputs: tuple[Part, ...], text: str | None, speaker: tuple[str, str | None], turn: Turn
    ) -> bool:
        waiting = [call for call in self.calls.recent if not call.answered and call.step.ran_in is None]
        request = turn.request
        if request is None:
            quoted = to_json(text).decode()
            return text is not None and len(inputs) <= 2 and any(f":{quoted}" in (call.text or "") for call in waiting)
        if any(part.kind is USER and part.text == request.text for part in inputs) and text is not None:
            return False
        return speaker != turn.speaker or any(call.step.event.trace == request.event.trace for call in waiting)

    def _without_results(self, text: str) -> str:
        for result in self._results:
            if len(result) >= _DISTINCTIVE:
                text = text.replace(result.strip(), "")
        return text.strip()

    def _past_call(self, event: Event, index: int, part: Part, turn: Turn, thread: Thread) -> None:
        key = (part.tool, part.text)
        count = thread.counts[key] = thread.counts.get(key, 0) + 1
        alike = self.calls.by_content.get(key, ())
        call = self.calls.by_id.get(part.call_id)
        if (
            call is None
            or call.step.tool != part.tool
            or call in thread.claimed
            or (call.text != part.text and count <= len(alike))
        ):
            call = alike[count - 1] if count <= len(alike) else self.calls.run_before(part)
        if call is None:
            call = self.call(event, index, part, turn, proposed=True)
        elif not call.proposed or call.text != part.text:
            self._confirm(event, index, part, call)
        thread.claimed.add(call)
        thread.pending.append((part, call))

    def _confirm(self, event: Event, index: int, part: Part, call: Call) -> None:
        self.calls.shown_as(call, part)
        if call.text is None and (text := self.new_arguments(call, part)) not in (None, "{}"):
            self.steps.append(Step(StepKind.EXECUTION, event, index, text, part.tool, call.step))

    def _past_result(self, event: Event, index: int, part: Part, turn: Turn, thread: Thread) -> None:
        call, text = self._answered_by(part, thread), part.text
        if call is not None and call.result is None:
            ran = call.step.ran_in
            self.result(event, index, text, call, turn, failed=ran is not None and ran.failed)
        elif text is not None and (RESULT, text) not in self._said:
            self._said.add((RESULT, text))
            if call is not None and _restates(text, call.result or ""):
                return
            if (rest := self._without_results(text)) != text.strip() and len(rest) < _FRAMING:
                return
            if call is None:
                call = next(
                    (call for call in reversed(self.calls.recent) if call.result is None and call.step.ran_in), None
                )
            if call is None:
                self.retrieved(event, index, part, turn)
            else:
                self.result(event, index, text, call, turn, failed=bool(call.step.ran_in and call.step.ran_in.failed))

    def _answered_by(self, part: Part, thread: Thread) -> Call | None:
        pending = thread.pending
        if not pending:
            return self.calls.by_id.get(part.call_id)
        at = next((at for at, (shown, _) in enumerate(pending) if shown.call_id == part.call_id != ""), None)
        if (
            at is None
            and (call := self.calls.by_id.get(part.call_id))
            and call.call_id == part.call_id
            and not part.tool
        ):
            return call
        if at is None:
            at = next((at for at, (shown, _) in enumerate(pending) if shown.tool == part.tool), 0)
        return pending.pop(at)[1]


def _speaker_of(event: Event, inputs: tuple[Part, ...]) -> tuple[str, str | None]:
    return event.agent, inputs[0].text if inputs[0].kind is SYSTEM else None


def _restates(text: str, result: str) -> bool:
    text, result = text.translate(_SPACE_AND_QUOTES), result.translate(_SPACE_AND_QUOTES)
    return text in result or (bool(result) and result in text and len(text) - len(result) < _FRAMING)
