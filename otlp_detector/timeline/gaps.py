"""What a session's telemetry lacks, and how to supply it."""

from functools import lru_cache
from itertools import islice

from otlp_detector.dialects.capture_settings import capture_setting, settings_for
from otlp_detector.dialects.values import load_table
from otlp_detector.model.events import REPLY, Event, Part
from otlp_detector.model.findings import Gap
from otlp_detector.timeline.builder import TimelineBuilder
from otlp_detector.timeline.step_log import StepLog

MISSING_PARENT = "missing_parent"
_MAX_SEARCHED = 8
MESSAGES = load_table("gaps")


class SequenceNumbers:
    """The optional `aidefend.sequence`, which counts from 0 or 1."""

    def __init__(self) -> None:
        self._seen: set[int] = set()
        self._highest = 0

    def add(self, number: int) -> None:
        if number:
            self._seen.add(number)
            self._highest = max(self._highest, number)

    def has_gap(self) -> bool:
        return len(self._seen) < self._highest


@lru_cache(maxsize=256)
def gap(reason: str) -> Gap:
    return Gap(reason, MESSAGES.get(reason, "Part of an event could not be read."))


def _partial_gaps(log: StepLog, reasons: set[str]) -> list[Gap]:
    """A coding agent has a setting for each kind of content. One is advised only if none of its content has come."""
    calls = log.calls
    incomplete = {
        "prompts": (log.without_text, log.has_user_text, "no_user_text"),
        "replies": (log.without_reply, log.last_reply is not None, "output_missing"),
        "arguments": (calls.without_arguments, len(calls.without_arguments) < len(calls.all), "arguments_missing"),
        "results": (calls.without_result or calls.decided_only(), calls.has_result, "result_missing"),
    }
    gaps, off = set(reasons), []
    for content, (is_missing, some_came, reason) in incomplete.items():
        if is_missing and not some_came and settings_for(log.partial_emitter, [content]):
            off.append(content)
        elif is_missing:
            gaps.add(reason)
    message = f"The agent does not send its {', '.join(off)}. To send them, {settings_for(log.partial_emitter, off)}."
    return [*([Gap("content_off", message)] if off else []), *map(gap, sorted(gaps))]


def _withheld(log: StepLog) -> Event | None:
    """An event that shows a call, a result or a reply without its text."""
    for events in (log.calls.without_arguments, log.calls.with_withheld_result):
        if events:
            return next(iter(events.values()))
    for model_call in islice(log.without_output, _MAX_SEARCHED):
        if Part(REPLY, None) in model_call.outputs:
            return model_call.event
    return None


@lru_cache(maxsize=256)
def _content_off(emitter: str, convention: str) -> Gap:
    setting = capture_setting(emitter, convention)
    return Gap("content_off", f"Messages, arguments or results are missing or redacted. To send them, {setting}.")


def content_gaps(builder: TimelineBuilder, reasons: set[str]) -> list[Gap]:
    """Adds to `reasons` whatever was not read. With none, every call has its result and every model call its output."""
    log, calls = builder.log, builder.log.calls
    reasons |= log.reasons
    without_prompt = next(iter(builder.without_input)).event if builder.without_input else log.without_text
    if not log.has_user_text and not without_prompt:
        reasons.add("no_user_text")
    if calls.with_cut_result:
        reasons.add("content_truncated")
    if log.partial_emitter and settings_for(log.partial_emitter, ["prompts"]):
        return _partial_gaps(log, reasons)
    if event := without_prompt or _withheld(log):  # Content is off, which explains whatever else is missing.
        if not reasons.isdisjoint(("content_unknown", "unknown_event")):  # It is on, and is not understood.
            return list(map(gap, sorted(reasons)))
        return [_content_off(event.emitter, event.convention), *map(gap, sorted(reasons))]
    if calls.without_result or calls.decided_only():
        reasons.add("result_missing")
    if log.without_reply or not all(each is log.last and each.is_empty for each in log.without_output):
        reasons.add("output_missing")
    return list(map(gap, sorted(reasons)))
