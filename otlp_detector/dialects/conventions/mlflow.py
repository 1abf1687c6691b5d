"""MLflow Tracing. Every value is JSON, even a plain string."""

from typing import Any

from opentelemetry.semconv._incubating.attributes.gen_ai_attributes import GEN_AI_TOOL_NAME

from otlp_detector.dialects.conventions.base import Convention, Fields, copy_content
from otlp_detector.dialects.values import as_object, objects, parse_json
from otlp_detector.model.events import AGENT, MODEL, RETRIEVAL, TOOL, EventKind

_INPUTS, _OUTPUTS = "mlflow.spanInputs", "mlflow.spanOutputs"
_TYPES = {"CHAT_MODEL": MODEL, "LLM": MODEL, "TOOL": TOOL, "AGENT": AGENT, "RETRIEVER": RETRIEVAL}
_ROOT_TYPES = dict.fromkeys(("CHAIN", "WORKFLOW", "UNKNOWN"), AGENT)


def _also_quoted(kinds: dict[str, EventKind]) -> dict[str, EventKind]:
    return kinds | {f'"{name}"': kind for name, kind in kinds.items()}


def _prepare(values: dict[str, Any], span_name: str) -> EventKind | None:
    kind = _TYPES.get(str(values["mlflow.spanType"]).strip('"'))
    for key in ("session.id", "user.id", "mlflow.trace.session", "mlflow.trace.user"):
        if type(value := values.get(key)) is str:
            values[key] = value.strip('"')
    if thread := as_object(values.get("metadata")).get("thread_id"):  # LangGraph's.
        values.setdefault("mlflow.trace.session", thread)
    values.setdefault(GEN_AI_TOOL_NAME, span_name)
    inputs, outputs = values.pop(_INPUTS, None), values.pop(_OUTPUTS, None)
    # Version 2 also lists the messages, which are all there is where the response was an object that it printed.
    if kind is MODEL and "mlflow.chat.messages" in values and not str(outputs).startswith(("{", "[")):
        messages = objects(parse_json(str(values["mlflow.chat.messages"])))
        if messages and messages[-1].get("role") == "assistant":
            inputs, outputs = messages[:-1], messages[-1:]
    return copy_content(values, kind, inputs, outputs)


MLFLOW = Convention(
    "MLflow",
    "mlflow.spanType",
    _also_quoted(_TYPES),
    Fields(
        session=("mlflow.trace.session",),
        user=("mlflow.trace.user",),
        usage=("mlflow.chat.tokenUsage",),
        # Some agents put these on GenAI spans, for MLflow's sake.
        inputs=(_INPUTS,),
        outputs=(_OUTPUTS,),
        arguments=(_INPUTS,),
        result=(_OUTPUTS,),
        definitions=("mlflow.chat.tools",),
    ),
    root_kinds=_also_quoted(_ROOT_TYPES),
    prepare=_prepare,
)
