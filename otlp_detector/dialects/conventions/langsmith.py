"""LangSmith's OpenTelemetry export. A run's input is `gen_ai.prompt` and its output `gen_ai.completion`."""

from typing import Any

from opentelemetry.semconv._incubating.attributes.gen_ai_attributes import GEN_AI_COMPLETION, GEN_AI_PROMPT

from otlp_detector.dialects.conventions.base import Convention, Fields, copy_content
from otlp_detector.dialects.values import as_object
from otlp_detector.model.events import AGENT, MODEL, OTHER, RETRIEVAL, TOOL, EventKind

_KINDS = {"llm": MODEL, "tool": TOOL, "retriever": RETRIEVAL, **dict.fromkeys(("prompt", "parser", "embedding"), OTHER)}


def _prepare(values: dict[str, Any], _: str) -> EventKind | None:
    """An input or output that is not an object is wrapped in one."""
    if GEN_AI_PROMPT not in values and GEN_AI_COMPLETION not in values:
        return None
    kind = _KINDS.get(str(values["langsmith.span.kind"]))
    inputs, outputs = values.pop(GEN_AI_PROMPT, None), values.pop(GEN_AI_COMPLETION, None)
    if kind is TOOL:
        inputs = _unwrapped(inputs, "input")
    if kind is not MODEL:
        outputs = _unwrapped(outputs, "output")
    return copy_content(values, kind, inputs, outputs)


def _unwrapped(value: Any, key: str) -> Any:
    wrapper = as_object(value)
    return ("" if wrapper[key] is None else wrapper[key]) if wrapper.keys() == {key} else value


LANGSMITH = Convention(
    "LangSmith",
    "langsmith.span.kind",
    _KINDS,
    Fields(
        session=tuple(f"langsmith.metadata.{key}" for key in ("thread_id", "session_id", "conversation_id")),
        user=("langsmith.metadata.user_id",),
        agent=("langsmith.metadata.lc_agent_name",),
    ),
    root_kinds={"chain": AGENT},
    prepare=_prepare,
)
