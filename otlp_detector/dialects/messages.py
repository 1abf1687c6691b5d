"""Chat messages in any provider's shape, read into parts. A part's type outranks its message's role."""

import re
from typing import Any

import msgspec

from otlp_detector.dialects import payloads
from otlp_detector.dialects.events import Part, PartKind
from otlp_detector.dialects.values import first, identifier, is_placeholder, parse_json, parse_repr, to_sorted_json

SYSTEM, USER, REPLY, CALL, RESULT = PartKind
Parts = tuple[Part, ...]

ROLES = {
    **dict.fromkeys(("system", "developer"), SYSTEM),
    **dict.fromkeys(("user", "human"), USER),
    **dict.fromkeys(("assistant", "model", "ai", "agent", "chatbot", "aimessagechunk"), REPLY),
    "tool-call": CALL,  # Prose about calls that are also reported properly.
}
"""Any other role, such as `tool`, has no authority: its text is a result."""

CALL_TYPES = {"tool_call", "tool-call", "tool_use", "toolUse", "function_call", "functionCall", "function"} | {
    *("server_tool_call", "server_tool_use", "mcp_tool_use", "custom_tool_call")
}
RESULT_TYPES = {"tool_call_response", "tool-result", "tool_result", "toolResult", "function_response"} | {
    *("functionResponse", "function_call_output", "server_tool_call_response", "mcp_tool_result", "tool-error"),
    *("web_search_tool_result", "custom_tool_call_output", "code_execution_result"),
}
REASONING_TYPES = {"reasoning", "thinking", "redacted_thinking", "redacted-reasoning", "reasoningContent"}
FINAL_ANSWERS = re.compile(r"final_answer|final_result(?:_\w+)?|set_model_response")

_NAMED_BY_KEY = CALL_TYPES | RESULT_TYPES | REASONING_TYPES | payloads.MEDIA
_ID = ("toolCallId", "toolUseId", "tool_use_id", "tool_call_id", "call_id", "id")
_NAME = ("name", "toolName")
_ARGUMENTS = ("arguments", "input", "args", "server_tool_call")
_RESULT = ("response", "result", "output", "content", "server_tool_call_response", "error")
_CONTENT = ("parts", "content", "contents", "text")
_THINKING = re.compile(r"<(thinking|think)>.*?(?:</\1>|\Z)", re.DOTALL)
_TOOL_OUTPUT = ("<tool_response>", "<tool_result", "<function_results>", "For context:\n[")
_TASK_PREFIX = "New task:\n"
_DEEPEST_MESSAGE = 6

_split = msgspec.json.Decoder(list[msgspec.Raw]).decode


