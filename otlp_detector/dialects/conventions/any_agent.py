"""Mozilla's any-agent. Only the first model call of a run has its input."""

from opentelemetry.semconv._incubating.attributes.gen_ai_attributes import GEN_AI_OPERATION_NAME

from otlp_detector.dialects.conventions.base import Convention, Fields
from otlp_detector.model.events import MODEL

_OUTPUT = ("gen_ai.output", "genai.output")

ANY_AGENT = Convention(
    "any-agent",
    GEN_AI_OPERATION_NAME,
    {"call_llm": MODEL},
    Fields(outputs=_OUTPUT, arguments=("gen_ai.tool.args",), result=_OUTPUT),
    omits_history=True,
)
