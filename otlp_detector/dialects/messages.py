"""An attribute that holds messages, read into parts: a list, a whole request or response, or plain text."""

import logging
import re
from array import array
from bisect import bisect_right
from typing import Any

import msgspec

from otlp_detector.dialects import formats
from otlp_detector.dialects.parts import PartParser, Parts
from otlp_detector.dialects.prefix_cache import MIN_LENGTH, PrefixCache
from otlp_detector.dialects.transcripts import joined_messages, unlabelled_messages
from otlp_detector.dialects.truncation import without_marker
from otlp_detector.dialects.values import as_object, first, parse_json, repr_to_json, to_json
from otlp_detector.model.events import CALL, DEFINITION, REPLY, SYSTEM, USER, Event, Part, PartKind

EMPTY_OUTPUT: Parts = (Part(REPLY, ""),)  # Unlike an output that was withheld, it was reported.
OUTPUT_MISSING = "output_missing"  # A gap that a later span can close, by showing what came of the model call.

_JSON_OPENINGS = ('{"', "{\n", "{\r", "{\t", "{ ", '"')
_NULL = msgspec.Raw(b"null")
_MESSAGE_KEY = re.compile(r"""["'](?:role|parts|content|type)\\*["']:""")
_PRINTED_OBJECTS = re.compile(r"\[*[A-Z]\w+[({[]\w+=|<[\w.]+ (?:object |\[\d+)")  # Such as `[HumanMessage(content=`.
_REQUEST_WRAPPERS = ("kwargs", "body", "request")

_split_list = msgspec.json.Decoder(list[msgspec.Raw]).decode
_split_object = msgspec.json.Decoder(dict[str, msgspec.Raw]).decode


class _Item(msgspec.Struct, gc=False):
    """All that one item of a JSON list gave."""

    parts: Parts
    context: Parts
    gaps: tuple[str, ...]


class ParsedList:
    """All that the first items of a JSON list gave."""

    def __init__(self) -> None:
        self.parts: list[Part] = []
        self.context: list[Part] = []
        self.gaps: list[str] = []
        self.ends = array("q", (0,))  # Where each item ends in the text.
        self._sizes = array("q", (0, 0, 0))  # Of the three lists, at each of those places.

    def append(self, item: _Item, end: int) -> None:
        self.parts += item.parts
        self.context += item.context
        self.gaps += item.gaps
        self.ends.append(end)
        self._sizes.extend((len(self.parts), len(self.context), len(self.gaps)))

    def cut(self, length: int) -> None:
        """Forgets the items that end past this length."""
        if length < self.ends[-1]:
            kept = bisect_right(self.ends, length)
            parts, context, gaps = self._sizes[3 * kept - 3 : 3 * kept]
            del self.ends[kept:], self._sizes[3 * kept :]
            del self.parts[parts:], self.context[context:], self.gaps[gaps:]


