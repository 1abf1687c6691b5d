"""What a session's telemetry lacks, and how to supply it."""

from otlp_detector.dialects.capture_settings import capture_setting
from otlp_detector.dialects.values import load_table
from otlp_detector.model.events import Event
from otlp_detector.model.findings import Gap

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


def gap(reason: str) -> Gap:
    return Gap(reason, MESSAGES.get(reason, "Part of an event could not be read."))


def content_off(event: Event) -> Gap:
    setting = capture_setting(event.emitter, event.convention)
    return Gap("content_off", f"Messages, arguments or results are missing or redacted. To send them, {setting}.")
