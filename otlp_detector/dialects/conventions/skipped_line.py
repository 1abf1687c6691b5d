"""The record that stands for a line of a transcript that could not be read."""

from typing import Any

from otlp_detector.dialects.conventions.base import GAPS, Convention
from otlp_detector.model.events import OTHER, SKIPPED_LINE


def _prepare(values: dict[str, Any], _: str) -> None:
    values[GAPS] = ["content_unreadable"]


TRANSCRIPT = Convention("transcript", log_kinds={SKIPPED_LINE: OTHER}, prepare=_prepare)
