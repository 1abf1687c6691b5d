"""A decoded message in any provider's format, read into parts. A part's type overrides its message's role."""

import re
from typing import Any

from otlp_detector.dialects import formats, payloads, providers, values
from otlp_detector.dialects.attachments import attachment_text
from otlp_detector.dialects.harness import split_harness_text
from otlp_detector.dialects.names import tool_name
from otlp_detector.dialects.transcripts import relayed_messages, written_calls
from otlp_detector.dialects.truncation import has_marker
from otlp_detector.dialects.values import as_object, first, identifier, is_placeholder, parse_json, parse_repr
from otlp_detector.model.events import CALL, DEFINITION, DOCUMENT, REPLY, RESULT, SYSTEM, USER, Part, PartKind

Parts = tuple[Part, ...]

_KEYED_TYPES = formats.CALL_TYPES | formats.RESULT_TYPES | formats.MEDIA_TYPES | formats.IGNORED_TYPES
_KEYED_TYPES |= providers.KEYED_TYPES
_COMMON_TYPES = ("text", "tool_call", "tool_call_response")  # Nearly every part, which needs no further checks.
_TOOL_MESSAGE_TYPES = (*formats.RESULT_TYPES, "tool_call")
_DEFINITION_KEYS = ("description", "title", "annotations", "input_examples", "outputSchema")
_THINKING = re.compile(r"<(thinking|think)>.*?(?:</\1>|\Z)", re.DOTALL)
_MAX_DEPTH = 16
_MIN_CUT_LENGTH = 100


