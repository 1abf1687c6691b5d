"""OTLP/JSON to and from protobuf messages.

Protobuf's `json_format` is slow, misreads hex ids and refuses a document over one odd value. Here msgspec checks
and converts the values, and a variant of the message types that has JSON's field names takes the result as it is.
"""

import base64
import json
import math
from contextlib import suppress
from functools import cache
from typing import Any, TypedDict, TypeVar

import msgspec
from google.protobuf.descriptor import FieldDescriptor
from google.protobuf.descriptor_pb2 import FieldDescriptorProto
from google.protobuf.message import Message

from otlp_detector.errors import InputError
from otlp_detector.otlp import lenient_decode
from otlp_detector.otlp.signals import LOGS, TRACES, Request
from otlp_detector.otlp.wire import MessageVariant

M = TypeVar("M", bound=Message)

_REQUESTS: dict[str, Any] = {"resourceSpans": TRACES.request, "resourceLogs": LOGS.request}
_SCALARS = {
    FieldDescriptor.TYPE_STRING: str,
    FieldDescriptor.TYPE_BYTES: bytes,
    FieldDescriptor.TYPE_BOOL: bool,
    FieldDescriptor.TYPE_DOUBLE: float,
    FieldDescriptor.TYPE_ENUM: int | str,
}
_WRITTEN_AS_TEXT = (FieldDescriptor.CPPTYPE_INT64, FieldDescriptor.CPPTYPE_UINT64)


class JsonSyntaxError(InputError):
    """Text that is not JSON, with the line of the mistake."""

    def __init__(self, error: json.JSONDecodeError) -> None:
        super().__init__(f"this is not valid JSON ({error.msg.removesuffix(' at')}, at column {error.colno})")
        self.line = error.lineno


def parse_all(data: bytes) -> list[Request]:
    """A request for each of traces and logs that the document holds."""
    with suppress(*lenient_decode.PARSE_ERRORS):
        if document := _decoder().decode(data):
            return [_fill(kind(), {key: document[key]}) for key, kind in _REQUESTS.items() if key in document]
    return from_document(load(data))


def load(data: bytes) -> Any:
    """Any JSON. Text in it that is not Unicode gets U+FFFD."""
    with suppress(msgspec.DecodeError, ValueError, RecursionError):
        return msgspec.json.decode(data)
    try:
        document = json.loads(data.decode("utf-8-sig", "replace"))
        text = json.dumps(document, ensure_ascii=False)  # In which an escaped half of a character is bare.
        return json.loads(text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))
    except json.JSONDecodeError as error:
        raise JsonSyntaxError(error) from None
    except (RecursionError, ValueError):
        raise InputError("this JSON is nested too deeply, or has a number with thousands of digits") from None


def from_document(document: Any) -> list[Request]:
    """As `parse_all`, for JSON that is already loaded."""
    if not isinstance(document, dict) or (document and document.keys().isdisjoint([*_REQUESTS, "resourceMetrics"])):
        raise InputError("this is not OTLP/JSON: it is not an object with resourceSpans or resourceLogs")
    requests = [kind() for key, kind in _REQUESTS.items() if key in document]
    for request in requests:
        lenient_decode.from_json(request, document, _convert_and_fill)
    return requests


def dump(message: Message) -> bytes:
    return msgspec.json.encode(_plain(message))


def _fill(message: M, fields: dict[str, Any]) -> M:
    message.MergeFromString(_camel_case().of(message.DESCRIPTOR)(**fields).SerializeToString())
    return message


def _convert_and_fill(message: Message, document: object) -> None:
    _fill(message, msgspec.convert(document, _schemas()[message.DESCRIPTOR.full_name], strict=False, dec_hook=_read_id))


class _Id(bytes):
    """Marks the fields that `lenient_decode.id_bytes` reads."""


def _read_id(kind: type, text: object) -> _Id:
    if not isinstance(text, str):
        raise TypeError("an id is text")
    return _Id(lenient_decode.id_bytes(text))


@cache
def _camel_case() -> MessageVariant:
    def rename(field: FieldDescriptorProto) -> None:
        first, *rest = field.name.split("_")
        field.name = first + "".join(map(str.capitalize, rest))

    return MessageVariant(rename)


@cache
def _decoder() -> msgspec.json.Decoder[dict[str, Any]]:
    roots = {key: _annotation(kind.DESCRIPTOR.fields[0], _schemas()) for key, kind in _REQUESTS.items()}
    document = TypedDict("Document", {**roots, "resourceMetrics": msgspec.Raw}, total=False)  # type: ignore[misc]
    return msgspec.json.Decoder(document, strict=False, dec_hook=_read_id)


@cache
def _schemas() -> dict[str, Any]:
    """A TypedDict for each message type, by which msgspec leaves out unknown fields and reads numbers from text."""
    schemas: dict[str, Any] = {}
    messages: list[Any] = [kind.DESCRIPTOR for kind in _REQUESTS.values()]
    for message in messages:
        if message.full_name not in schemas:
            schemas[message.full_name] = TypedDict(message.name, {}, total=False)  # type: ignore[operator]
            messages += [field.message_type for field in message.fields if field.message_type]
    for message in messages:  # Filled in afterwards, as values nest within themselves.
        annotations = {field.json_name: _annotation(field, schemas) for field in message.fields}
        schemas[message.full_name].__annotations__.update(annotations)
    return schemas


def _annotation(field: Any, schemas: dict[str, Any]) -> Any:
    one: Any = schemas[field.message_type.full_name] if field.message_type else _SCALARS.get(field.type, int)
    one = _Id if field.name in lenient_decode.ID_FIELDS else one
    return (list[one] if field.is_repeated else one) | None


def _plain(message: Message) -> dict[str, Any]:
    return {
        field.json_name: [_value(field, each) for each in value] if field.is_repeated else _value(field, value)
        for field, value in message.ListFields()
    }


def _value(field: FieldDescriptor, value: Any) -> Any:
    if isinstance(value, str):
        return value
    if isinstance(value, Message):
        return _plain(value)
    if isinstance(value, bytes):
        return value.hex() if field.name in lenient_decode.ID_FIELDS else base64.b64encode(value).decode()
    if isinstance(value, float) and not math.isfinite(value):
        return json.dumps(value)  # NaN, Infinity or -Infinity, as text.
    return str(value) if field.cpp_type in _WRITTEN_AS_TEXT else value
