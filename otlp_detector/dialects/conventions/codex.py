"""Codex's events. Its spans hold no content."""

import re
from typing import Any

from opentelemetry.semconv._incubating.attributes import gen_ai_attributes as gen_ai
from opentelemetry.semconv.attributes.error_attributes import ERROR_TYPE

from otlp_detector.dialects.conventions.base import DECISION_KEY, GAPS, Convention, Fields, message
from otlp_detector.dialects.values import as_object, parse_json
from otlp_detector.model.events import AGENT, APPROVED, DECISION, MODEL, OTHER, REFUSED, REPLY, TOOL, Event, EventKind

_HEADER = re.compile(r"(?:(?:Chunk ID|Wall time|Process |Exit code|Original token|Total output)[^\n]*\n)+Output:\n?")
_FAILURE = re.compile(r"(?:exited with code|Exit code:) -?[1-9]")
_TITLE_REQUEST = "Generate a concise, single-line task title of at most"


def _prepare(values: dict[str, Any], name: str) -> EventKind | None:
    values[gen_ai.GEN_AI_CONVERSATION_ID] = values.get("conversation.id")
    if name == "codex.user_prompt":
        if str(values.get("prompt")).startswith(_TITLE_REQUEST):
            return OTHER
        content = parse_json(values["content"]) if "content" in values else values.get("prompt")
        values[gen_ai.GEN_AI_INPUT_MESSAGES] = [message("user", content)]
    elif name == "codex.agent_response":
        values[gen_ai.GEN_AI_OUTPUT_MESSAGES] = [message("assistant", values.get("response"))]
        values[GAPS] = ["content_truncated"] if _is_true(values.get("response_truncated")) else None
    elif name == "codex.sse_event":
        values[gen_ai.GEN_AI_USAGE_INPUT_TOKENS] = values.get("input_token_count")
        values[gen_ai.GEN_AI_USAGE_OUTPUT_TOKENS] = values.get("output_token_count")
        return None if "input_token_count" in values else OTHER
    else:
        return _tool(values, name)
    return None


def _tool(values: dict[str, Any], name: str) -> EventKind | None:
    tool, namespace = values.get("tool_name"), str(values.get("tool_namespace"))
    if namespace.startswith("mcp__"):
        tool = f"{namespace.rstrip('_')}__{tool}"
    call_id, arguments = values.get("call_id"), values.get("arguments")
    values[gen_ai.GEN_AI_TOOL_NAME], values[gen_ai.GEN_AI_TOOL_CALL_ID] = tool, call_id
    if name == "codex.tool_call":
        call = {"type": "tool_call", "id": call_id, "name": tool, "arguments": arguments}
        values[gen_ai.GEN_AI_OUTPUT_MESSAGES] = [message("assistant", [call])]
    elif name == "codex.tool_decision":
        if str(values.get("source")).lower() == "user":
            values[DECISION_KEY] = APPROVED if str(values.get("decision")).startswith("approved") else REFUSED
    elif tool == "exec" and "arguments" in values:
        return OTHER  # In code mode, a script that can only call tools. Each of its calls has an event of its own.
    else:
        output, failed = _output(values.get("output"))
        values[gen_ai.GEN_AI_TOOL_CALL_ARGUMENTS] = arguments
        values[gen_ai.GEN_AI_TOOL_CALL_RESULT] = output
        values[ERROR_TYPE] = failed or not _is_true(values.get("success", True))
        values[GAPS] = ["content_truncated"] if _is_true(values.get("output_truncated")) else None
    return None


def _output(sent: Any) -> tuple[Any, bool]:
    """What a command printed, and whether it failed. Older versions wrap it in JSON, and newer ones add a header."""
    if type(sent) is not str:
        return sent, False
    if sent.startswith('{"output":') and (wrapper := as_object(sent)).keys() == {"output", "metadata"}:
        metadata = as_object(wrapper["metadata"])
        if "exit_code" in metadata and all(type(number) in (int, float) for number in metadata.values()):
            return wrapper["output"], bool(metadata["exit_code"])
    header = found[0] if (found := _HEADER.match(sent)) else ""
    return sent.removeprefix(header), bool(_FAILURE.search(header))


def is_reply_or_usage(event: Event) -> bool:
    """Such events alone are no session: they are all that is left of the conversation that writes a title."""
    is_model = event.emitter == CODEX.emitter and event.kind is MODEL
    return is_model and all(part.kind is REPLY for part in event.outputs)


def _is_true(value: Any) -> bool:
    return value in (True, "true")


CODEX = Convention(
    "Codex",
    fields=Fields(user=("user.account_id",)),
    log_kinds={
        "codex.user_prompt": AGENT,
        **dict.fromkeys(("codex.agent_response", "codex.sse_event"), MODEL),
        "codex.tool_call": MODEL,  # Only a transcript shows a call before it runs.
        "codex.tool_decision": DECISION,
        "codex.tool_result": TOOL,
    },
    emitter="codex",
    omits_history=True,
    prepare=_prepare,
)