class ContentParser(PartParser):
    """Parses the content of one request. History repeats, so each message is parsed once."""

    def __init__(self, limit: int, histories: PrefixCache[ParsedList]) -> None:
        super().__init__(limit)
        self.scope: tuple[str, ...] = ()  # The current item's: caller's tenant, claimed tenant and conversation.
        self._histories = histories
        self._seen: dict[object, _Item] = {}

    def finish(self, event: Event) -> None:
        """Moves the context and the gaps to the event."""
        if self.gaps or self.context:
            event.gaps, event.context = tuple(sorted(self.gaps)), tuple(self.context)
            self.gaps, self.context = set(), []

    def report_failure(self, error: Exception) -> None:
        """A bug here loses one item's content, which is a gap. The error's text could quote content."""
        logging.getLogger(__name__).debug("Content was not read: %s", type(error).__name__)
        self.gaps.add("content_unreadable")

    def messages(self, value: Any, role: PartKind) -> Parts:
        """`role` is that of text that names none. Definitions and the like go to `context`."""
        if type(value) is not str:
            return self._structured(value, role)
        try:
            if value.startswith("[") and not value.startswith('["'):
                return self._list(value, role)
            if role is USER and value.startswith("{") and _is_request(members := _split_object(value)):
                return self._request({key: str(raw, "utf-8") for key, raw in members.items() if raw != _NULL})
        except (msgspec.DecodeError, RecursionError):
            pass
        return self._decode(value, role)

    def repeated_message(self, value: dict[str, Any], role: PartKind) -> Parts:
        """As `message`, for one that other items of the request may hold too."""
        return self._merged([to_json(value).decode()], role)

    def _structured(self, value: Any, role: PartKind) -> Parts:
        if role is USER and type(value) is dict:
            if _is_request(value):
                return self._request(value)
            if _is_request(inner := as_object(first(value, _REQUEST_WRAPPERS))):
                return self._request(inner)
            if value.keys() == {"args", "kwargs"} and type(arguments := value["args"]) is list and arguments:
                return self._structured(arguments[0], role)
        if type(value) is list and value and all(type(item) is str for item in value):
            if value[0].startswith('{"'):  # An array attribute can hold only strings.
                return self._merged(value, role)
            if role is USER:
                value = unlabelled_messages(value)
        elif type(value) is list and len(value) > 1 and type(value[0]) is dict and role in (USER, DEFINITION):
            return self._list(to_json(value).decode(), role, depth=1)  # As text, what it repeats is recognised.
        parts = self.message(value, role)
        return self._with_written_calls(parts) if role is REPLY else parts

    def _request(self, request: dict[str, Any]) -> Parts:
        """Its values may be JSON that is not yet decoded."""
        settings = as_object(request.get("config")) | request  # Gemini's client nests the instructions and tools.
        for key in formats.TOOLS_KEYS:
            self.messages(settings.get(key), DEFINITION)
        system = self.messages(first(settings, formats.SYSTEM_KEYS), SYSTEM)
        # Gemini gives the instructions the user's role.
        system = tuple(self._join([Part(SYSTEM, part.text) for part in system], SYSTEM))
        return system + self.messages(first(request, formats.MESSAGES_KEYS), USER)

    def _list(self, text: str, role: PartKind, depth: int = 0) -> Parts:
        """Only the items after those that an earlier list started with are parsed."""
        if text.startswith("[[") and len(batch := _split_list(text)) == 1:
            text = str(batch[0], "utf-8")  # LangChain's.
        if len(text) < MIN_LENGTH or role is REPLY:
            return self._merged([str(raw, "utf-8") for raw in _split_list(text)], role, depth)
        # An agent's conversations share its instructions and tools.
        scope = self.scope[:2] if role is SYSTEM or role is DEFINITION else self.scope
        shared, parsed = self._histories.replace((scope, role, depth), text)
        parsed.cut(shared)
        position = parsed.ends[-1]
        if (rest := text[position:]) != "]":
            for raw in _split_list("[{}" + rest)[1:] if position else _split_list(text):
                item = str(raw, "utf-8")
                position = text.index(item[0], position + 1) + len(item)
                parsed.append(self._item(item, role, depth), position)
        if parsed.context or parsed.gaps:
            self.context += parsed.context
            self.gaps.update(parsed.gaps)
        return tuple(parsed.parts)

    def _merged(self, texts: list[str], role: PartKind, depth: int = 0) -> Parts:
        parts: list[Part] = []
        for text in texts:
            item = self._item(text, role, depth)
            parts += item.parts
            if item.context or item.gaps:
                self.context += item.context
                self.gaps.update(item.gaps)
        return tuple(parts)

    def _item(self, text: str, role: PartKind, depth: int) -> _Item:
        tenant = self.scope[:2]
        key = (tenant, role, depth, text)
        if (item := self._seen.get(key)) is None:
            outer, self.gaps, self.context = (self.gaps, self.context), set(), []
            try:
                value = parse_json(text, gaps=self.gaps)
                if value is None and text != "null":
                    self.gaps.add("content_unreadable")
                parts = self.message(value, role, depth)
                item = self._seen[key] = _Item(parts, tuple(self.context), tuple(self.gaps))
                # The next model call may repeat this output. A message that names its role reads the same there.
                if role is REPLY and not item.gaps and type(value) is dict and type(value.get("role")) is str:
                    self._seen[tenant, USER, depth, text] = item
            finally:
                self.gaps, self.context = outer
        return item

    def _decode(self, text: str, role: PartKind) -> Parts:
        """Text that only looks like JSON is text. JSON that was cut short is read as far as it goes."""
        opening = text[:256].lstrip("[ \r\n\t")
        sent = text
        if opening.startswith(("{'", "('")):
            text = repr_to_json(text)
        elif not opening.startswith(_JSON_OPENINGS):
            return self._plain(text, role)
        if (value := parse_json(text, gaps=self.gaps)) is not None:
            return self._decode(value, role) if type(value) is str else self._structured(value, role)
        if text[0] == '"' and not _MESSAGE_KEY.search(text):
            return self._plain(text, role)
        if text.startswith('["') and text.endswith('"]'):  # Spring AI joins texts without escaping them.
            return self._structured(text[2:-2].split('", "'), role)
        if (value := parse_json(without_marker(text), partial="trailing-strings")) is None:
            self.gaps.add("content_unreadable")
            # A history must not pass for one speaker's text, or its results would gain the user's authority.
            return () if role is DEFINITION or _MESSAGE_KEY.search(sent) else self._text(sent, role)
        before = set(self.gaps)
        parts = self._decode(value, role) if type(value) is str else self._structured(value, role)
        self.gaps = before | {"content_truncated"}
        # Half a tool's name or half an address would be checked as if it were whole.
        if self.context and self.context[-1].kind is DEFINITION and (role is DEFINITION or not parts):
            self.context.pop()
        return parts[:-1] if parts and (parts[-1].kind is CALL or parts[-1].text is None) else parts

    def _plain(self, text: str, role: PartKind) -> Parts:
        if text in ("[]", "{}", "null"):
            return ()
        if _PRINTED_OBJECTS.match(text):
            self.gaps.add("content_unreadable")
        return self._structured((role is USER and joined_messages(text)) or text, role)


def _is_request(value: dict[str, Any]) -> bool:
    return "role" not in value and "type" not in value and not value.keys().isdisjoint(formats.MESSAGES_KEYS)