class Content:
    """Reads the content of one request. History repeats, so each message is read once."""

    def __init__(self, limit: int) -> None:
        self.gaps: set[str] = set()  # Those of the span or record in hand.
        self._limit = limit
        self._seen: dict[tuple[PartKind, bytes], Parts] = {}

    def messages(self, value: Any, role: PartKind) -> Parts:
        """`role` is that of text that names none."""
        if type(value) is not str:
            return self.message(value, role)
        if value[:1] != "[":
            return self.message(self._decode(value), role)
        try:
            items = _split(value)
        except (ValueError, RecursionError):
            return self.message(self._decode(value), role)
        parts: list[Part] = []
        for item in items:
            key = (role, bytes(item))
            if (found := self._seen.get(key)) is None:
                found = self.message(self._decode(key[1].decode()), role)
                if not self.gaps:
                    self._seen[key] = found
            parts += found
        return tuple(parts)

    def call(self, tool: str, arguments: Any, call_id: str = "") -> Part:
        text = payloads.arguments(arguments)
        if text and len(text) * 4 > self._limit and len(text.encode()) > self._limit:
            text = to_sorted_json(self._shorten(parse_json(text) or {payloads.BARE: text})).decode()
        return Part(CALL, text, tool, call_id)

    def result(self, tool: str, value: Any, call_id: str = "") -> Part:
        text = payloads.result(value, self.gaps)
        return Part(RESULT, text and self._cut(text, self._limit), tool, call_id)

    def message(self, value: Any, role: PartKind, depth: int = 0) -> Parts:
        if type(value) is str:
            return self._text(value, role)
        if depth > _DEEPEST_MESSAGE:
            self.gaps.add("content_unreadable")
        elif type(value) is list:
            return tuple(part for item in value for part in self.message(item, role, depth + 1))
        elif type(value) is dict:
            return self._object(value, role, depth)
        return ()

    def _object(self, value: dict[str, Any], role: PartKind, depth: int) -> Parts:
        kind = value.get("type")
        if "role" not in value:
            if kind in ("constructor", "human", "ai", "system", "tool"):  # LangChain's.
                inner = first(value, ("kwargs", "data"))
                if type(inner) is dict:
                    return self.message({"type": kind, **inner}, role, depth + 1)
                value = {**value, "role": kind}
            elif kind is not None or not ("parts" in value or "content" in value or "tool_calls" in value):
                return self._part(value, role)
        if type(named := value.get("role")) is str:
            role = ROLES.get(named.lower(), RESULT)
        content = first(value, _CONTENT)
        if type(content) is dict and "parts" in content:  # A whole message, inside a log record's body.
            return self.message(content, role, depth + 1)
        if role is RESULT and not _has_typed_parts(content):
            return self._result(value, content)
        parts: list[Part] = []
        for item in content if type(content) is list else (content,):
            for part in self.message(item, role, depth + 1):
                if (
                    parts
                    and part.kind is parts[-1].kind is role
                    and role is not RESULT
                    and part.text
                    and parts[-1].text
                ):
                    part = Part(role, f"{parts.pop().text}\n{part.text}")
                parts.append(part)
        calls = first(value, ("tool_calls", "function_call"))
        for call in calls if type(calls) is list else (calls,):
            if type(call) is dict:
                parts += (part for part in self._call(call) if part not in parts[:64] or not part.call_id)
        if content is None and not parts and role in (SYSTEM, USER):
            return (Part(role, None),)
        if (
            role is USER
            and len(parts) == 1
            and parts[0].kind is USER
            and (parts[0].text or "").startswith(_TOOL_OUTPUT)
        ):
            return (Part(RESULT, parts[0].text),)
        return tuple(parts)

    def _part(self, value: dict[str, Any], role: PartKind) -> Parts:
        kind = value.get("type")
        if type(kind) is not str:  # Gemini and Bedrock name the kind by the one key that is set.
            kind = next((key for key, item in value.items() if item is not None and key in _NAMED_BY_KEY), "text")
            if kind != "function" and type(value.get(kind)) is dict:
                value = value[kind]
        if kind in CALL_TYPES or ("toolName" in value and kind == "text"):
            return self._call(value)
        if kind in RESULT_TYPES:
            return self._result(value, first(value, _RESULT))
        if kind in REASONING_TYPES or value.get("thought"):
            return ()
        if kind in payloads.MEDIA:
            self.gaps.add("media_not_analysed")
            return ()
        text = first(value, ("content", "text", "refusal"))
        if kind == "compaction":  # A model's summary of text from anywhere.
            return (self.result("", text),) if text else ()
        if type(text) is str:
            return self._text(text, role)
        if kind == "text" and text is None:
            return () if role is CALL else (Part(role, None),)
        self.gaps.add("content_unreadable")
        return ()

    def _text(self, text: str, role: PartKind) -> Parts:
        if role is RESULT:
            return (self.result("", text),)
        if role is CALL:
            return ()
        if is_placeholder(text):
            return (Part(role, None),)
        if role is REPLY:
            if text.startswith(("{'annotations'", "{'text'", "{'type'")) and type(block := parse_repr(text)) is dict:
                text = inner if type(inner := block.get("text")) is str else text
            if "<think" in text:
                text = _THINKING.sub("", text)
        elif role is USER:
            text = text.removeprefix(_TASK_PREFIX)
        text = text.strip()
        return (Part(role, self._cut(text, self._limit)),) if text else ()

    def _call(self, value: dict[str, Any]) -> Parts:
        function = inner if type(inner := value.get("function")) is dict else value
        tool = identifier(first(function, _NAME))
        part = self.call(tool, first(function, _ARGUMENTS), identifier(first(value, _ID)))
        if not FINAL_ANSWERS.fullmatch(tool):
            return (part,)
        if part.text is None:
            return (Part(REPLY, None),)
        answers = list((parse_json(part.text) or {}).values())
        return self._text(answers[0] if len(answers) == 1 and type(answers[0]) is str else part.text, REPLY)

    def _result(self, value: dict[str, Any], payload: Any) -> Parts:
        tool = identifier(first(value, _NAME))
        return () if FINAL_ANSWERS.fullmatch(tool) else (self.result(tool, payload, identifier(first(value, _ID))),)

    def _decode(self, text: str) -> Any:
        """Text that only looks like JSON is text. JSON that was cut short is read as far as it goes."""
        if not text.lstrip("[ \n").startswith(('{"', "{\n", "{ ", '"')) or is_placeholder(text):
            return None if text in ("[]", "{}", "null") else text
        if (value := parse_json(text)) is not None:
            return self._decode(value) if type(value) is str and len(value) < len(text) else value
        if text[0] == '"':
            return text
        value = parse_json(text, partial=True)
        self.gaps.add("content_unreadable" if value is None else "content_truncated")
        return value

    def _cut(self, text: str, limit: int) -> str:
        if len(text) * 4 <= limit or len(encoded := text.encode()) <= limit:
            return text
        self.gaps.add("content_truncated")
        return encoded[:limit].decode(errors="ignore")

    def _shorten(self, arguments: dict[str, Any]) -> dict[str, Any]:
        """Cut each argument by itself, so that a long body cannot push out a recipient."""
        share = max(self._limit // len(arguments), 256)
        short = {}
        for name, value in arguments.items():
            text = value if type(value) is str else to_sorted_json(value).decode()
            short[name] = value if (cut := self._cut(text, share)) is text else cut
        return short


def _has_typed_parts(content: Any) -> bool:
    """Whether a tool's message holds calls and results, or is itself the result."""
    return type(content) is list and any(
        type(item) is dict and (item.get("type") in _TYPED or any(item.get(key) is not None for key in _KEYED))
        for item in content
    )


_TYPED = (*RESULT_TYPES, "tool_call")
_KEYED = ("toolResult", "function_response", "functionResponse")
