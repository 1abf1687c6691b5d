"""Finds what is new in a model's messages.

Each text is judged by how often it has been seen, so history may be repeated whole, in part or not at all.
"""

from otlp_detector.dialects.messages import SILENCE
from otlp_detector.model.events import Event, Part, PartKind
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.timeline import speakers
from otlp_detector.timeline.calls import MOST_OPEN, Call, differ
from otlp_detector.timeline.state import Exchange, Thread, TraceState
from otlp_detector.timeline.step_log import FRAMING, StepLog, restates, without

SYSTEM, USER, REPLY, CALL, RESULT = PartKind


class History:
    def __init__(self, book: StepLog) -> None:
        self._book = book
        self._threads: dict[Part | None, Thread] = {}  # By first message.
        self._asked: dict[str | None, tuple[int, bytes]] = {}  # By text: how often, and last in which trace.

    def read_inputs(self, event: Event, inputs: tuple[Part, ...], state: TraceState) -> None:
        book = self._book
        opening = next((part for part in inputs if part.kind is not SYSTEM), None)
        thread = self._threads.get(opening)
        read = len(thread.inputs) if thread else 0
        if thread is None or len(inputs) <= read or inputs[:read] != thread.inputs:
            thread, read = Thread(), 0
            self._threads[opening] = thread
        thread.inputs = inputs
        # The last output comes back first, perhaps reworded.
        echo = read > 0 and book.last is not None and bool(book.last.outputs)
        for index in range(read, len(inputs)):
            part = inputs[index]
            if part.kind is CALL:
                self._call(event, index, part, thread)
            elif part.kind is REPLY:
                if part.text is not None and book.is_news(REPLY, part.text) and not echo:
                    book.steps.append(Step(StepKind.REPLY, event, index, part.text))
            else:
                echo = False
                if part.kind is RESULT:
                    self._result(event, index, part, state, thread)
                elif part.kind is USER:
                    self._user(event, inputs, index, state, thread)
                else:
                    book.system(event, index, part, state)

    def read_outputs(self, event: Event, exchange: Exchange, state: TraceState) -> None:
        """All of it is new, but for what another report of the same exchange or a tool's span has told."""
        book, thread = self._book, Thread()
        state.begun = True
        if event.outputs != SILENCE:
            state.spoke = event.end
        earlier, known = exchange.outputs, list(exchange.calls)
        replied = not event.fragment and any(part.kind is REPLY and part.text for part in earlier)
        outputs = list(enumerate(event.outputs, len(event.inputs)))
        if len(outputs) > 1 and all(part.kind is not RESULT for part in event.outputs):
            outputs.sort(key=lambda output: output[1].kind)
        for index, part in outputs:
            if part.kind is CALL:
                call = _take(known, part) if known else None
                if call := call or book.calls.run_before(part, exchange.start):
                    book.confirm(event, index, part, call)
                else:
                    call = book.call(event, index, part, proposed=True)
                thread.pending.append((part, call))
                thread.claimed.add(call)
            elif part.kind is RESULT:
                self._result(event, index, part, state, thread)
            elif part.kind is REPLY and part.text != "":
                if earlier and (replied or part.text is None or part in earlier):
                    continue
                book.said.add((REPLY, part.text))
                state.replies.add(part.text)
                book.steps.append(Step(StepKind.REPLY, event, index, part.text))
        if thread.claimed:
            exchange.calls = (*known, *(call for _, call in thread.pending))
        exchange.outputs += event.outputs
        if any(part.text is not None or part.kind is CALL for part in event.outputs):
            book.unanswered = None
        exchange.concluded = not exchange.calls and not thread.claimed and event.outputs != SILENCE
        if exchange.concluded:
            state.fetched = ()

    def _user(self, event: Event, inputs: tuple[Part, ...], index: int, state: TraceState, thread: Thread) -> None:
        book, text = self._book, inputs[index].text
        if text not in self._asked and speakers.stands_for_result(event, inputs, index, thread, book):
            self._result(event, index, Part(RESULT, text), state, thread)
            return
        thread.pending.clear()
        count = thread.counts["", text] = thread.counts.get(("", text), 0) + 1
        times, trace = self._asked.get(text, (0, b""))
        if count <= times:
            is_latest = all(inputs[later].kind is SYSTEM for later in range(index + 1, len(inputs)))
            if not (is_latest and speakers.asks_again(event, inputs, state, book, trace)):
                return
        if text is None and state.request is not None and count > 1:
            return  # Some give every message of the history the user's role, which only content would give away.
        self._asked[text] = (times + 1, event.trace)
        if text and index > 1 and text in state.replies:
            return  # In a group chat, each agent gets the others' replies in the user's role.
        delegated = speakers.is_delegated(event, inputs, index, state, book)
        own = text and without(state.fetched, text)  # Documents pasted into a prompt do not gain the user's authority.
        if text and not (delegated and index < 2) and (not own or speakers.relays_result(text, state)):
            self._result(event, index, Part(RESULT, text), state, thread)
        elif book.prompt(event, index, own, state, from_user=not delegated):
            state.addressed = speakers.speaker_of(event, inputs)

    def _call(self, event: Event, index: int, part: Part, thread: Thread) -> None:
        calls, key = self._book.calls, (part.tool, part.text)
        count = thread.counts[key] = thread.counts.get(key, 0) + 1
        alike = calls.by_content.get(key, ())
        call = calls.by_id.get(part.call_id)
        if call is not None and (call.step.tool != part.tool or call in thread.claimed):
            call = None
        if count <= len(alike) and (call is None or call.text != part.text or call.id_reused):
            call = alike[count - 1]
        call = call or calls.run_before(part)
        if call is None:
            call = self._book.call(event, index, part, proposed=True)
        elif not call.proposed or call.text != part.text:
            self._book.confirm(event, index, part, call)
        thread.claimed.add(call)
        thread.pending.append((part, call))

    def _result(self, event: Event, index: int, part: Part, state: TraceState, thread: Thread) -> None:
        book, text = self._book, part.text
        call = self._answered_by(part, thread)
        if call is not None and call.result is None:
            book.result(event, index, text, call, state)
            if text is None and not call.failed:
                book.calls.without_result.setdefault(call, event)
        elif text is not None and book.is_news(RESULT, text):
            if call is None and any(restates(text, known) for known in book.recent if len(known) < len(text)):
                return
            if len(rest := without(book.recent, text)) < min(FRAMING, len(text.strip())) or not rest:
                return
            if call := call or book.calls.lacking_result(part.tool):
                book.result(event, index, text, call, state)
            else:
                book.retrieved(event, index, part, state)

    def _answered_by(self, part: Part, thread: Thread) -> Call | None:
        pending, named = thread.pending, self._book.calls.by_id.get(part.call_id)
        if not pending:
            return named
        shown = [shown for shown, _ in pending[:MOST_OPEN]]
        if part.call_id:
            for at, candidate in enumerate(shown):
                if candidate.call_id == part.call_id:
                    return pending.pop(at)[1]
        if named is not None and not part.tool:
            return named
        return pending.pop(next((at for at, candidate in enumerate(shown) if candidate.tool == part.tool), 0))[1]


def _take(calls: list[Call], part: Part) -> Call | None:
    for at, call in enumerate(calls[:MOST_OPEN]):
        if call.step.tool == part.tool and not differ(call.text, part.text):
            return calls.pop(at)
    return None
