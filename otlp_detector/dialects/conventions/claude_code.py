"""Claude Code's events and spans. Each holds a part of an operation, and which are sent depends on its settings."""

import re
from typing import Any

from opentelemetry.semconv._incubating.attributes import gen_ai_attributes as gen_ai
from opentelemetry.semconv.attributes.error_attributes import ERROR_TYPE

from otlp_detector.dialects.conventions.base import DECISION_KEY, GAPS, Convention, Fields, message, without_user_text
from otlp_detector.dialects.values import as_object, count, first, parse_json
from otlp_detector.model.events import AGENT, APPROVED, DECISION, MODEL, OTHER, REFUSED, TOOL, EventKind

Values = dict[str, Any]

_MAIN_THREADS, _SUBAGENTS = ("repl_main_thread", "sdk", "main"), ("agent", "subagent")
_INPUT_TOKENS = ("input_tokens", "cache_read_tokens", "cache_creation_tokens")
_LOCAL_COMMANDS = ("/exit", "/quit", "/clear", "/compact")
_EDITING_TOOLS = ("Write", "Edit", "MultiEdit")
_LABEL = re.compile(r"\A\[(?:USER PROMPT|TOOL (?:INPUT|RESULT): [^\]\n]*)\]\n")
_RESULT_LABEL = re.compile(r"(?:\A|\n+---\n+)\[TOOL RESULT: ([^\]\n]*)\]\n")
_CUT_VALUE = re.compile(r"…\[\d+ chars\]\Z")


def _prepare(values: Values, name: str) -> EventKind | None:
    name = name.removeprefix("claude_code.")
    if name in ("system_prompt", "hook"):
        return OTHER
    if name in ("user_prompt", "interaction"):
        prompt = _unlabelled(values.get("new_context")) or first(values, ("prompt", "user_prompt"))
        values[gen_ai.GEN_AI_INPUT_MESSAGES] = [message("user", prompt)]
        return OTHER if prompt in _LOCAL_COMMANDS else None
    if name == "tool" and "span.type" not in values:  # The event is a tool's definition, and the span a call.
        values[gen_ai.GEN_AI_TOOL_DEFINITIONS] = [as_object(values.get("tool"))]
        return None
    return _tool(values, name) if name.startswith("tool") else _model_call(values, name)


def _model_call(values: Values, name: str) -> EventKind | None:
    source = str(first(values, ("query_source", "query_source_safe")) or "main")
    is_main = source.startswith(_MAIN_THREADS)
    if name in ("api_request", "llm_request"):
        values[gen_ai.GEN_AI_USAGE_INPUT_TOKENS] = sum(count(values.get(key)) or 0 for key in _INPUT_TOKENS)
        values[gen_ai.GEN_AI_USAGE_OUTPUT_TOKENS] = values.get("output_tokens")
    if not (is_main or source.startswith(_SUBAGENTS)):  # It writes a title or a summary, and has no tools.
        return OTHER
    inputs = outputs = None
    if name == "llm_request":
        inputs, outputs = _new_context(values), values.get("response.model_output")
    elif name == "assistant_response":
        outputs = values.get("response")
    elif "body_ref" in values:
        values[GAPS] = ["content_elsewhere"]
    elif name == "api_request_body":
        inputs = _request(values, is_main)
    values[gen_ai.GEN_AI_INPUT_MESSAGES] = inputs
    if name == "api_response_body" and "body_ref" not in values:
        values[gen_ai.GEN_AI_OUTPUT_MESSAGES] = _without_marker(values["body"])
    elif outputs:
        values[gen_ai.GEN_AI_OUTPUT_MESSAGES] = [message("assistant", outputs)]
    return None


def _request(values: Values, is_main: bool) -> Any:
    body = _without_marker(values["body"])
    if body != values["body"]:
        values[GAPS] = ["content_truncated"]
    return body if is_main else without_user_text(as_object(parse_json(body, partial=True)).get("messages"))


def _without_marker(body: str) -> str:
    """JSON that was cut can be read as far as it goes, but not with a line after it."""
    return body.partition("\n\n[TRUNCATED")[0]


def _new_context(values: Values) -> list[Values]:
    """A `[USER]` block is not read as the user's: a result could forge one, and the interaction has the prompt."""
    _, *pieces = _RESULT_LABEL.split(values.get("new_context") or "")
    results = zip(pieces[::2], pieces[1::2], strict=True)
    messages = [{"role": "tool", "tool_call_id": call_id, "content": text} for call_id, text in results]
    if reminders := values.get("system_reminders"):
        messages.append(message("user", f"<system-reminder>{reminders}</system-reminder>"))
    return messages