class PartParser:
    """Returns the parts of the conversation. What else it finds collects in `context` and `gaps`."""

    def __init__(self, limit: int) -> None:
        self.gaps: set[str] = set()
        self.context: list[Part] = []
        self._limit = limit
        self._results: dict[str, tuple[str | None, set[str]]] = {}

    def call(self, tool: str, arguments: Any, call_id: str = "") -> Part:
        text = payloads.arguments(arguments, self.gaps)
        if text and has_marker(text):
            self.gaps.add("content_truncated")
        if text and len(text) * 4 > self._limit and len(text.encode()) > self._limit:
            text = values.to_sorted_json(self._shorten(parse_json(text) or {payloads.BARE: text})).decode()
        return Part(CALL, text, tool, call_id)

    def result(self, tool: str, value: Any, call_id: str = "") -> Part:
        if type(value) is not str:
            text = payloads.result(value, self.gaps)
        else:  # A tool's span and the next model call both report it.
            if (known := self._results.get(value)) is None:
                gaps: set[str] = set()
                known = self._results[value] = payloads.result(value, gaps), gaps
            text = known[0]
            self.gaps |= known[1]
        return Part(RESULT, text and self._cut(text, self._limit), tool, call_id)

    def message(self, value: Any, role: PartKind, depth: int = 0) -> Parts:
        """A message, a part, a whole response, or a list of them. `role` is that of text that names none."""
        if depth > _MAX_DEPTH:
            self.gaps.add("content_unreadable")
        elif type(value) is list:
            parts: list[Part] = []
            for item in value:
                parts += self.message(item, role, depth + 1)
            return tuple(parts)
        elif role is DEFINITION:
            self._definition(as_object(value), depth)
        elif type(value) is str:
            return self._text(value, role)
        elif type(value) is dict:
            return self._object(value, role, depth)
        return ()

    def _definition(self, value: dict[str, Any], depth: int) -> None:
        for key in formats.DEFINITION_WRAPPERS:
            if value.get(key):
                self.message(value[key], DEFINITION, depth + 1)
        fields = {
            key: item.strip() if type(item) is str else item for key in _DEFINITION_KEYS if (item := value.get(key))
        }
        if schema := first(value, formats.SCHEMA_KEYS):
            schema = as_object(schema) or schema
            fields["parameters"] = schema["json"] if type(schema) is dict and schema.keys() == {"json"} else schema
        if any(type(item) is not str or not is_placeholder(item) for item in fields.values()):
            text = self._cut(values.to_sorted_json(fields).decode(), self._limit)
            self.context.append(Part(DEFINITION, text, tool_name(identifier(value.get("name")))))

    def _object(self, value: dict[str, Any], role: PartKind, depth: int) -> Parts:
        is_common = "role" not in value and value.get("type") in _COMMON_TYPES
        if is_common and "annotations" not in value and "citations" not in value:
            return self._part(value, role, depth)
        if role is REPLY and providers.has_hidden_sources(value):
            self.gaps.add("result_missing")
        if "role" in value:
            return self._message(value, role, depth)
        if message := providers.langchain_message(value):
            return self._message(message, role, depth)
        is_part = value.get("type") not in (None, "LLMResult", "ChatGeneration", "ChatGenerationChunk", "Generation")
        is_response = role is REPLY and not is_part and "tool_calls" not in value
        if is_response and type(inner := first(value, formats.RESPONSE_KEYS)) in (list, dict):
            return self.message([*providers.automatic_calls(value), inner], role, depth + 1)
        if is_part or not (value.get("type") or "parts" in value or "content" in value or "tool_calls" in value):
            return self._part(value, role, depth)
        return self._message(value, role, depth)

    def _message(self, value: dict[str, Any], role: PartKind, depth: int) -> Parts:
        if role is not RESULT and type(named := value.get("role")) is str:  # A tool's data cannot claim a role.
            role = formats.ROLES.get(named.lower(), RESULT)
        content = first(value, formats.CONTENT_KEYS)
        if role is RESULT and _is_definition(content) and first(value, formats.ID_KEYS) is None:
            return self.message(content, DEFINITION, depth + 1)  # Langfuse lists LangChain's tools as messages.
        if role is RESULT and not _has_typed_parts(content):
            return self._result(value, content)
        if role is USER and (messages := relayed_messages(content)) is not None:
            return self.message(messages, role, depth + 1)
        parts = list(self.message(content, role, depth + 1))
        if len(parts) > 1 and role is not RESULT:
            parts = self._join(parts, role)
        calls = value.get("tool_calls") or value.get("function_call")
        if not calls and type(extra := value.get("additional_kwargs")) is dict:  # LangChain's copy of those fields.
            calls = first(extra, ("tool_calls", "function_call"))
        if calls:
            known_ids = {part.call_id for part in parts} - {""}
            # Where the text is there, content is on, and a call without arguments has none.
            absent: Any = {} if type(content) is str and not is_placeholder(content) else None
            for call in calls if type(calls) is list else (calls,):
                if type(call) is dict:
                    parts += (part for part in self._call(call, absent) if part.call_id not in known_ids)
                else:
                    self.gaps.add("content_unreadable")
        if not parts:
            return (Part(role, None),) if content is None and role in (SYSTEM, USER) else ()
        return self._with_written_calls(tuple(parts)) if role is REPLY else tuple(parts)

    def _with_written_calls(self, parts: Parts) -> Parts:
        if len(parts) == 1 and parts[0].kind is REPLY and (written := written_calls(parts[0].text or "")):
            return self.message(written, REPLY)
        return parts

    def _join(self, parts: list[Part], role: PartKind) -> list[Part]:
        """One message is one text, however it was divided."""
        joined: list[Part] = []
        texts: list[str] = []
        for part in (*parts, None):
            if part and part.kind is role and part.text is not None:
                texts.append(part.text)
                continue
            if texts:
                joined.append(Part(role, self._cut("\n".join(texts), self._limit)))
                texts = []
            if part:
                joined.append(part)
        return joined

    def _part(self, value: dict[str, Any], role: PartKind, depth: int) -> Parts:
        if type(kind := value.get("type")) is not str:
            kind = _type_by_key(value)
            if kind != "function" and type(value.get(kind)) is dict:
                value = value[kind]
        if kind not in _COMMON_TYPES and (usual := providers.usual_parts(kind, value)) is not None:
            return self.message(usual, role, depth + 1)
        if kind in formats.CALL_TYPES:
            return self._call(value)
        if kind in formats.RESULT_TYPES:
            payload = first(value, formats.RESULT_KEYS)
            returned_null = payload is None and not value.keys().isdisjoint(formats.RESULT_KEYS)
            return self._result(value, "" if returned_null else payload)
        if kind in formats.IGNORED_TYPES or value.get("thought"):
            return ()
        if kind == "mcp_list_tools":
            return self.message(value, DEFINITION, depth + 1)
        if kind in formats.MEDIA_TYPES:
            self._attachment(kind, value)
            return ()
        text = first(value, ("content", "text", "refusal"))
        if kind == "compaction":  # A model's summary of text from anywhere.
            return (self.result(kind, text),) if text else ()
        if kind in formats.TEXT_TYPES and text is None:
            return () if role is CALL else (Part(role, None),)
        if type(text) is str and (not kind or kind in formats.TEXT_TYPES):
            return self._text(text, role)
        if depth > 1 and not kind and len(value) == 1 and type(next(iter(value.values()))) is dict:
            kind = next(iter(value))  # Its one key is its type.
        return self._unknown(kind, value, role, text)

    def _unknown(self, kind: str, value: dict[str, Any], role: PartKind, text: Any) -> Parts:
        """A part of an unknown type, or data that is no part. Its text is analysed, though its source may be wrong."""
        data = {key: item for key, item in value.items() if item is not None and key != "thought_signature"}
        if kind or (role is USER and any(type(item) in (list, dict) for item in data.values())):
            self.gaps.add("content_unreadable")
        if data.keys() <= {"type"}:
            return ()
        if kind and not (role is USER and type(text) is str):
            self._document(values.to_json(data).decode())
            return ()
        return self._text(text if kind else values.to_json(data).decode(), role)

    def _attachment(self, kind: str, value: dict[str, Any]) -> None:
        if (text := attachment_text({"modality": kind, **value})) is None:
            self.gaps.add("media_not_analysed")
        labels = (label for key in ("title", "context") if type(label := value.get(key)) is str and text is not None)
        self._document("\n".join([*labels, text or ""]))

    def _document(self, text: str) -> None:
        if text:
            self.context.append(Part(DOCUMENT, self._cut(text, self._limit), "document"))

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
                own, label, result = text.partition("\nObservation:") if "Action" in text else (text, "", "")
                text = _THINKING.sub("", own) + label + result  # A result cannot hide in the tags.
        elif role is USER:
            text, added = split_harness_text(text.removeprefix("New task:\n"))  # The label is smolagents'.
            for part in added:
                self.context.append(Part(part.kind, self._cut(str(part.text), self._limit), part.tool))
        text = text.strip()
        if len(text) > _MIN_CUT_LENGTH and has_marker(text):
            self.gaps.add("content_truncated")
        return (Part(role, self._cut(text, self._limit)),) if text else ()

    def _call(self, value: dict[str, Any], absent: Any = None) -> Parts:
        function = inner if type(inner := first(value, ("function", "custom"))) is dict else value
        tool = tool_name(identifier(first(function, formats.NAME_KEYS)))
        arguments = first(function, formats.ARGUMENT_KEYS)
        part = self.call(tool, absent if arguments is None else arguments, identifier(first(value, formats.ID_KEYS)))
        if not formats.FINAL_ANSWER_TOOLS.fullmatch(tool):
            return (part,)
        if part.text is None:
            return (Part(REPLY, None),)
        answers = list((parse_json(part.text) or {}).values())
        return self._text(answers[0] if len(answers) == 1 and type(answers[0]) is str else part.text, REPLY)

    def _result(self, value: dict[str, Any], payload: Any) -> Parts:
        tool = tool_name(identifier(first(value, formats.NAME_KEYS)))
        call_id = identifier(first(value, formats.ID_KEYS))
        return () if formats.FINAL_ANSWER_TOOLS.fullmatch(tool) else (self.result(tool, payload, call_id),)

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
            text = value if type(value) is str else values.to_sorted_json(value).decode()
            short[name] = value if (cut := self._cut(text, share)) is text else cut
        return short


def _type_by_key(part: dict[str, Any]) -> str:
    """Gemini and Bedrock name a part's type by the one key that is set."""
    return next((key for key, item in part.items() if item is not None and key in _KEYED_TYPES), "")


def _has_typed_parts(content: Any) -> bool:
    """Whether a tool's message holds calls and results, or is itself the result."""
    if type(content) is dict and "parts" in content:
        content = content["parts"]
    for item in content if type(content) is list else ():
        if type(item) is dict and (item.get("type") or _type_by_key(item)) in _TOOL_MESSAGE_TYPES:
            return True
    return False


def _is_definition(content: Any) -> bool:
    tool = content.get("function", content) if type(content) is dict else None
    return type(tool) is dict and "name" in tool and type(first(tool, formats.SCHEMA_KEYS)) is dict
