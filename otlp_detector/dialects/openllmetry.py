"""Traceloop's OpenLLMetry conventions. Recent releases also send the GenAI ones."""

from typing import Any

from otlp_detector.dialects.convention import Convention, Fields
from otlp_detector.dialects.prompts import agent_prompt
from otlp_detector.model.events import EventKind

_PROPERTY = "traceloop.association.properties."


def _prepare(values: dict[str, Any], _: str) -> None:
    if values["traceloop.span.kind"] in ("workflow", "agent"):
        values.setdefault("gen_ai.input.messages", agent_prompt(values.get("traceloop.entity.input")))


OPENLLMETRY = Convention(
    "OpenLLMetry",
    "traceloop.span.kind",
    {"workflow": EventKind.AGENT, "agent": EventKind.AGENT, "tool": EventKind.TOOL},
    Fields(
        session=(f"{_PROPERTY}session_id", f"{_PROPERTY}thread_id", f"{_PROPERTY}conversation_id"),
        user=(f"{_PROPERTY}user_id",),
        agent=(f"{_PROPERTY}lc_agent_name", "traceloop.workflow.name"),
        tool=("traceloop.entity.name",),
        call_id=(f"{_PROPERTY}lc_tool_call_id",),
        arguments=("traceloop.entity.input",),
        result=("traceloop.entity.output",),
    ),
    prepare=_prepare,
)
OPENLLMETRY_MODEL = Convention(
    "OpenLLMetry", "llm.request.type", dict.fromkeys(("chat", "completion"), EventKind.MODEL)
)
