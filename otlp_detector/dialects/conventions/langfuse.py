"""The Langfuse SDK's observations."""

from typing import Any

from opentelemetry.semconv._incubating.attributes.gen_ai_attributes import GEN_AI_TOOL_NAME

from otlp_detector.dialects.conventions.base import Convention, Fields, copy_content
from otlp_detector.model.events import AGENT, MODEL, OTHER, RETRIEVAL, TOOL, EventKind

_TYPE = "langfuse.observation.type"
_INPUT, _OUTPUT = "langfuse.observation.input", "langfuse.observation.output"
_KINDS = {"generation": MODEL, "tool": TOOL, "agent": AGENT, "retriever": RETRIEVAL, "embedding": OTHER}


def _prepare(values: dict[str, Any], span_name: str) -> EventKind | None:
    kind = _KINDS.get(str(values[_TYPE]))
    values["langfuse.failed"] = values.get("langfuse.observation.level") == "ERROR"
    values.setdefault(GEN_AI_TOOL_NAME, span_name)
    inputs, outputs = values.pop(_INPUT, None), values.pop(_OUTPUT, None)
    return copy_content(values, kind, inputs or values.get("langfuse.trace.input"), outputs)


LANGFUSE = Convention(
    "Langfuse",
    _TYPE,
    _KINDS,
    Fields(
        session=("langfuse.session.id", "langfuse.observation.metadata.thread_id"),
        user=("langfuse.user.id",),
        usage=("langfuse.observation.usage_details",),
        error=("langfuse.failed",),
        # Some agents put these on GenAI spans, for Langfuse's sake.
        inputs=(_INPUT,),
        outputs=(_OUTPUT,),
        arguments=(_INPUT,),
        result=(_OUTPUT,),
    ),
    root_kinds={"span": AGENT, "chain": AGENT},
    prepare=_prepare,
)
LANGFUSE_MODEL = Convention("Langfuse", "langfuse.observation.model.name", {"*": MODEL})
