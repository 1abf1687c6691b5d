"""Each provider's message format. The parser accepts all of them in any attribute, because frameworks mix them."""

import re

from otlp_detector.model.events import CALL, REPLY, SYSTEM, USER

# For each format: the types of its parts, and the keys inside them, in order of preference.
_FORMATS = {
    "Vercel AI SDK": {
        "call": "tool-call", "result": "tool-result tool-error", "media": "media image-url image-data file-data",
        "ignored": "redacted-reasoning step-start tool-approval-request tool-approval-response",
        "id": "toolCallId", "name": "toolName",
    },
    "Bedrock": {"call": "toolUse", "result": "toolResult", "ignored": "reasoningContent cachePoint", "id": "toolUseId"},
    "Anthropic": {
        "call": "tool_use server_tool_use mcp_tool_use", "result": "tool_result mcp_tool_result web_search_tool_result",
        "media": "image document", "ignored": "thinking redacted_thinking", "id": "tool_use_id", "arguments": "input",
    },
    "OpenAI Chat Completions": {"call": "function", "media": "image_url input_audio", "id": "tool_call_id"},
    "OpenAI Responses": {
        "call": "function_call custom_tool_call", "result": "function_call_output custom_tool_call_output",
        "media": "input_image input_file", "ignored": "item_reference", "id": "call_id",
    },
    "Gemini": {
        "call": "functionCall", "result": "function_response functionResponse code_execution_result",
        "media": "inline_data inlineData file_data fileData", "arguments": "args",
    },
    "OpenTelemetry": {
        "call": "tool_call server_tool_call", "result": "tool_call_response server_tool_call_response",
        "media": "blob file uri binary audio video", "ignored": "reasoning",
        "id": "id", "name": "name", "arguments": "arguments server_tool_call",
    },
}  # fmt: skip


def _all(kind: str) -> tuple[str, ...]:
    return tuple(word for words in _FORMATS.values() for word in words.get(kind, "").split())


CALL_TYPES, RESULT_TYPES, MEDIA_TYPES = (frozenset(_all(kind)) for kind in ("call", "result", "media"))
IGNORED_TYPES = frozenset(_all("ignored"))  # Reasoning, and parts that hold nothing to analyse.
ID_KEYS, NAME_KEYS, ARGUMENT_KEYS = _all("id"), _all("name"), _all("arguments")
RESULT_KEYS = ("response", "result", "output", "content", "server_tool_call_response", "error")
CONTENT_KEYS = ("parts", "content", "contents", "text")
LANGCHAIN_TYPES = ("constructor", "human", "ai", "system", "tool")

ROLES = {
    **dict.fromkeys(("system", "developer"), SYSTEM),
    **dict.fromkeys(("user", "human"), USER),
    **dict.fromkeys(("assistant", "model", "ai", "agent", "chatbot", "aimessagechunk"), REPLY),
    "tool-call": CALL,  # Prose about calls that are also reported properly.
}
"""Any other role, such as `tool`, has no authority: its text is a result."""

FINAL_ANSWER_TOOLS = re.compile(r"final_answer|final_result(?:_\w+)?|set_model_response")
"""Tools that frameworks add so that the model can reply."""
