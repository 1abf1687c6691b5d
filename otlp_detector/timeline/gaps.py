"""What a session's telemetry lacks, and how to supply it."""

from otlp_detector.dialects.capture_settings import content_switch
from otlp_detector.model.events import Event
from otlp_detector.model.findings import Gap

MESSAGES = {
    "content_elsewhere": "Messages were uploaded to another store. Send them on spans or log records as well.",
    "content_truncated": "A text was cut short. Raise OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT, or limits::value_bytes here.",
    "content_unreadable": "A message is malformed, too deeply nested or of an unknown shape, and was not analysed.",
    "dropped_attributes": "The SDK dropped attributes or events. Raise OTEL_ATTRIBUTE_COUNT_LIMIT and "
    "OTEL_SPAN_EVENT_COUNT_LIMIT.",
    "media_not_analysed": "An image, a recording or a file was passed to the model. Only text is analysed.",
    "missing_parent": "A span's parent never came. Export every span of the trace, and flush before the agent exits.",
    "no_user_text": "Nothing says what the user asked for. Instrument the model client as well as the agent.",
    "sampled": "Traces are sampled, so turns may be missing. Send to the detector before sampling.",
    "sequence_gap": "A number is missing from aidefend.sequence, so an event was lost.",
}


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


def gap(reason: str) -> Gap:
    return Gap(reason, MESSAGES.get(reason, "Part of an event could not be read."))


def content_off(event: Event) -> Gap:
    switch = content_switch(event.emitter, event.convention)
    return Gap("content_off", f"Messages, arguments or results are missing or redacted. To send them, {switch}.")
