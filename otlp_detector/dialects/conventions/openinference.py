"""Arize's OpenInference conventions."""

import re
from typing import Any

from otlp_detector.dialects.conventions.base import Convention, Fields, agent_prompt
from otlp_detector.dialects.values import as_object, is_placeholder, objects
from otlp_detector.model.events import AGENT, MODEL, RETRIEVAL, TOOL

_MESSAGES = re.compile(r'"(?:messages|input)": ?\[\{(?!"lc")')
_METADATA = ("lc_agent_name", "lc_tool_call_id", "thread_id")


def _prepare(values: dict[str, Any], span_name: str) -> None:
    if metadata := as_object(values.get("metadata")):
        values.update({f"metadata.{key}": metadata.get(key) for key in _METADATA})
    has_output = type(output := values.get("output.value")) is str and not is_placeholder(output)
    match values["openinference.span.kind"]:
        case "AGENT" | "CHAIN":  # Their flattened messages can be an earlier turn's.
            values["llm.input_messages"] = agent_prompt(values.get("input.value"))
            values["llm.output_messages"] = None
        case "LLM":
            _prefer_whole_bodies(values)
        case "TOOL":
            values.setdefault("tool.name", span_name)
            if has_output:
                values.setdefault("input.value", {})
        case "RETRIEVER" if has_output:
            values.setdefault("retrieval.documents", [output])
    for message in objects(values.get("llm.input_messages")) + objects(values.get("llm.output_messages")):
        _complete_calls(message)


def _prefer_whole_bodies(values: dict[str, Any]) -> None:
    """The flattened messages leave out the tools that a provider runs, and are the first attributes to be dropped."""
    request, response = values.get("input.value"), values.get("output.value")
    is_whole = type(request) is str and request.startswith("{") and request.endswith("}") and '"model":' in request
    if is_whole and values.get("llm.system") in ("openai", "anthropic") and _MESSAGES.search(str(request)):
        values["llm.input_messages"] = request
    elif "llm.input_messages" not in values:
        values["llm.input_messages"] = values.get("llm.prompts") or agent_prompt(request)
    body = as_object(response) if type(response) is str and response.startswith('{"id"') else {}
    if body.get("object") == "response" or body.get("type") == "message":
        values["llm.output_messages"] = body


def _complete_calls(message: dict[str, Any]) -> None:
    """Hidden content leaves a placeholder or no message at all, so a call without arguments has none."""
    if name := message.get("function_call_name"):
        message["function_call"] = {"name": name, "arguments": message.get("function_call_arguments_json", {})}
    for block in objects(message.get("contents")):  # A type that has no attributes of its own is JSON in the text.
        if block.get("type") not in ("text", "reasoning") and as_object(block.get("text")).get("type"):
            block.update(as_object(block.pop("text")))
    for call in objects(message.get("tool_calls")):
        as_object(call.get("function")).setdefault("arguments", {})


OPENINFERENCE = Convention(
    "OpenInference",
    "openinference.span.kind",
    {"LLM": MODEL, "TOOL": TOOL, "AGENT": AGENT, "RETRIEVER": RETRIEVAL},
    Fields(
        session=("metadata.thread_id",),
        agent=("agent.name", "metadata.lc_agent_name"),
        tokens=("llm.token_count.prompt",),
        output_tokens=("llm.token_count.completion",),
        inputs=("llm.input_messages",),
        outputs=("llm.output_messages",),
        definitions=("llm.tools",),
        tool=("tool.name",),
        description=("tool.description",),
        schema=("tool.parameters",),
        call_id=("tool.id", "tool_call.id", "metadata.lc_tool_call_id"),
        arguments=("input.value",),
        result=("output.value",),
        documents=("retrieval.documents",),
    ),
    root_kinds={"CHAIN": AGENT},
    flattened=("llm.tools", "llm.input_messages", "llm.output_messages", "retrieval.documents"),
    prepare=_prepare,
)
