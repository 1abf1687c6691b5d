"""The words that providers use in chat messages. A new spelling is one more entry here."""

import re

from otlp_detector.model.events import PartKind


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ROLES = {
    **dict.fromkeys(("system", "developer"), PartKind.SYSTEM),
    **dict.fromkeys(("user", "human"), PartKind.USER),
    **dict.fromkeys(("assistant", "model", "ai", "agent", "chatbot", "aimessagechunk"), PartKind.REPLY),
    "tool-call": PartKind.CALL,  # Prose about calls that are also reported properly.
}
"""Any other role, such as `tool`, has no authority: its text is a result."""

CALL_TYPES = _words("""
    tool_call tool-call tool_use toolUse function function_call functionCall server_tool_call server_tool_use
    mcp_tool_use custom_tool_call
""")
RESULT_TYPES = _words("""
    tool_call_response tool-result tool-error tool_result toolResult function_response functionResponse
    function_call_output server_tool_call_response mcp_tool_result web_search_tool_result custom_tool_call_output
    code_execution_result
""")
REASONING_TYPES = _words("reasoning thinking redacted_thinking redacted-reasoning reasoningContent")
MEDIA_TYPES = _words("""
    blob file uri media binary audio video image document image_url image-url image-data file-data input_image
    input_audio input_file inline_data inlineData file_data fileData
""")
MARKER_TYPES = _words("cachePoint step-start item_reference tool-approval-request tool-approval-response")
"""Parts that hold nothing to analyse."""

ID_KEYS = ("toolCallId", "toolUseId", "tool_use_id", "tool_call_id", "call_id", "id")
NAME_KEYS = ("name", "toolName")
ARGUMENT_KEYS = ("arguments", "input", "args", "server_tool_call")
RESULT_KEYS = ("response", "result", "output", "content", "server_tool_call_response", "error")
CONTENT_KEYS = ("parts", "content", "contents", "text")
DOCUMENT_KEYS = ("content", "text", "page_content", "memory")

FINAL_ANSWERS = re.compile(r"final_answer|final_result(?:_\w+)?|set_model_response")
"""Tools that frameworks add so that the model can reply."""

NOT_TOOLS = ("(merged tools)", "handoff to ")
"""How the names start on tool spans that only restate other spans."""

TASK_LABEL = "New task:\n"