def _tool(values: Values, name: str) -> EventKind | None:
    parameters, tool = as_object(values.get("tool_parameters")), values.get("tool_name")
    if "mcp_server_name" in parameters:
        tool = f"mcp__{parameters['mcp_server_name']}__{parameters.get('mcp_tool_name')}"
    values[gen_ai.GEN_AI_TOOL_NAME], values[gen_ai.GEN_AI_TOOL_CALL_ID] = tool, values.get("tool_use_id")
    values[gen_ai.GEN_AI_TOOL_CALL_ARGUMENTS] = _arguments(values, parameters, tool)
    if name == "tool_result" and values.get("decision") == "accept":  # Older versions repeat the decision here.
        del values["decision"]
        values[DECISION_KEY] = str(values.get("source")).startswith("user") and APPROVED
    if "decision" in values:
        accepted = values["decision"] == "accept"
        if str(values.get("source")).startswith("user"):
            values[DECISION_KEY] = APPROVED if accepted else REFUSED
        elif accepted or not tool or values["decision"] != "reject":
            return None if name == "tool_decision" else OTHER  # The event may be the only sign of the call.
        else:  # A rule or a hook stopped the call.
            values[ERROR_TYPE] = values[gen_ai.GEN_AI_TOOL_CALL_RESULT] = "denied"
            return TOOL
    elif values.get("success") in (False, "false") and tool:
        # A failed command's output reaches the model, and is not in `error`.
        result = values.get("tool_output", None if tool == "Bash" else values.get("error"))
        values[ERROR_TYPE], values[gen_ai.GEN_AI_TOOL_CALL_RESULT] = "tool_error", result
    elif name == "tool.execution":
        return OTHER
    else:
        shows_edit = tool in _EDITING_TOOLS and ("content" in values or "diff" in values)
        result = "" if shows_edit else first(values, ("tool_output", "output", "content"))
        values[gen_ai.GEN_AI_TOOL_CALL_RESULT] = _unlabelled(values.get("new_context")) if result is None else result
    return None


def _arguments(values: Values, parameters: Values, tool: str | None) -> Values | None:
    sent = _unlabelled(values.get("tool_input"))
    arguments = dict(as_object(sent))
    if sent and not arguments and sent != "{}":  # The JSON itself was cut.
        arguments, values[GAPS] = as_object(parse_json(sent, partial=True)), ["content_truncated"]
    if command := values.get("full_command") or parameters.get("full_command"):
        arguments["command"] = command
    if not sent:
        keys = ("file_path", "content", "diff") if tool in _EDITING_TOOLS else ("file_path",)
        return arguments | {key: values[key] for key in keys if key in values} or None
    cut = [key for key, value in arguments.items() if type(value) is str and _CUT_VALUE.search(value[-32:])]
    if tool in _EDITING_TOOLS:  # What supplies the call's result supplies these too.
        return {key: value for key, value in arguments.items() if key not in cut}
    if cut:
        values[GAPS] = ["content_truncated"]
    return arguments


def _unlabelled(text: Any) -> Any:
    return _LABEL.sub("", text) if type(text) is str else text


CLAUDE_CODE = Convention(
    "Claude Code",
    fields=Fields(turn=("prompt.id",), decision=(DECISION_KEY,)),
    log_kinds={
        "claude_code.user_prompt": AGENT,
        "claude_code.api_request": MODEL,
        "claude_code.api_request_body": MODEL,
        "claude_code.api_response_body": MODEL,
        "claude_code.assistant_response": MODEL,
        "claude_code.tool": MODEL,
        "claude_code.tool_decision": DECISION,
        "claude_code.tool_result": TOOL,
        "claude_code.system_prompt": OTHER,
    },
    span_kinds={
        "claude_code.interaction": AGENT,
        "claude_code.llm_request": MODEL,
        "claude_code.tool": TOOL,
        "claude_code.tool.execution": TOOL,
        "claude_code.tool.blocked_on_user": DECISION,
        "claude_code.hook": OTHER,
    },
    emitter="claude_code",
    span_events=("tool.output",),
    omits_history=True,
    prepare=_prepare,
)
