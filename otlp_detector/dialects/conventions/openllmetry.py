"""Traceloop's OpenLLMetry conventions. Recent releases also send the GenAI ones."""

from typing import Any

from otlp_detector.dialects.conventions.base import Convention, Fields, agent_prompt
from otlp_detector.model.events import AGENT, MODEL, TOOL

_PROPERTY = "traceloop.association.properties."


def _prepare(values: dict[str, Any], _: str) -> None:
    if values["traceloop.span.kind"] in ("workflow", "agent"):
        values["traceloop.prompt"] = agent_prompt(values.get("traceloop.entity.input"))


OPENLLMETRY = Convention(
    "OpenLLMetry",
    "traceloop.span.kind",
    {"workflow": AGENT, "agent": AGENT, "tool": TOOL},
    Fields(
        session=(f"{_PROPERTY}session_id", f"{_PROPERTY}thread_id", f"{_PROPERTY}conversation_id"),
        user=(f"{_PROPERTY}user_id",),
        agent=(f"{_PROPERTY}lc_agent_name", "traceloop.workflow.name"),
        inputs=("traceloop.prompt",),
        definitions=("llm.request.functions",),
        tool=("traceloop.entity.name",),
        call_id=(f"{_PROPERTY}lc_tool_call_id",),
        arguments=("traceloop.entity.input",),
        result=("traceloop.entity.output",),
    ),
    flattened=("llm.request.functions",),
    prepare=_prepare,
)
OPENLLMETRY_MODEL = Convention("OpenLLMetry", "llm.request.type", {"chat": MODEL, "completion": MODEL})
