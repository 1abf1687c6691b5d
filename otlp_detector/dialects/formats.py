"""The words of every provider's message format, from `formats.toml`."""

import re

from otlp_detector.dialects.values import load_table
from otlp_detector.model.events import CALL, REPLY, SYSTEM, USER

_FORMATS = load_table("formats").values()


def _all(kind: str) -> tuple[str, ...]:
    return tuple(word for words in _FORMATS for word in words.get(kind, ()))


CALL_TYPES, RESULT_TYPES, MEDIA_TYPES = (frozenset(_all(kind)) for kind in ("call", "result", "media"))
TEXT_TYPES, IGNORED_TYPES = frozenset(_all("text")), frozenset(_all("ignored"))
ID_KEYS, NAME_KEYS, ARGUMENT_KEYS = _all("id"), _all("name"), _all("arguments")
RESULT_KEYS = ("response", "result", "output", "content", "server_tool_call_response", "error")
CONTENT_KEYS = ("parts", "content", "contents", "text")
MESSAGES_KEYS, SYSTEM_KEYS, TOOLS_KEYS = _all("messages"), _all("system"), _all("tools")
RESPONSE_KEYS, DEFINITION_WRAPPERS, SCHEMA_KEYS = _all("response"), _all("tool"), _all("schema")

ROLES = {
    **dict.fromkeys(("system", "developer"), SYSTEM),
    **dict.fromkeys(("user", "human"), USER),
    **dict.fromkeys(("assistant", "model", "ai", "agent", "chatbot", "aimessagechunk"), REPLY),
    "tool-call": CALL,  # Prose about calls that are also reported properly.
}
"""Any other role, such as `tool`, has no authority: its text is a result."""

FINAL_ANSWER_TOOLS = re.compile(r"final_answer|final_result(?:_\w+)?|set_model_response")
"""Tools that frameworks add so that the model can reply."""
