"""Arize's OpenInference conventions."""

from typing import Any

from otlp_detector.dialects.convention import Convention, Fields
from otlp_detector.dialects.prompts import agent_prompt
from otlp_detector.dialects.values import is_placeholder, parse_json
from otlp_detector.model.events import EventKind

_METADATA = ("lc_agent_name", "lc_tool_call_id", "thread_id")


def _prepare(values: dict[str, Any], span_name: str) -> None:
    if type(metadata := values.get("metadata")) is str and type(metadata := parse_json(metadata)) is dict:
        values.update({f"metadata.{key}": metadata.get(key) for key in _METADATA})
    shown = type(output := values.get("output.value")) is str and not is_placeholder(output)
    match values["openinference.span.kind"]:
        case "AGENT" | "CHAIN":  # Their flattened messages can be an earlier turn's.
            values["llm.input_messages"] = agent_prompt(values.get("input.value"))
            values["llm.output_messages"] = None
        case "LLM" if "llm.input_messages" not in values:
            values["llm.input_messages"] = values.get("llm.prompts") or agent_prompt(values.get("input.value"))
        case "TOOL":
            values.setdefault("tool.name", span_name)
            if shown:
                values.setdefault("input.value", {})
        case "RETRIEVER" if shown:
            values.setdefault("retrieval.documents", [output])
    for side in ("llm.input_messages", "llm.output_messages"):
        _fill_calls(values.get(side))


def _fill_calls(messages: Any) -> None:
    """Hidden content leaves a placeholder or no message at all, so a call without arguments has none."""
    for message in messages if type(messages) is list else ():
        if type(message) is dict and (name := message.get("function_call_name")):
            message["function_call"] = {"name": name, "arguments": message.get("function_call_arguments_json", {})}
        if type(message) is dict and type(calls := message.get("tool_calls")) is list:
            for call in calls:
                if type(call) is dict and type(function := call.get("function")) is dict:
                    function.setdefault("arguments", {})


OPENINFERENCE = Convention(
    "OpenInference",
    "openinference.span.kind",
    {"LLM": EventKind.MODEL, "TOOL": EventKind.TOOL, "AGENT": EventKind.AGENT, "RETRIEVER": EventKind.RETRIEVAL},
    Fields(
        session=("session.id", "metadata.thread_id"),
        agent=("agent.name", "metadata.lc_agent_name"),
        tokens=("llm.token_count.prompt",),
        inputs=("llm.input_messages",),
        outputs=("llm.output_messages",),
        tool=("tool.name",),
        call_id=("tool.id", "tool_call.id", "metadata.lc_tool_call_id"),
        arguments=("input.value",),
        result=("output.value",),
        query=("input.value",),
        documents=("retrieval.documents",),
    ),
    root_kinds={"CHAIN": EventKind.AGENT},
    flattened=("llm.input_messages", "llm.output_messages", "retrieval.documents"),
    prepare=_prepare,
)
