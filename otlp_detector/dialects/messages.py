"""Chat messages in any provider's format, read into parts. A part's type overrides its message's role."""

import logging
import re
from itertools import groupby
from typing import Any

import msgspec

from otlp_detector.dialects import formats, payloads, values
from otlp_detector.dialects.credentials import CredentialScanner
from otlp_detector.dialects.transcripts import joined_messages, relayed_messages
from otlp_detector.dialects.values import first, identifier, is_placeholder, parse_json, parse_repr, tool_name
from otlp_detector.model.events import CALL, REPLY, RESULT, SYSTEM, USER, Part, PartKind

Parts = tuple[Part, ...]
EMPTY_OUTPUT: Parts = (Part(REPLY, ""),)  # Unlike an output that was withheld, it was reported.

_KNOWN_TYPES = formats.CALL_TYPES | formats.RESULT_TYPES | formats.MEDIA_TYPES | formats.IGNORED_TYPES
_TOOL_MESSAGE_TYPES = (*formats.RESULT_TYPES, "tool_call")
_THINKING = re.compile(r"<(thinking|think)>.*?(?:</\1>|\Z)", re.DOTALL)
_MAX_DEPTH = 8

_split = msgspec.json.Decoder(list[msgspec.Raw]).decode


class ContentParser:
    """Parses the content of one request. History repeats, so each message is parsed once."""

    def __init__(self, limit: int) -> None:
        self.gaps: set[str] = set()  # Those of the span or log record that is being read.
        self.credentials = CredentialScanner()
        self._limit = limit
        self._seen: dict[tuple[PartKind, bytes], Parts] = {}

    def take_gaps(self) -> tuple[str, ...]:
        gaps = tuple(sorted(self.gaps))
        self.gaps.clear()
        return gaps

    def report_failure(self, error: Exception) -> None:
        """A bug here loses one item's content, which is a gap. The error's text could quote content."""
        logging.getLogger(__name__).debug("Content was not read: %s", type(error).__name__)
        self.gaps.add("content_unreadable")

    def messages(self, value: Any, role: PartKind) -> Parts:
        """`role` is that of text that names none."""
        if type(value) is not str:
            return self.message(value, role)
        try:
            items = _split(value)
        except (ValueError, RecursionError):
            return self._decode(value, role)
        parts: list[Part] = []
        for item in items:
            key = (role, bytes(item))
            if (found := self._seen.get(key)) is None:
                found = self._decode(key[1].decode(), role)
                if not self.gaps:
                    self._seen[key] = found
            parts += found
        return tuple(parts)

    def call(self, tool: str, arguments: Any, call_id: str = "") -> Part:
        text = payloads.arguments(arguments, self.gaps)
        if text and len(text) * 4 > self._limit and len(text.encode()) > self._limit:
            text = values.to_sorted_json(self._shorten(parse_json(text) or {payloads.BARE: text})).decode()
        return Part(CALL, text, tool, call_id)

    def result(self, tool: str, value: Any, call_id: str = "") -> Part:
        text = payloads.result(value, self.gaps)
        return Part(RESULT, text and self._cut(text, self._limit), tool, call_id)

    def message(self, value: Any, role: PartKind, depth: int = 0) -> Parts:
        if type(value) is str:
            return self._text(value, role)
        if depth > _MAX_DEPTH:
            self.gaps.add("content_unreadable")
        elif type(value) is list:
            return tuple(part for item in value for part in self.message(item, role, depth + 1))
        elif type(value) is dict:
            return self._object(value, role, depth)
        return ()

    def _object(self, value: dict[str, Any], role: PartKind, depth: int) -> Parts:
        kind = value.get("type")
        if "role" not in value:
            if kind in formats.LANGCHAIN_TYPES:
                inner = first(value, ("kwargs", "data"))
                if type(inner) is dict:
                    return self.message({"type": kind, **inner}, role, depth + 1)
                value = {**value, "role": kind}
            elif kind is not None or not ("parts" in value or "content" in value or "tool_calls" in value):
                return self._part(value, role)
        if role is not RESULT and type(named := value.get("role")) is str:  # A tool's data cannot claim a role.
            role = formats.ROLES.get(named.lower(), RESULT)
        content = first(value, formats.CONTENT_KEYS)
        if role is RESULT and not _has_typed_parts(content):
            return self._result(value, content)
        if role is USER and (messages := relayed_messages(content)) is not None:
            return self.message(messages, role, depth + 1)
        if type(content) is list:
            parts = [part for item in content for part in self.message(item, role, depth + 1)]
            parts = self._join(parts, role) if len(parts) > 1 and role is not RESULT else parts
        else:
            parts = list(self.message(content, role, depth + 1))
        if calls := value.get("tool_calls") or value.get("function_call"):
            known_ids = {part.call_id for part in parts} - {""}
            # Where the text is there, content is on, and a call without arguments has none.
            absent: Any = {} if type(content) is str and not is_placeholder(content) else None
            for call in calls if type(calls) is list else (calls,):
                if type(call) is dict:
                    parts += (part for part in self._call(call, absent) if part.call_id not in known_ids)
        if not parts:
            return (Part(role, None),) if content is None and role in (SYSTEM, USER) else ()
        return tuple(parts)

    def _join(self, parts: list[Part], role: PartKind) -> list[Part]:
        """One message is one text, however it was divided."""
        joined: list[Part] = []
        for is_text, group in groupby(parts, lambda part: part.kind is role and part.text is not None):
            run = list(group)
            joined += (
                [Part(role, self._cut("\n".join(str(part.text) for part in run), self._limit))] if is_text else run
            )
        return joined

    def _part(self, value: dict[str, Any], role: PartKind) -> Parts:
        if type(kind := value.get("type")) is not str:
            kind = _type_by_key(value)
            if kind != "function" and type(value.get(kind)) is dict:
                value = value[kind]
        if kind in formats.CALL_TYPES:
            return self._call(value)
        if kind in formats.RESULT_TYPES:
            payload = first(value, formats.RESULT_KEYS)
            returned_null = payload is None and not value.keys().isdisjoint(formats.RESULT_KEYS)
            return self._result(value, "" if returned_null else payload)
        if kind in formats.IGNORED_TYPES or value.get("thought"):
            return ()
        if kind in formats.MEDIA_TYPES:
            self.gaps.add("media_not_analysed")
            return ()
        text = first(value, ("content", "text", "refusal"))
        if kind == "compaction":  # A model's summary of text from anywhere.
            return (self.result("", text),) if text else ()
        if type(text) is str:
            return self._text(text, role)
        if not kind:  # Data, and not a part.
            data = {key: item for key, item in value.items() if item is not None and key != "thought_signature"}
            return self._text(values.to_json(data).decode(), role) if data else ()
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
            text = text.removeprefix("New task:\n")
        text = text.strip()
        return (Part(role, self._cut(text, self._limit)),) if text else ()

    def _call(self, value: dict[str, Any], absent: Any = None) -> Parts:
        function = inner if type(inner := value.get("function")) is dict else value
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

    def _decode(self, text: str, role: PartKind) -> Parts:
        """Text that only looks like JSON is text. JSON that was cut short is read as far as it goes."""
        if not text.lstrip("[ \r\n\t").startswith(('{"', "{\n", "{\r", "{ ", '"')):
            if text.startswith("[{'") and (value := parse_repr(text)) is not None:
                return self.message(value, role)
            if role is USER and (value := joined_messages(text)):
                return self.message(value, role)
            return () if text in ("[]", "{}", "null") else self._text(text, role)
        if (value := parse_json(text)) is not None:
            return self._decode(value, role) if type(value) is str else self.message(value, role)
        if text[0] == '"':
            return self._text(text, role)
        before = set(self.gaps)
        parts = self.message(value := parse_json(text, partial="trailing-strings"), role)
        self.gaps.intersection_update(before)
        self.gaps.add("content_unreadable" if value is None else "content_truncated")
        # Half a tool's name or half an address would be judged as if it were whole.
        return parts[:-1] if parts and (parts[-1].kind is CALL or parts[-1].text is None) else parts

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
    return next((key for key, item in part.items() if item is not None and key in _KNOWN_TYPES), "")


def _has_typed_parts(content: Any) -> bool:
    """Whether a tool's message holds calls and results, or is itself the result."""
    if type(content) is dict and "parts" in content:
        content = content["parts"]
    return type(content) is list and any(
        type(item) is dict and (item.get("type") or _type_by_key(item)) in _TOOL_MESSAGE_TYPES for item in content
    )
