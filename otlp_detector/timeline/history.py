"""Finds what is new in a model's messages.

Each text is judged by how often it has been seen, so history may be repeated whole, in part or not at all.
"""

from collections.abc import Iterable
from operator import attrgetter, itemgetter

from otlp_detector.dialects.messages import EMPTY_OUTPUT, OUTPUT_MISSING
from otlp_detector.dialects.transcripts import written_calls
from otlp_detector.dialects.truncation import is_cut
from otlp_detector.model.events import CALL, REPLY, RESULT, SYSTEM, USER, Event, Part
from otlp_detector.timeline import speakers
from otlp_detector.timeline.calls import MAX_OPEN_CALLS, Call, differ, same_tool
from otlp_detector.timeline.omitted import OmittedCalls
from otlp_detector.timeline.state import HistoryCursor, ModelCall, Pending, TraceState
from otlp_detector.timeline.step_log import MAX_FRAMING, StepLog, restates, without

_OBSERVATION, _FINAL_ANSWER = "Observation:", "Final Answer:"
_MAX_ANSWERS = 16  # That one prompt may hold.
_kind_of, _call_of = attrgetter("kind"), itemgetter(1)


class HistoryReader:
    """Adds the new parts of each input and output to the step log."""

    def __init__(self, log: StepLog, omitted: OmittedCalls) -> None:
        self._log, self._omitted = log, omitted
        self._cursors: dict[Part | None, HistoryCursor] = {}  # By first message.
        self._asked: dict[str | None, tuple[int, bytes]] = {}  # By text: how often, and last in which trace.

    def read_inputs(self, event: Event, inputs: tuple[Part, ...], state: TraceState) -> None:
        log, last, opening = self._log, self._log.last, None
        for part in inputs:
            if part.kind is not SYSTEM:
                opening = part
                break
        cursor = self._cursors.get(opening)
        read = len(cursor.inputs) if cursor else 0
        if cursor is None or len(inputs) <= read or inputs[:read] != cursor.inputs:
            cursor, read = HistoryCursor(), 0
            self._cursors[opening] = cursor
        cursor.inputs, pending = inputs, cursor.pending
        # The last output comes back first, perhaps reworded.
        echo = read > 0 and last is not None and bool(last.outputs)
        unlisted = self._unlisted_calls(inputs, last.calls) if last and last.calls else {}
        for index, part in enumerate(inputs[read:], read):
            if index in unlisted and not pending:
                pending.append((part, unlisted[index]))
            kind = part.kind
            if kind is CALL:
                self._call(event, index, part, cursor)
            elif kind is RESULT:
                echo = False
                self._input_result(event, index, part, state, pending)
            elif kind is not USER and kind is not REPLY:
                echo = False
                log.system(event, index, part, state)
            elif (observed := self._observation(part, index, inputs)) is not None:
                echo, result = False, Part(RESULT, observed)
                if index == len(inputs) - 1 and not pending and last and last.calls:
                    pending.append((result, last.calls[-1]))
                self._input_result(event, index, result, state, pending)
            elif kind is USER:
                echo = False
                self._user(event, inputs, index, state, cursor)
            elif part.text is not None and log.is_new(REPLY, part.text) and not echo:
                log.reply(event, index, part.text)

    def _input_result(self, event: Event, index: int, part: Part, state: TraceState, pending: Pending) -> None:
        if not (self._log.calls.all or part.tool):
            self._log.reasons.add("call_missing")
        self._result(event, index, part, state, pending)

    def _unlisted_calls(self, inputs: tuple[Part, ...], calls: tuple[Call, ...]) -> dict[int, Call]:
        """The last output's calls, by the index of each one's result. Some histories have no calls and no known ids."""
        answered, index = {}, len(inputs) - len(calls)
        for call in calls:
            if call.result is not None or index <= 0:
                return {}
            if inputs[index].kind is not RESULT or inputs[index].call_id in self._log.calls.by_id:
                return {}
            answered[index], index = call, index + 1
        return answered

    def _observation(self, part: Part, index: int, inputs: tuple[Part, ...]) -> str | None:
        """The result of a written call, if a framework put it in a message of its own or at the end of the prompt."""
        if not part.text or _OBSERVATION not in part.text or part.text in self._asked:
            return None
        if part.kind is REPLY:
            follows_call = index and inputs[index - 1].kind is CALL
            return (
                part.text.removeprefix(_OBSERVATION).strip()
                if follows_call and part.text.startswith(_OBSERVATION)
                else None
            )
        last = self._log.last
        if last is None or not last.calls or last.calls[-1].call_id:
            return None
        earlier = last.inputs[-1].text if last.inputs and last.inputs[-1].kind is USER else None
        step = part.text.removeprefix(earlier or "")
        if not (written := written_calls(step)) or "response" not in written[-1]:
            return None
        return str(written[-1]["response"]).removesuffix("Thought:").strip()

    def read_outputs(self, event: Event, model_call: ModelCall, state: TraceState) -> None:
        """All of it is new, but for what another report of the same call or a tool's span has shown."""
        log, outputs, earlier, known = self._log, event.outputs, model_call.outputs, list(model_call.calls)
        pending: Pending = []
        has_call = has_text = False
        replied = earlier and not event.fragment and any(part.kind is REPLY and part.text for part in earlier)
        for index, part in _in_order(outputs, len(event.inputs)):
            if part.kind is CALL:
                call = _take(known, part) if known else None
                if call := call or log.calls.shown_before(event, part) or log.calls.run_before(part, model_call.start):
                    log.confirm(event, index, part, call)
                else:
                    self._read_omitted(part, event, state)
                    call = log.call(event, index, part, proposed=True)
                pending.append((part, call))
                has_call = True
                continue
            has_text = has_text or bool(part.text)
            if part.kind is RESULT:
                self._result(event, index, part, state, pending)
            elif part.kind is REPLY and part.text != "":
                if earlier and (replied or part.text is None or part in earlier):
                    continue
                log.seen.add((REPLY, part.text))
                state.replies.add(part.text)
                log.reply(event, index, part.text)
        state.begun, is_empty = True, not (has_call or has_text) and outputs == EMPTY_OUTPUT
        if not is_empty:
            state.last_output = event.end
        if has_call:
            model_call.calls = (*known, *map(_call_of, pending))
        model_call.outputs += outputs
        if (has_call or has_text) and OUTPUT_MISSING not in event.gaps:
            log.without_output.pop(model_call, None)
        model_call.concluded = not (model_call.calls or has_call or is_empty)
        if model_call.concluded:
            state.fetched = ()
            if log.last_reply:
                state.answers = (*state.answers[-_MAX_ANSWERS:], log.last_reply.rpartition(_FINAL_ANSWER)[2])

    def _read_omitted(self, call: Part, model: Event, state: TraceState) -> None:
        places = self._omitted.before(call, self._log.calls.by_id)
        if not places or any(part.kind is RESULT for part in model.outputs):
            return
        pending: Pending = []
        for event, index in places:
            if (part := event.inputs[index]).kind is CALL:
                pending.append((part, self._log.call(event, index, part, proposed=True)))
                self._log.has_omitted_calls = True
            else:
                self._result(event, index, part, state, pending)

    def _user(
        self, event: Event, inputs: tuple[Part, ...], index: int, state: TraceState, cursor: HistoryCursor
    ) -> None:
        log, text = self._log, inputs[index].text
        if text not in self._asked and speakers.stands_for_result(event, inputs, index, cursor, log):
            self._result(event, index, Part(RESULT, text), state, cursor.pending)
            return
        cursor.pending.clear()
        count = cursor.counts["", text] = cursor.counts.get(("", text), 0) + 1
        times, trace = self._asked.get(text, (0, b""))
        if count <= times:
            is_latest = all(inputs[later].kind is SYSTEM for later in range(index + 1, len(inputs)))
            if not (is_latest and speakers.asks_again(event, inputs, state, log, trace)):
                return
        if text is None and state.request is not None and count > 1:
            return  # Some give every message of the history the user's role, which only content would give away.
        self._asked[text] = (times + 1, event.trace)
        if text and index > 1 and text in state.replies:
            return  # In a group chat, each agent gets the others' replies in the user's role.
        delegated = speakers.is_delegated(event, inputs, index, state, log)
        own = text and without(state.fetched, text)  # Pasted documents do not gain the user's authority.
        if own and state.answers and index < 2:  # Nor does one task's output in the next one's prompt, as in CrewAI.
            own = without(state.answers, own) or own
        if text and not (delegated and index < 2) and (not own or speakers.relays_result(text, state)):
            self._result(event, index, Part(RESULT, text), state, cursor.pending)
        elif log.prompt(event, index, own, state, from_user=not delegated):
            state.addressed = speakers.speaker_of(event, inputs)

    def _call(self, event: Event, index: int, part: Part, cursor: HistoryCursor) -> None:
        calls, key = self._log.calls, (part.tool, part.text)
        count = cursor.counts[key] = cursor.counts.get(key, 0) + 1
        alike = calls.by_content.get(key, ())
        call = calls.by_id.get(part.call_id)
        if call is not None and (call in cursor.claimed or not (event.partial or same_tool(call.step.tool, part.tool))):
            call = None
        if count <= len(alike) and (call is None or call.text != part.text or call.id_reused):
            call = alike[count - 1]
        call = call or calls.run_before(part)
        if call is None:
            call = self._log.call(event, index, part, proposed=True)
        elif not call.proposed or call.text != part.text:
            self._log.confirm(event, index, part, call)
        cursor.claimed.add(call)
        cursor.pending.append((part, call))

    def _result(self, event: Event, index: int, part: Part, state: TraceState, pending: Pending) -> None:
        log, text = self._log, part.text
        call = self._answered_by(part, pending)
        if call in log.calls.with_cut_result and text is not None and not is_cut(text):
            log.calls.with_cut_result.remove(call)  # The model was given no more than this.
        if call is not None and call.result is None:
            log.result(event, index, text, call, state)
            if text is None:
                log.calls.with_withheld_result[call] = event
        elif text is not None and log.is_new(RESULT, text):
            recent = log.recent_answers
            if call is None and any(restates(text, known) for known in recent if len(known) < len(text)):
                return
            if len(rest := without(recent, text)) < min(MAX_FRAMING, len(text.strip())) or not rest:
                return
            if call := call or log.calls.lacking_result(part.tool):
                log.result(event, index, text, call, state)
            else:
                log.retrieved(event, index, part, state)
                if part.call_id:
                    log.reasons.add("call_missing")

    def _answered_by(self, part: Part, pending: Pending) -> Call | None:
        first = pending[:MAX_OPEN_CALLS]
        for at, (shown, _) in enumerate(first if part.call_id else ()):
            if shown.call_id == part.call_id:
                return pending.pop(at)[1]
        named = self._log.calls.by_id.get(part.call_id)
        if not pending or (named is not None and not part.tool):
            return named
        return pending.pop(next((at for at, (shown, _) in enumerate(first) if shown.tool == part.tool), 0))[1]


def _in_order(outputs: tuple[Part, ...], first: int) -> Iterable[tuple[int, Part]]:
    """With their indexes. Replies come before calls, unless results show that the order is the true one."""
    kinds = list(map(_kind_of, outputs)) if len(outputs) > 1 else []
    if not kinds or kinds == sorted(kinds) or RESULT in kinds:
        return enumerate(outputs, first)
    return sorted(enumerate(outputs, first), key=lambda output: output[1].kind)


def _take(calls: list[Call], part: Part) -> Call | None:
    for at, call in enumerate(calls[:MAX_OPEN_CALLS]):
        if call.step.tool == part.tool and not differ(call.text, part.text):
            return calls.pop(at)
    return None
