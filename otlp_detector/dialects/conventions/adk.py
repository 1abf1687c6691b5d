"""The attributes of Google's Agent Development Kit, which hold Gemini's request and response."""

from typing import Any

from otlp_detector.dialects.conventions.base import Convention, Fields
from otlp_detector.model.events import MODEL

_REQUEST, _RESPONSE = "gcp.vertex.agent.llm_request", "gcp.vertex.agent.llm_response"
_ARGUMENTS, _RESULT = "gcp.vertex.agent.tool_call_args", "gcp.vertex.agent.tool_response"


def _prepare(values: dict[str, Any], _: str) -> None:
    """`{}` stands for content that is off, though it is also the arguments of a tool that takes none."""
    if values.get(_RESULT) == "{}":
        values[_RESULT] = values[_ARGUMENTS] = None
    for key in (_REQUEST, _RESPONSE):
        if values.get(key) == "{}":
            values[key] = None


ADK = Convention(
    "GenAI",
    _REQUEST,
    {"*": MODEL},
    Fields(
        session=("gcp.vertex.agent.session_id",),
        inputs=(_REQUEST,),
        outputs=(_RESPONSE,),
        arguments=(_ARGUMENTS,),
        result=(_RESULT,),
    ),
    prepare=_prepare,
)
