"""Gemini CLI's events and spans."""

import re
from itertools import groupby
from typing import Any

from opentelemetry.semconv._incubating.attributes import gen_ai_attributes as gen_ai
from opentelemetry.semconv.attributes.error_attributes import ERROR_TYPE

from otlp_detector.dialects.conventions.base import DECISION_KEY, GAPS, Convention, message, without_user_text
from otlp_detector.dialects.conventions.genai import DETAILS
from otlp_detector.dialects.values import as_object, objects, parse_json
from otlp_detector.model.events import AGENT, APPROVED, MODEL, OTHER, REFUSED, TOOL, EventKind

_INPUT, _OUTPUT = gen_ai.GEN_AI_INPUT_MESSAGES, gen_ai.GEN_AI_OUTPUT_MESSAGES
_CHUNKS = re.compile(r'\[\]|\[?\s*\{\s*"')


def _prepare(values: dict[str, Any], name: str) -> EventKind | None:
    role = values.get("role") or "main"
    if name == "user_prompt":
        return None if values.get(_INPUT) else OTHER
    if name == "tool_call":
        _tool_span(values)
        return None if values.get(gen_ai.GEN_AI_TOOL_NAME) else OTHER
    if name == "llm_call":
        return _model_span(values)
    if name == "gemini_cli.user_prompt":
        values[_INPUT] = [message("user", values.get("prompt"))]
    elif name == "gemini_cli.tool_call":
        values[gen_ai.GEN_AI_TOOL_NAME] = values.get("function_name")
        values[gen_ai.GEN_AI_TOOL_CALL_ARGUMENTS] = values.get("function_args")
        values[ERROR_TYPE] = values.get("success") in (False, "false")
        values[DECISION_KEY] = values.get("decision") == "reject" and REFUSED  # `accept` may be a policy's.
    elif role not in ("main", "subagent"):  # It chooses a model or sums up a page, and has no tools.
        return OTHER
    elif name == "gemini_cli.api_request" and (history := values.get("request_text", "")).startswith("["):
        values[_INPUT] = history if role == "main" else without_user_text(_list(history, values))
    elif name == "gemini_cli.api_response":
        values[gen_ai.GEN_AI_USAGE_INPUT_TOKENS] = values.get("input_token_count")
        values[gen_ai.GEN_AI_USAGE_OUTPUT_TOKENS] = values.get("output_token_count")
        if text := values.get("response_text"):  # The first versions send only the reply's text.
            values[_OUTPUT] = [message("assistant", _joined(_list(text, values)) if _CHUNKS.match(text) else text)]
    return None


def _model_span(values: dict[str, Any]) -> EventKind | None:
    """It repeats the events, where those are sent too. So what was cut is left out, and no gap of its own."""
    instructions = str(values.pop(gen_ai.GEN_AI_SYSTEM_INSTRUCTIONS, ""))
    history, output = (parse_json(values.get(key) or "[]") for key in (_INPUT, _OUTPUT))
    latest = [part for content in objects(history)[-1:] + objects(output) for part in objects(content.get("parts"))]
    uses_tools = any("functionCall" in part or "functionResponse" in part for part in latest)
    if not (uses_tools or (latest and "CLI agent" in instructions[:200])):  # It may choose a model or sum up a page.
        return OTHER
    values.pop(gen_ai.GEN_AI_TOOL_DEFINITIONS, None)
    values[_INPUT] = history or objects(parse_json(values.get(_INPUT) or "[]", partial=True))[:-1]
    chunks = [{"candidates": [{"content": content}]} for content in objects(output)]
    values[_OUTPUT] = chunks and [message("assistant", _joined(chunks))]
    return None


def _list(text: str, values: dict[str, Any]) -> list[dict[str, Any]]:
    if (parsed := parse_json(text)) is None:
        parsed, values[GAPS] = parse_json(text, partial="trailing-strings"), ["content_truncated"]
    return objects(parsed if type(parsed) is list else [parsed])


def _joined(chunks: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """The parts of a response that was streamed, with its text in one piece."""
    contents = (as_object(each.get("content")) for chunk in chunks for each in objects(chunk.get("candidates"))[:1])
    parts = [part for content in contents for part in objects(content.get("parts")) if not part.get("thought")]
    for call in (part["functionCall"] for part in parts if "functionCall" in part):
        call["id"] = _plain_id(call.get("id"), call.get("name"))
    joined: list[dict[str, Any]] = []
    for is_text, group in groupby(parts, lambda part: "text" in part):
        run = list(group)
        joined += [{"text": "".join(part["text"] for part in run)}] if is_text else run
    return joined


def _plain_id(call_id: str | None, tool: str | None) -> str | None:
    """A call's id as the history has it."""
    return call_id and call_id.removeprefix(f"{tool}__")


def _tool_span(values: dict[str, Any]) -> None:
    """Its message attributes hold the scheduler's request and outcome, cut at 10,000 characters."""
    request, outcome = (as_object(parse_json(values.pop(key, None) or "{}", partial=True)) for key in (_INPUT, _OUTPUT))
    parts = objects(as_object(outcome.get("response")).get("responseParts"))
    result = as_object(parts[0].get("functionResponse")).get("response") if len(parts) == 1 else None
    values[gen_ai.GEN_AI_TOOL_CALL_ID] = _plain_id(
        values.get("gen_ai.tool.call_id"), values.get(gen_ai.GEN_AI_TOOL_NAME)
    )
    values[gen_ai.GEN_AI_TOOL_CALL_ARGUMENTS] = request.get("args") if "response" in outcome else None
    values[gen_ai.GEN_AI_TOOL_CALL_RESULT] = result or None
    values[DECISION_KEY] = request.get("isUserConfirmed") and APPROVED
    values[ERROR_TYPE] = outcome.get("status") == "error"


GEMINI_CLI = Convention(
    "Gemini CLI",
    log_kinds={
        "gemini_cli.user_prompt": AGENT,
        "gemini_cli.api_request": MODEL,
        "gemini_cli.api_response": MODEL,
        "gemini_cli.tool_call": TOOL,
        DETAILS: OTHER,  # It repeats the request and the response, and gives the model the role `system`.
    },
    span_kinds={
        "user_prompt": AGENT,
        "tool_call": TOOL,
        "llm_call": MODEL,
        **dict.fromkeys(("system_prompt", "agent_call", "schedule_tool_calls"), OTHER),
    },
    emitter="gemini_cli",
    omits_history=True,
    prepare=_prepare,
)
