"""What a rule reports: a finding, or a gap in coverage."""

from enum import IntEnum
from typing import Literal

from msgspec import Struct, field

from otlp_detector.model.steps import Step

Value = str | int | float | bool | list[str]
Baseline = Literal["signed_goal", "configured_goal", "first_request"]


class Severity(IntEnum):
    """OpenTelemetry severity numbers. WARN and above is an alert."""

    INFO = 9
    WARN = 13
    ERROR = 17
    FATAL = 21


class Passage(Struct):
    """An instruction in untrusted text. Its text is content: it is only ever fingerprinted."""

    step: Step  # The result, tool definition or context that carried it.
    start: int  # Offsets in the step's text, or 0 and 0 if it could not be located.
    end: int
    text: str  # Decoded, from its first instructing sentence to its last.


class Finding(Struct):
    """A rule fired. Its message and attributes are exported, so they may not quote content."""

    step: Step  # The cause. A rule fires once per cause and subject.
    message: str  # One sentence for people.
    severity: Severity | None = None  # None is the rule's own.
    evidence: list[Step] = field(default_factory=list)  # Earlier steps that led to it, the most telling first.
    attributes: dict[str, Value] = field(default_factory=dict)  # Under their exported names, `aidefend.*`.
    subject: str = ""  # Such as the destination, when one step can break a rule twice. Never exported.
    passage: Passage | None = None  # The instruction that was obeyed.


class Gap(Struct, frozen=True):
    """Something could not be measured. It is reported once per session and reason."""

    reason: str
    message: str  # What is missing, and how to supply it.
    error: bool = False  # Coverage is ERROR and not INSUFFICIENT_DATA.
