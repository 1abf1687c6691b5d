"""What Copilot adds to its GenAI spans, as a command and in an editor."""

from typing import Any

from opentelemetry.semconv._incubating.attributes.gen_ai_attributes import GEN_AI_AGENT_NAME
from opentelemetry.semconv.attributes.error_attributes import ERROR_TYPE

from otlp_detector.dialects.conventions.base import DECISION_KEY, Convention
from otlp_detector.model.events import APPROVED, DECISION, OTHER, REFUSED, TOOL, EventKind

_ANSWER = "github.copilot.permission.result"
_HELPERS = ("title", "progressMessages", "promptCategorization")  # They have no tools, and answer no user.


def _prepare_permission(values: dict[str, Any], _: str) -> None:
    """The span is there only if a person was asked, inside the span of the tool."""
    values[DECISION_KEY] = APPROVED if str(values[_ANSWER]).startswith("approved") else REFUSED


def _prepare_command(values: dict[str, Any], _: str) -> None:
    """A command that fails has no error status."""
    if values.get("process.exit.code") not in (None, 0, "0"):
        values.setdefault(ERROR_TYPE, "exit_code")


def _prepare_model_call(values: dict[str, Any], _: str) -> EventKind | None:
    return OTHER if values.get(GEN_AI_AGENT_NAME) in _HELPERS else None


COPILOT_PERMISSION = Convention("GenAI", _ANSWER, {"*": DECISION}, prepare=_prepare_permission)
COPILOT_COMMAND = Convention("GenAI", "github.copilot.tool.parameters.command", {}, prepare=_prepare_command)
COPILOT_MODEL_CALL = Convention("GenAI", "copilot_chat.request.max_prompt_tokens", {}, prepare=_prepare_model_call)
COPILOT_EVENTS = Convention("Copilot", log_kinds={"copilot_chat.tool.call": TOOL}, omits_history=True)
