"""Reads requests that the fast parsers refuse whole, so that one odd value never costs the rest of its batch.

Text that is not Unicode gets U+FFFD. A value that is unreadable or too deep is left out, and counted in the
`dropped_attributes_count` of its span or log record, which makes it a gap in coverage.
"""

import base64
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

import msgspec
from google.protobuf.descriptor import FieldDescriptor
from google.protobuf.descriptor_pb2 import FieldDescriptorProto
from google.protobuf.message import DecodeError, EncodeError, Message

from otlp_detector.errors import InputError
from otlp_detector.otlp.wire import MessageVariant

ID_FIELDS = frozenset({"trace_id", "span_id", "parent_span_id"})

_ITEM_DEPTH = 3  # Request, resource, scope, then a span or log record.
_MAX_DEPTH = 100  # Protobuf's own.
# The walk is in Python and copies a value at each of its levels, so its time needs bounds of its own.
_MAX_PARTS = 1_000_000
_MAX_COPIED_BYTES = 64 * 2**20
_FREELY_COPIED_DEPTH = 8

_Fields = Iterator[tuple[Any, Any]]
Merge = Callable[[Message, Any], object]
"""The fast way to fill a message. It raises one of `PARSE_ERRORS` if it cannot."""

PARSE_ERRORS = (DecodeError, EncodeError, msgspec.DecodeError, ValueError, TypeError, RecursionError)


def from_protobuf(request: Message, data: bytes) -> None:
    _LenientDecoder(lambda message, data: message.MergeFromString(data), _protobuf_fields).run(request, data)


def from_json(request: Message, document: object, merge: Merge) -> None:
    _LenientDecoder(merge, _json_fields).run(request, document)


def id_bytes(text: str) -> bytes:
    """OTLP wants hex. Protobuf's own JSON printer writes base64, which for 8 or 16 bytes always ends in `=`."""
    return base64.b64decode(text, validate=True) if text.endswith("=") else bytes.fromhex(text)


class _LenientDecoder:
    def __init__(self, merge: Merge, fields: Callable[[Message, Any], _Fields]) -> None:
        self._merge, self._fields = merge, fields
        self._parts = self._copied = 0
        # A stack, not recursion, so that each level's copy of a large value is freed before the next is made.
        self._pending: list[tuple[Message, Any, int, Any]] = []

    def run(self, request: Message, source: Any) -> None:
        self._pending.append((request, source, 0, None))
        while self._pending:
            message, source, depth, item = self._pending.pop()
            if depth == _ITEM_DEPTH:
                try:
                    self._merge(message, source)
                    continue
                except PARSE_ERRORS:
                    message.Clear()
            if item is None and hasattr(message, "dropped_attributes_count"):
                item = message
            try:
                lost = sum(not self._put(message, *field, depth, item) for field in self._fields(message, source))
            except (DecodeError, TypeError):
                if item is None:
                    raise InputError(f"this is not OTLP: {message.DESCRIPTOR.name} is malformed") from None
                lost = 1
            if lost and item is not None:
                item.dropped_attributes_count = min(item.dropped_attributes_count + lost, 2**32 - 1)

    def _put(self, message: Message, field: FieldDescriptor, value: Any, depth: int, item: Any) -> bool:
        self._parts += 1
        if self._parts > _MAX_PARTS:
            raise InputError("the request is malformed, and has too many parts to be repaired")
        if not field.message_type:
            return _set(message, field, value)
        if depth >= _FREELY_COPIED_DEPTH and isinstance(value, bytes):
            self._copied += len(value)
            if self._copied > _MAX_COPIED_BYTES:
                return False
        if depth >= _MAX_DEPTH:
            return False
        child = getattr(message, field.name)
        child = child.add() if field.is_repeated else child
        child.SetInParent()
        self._pending.append((child, value, depth + 1, item))
        return True


def _set(message: Message, field: FieldDescriptor, value: Any) -> bool:
    try:
        value = _scalar(field, value)
        if field.is_repeated:
            getattr(message, field.name).append(value)
        else:
            setattr(message, field.name, value)
    except (ValueError, TypeError, OverflowError):
        return False
    return True


def _scalar(field: FieldDescriptor, value: Any) -> Any:
    if field.type == field.TYPE_STRING:
        if isinstance(value, bytes):
            return value.decode(errors="replace")
        return str(value) if isinstance(value, int | float) else value
    if not isinstance(value, str):
        return int(value) if isinstance(value, float) and field.type != field.TYPE_DOUBLE else value
    if field.type == field.TYPE_BYTES:
        return id_bytes(value) if field.name in ID_FIELDS else base64.urlsafe_b64decode(value + "==")
    if field.enum_type and value in field.enum_type.values_by_name:
        return field.enum_type.values_by_name[value].number
    if field.type == field.TYPE_BOOL:
        return {"true": True, "false": False}.get(value.lower())
    return float(value) if field.type == field.TYPE_DOUBLE else int(value)


def _protobuf_fields(message: Message, data: bytes) -> _Fields:
    for shallow, value in _shallow().of(message.DESCRIPTOR).FromString(data).ListFields():
        field = message.DESCRIPTOR.fields_by_number[shallow.number]
        yield from ((field, each) for each in (value if shallow.is_repeated else [value]))


def _json_fields(message: Message, document: Any) -> _Fields:
    if not isinstance(document, dict | None):
        raise TypeError
    for key, value in (document or {}).items():
        field = message.DESCRIPTOR.fields_by_camelcase_name.get(key) if key.isascii() else None
        if field and value is not None:
            yield from ((field, each) for each in (value if field.is_repeated and isinstance(value, list) else [value]))


@cache
def _shallow() -> MessageVariant:
    """Types whose text and inner messages stay bytes, and so cannot be malformed."""

    def as_bytes(field: FieldDescriptorProto) -> None:
        if field.type == field.TYPE_MESSAGE and not field.HasField("oneof_index"):
            field.label = field.LABEL_REPEATED  # Or an empty message would look like an absent one.
        if field.type in (field.TYPE_STRING, field.TYPE_MESSAGE):
            field.type = field.TYPE_BYTES
            field.ClearField("type_name")

    return MessageVariant(as_bytes)
