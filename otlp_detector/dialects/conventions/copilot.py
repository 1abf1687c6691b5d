"""What Copilot adds to its GenAI spans."""

from typing import Any

from opentelemetry.semconv.attributes.error_attributes import ERROR_TYPE

from otlp_detector.dialects.conventions.base import DECISION_KEY, Convention
from otlp_detector.model.events import APPROVED, DECISION, REFUSED

_ANSWER = "github.copilot.permission.result"


def _prepare_permission(values: dict[str, Any], _: str) -> None:
    """The span is there only if a person was asked, inside the span of the tool."""
    values[DECISION_KEY] = APPROVED if str(values[_ANSWER]).startswith("approved") else REFUSED


def _prepare_command(values: dict[str, Any], _: str) -> None:
    """A command that fails has no error status."""
    if values.get("process.exit.code") not in (None, 0, "0"):
        values.setdefault(ERROR_TYPE, "exit_code")


COPILOT_PERMISSION = Convention("GenAI", _ANSWER, {"*": DECISION}, prepare=_prepare_permission)
COPILOT_COMMAND = Convention("GenAI", "github.copilot.tool.parameters.command", {}, prepare=_prepare_command)
